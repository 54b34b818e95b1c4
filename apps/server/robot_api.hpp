#pragma once

#include "http.hpp"
#include "robot_desk.hpp"
#include "robot_token.hpp"

namespace cubist::server {

/// The routes under /api/v1/robot, as docs/control-panel.md describes them. They must not be used
/// once the desk or the controller has gone.
void add_robot_routes(Routes& routes, const Token& token, RobotDesk& desk,
                      const robot::Controller& controller);

} // namespace cubist::server
