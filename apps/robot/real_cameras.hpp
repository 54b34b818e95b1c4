#pragma once

#include "cubist/robot/camera.hpp"

namespace cubist::cli {

/// For `robot::Setup::open_camera`.
std::unique_ptr<robot::Camera> open_real_camera(const robot::CameraSettings& settings);

} // namespace cubist::cli
