#pragma once

#include "console.hpp"
#include "cubist/robot/controller.hpp"
#include "request.hpp"

namespace cubist::cli {

/// The person at the robot, who is told of its progress on standard error, and asked to confirm
/// frames and to correct scans.
class Operator {
public:
    /// Throws if a preview was asked for that cannot be written.
    Operator(const Console& console, const RobotRequest& request, robot::Controller& controller,
             const std::atomic<bool>& stop);

    robot::Watch watch();
    /// Waits for a line. Nothing at the end of the input; a stop throws `Cancelled`.
    std::optional<std::string> ask(std::string_view question) const;
    /// Shows an unsure scan, and gives the cube once the person has put it right.
    std::optional<Facelets> correct(const vision::Scan& scan) const;
    void save_preview() const;

private:
    void start(robot::Activity activity);
    void report(std::string_view detail) const;
    bool keeps_frame(std::size_t frame, std::size_t frames) const;

    const Console& console_;
    const RobotRequest& request_;
    robot::Controller& controller_;
    const std::atomic<bool>& stop_;
    bool confirms_;
    std::string_view activity_;
    robot::Time started_{};
    robot::Plan plan_;
};

} // namespace cubist::cli
