#pragma once

#include "console.hpp"

#include <chrono>

namespace cubist::cli {

/// A bar on a terminal, and a line for every tenth elsewhere.
class ProgressBar {
public:
    ProgressBar(const Console& console, std::string label)
        : console_(console), label_(std::move(label)) {}

    void operator()(double fraction);

private:
    using Clock = std::chrono::steady_clock;

    const Console& console_;
    std::string label_;
    Clock::time_point started_ = Clock::now();
    int last_notch_ = 0;
};

} // namespace cubist::cli
