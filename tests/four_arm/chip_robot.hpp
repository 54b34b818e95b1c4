#pragma once

// Two simulated chips with the real firmware, behind pseudo-terminals. Their pins move a cube.

#include "cubist/robot/four_arm/virtual_arms.hpp"
#include "firmware/chip.hpp"
#include "four_arm/fixtures.hpp"

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <utility>

namespace cubist::robot::four_arm {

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

class ChipRobot {
public:
    Facelets cube;
    std::array<Terminal, board_count> terminals;
    /// A servo hears of a change up to 20 ms late, and that is a part of a rig's times.
    VirtualArms arms{375ms, 75ms, [this](Move move) { cube = cube.after({move}); }};
    int resets = 0;

    explicit ChipRobot(Facelets start) : cube(std::move(start)) {
        for (int board = 0; board < board_count; ++board) {
            chips_[board] = std::make_unique<Chip>(
                "original-" + std::to_string(board),
                [this, board](int pin, bool level) { follow(board, pin, level); });
        }
    }

    /// Runs the real program against the chips, and calls `meanwhile` every half millisecond.
    Process::Result run(Arguments arguments, bool swapped = false,
                        const std::function<void(const Process&)>& meanwhile = {}) {
        // A loaded machine may keep the chips waiting, which must not count as silence.
        write_file(scratch_ / "rig.toml",
                   rig_text("four-arm", "stop_button = false\nboards.reply_seconds = 120\n"
                                        "boards.ports = ['" +
                                            terminals[swapped ? 1 : 0].path() + "', '" +
                                            terminals[swapped ? 0 : 1].path() + "']\n"));
        arguments.insert(arguments.begin(), "robot");
        arguments.insert(arguments.end(), {"--rig", scratch_ / "rig.toml"});
        Process host(command_line(arguments), with_cache());
        const std::jthread chips([&](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                advance();
                if (meanwhile) {
                    meanwhile(host);
                }
            }
        });
        return host.finish();
    }

    void run_for(Time span) {
        for (const Time end = now_ + span; now_ < end;) {
            advance();
        }
    }

    /// Time stands still until the host has sent `line` to both boards, or has gone.
    void wait_for(const std::string& line) {
        for (int board = 0; board < board_count; ++board) {
            std::string heard;
            while (!heard.ends_with(line) && terminals[board].wait_for_input()) {
                heard += terminals[board].read();
            }
            chips_[board]->send(heard);
        }
    }

    /// A bootloader hears nothing for a while, before the firmware starts.
    void reset(int board) {
        deaf_until_[board] = now_ + 300ms;
        ++resets;
    }

private:
    void advance() {
        now_ += 500us;
        for (int board = 0; board < board_count; ++board) {
            Chip& chip = *chips_[board];
            const std::string heard = terminals[board].read();
            if (terminals[board].has_raised_dtr()) {
                reset(board);
            }
            if (now_ < deaf_until_[board]) {
                chip.hold_in_reset(now_);
            } else {
                chip.send(heard);
                chip.run_until(now_);
                terminals[board].write(chip.take_output());
            }
        }
        // Some times faster than life, but leaving the processor to the host now and then.
        if (now_ % 4ms == 0ms) {
            std::this_thread::sleep_for(300us);
        }
    }

    void follow(int board, int pin, bool level) {
        const Wiring& wiring = original_wiring;
        for (const Pair pair : both_pairs) {
            const int motor = motor_of(pair);
            const int arm = arm_of(pair, board);
            if (pin == wiring.step[motor] && level) {
                arms.step(arm, chips_[board]->level(wiring.dir[motor]), now_);
            } else if (pin == wiring.servo[motor] && level) {
                rises_[arm] = chips_[board]->now();
            } else if (pin == wiring.servo[motor]) {
                aim(arm, seconds_in(chips_[board]->now() - rises_[arm]) * 1e6);
            }
        }
    }

    /// A pulse that a reset has cut short or drawn out has neither width.
    void aim(int arm, double microseconds) {
        for (const int degrees : {original_wiring.grab_degrees, original_wiring.release_degrees}) {
            if (std::abs(microseconds - Wiring::microseconds(degrees)) < 10) {
                arms.aim_servo(arm, degrees == original_wiring.grab_degrees, now_);
            }
        }
    }

    ScratchDirectory scratch_;
    std::array<std::unique_ptr<Chip>, board_count> chips_;
    std::array<Time, board_count> deaf_until_{};
    std::array<Time, arm_count> rises_{};
    Time now_{};
};

} // namespace cubist::robot::four_arm
