#pragma once

#include <atomic>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

namespace cubist::python {

/// What passes between work on another thread and the Python thread that waits for it.
class Watch {
public:
    const std::atomic<bool>& cancelled() const { return cancelled_; }
    void cancel() { cancelled_ = true; }

    void warn(const std::string& warning) {
        const std::scoped_lock lock(mutex_);
        warnings_.push_back(warning);
    }

    std::vector<std::string> take_warnings() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(warnings_, {});
    }

private:
    std::atomic<bool> cancelled_ = false;
    std::mutex mutex_;
    std::vector<std::string> warnings_;
};

} // namespace cubist::python
