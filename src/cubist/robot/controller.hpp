#pragma once

// The jobs of any robot, for the command line and the control panel.

#include "cubist/robot/calibration.hpp"
#include "cubist/robot/camera_set.hpp"
#include "cubist/robot/simulation.hpp"
#include "cubist/robot/trace.hpp"

#include <mutex>

namespace cubist::robot {

enum class Activity { Scanning, Calibrating, Searching, Turning, Waiting };

/// How a caller follows a job, and stops it. Any of it may be left out. The functions are called on
/// the job's thread, and `on_move` between two moves, so it should be quick.
struct Watch {
    const std::atomic<bool>* stop = nullptr;
    std::function<void(Activity)> on_activity;
    std::function<void(const std::string&)> on_note;
    /// After each frame, counted from 0. False takes it again.
    std::function<bool(std::size_t frame, std::size_t frames)> on_frame;
    /// After each attempt at a scan.
    std::function<void(const vision::Scan&)> on_scan;
    /// Shows a person a scan that stayed unsure. Gives the cube as they say it is, or nothing.
    std::function<std::optional<Facelets>(const vision::Scan&)> correct;
    /// Just before the plan runs.
    std::function<void(const Plan&)> on_plan;
    MoveProgress on_move;
};

struct Setup {
    /// Without it, the robot is the real one.
    std::optional<SimulationSettings> simulation;
    CameraOpener open_camera;
    /// Empty for the usual place.
    std::filesystem::path calibration;
    bool trace = false;
};

/// Times are by the robot's clock, except that of the search.
struct SolveReport {
    /// In the letters of the faces.
    Facelets cube = Facelets(3);
    Plan plan;
    /// In a simulation, whether the cube really is solved. A real robot has finished its plan.
    bool solved = false;
    double scan_seconds = 0;
    double search_seconds = 0;
    double solve_seconds = 0;
};

/// A rig with its devices, which it opens when a job first needs them. One job runs at a time.
/// A job that is stopped throws `Cancelled`, as a `Halt` if the robot had begun to move.
class Controller {
public:
    /// The store must outlive it. Throws `InvalidArgument` for a rig without motors.
    Controller(Rig rig, TableStore& store, Setup setup = {});

    /// For the moment that a person asks for something, before tables are built or boards start.
    /// It forgets earlier presses of the stop button, and any later one stops every job until it is
    /// called again.
    void listen_for_stop();

    /// Leaves the cube as it was. The result is sure, or the last of the rig's attempts.
    vision::Scan scan(const Watch& watch = {});
    /// Without a `cube`, it scans first, and throws the scan's error if that stays unsure.
    /// A simulated robot that cannot scan is told its cube.
    SolveReport solve(const std::optional<Facelets>& cube, const SearchSettings& search = {},
                      const Watch& watch = {});
    /// Needs a solved cube, and leaves it so. Gives the file, which is replaced only on success,
    /// and only if it holds nothing but a calibration.
    std::filesystem::path calibrate(const Watch& watch = {});
    Plan move(const Algorithm& moves, const Watch& watch = {});
    void jog(Face face, int steps, const Watch& watch = {});
    void grab(const Watch& watch = {});
    void release(const Watch& watch = {});
    void wait(Time span, const Watch& watch = {});
    /// Takes a frame, exposed as a scan's would be, and moves nothing.
    std::shared_ptr<const vision::Image> look(const Watch& watch);

    /// Loads the tables, so that a wrong method or a missing table shows before anything moves.
    void prepare(const SearchSettings& search) { planner(search); }
    /// These need no device. The plans are verified.
    Plan plan(const Facelets& cube, const SearchSettings& search = {}, const Watch& watch = {});
    Plan plan(const Algorithm& moves) const;
    /// From a solved cube, sticker for sticker.
    Algorithm moves_that_make(const Facelets& cube, const SearchSettings& search = {},
                              const Watch& watch = {});

    /// Any thread may call this during a job. Null before the first frame.
    std::shared_ptr<const vision::Image> last_frame() const;
    /// For a process that is dying: a signal handler on any thread may call it.
    void cut_power() noexcept;

    const Rig& rig() const { return rig_; }
    /// Takes the patches of a rig that was edited.
    void set_patches(Patches patches) { rig_.optics.patches = std::move(patches); }
    /// Null for the real robot.
    const Simulation* simulation() const { return simulation_.get(); }
    const Trace& trace() const { return trace_; }
    Time now() const { return clock_.now(); }

private:
    void attach_button();
    void require_patches() const;
    /// Starts a job that moves.
    void begin(const Watch& watch);
    const Planner& planner(const SearchSettings& search);
    void execute(const Plan& plan, const Watch& watch);
    CameraSet& cameras();
    std::shared_ptr<const vision::Image> take_frame();
    /// A camera whose exposure neither the rig nor `calibration` gives meters for the first frame.
    std::vector<vision::FrameSamples> sample(const std::vector<Algorithm>& poses,
                                             const Calibration& calibration, const Watch& watch);
    vision::Scan scan_with_extra_poses(const Calibration& calibration, const Watch& watch);
    vision::Scan scan_until_sure(const Watch& watch);

    Rig rig_;
    TableStore& store_;
    Setup setup_;
    std::unique_ptr<Simulation> simulation_;
    RealClock real_clock_;
    Clock& clock_;
    Trace trace_;
    StopSignal stop_;
    std::optional<CameraSet> cameras_;
    SearchSettings search_;
    std::unique_ptr<Planner> planner_;
    std::unique_ptr<Robot> robot_;
    /// The same robot, for signal handlers.
    std::atomic<Robot*> powered_ = nullptr;
    mutable std::mutex frame_mutex_;
    std::shared_ptr<const vision::Image> last_frame_;
};

} // namespace cubist::robot
