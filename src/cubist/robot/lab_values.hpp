#pragma once

// labValues.txt, the calibration of the Cubexell robot: 144 lines of `view sticker colour L a b`.

#include "cubist/robot/calibration.hpp"

namespace cubist::robot {

/// Throws `FileError`, with `origin` and the line.
Calibration parse_lab_values(const std::string& text, const std::string& origin);

/// Throws `InvalidArgument` unless every colour is known at the 24 places of that robot.
std::string lab_values_text(const Calibration& calibration);

} // namespace cubist::robot
