#pragma once

// A strict reader of settings in TOML. Every refusal is an `InvalidArgument` that names the file,
// the line and the key.

#include "cubist/cube/algorithm.hpp"
#include "cubist/cube/error.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace cubist::robot {

class Section;
using Keys = std::vector<std::string>;

/// The value of a key, or its absence. Asking an absent one for its content throws.
class Setting {
public:
    bool exists() const { return !layers_.empty(); }
    /// Absent or `false`, which is how a file takes away a table of its base.
    bool is_off() const;
    bool is_text() const;
    bool is_list() const;
    bool is_table() const;

    int integer(int least, int most) const;
    double number(double least, double most) const;
    bool flag() const;
    std::string text() const;
    /// The index of the text among `words`.
    std::size_t choice(const Keys& words) const;
    Algorithm moves() const;
    /// A relative one starts at the folder of the file that gives it.
    std::filesystem::path path() const;
    /// A text, or a list of them.
    std::vector<Setting> texts() const;
    std::vector<Setting> list(std::size_t least = 0, std::size_t most = 1000) const;
    /// Refuses any key that is not among `keys`. An absent table is an empty one.
    Section table(const Keys& keys) const;
    /// The keys of a table in which the file chooses the names, sorted, less those that are
    /// `false`.
    Keys own_keys() const;
    /// One key of a table, before it is known which others belong there.
    Setting peek(const std::string& key) const;

    int integer_or(int fallback, int least, int most) const;
    double number_or(double fallback, double least, double most) const;
    bool flag_or(bool fallback) const { return exists() ? flag() : fallback; }
    std::string text_or(const std::string& fallback) const { return exists() ? text() : fallback; }

    /// As in "motors.U.lines".
    const std::string& name() const { return name_; }
    /// Throws "FILE, line N: NAME " and then `problem`.
    [[noreturn]] void refuse(const std::string& problem) const;
    /// Where the value starts in its file, and where it has ended.
    std::pair<TextPosition, TextPosition> extent() const;

    /// A whole file. `origin` names it in messages.
    static Setting parse(std::string_view text, const std::string& origin);
    /// This file's keys, and those of `base` that it lacks. Tables merge, also inside lists.
    Setting over(const Setting& base) const;

private:
    struct Node;

    const Node& top() const;
    Setting child(std::string name) const;

    /// The value in each file that has it, the one that counts first.
    std::vector<std::shared_ptr<const Node>> layers_;
    std::string name_;
    /// Of the value or, if there is none, of the nearest table around it.
    std::string place_;
};

/// A table whose keys were checked.
class Section {
public:
    Setting operator[](const std::string& key) const { return table_.peek(key); }

private:
    friend class Setting;
    explicit Section(Setting table) : table_(std::move(table)) {}

    Setting table_;
};

} // namespace cubist::robot
