// The compiled images, by their pins.

#include "firmware/chip.hpp"
#include "support/checks.hpp"

#include <map>

namespace cubist::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::AllOf;
using ::testing::DoubleNear;
using ::testing::Each;
using ::testing::Ge;
using ::testing::Le;
using ::testing::SizeIs;

/// A board that has greeted, with a record of its pulses. Times are in microseconds.
class Probe {
public:
    struct Pulse {
        double start = 0;
        double width = 0;
        /// For a step: the level of DIR, and how long it had had it.
        bool dir = false;
        double dir_age = 0;
    };

    explicit Probe(Wiring pins = original_wiring, int board = 0)
        : wiring(std::move(pins)), chip(wiring.name + "-" + std::to_string(board),
                                        [this](int pin, bool level) { record(pin, level); }) {
        chip.run_for(30ms);
        greeting = chip.take_output();
    }

    /// Sends the bytes, lets `time` pass after the last, and gives the replies.
    std::string ask(std::string_view bytes, Chip::Time time = 40ms) {
        for (chip.send(bytes); !chip.has_heard_all();) {
            chip.run_for(1ms);
        }
        chip.run_for(time);
        return chip.take_output();
    }

    std::vector<Pulse>& steps(int motor) { return pulses[wiring.step[motor]]; }
    std::vector<Pulse>& servo(int motor) { return pulses[wiring.servo[motor]]; }

    int net_steps(int motor) {
        int net = 0;
        for (const Pulse& pulse : steps(motor)) {
            net += pulse.dir ? 1 : -1;
        }
        return net;
    }

    Wiring wiring;
    std::map<int, std::vector<Pulse>> pulses;
    Chip chip;
    std::string greeting;

private:
    void record(int pin, bool level) {
        const double now = std::chrono::duration<double, std::micro>(chip.now()).count();
        changed_[pin] = now;
        if (level) {
            const int dir = wiring.dir[pin == wiring.step[1] ? 1 : 0];
            pulses[pin].push_back({now, 0, chip.level(dir), now - changed_[dir]});
        } else if (!pulses[pin].empty()) {
            pulses[pin].back().width = now - pulses[pin].back().start;
        }
    }

    std::map<int, double> changed_;
};

std::vector<double> intervals(const std::vector<Probe::Pulse>& pulses) {
    std::vector<double> gaps;
    for (std::size_t i = 1; i < pulses.size(); ++i) {
        gaps.push_back(pulses[i].start - pulses[i - 1].start);
    }
    return gaps;
}

/// Of the pulses that have ended.
std::vector<double> widths(const std::vector<Probe::Pulse>& pulses) {
    std::vector<double> found;
    for (const Probe::Pulse& pulse : pulses) {
        if (pulse.width > 0) {
            found.push_back(pulse.width);
        }
    }
    return found;
}

/// Four or more whole pulses for an angle, 20 ms apart, in the next tenth of a second.
void expect_servo_at(Probe& probe, int motor, int degrees) {
    probe.servo(motor).clear();
    probe.chip.run_for(105ms);
    EXPECT_THAT(widths(probe.servo(motor)),
                AllOf(SizeIs(Ge(4)), Each(DoubleNear(Wiring::microseconds(degrees), 8))));
    EXPECT_THAT(intervals(probe.servo(motor)), Each(DoubleNear(20'000, 20)));
}

TEST(Pins, GreetsWithItsIdentityAndMovesNothing) {
    for (const int board : {0, 1}) {
        Probe probe(original_wiring, board);
        const std::string greeting = "cubist-arms 1 " + std::to_string(board) + "\n";
        EXPECT_EQ(probe.greeting, greeting);
        EXPECT_EQ(probe.ask("hello\r\n"), greeting);
        EXPECT_NEAR(probe.chip.baud(), 9600, 50);
        EXPECT_THAT(probe.pulses, IsEmpty());
    }
}

TEST(Pins, EachWiringTurnsEachMotorEachWay) {
    for (const Wiring& wiring : {original_wiring, later_wiring}) {
        for (const int motor : {0, 1}) {
            Probe probe(wiring);
            const std::string name = std::to_string(motor);
            EXPECT_EQ(probe.ask(name + " 90 100\n", 200ms), "done " + name + " 50\n");
            EXPECT_EQ(probe.net_steps(motor), 50);
            EXPECT_EQ(probe.ask(name + " -270 300\n", 300ms), "done " + name + " 100\n");
            EXPECT_EQ(probe.net_steps(motor), -100);
            EXPECT_THAT(widths(probe.steps(motor)), AllOf(SizeIs(200), Each(Ge(2))));
            for (const Probe::Pulse& pulse : probe.steps(motor)) {
                EXPECT_GE(pulse.dir_age, 1);
            }
            EXPECT_THAT(probe.pulses, SizeIs(2)) << "only its own STEP and DIR";
        }
    }
}

TEST(Pins, RampsUpCruisesAndRampsDown) {
    Probe probe;
    probe.ask("ramp 2000\n0 360 100\n", 700ms);
    const std::vector<double> gaps = intervals(probe.steps(0));
    ASSERT_THAT(gaps, SizeIs(199));
    EXPECT_THAT(std::vector(gaps.begin() + 6, gaps.end() - 6), Each(DoubleNear(3000, 120)));
    EXPECT_NEAR(probe.steps(0)[180].start - probe.steps(0)[20].start, 160 * 3000, 120);
    EXPECT_GT(gaps[0], gaps[1] + 200);
    EXPECT_GT(gaps[1], gaps[3] + 300);
    EXPECT_GT(gaps[198], gaps[197] + 200);
    EXPECT_GT(gaps[197], gaps[194] + 300);
}

TEST(Pins, KeepsTimeAtTheSlowestAndFastestSpeeds) {
    Probe probe;
    EXPECT_EQ(probe.ask("ramp 0\n0 6 1\n1 360 600\n", 950ms), "ok\ndone 1 0\ndone 0 3\n");
    EXPECT_THAT(intervals(probe.steps(0)), AllOf(SizeIs(2), Each(DoubleNear(300'000, 120))));
    EXPECT_THAT(intervals(probe.steps(1)), AllOf(SizeIs(199), Each(DoubleNear(500, 120))));
    EXPECT_LT(probe.steps(1).back().start, probe.steps(0).front().start) << "both at once";
}

TEST(Pins, RoundingNeverDrifts) {
    Probe probe;
    probe.ask("ramp 0\n");
    for (int i = 0; i < 36; ++i) {
        probe.ask("0 1 600\n1 -95 600\n1 5 600\n", 25ms);
    }
    probe.chip.run_for(50ms);
    EXPECT_EQ(probe.net_steps(0), 20);
    EXPECT_EQ(probe.net_steps(1), -36 * 50);
    EXPECT_FALSE(probe.chip.level(probe.wiring.step[0]) || probe.chip.level(probe.wiring.step[1]));
}

TEST(Pins, LosesNoneOfTwentyCommandsSentDuringAMove) {
    Probe probe;
    std::string lines = "0 180 100\n";
    for (int i = 0; i < 20; ++i) {
        lines += "0 9 100\n";
    }
    EXPECT_THAT(split(probe.ask(lines, 800ms), '\n'), SizeIs(21));
    EXPECT_EQ(probe.net_steps(0), 200);
}

TEST(Pins, ServosGetTheirWiringsWidthsWhileAMotorTurns) {
    for (const Wiring& wiring : {original_wiring, later_wiring}) {
        Probe probe(wiring);
        EXPECT_EQ(probe.ask("0 1000\n1 2000\n", 380ms), "");
        EXPECT_THAT(probe.servo(1), IsEmpty()) << "a release waits for the grab before it";
        EXPECT_EQ(probe.ask("", 140ms), "done 0 0\ndone 1 0\n");
        probe.ask("0 720 300\n1 720 200\n");
        expect_servo_at(probe, 0, wiring.grab_degrees);
        expect_servo_at(probe, 1, wiring.release_degrees);
    }
}

TEST(Pins, StopActsMidMoveAndKeepsTheGrip) {
    Probe probe;
    probe.ask("grab 0 0\n0 720 100\n1 -720 100\n0 90 100\nrelease 0 0\n", 50ms);
    probe.ask("stop\n", 2ms);
    const int first = probe.net_steps(0);
    const int second = probe.net_steps(1);
    EXPECT_THAT(first, AllOf(Ge(10), Le(60)));
    EXPECT_THAT(probe.ask("", 300ms), ::testing::EndsWith(" 1 " + std::to_string(first) + " 0 " +
                                                          std::to_string(200 + second) + "\n"));
    EXPECT_EQ(probe.net_steps(0), first);
    EXPECT_EQ(probe.net_steps(1), second);
    expect_servo_at(probe, 0, 60);
    EXPECT_EQ(probe.ask("jog 0 " + std::to_string(-first) + " 100\n", 250ms), "done 0 0\n");
    EXPECT_EQ(probe.net_steps(0), 0);
}

TEST(Pins, AResetKeepsTheServosWhereTheyWere) {
    Probe probe;
    probe.ask("grab 0 0\nrelease 1 0\n");
    probe.chip.hold_in_reset(probe.chip.now() + 2s);
    EXPECT_EQ(probe.ask(""), probe.greeting);
    expect_servo_at(probe, 0, 60);
    expect_servo_at(probe, 1, 120);
}

TEST(Pins, NoBadLineMovesAnything) {
    Probe probe;
    for (const std::string line :
         {"2 90 100", "-1 90 100", "256 1000", "0 90 0", "0 90 65636", "0 65626 100", "0 90",
          "0 4294967386 100", "0 90 100 1", "0 1000 100", "x0 90 100", "0 9.0 100", "stop 0"}) {
        EXPECT_THAT(probe.ask(line + "\n", 20ms), StartsWith("error ")) << line;
    }
    EXPECT_EQ(probe.ask(std::string(600, ' ') + "0 90 100\n"), "error long\n");
    Random random(1);
    std::string noise(1500, ' ');
    std::ranges::generate(noise,
                          [&] { return random() % 20 == 0 ? '\n' : static_cast<char>(random()); });
    probe.ask(noise + "\n", 100ms);
    EXPECT_THAT(probe.pulses, IsEmpty());
    EXPECT_EQ(probe.ask("0 9 100\n", 80ms), "done 0 5\n");
}

} // namespace
} // namespace cubist::testing
