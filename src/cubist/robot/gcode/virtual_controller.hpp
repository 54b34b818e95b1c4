#pragma once

#include "cubist/robot/gcode/controller.hpp"
#include "cubist/robot/simulation.hpp"

namespace cubist::robot::gcode {

/// Six motors on a simulated cube, moved by nothing but the controller's axes.
class VirtualMotors {
public:
    explicit VirtualMotors(Simulation& simulation) : simulation_(simulation) {}

    /// Throws `DeviceError` if a face on another axis is out of line. `is_cut_short` by a stop.
    void turn(Face face, double degrees, bool is_cut_short);
    /// What a person does after a stop: each face that it cut short goes to the nearest quarter.
    void straighten();

private:
    void move_to(Face face, double degrees);
    bool is_in_line(Face face) const;

    Simulation& simulation_;
    std::array<double, 6> degrees_{};
    std::vector<Face> cut_short_;
    int turns_ = 0;
};

/// A stand-in for the firmware, behind a port. It knows the commands that Cubist sends, and refuses
/// any other. Opening it counts as resetting the controller. The references must outlive it.
std::unique_ptr<Port> open_virtual_controller(const Settings& settings, VirtualMotors& motors,
                                              const Clock& clock);

} // namespace cubist::robot::gcode
