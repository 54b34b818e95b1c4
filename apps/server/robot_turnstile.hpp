#pragma once

// How the robot's stop gets past the connections that keep a server busy. Each connection has a
// thread, which sleeps at the turnstile until there is a place for it.

#include <condition_variable>
#include <functional>
#include <future>
#include <list>
#include <string_view>

namespace cubist::server {

inline constexpr std::string_view stop_path = "/api/v1/robot/stop";

class Turnstile {
public:
    explicit Turnstile(int places) : free_(places) {}

    /// Returns once the connection may be served, which for a stop is at once. Its place is taken
    /// for as long as the result is kept.
    std::shared_ptr<void> admit(int socket);

private:
    std::mutex mutex_;
    std::condition_variable freed_;
    int free_;
};

/// The HTTP library's task queue, with a thread for each task.
template <class Queue> class ThreadEach : public Queue {
    // Later versions of the library ask whether a task was taken.
    using Taken = decltype(std::declval<Queue>().enqueue(nullptr));

public:
    Taken enqueue(std::function<void()> task) override {
        running_.remove_if([](const std::future<void>& one) {
            return one.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        });
        try {
            running_.push_back(std::async(std::launch::async, task));
        } catch (const std::system_error&) {
            task(); // The system has no more threads.
        }
        return static_cast<Taken>(true);
    }
    void shutdown() override { running_.clear(); }

private:
    std::list<std::future<void>> running_;
};

} // namespace cubist::server
