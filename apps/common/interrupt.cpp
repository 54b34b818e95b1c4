#include "interrupt.hpp"

#include <unistd.h>

#include <csignal>
#include <ctime>

namespace cubist::cli {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<bool> stop = false;
std::atomic<std::time_t> first_interrupt = 0;

void on_interrupt(int /*signal*/) {
    // Wrappers such as timeout(1) deliver one Ctrl-C twice, so a repeat counts only later.
    const std::time_t now = std::time(nullptr);
    if (std::time_t first = 0;
        !first_interrupt.compare_exchange_strong(first, now) && now > first + 1) {
        _exit(128 + SIGINT);
    }
    stop = true;
}

} // namespace

std::atomic<bool>& catch_interrupts() {
    struct sigaction action {};
    action.sa_handler = on_interrupt;
    sigaction(SIGINT, &action, nullptr);
    return stop;
}

bool was_interrupted() { return first_interrupt != 0; }

} // namespace cubist::cli
