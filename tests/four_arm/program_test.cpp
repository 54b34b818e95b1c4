// The real program, over pseudo-terminals, against the real firmware on simulated chips.

#include "cubist/robot/port.hpp"
#include "four_arm/chip_robot.hpp"

namespace cubist::robot::four_arm {
namespace {

void expect_unharmed(const ChipRobot& robot) {
    EXPECT_EQ(robot.arms.fault(), "");
    EXPECT_FALSE(robot.arms.has_let_go());
}

/// Calls `action` once, when arm R is well into a turn.
std::function<void(const Process&)> mid_turn(const ChipRobot& robot,
                                             std::function<void(const Process&)> action) {
    return [&robot, action = std::move(action)](const Process& host) mutable {
        if (action && robot.arms.steps(0) < -10) {
            std::exchange(action, nullptr)(host);
        }
    };
}

TEST(EndToEnd, GrabThenSolveLeavesTheCubeSolvedAndNeverDropped) {
    Random random(1);
    ChipRobot robot(random_cube(random, 2).facelets());
    ASSERT_EQ(robot.run({"grab"}).status, 0);
    robot.run_for(10ms);
    EXPECT_EQ(robot.resets, 2);

    const Process::Result result = robot.run({"solve", robot.cube.str(), "--json"});
    ASSERT_EQ(result.status, 0) << result.out << result.err;
    EXPECT_EQ(nlohmann::json::parse(result.out)["solved"], true);
    EXPECT_TRUE(robot.cube.is_solved());
    EXPECT_EQ(robot.resets, 2) << "the second opening resets nothing";
    expect_unharmed(robot);
    for (int arm = 0; arm < arm_count; ++arm) {
        EXPECT_EQ(robot.arms.steps(arm) % steps_per_quarter, 0);
    }

    ASSERT_EQ(robot.run({"release"}).status, 0);
    EXPECT_TRUE(robot.arms.has_let_go());
}

TEST(EndToEnd, CtrlCHaltsMidTurnAndTheNextJobSquaresTheArms) {
    ChipRobot robot{Facelets(2)};
    const Process::Result result =
        robot.run({"move", "R L F"}, false, mid_turn(robot, [&](const Process& host) {
                      // The chips wait for the host, however slow this machine is.
                      host.signal(SIGINT);
                      robot.wait_for("stop\n");
                  }));
    EXPECT_EQ(result.status, 130);
    const int steps = robot.arms.steps(0);
    robot.run_for(200ms);
    EXPECT_EQ(robot.arms.steps(0), steps);
    EXPECT_GT(steps, -25) << "of 153";
    // These arms turn only counter-clockwise.
    EXPECT_THAT(result.err, HasSubstr("cubist robot jog R " + std::to_string(-200 - steps) + "'"));

    ASSERT_EQ(robot.run({"grab"}).status, 0);
    EXPECT_EQ(robot.arms.steps(0) % steps_per_quarter, 0);
    expect_unharmed(robot);
}

TEST(EndToEnd, NamesSwappedResetAndUnpluggedBoards) {
    const auto expect_fault = [](const std::string& problem, bool swapped, auto cause) {
        ChipRobot robot{Facelets(2)};
        const Process::Result result = robot.run(
            {"move", "R L F"}, swapped, mid_turn(robot, [&](const Process&) { cause(robot); }));
        EXPECT_EQ(result.status, 3);
        EXPECT_THAT(result.err, HasSubstr(problem));
        robot.run_for(100ms);
        EXPECT_EQ(robot.arms.steps(3), 0);
        expect_unharmed(robot);
    };
    expect_fault("swapped", true, [](ChipRobot&) { ADD_FAILURE() << "an arm turned"; });
    expect_fault("was reset", false, [](ChipRobot& robot) { robot.reset(1); });
    expect_fault("was unplugged", false, [](ChipRobot& robot) { robot.terminals[1].unplug(); });
}

TEST(SerialPort, IsRawAt9600BaudAndForOneUser) {
    const Terminal terminal;
    const std::unique_ptr<Port> port = open_serial_port(terminal.path(), baud);
    const termios settings = terminal.current_settings();
    EXPECT_EQ(cfgetospeed(&settings), B9600);
    EXPECT_EQ(settings.c_cflag & (HUPCL | CSTOPB | PARENB | CSIZE), CS8);
    EXPECT_EQ(port->read(), "");

    const ScratchDirectory scratch;
    write_file(scratch / "file", "");
    const auto problem = [](const std::string& path) {
        return std::string(error_of([&] { open_serial_port(path, baud); }).what());
    };
    EXPECT_EQ(problem(terminal.path()), "is in use already");
    EXPECT_EQ(problem(scratch / "file"), "is not a serial port");
    EXPECT_THAT(problem(scratch / "none"), HasSubstr("No such file"));
}

TEST(Program, PrintsTheLegacyLinesAndNothingElse) {
    EXPECT_EQ(output_of({"robot", "plan", "F R", "--rig", "four-arm-legacy"}),
              "0: 1 2000\n1: 1 2000\n0: 0 -94 100\n0: 0 4 100\n0: 1 1000\n1: 1 1000\n"
              "0: 0 2000\n1: 0 2000\n0: 1 -94 100\n0: 1 4 100\n");
}

TEST(Program, SendsTheLegacyBoardsAGrabAndThenJustThoseLines) {
    const std::array<Terminal, board_count> terminals;
    const ScratchDirectory scratch;
    write_file(scratch / "rig.toml",
               rig_text("four-arm-legacy", "stop_button = false\narms.grab_seconds = 0.02\n"
                                           "boards.start_seconds = 0\nboards.ports = ['" +
                                               terminals[0].path() + "', '" + terminals[1].path() +
                                               "']\n"));
    ASSERT_EQ(run_cubist({"robot", "solve", "F R", "--rig", scratch / "rig.toml"}).status, 0);
    EXPECT_EQ(terminals[0].read(),
              "0 1000\n1 1000\n"
              "1 2000\n0 -94 100\n0 4 100\n1 1000\n0 2000\n1 -94 100\n1 4 100\n");
    EXPECT_EQ(terminals[1].read(), "0 1000\n1 1000\n1 2000\n1 1000\n0 2000\n");
    EXPECT_EQ(terminals[0].current_settings().c_cflag & HUPCL, 0) << "so that closing keeps DTR up";
}

TEST(Program, ScansAndSolvesInTheSimulator) {
    const nlohmann::json report =
        json_of({"robot", "solve", "--rig", "four-arm", "--simulate", "R U F' D2 L B"});
    EXPECT_EQ(report["scanned"], scrambled("R U F' D2 L B").str());
    EXPECT_EQ(report["solved"], true);
}

} // namespace
} // namespace cubist::robot::four_arm
