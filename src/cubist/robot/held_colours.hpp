#pragma once

// Which colour a solved cube has on each face. Calibration cannot take that on trust: a solve
// leaves a 2x2x2 any way up, and colours that are learnt under wrong names spoil every later scan.

#include "cubist/robot/optics.hpp"

namespace cubist::robot {

/// Both are the colours of U, R, F, D, L and B, in the letters WRGYOB.
struct HeldColours {
    /// The rig's colours, held in whichever of the 24 ways fits the pictures best.
    std::string nearest_grip;
    /// The same, unless some other arrangement of the colours fits clearly better.
    std::string seen;
};

/// `rounds` has a scan for each of the rig's calibration rounds.
HeldColours find_held_colours(const Optics& optics,
                              const std::vector<std::vector<vision::FrameSamples>>& rounds);

} // namespace cubist::robot
