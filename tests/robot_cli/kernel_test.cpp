// The real driver, as the kernel's own trace of its GPIO calls shows it. scripts/test-gpio runs
// these in a virtual machine.

#include "robot_cli/support.hpp"

#include <fstream>

namespace cubist::testing {
namespace {

class Kernel : public ::testing::Test {
protected:
    void SetUp() override {
        const char* chip = std::getenv("CUBIST_GPIO_SIM");
        if (chip == nullptr) {
            GTEST_SKIP() << "this needs gpio-sim: run scripts/test-gpio";
        }
        chip_ = chip;
        write_file(tracing + "buffer_size_kb", "65536");
        write_file(tracing + "events/gpio/gpio_value/enable", "1");
        forget();
    }

    static void forget() { write_file(tracing + "trace", "\n"); }
    void pull(int line, const std::string& way) const {
        write_file(sim_file(line, "pull"), "pull-" + way);
    }
    /// Waits until U has made its first step, which powers in2 as well.
    void await_steps() const {
        wait_until([&] { return read_file(sim_file(3, "value")) == "1\n"; });
    }

    /// One for each write. Lines of the trace end "12.345678: gpio_value: 1000 set 1".
    static std::vector<Moment> moments() {
        const std::string chips = read_file("/sys/kernel/debug/gpio");
        const int base = std::stoi(chips.substr(chips.rfind("GPIOs", chips.find("pinctrl")) + 6));
        std::vector<Moment> all;
        std::ifstream trace(tracing + "trace");
        for (std::string text; std::getline(trace, text);) {
            const std::size_t event = text.find(": gpio_value: ");
            if (event == std::string::npos || text.find(" set ") == std::string::npos) {
                continue;
            }
            const int line = std::stoi(text.substr(event + 14)) - base;
            if (all.empty() || all.back().levels.contains(line)) {
                all.push_back({std::stod(text.substr(text.rfind(' ', event)))});
            }
            all.back().levels[line] = text.back() == '1';
        }
        return all;
    }

    inline static const std::string tracing = "/sys/kernel/tracing/";
    RobotUser user;

private:
    std::filesystem::path sim_file(int line, const std::string& name) const {
        return chip_ / ("sim_gpio" + std::to_string(line)) / name;
    }

    std::filesystem::path chip_;
};

TEST_F(Kernel, BothWiringsTurnTheRightMotors) {
    ASSERT_EQ(user.run({"move", "R U'"}).status, 0);
    const std::vector<Spell> spells = spells_in(moments());
    EXPECT_EQ(to_string(moves_in(spells)), "R U'");
    for (const Spell& spell : spells) {
        EXPECT_GE(spell.step_times.back() - spell.step_times.front(), 1.0);
    }

    forget();
    write_file(user.home / "new.toml", "base = 'six-motor-2025'\nmotors.steps = 16");
    ASSERT_EQ(user.run({"move", "U R' F2 D L' B", "--rig", user.home / "new.toml"}).status, 0);
    EXPECT_EQ(to_string(moves_in(spells_in(moments(), wiring_of_2025), 16)), "U R' F2 D L' B");
}

TEST_F(Kernel, ScansWithThePiCameraAndSolves) {
    const Facelets cube = read_facelets(mixed_cube);
    user.install_camera(cube);
    const auto report = user.json({"solve", "--rig", user.rig("motors.steps = 8")});
    EXPECT_EQ(report.at("scanned"), cube.str());
    EXPECT_TRUE(cube.after(moves_in(spells_in(moments()), 8)).is_solved());
}

TEST_F(Kernel, EverySignalLeavesTheCoilsOff) {
    const std::string rig = user.rig("motors.step_delay_us = 20000");
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGALRM, SIGPIPE, SIGTSTP,
                             SIGRTMIN, SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL}) {
        SCOPED_TRACE(signal);
        forget();
        Process robot = user.start({"move", "U2", "--rig", rig});
        await_steps();
        robot.signal(signal);
        const Process::Result result = robot.finish();
        const std::vector<Spell> spells = spells_in(moments());
        ASSERT_EQ(spells.size(), 1);
        if (result.status != 128 + signal || signal == SIGINT) {
            EXPECT_EQ(result.status, 130);
            EXPECT_THAT(result.err, HasSubstr("jog U -" + std::to_string(spells[0].steps) + "'"));
        }
    }
}

TEST_F(Kernel, ReleaseClearsWhatAKillLeft) {
    Process robot = user.start({"move", "U2", "--rig", user.rig("motors.step_delay_us = 20000")});
    await_steps();
    robot.signal(SIGKILL);
    robot.finish();
    EXPECT_FALSE(moments().back().is_all_low());
    EXPECT_EQ(user.run({"release"}).status, 0);
    EXPECT_EQ(moments().back().levels.size(), 24);
    EXPECT_TRUE(moments().back().is_all_low());
}

TEST_F(Kernel, TheButtonHaltsWithinTwoSteps) {
    Process robot = user.start({"move", "U2", "--json", "--rig",
                                user.rig("stop_button.line = 26\nmotors.steps = 100000")});
    await_steps();
    // The program is paused during the press, so only the queued edge can tell of it.
    robot.signal(SIGSTOP);
    wait_until([&] {
        return read_file("/proc/" + std::to_string(robot.id()) + "/stat").find(") T ") !=
               std::string::npos;
    });
    pull(26, "down");
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    pull(26, "up");
    const std::size_t writes = moments().size();
    robot.signal(SIGCONT);

    const auto error = nlohmann::json::parse(robot.finish().out).at("error");
    EXPECT_THAT(error.at("message").get<std::string>(), StartsWith("stopped by the button"));
    const std::vector<Moment> all = moments();
    EXPECT_LE(std::count_if(all.begin() + writes, all.end(),
                            [](const Moment& moment) { return !moment.is_all_low(); }),
              2);
    EXPECT_EQ(error.at("mid_turn").at(0).at("steps"), spells_in(all).at(0).steps);
}

TEST_F(Kernel, StepDirPulsesOnceForEachStep) {
    const std::string rig =
        user.rig("[motors.U]\ndriver = 'step-dir'\nlines = [2, 3, 4]\nsteps = 50");
    ASSERT_EQ(user.run({"move", "U'", "--rig", rig}).status, 0);
    std::vector<Moment> all = moments();
    int pulses = 0;
    for (Moment& moment : all) {
        if (moment.levels[2]) {
            ++pulses;
            EXPECT_FALSE(moment.levels[3] || moment.levels[4]);
        }
    }
    EXPECT_EQ(pulses, 50);
    EXPECT_TRUE(all.front().levels[4] && all.back().levels[4]);
}

TEST_F(Kernel, NamesTheLineOrChipThatCannotBeHad) {
    const auto complaint = [&](const std::string& changes) {
        const Process::Result result = user.run({"move", "U", "--rig", user.rig(changes)});
        EXPECT_EQ(result.status, 3);
        return result.err;
    };
    EXPECT_THAT(complaint("motors.U.lines = [2, 3, 4, 40]"), HasSubstr("no line 40"));
    EXPECT_THAT(complaint("gpio.chip = 'other'"), HasSubstr("'pinctrl-rp1'"));
    const auto taken = robot::open_outputs("", {13}, 0);
    EXPECT_THAT(complaint(""), HasSubstr("line 13 is in use"));
    EXPECT_EQ(user.run({"release", "--rig", user.rig("gpio.chip = 'decoy'")}).status, 0);
}

} // namespace
} // namespace cubist::testing
