#include "cubist/robot/four_arm/mechanism.hpp"

#include "core/command.hpp"
#include "cubist/robot/four_arm/arms.hpp"
#include "cubist/robot/four_arm/route.hpp"
#include "cubist/robot/four_arm/simulator.hpp"
#include "cubist/robot/planning/planner.hpp"
#include "cubist/robot/simulation.hpp"

namespace cubist::robot::four_arm {
namespace {

Cost read_seconds(const Setting& setting, Cost fallback, double least, double most) {
    return std::chrono::round<std::chrono::milliseconds>(
        from_seconds(setting.number_or(seconds_in(fallback), least, most)));
}

void read_boards(const Setting& setting, Drive& drive) {
    const Section boards = setting.table(
        {"protocol", "firmware", "ports", "start_seconds", "reply_seconds", "wait_factor"});
    drive.is_legacy = boards["protocol"].choice({"acknowledged", "legacy"}) == 1;
    if (boards["firmware"].exists()) {
        drive.legacy_firmware =
            static_cast<SoltvvoFirmware>(boards["firmware"].choice({"half-speed", "full-speed"}));
    }
    const std::vector<Setting> ports = boards["ports"].list(board_count, board_count);
    drive.ports = {ports[0].text(), ports[1].text()};
    if (drive.ports[0] == drive.ports[1]) {
        boards["ports"].refuse("names one port twice");
    }
    drive.start_time = read_seconds(boards["start_seconds"], drive.start_time, 0, 60);
    drive.patience = read_seconds(boards["reply_seconds"], drive.patience, 0.1, 600);
    drive.wait_factor = boards["wait_factor"].number_or(drive.wait_factor, 1, 6);
}

void read_arms(const Setting& setting, Drive& drive) {
    constexpr double longest_servo_time = firmware::most_servo_milliseconds / 1000.0;
    const Section arms = setting.table({"rpm", "acceleration", "overshoot_degrees", "both_ways",
                                        "grab_seconds", "release_seconds"});
    drive.rpm = arms["rpm"].integer_or(drive.rpm, least_rpm(SoltvvoFirmware::FullSpeed),
                                       firmware::most_rpm);
    if (drive.is_legacy) {
        // At half speed, that is still slower than any rig can ask for.
        drive.rpm = std::max(drive.rpm, least_rpm(drive.legacy_firmware));
    }
    drive.acceleration =
        arms["acceleration"].integer_or(drive.acceleration, 0, firmware::most_acceleration);
    drive.overshoot_degrees = arms["overshoot_degrees"].integer_or(drive.overshoot_degrees, 0, 30);
    drive.turns_both_ways = arms["both_ways"].flag_or(drive.turns_both_ways);
    drive.grab_time = read_seconds(arms["grab_seconds"], drive.grab_time, 0.02, longest_servo_time);
    drive.release_time =
        read_seconds(arms["release_seconds"], drive.release_time, 0.02, longest_servo_time);
}

std::unique_ptr<Mechanism> read_mechanism(const Section& file, int size, LineClaims& /*lines*/) {
    Drive drive{.size = size};
    read_boards(file["boards"], drive);
    read_arms(file["arms"], drive);
    if (size == 3 && !drive.turns_both_ways) {
        file["size"].refuse("= 3 needs arms.both_ways, since U and D are reached by two arms that "
                            "roll the cube together: start from base = \"four-arm-3x3\"");
    }
    return std::make_unique<FourArms>(drive);
}

PortOpener simulated_ports(const Drive& drive, const Surroundings& surroundings) {
    Simulation& simulation = *surroundings.simulation;
    if (simulation.faults().missed_steps != 0) {
        throw Error(ErrorCode::InvalidArgument, "the simulated four-arm robot misses no steps");
    }
    const auto simulator = std::make_shared<Simulator>(
        drive, surroundings.clock, [&simulation](Move move) { simulation.turn({move}); },
        surroundings.trace);
    return [simulator](int board) { return simulator->open(board); };
}

} // namespace

Kind kind() { return {"four-arm", {2, 3}, {"boards", "arms"}, read_mechanism}; }

FourArms::FourArms(Drive drive)
    : drive_(std::move(drive)),
      router_(std::make_shared<planning::Router>(model_of(drive_.size, drive_.costs()))) {}

std::unique_ptr<Planner> FourArms::planner(TableStore& store,
                                           const SearchSettings& settings) const {
    // A plan ends with its last turn, whichever pair then holds the cube.
    return planning::make_planner(
        router_, {.to = std::nullopt}, store, settings, [this](const Algorithm& solution) {
            Grip grip;
            return plan_of(drive_, route(solution, *router_, grip, Ending::AnyWay));
        });
}

Plan FourArms::plan(const Algorithm& moves) const {
    Grip grip;
    return plan_of(drive_, route(moves, *router_, grip));
}

std::unique_ptr<Robot> FourArms::open(const Surroundings& surroundings) const {
    const PortOpener real_ports = [this](int board) {
        return open_serial_port(drive_.ports[board], baud);
    };
    return std::make_unique<Arms>(
        drive_,
        surroundings.simulation != nullptr ? simulated_ports(drive_, surroundings) : real_ports,
        surroundings.clock, surroundings.stop);
}

} // namespace cubist::robot::four_arm
