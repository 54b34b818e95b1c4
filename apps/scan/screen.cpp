#include "screen.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <string>

namespace cubist::cli {
namespace {

// The alternate screen, without a cursor or wrapping.
constexpr const char* enter = "\x1B[?1049h\x1B[?25l\x1B[?7l";
constexpr const char* leave = "\x1B[0m\x1B[?7h\x1B[?25h\x1B[?1049l";

} // namespace

Screen::Screen() {
    if (termios mode{}; ::tcgetattr(STDIN_FILENO, &mode) == 0) {
        saved_ = mode;
        mode.c_lflag &= ~(ICANON | ECHO);
        mode.c_cc[VMIN] = 1;
        // Ctrl-Z and Ctrl-\ would leave the shell on this screen.
        mode.c_cc[VSUSP] = mode.c_cc[VQUIT] = _POSIX_VDISABLE;
        ::tcsetattr(STDIN_FILENO, TCSANOW, &mode);
    }
    std::fputs(enter, stderr);
}

Screen::~Screen() {
    std::fputs(leave, stderr);
    if (saved_) {
        ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &*saved_);
    }
}

Screen::Size Screen::size() {
    winsize size{};
    const bool known =
        ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0;
    return known ? Size{size.ws_col, size.ws_row} : Size{};
}

void Screen::show(std::string_view lines) {
    // Writing over the last picture, and erasing only what is left of it, does not flicker.
    std::string text = "\x1B[H";
    for (const char c : lines) {
        text += c == '\n' ? std::string_view("\x1B[K\n") : std::string_view(&c, 1);
    }
    std::fputs((text + "\x1B[J").c_str(), stderr);
}

std::optional<char> Screen::key(std::chrono::milliseconds patience) const {
    pollfd input{has_keys() ? STDIN_FILENO : -1, POLLIN, 0};
    if (::poll(&input, 1, static_cast<int>(patience.count())) <= 0) {
        return std::nullopt;
    }
    std::array<char, 32> bytes{};
    const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count <= 0) {
        return 'q';
    }
    // Arrows and function keys come as several bytes, with digits among them.
    return bytes[0] == '\x1B' && count > 1 ? std::nullopt : std::optional(bytes[0]);
}

} // namespace cubist::cli
