#include "signal_guard.hpp"

namespace cubist::cli {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<robot::Controller*> guarded = nullptr;
std::atomic<std::atomic<bool>*> stop_flag = nullptr;

void on_request(int /*signal*/) {
    if (std::atomic<bool>* stop = stop_flag) {
        *stop = true;
    }
}

void on_crash(int signal) {
    if (robot::Controller* controller = guarded) {
        controller->cut_power();
    }
    // The default action is back in place, and ends the process when this returns.
    std::raise(signal);
}

bool has_default_action(int signal) {
    struct sigaction action {};
    return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_DFL;
}

} // namespace

SignalGuard::SignalGuard(robot::Controller& controller, std::atomic<bool>& stop) : stack_(1 << 17) {
    guarded = &controller;
    stop_flag = &stop;
    const stack_t stack{.ss_sp = stack_.data(), .ss_flags = 0, .ss_size = stack_.size()};
    sigaltstack(&stack, &previous_stack_);

    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS}) {
        handle(signal, on_crash, SA_ONSTACK | SA_RESETHAND);
    }
    std::vector requests{SIGINT,  SIGTERM, SIGHUP,    SIGQUIT, SIGPIPE,  SIGALRM,
                         SIGUSR1, SIGUSR2, SIGXCPU,   SIGXFSZ, SIGIO,    SIGPWR,
                         SIGPROF, SIGTSTP, SIGVTALRM, SIGTTIN, SIGSTKFLT};
    for (int signal = SIGRTMIN; signal <= SIGRTMAX; ++signal) {
        requests.push_back(signal);
    }
    for (const int signal : requests) {
        if (has_default_action(signal)) {
            handle(signal, on_request, 0);
        }
    }
    // With a handler, a write from the background would be refused for ever.
    handle(SIGTTOU, SIG_IGN, 0);
}

SignalGuard::~SignalGuard() {
    for (const auto& [signal, action] : previous_) {
        sigaction(signal, &action, nullptr);
    }
    sigaltstack(&previous_stack_, nullptr);
    guarded = nullptr;
    stop_flag = nullptr;
}

void SignalGuard::handle(int signal, void (*handler)(int), int flags) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = flags;
    struct sigaction previous {};
    if (sigaction(signal, &action, &previous) == 0) {
        previous_.emplace_back(signal, previous);
    }
}

} // namespace cubist::cli
