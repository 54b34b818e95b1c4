#include "cubist/robot/four_arm/virtual_board.hpp"

#include "core/board.hpp"

#include <array>
#include <sstream>

namespace cubist::robot::four_arm {
namespace {

static_assert(VirtualBoard::tick_time * firmware::ticks_per_second == std::chrono::seconds(1));

class FirmwareBoard : public VirtualBoard {
public:
    explicit FirmwareBoard(int identity)
        : board_(identity, firmware::Servo::Gripping, firmware::Servo::Gripping) {}

    void receive(char byte) override { board_.receive(byte); }
    std::optional<char> transmit() override {
        return board_.has_reply() ? std::optional(board_.take_reply_byte()) : std::nullopt;
    }
    void tick() override { board_.tick(); }
    bool is_idle() const override { return board_.is_idle() && !board_.has_reply(); }
    Pins pins(int motor) const override {
        return {board_.stepper(motor).step_level(), board_.stepper(motor).is_clockwise(),
                board_.servo(motor) == firmware::Servo::Gripping};
    }

private:
    firmware::Board board_;
};

class OriginalBoard : public VirtualBoard {
public:
    explicit OriginalBoard(SoltvvoFirmware version) : version_(version) {}

    void receive(char byte) override {
        constexpr std::size_t buffer_size = 64;
        if (unread_.size() < buffer_size) {
            unread_ += byte;
        }
    }
    std::optional<char> transmit() override { return std::nullopt; }

    void tick() override {
        if (is_turning()) {
            turn();
        } else if (const std::size_t end = unread_.find('\n'); end != std::string::npos) {
            obey(unread_.substr(0, end));
            unread_.erase(0, end + 1);
        }
    }
    bool is_idle() const override { return !is_turning() && unread_.empty(); }
    Pins pins(int motor) const override { return pins_[motor]; }

private:
    bool is_turning() const { return toggles_ < pauses_.size() || pause_ > Time{}; }

    void obey(const std::string& line) {
        int degrees = 0;
        int rpm = 0;
        std::istringstream(line) >> motor_ >> degrees >> rpm;
        Pins& pins = pins_.at(motor_);
        if (degrees == 1000 || degrees == 2000) {
            pins.grips = degrees == 1000;
        } else if (rpm > 0) {
            pins.is_clockwise = degrees >= 0;
            pauses_ = toggle_pauses(version_, degrees, rpm);
            toggles_ = 0;
        }
    }

    void turn() {
        if (pause_ <= Time{}) {
            pins_[motor_].step = toggles_ % 2 == 0;
            pause_ += pauses_[toggles_++];
        }
        pause_ -= tick_time;
    }

    SoltvvoFirmware version_;
    std::array<Pins, firmware::motor_count> pins_;
    std::string unread_;
    int motor_ = 0;
    /// Of the turn under way, and how many of them have begun.
    std::vector<std::chrono::microseconds> pauses_;
    std::size_t toggles_ = 0;
    Time pause_{};
};

} // namespace

std::unique_ptr<VirtualBoard> VirtualBoard::with_firmware(int identity) {
    return std::make_unique<FirmwareBoard>(identity);
}

std::unique_ptr<VirtualBoard> VirtualBoard::like_the_original(SoltvvoFirmware version) {
    return std::make_unique<OriginalBoard>(version);
}

} // namespace cubist::robot::four_arm
