#pragma once

#include "cubist/solve/search.hpp"

#include <atomic>
#include <exception>
#include <thread>

namespace cubist {

/// Threads that advance a search's helpers.
class HelperThreads {
public:
    HelperThreads() = default;
    ~HelperThreads() { dismiss(); }
    HelperThreads(const HelperThreads&) = delete;
    HelperThreads& operator=(const HelperThreads&) = delete;

    /// If no helper is at work, recruits up to `threads - 1`. Passes on what a helper threw.
    void keep_busy(Search& search, unsigned threads);
    /// Stops the helpers wherever they are.
    void dismiss();

private:
    void work(Search::Helper& helper);

    std::vector<std::thread> threads_;
    std::atomic<int> busy_ = 0;
    std::atomic<bool> dismissed_ = false;
    bool out_of_threads_ = false;
    std::exception_ptr failure_;
};

} // namespace cubist
