#pragma once

#include "cubist/robot/six_motor/motion.hpp"

namespace cubist::robot::six_motor {

/// Makes strokes with the motors, each step at its deadline.
class Drive {
public:
    /// `lines` are those of `settings`, at rest. The references must outlive it.
    Drive(const Settings& settings, std::unique_ptr<OutputLines> lines, Clock& clock,
          StopSignal& stop);
    Drive(const Drive&) = delete;
    Drive& operator=(const Drive&) = delete;

    /// Adds each move to `completed` as it ends. However it returns, the coils are off.
    /// Throws a `Halt`.
    void run(const Stroke& stroke, Algorithm& completed);
    void coils_off();
    void cut_power() noexcept { lines_->cut(); }

private:
    /// A motion under way.
    struct Runner {
        const Motion* motion;
        std::size_t next = 0;
        Time deadline{};
        /// Clockwise steps so far.
        int travelled = 0;
        int direction = 0;
    };

    void write(Levels levels);
    void prepare(Runner& runner);
    void advance(std::vector<Runner>& runners, Algorithm& completed);

    const Settings& settings_;
    std::unique_ptr<OutputLines> lines_;
    Clock& clock_;
    StopSignal& stop_;
    Levels levels_;
    std::map<Face, std::unique_ptr<Motor>> motors_;
};

} // namespace cubist::robot::six_motor
