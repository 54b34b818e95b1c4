#pragma once

#include "cubist/robot/clock.hpp"

#include <array>
#include <filesystem>

namespace cubist::robot::cubotino {

/// What a builder has tuned in Cubotino_T_servo_settings.txt, as pulses and times.
struct ServoSettings {
    struct Cover {
        Time flip;
        Time read;
        Time open;
        Time closed;
        /// A little off `closed`, to take the pressure off the cube.
        Time eased;

        Time flip_to_closed;
        Time closed_to_flip;
        Time flip_and_open;
        Time open_and_closed;
        /// Nothing if `eased` is `closed`.
        Time easing;
    };

    /// Its three stops are counter-clockwise, home and clockwise. A turn goes past its stop, to
    /// take up the play between the holder and the cube, and comes back.
    struct Holder {
        std::array<Time, 3> stops;
        std::array<Time, 3> past_clockwise;
        std::array<Time, 3> past_counter_clockwise;

        Time spin;
        Time turn;
        Time coming_back;
    };

    Cover cover;
    Holder holder;
};

/// CUBOTino's own defaults for an empty path. Throws `InvalidArgument` or `FileError`.
ServoSettings read_servo_settings(const std::filesystem::path& file);

} // namespace cubist::robot::cubotino
