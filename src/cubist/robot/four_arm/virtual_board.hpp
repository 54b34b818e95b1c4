#pragma once

#include "cubist/robot/clock.hpp"
#include "cubist/robot/four_arm/soltvvo_firmware.hpp"

#include <memory>
#include <optional>

namespace cubist::robot::four_arm {

/// A board without its chip, advanced a tick at a time. Its servos start gripping.
class VirtualBoard {
public:
    static constexpr Time tick_time = std::chrono::microseconds(100);

    struct Pins {
        bool step = false;
        bool is_clockwise = false;
        bool grips = true;

        bool operator==(const Pins&) const = default;
    };

    /// Runs the portable part of Cubist's firmware.
    static std::unique_ptr<VirtualBoard> with_firmware(int identity);
    /// Acts as the original firmware is known to: it never replies, reads nothing while it turns,
    /// loses what does not fit in 64 bytes meanwhile, and toggles STEP a truncated number of times.
    static std::unique_ptr<VirtualBoard> like_the_original(SoltvvoFirmware version);

    virtual ~VirtualBoard() = default;

    virtual void receive(char byte) = 0;
    virtual std::optional<char> transmit() = 0;
    virtual void tick() = 0;
    /// Whether nothing will happen until it receives something.
    virtual bool is_idle() const = 0;
    virtual Pins pins(int motor) const = 0;
};

} // namespace cubist::robot::four_arm
