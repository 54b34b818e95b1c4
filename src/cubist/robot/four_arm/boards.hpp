#pragma once

#include "cubist/robot/clock.hpp"
#include "cubist/robot/four_arm/drive.hpp"
#include "cubist/robot/port.hpp"
#include "cubist/robot/stop.hpp"

#include <functional>

namespace cubist::robot::four_arm {

using PortOpener = std::function<std::unique_ptr<Port>(int board)>;

struct Standstill {
    /// The arms that are left short of the last batch's end.
    std::vector<MidTurn> mid_turn;
    /// The boards that did not say where they stopped.
    std::vector<int> unconfirmed;
};

/// The two boards, in one of the two protocols. A fault throws a `DeviceError` that names the
/// board, and a stop throws `Cancelled`. After either, only `halt` may be called.
class Boards {
public:
    /// Opens the ports, and waits until both boards can take orders. Nothing moves.
    static std::unique_ptr<Boards> connect(const Drive& drive, const PortOpener& open, Clock& clock,
                                           StopSignal& stop);
    virtual ~Boards() = default;

    const Servos& servos() const { return servos_; }
    /// Each arm's clockwise steps from a square position, 0..199, as far as that is known.
    const std::array<int, arm_count>& positions() const { return positions_; }

    /// Returns when all is done.
    void carry_out(const Batch& batch);
    /// Stops what it can.
    virtual Standstill halt() = 0;

protected:
    Boards(const Drive& settings, const PortOpener& open, Clock& time, StopSignal& signal);

    virtual void wait_until_ready() = 0;
    virtual void send_and_wait(const Batch& batch) = 0;

    void send(int board, const std::string& line);
    void send(const Batch& batch);
    std::string read(int board);
    /// Between two looks at the ports and the stop button.
    void pause() { clock.sleep_for(std::chrono::milliseconds(1)); }
    /// "board 1 (/dev/ttyUSB1) ", and then `problem`.
    Error fault(int board, const std::string& problem) const;
    void note(int arm, Servo servo, int position);

    const Drive& drive;
    Clock& clock;
    StopSignal& stop;

private:
    /// Gives a port's failure the name of its board.
    template <class Use> auto naming(int board, Use use) const;

    std::array<std::unique_ptr<Port>, board_count> ports_;
    Servos servos_{};
    std::array<int, arm_count> positions_{};
};

} // namespace cubist::robot::four_arm
