#include "commands.hpp"

#include "cubist/robot/rig.hpp"
#include "cubist/solve/registry.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace cubist::manual {
namespace {

using Json = nlohmann::json;

std::vector<std::string> parts_of(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

Option read_option(const Json& json) {
    Option option{json.at("flags"),    json.at("value"), {},
                  json.at("required"), json.at("group"), json.at("help")};
    // CLI11 names such a type "TEXT:{small,large}".
    if (const std::size_t open = option.value.find('{'); open != std::string::npos) {
        option.value = option.value.substr(open + 1, option.value.find('}') - open - 1);
        option.choices = parts_of(option.value, ',');
        std::replace(option.value.begin(), option.value.end(), ',', '|');
    } else if (option.value == "RIG") {
        for (const robot::BuiltInRig& rig : robot::built_in_rigs()) {
            option.choices.emplace_back(rig.name);
        }
    }
    const bool takes_any_method =
        option.flags == std::vector<std::string>{"--method"} && option.choices.empty();
    for (const Method& method : methods()) {
        if (takes_any_method || (option.value == "METHOD" && method.tables != nullptr)) {
            option.choices.emplace_back(method.name);
        }
    }
    return option;
}

/// A footer is a sentence, or a heading over indented jobs.
void read_footer(const std::string& footer, Command& command) {
    for (const std::string& line : parts_of(footer, '\n')) {
        if (line.starts_with("  ")) {
            const std::size_t gap = line.find("  ", 2);
            command.jobs.push_back(
                {line.substr(2, gap - 2), line.substr(line.find_first_not_of(' ', gap))});
        } else if (!line.ends_with(':')) {
            command.note += line;
        }
    }
}

void add_command(const Json& json, const std::string& path, const std::vector<Json>& programs,
                 std::vector<Command>& commands) {
    Command command{.path = path, .summary = json.at("summary")};
    read_footer(json.at("footer"), command);
    for (const Json& described : json.at("options")) {
        const Option option = read_option(described);
        (option.flags.empty() ? command.operands : command.options).push_back(option);
    }
    for (const Json& subcommand : json.at("commands")) {
        command.subcommands.push_back({subcommand.at("name"), subcommand.at("summary")});
    }
    commands.push_back(command);

    for (const Json& subcommand : json.at("commands")) {
        const std::string subpath = path + " " + subcommand.at("name").get<std::string>();
        const auto companion = std::find_if(programs.begin(), programs.end(), [&](const Json& one) {
            return one.at("name") == subpath;
        });
        add_command(companion == programs.end() ? subcommand : *companion, subpath, programs,
                    commands);
    }
}

} // namespace

bool Option::takes_files() const {
    constexpr std::array names{"FILE", "FILES", "F.vcd", "DIR", "FOLDER", "RIG", "CUBE", "cube"};
    return std::find(names.begin(), names.end(), value) != names.end();
}

std::vector<Command> read_commands(std::span<const std::string> descriptions) {
    std::vector<Json> programs;
    for (const std::string& description : descriptions) {
        programs.push_back(Json::parse(description));
    }
    std::vector<Command> commands;
    add_command(programs.at(0), "cubist", programs, commands);
    return commands;
}

} // namespace cubist::manual
