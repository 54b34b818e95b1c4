#include "commands.hpp"
#include "cube_argument.hpp"
#include "cubist/os/overwriting.hpp"
#include "cubist/os/whole_file.hpp"
#include "interrupt.hpp"
#include "program.hpp"
#include "real_cameras.hpp"
#include "signal_guard.hpp"
#include "user_cache.hpp"
#include "users_rig.hpp"

#include <nlohmann/json.hpp>

namespace cubist::cli {
namespace {

robot::Setup setup_for(const RobotRequest& request, const robot::Rig& rig) {
    robot::Setup setup{.open_camera = open_real_camera,
                       .calibration = request.calibration.value_or(""),
                       .trace = request.trace.has_value()};
    if (request.simulate) {
        const int size = rig.optics.size;
        robot::SimulationSettings& simulation = setup.simulation.emplace();
        simulation.cube =
            request.simulate->empty()
                ? Facelets(size)
                : read_cube_argument(*request.simulate, {.size = size}, "--simulate: ");
        simulation.seed = request.seed.value_or(simulation.seed);
        if (request.real_time) {
            simulation.pace = 1;
        }
        for (const std::string& fault : request.faults) {
            simulation.faults.add(fault);
        }
    }
    return setup;
}

/// A new calibration, which may replace an old one, is checked by the controller.
void check_outputs(const RobotRequest& request, const robot::Rig& rig) {
    for (const os::Paths& inputs :
         {robot::files_of(rig),
          robot::calibration_files(rig, request.calibration.value_or(""),
                                   request.simulate.has_value()),
          files_of_cube(request.text.value_or("")), files_of_cube(request.simulate.value_or(""))}) {
        os::require_separate_outputs({request.trace.value_or(""), request.preview.value_or("")},
                                     inputs);
    }
}

/// In JSON, a halt also has as fields what its message says.
Exit report_halt(const Console& console, const robot::Halt& halt,
                 const robot::Mechanism& mechanism) {
    if (!console.is_json()) {
        console.report(halt);
        return exit_for(halt);
    }
    Json object = Json::parse(console.error_line(halt));
    Json& error = object["error"];
    error["completed"] = to_string(halt.completed());
    error["knows_cube"] = halt.knows_cube();
    error["mid_turn"] = Json::array();
    for (const auto& [face, steps] : halt.mid_turn()) {
        error["mid_turn"].push_back({{"face", std::string{letter(face)}},
                                     {"steps", steps},
                                     {"jog", mechanism.way_back(steps)}});
    }
    console.print(json_line(object));
    return exit_for(halt);
}

Exit run(const Console& console, const RobotRequest& request) {
    const robot::Rig rig = load_users_rig(console, request.rig, request.simulate.has_value());
    check_outputs(request, rig);
    UserCache cache(console);
    robot::Controller controller(rig, cache, setup_for(request, rig));
    std::atomic<bool>& stop = catch_interrupts();
    const SignalGuard guard(controller, stop);

    std::optional<os::Replacement> trace;
    if (request.trace) {
        trace.emplace(*request.trace);
    }
    // The trace of a job that failed is the one that is wanted most.
    Exit exit = Exit::Done;
    try {
        exit = run_robot_command(console, request, controller, stop);
    } catch (const robot::Halt& halt) {
        exit = report_halt(console, halt, *rig.mechanism);
    } catch (const Error& error) {
        console.report(error);
        exit = exit_for(error);
    }
    if (trace) {
        trace->append(controller.trace().vcd());
        trace->commit();
    }
    return exit;
}

Exit run(const Console& console, int argc, char** argv) {
    const auto parsed = parse_robot_request(argc, argv);
    if (const auto* request = std::get_if<RobotRequest>(&parsed)) {
        return run(console, *request);
    }
    console.print(std::get<std::string>(parsed));
    return Exit::Done;
}

} // namespace
} // namespace cubist::cli

int main(int argc, char** argv) {
    using namespace cubist::cli;
    return run_program(argc, argv,
                       [&](const Console& console) { return run(console, argc, argv); });
}
