// The host against simulated boards, in virtual time, with faults on the wires.

#include "cubist/robot/four_arm/arms.hpp"
#include "cubist/robot/four_arm/simulator.hpp"
#include "four_arm/fixtures.hpp"

namespace cubist::robot::four_arm {
namespace {

class Workbench {
public:
    /// Each may change or fail what passes between the host and a board.
    std::function<void(int board, std::string& bytes)> on_write = [](int, std::string&) {};
    std::function<void(int board, std::string& bytes)> on_read = on_write;
    bool is_swapped = false;

    Drive drive;
    Facelets cube{2};
    VirtualClock clock;
    Simulator simulator{drive, clock, [this](Move move) { cube = cube.after({move}); }};
    /// As `robot plan` prints them.
    std::vector<std::string> sent;

    /// Changing `drive` afterwards changes the host, and not the boards.
    explicit Workbench(const std::string& rig, const std::string& changes = "")
        : drive(drive_of(rig, changes)) {}

    Arms connect() {
        return {drive, [this](int board) { return std::make_unique<Wire>(*this, board); }, clock,
                stop_};
    }
    Plan plan(std::string_view moves) const { return FourArms(drive).plan(parse_algorithm(moves)); }

    void press_stop_after(Time span) { stop_.attach(std::make_unique<Alarm>(clock, span)); }
    void forget_stop() {
        press_stop_after(1h);
        stop_.forget_presses();
    }

    Halt halt_of(Arms& arms, std::string_view moves) const {
        try {
            arms.execute(plan(moves), {});
        } catch (const Halt& halt) {
            return halt;
        }
        throw std::logic_error("it did not halt");
    }

    /// Nothing is broken or dropped, and no motor goes on.
    void expect_at_rest() {
        clock.sleep_for(30ms);
        const VirtualArms before = simulator.arms();
        clock.sleep_for(5s);
        for (int arm = 0; arm < arm_count; ++arm) {
            EXPECT_EQ(simulator.arms().steps(arm), before.steps(arm));
        }
        EXPECT_EQ(simulator.arms().fault(), "");
        EXPECT_FALSE(simulator.arms().has_let_go());
    }

    void expect_square() {
        for (int arm = 0; arm < arm_count; ++arm) {
            EXPECT_EQ(simulator.arms().steps(arm) % steps_per_quarter, 0);
        }
    }

private:
    class Wire : public Port {
    public:
        Wire(Workbench& bench, int board)
            : bench_(bench), board_(board),
              port_(bench.simulator.open(bench.is_swapped ? 1 - board : board)) {}

        void write(std::string_view line) override {
            std::string bytes(line);
            bench_.sent.push_back(std::to_string(board_) + ": " +
                                  bytes.substr(0, bytes.size() - 1));
            bench_.on_write(board_, bytes);
            port_->write(bytes);
        }
        std::string read() override {
            std::string bytes = port_->read();
            bench_.on_read(board_, bytes);
            return bytes;
        }

    private:
        Workbench& bench_;
        int board_;
        std::unique_ptr<Port> port_;
    };

    class Alarm : public Button {
    public:
        Alarm(const Clock& clock, Time span) : clock_(clock), time_(clock.now() + span) {}
        bool was_pressed() override { return clock_.now() >= time_; }

    private:
        const Clock& clock_;
        Time time_;
    };

    StopSignal stop_;
};

constexpr std::string_view some_moves = "R L2 F U' B2 D R'";

TEST(Host, SendsWhatThePlanPrintsAndTakesAsLongAsItSays) {
    for (const char* rig : {"four-arm", "four-arm-legacy"}) {
        for (const char* change :
             {"", "arms = {both_ways = true, rpm = 250, overshoot_degrees = 7}",
              "arms = {rpm = 10, overshoot_degrees = 0}", "boards.firmware = 'full-speed'"}) {
            Workbench bench(rig, change);
            Arms arms = bench.connect();
            arms.grab();
            bench.sent.clear();
            const Plan plan = bench.plan(some_moves);
            const Time started = bench.clock.now();
            std::size_t done = 0;
            arms.execute(plan, [&](std::size_t count) { done = count; });
            EXPECT_NEAR(seconds_in(bench.clock.now() - started), plan.seconds, 0.01 * plan.seconds);
            EXPECT_EQ(bench.sent, plan.lines);
            EXPECT_EQ(done, plan.moves.size());
            EXPECT_EQ(bench.cube, scrambled(some_moves));
            bench.expect_square();
            bench.expect_at_rest();
        }
    }
}

TEST(Host, RefusesAPlanWhoseOrdersAreNotItsMoves) {
    Workbench bench("four-arm");
    Arms arms = bench.connect();
    bench.sent.clear();
    Plan plan = bench.plan("R");
    plan.moves = parse_algorithm("R'");
    EXPECT_EQ(error_of([&] { arms.execute(plan, {}); }).code(), ErrorCode::Internal);
    EXPECT_THAT(bench.sent, IsEmpty());
}

TEST(Host, AStopAtAnyMomentLeavesTheCubeHeldAndTheNextJobWorks) {
    for (const char* rig : {"four-arm", "four-arm-legacy"}) {
        for (Time moment = 0ms; moment < 1500ms; moment += 37ms) {
            Workbench bench(rig);
            Arms arms = bench.connect();
            bench.press_stop_after(moment);
            const Time pressed = bench.clock.now() + moment;
            bench.on_write = [&](int, const std::string& line) {
                EXPECT_TRUE(bench.clock.now() <= pressed ||
                            (!bench.drive.is_legacy && line == "stop\n"));
            };
            const Halt halt = bench.halt_of(arms, some_moves);
            EXPECT_EQ(halt.code(), ErrorCode::Cancelled);
            EXPECT_TRUE(bench.drive.is_legacy || bench.clock.now() < pressed + 80ms);
            bench.expect_at_rest();

            bench.on_write = bench.on_read;
            bench.forget_stop();
            for (const auto& [face, steps] : halt.mid_turn()) {
                arms.jog(face, bench.drive.way_back(steps));
            }
            bench.expect_square();
            arms.execute(bench.plan(to_string(inverse(halt.completed()))), {});
            EXPECT_EQ(bench.cube, Facelets(2)) << rig << " at " << seconds_in(moment);
            bench.expect_at_rest();
        }
    }
}

TEST(Host, AdvisesARigThatTurnsOneWayToGoOnRound) {
    for (const bool both_ways : {false, true}) {
        Workbench bench("four-arm", both_ways ? "arms.both_ways = true" : "");
        Arms arms = bench.connect();
        bench.press_stop_after(250ms);
        const Halt halt = bench.halt_of(arms, "R2");
        const int steps = halt.mid_turn().at(0).steps;
        ASSERT_LT(steps, 0);
        EXPECT_THAT(halt.what(),
                    HasSubstr("jog R " + std::to_string(both_ways ? -steps : -200 - steps) + "'"));
    }
}

TEST(Host, TheLegacyRigIsSafeWithEitherFirmwareUnlessItNamesTheQuickOne) {
    for (const std::string speed : {"arms.rpm = 10", "arms.rpm = 100", "arms.rpm = 600"}) {
        for (const std::string boards : {"half-speed", "full-speed"}) {
            const std::string firmware = "\nboards.firmware = '" + boards + "'";
            Workbench bench("four-arm-legacy", speed + firmware);
            // As in a rig file from before the firmware could be named.
            bench.drive =
                drive_of("four-arm", speed + "\nboards = {protocol = 'legacy', wait_factor = 1.1}");
            bench.connect().execute(bench.plan(some_moves), {});
            EXPECT_EQ(bench.cube, scrambled(some_moves));
            bench.expect_square();
            bench.expect_at_rest();
        }
    }
    Workbench hasty("four-arm-legacy");
    hasty.drive.legacy_firmware = SoltvvoFirmware::FullSpeed;
    Arms arms = hasty.connect();
    EXPECT_THAT(hasty.halt_of(arms, some_moves).what(), HasSubstr("stood off square"));
}

TEST(Host, SquaresAnArmThatAStopLeftMidTurnBeforeItGrabs) {
    Workbench bench("four-arm");
    Arms arms = bench.connect();
    bench.press_stop_after(250ms);
    ASSERT_THAT(bench.halt_of(arms, "R L").mid_turn(), ::testing::SizeIs(2));
    bench.forget_stop();
    bench.connect().grab();
    bench.expect_square();
    bench.expect_at_rest();
}

TEST(Host, NamesABoardThatIsSwappedSilentOrOfAnotherVersion) {
    Workbench bench("four-arm");
    const auto problem = [&] { return std::string(error_of([&] { bench.connect(); }).what()); };
    bench.is_swapped = true;
    EXPECT_THAT(problem(), StartsWith("board 0 (/dev/ttyUSB0) says that it is board 1"));
    bench.is_swapped = false;
    bench.on_read = [](int board, std::string& bytes) {
        bytes.resize(board == 1 ? 0 : bytes.size());
    };
    EXPECT_THAT(problem(), StartsWith("board 1 (/dev/ttyUSB1) is silent"));
    bench.on_read = [](int, std::string& bytes) { bytes = "cubist-arms 2 0\n"; };
    EXPECT_THAT(problem(), HasSubstr("speaks protocol 1"));
}

TEST(Host, WaitsForBoardsThatOpeningHasReset) {
    Workbench bench("four-arm");
    bench.on_write = bench.on_read = [&](int, std::string& bytes) {
        bytes.resize(bench.clock.now() < 2s ? 0 : bytes.size());
    };
    bench.connect().execute(bench.plan("R"), {});
    EXPECT_EQ(bench.cube, scrambled("R"));
}

TEST(Host, AFaultOnOneBoardHaltsBoth) {
    const std::vector<std::pair<std::string, std::function<void(std::string&)>>> faults{
        {"was reset",
         [](std::string& bytes) {
             bytes += "do\xFF"
                      "cubist-arms 1 1\n";
         }},
        {"has gone silent", [](std::string& bytes) { bytes.clear(); }},
        {"was unplugged",
         [](std::string&) { throw Error(ErrorCode::DeviceError, "was unplugged"); }},
        {"answered '??", [](std::string& bytes) { bytes = std::string(9, '\x1B'); }},
    };
    for (const auto& fault : faults) {
        Workbench bench("four-arm");
        Arms arms = bench.connect();
        Time next = bench.clock.now() + 300ms;
        bench.on_read = [&](int board, std::string& bytes) {
            if (board == 1 && bench.clock.now() > next) {
                fault.second(bytes);
                next += fault.first == "was reset" ? 1h : 0h;
            }
        };
        const Halt halt = bench.halt_of(arms, "R L F");
        EXPECT_EQ(halt.code(), ErrorCode::DeviceError);
        EXPECT_THAT(halt.what(), StartsWith("board 1 (/dev/ttyUSB1) " + fault.first));
        std::erase(bench.sent, "1: #\nstop");
        EXPECT_THAT(std::vector(bench.sent.end() - 2, bench.sent.end()),
                    ElementsAre("0: stop", "1: stop"));
        bench.expect_at_rest();
    }
}

TEST(Host, RepeatsAStopThatWasDamaged) {
    for (const char* damaged : {"st?p\n", "stop"}) {
        Workbench bench("four-arm");
        Arms arms = bench.connect();
        bench.on_write = [&](int, std::string& line) { line = line == "stop\n" ? damaged : line; };
        bench.press_stop_after(250ms);
        const Halt halt = bench.halt_of(arms, "R");
        EXPECT_EQ(halt.code(), ErrorCode::Cancelled);
        ASSERT_EQ(halt.mid_turn().size(), 1);
        EXPECT_GT(halt.mid_turn()[0].steps, -3 * steps_per_quarter);
        bench.expect_at_rest();
    }
}

TEST(Host, SaysThatAStopWasNeverConfirmed) {
    Workbench bench("four-arm");
    Arms arms = bench.connect();
    bench.on_write = [](int board, std::string& line) {
        line = board == 0 && line.ends_with("stop\n") ? "?\n" : line;
    };
    bench.press_stop_after(250ms);
    const Halt halt = bench.halt_of(arms, "R");
    EXPECT_EQ(halt.code(), ErrorCode::DeviceError);
    EXPECT_THAT(halt.what(), StartsWith("stopped by the button; board 0 did not confirm the stop"));
    EXPECT_THAT(halt.mid_turn(), IsEmpty());
}

TEST(Host, NoticesALineThatChangedOnTheWire) {
    for (const auto& [changed, problem] :
         {std::pair{"0 -75 100\n", "turned arm R to step 161 instead of 150"},
          std::pair{"0 -9# 100\n", "answered 'error syntax'"}}) {
        Workbench bench("four-arm");
        Arms arms = bench.connect();
        bench.on_write = [text = changed](int, std::string& line) {
            line = line == "0 -95 100\n" ? text : line;
        };
        EXPECT_THAT(bench.halt_of(arms, "R' F'").what(), HasSubstr(problem));
        bench.expect_at_rest();
    }
}

TEST(Host, TheLegacyRigNoticesAnUnpluggedBoard) {
    Workbench bench("four-arm-legacy");
    Arms arms = bench.connect();
    bench.on_read = [&](int board, std::string&) {
        if (board == 0 && bench.clock.now() > 3200ms) {
            throw Error(ErrorCode::DeviceError, "was unplugged");
        }
    };
    EXPECT_THAT(bench.halt_of(arms, "R F").what(), HasSubstr("(/dev/ttyUSB0) was unplugged"));
    EXPECT_EQ(bench.sent.back(), "0: 0 4 100");
    bench.expect_at_rest();
}

TEST(Host, JogsByExactSteps) {
    for (const char* rig : {"four-arm", "four-arm-legacy"}) {
        Workbench bench(rig);
        Arms arms = bench.connect();
        int total = 0;
        for (const int steps : {1, -2, 3, 7, -11, 0, 400}) {
            arms.jog(Face::F, steps);
            EXPECT_EQ(bench.simulator.arms().steps(3), total += steps);
        }
        bench.expect_at_rest();
        EXPECT_THAT(error_of([&] { arms.jog(Face::U, 1); }).what(), HasSubstr("not at U"));
        EXPECT_THAT(error_of([&] { arms.jog(Face::R, 556); }).what(), HasSubstr("at most 400"));
    }
}

TEST(Host, SaysHowFarAStoppedJogCame) {
    for (const int steps : {120, -120}) {
        Workbench bench("four-arm");
        Arms arms = bench.connect();
        bench.press_stop_after(300ms);
        try {
            arms.jog(Face::F, steps);
            ADD_FAILURE() << "it did not halt";
        } catch (const Halt& halt) {
            EXPECT_THAT(halt.mid_turn(),
                        ElementsAre(MidTurn{Face::F, bench.simulator.arms().steps(3)}));
        }
    }
}

/// The simulated arms after lines that are sent all at once to both of the original boards.
VirtualArms after_lines(const std::string& lines) {
    Workbench bench("four-arm-legacy", "boards.firmware = 'full-speed'");
    bench.simulator.open(0)->write(lines);
    bench.simulator.open(1)->write(lines);
    bench.clock.sleep_for(20s);
    return bench.simulator.arms();
}

TEST(Simulator, CatchesWhatAHostCouldDoWrong) {
    EXPECT_EQ(after_lines("0 -90 100\n").fault(), "arm R turned against a closed arm");
    EXPECT_EQ(after_lines("1 2000\n0 -90 100\n").fault(), "arm R turned against a closed arm");
    EXPECT_TRUE(after_lines("0 2000\n1 1000\n1 2000\n").has_let_go());
    EXPECT_THAT(after_lines("0 2000\n1 0 100\n" + std::string(50, ' ') + "1 0 100\n" +
                            std::string(50, ' ') + "1 20 100\n0 1000\n")
                    .fault(),
                HasSubstr("stood off square"));
}

TEST(Simulator, TheOriginalBoardHasItsKnownFaults) {
    std::string lines = "0 720 100\n";
    for (int i = 0; i < 20; ++i) {
        lines += "1 18 100\n";
    }
    EXPECT_EQ(after_lines(lines).steps(1), 7 * 10) << "7 of 20 commands fit in its buffer";
    EXPECT_EQ(after_lines("0 -95 100\n0 5 100\n").steps(0), -51) << "odd toggles gain a pulse";
}

} // namespace
} // namespace cubist::robot::four_arm
