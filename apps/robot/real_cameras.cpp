#include "real_cameras.hpp"

#include "cubist/media/frame_source.hpp"

namespace cubist::cli {
namespace {

template <class Source> class RealCamera : public robot::Camera {
public:
    explicit RealCamera(Source source) : source_(std::move(source)) {}

    vision::Image capture() override { return media::capture(source_); }

private:
    Source source_;
};

} // namespace

std::unique_ptr<robot::Camera> open_real_camera(const robot::CameraSettings& settings) {
    std::optional<media::Resolution> resolution;
    if (settings.width > 0) {
        resolution = {settings.width, settings.height};
    }
    if (settings.type == robot::CameraSettings::Type::Usb) {
        return std::make_unique<RealCamera<media::UsbCamera>>(
            media::UsbCamera{settings.path.empty() ? media::camera_device(settings.number)
                                                   : std::filesystem::path(settings.path),
                             resolution});
    }
    return std::make_unique<RealCamera<media::PiCamera>>(
        media::PiCamera{settings.program, settings.number, resolution,
                        std::chrono::microseconds(settings.shutter_us), settings.gain,
                        settings.white_balance[0], settings.white_balance[1]});
}

} // namespace cubist::cli
