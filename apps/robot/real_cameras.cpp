#include "real_cameras.hpp"

#include "cubist/media/frame_source.hpp"

namespace cubist::cli {
namespace {

class RealUsbCamera : public robot::Camera {
public:
    explicit RealUsbCamera(media::UsbCamera camera) : camera_(std::move(camera)) {}

    vision::Image capture(const std::function<void()>& check_stop) override {
        return media::capture(camera_, check_stop);
    }

private:
    media::UsbCamera camera_;
};

class RealPiCamera : public robot::Camera {
public:
    explicit RealPiCamera(media::PiCamera camera) : camera_(std::move(camera)) {}

    vision::Image capture(const std::function<void()>& check_stop) override {
        return media::capture(camera_, check_stop);
    }

    void set_exposure(const std::optional<robot::Exposure>& wanted) override {
        camera_.exposure.reset();
        if (wanted) {
            camera_.exposure = {std::chrono::microseconds(wanted->shutter_us), wanted->gain,
                                wanted->white_balance[0], wanted->white_balance[1]};
        }
    }

    std::optional<robot::Exposure> exposure() const override {
        if (!camera_.exposure) {
            return std::nullopt;
        }
        const auto& [shutter, gain, red, blue] = *camera_.exposure;
        return robot::Exposure{static_cast<int>(shutter.count()), gain, {red, blue}};
    }

private:
    media::PiCamera camera_;
};

} // namespace

std::unique_ptr<robot::Camera> open_real_camera(const robot::CameraSettings& settings) {
    std::optional<media::Resolution> resolution;
    if (settings.width > 0) {
        resolution = {settings.width, settings.height};
    }
    if (settings.type == robot::CameraSettings::Type::Usb) {
        return std::make_unique<RealUsbCamera>(
            media::UsbCamera{settings.path.empty() ? media::camera_device(settings.number)
                                                   : std::filesystem::path(settings.path),
                             resolution});
    }
    return std::make_unique<RealPiCamera>(
        media::PiCamera{settings.program, settings.number, resolution});
}

} // namespace cubist::cli
