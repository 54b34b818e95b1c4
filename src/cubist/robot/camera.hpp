#pragma once

#include "cubist/vision/image.hpp"

#include <array>
#include <functional>
#include <memory>
#include <string>

namespace cubist::robot {

struct CameraSettings {
    enum class Type { Rpicam, Usb };

    Type type = Type::Rpicam;
    int number = 0;
    /// The device file of a USB camera, if that is given in place of its number.
    std::string path;
    /// What to ask for. 0 leaves it to the camera.
    int width = 0;
    int height = 0;
    /// The fixed exposure of a Pi camera.
    int shutter_us = 20'000;
    double gain = 1;
    /// The gains of red and blue.
    std::array<double, 2> white_balance{1.5, 1.5};
    /// The program that takes a Pi camera's pictures.
    std::string program = "rpicam-still";
};

class Camera {
public:
    virtual ~Camera() = default;

    /// A picture taken after the call began. Throws `DeviceError`.
    virtual vision::Image capture() = 0;
};

/// Real cameras come from the program, since this module knows no codecs.
using CameraOpener = std::function<std::unique_ptr<Camera>(const CameraSettings&)>;

} // namespace cubist::robot
