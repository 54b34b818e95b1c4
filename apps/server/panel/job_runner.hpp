#pragma once

#include "cubist/cube/random.hpp"
#include "cubist/robot/controller.hpp"
#include "state.hpp"

#include <condition_variable>

namespace cubist::server {

/// What the robot's thread and the server's have in common. No one holds the mutex for long.
struct SharedState {
    RobotState state;
    /// The answer to the last question about a frame.
    bool keeps_frame = false;
    std::atomic<bool> stop = false;
    mutable std::mutex mutex;
    std::condition_variable changed;

    template <class Change> auto change(Change apply) {
        const std::scoped_lock lock(mutex);
        changed.notify_all();
        return apply(state);
    }
};

/// Carries out jobs, and keeps the state up to date as they go. It belongs to one thread.
class JobRunner {
public:
    /// With `films_moves`, a simulation's camera takes a picture after every move.
    JobRunner(const cli::Console& console, robot::Controller& controller, SharedState& shared,
              bool films_moves);

    /// Gives the reason if the job did not finish.
    std::optional<Error> run(Job job, bool confirms);

private:
    void carry_out(Job job);
    Facelets inspect();
    void solve();
    void scramble();
    void calibrate();
    void realign();

    robot::Watch watch();
    bool keeps_frame(std::size_t frame, std::size_t frames);
    void note(const std::string& text);
    void look();
    void film();
    /// The best guess at the cube, for the 3D view. It is blank if there is none.
    Facelets likely_cube() const;
    void forget_cube();
    void show_cube();
    void record_halt(const robot::Halt& halt);
    void finish_turning();

    const cli::Console& console_;
    robot::Controller& robot_;
    SharedState& shared_;
    bool films_moves_;
    bool confirms_ = false;
    bool is_turning_ = false;
    Random random_{std::random_device()()};
};

} // namespace cubist::server
