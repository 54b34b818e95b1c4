#pragma once

#include "cubist/robot/controller.hpp"

#include <csignal>

namespace cubist::cli {

/// While it lives, no signal that can be caught leaves a motor powered. One that asks the process
/// to end or to pause sets `stop` instead, and a crash cuts the power first. Signals that are
/// ignored stay so. A process has one guard at a time.
class SignalGuard {
public:
    SignalGuard(robot::Controller& controller, std::atomic<bool>& stop);
    ~SignalGuard();
    SignalGuard(const SignalGuard&) = delete;
    SignalGuard& operator=(const SignalGuard&) = delete;

private:
    void handle(int signal, void (*handler)(int), int flags);

    std::vector<std::pair<int, struct sigaction>> previous_;
    /// For the handler of a stack overflow.
    std::vector<char> stack_;
    stack_t previous_stack_{};
};

} // namespace cubist::cli
