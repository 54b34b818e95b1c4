#include "cubist/robot/six_motor/drive.hpp"

#include "cubist/robot/planning/pace.hpp"
#include "cubist/robot/six_motor/mechanism.hpp"
#include "cubist/robot/six_motor/simulated_motors.hpp"
#include "robot/support.hpp"

namespace cubist::robot::six_motor {
namespace {

using namespace std::chrono_literals;

/// U on bits 0 to 3, and R on 4 to 7.
Settings two_motors(const std::string& changes = {}) {
    LineClaims claims;
    return read_settings(
        Setting::parse("U.lines = [0, 1, 2, 3]\nR.lines = [4, 5, 6, 7]\n" + changes, "test"),
        claims);
}

/// Wakes late, as a real one does, and once very late.
class TardyClock : public VirtualClock {
public:
    void sleep_until(Time deadline) override {
        VirtualClock::sleep_until(deadline + (++sleeps_ == hiccup ? 30ms : 100us));
    }

    int hiccup = 0;

private:
    int sleeps_ = 0;
};

struct Writes {
    std::vector<Time> times;
    std::vector<Levels> levels;
    /// The write that fails.
    std::optional<std::size_t> failure;
};

class RecordedLines : public OutputLines {
public:
    RecordedLines(Writes& writes, const Clock& clock) : writes_(writes), clock_(clock) {}

    void write(Levels levels) override {
        if (writes_.failure == writes_.levels.size()) {
            writes_.failure.reset();
            throw Error(ErrorCode::DeviceError, "broken");
        }
        writes_.times.push_back(clock_.now());
        writes_.levels.push_back(levels);
    }

private:
    Writes& writes_;
    const Clock& clock_;
};

void turn_up(const Settings& settings, Clock& clock, Writes& writes) {
    StopSignal stop;
    Algorithm completed;
    Drive(settings, std::make_unique<RecordedLines>(writes, clock), clock, stop)
        .run({turn_motion(settings, Move(Face::U))}, completed);
}

TEST(Stepping, LateWakingDoesNotAddUp) {
    TardyClock clock;
    Writes writes;
    turn_up(two_motors("ramp_steps = 0"), clock, writes);
    EXPECT_EQ(writes.times.back(), 1025ms + 100us);
}

TEST(Stepping, ALongDelayCausesNoBurst) {
    TardyClock clock;
    clock.hiccup = 100;
    Writes writes;
    turn_up(two_motors(), clock, writes);
    for (std::size_t i = 2; i + 1 < writes.times.size(); ++i) {
        EXPECT_GE(writes.times[i] - writes.times[i - 1], 800us);
    }
}

TEST(Stepping, AFailedWriteTurnsTheCoilsOff) {
    VirtualClock clock;
    Writes writes{.failure = 12};
    const Halt halt = halt_of([&] { turn_up(two_motors(), clock, writes); });
    EXPECT_EQ(halt.mid_turn(), (std::vector<MidTurn>{{Face::U, 10}}));
    EXPECT_EQ(writes.levels.back(), 0);
}

TEST(Stepping, ARampAcceleratesEvenly) {
    const Motion motion =
        jog_motion(two_motors("ramp_steps = 3\nstep_delay_us = 1000"), Face::U, 8);
    // The squares of the speeds are 1/4, 2/4, 3/4 and 1 of the top speed's.
    std::vector<std::int64_t> delays;
    delays.reserve(motion.steps.size());
    for (const Step& step : motion.steps) {
        delays.push_back(step.delay / 1us);
    }
    EXPECT_THAT(delays, ElementsAre(2000, 1414, 1154, 1000, 1000, 1000, 1154, 1414));
    EXPECT_EQ(motion.dwell, 2ms);
}

TEST(Stepping, StartsAndEndsAtARateThatA28BYJ48Promises) {
    for (const char* changes : {"", "step_delay_us = 600"}) {
        const Motion motion = turn_motion(two_motors(changes), Move(Face::U));
        EXPECT_EQ(motion.steps.front().delay, 2ms);
        EXPECT_GT(motion.steps.back().delay, 1s / 600.0);
        EXPECT_LE(motion.steps.at(64).delay, 1ms);
    }
}

TEST(Stepping, DirectionAndOvershootFollowTheRig) {
    VirtualClock clock;
    Writes writes;
    turn_up(two_motors("steps = 4\novershoot_steps = 1\ndirection = 'reversed'"), clock, writes);
    // in1 is the lowest bit.
    EXPECT_THAT(writes.levels, ElementsAre(0, 1, 9, 8, 12, 4, 6, 6, 4, 0, 0));
}

TEST(Stepping, EveryKindOfRigTakesThePredictedTime) {
    std::string boards = "[motors]\ndriver = 'step-dir'\nsteps = 50\n";
    std::string shared = boards + "enable_line = 27\n";
    for (int line = 0; const Face face : all_faces) {
        const std::string start =
            letter(face) + (".lines = [" + std::to_string(line)) + ", " + std::to_string(line + 1);
        boards += start + ", " + std::to_string(line + 2) + "]\n";
        shared += start + "]\n";
        line += 3;
    }
    Random random(3);
    for (const std::string& changes :
         {std::string(), boards, shared, std::string("motors.opposite_together = false"),
          std::string(
              "[motors]\nramp_steps = 60\novershoot_steps = 50\nD.steps = 500\nrest_ms = 0\n"
              "U.direction = 'reversed'\nL.step_delay_us = 700")}) {
        Workshop shop(changes);
        const Algorithm moves = parse_algorithm("U D2 R' L") + random_moves(random, 8);
        const Plan plan = shop.robot.move(moves);
        EXPECT_EQ(shop.cube_letters(), Facelets().after(moves).str()) << changes;
        EXPECT_NEAR(seconds_in(shop.robot.now()), plan.seconds, 1e-6) << changes;
    }
}

TEST(Stepping, AStopSaysHowToRealignAndUndo) {
    for (const char* stop : {"stop=0.3", "stop=1.0265", "stop=1.9", "stop=2.0515", "stop=2.9"}) {
        Workshop shop("motors.ramp_steps = 0", Facelets(), {stop});
        const Halt halt = halt_of([&] { shop.robot.move(parse_algorithm("R' U' D2 F")); });
        EXPECT_LT(seconds_in(shop.robot.now()) - std::stod(stop + 5), 0.0021);
        shop.robot.listen_for_stop();
        for (const auto& [face, steps] : halt.mid_turn()) {
            shop.robot.jog(face, -steps);
        }
        shop.robot.move(inverse(halt.completed()));
        EXPECT_TRUE(shop.robot.simulation()->is_solved()) << halt.what();
    }
}

TEST(MotorPlans, CancelAndTurnOnlyFaces) {
    const Workshop shop("motors.ramp_steps = 0");
    EXPECT_THAT(shop.robot.plan(parse_algorithm("R U U' R'")).moves, IsEmpty());
    EXPECT_EQ(to_string(shop.robot.plan(parse_algorithm("x U r")).moves), "F L");
    EXPECT_DOUBLE_EQ(shop.robot.plan(parse_algorithm("U D2")).seconds, 2.051);
}

TEST(MotorPlans, FiveMotorsScanAndSolve) {
    Random random(5);
    for (const Face face : all_faces) {
        Workshop shop(std::string("[motors]\nsteps = 8\n") + letter(face) + " = false",
                      random_cube(random).facelets());
        EXPECT_TRUE(shop.robot.solve({}, hasty).solved) << letter(face);
    }
    EXPECT_STREQ(error_of([] { motor_moves(two_motors(), {Move(Face::F)}); }).what(),
                 "this rig has no motor for F");
}

TEST(MotorPlans, TheMetricFollowsTheRig) {
    const auto metric_with = [](const std::string& changes) {
        const planning::Router router(model_of(two_motors("D.lines = [8, 9, 10, 11]\n" + changes)));
        EXPECT_THAT(router.faces(), ElementsAre(Face::U, Face::R, Face::D));
        return planning::closest_pace(router, all_metrics).metric;
    };
    const std::string apart = "opposite_together = false\n";
    const std::string long_rests = "steps = 50\nrest_ms = 100";
    EXPECT_EQ(metric_with(""), Metric::AxialQtm);
    EXPECT_EQ(metric_with(apart), Metric::Qtm);
    EXPECT_EQ(metric_with(long_rests), Metric::Axial);
    EXPECT_EQ(metric_with(apart + long_rests), Metric::Htm);
}

/// What the simulator says to these levels, written `delay` apart.
std::string objection_to(const std::vector<Levels>& levels, Time delay = 1ms,
                         const Settings& settings = two_motors()) {
    Simulation simulation(load_rig("six-motor").optics, {});
    const auto lines = simulate_motors(settings, simulation);
    try {
        for (const Levels level : levels) {
            simulation.clock().sleep_for(delay);
            lines->write(level);
        }
    } catch (const Error& error) {
        return error.what();
    }
    return "none";
}

TEST(SimulatedMotors, CatchWhatRealOnesWouldNotFollow) {
    EXPECT_EQ(objection_to({1, 3, 2, 3, 0, 0x10, 0x30}), "none");
    EXPECT_THAT(objection_to({1, 2}), HasSubstr("motor U skipped a phase"));
    EXPECT_THAT(objection_to({1, 0, 4}), HasSubstr("motor U skipped a phase"));
    EXPECT_THAT(objection_to({0x50}), HasSubstr("motor R has opposing coils on"));
    EXPECT_THAT(objection_to({1, 3, 2}, 499us), HasSubstr("motor U stepped too fast"));
    EXPECT_THAT(objection_to({0x11, 0x33}), HasSubstr("adjacent faces U and R turned at once"));

    LineClaims claims;
    const Settings board =
        read_settings(Setting::parse("driver = 'step-dir'\nU.lines = [0, 1]", "test"), claims);
    EXPECT_EQ(objection_to({0, 2, 3, 2}, 1ms, board), "none");
    EXPECT_THAT(objection_to({0, 3}, 1ms, board), HasSubstr("too soon"));
    EXPECT_THAT(objection_to({0, 1, 0}, 1us, board), HasSubstr("too soon"));
}

TEST(SimulatedMotors, MissedStepsSnapBackOrJam) {
    Workshop few("", Facelets(), {"missed-steps=16"});
    few.robot.move(parse_algorithm("R U"));
    EXPECT_EQ(few.cube_letters(), read_facelets("R U").str());

    Workshop many("", Facelets(), {"missed-steps=200@2"});
    EXPECT_THAT(halt_of([&] { many.robot.move(parse_algorithm("R U F")); }).what(),
                HasSubstr("F jammed against U, which is 200 steps out of line"));

    const Facelets cube = read_facelets("R");
    EXPECT_FALSE(Workshop("", cube, {"missed-steps=200"}).robot.solve(cube, hasty).solved);
}

} // namespace
} // namespace cubist::robot::six_motor
