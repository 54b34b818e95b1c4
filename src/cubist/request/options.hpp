#pragma once

// The table of options, from which every front end takes its own.

#include "cubist/request/request.hpp"

namespace cubist::request {

class Given;

struct Option {
    enum class Kind {
        Flag,
        Whole,    ///< A whole number from `least` to `most`.
        Duration, ///< Seconds. Where values are untyped, also a number with a unit.
        Bytes,    ///< A number, or text such as "2G".
        Text,     ///< One of the `choices`, if there are any.
    };
    using Shown = std::optional<std::string>;

    /// As on the command line, without the dashes before it.
    std::string_view name;
    std::vector<Command> commands;
    Kind kind = Kind::Text;
    /// What help calls the value, such as "CUBE". With choices, a noun such as "metric".
    std::string_view value_name;
    std::string help;
    std::vector<std::string> choices;
    std::uint64_t least = 0;
    std::uint64_t most = 0;
    /// The methods that have this option, as in "beginner or cfop", or empty.
    std::string method;
    std::function<void(Request&, const Given&)> read;
    /// For an option of `solve` that decides answers: its value in one spelling, which is empty for
    /// a flag. It gives nothing for the default, so that older resume data still matches.
    std::function<Shown(const Request&)> show;

    bool is_for(Command command) const;
};

/// In the order of help, and of the flags in resume data.
const std::vector<Option>& options();

/// A value on its way into an option's field. Each reading throws `InvalidArgument`, under the
/// name that the user gave, if the value is not of that kind.
class Given {
public:
    Given(const Option& option, std::string_view name, const Value& value)
        : option_(option), name_(name), value_(value) {}

    bool flag() const;
    std::uint64_t whole() const;
    Seconds duration() const;
    std::size_t bytes() const;
    std::string text() const;
    /// Its place among the option's choices.
    std::size_t choice() const;

private:
    bool may_be(Value::Type type) const;
    void require(bool holds, std::string_view wanted) const;

    const Option& option_;
    std::string_view name_;
    Value value_;
};

} // namespace cubist::request
