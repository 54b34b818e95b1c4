#include "cubist/robot/clock.hpp"

#include <algorithm>
#include <cerrno>
#include <ctime>

namespace cubist::robot {
namespace {

using namespace std::chrono_literals;

Time monotonic_time() {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return std::chrono::seconds(time.tv_sec) + Time(time.tv_nsec);
}

} // namespace

RealClock::RealClock() : origin_(monotonic_time()) {}

Time RealClock::now() const { return monotonic_time() - origin_; }

void RealClock::sleep_until(Time deadline) {
    // The kernel would oversleep a wait as short as a STEP pulse many times over.
    if (deadline - now() < 20us) {
        while (now() < deadline) {}
        return;
    }
    const Time absolute = origin_ + deadline;
    timespec time{};
    time.tv_sec = absolute / 1s;
    time.tv_nsec = (absolute % 1s).count();
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, nullptr) == EINTR) {}
}

void VirtualClock::sleep_until(Time deadline) {
    if (deadline <= now_) {
        return;
    }
    if (pace_) {
        // Small delays are made up for, and pauses between jobs are not.
        real_deadline_ = std::max(real_deadline_, real_.now() - 50ms) +
                         from_seconds(seconds_in(deadline - now_) / *pace_);
        real_.sleep_until(real_deadline_);
    }
    now_ = deadline;
}

} // namespace cubist::robot
