#pragma once

// labValues.txt, the calibration of the Cubexell robot: 144 lines of `view sticker colour L a b`.

#include "cubist/robot/calibration.hpp"

namespace cubist::robot {

/// Throws `FileError`, with `origin` and the line.
PatchReferences parse_lab_values(const std::string& text, const std::string& origin);
/// Whether every line that is not blank belongs in such a file. Some may be missing.
bool has_only_lab_values(const std::string& text);

/// Throws `InvalidArgument` unless every colour is known at the 24 places of that robot.
std::string lab_values_text(const PatchReferences& calibration);

} // namespace cubist::robot
