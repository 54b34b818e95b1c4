#pragma once

#include "http.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace cubist::server {

struct RobotOptions {
    std::optional<std::string> rig;
    std::optional<std::string> simulate;
    int pace = 3;
    std::vector<std::string> faults;
};

/// A robot on the server. While it lives, a signal that would end the process stops the robot and
/// sets the flag of `catch_interrupts`.
class RobotPanel {
public:
    /// Without a rig it does nothing. The routes must not be used once it has gone.
    RobotPanel(const cli::Console& console, const RobotOptions& options, Routes& routes,
               std::vector<std::string>& features);
    ~RobotPanel();
    RobotPanel(const RobotPanel&) = delete;
    RobotPanel& operator=(const RobotPanel&) = delete;

    /// Whether there is a robot, and it has a job.
    bool is_busy() const;
    /// The server's own greeting, with the link to the panel added.
    std::string greeting(const std::string& own, const std::string& address) const;

private:
    struct Parts;

    const cli::Console& console_;
    std::unique_ptr<Parts> parts_;
};

} // namespace cubist::server
