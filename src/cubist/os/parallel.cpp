#include "cubist/os/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace cubist {

unsigned thread_count(unsigned requested) {
    if (requested > 0) {
        return requested;
    }
#ifdef __linux__
    // taskset and batch schedulers grant fewer cores than the machine has.
    if (cpu_set_t granted; sched_getaffinity(0, sizeof granted, &granted) == 0) {
        return CPU_COUNT(&granted);
    }
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
}

void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto work = [&] {
        try {
            for (std::size_t i = next++; i < count && !failed; i = next++) {
                job(i);
            }
        } catch (...) {
            if (!failed.exchange(true)) {
                failure = std::current_exception();
            }
        }
    };

    std::vector<std::thread> helpers;
    helpers.reserve(threads);
    try {
        while (helpers.size() + 1 < std::min<std::size_t>(threads, count)) {
            helpers.emplace_back(work);
        }
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch)
        // The threads that did start share all the jobs.
    }
    work();
    for (std::thread& helper : helpers) {
        helper.join();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace cubist
