#pragma once

#include <span>
#include <string>
#include <vector>

namespace cubist::manual {

struct Option {
    /// Such as "-f" and "--file". An operand has none.
    std::vector<std::string> flags;
    /// The name of its value, or empty if it takes none.
    std::string value;
    std::vector<std::string> choices;
    bool required = false;
    std::string group;
    std::string help;

    bool takes_files() const;
};

/// A line of a list: a subcommand, or one of the robot's jobs, which share their options.
struct Item {
    std::string form;
    std::string summary;
};

struct Command {
    /// Such as "cubist tables build".
    std::string path;
    std::string summary;
    std::string note;
    std::vector<Option> options;
    std::vector<Option> operands;
    std::vector<Item> subcommands;
    std::vector<Item> jobs;
};

/// Every command, each before its subcommands. The descriptions are what the programs print for
/// `cli::describe_flag`, that of `cubist` first.
std::vector<Command> read_commands(std::span<const std::string> descriptions);

} // namespace cubist::manual
