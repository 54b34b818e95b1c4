#pragma once

// Cameras and videos, through ffmpeg and rpicam-still. Failures throw `DeviceError`, except that a
// video that cannot be read is a `BadImage` or a `FileError`.

#include "cubist/os/child_process.hpp"
#include "cubist/vision/image.hpp"

#include <filesystem>
#include <memory>

namespace cubist::media {

struct Frame {
    vision::Image image;
    /// Since the first frame.
    double seconds = 0;
};

struct Resolution {
    int width = 0;
    int height = 0;
};

/// The Video4Linux device of a camera's number.
std::filesystem::path camera_device(int number);

/// Frames at a steady `rate`, shrunk so that no side exceeds `longest_side`.
class FrameStream {
public:
    static constexpr int rate = 15;

    static FrameStream of_video(const std::filesystem::path& file, int longest_side = 960);
    static FrameStream of_camera(const std::filesystem::path& device, int longest_side = 960);

    /// Waits for the next frame. Nothing once a video has ended.
    std::optional<Frame> next();

private:
    FrameStream(std::string name, bool is_camera, std::vector<std::string> input, int longest_side);

    std::string name_;
    bool is_camera_;
    std::unique_ptr<os::ChildProcess> ffmpeg_;
    int count_ = 0;
};

struct UsbCamera {
    std::filesystem::path device = camera_device(0);
    /// Without it, the camera's own choice.
    std::optional<Resolution> resolution;
    /// Frames to drop while the exposure settles.
    int warm_up_frames = 10;
};

struct PiExposure {
    std::chrono::microseconds shutter{};
    /// Analogue and digital together.
    double gain = 1;
    double red_gain = 1;
    double blue_gain = 1;
};

struct PiCamera {
    std::string program = "rpicam-still";
    int number = 0;
    std::optional<Resolution> resolution;
    /// Without it, the camera meters for the next picture, and `capture` keeps its choice here, so
    /// that colours compare between pictures. It stays empty if the program reports none.
    std::optional<PiExposure> exposure;
};

/// A picture taken now. The camera is opened for it and no file is used, so it cannot be stale.
/// `check_stop` is called every few milliseconds, and may end the wait by throwing.
vision::Image capture(const UsbCamera& camera, const std::function<void()>& check_stop = {});
vision::Image capture(PiCamera& camera, const std::function<void()>& check_stop = {});

} // namespace cubist::media
