#pragma once

#include <termios.h>

#include <chrono>
#include <optional>
#include <string_view>

namespace cubist::cli {

/// The whole terminal at standard error, and single keys from standard input, until it is
/// destroyed.
class Screen {
public:
    struct Size {
        int columns = 80;
        int rows = 24;
    };

    Screen();
    ~Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    static Size size();
    /// Replaces what is shown.
    static void show(std::string_view lines);

    bool has_keys() const { return saved_.has_value(); }
    /// Waits that long at most.
    std::optional<char> key(std::chrono::milliseconds patience) const;

private:
    std::optional<termios> saved_;
};

} // namespace cubist::cli
