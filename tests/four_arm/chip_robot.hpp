#pragma once

// Two simulated chips with the real firmware, behind pseudo-terminals. Their pins move a cube.

#include "cubist/robot/four_arm/virtual_arms.hpp"
#include "firmware/chip.hpp"
#include "four_arm/fixtures.hpp"
#include "support/terminal.hpp"

#include <utility>

namespace cubist::robot::four_arm {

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
