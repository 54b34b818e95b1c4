#pragma once

// How the original firmware, Soltvvo2 of github.com/Nyanyan/soltvvo, makes a turn. It never
// replies, so the host has to know.

#include <chrono>
#include <vector>

namespace cubist::robot::four_arm {

/// The two take the same lines, and a board does not say which it has.
enum class SoltvvoFirmware {
    /// From commit 1897530 of 28 June 2020 on. It turns at half the rpm that it is told.
    HalfSpeed,
    /// Up to commit 133c524 of 25 June 2020.
    FullSpeed,
};

/// Below this, a pause is too long for Arduino's `delayMicroseconds`, and wraps round to a short
/// one.
constexpr int least_rpm(SoltvvoFirmware version) {
    return version == SoltvvoFirmware::HalfSpeed ? 19 : 10;
}

/// The pause after each toggle of STEP. An odd count leaves STEP high, and gains a pulse.
std::vector<std::chrono::microseconds> toggle_pauses(SoltvvoFirmware version, int degrees, int rpm);

} // namespace cubist::robot::four_arm
