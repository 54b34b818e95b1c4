#pragma once

// What the base version's firmware does with a face turn, and how long that takes it. It
// translates solutions itself, so a host can only choose one that it translates well.

#include "cubist/cube/algorithm.hpp"
#include "cubist/robot/clock.hpp"

namespace cubist::robot::cubotino {

/// The waits of Cubotino_settings.txt, with its defaults.
struct BaseTimes {
    Time flip_to_closed = std::chrono::milliseconds(900);
    Time flip_and_open = std::chrono::milliseconds(800);
    Time open_and_closed = std::chrono::milliseconds(300);
    Time spin = std::chrono::milliseconds(1100);
    Time turn = std::chrono::milliseconds(1200);
    Time coming_back = std::chrono::milliseconds(100);

    /// From that file's one line, which is also what the board reports. Nothing for any other text.
    static std::optional<BaseTimes> parse(std::string_view text);

    /// Of one among some flips, spins and turns, which start and end with the cover open.
    Time of(const Algorithm& actions, std::size_t which) const;
    Time of(const Algorithm& actions) const;
};

/// The flips, spins and turns for a turn of the face that is at this side of the robot. They start
/// and end with the holder at home. If one list ends in a spin that the next starts by undoing, the
/// firmware leaves out both.
Algorithm base_actions_for(Move face_turn);

/// As in "<U2L1R3(3f)>".
std::string solution_message(const Algorithm& face_turns);

} // namespace cubist::robot::cubotino
