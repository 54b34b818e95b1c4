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
    cli::add_text(six, "--time", time, "TIME", "For each search (default: the planner's choice)");
    cli::add_number(six, "--threads", search.threads, 1, 1024, "(default: every core)");
    six.add_flag("--large", large, "Use the large axial-qtm tables, which must be built");
    six.callback([&] {
        search.time = time ? std::optional(cli::parse_duration(*time)) : std::nullopt;
        search.tables = large ? TableChoice::Large : TableChoice::Small;
        bench::six_motor(cubes, search);
    });
    app.add_subcommand("four-arm", "Plan, scan and solve")->callback(bench::four_arm_robot);

    bench::PlanTrial trial;
    CLI::App& plans = *app.add_subcommand("plans", "Plan and solve on any rigs, on one thread");
    plans.add_option("RIG", trial.rigs, "Rig files or built-in rigs")->required();
    cli::add_number(plans, "--cubes", trial.cubes, 1, 1'000'000, "(default: 100)");
    cli::add_number(plans, "--seed", trial.seed, 0, 1'000'000'000, "For the cubes (default: 1)");
    cli::add_text(plans, "--time", time, "TIME", "For each search (default: the planner's choice)");
    plans.add_flag("--large", large, "Use the large tables, which must be built");
    plans.callback([&] {
        trial.search.time = time ? std::optional(cli::parse_duration(*time)) : std::nullopt;
        trial.search.tables = large ? TableChoice::Large : TableChoice::Small;
        bench::robot_plans(trial);
    });

    console.print(cli::parse_or_help(app, argc, argv).value_or(""));
    return cli::Exit::Done;
}

} // namespace

int main(int argc, char** argv) {
    return cli::run_program(argc, argv,
                            [&](const cli::Console& console) { return run(console, argc, argv); });
}
