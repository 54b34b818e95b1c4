#pragma once

#include "http.hpp"

#include <atomic>

namespace cubist::server {

/// POST /api/v1/solve, as docs/server.md describes it.
class SolveApi {
public:
    /// `threads` is for each search, with 0 for every core. Warnings go to `console`.
    SolveApi(const cli::Console& console, int most_searches, unsigned threads)
        : console_(console), most_searches_(most_searches), threads_(threads) {}

    /// The reply must not outlive this object.
    Reply solve(const Request& request);

    int searches() const { return searches_; }
    int most_searches() const { return most_searches_; }

private:
    const cli::Console& console_;
    int most_searches_;
    unsigned threads_;
    std::atomic<int> searches_ = 0;
};

} // namespace cubist::server
