#pragma once

// From actions to the lines that the boards get, and the time that those take.

#include "cubist/robot/four_arm/actions.hpp"
#include "cubist/robot/four_arm/soltvvo_firmware.hpp"

#include <string>

namespace cubist::robot::four_arm {

inline constexpr int steps_per_quarter = 50;
inline constexpr int baud = 9600;
/// Ten bits at that rate.
inline constexpr Cost byte_time{1042};

/// One line to a board.
struct Order {
    enum class Kind { Grab, Release, Turn, Jog };

    Kind kind = Kind::Grab;
    int arm = 0;
    /// Clockwise degrees for a turn, and steps for a jog.
    int amount = 0;
    /// A jog towards square, which nobody should take back if it is cut short.
    bool is_squaring = false;
};

/// Orders that are sent together, and are all done before the next are sent.
using Batch = std::vector<Order>;

enum class Servo { Unknown, Gripping, Clear };
using Servos = std::array<Servo, arm_count>;

inline constexpr Servos all_gripping{Servo::Gripping, Servo::Gripping, Servo::Gripping,
                                     Servo::Gripping};

/// What a rig file says about the arms.
struct Drive {
    /// Whether the boards run the original firmware, which never replies.
    bool is_legacy = false;
    /// The slower one, unless the rig says: waiting too long does no harm.
    SoltvvoFirmware legacy_firmware = SoltvvoFirmware::HalfSpeed;
    std::array<std::string, board_count> ports;
    int rpm = 100;
    /// In rpm a second, or 0 for no ramp. The original firmware has none.
    int acceleration = 3000;
    int overshoot_degrees = 5;
    bool turns_both_ways = false;
    Cost grab_time{400'000};
    Cost release_time{100'000};
    /// The original firmware is given at least this many times as long as a turn takes at `rpm`.
    double wait_factor = 1.1;
    /// How long a board may take to start, once opening its port has reset it.
    Cost start_time{2'500'000};
    /// How late a reply may be.
    Cost patience{2'000'000};
    /// Of the cube.
    int size = 2;

    Batch batch_for(const Action& action) const;
    std::vector<Batch> batches_for(const Actions& actions) const;
    /// Without its line end.
    std::string line_for(const Order& order) const;
    /// From the first byte sent until the next batch may be.
    Cost time_for(const Batch& batch) const;
    Costs costs() const;
    /// As `Mechanism::way_back`.
    int way_back(int steps) const;
};

} // namespace cubist::robot::four_arm
