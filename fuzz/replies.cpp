// The input is what board 0 says, a "~", and what board 1 says. A board says the part up to the
// next "|" whenever the host writes to it.

#include "cubist/robot/four_arm/boards.hpp"
#include "promises.hpp"
#include "targets.hpp"

#include <utility>

namespace cubist::fuzz {
namespace {

namespace arms = robot::four_arm;

class ScriptedPort : public robot::Port {
public:
    explicit ScriptedPort(std::string_view script) : script_(script) {}

    void write(std::string_view /*bytes*/) override { said_ += take_until(script_, '|'); }
    std::string read() override { return std::exchange(said_, {}); }

private:
    std::string_view script_;
    std::string said_;
};

} // namespace

bool try_replies(std::string_view input) {
    const std::array scripts{take_until(input, '~'), input};
    const arms::Drive drive{.rpm = 600, .start_time = {}, .patience = std::chrono::milliseconds(5)};
    robot::VirtualClock clock;
    robot::StopSignal stop;
    std::unique_ptr<arms::Boards> boards;
    bool is_done = false;
    try {
        boards = arms::Boards::connect(
            drive, [&](int board) { return std::make_unique<ScriptedPort>(scripts.at(board)); },
            clock, stop);
        const int start = boards->positions()[0];
        boards->carry_out({{arms::Order::Kind::Turn, 0, 90}, {arms::Order::Kind::Jog, 3, -7}});
        require(boards->positions()[0] == (start + 50) % 200, "a turn that is done was made");
        is_done = true;
    } catch (const Error& error) {
        require(error.code() == ErrorCode::DeviceError && is_printable(error.what()),
                "a fault is the device's, and safe for a terminal");
    }
    if (boards) {
        for (const robot::MidTurn& arm : boards->halt().mid_turn) {
            require(!is_done && std::abs(arm.steps) < 200, "only a fault leaves an arm mid-turn");
        }
        for (const int position : boards->positions()) {
            require(position >= 0 && position < 200, "a position is within one turn");
        }
    }
    require(clock.now() < std::chrono::seconds(2), "no reply keeps the host waiting");
    return is_done;
}

} // namespace cubist::fuzz
