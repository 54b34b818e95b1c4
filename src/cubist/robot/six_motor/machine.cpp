#include "cubist/robot/six_motor/machine.hpp"

#include "cubist/robot/six_motor/drive.hpp"
#include "cubist/robot/six_motor/simulated_motors.hpp"
#include "cubist/robot/trace.hpp"

namespace cubist::robot::six_motor {
namespace {

std::unique_ptr<OutputLines> open_lines(const Settings& settings, const Surroundings& around) {
    std::unique_ptr<OutputLines> lines =
        around.simulation != nullptr
            ? simulate_motors(settings, *around.simulation)
            : open_outputs(around.gpio_chip, settings.lines, settings.all_off);
    if (around.trace != nullptr) {
        return around.trace->tap(std::move(lines), settings.lines, settings.all_off, around.clock);
    }
    return lines;
}

class Machine : public Robot {
public:
    Machine(const Settings& settings, const Surroundings& around)
        : settings_(settings),
          drive_(settings, open_lines(settings, around), around.clock, around.stop) {}

    void execute(const Plan& plan, const MoveProgress& on_move) override {
        Algorithm completed;
        turn(plan.moves, completed, on_move);
    }

    void show(const std::vector<Algorithm>& poses,
              const std::function<void(std::size_t)>& look) override {
        // Each way goes straight from one pose to the next, and all are known before the first.
        std::vector<Algorithm> ways;
        Algorithm back;
        for (const Algorithm& pose : poses) {
            ways.push_back(replayed(back + pose));
            back = inverse(pose);
        }
        back = replayed(back);

        Algorithm completed;
        for (std::size_t i = 0; i < ways.size(); ++i) {
            turn(ways[i], completed);
            try {
                look(i);
            } catch (const Error& error) {
                if (completed.empty()) {
                    throw;
                }
                throw Halt(error, completed);
            }
        }
        turn(back, completed);
    }

    void jog(Face face, int steps) override {
        Algorithm none;
        drive_.run({jog_motion(settings_, face, steps)}, none);
    }

    void release() override { drive_.coils_off(); }
    void cut_power() noexcept override { drive_.cut_power(); }

private:
    Algorithm replayed(const Algorithm& wanted) const {
        Algorithm moves = motor_moves(settings_, wanted);
        if (Facelets().after(moves) != Facelets().after(wanted)) {
            throw Error(ErrorCode::Internal, "a scan's moves failed their replay");
        }
        return moves;
    }

    void turn(const Algorithm& moves, Algorithm& completed, const MoveProgress& on_move = {}) {
        for (const Algorithm& group : simultaneous(settings_, moves)) {
            Stroke stroke;
            for (const Move move : group) {
                stroke.push_back(turn_motion(settings_, move));
            }
            drive_.run(stroke, completed);
            if (on_move) {
                on_move(completed.size());
            }
        }
    }

    const Settings& settings_;
    Drive drive_;
};

} // namespace

std::unique_ptr<Robot> open_machine(const Settings& settings, const Surroundings& surroundings) {
    return std::make_unique<Machine>(settings, surroundings);
}

} // namespace cubist::robot::six_motor
