#pragma once

// The kernel's GPIO character device, version 2. Failures throw `DeviceError`.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace cubist::robot {

/// Bit i is the level of the i-th line of a set.
using Levels = std::uint64_t;

/// Up to 64 lines, which change together.
class OutputLines {
public:
    virtual ~OutputLines() = default;

    virtual void write(Levels levels) = 0;
    /// Puts the lines at rest for good. A signal handler on any thread may call it.
    virtual void cut() noexcept {}
};

class Button {
public:
    virtual ~Button() = default;

    /// Whether it is down, or has been since the last call.
    virtual bool was_pressed() = 0;
};

/// `chip` is a label, a path, or empty for a Raspberry Pi's header. The lines start at `rest`, and
/// go back to it when they are destroyed.
std::unique_ptr<OutputLines> open_outputs(const std::string& chip, const std::vector<int>& lines,
                                          Levels rest);

/// The line is pulled towards its released level.
std::unique_ptr<Button> open_button(const std::string& chip, int line, bool active_low);

} // namespace cubist::robot
