#pragma once

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <utility>

namespace cubist::testing {

/// The far end of a serial port. Like a USB adapter, it starts with HUPCL set.
class Terminal {
public:
    Terminal() : master_(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)) {
        if (master_ < 0 || grantpt(master_) != 0 || unlockpt(master_) != 0) {
            throw std::runtime_error("there is no pseudo-terminal");
        }
        path_ = ptsname(master_);
        termios settings = current_settings();
        cfmakeraw(&settings);
        settings.c_cflag |= HUPCL;
        tcsetattr(master_, TCSANOW, &settings);
        // From the first closing on, the kernel tells whether anyone has it open.
        close(open(path_.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC));
    }
    ~Terminal() { unplug(); }
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    const std::string& path() const { return path_; }
    void unplug() { close(std::exchange(master_, -1)); }

    termios current_settings() const {
        termios settings{};
        tcgetattr(master_, &settings);
        return settings;
    }

    /// Whether DTR has risen since the last call, as it would on a real port.
    bool has_raised_dtr() {
        pollfd state{master_, 0, 0};
        const bool is_open = master_ >= 0 && poll(&state, 1, 0) == 0;
        const bool dtr = is_open || (dtr_ && (current_settings().c_cflag & HUPCL) == 0);
        return !std::exchange(dtr_, dtr) && dtr;
    }

    /// False if the host has gone.
    bool wait_for_input() const {
        pollfd state{master_, POLLIN, 0};
        return poll(&state, 1, -1) > 0 && (state.revents & POLLIN) != 0;
    }
    std::string read() const {
        std::array<char, 256> bytes{};
        const ssize_t count = ::read(master_, bytes.data(), bytes.size());
        return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
    }
    /// False if the bytes are lost.
    bool write(std::string_view bytes) const {
        return ::write(master_, bytes.data(), bytes.size()) == std::ssize(bytes);
    }

private:
    int master_;
    std::string path_;
    bool dtr_ = false;
};

} // namespace cubist::testing
