#include "robot_cli/support.hpp"

#include "cubist/robot/camera_set.hpp"
#include "real_cameras.hpp"

#include <set>

namespace cubist::testing {
namespace {

class RobotProgram : public ::testing::Test {
protected:
    RobotUser user;
    const std::string trace = user.home / "trace.vcd";
    const Facelets cube = read_facelets(mixed_cube);
};

TEST_F(RobotProgram, ScansAndSolves) {
    const auto report = user.json({"solve", "--simulate", mixed_cube, "--time", "10ms"});
    EXPECT_EQ(report.at("scanned"), cube.str());
    EXPECT_TRUE(solves(mixed_cube, report.at("solution").get<std::string>()));
    EXPECT_EQ(report.at("solved"), true);
    EXPECT_NEAR(report.at("scan_seconds").get<double>(), 23.274776, 1e-6);
    EXPECT_GT(report.at("solve_seconds"), 10);
    EXPECT_EQ(user.run({"scan", "--simulate", mixed_cube}).out, cube.str() + "\n");
}

TEST_F(RobotProgram, WritesLabValuesAndScansWithThem) {
    const std::string file = user.home / "labValues.txt";
    ASSERT_EQ(user.run({"calibrate", "--simulate", "", "--calibration", file}).status, 0);
    EXPECT_EQ(split(read_file(file), '\n').size(), 144);
    const Arguments scan{"scan", "--simulate", mixed_cube, "--calibration", file, "--seed", "2"};
    EXPECT_EQ(user.run(scan).out, cube.str() + "\n");

    write_file(file, "0 0 0 1 2 3\n");
    const Process::Result result = user.run(scan);
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.err, StartsWith("error: " + file + " is incomplete"));
}

TEST_F(RobotProgram, TracesThePublishedWiring) {
    for (const auto& [rig, wiring] :
         {std::pair("six-motor", first_wiring), {"six-motor-2025", wiring_of_2025}}) {
        user.run({"move", "U R' F2 D L' B U'", "--rig", rig, "--simulate", "", "--trace", trace});
        const std::vector<Spell> spells = spells_in(read_vcd(trace), wiring);
        EXPECT_EQ(to_string(moves_in(spells)), "U R' F2 D L' B U'");
        EXPECT_NEAR(spells.at(0).step_times.back() - spells[0].step_times.front(), 1.064673, 1e-9);
    }
}

TEST(SetUpPage, DrivesEveryMotorLineLowFromBoot) {
    const std::string page = read_file(own_data("../../docs/six-motor.md"));
    for (const auto& [rig, wiring] :
         {std::pair("six-motor", first_wiring), {"six-motor-2025", wiring_of_2025}}) {
        const std::string row = std::string("`") + rig + "` | `gpio=";
        const std::size_t start = page.find(row) + row.size();
        std::set<int> driven;
        for (const std::string& range :
             split(page.substr(start, page.find("=op,dl", start) - start), ',')) {
            const Arguments ends = split(range, '-');
            for (int line = std::stoi(ends.front()); line <= std::stoi(ends.back()); ++line) {
                driven.insert(line);
            }
        }
        std::set<int> wired;
        for (const auto& [face, lines] : wiring) {
            wired.insert(lines.begin(), lines.end());
        }
        EXPECT_EQ(driven, wired) << rig;
    }
}

TEST_F(RobotProgram, JogsBySteps) {
    EXPECT_EQ(user.run({"jog", "f", "-13", "--simulate", "", "--trace", trace}).status, 0);
    const std::vector<Spell> spells = spells_in(read_vcd(trace));
    EXPECT_EQ(spells.at(0).face, 'F');
    EXPECT_EQ(spells.at(0).steps, -13);
}

TEST_F(RobotProgram, AStopIsReportedAndTraced) {
    const auto result =
        user.run({"move", "R U D2 F", "--simulate", "", "--fault", "stop=2.5", "--trace", trace,
                  "--json", "--rig", user.rig("motors.ramp_steps = 0")});
    EXPECT_EQ(result.status, 130);
    const auto error = nlohmann::json::parse(result.out).at("error");
    EXPECT_EQ(error.at("completed"), "R U");
    EXPECT_EQ(error.at("mid_turn").dump(), R"([{"face":"D","jog":-1473,"steps":1473}])");
    EXPECT_EQ(spells_in(read_vcd(trace)).back().steps, 1473);
}

TEST_F(RobotProgram, SignalsStopItInGoodOrder) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGTSTP}) {
        Process robot =
            user.start({"move", "(R U)100", "--simulate", "", "--real-time", "--trace", trace});
        wait_until([&] { return robot.errors().find("Turning") != std::string::npos; });
        robot.signal(signal);
        const Process::Result result = robot.finish();
        EXPECT_EQ(result.status, 130);
        EXPECT_THAT(result.err, HasSubstr("stopped"));
        EXPECT_TRUE(read_vcd(trace).back().is_all_low());
    }
}

TEST_F(RobotProgram, TakesTheOriginalsThreeArguments) {
    const auto scrambled = user.json({"O", "Y", "Y", "--simulate", "", "--seed", "1"});
    EXPECT_EQ(scrambled.at("solved"), true);
    EXPECT_EQ(scrambled.at("scan_seconds"), 0);
    EXPECT_GT(scrambled.at("solve_seconds"), 100);

    const auto scanned = user.run({"B", "N", "N", "--simulate", mixed_cube}, "\n");
    EXPECT_THAT(scanned.err, StartsWith("Put the cube in, and press Enter.\nScanning"));
    EXPECT_TRUE(solves(mixed_cube, scanned.out));

    const std::string file = user.json({"K", "N", "Y", "--simulate", ""}).at("calibration");
    EXPECT_EQ(file, user.home / "cubist/six-motor.simulated.calibration.toml");
    EXPECT_THAT(read_file(file), HasSubstr("version = 1"));
}

TEST_F(RobotProgram, TheEndOfTheInputIsNoEnter) {
    const auto result = user.run({"K", "N", "N"}, "");
    EXPECT_EQ(result.status, 130);
    EXPECT_THAT(result.err, HasSubstr("the input ended before Enter"));
}

TEST_F(RobotProgram, UsesTheRigThatThePanelSaved) {
    const auto seconds = [&] { return user.json({"plan", "R"}).at("seconds").get<double>(); };
    const double before = seconds();
    std::filesystem::create_directories(user.home / "cubist");
    write_file(user.home / "cubist/six-motor.toml",
               "version = 1\nbase = 'six-motor'\n[motors]\nstep_delay_us = 3000\n");
    EXPECT_GT(seconds(), 2 * before);
}

TEST_F(RobotProgram, PlansAndScramblesWithoutDevices) {
    EXPECT_EQ(user.run({"plan", "R", "U'"}).out, "U R'\n");
    EXPECT_EQ(user.run({"plan", ""}).out, "\n");
    EXPECT_EQ(user.json({"scramble", "R U F", "--simulate", ""}).at("simulated_cube"),
              read_facelets("R U F").str());
    const auto random = user.run({"scramble", "--moves", "7", "--simulate", ""});
    EXPECT_EQ(parse_algorithm(random.out).size(), 7);
}

TEST_F(RobotProgram, AnUnsureScanIsShownAndNotExecuted) {
    Arguments arguments{"solve", "--simulate", "R U", "--trace", trace};
    for (int picture = 1; picture <= 8; ++picture) {
        arguments.insert(arguments.end(), {"--fault", "camera-dark=" + std::to_string(picture)});
    }
    const Process::Result refused = user.run(arguments);
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("Scanning again"));
    EXPECT_THAT(refused.err, HasSubstr("correct it, and run"));
    EXPECT_TRUE(Cube(moves_in(spells_in(read_vcd(trace)))).is_solved());

    // The operator keeps eight frames, types the cube with one mistake, and then mends that.
    arguments.emplace_back("--confirm");
    std::string typed = robot::load_rig("six-motor").optics.coloured(read_facelets("R U")).str();
    const char first = std::exchange(typed[0], 'B');
    const Process::Result corrected =
        user.run(arguments, std::string(8, '\n') + typed + "\ny\nu1=" + first + "\ny\n");
    EXPECT_EQ(corrected.out, "U' R'\n");
}

TEST_F(RobotProgram, RefusesWrongUsageBeforeAnythingMoves) {
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{}, "choose a command"},
        {{"spin"}, "choose a command"},
        {{"X", "Y", "N"}, "B, O or K"},
        {{"move"}, "move takes MOVES"},
        {{"scan", "R"}, "only options"},
        {{"move", "R", "--method", "beginner"}, "does not take --method"},
        {{"move", "R", "--fast"}, "no option --fast"},
        {{"jog", "X", "1"}, "jog takes"},
        {{"jog", "U", "1.5"}, "jog takes"},
        {{"solve", "--method", "magic"}, "magic"},
        {{"solve", "--rig", "seven-motor"}, "six-motor-2025"},
        {{"solve", "--fault", "fire"}, "no fault 'fire'"},
        {{"preview", "frame.txt"}, ".png"},
        {{"move", "R", "--rig", user.rig("motors.stpes = 3")}, "line 2: unknown key 'stpes'"},
    };
    for (auto [arguments, complaint] : cases) {
        arguments.insert(arguments.end(), {"--simulate", ""});
        const Process::Result result = user.run(arguments);
        EXPECT_EQ(result.status, 2) << complaint;
        EXPECT_THAT(result.err, HasSubstr(complaint));
    }
}

TEST_F(RobotProgram, ASimulatedCubeThatEndsUnsolvedIsAFailure) {
    const Process::Result result = user.run({"solve", "R", "--simulate", "U", "--json"});
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(nlohmann::json::parse(result.out).at("solved"), false);
}

TEST_F(RobotProgram, PreviewsThePiCameraWithAFixedExposure) {
    user.install_camera(cube);
    const std::string preview = user.home / "preview.png";
    const std::string rig = user.rig("[[cameras]]\nshutter_us = 5000\nwhite_balance = [2, 1.25]");
    ASSERT_EQ(user.run({"preview", preview, "--rig", rig}).status, 0);
    const std::string log = read_file(user.home / "log");
    for (const char* words : {"--shutter 5000", "--gain 1", "--awbgains 2,1.25", "--width 3280"}) {
        EXPECT_THAT(log, HasSubstr(words));
    }
    const vision::Image frame = media::read_image(user.home / "1.jpg");
    EXPECT_EQ(media::read_image(preview).width(), frame.width());
    EXPECT_NE(media::read_image(preview), frame);

    for (const char* script : {"echo no cameras >&2; exit 1", "exit 0", "echo nonsense"}) {
        user.install_camera_script(script);
        const Process::Result result = user.run({"preview", preview});
        EXPECT_EQ(result.status, 3);
        EXPECT_THAT(result.err, HasSubstr("rpicam-still took no picture"));
    }
}

TEST_F(RobotProgram, AStopDoesNotWaitForAHungCamera) {
    for (const std::string output : {"", ">&-"}) {
        std::filesystem::remove(user.home / "started");
        user.install_camera_script(R"sh(touch "$(dirname "$0")/started"; exec sleep 1000 )sh" +
                                   output);
        Process robot = user.start({"preview", user.home / "preview.png"});
        wait_until([&] { return std::filesystem::exists(user.home / "started"); });
        robot.signal(SIGINT);
        EXPECT_EQ(robot.finish().err, "error: stopped\n");
    }
}

TEST_F(RobotProgram, ReplacesNoneOfItsInputs) {
    const std::string rig = user.rig("calibration = 'real.toml'\n");
    const std::string link = user.home / "link.png";
    const std::string real = user.home / "real.toml";
    const std::string named = user.home / "named.toml";
    const std::string notes = user.home / "notes.txt";
    std::filesystem::create_symlink(rig, link);
    for (const std::string& file : {real, named, notes}) {
        write_file(file, "mine");
    }
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"calibrate", "--calibration", rig}, "is the input"},
        {{"calibrate", "--calibration", link}, "is the input"},
        {{"calibrate", "--calibration", notes}, "is not a calibration"},
        {{"calibrate", "--calibration", user.home / "missing/../notes.txt"},
         "is not a calibration"},
        {{"calibrate", "--calibration", trace, "--trace", trace}, "is the input"},
        {{"scan", "--preview", user.home / "a.png", "--trace", user.home / "a.png"},
         "another output"},
        {{"calibrate", "--trace", real}, "is the input"},
        {{"move", "R", "--trace", rig}, "is the input"},
        {{"move", "R", "--trace", real}, "is the input"},
        {{"scan", "--calibration", named, "--trace", named}, "is the input"},
        {{"preview", link}, "is the input"},
    };
    for (auto [arguments, complaint] : cases) {
        arguments.insert(arguments.end(), {"--rig", rig, "--simulate", ""});
        const Process::Result result = user.run(arguments);
        EXPECT_EQ(result.status, 3) << arguments[0] << ' ' << arguments[2];
        EXPECT_THAT(result.err, HasSubstr(complaint));
    }
    EXPECT_THAT(read_file(rig), StartsWith("base ="));
    EXPECT_EQ(read_file(real) + read_file(named) + read_file(notes), "mineminemine");
}

TEST_F(RobotProgram, ReadsThePiCamerasFramesAndNoticesAStaleOne) {
    user.install_camera(cube);
    std::filesystem::copy(user.home / "4.jpg", user.home / "5.jpg");
    std::vector<std::unique_ptr<robot::Camera>> cameras;
    cameras.push_back(cli::open_real_camera({.program = user.home / "rpicam-still"}));
    robot::CameraSet set(std::move(cameras));

    const robot::Optics optics = robot::load_rig("six-motor").optics;
    std::vector<vision::FrameSamples> frames(4);
    for (vision::FrameSamples& frame : frames) {
        frame = vision::sample_patches(optics.layout(), set.capture());
    }
    EXPECT_EQ(optics.lettered(vision::read_patches(optics.layout(), frames).result()), cube);
    EXPECT_THAT(error_of([&] { set.capture(); }).what(), HasSubstr("stale"));
}

} // namespace
} // namespace cubist::testing
