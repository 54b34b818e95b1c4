#pragma once

// What a kind of robot implements. Its `Mechanism` is what a rig file says, and touches no device;
// its `Robot` is the machine, real or simulated. Cameras and calibration are the same for all
// kinds: see controller.hpp.

#include "cubist/robot/clock.hpp"
#include "cubist/robot/stop.hpp"
#include "cubist/solve/registry.hpp"

#include <any>
#include <filesystem>

namespace cubist::robot {

class Simulation;
class Trace;

struct Plan {
    /// What happens to the cube, in fixed space. It is replayed before the plan may run.
    Algorithm moves;
    /// Predicted.
    double seconds = 0;
    /// The plan in the robot's own form, as `robot plan` prints it.
    std::vector<std::string> lines;
    /// Whatever else the robot needs to carry it out.
    std::any actions;
};

struct SearchSettings {
    /// Empty for the robot's own choice.
    std::string method;
    TableChoice tables = TableChoice::Best;
    /// Without it, the search stops once another second would save less than a second of turning.
    std::optional<std::chrono::duration<double>> time;
    /// 0 for every core.
    unsigned threads = 0;

    bool operator==(const SearchSettings&) const = default;
};

/// A solver, with its tables, that knows what the robot's moves cost.
class Planner {
public:
    virtual ~Planner() = default;

    /// `cube` is legal, and as it sits in the robot. `cancel` may be null.
    virtual Plan solve(const Facelets& cube, const std::atomic<bool>* cancel) const = 0;
};

/// Hears how many of a plan's moves are complete.
using MoveProgress = std::function<void(std::size_t done)>;

/// A stop or a fault while it moves makes the machine safe, and throws a `Halt`.
class Robot {
public:
    virtual ~Robot() = default;

    virtual void execute(const Plan& plan, const MoveProgress& on_move) = 0;
    /// Brings the cube into each pose, calls `look` with its index there, and ends with the cube
    /// exactly as it started. A pose is the moves from the start, in fixed space.
    virtual void show(const std::vector<Algorithm>& poses,
                      const std::function<void(std::size_t)>& look) = 0;
    /// Turns one motor. Positive steps are clockwise. This and `grab` are optional: see
    /// `Abilities`.
    virtual void jog(Face /*face*/, int /*steps*/) {}
    virtual void grab() {}
    /// Opens the grippers, or takes the power off the motors.
    virtual void release() {}
    /// For a process that is dying: a signal handler on any thread may call it.
    virtual void cut_power() noexcept {}
};

/// What a robot is given. It all outlives the robot.
struct Surroundings {
    Clock& clock;
    StopSignal& stop;
    /// For `open_outputs`.
    std::string gpio_chip;
    /// Null for the real machine.
    Simulation* simulation = nullptr;
    /// Null unless one was asked for.
    Trace* trace = nullptr;
};

/// What only some robots can do.
struct Abilities {
    /// Whether `Robot::grab` and `release` take hold of the cube and let go of it.
    bool grips = false;
    bool jogs = false;
};

class Mechanism {
public:
    virtual ~Mechanism() = default;

    /// Throws `InvalidArgument` for a method that the robot cannot use. The mechanism must
    /// outlive the planner, and the robot too.
    virtual std::unique_ptr<Planner> planner(TableStore& store,
                                             const SearchSettings& settings) const = 0;
    /// The quickest way to make any moves. The cube ends up held as they say, if the robot can.
    virtual Plan plan(const Algorithm& moves) const = 0;
    virtual std::unique_ptr<Robot> open(const Surroundings& surroundings) const = 0;

    virtual Abilities abilities() const { return {}; }
    /// The jog that returns a face to its last completed move, from `steps` clockwise of that.
    virtual int way_back(int steps) const { return -steps; }
    /// Where the program of the robot's makers keeps its calibration, or empty.
    virtual std::filesystem::path original_calibration() const { return {}; }
    /// The file of that program's from which it took its settings, or empty.
    virtual std::filesystem::path original_settings() const { return {}; }
};

} // namespace cubist::robot
