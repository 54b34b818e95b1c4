#pragma once

#include "console.hpp"
#include "cubist/robot/controller.hpp"
#include "request.hpp"

namespace cubist::cli {

/// Does what the request says, and prints the result.
Exit run_robot_command(const Console& console, const RobotRequest& request,
                       robot::Controller& controller, const std::atomic<bool>& stop);

} // namespace cubist::cli
