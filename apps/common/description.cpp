#include "description.hpp"

#include <nlohmann/json.hpp>

namespace cubist::cli {
namespace {

nlohmann::json describe_option(const CLI::Option& option) {
    std::vector<std::string> flags;
    for (const std::string& name : option.get_snames()) {
        flags.push_back("-" + name);
    }
    for (const std::string& name : option.get_lnames()) {
        flags.push_back("--" + name);
    }
    return {{"flags", flags},
            {"value", option.get_positional()          ? option.get_name(true)
                      : option.get_expected_max() == 0 ? ""
                                                       : option.get_type_name()},
            {"required", option.get_required()},
            {"group", option.get_group()},
            {"help", option.get_description()}};
}

nlohmann::json describe_command(const CLI::App& app) {
    nlohmann::json command{{"name", app.get_name()},
                           {"summary", app.get_description()},
                           {"footer", app.get_footer()},
                           {"options", nlohmann::json::array()},
                           {"commands", nlohmann::json::array()}};
    for (const CLI::Option* option : app.get_options()) {
        command["options"].push_back(describe_option(*option));
    }
    for (const CLI::App* subcommand : app.get_subcommands({})) {
        command["commands"].push_back(describe_command(*subcommand));
    }
    return command;
}

} // namespace

std::string description(const CLI::App& app) { return describe_command(app).dump() + "\n"; }

} // namespace cubist::cli
