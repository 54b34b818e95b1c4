#pragma once

#include "cubist/vision/image.hpp"

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace cubist::robot {

/// A Pi camera's. The defaults are for the numbers that a rig file leaves out when it gives others.
struct Exposure {
    int shutter_us = 20'000;
    double gain = 1;
    /// The gains of red and blue.
    std::array<double, 2> white_balance{1.5, 1.5};

    bool operator==(const Exposure&) const = default;
};

/// One for each camera. Nothing for one that is to meter, or whose exposure cannot be set.
using Exposures = std::vector<std::optional<Exposure>>;

struct CameraSettings {
    enum class Type { Rpicam, Usb };

    Type type = Type::Rpicam;
    int number = 0;
    /// The device file of a USB camera, if that is given in place of its number.
    std::string path;
    /// What to ask for. 0 leaves it to the camera.
    int width = 0;
    int height = 0;
    /// If the rig fixes it.
    std::optional<Exposure> exposure;
    /// The program that takes a Pi camera's pictures.
    std::string program = "rpicam-still";
};

class Camera {
public:
    virtual ~Camera() = default;

    /// A picture taken after the call began. Throws `DeviceError`. While it waits, it keeps calling
    /// `check_stop`, which may be empty, and may throw.
    virtual vision::Image capture(const std::function<void()>& check_stop) = 0;

    /// Without an exposure, the camera meters for its next picture, and keeps what it finds.
    virtual void set_exposure(const std::optional<Exposure>& /*exposure*/) {}
    virtual std::optional<Exposure> exposure() const { return std::nullopt; }
};

/// Real cameras come from the program, since this module knows no codecs.
using CameraOpener = std::function<std::unique_ptr<Camera>(const CameraSettings&)>;

} // namespace cubist::robot
