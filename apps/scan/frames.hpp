#pragma once

#include "cubist/media/frame_source.hpp"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

namespace cubist::cli {

/// Reads a stream on a thread of its own, so that keys are heard while a camera stalls.
class Frames {
public:
    /// A camera's frames replace those that were not taken in time. A video's wait their turn.
    Frames(media::FrameStream stream, bool is_camera);
    ~Frames();
    Frames(const Frames&) = delete;
    Frames& operator=(const Frames&) = delete;

    /// The next frame, if one comes soon. Throws what the stream threw.
    std::optional<media::Frame> take();
    bool has_ended() const;

private:
    void read(media::FrameStream& stream, bool is_camera);

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<media::Frame> waiting_;
    std::exception_ptr failure_;
    bool is_over_ = false;
    std::jthread reader_;
};

} // namespace cubist::cli
