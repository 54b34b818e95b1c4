#include "cubist/robot/four_arm/port.hpp"

#include "cubist/cube/error.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace cubist::robot::four_arm {
namespace {

[[noreturn]] void fail(const std::string& problem) { throw Error(ErrorCode::DeviceError, problem); }

std::string last_cause() { return std::generic_category().message(errno); }

class SerialPort : public Port {
public:
    explicit SerialPort(const std::string& path)
        : descriptor_(open(path.c_str(), O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)) {
        if (descriptor_ < 0) {
            const std::string advice = errno == EACCES ? "; join the group 'dialout'" : "";
            fail("cannot be opened: " + last_cause() + advice);
        }
    }
    ~SerialPort() override { close(descriptor_); }
    SerialPort(const SerialPort&) = delete;
    SerialPort& operator=(const SerialPort&) = delete;

    void set_up() const {
        termios settings{};
        if (tcgetattr(descriptor_, &settings) != 0) {
            fail("is not a serial port");
        }
        if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
            fail("is in use already");
        }
        cfmakeraw(&settings);
        cfsetspeed(&settings, B9600);
        settings.c_iflag &= ~IXOFF;
        // HUPCL drops DTR on closing. Its return at the next opening is what resets an Arduino.
        settings.c_cflag &= ~(HUPCL | CSTOPB | CRTSCTS);
        settings.c_cflag |= CLOCAL | CREAD;
        if (tcsetattr(descriptor_, TCSANOW, &settings) != 0 ||
            tcflush(descriptor_, TCIFLUSH) != 0) {
            fail("cannot be set to 9600 baud: " + last_cause());
        }
    }

    void write(std::string_view bytes) override {
        check_connection();
        const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
        if (count < 0 && errno != EAGAIN) {
            fail("was unplugged: " + last_cause());
        }
        // The kernel has room for hundreds of lines, unless nothing is leaving.
        if (count != std::ssize(bytes)) {
            fail("takes no more bytes");
        }
    }

    std::string read() override {
        check_connection();
        std::array<char, 256> bytes{};
        const ssize_t count = ::read(descriptor_, bytes.data(), bytes.size());
        if (count < 0 && errno != EAGAIN && errno != EINTR) {
            fail("was unplugged: " + last_cause());
        }
        return {bytes.data(), count < 0 ? 0 : static_cast<std::size_t>(count)};
    }

private:
    void check_connection() const {
        pollfd state{descriptor_, 0, 0};
        if (poll(&state, 1, 0) > 0) {
            fail("was unplugged");
        }
    }

    int descriptor_;
};

} // namespace

std::unique_ptr<Port> open_serial_port(const std::string& path) {
    auto port = std::make_unique<SerialPort>(path);
    port->set_up();
    return port;
}

} // namespace cubist::robot::four_arm
