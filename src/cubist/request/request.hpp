#pragma once

// What is asked of Cubist, whichever front end asks. docs/architecture.md shows how they use it.

#include "cubist/cube/input.hpp"
#include "cubist/request/dialect.hpp"
#include "cubist/request/quantities.hpp"
#include "cubist/solve/registry.hpp"

namespace cubist::request {

enum class Command { Solve, Scramble, Check, Apply, Simplify, Analyse };

inline constexpr std::array all_commands{Command::Solve, Command::Scramble, Command::Check,
                                         Command::Apply, Command::Simplify, Command::Analyse};

/// As on the command line, such as "solve".
std::string_view name(Command command);
/// Throws `InvalidArgument`, with the names that exist, if there is no such command.
Command find_command(std::string_view wanted);

/// An option's value, as a front end received it.
struct Value {
    enum class Type {
        Untyped, ///< From a command line or from C, where every value is text.
        Boolean,
        Number,
        String,
        Other, ///< Such as a list, which no option takes.
    };

    /// A boolean is "true" or "false", and a number is in decimal.
    std::string_view text;
    Type type = Type::Untyped;
};

/// A command with its options. The cubes or moves that it is about come apart from it, since a
/// batch has many. Each field after the first two has a row in options.cpp.
struct Request {
    explicit Request(Command asked = Command::Solve, const Dialect* spoken = &plain_dialect)
        : command(asked), dialect(spoken) {}

    Command command;
    const Dialect* dialect;

    ReadOptions reading;
    /// 0 for every core.
    unsigned threads = 0;

    // For `solve`.
    const Method* method = &methods().front();
    Metric metric = Metric::Htm;
    /// For `scramble` too.
    std::optional<std::string> faces;
    /// Whether those include a slice, a wide turn or a rotation.
    bool has_other_moves = false;
    TableChoice tables = TableChoice::Best;
    std::optional<std::size_t> memory;
    std::optional<int> max_length;
    std::optional<Seconds> time;
    std::optional<std::string> target;
    decltype(SolverSettings::options) method_options;
    bool all = false;
    bool picture = false;
    std::optional<CentreTwists> centres;

    // For the steps of `solve`.
    std::optional<std::string> goal;
    std::optional<std::string> on;
    std::optional<std::uint64_t> solutions;
    std::optional<int> up_to;
    bool ranks = false;
    bool direct = false;
    bool free_auf = false;
    bool niss = false;

    // For `apply`.
    std::optional<std::string> from;

    // For `simplify`.
    bool no_rotations = false;

    // For `analyse`.
    std::optional<std::string> solution;
    /// "cfop" or "roux". Without it, the solution's states tell.
    std::optional<std::string> analysed_method;

    // For `scramble`.
    std::uint64_t count = 1;
    std::optional<std::uint64_t> seed;
    /// This many random moves, in place of a random position.
    std::optional<int> moves;
    std::optional<std::string> subset;

    /// Sets the option that the dialect calls `option`. Throws `InvalidArgument` if the command has
    /// none of that name, or if the value does not suit it.
    void set(std::string_view option, const Value& value);

    bool is_for_pictures() const { return picture || centres; }
    /// Whether only the step search can answer it, on any cube, or on one of some size.
    bool asks_for_step() const;
    bool asks_for_step(int size) const;
    /// Unless it `has_other_moves`.
    MoveSet move_set() const { return faces ? MoveSet(metric, *faces) : MoveSet(metric); }
    SolverSettings solver_settings(int size) const;

    /// The options that decide the answers, as flags, each in one spelling. A batch's resume data
    /// holds this text, so it must stay the same for the same options.
    std::string deciding_flags() const;
};

} // namespace cubist::request
