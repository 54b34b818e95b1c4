#pragma once

#include "cubist/robot/robot.hpp"

#include <variant>

namespace cubist::cli {

enum class RobotCommand {
    Solve,
    Scan,
    Calibrate,
    Scramble,
    Move,
    Jog,
    Plan,
    Grab,
    Release,
    Preview,
    /// The two ways of the Cubexell program to solve, which its three arguments choose.
    ScrambleAndSolve,
    AwaitAndSolve,
};

/// A command line of `cubist robot`.
struct RobotRequest {
    RobotCommand command = RobotCommand::Solve;
    /// A cube or moves, if the command was given any.
    std::optional<std::string> text;
    Face face = Face::U;
    int steps = 0;

    std::string rig;
    robot::SearchSettings search;
    std::optional<std::string> calibration;
    std::optional<std::string> preview;
    std::optional<std::string> trace;
    std::optional<bool> confirm;
    int scramble_length = 20;
    std::optional<std::uint64_t> seed;

    std::optional<std::string> simulate;
    std::vector<std::string> faults;
    bool real_time = false;
};

/// The request, or the help that was asked for. Throws `InvalidArgument`.
std::variant<RobotRequest, std::string> parse_robot_request(int argc, const char* const* argv);

} // namespace cubist::cli
