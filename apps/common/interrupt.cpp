#include "interrupt.hpp"

#include <unistd.h>

#include <ctime>

namespace cubist::cli {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<bool> stop = false;
std::atomic<std::time_t> first_interrupt = 0;

void on_interrupt(int signal) {
    // Wrappers such as timeout(1) deliver one Ctrl-C twice, so a repeat counts only later.
    const std::time_t now = std::time(nullptr);
    if (std::time_t first = 0; !first_interrupt.compare_exchange_strong(first, now) &&
                               now > first + 1 && signal != SIGPIPE) {
        _exit(128 + SIGINT);
    }
    stop = true;
}

void interrupt_on(int signal) {
    struct sigaction action {};
    action.sa_handler = on_interrupt;
    sigaction(signal, &action, nullptr);
}

} // namespace

std::atomic<bool>& catch_interrupts() {
    interrupt_on(SIGINT);
    return stop;
}

const std::atomic<bool>& interrupt_flag() { return stop; }

bool was_interrupted() { return first_interrupt != 0; }

OrderlyStop::OrderlyStop() : flag(stop) {
    for (std::size_t i = 0; i < signals.size(); ++i) {
        sigaction(signals[i], nullptr, &previous_[i]);
        // What nohup has made harmless stays so.
        if (signals[i] == SIGINT || previous_[i].sa_handler != SIG_IGN) {
            interrupt_on(signals[i]);
        }
    }
}

OrderlyStop::~OrderlyStop() {
    for (std::size_t i = 0; i < signals.size(); ++i) {
        sigaction(signals[i], &previous_[i], nullptr);
    }
}

} // namespace cubist::cli
