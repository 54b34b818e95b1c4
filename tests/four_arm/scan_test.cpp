#include "cubist/cube/assemblies.hpp"
#include "cubist/robot/controller.hpp"
#include "cubist/robot/other_schemes.hpp"
#include "four_arm/fixtures.hpp"

namespace cubist::robot::four_arm {
namespace {

TEST(FourFaces, SettleEveryCubeOfAKnownScheme) {
    const vision::PatchLayout layout = load_rig("four-arm").optics.layout();
    Random random(1);
    for (int i = 0; i < 300; ++i) {
        const Facelets cube = Facelets(2).after(random_moves(random, i % 30));
        Facelets seen(std::string(24, Facelets::unknown));
        for (const vision::Patch& patch : layout.patches) {
            for (const std::optional<int> facelet : patch.facelets) {
                seen[facelet.value_or(-1)] = cube[facelet.value_or(-1)];
            }
        }
        ASSERT_EQ(std::ranges::count(seen.str(), Facelets::unknown), 8);
        ASSERT_EQ(common_stickers(seen, face_letters), cube);
    }
}

TEST(FourFaces, AreDThenFThenUThenBUpsideDown) {
    std::vector<std::string> names;
    for (const vision::PatchLayout layout = load_rig("four-arm").optics.layout();
         const std::optional<int> facelet : layout.patches.front().facelets) {
        names.push_back(sticker_name(2, facelet.value_or(-1)));
    }
    EXPECT_THAT(names, ElementsAre("D1", "F1", "U1", "B4"));
}

TEST(FourFaces, AreNotTrustedWhereAMirroredCubeWouldLookTheSame) {
    Rig rig = load_rig("four-arm");
    const vision::PatchLayout layout = rig.optics.layout();
    // A cube with red and orange swapped, whose four faces also fit another, ordinary one.
    Random random(1);
    Facelets mirrored(2);
    for (bool misleads = false; !misleads;) {
        mirrored = rig.optics.coloured(Facelets(2).after(random_moves(random, 30)));
        Facelets seen = mirrored;
        for (int i = 0; i < 24; ++i) {
            mirrored[i] = "WOGYRB"[rig.optics.colours.find(mirrored[i])];
            seen[i] = axis_of(all_faces[i / 4]) == Axis::X ? Facelets::unknown : mirrored[i];
        }
        const std::optional<Facelets> ordinary = common_stickers(seen, colour_letters);
        misleads = ordinary && Cube(*ordinary) != Cube(mirrored);
        ASSERT_TRUE(!misleads || depends_on_the_scheme(layout, *ordinary));
    }
    const auto is_solved = [&] {
        Controller robot(rig, tables(), {.simulation = SimulationSettings{mirrored}});
        return robot.solve({}).solved;
    };
    EXPECT_TRUE(is_solved());
    rig.optics.extra_poses.clear();
    EXPECT_FALSE(is_solved());
}

TEST(SimulatedRobot, CalibratesScramblesScansAndSolves) {
    for (const char* name : {"four-arm", "four-arm-legacy"}) {
        const ScratchDirectory scratch;
        Controller robot(load_rig(name), tables(),
                         {.simulation = SimulationSettings{Facelets(2)},
                          .calibration = scratch / "calibration.toml"});
        robot.calibrate();
        EXPECT_EQ(robot.rig().optics.lettered(robot.simulation()->cube()), Facelets(2));
        EXPECT_THAT(robot.solve({}).plan.lines, IsEmpty());
        Random random(1);
        for (int i = 0; i < 10; ++i) {
            robot.move(random_moves(random, 14));
            const Facelets truth = robot.rig().optics.lettered(robot.simulation()->cube());
            const SolveReport report = robot.solve({});
            EXPECT_EQ(report.cube, truth);
            EXPECT_TRUE(robot.simulation()->cube().is_solved());
        }
    }
}

TEST(SimulatedRobot, CalibratesOnACubeThatASolveLeftUpsideDown) {
    const ScratchDirectory scratch;
    Controller robot(load_rig("four-arm"), tables(),
                     {.simulation = SimulationSettings{scrambled("x2")},
                      .calibration = scratch / "calibration.toml"});
    robot.calibrate();
    robot.move(parse_algorithm("R U F' D2 L B"));
    EXPECT_EQ(robot.scan().result(), robot.simulation()->cube());
}

TEST(SimulatedRobot, HeedsAPressWhileTheBoardsStartUntilItIsAskedAnew) {
    for (const char* name : {"four-arm", "four-arm-legacy"}) {
        SimulationSettings simulation{Facelets(2)};
        simulation.faults.add("stop=0.01");
        Controller robot(load_rig(name), tables(), {.simulation = simulation});
        robot.listen_for_stop();
        EXPECT_THROW(robot.move(parse_algorithm("R")), Error);
        EXPECT_THROW(robot.move(parse_algorithm("R")), Error);
        EXPECT_TRUE(robot.simulation()->cube().is_solved());
        robot.listen_for_stop();
        robot.move(parse_algorithm("R"));
        EXPECT_FALSE(robot.simulation()->cube().is_solved());
    }
}

TEST(SimulatedRobot, MakesACubeStickerForSticker) {
    for (const char* moves : {"L U", "D B' R2 y", "x"}) {
        Controller robot(load_rig("four-arm"), tables(),
                         {.simulation = SimulationSettings{Facelets(2)}});
        robot.move(robot.moves_that_make(scrambled(moves)));
        EXPECT_EQ(robot.rig().optics.lettered(robot.simulation()->cube()), scrambled(moves));
    }
}

TEST(SimulatedRobot, NamesTheColoursOfANearlySolvedCubeWithoutCalibration) {
    for (const char* moves : {"", "R"}) {
        for (const std::uint64_t seed : {1, 2, 3, 4, 5}) {
            SimulationSettings simulation{scrambled(moves)};
            simulation.seed = seed;
            Controller robot(load_rig("four-arm"), tables(), {.simulation = simulation});
            EXPECT_EQ(robot.rig().optics.lettered(robot.scan().result()), scrambled(moves));
        }
    }
}

TEST(RigFile, OfVersion1IsReadForEver) {
    const Drive drive = drive_of("four-arm", R"([boards]
protocol = "legacy"
ports = ["/dev/ttyACM1", "/dev/ttyACM0"]
start_seconds = 3
reply_seconds = 0.5
wait_factor = 1.25
[arms]
rpm = 150
acceleration = 800
overshoot_degrees = 9
both_ways = true
grab_seconds = 0.3
release_seconds = 0.15)");
    EXPECT_TRUE(drive.is_legacy && drive.turns_both_ways);
    EXPECT_THAT(drive.ports, ElementsAre("/dev/ttyACM1", "/dev/ttyACM0"));
    EXPECT_EQ(std::tuple(drive.rpm, drive.acceleration, drive.overshoot_degrees, drive.wait_factor),
              std::tuple(150, 800, 9, 1.25));
    EXPECT_THAT((std::array{drive.start_time, drive.patience, drive.grab_time, drive.release_time}),
                ElementsAre(3s, 500ms, 300ms, 150ms));
}

TEST(RigFile, NamesAWrongSetting) {
    const auto refusal = [](const std::string& change) {
        return std::string(error_of([&] { drive_of("four-arm-legacy", change); }).what());
    };
    EXPECT_THAT(refusal("arms.rmp = 100"), HasSubstr("rmp"));
    EXPECT_THAT(refusal("arms.rpm = 9"), HasSubstr("arms.rpm"));
    EXPECT_THAT(refusal("boards.wait_factor = 0.9"), HasSubstr("boards.wait_factor"));
    EXPECT_THAT(refusal("boards.ports = ['a', 'a']"), HasSubstr("one port twice"));
    EXPECT_THAT(refusal("boards.ports = ['a']"), HasSubstr("boards.ports"));
}

} // namespace
} // namespace cubist::robot::four_arm
