#include "cubist/robot/rig_edit.hpp"
#include "robot/support.hpp"

namespace cubist::robot {
namespace {

TEST(RigFile, EveryBuiltInRigLoads) {
    ASSERT_GE(built_in_rigs().size(), 2);
    for (const BuiltInRig& rig : built_in_rigs()) {
        EXPECT_NE(load_rig(std::string(rig.name)).mechanism, nullptr) << rig.name;
    }
}

TEST(RigFile, ASampleOfVersionOneStillLoads) {
    const Rig rig = load_rig(own_data("robot/rig-1.toml"));
    EXPECT_EQ(rig.calibration, own_data("robot/calibration-1.toml"));
    EXPECT_EQ(rig.gpio_chip, "pinctrl-bcm2711");
    EXPECT_EQ(rig.stop_button.value_or(StopButton()).line, 26);
    EXPECT_EQ(rig.optics.cameras.at(0).exposure, (Exposure{8000, 2, {1.8, 1.4}}));
    EXPECT_EQ(rig.optics.cameras.at(0).width, 3280);
    EXPECT_EQ(rig.optics.cameras.at(1).path, "/dev/video2");
    EXPECT_EQ(rig.optics.patches.at("B1").size(), 2);
    EXPECT_EQ(rig.optics.patches.size(), 23);
}

TEST(RigFile, FixesTheExposureOnlyIfItGivesAnyOfTheNumbers) {
    EXPECT_EQ(load_rig("six-motor").optics.cameras.at(0).exposure, std::nullopt);
    EXPECT_EQ(six_motor_with("[[cameras]]\ngain = 4").optics.cameras.at(0).exposure,
              (Exposure{20'000, 4, {1.5, 1.5}}));
}

TEST(RigFile, TheScanSeesEveryStickerAndCalibrationEveryColour) {
    const Optics optics = load_rig("six-motor").optics;
    std::set<std::optional<int>> seen;
    for (const vision::Patch& patch : optics.layout().patches) {
        seen.insert(patch.facelets.begin(), patch.facelets.end());
        std::set<char> colours;
        for (const Algorithm& round : optics.rounds) {
            for (const std::optional<int> facelet : patch.facelets) {
                colours.insert(Facelets().after(round)[facelet.value_or(-1)]);
            }
        }
        EXPECT_EQ(colours.size(), 6);
    }
    EXPECT_EQ(seen.size(), 48);
}

TEST(RigFile, NamesWhatIsWrong) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[motors]\nstep_dealy_us = 1", "rig.toml, line 3: unknown key 'step_dealy_us' in motors; "
                                        "the nearest valid key is 'step_delay_us'"},
        {"motors.overshoot = 1", "is 'overshoot_steps'"},
        {"[motor]", "line 2: unknown key 'motor'; the nearest valid key is 'motors'"},
        {"motors.u.lines = [1]", "is 'U'"},
        {"[[cameras]]\nshuter_us = 1", "in cameras[1]; the nearest valid key is 'shutter_us'"},
        {"motors.U.lines = [2, 3, 4, 5]", "line 5 twice: it is also motors.U.lines[4]"},
        {"motors.B.lines = [2, 1, 0, 26]", "line 2: motors.B.lines[1] uses GPIO line 2 twice"},
        {"stop_button.line = 4", "line 4 twice: it is also motors.U.lines[3]"},
        {"[stop_button]", "stop_button.line is missing"},
        {"motors.U.lines = [2, 3, 4]", "must be a list of 4"},
        {"motors.steps = 10.5", "whole number"},
        {"motors.steps = true", "whole number"},
        {"motors.step_delay_us = nan", "must be a number"},
        {"motors.start_delay_us = 900", "from 1000"},
        {"motors.driver = 'servo'", "four-wire or step-dir"},
        {"motors.opposite_together = 1", "true or false"},
        {"motors = 3", "must be a table"},
        {"patches.B1 = [3270, 0, 20, 20]", "outside scan.frame"},
        {"scan.poses = ['R Q']", "scan.poses[1] must be moves"},
        {"scan.poses = ['x']", "may only turn faces"},
        {"scan.colours = 'WWGYOB'", "WRGYOB"},
        {"size = 2", "must be 3"},
        {"version = 2\nwings = 2", "too new"},
        {"kind = six", "line 2: this is not TOML"},
    };
    for (const auto& test : cases) {
        EXPECT_THAT(error_of([&] { six_motor_with(test.first); }).what(), HasSubstr(test.second));
    }
    EXPECT_THAT(error_of([] { parse_rig("kind = 'cameras'"); }).what(), HasSubstr("version = 1"));
    EXPECT_THAT(error_of([] { parse_rig("knd = 'cameras'"); }).what(), HasSubstr("is 'kind'"));
}

TEST(RigFile, IsReadAsWindowsSavesIt) {
    const ScratchDirectory folder;
    std::string utf16 = "\xFF\xFE";
    for (const char c : std::string("base = 'six-motor'\r\n\r\nscan.attempts = 5")) {
        utf16 += {c, '\0'};
    }
    write_file(folder / "rig.toml", utf16);
    EXPECT_EQ(load_rig(folder / "rig.toml").optics.attempts, 5);
}

TEST(RigFile, CamerasAloneAreARig) {
    const Rig rig = parse_rig("version = 1\nkind = 'cameras'\nsize = 2\nscan.frame = [9, 9]\n"
                              "patches.F4 = [[0, 0, 2, 2], [4, 4, 2, 2]]");
    EXPECT_EQ(rig.mechanism, nullptr);
    EXPECT_THAT(rig.optics.layout().patches.at(1).facelets, ElementsAre(11));
}

TEST(RigEdit, ChangesOnlyThePatches) {
    const std::string before = "base = 'six-motor' # mine\n[patches] # é\n"
                               "'B1' = [\n  1, 2, 3, 4] # left\n[motors]\nsteps = 512\n";
    Patches patches = parse_rig(before).optics.patches;
    patches["B1"] = {{5, 6.5, 7, 8}};
    patches["L1"].push_back({1, 1, 2, 2});
    patches.erase("D9");
    EXPECT_EQ(with_patches(before, patches),
              "base = 'six-motor' # mine\n[patches] # é\nD9 = []\n"
              "L1 = [[1950, 175, 150, 100], [1, 1, 2, 2]]\n"
              "'B1' = [5, 6.5, 7, 8] # left\n[motors]\nsteps = 512\n");
}

TEST(RigEdit, TakesEveryWayToWriteATable) {
    Patches patches = load_rig("six-motor").optics.patches;
    patches["B1"] = patches["B2"] = patches["B3"] = {{5, 6, 7, 8}};
    for (const std::string table : {"", "[patches]", "patches = {}", "patches.B2 = [1, 2, 3, 4]",
                                    "patches = { B2 = [1, 2, 3, 4] }\n[scan]"}) {
        const std::string text = with_patches("base = 'six-motor'\n" + table, patches);
        EXPECT_EQ(parse_rig(text).optics.patches, patches) << text;
    }
}

TEST(RigEdit, SavesOnlyWhatChangedInTheFileAsItIsNow) {
    const ScratchDirectory folder;
    const std::filesystem::path file = folder / "mine.toml";
    const std::string start = "version = 1\nbase = 'four-arm'\n[patches]\n";
    write_file(file, start + "D1 = [[1, 1, 5, 5], [2, 2, 5, 5]]\n");
    const Rig rig = load_rig(file);

    write_file(file, start + "D1 = [[1, 1, 5, 5], [9, 9, 5, 5]]\nD2 = [3, 3, 5, 5]\nD3 = []\n");
    save_patches(rig, {{"D1", {{7, 7, 5, 5}, {2, 2, 5, 5}}}});
    EXPECT_EQ(read_file(file),
              start + "D1 = [[7, 7, 5, 5], [9, 9, 5, 5]]\nD2 = [3, 3, 5, 5]\nD3 = []\n");

    const std::string reframed = start + "[scan]\nframe = [400, 300]\n";
    write_file(file, reframed);
    EXPECT_THAT(error_of([&] {
                    save_patches(rig, {{"D2", {{7, 7, 5, 5}}}});
                }).what(),
                HasSubstr("scan.frame"));
    EXPECT_EQ(read_file(file), reframed);
}

TEST(RigEdit, KeepsTheFileIfThePatchesAreRefused) {
    const ScratchDirectory folder;
    Patches patches = load_rig("six-motor").optics.patches;
    patches["B1"] = {{5, 6, 7, 8}};
    const Rig rig = save_patches(load_rig("six-motor-2025"), patches, folder / "mine.toml");
    const std::string saved =
        "version = 1\nbase = \"six-motor-2025\"\n\n[patches]\nB1 = [5, 6, 7, 8]\n";
    EXPECT_EQ(read_file(rig.file), saved);

    patches["B1"][0].x = 9999;
    EXPECT_THAT(error_of([&] { save_patches(rig, patches); }).what(), HasSubstr("outside"));
    EXPECT_THAT(error_of([&] { save_patches(rig, {{"x = 1\ny", {}}}); }).what(), HasSubstr("U1"));
    EXPECT_EQ(read_file(rig.file), saved);
}

} // namespace
} // namespace cubist::robot
