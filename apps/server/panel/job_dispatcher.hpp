#pragma once

#include "job_runner.hpp"

#include <thread>

namespace cubist::server {

/// Why the robot will not do something now, as a code and a sentence.
struct Conflict {
    std::string_view code;
    std::string_view message;
};

/// Takes orders from any thread, refuses those that conflict, and runs one job at a time on a
/// thread of its own. No order waits for the robot.
class JobDispatcher {
public:
    using Answer = std::optional<Conflict>;

    /// `state` says what the rig is. Setting `shutdown` stops the robot for good.
    JobDispatcher(const cli::Console& console, robot::Controller& controller, RobotState state,
                  bool films_moves, const std::atomic<bool>& shutdown);
    /// Stops the robot, and waits for that.
    ~JobDispatcher();
    JobDispatcher(const JobDispatcher&) = delete;
    JobDispatcher& operator=(const JobDispatcher&) = delete;

    RobotState state() const;

    /// With `stops`, it is refused if there has been a stop since the state said that number.
    Answer start(Job job, bool confirms, std::optional<int> stops);
    void stop();
    /// Keeps or retakes the picture that a scan is asking about.
    Answer answer(int picture, bool keep);
    /// A person's word for what the cube is. Throws if no real cube is like that.
    Answer set_cube(const Facelets& colours);
    /// Other places keep what the rig's file has for them now, and scans use that too.
    Answer save_patches(const robot::Patches& changed);

private:
    Answer conflict_for(Job job) const;
    void work();
    void watch_for_shutdown();

    robot::Controller& controller_;
    const std::atomic<bool>& shutdown_;
    SharedState shared_;
    JobRunner runner_;
    bool confirms_ = false;
    bool is_saving_ = false;
    bool is_closing_ = false;
    std::thread worker_;
    std::thread watcher_;
};

} // namespace cubist::server
