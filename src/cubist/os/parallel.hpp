#pragma once

#include <cstddef>
#include <functional>

namespace cubist {

/// `requested`, or for 0 the number of cores that this process may use.
unsigned thread_count(unsigned requested);

/// Runs `job` for 0 to `count - 1`, on this thread and up to `threads - 1` more.
/// If jobs throw, the first exception is passed on once all threads have ended.
void parallel_for(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& job);

} // namespace cubist
