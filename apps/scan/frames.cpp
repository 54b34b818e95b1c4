#include "frames.hpp"

#include <utility>

namespace cubist::cli {

Frames::Frames(media::FrameStream stream, bool is_camera)
    : reader_(
          [this, source = std::move(stream), is_camera]() mutable { read(source, is_camera); }) {}

Frames::~Frames() {
    const std::scoped_lock lock(mutex_);
    is_over_ = true;
    changed_.notify_all();
}

void Frames::read(media::FrameStream& stream, bool is_camera) {
    std::exception_ptr failure;
    try {
        while (std::optional<media::Frame> frame = stream.next()) {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [&] { return is_camera || !waiting_ || is_over_; });
            if (is_over_) {
                return;
            }
            waiting_ = std::move(frame);
            changed_.notify_all();
        }
    } catch (...) {
        failure = std::current_exception();
    }
    const std::scoped_lock lock(mutex_);
    failure_ = failure;
    is_over_ = true;
    changed_.notify_all();
}

std::optional<media::Frame> Frames::take() {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, std::chrono::milliseconds(100), [&] { return waiting_ || is_over_; });
    if (!waiting_ && failure_) {
        std::rethrow_exception(failure_);
    }
    changed_.notify_all();
    return std::exchange(waiting_, std::nullopt);
}

bool Frames::has_ended() const {
    const std::scoped_lock lock(mutex_);
    return is_over_ && !waiting_ && !failure_;
}

} // namespace cubist::cli
