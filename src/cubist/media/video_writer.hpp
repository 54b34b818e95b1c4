#pragma once

#include "cubist/os/child_process.hpp"
#include "cubist/os/whole_file.hpp"

namespace cubist::media {

enum class VideoFormat { Mp4, Gif };

struct VideoSettings {
    VideoFormat format = VideoFormat::Mp4;
    /// Both must be even for MP4.
    int width = 0;
    int height = 0;
    /// At most 50 for GIF, which players slow down beyond that.
    int frames_per_second = 30;
    /// So many of the first frames are not shown. They choose a GIF's 256 colours, which otherwise
    /// would need the whole video in memory. With none, the first frame chooses them.
    int sample_frames = 0;
};

/// Encodes frames through ffmpeg. The file appears, or replaces an older one, only in `finish`.
class VideoWriter {
public:
    /// Throws `InvalidArgument`, `FileError`, or `DeviceError` if there is no ffmpeg.
    VideoWriter(const std::filesystem::path& path, const VideoSettings& settings);

    /// RGBA rows from the top; alpha is dropped. Both throw `DeviceError` if ffmpeg has failed.
    void write(std::span<const std::byte> frame);
    void finish();

private:
    [[noreturn]] void fail(int status) const;

    std::string name_;
    std::size_t frame_bytes_;
    os::Replacement file_;
    os::ChildProcess encoder_; ///< After the file, so that it is ended before the draft is removed.
};

} // namespace cubist::media
