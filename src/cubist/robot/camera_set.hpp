#pragma once

#include "cubist/robot/camera.hpp"

namespace cubist::robot {

/// Takes frames: a picture from each camera, side by side and aligned at the top.
class CameraSet {
public:
    explicit CameraSet(std::vector<std::unique_ptr<Camera>> cameras);

    /// Throws `DeviceError` if a camera fails, or repeats its last picture. A live sensor's noise
    /// never does that.
    vision::Image capture(const std::function<void()>& check_stop = {});

    void set_exposures(const Exposures& exposures);
    Exposures exposures() const;

private:
    std::vector<std::unique_ptr<Camera>> cameras_;
    std::vector<std::optional<std::size_t>> last_hashes_;
};

/// The frame of several cameras' pictures.
vision::Image side_by_side(std::vector<vision::Image> pictures);

} // namespace cubist::robot
