#pragma once

#include "cubist/robot/four_arm/drive.hpp"
#include "cubist/robot/four_arm/virtual_arms.hpp"
#include "cubist/robot/four_arm/virtual_board.hpp"
#include "cubist/robot/port.hpp"
#include "cubist/robot/trace.hpp"

#include <deque>

namespace cubist::robot::four_arm {

/// All that lies beyond the serial ports: the wires at 9600 baud, two boards and the arms. It
/// catches up with the clock whenever a port is used.
class Simulator {
public:
    /// The clock must outlive it, as must the trace, which may be null.
    Simulator(const Drive& drive, const Clock& clock, std::function<void(Move)> turn_cube,
              Trace* trace = nullptr);

    /// The port fails once the arms have had a fault. It must not outlive the simulator.
    std::unique_ptr<Port> open(int board);
    /// As they are now.
    const VirtualArms& arms();

private:
    class VirtualPort;

    struct Connection {
        std::unique_ptr<VirtualBoard> board;
        std::deque<char> to_board;
        std::string to_host;
        /// When the byte at the front of `to_board` has arrived.
        Time next_arrival{};
        Time next_departure{};
    };

    void catch_up();
    void exchange_bytes(Connection& connection) const;
    void follow_pins(int arm);

    const Clock& clock_;
    Time now_;
    VirtualArms arms_;
    std::array<Connection, board_count> connections_;
    std::array<VirtualBoard::Pins, arm_count> pins_;
    Trace* trace_;
    /// For each arm, those of STEP, DIR and the grip.
    std::array<std::array<int, 3>, arm_count> signals_{};
};

} // namespace cubist::robot::four_arm
