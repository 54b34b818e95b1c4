#pragma once

#include "cubist/robot/robot.hpp"
#include "cubist/robot/section.hpp"

#include <map>

namespace cubist::robot {

/// The GPIO lines that a rig file has given out.
class LineClaims {
public:
    /// Reads a line's number. Refuses one that has another use already.
    int claim(const Setting& line);

private:
    std::map<int, Setting> users_;
};

/// A value for a rig file's `kind`.
struct Kind {
    std::string_view name;
    /// Of the cubes that it takes. The first is the default.
    std::vector<int> sizes;
    /// Its own keys at the top of a rig file.
    Keys keys;
    std::unique_ptr<Mechanism> (*read)(const Section& file, int size, LineClaims& lines);
};

std::vector<Kind> kinds();

} // namespace cubist::robot
