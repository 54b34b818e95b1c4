#include "cubist/robot/four_arm/simulator.hpp"

#include "cubist/cube/error.hpp"

#include <algorithm>
#include <utility>

namespace cubist::robot::four_arm {
namespace {

/// A rig's times are taken to have a little to spare.
Time travel_within(Time allowed) { return allowed * 9 / 10; }

} // namespace

class Simulator::VirtualPort : public Port {
public:
    VirtualPort(Simulator& simulator, Connection& connection)
        : simulator_(simulator), connection_(connection) {}

    void write(std::string_view bytes) override {
        simulator_.catch_up();
        if (connection_.to_board.empty()) {
            connection_.next_arrival = simulator_.now_ + byte_time;
        }
        connection_.to_board.insert(connection_.to_board.end(), bytes.begin(), bytes.end());
    }

    std::string read() override {
        if (const std::string& fault = simulator_.arms().fault(); !fault.empty()) {
            throw Error(ErrorCode::DeviceError, "is simulated, and there " + fault);
        }
        return std::exchange(connection_.to_host, {});
    }

private:
    Simulator& simulator_;
    Connection& connection_;
};

Simulator::Simulator(const Drive& drive, const Clock& clock, std::function<void(Move)> turn_cube,
                     Trace* trace)
    : clock_(clock), now_(clock.now()),
      arms_(travel_within(drive.grab_time), travel_within(drive.release_time), std::move(turn_cube),
            drive.size),
      trace_(trace) {
    for (int board = 0; board < board_count; ++board) {
        connections_[board].board = drive.is_legacy
                                        ? VirtualBoard::like_the_original(drive.legacy_firmware)
                                        : VirtualBoard::with_firmware(board);
    }
    for (int arm = 0; arm < arm_count && trace != nullptr; ++arm) {
        const std::string name{letter(arm_faces[arm])};
        signals_[arm] = {trace->add_signal(name + "_step", pins_[arm].step),
                         trace->add_signal(name + "_dir", pins_[arm].is_clockwise),
                         trace->add_signal(name + "_grip", pins_[arm].grips)};
    }
}

std::unique_ptr<Port> Simulator::open(int board) {
    catch_up();
    connections_[board].to_host.clear();
    return std::make_unique<VirtualPort>(*this, connections_[board]);
}

const VirtualArms& Simulator::arms() {
    catch_up();
    return arms_;
}

void Simulator::catch_up() {
    const auto is_idle = [](const Connection& connection) {
        return connection.to_board.empty() && connection.board->is_idle();
    };
    for (const Time end = clock_.now(); now_ + VirtualBoard::tick_time <= end;) {
        if (std::ranges::all_of(connections_, is_idle)) {
            now_ = end;
            break;
        }
        now_ += VirtualBoard::tick_time;
        for (Connection& connection : connections_) {
            exchange_bytes(connection);
            connection.board->tick();
        }
        for (int arm = 0; arm < arm_count; ++arm) {
            follow_pins(arm);
        }
    }
}

void Simulator::exchange_bytes(Connection& connection) const {
    if (!connection.to_board.empty() && now_ >= connection.next_arrival) {
        connection.board->receive(connection.to_board.front());
        connection.to_board.pop_front();
        connection.next_arrival += byte_time;
    }
    if (now_ >= connection.next_departure) {
        if (const std::optional<char> byte = connection.board->transmit()) {
            connection.to_host += *byte;
            connection.next_departure = now_ + byte_time;
        }
    }
}

void Simulator::follow_pins(int arm) {
    const VirtualBoard::Pins pins = connections_[board_of(arm)].board->pins(motor_of(pair_of(arm)));
    if (pins == pins_[arm]) {
        return;
    }
    arms_.aim_servo(arm, pins.grips, now_);
    if (pins.step && !pins_[arm].step) {
        arms_.step(arm, pins.is_clockwise, now_);
    }
    pins_[arm] = pins;
    if (trace_ != nullptr) {
        trace_->set(signals_[arm][0], now_, pins.step);
        trace_->set(signals_[arm][1], now_, pins.is_clockwise);
        trace_->set(signals_[arm][2], now_, pins.grips);
    }
}

} // namespace cubist::robot::four_arm
