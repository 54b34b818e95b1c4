#include "options.hpp"
#include "program.hpp"
#include "robot/sections.hpp"

namespace {

using namespace cubist;

cli::Exit run(const cli::Console& console, int argc, char** argv) {
    CLI::App app("Measures the robots in simulation");
    app.require_subcommand(1);

    int cubes = 200;
    std::optional<std::string> time;
    bool large = false;
    robot::SearchSettings search;
    CLI::App& six = *app.add_subcommand("six-motor", "Calibrate, scan and solve");
    cli::add_number(six, "--cubes", cubes, 1, 1'000'000, "(default: 200)");
    cli::add_text(six, "--time", time, "TIME", "For each search (default: as long as it pays)");
    cli::add_number(six, "--threads", search.threads, 1, 1024, "(default: every core)");
    six.add_flag("--large", large, "Use the large axial-qtm tables, which must be built");
    six.callback([&] {
        search.time = time ? std::optional(cli::parse_duration(*time)) : std::nullopt;
        search.tables = large ? TableChoice::Large : TableChoice::Small;
        bench::six_motor(cubes, search);
    });
    app.add_subcommand("four-arm", "Plan, scan and solve")->callback(bench::four_arm_robot);

    console.print(cli::parse_or_help(app, argc, argv).value_or(""));
    return cli::Exit::Done;
}

} // namespace

int main(int argc, char** argv) {
    return cli::run_program(argc, argv,
                            [&](const cli::Console& console) { return run(console, argc, argv); });
}
