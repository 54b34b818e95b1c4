#include "cubist/robot/four_arm/soltvvo_firmware.hpp"

#include "core/stepper.hpp"

#include <algorithm>
#include <cstdlib>

namespace cubist::robot::four_arm {

std::vector<std::chrono::microseconds> toggle_pauses(SoltvvoFirmware version, int degrees,
                                                     int rpm) {
    using std::chrono::microseconds;
    const microseconds step_time =
        microseconds(std::chrono::minutes(1)) / firmware::steps_per_turn / rpm;
    if (version == SoltvvoFirmware::FullSpeed) {
        std::vector pauses(std::abs(degrees) * 2 * firmware::steps_per_turn / 360, step_time / 2);
        return pauses;
    }

    // Each of a step's two toggles is given a whole step's time.
    const int steps = std::abs(degrees) * firmware::steps_per_turn / 360;
    std::vector pauses(2 * steps, step_time);

    // Above 100 rpm it ramps. These are the last version's ramps, which are the slowest.
    constexpr microseconds first_pause(3000);
    constexpr microseconds shortening(100);
    const int ramp = std::clamp(static_cast<int>((first_pause - step_time) / shortening), 0, steps);
    for (int i = 0; i < ramp; ++i) {
        pauses[i] = first_pause - i * shortening;
        pauses[2 * steps - ramp + i] = first_pause - ramp * (shortening - microseconds(i + 1));
    }
    return pauses;
}

} // namespace cubist::robot::four_arm
