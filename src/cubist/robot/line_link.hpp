#pragma once

#include "cubist/cube/error.hpp"
#include "cubist/robot/clock.hpp"
#include "cubist/robot/port.hpp"

#include <functional>

namespace cubist::robot {

/// Lines of text to and from one board. Failures throw a `DeviceError` that names its port.
class LineLink {
public:
    using Opener = std::function<std::unique_ptr<Port>()>;

    /// The clock must outlive it.
    LineLink(std::string port_name, const Opener& open, Clock& clock);

    void write(std::string_view bytes);
    /// The next line that is not empty, without its end, or nothing by the deadline. Bytes that are
    /// not printable ASCII become '?'. `meanwhile` is called while it waits, and may throw.
    std::optional<std::string> next_line(Time deadline, const std::function<void()>& meanwhile);

    Error fault(const std::string& problem) const;

private:
    template <class Use> auto naming(const Use& use) const;

    std::string port_name_;
    std::unique_ptr<Port> port_;
    Clock& clock_;
    std::string unread_;
};

} // namespace cubist::robot
