#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace cubist::robot {

/// The line to a board. Neither call waits. Failures throw `DeviceError`, with the cause alone.
class Port {
public:
    virtual ~Port() = default;

    virtual void write(std::string_view bytes) = 0;
    /// What has arrived, which may be nothing.
    virtual std::string read() = 0;
};

/// A serial port for this process alone. It leaves DTR up when it closes, so only the first opening
/// after it is plugged in resets the board.
std::unique_ptr<Port> open_serial_port(const std::string& path, int baud);

} // namespace cubist::robot
