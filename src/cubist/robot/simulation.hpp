#pragma once

#include "cubist/robot/clock.hpp"
#include "cubist/robot/gpio.hpp"
#include "cubist/robot/optics.hpp"

#include <set>

namespace cubist::robot {

/// What goes wrong on purpose. Turns and pictures count from 1.
struct Faults {
    /// The steps that a motor loses, and the turn in which it does.
    int missed_steps = 0;
    int missed_in_turn = 1;
    /// The pictures that fail, that repeat the one before, and that are taken in the dark.
    std::set<int> failed_pictures;
    std::set<int> stale_pictures;
    std::set<int> dark_pictures;
    /// When the stop button is pressed.
    std::optional<Time> stop_at;

    /// Takes one as `--fault` has it, such as "camera-fails=2". Throws `InvalidArgument`.
    void add(std::string_view fault);
};

struct SimulationSettings {
    /// Legal, in any colours.
    Facelets cube = Facelets(3);
    Faults faults;
    /// As for `VirtualClock`.
    std::optional<double> pace;
    /// Of the camera's noise. The light is the same in every run, so that a calibration lasts.
    std::uint64_t seed = 1;
};

/// The world of a simulated robot. Its kind turns the cube, by what its lines do.
class Simulation {
public:
    Simulation(const Optics& optics, const SimulationSettings& settings);

    Clock& clock() { return clock_; }
    const Faults& faults() const { return faults_; }

    /// In fixed space, and in the rig's colours.
    const Facelets& cube() const { return cube_; }
    void turn(const Algorithm& moves) { cube_ = cube_.after(moves); }
    /// Whether every layer is in line.
    void set_aligned(bool aligned) { aligned_ = aligned; }
    bool is_solved() const { return aligned_ && cube_.is_solved(); }

    /// These must not outlive the simulation. The camera's picture is the whole frame, and its
    /// stickers lie where the patches were when the simulation began.
    std::unique_ptr<Camera> open_camera() const;
    std::unique_ptr<Button> open_button() const;

private:
    Optics optics_;
    Faults faults_;
    std::uint64_t seed_;
    VirtualClock clock_;
    Facelets cube_;
    bool aligned_ = true;
};

} // namespace cubist::robot
