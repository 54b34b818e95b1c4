#pragma once

#include <array>
#include <atomic>
#include <csignal>

namespace cubist::cli {

/// From now on Ctrl-C sets the flag, so that work can end in good order. A second Ctrl-C, for
/// work that does not, ends the process.
std::atomic<bool>& catch_interrupts();

/// The same flag, but Ctrl-C stays as it is: unless it is caught, it ends the process at once.
const std::atomic<bool>& interrupt_flag();

bool was_interrupted();

/// For work that has something to clean up. While this lives, SIGTERM, SIGHUP and a closed pipe
/// count as Ctrl-C, which only sets the flag.
class OrderlyStop {
public:
    OrderlyStop();
    ~OrderlyStop();
    OrderlyStop(const OrderlyStop&) = delete;
    OrderlyStop& operator=(const OrderlyStop&) = delete;

    std::atomic<bool>& flag;

private:
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    std::array<struct sigaction, signals.size()> previous_{};
};

} // namespace cubist::cli
