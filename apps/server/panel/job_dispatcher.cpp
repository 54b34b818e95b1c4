#include "job_dispatcher.hpp"

#include "cubist/robot/rig_edit.hpp"

#include <utility>

namespace cubist::server {
namespace {

constexpr Conflict busy{"busy", "the robot is busy: wait for it, or stop it"};

/// A grab squares the arms, after which the steps to take back would be wrong.
bool needs_alignment(Job job) {
    return job == Job::Inspect || job == Job::Solve || job == Job::Scramble ||
           job == Job::Calibrate || job == Job::Grab;
}

/// Whether a net of the cube is still true after the job.
bool keeps_cube(Job job) { return job == Job::Look || job == Job::Grab; }

} // namespace

JobDispatcher::JobDispatcher(const cli::Console& console, robot::Controller& controller,
                             RobotState state, bool films_moves, const std::atomic<bool>& shutdown)
    : controller_(controller), shutdown_(shutdown), shared_{std::move(state)},
      runner_(console, controller, shared_, films_moves), worker_([this] { work(); }),
      watcher_([this] { watch_for_shutdown(); }) {}

JobDispatcher::~JobDispatcher() {
    shared_.change([&](RobotState&) { shared_.stop = is_closing_ = true; });
    worker_.join();
    watcher_.join();
}

RobotState JobDispatcher::state() const {
    const std::scoped_lock lock(shared_.mutex);
    return shared_.state;
}

JobDispatcher::Answer JobDispatcher::conflict_for(Job job) const {
    const RobotState& state = shared_.state;
    if (state.job || is_saving_ || shutdown_) {
        return busy;
    }
    if (needs_alignment(job) && !state.mid_turn.empty()) {
        return Conflict{"mid_turn", "a face is left mid-turn, and would jam: realign it first"};
    }
    if (job != Job::Solve || (state.cube && state.cube->may_be_solved())) {
        return std::nullopt;
    }
    if (state.cube && state.cube->source == KnownCube::Source::UnsureScan) {
        return Conflict{"unsure_scan", "the scan is not sure: check the cube, or inspect it again"};
    }
    if (state.rig.optics.cameras.empty()) {
        return Conflict{"no_cube", "this rig has no camera, so enter the cube first"};
    }
    return std::nullopt;
}

JobDispatcher::Answer JobDispatcher::start(Job job, bool confirms, std::optional<int> stops) {
    return shared_.change([&](RobotState& state) -> Answer {
        if (stops && stops != state.stops) {
            return Conflict{"stopped", "the robot was stopped after this was asked for"};
        }
        if (const Answer conflict = conflict_for(job)) {
            return conflict;
        }
        shared_.stop = false;
        confirms_ = confirms;
        state.job = job;
        state.cube_changes += keeps_cube(job) ? 0 : 1;
        state.activity = "preparing";
        state.frame = state.frames = 0;
        state.notes.clear();
        state.outcome.reset();
        return std::nullopt;
    });
}

void JobDispatcher::stop() {
    shared_.change([&](RobotState& state) {
        shared_.stop = true;
        ++state.stops;
    });
}

JobDispatcher::Answer JobDispatcher::answer(int picture, bool keep) {
    return shared_.change([&](RobotState& state) -> Answer {
        if (!state.is_asking || picture != state.pictures) {
            return Conflict{"not_asking", "the robot is not waiting to hear about this picture"};
        }
        state.is_asking = false;
        shared_.keeps_frame = keep;
        return std::nullopt;
    });
}

JobDispatcher::Answer JobDispatcher::set_cube(const Facelets& colours) {
    return shared_.change([&](RobotState& state) -> Answer {
        if (state.job) {
            return busy;
        }
        const Facelets coloured = state.rig.optics.coloured(colours);
        const bool has_colour_letters =
            colours.str().find_first_not_of(state.rig.optics.colours) == std::string::npos;
        state.cube = {KnownCube::Source::Operator, has_colour_letters ? colours : coloured};
        ++state.cube_changes;
        state.turning = {state.cube->colours};
        state.solve_seconds.reset();
        state.outcome.reset();
        state.notes.clear();
        return std::nullopt;
    });
}

JobDispatcher::Answer JobDispatcher::save_patches(const robot::Patches& changed) {
    if (!shared_.change(
            [&](RobotState& state) { return !state.job && !std::exchange(is_saving_, true); })) {
        return busy;
    }
    // The disk may be slow, and nothing that a stop needs is locked meanwhile.
    try {
        const RobotState before = state();
        std::error_code ignored;
        std::filesystem::create_directories(before.rig_file.parent_path(), ignored);
        const robot::Patches patches =
            robot::save_patches(before.rig, changed, before.rig_file).optics.patches;
        controller_.set_patches(patches);
        shared_.change([&](RobotState& state) {
            state.rig.optics.patches = patches;
            is_saving_ = false;
        });
    } catch (...) {
        shared_.change([&](RobotState&) { is_saving_ = false; });
        throw;
    }
    return std::nullopt;
}

void JobDispatcher::work() {
    std::unique_lock lock(shared_.mutex);
    while (true) {
        shared_.changed.wait(lock, [&] { return shared_.state.job || is_closing_; });
        const std::optional<Job> job = shared_.state.job;
        if (!job) {
            return;
        }
        const bool confirms = confirms_;
        lock.unlock();
        std::optional<Error> error = runner_.run(*job, confirms);
        lock.lock();
        shared_.state.outcome = {*job, std::move(error)};
        shared_.state.job.reset();
    }
}

// A signal handler can only set a flag, and the server takes a while to wind down.
void JobDispatcher::watch_for_shutdown() {
    std::unique_lock lock(shared_.mutex);
    while (!is_closing_ && !shutdown_) {
        if (shared_.state.job) {
            shared_.changed.wait_for(lock, std::chrono::milliseconds(2));
        } else {
            shared_.changed.wait(lock);
        }
    }
    shared_.stop = true;
    shared_.changed.notify_all();
}

} // namespace cubist::server
