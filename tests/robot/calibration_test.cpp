#include "robot/support.hpp"

namespace cubist::robot {
namespace {

/// Every line differs from the others.
std::string lab_values_sample(const std::string& line_end = "\n") {
    std::string text;
    for (int i = 0; i < 144; ++i) {
        for (const int number : {i / 48, i / 6 % 8, i % 6, 255 - i, i}) {
            text += std::to_string(number) + " ";
        }
        text += std::to_string(100 + i) + line_end;
    }
    return text;
}

Calibration calibration_from(const std::string& text) {
    const ScratchDirectory folder;
    write_file(folder / "labValues.txt", text);
    return read_calibration(folder / "labValues.txt", load_rig("six-motor").optics);
}

TEST(LabValues, MeanWhatTheOriginalMeans) {
    // Line 79, "1 5 0 177 78 178", is orange on the sixth sticker of L, which is L7.
    const vision::Lab orange =
        calibration_from(lab_values_sample()).at("L7").at(0)[4].value_or(vision::Lab());
    EXPECT_FLOAT_EQ(orange.l, 177 / 2.55F);
    EXPECT_EQ(orange.a, -50);
    EXPECT_EQ(orange.b, 50);

    const vision::References first = calibration_from(lab_values_sample()).at("B1").at(0);
    std::vector<float> line_of_wrgyob;
    for (const std::optional<vision::Lab>& colour : first) {
        line_of_wrgyob.push_back(colour.value_or(vision::Lab()).a + 128);
    }
    EXPECT_THAT(line_of_wrgyob, ElementsAre(2, 4, 3, 5, 0, 1));
}

TEST(LabValues, AreWrittenAsTheyWereRead) {
    for (const char* line_end : {"\n", "\r\n", "\r", " \t\r\n\r\n"}) {
        EXPECT_EQ(calibration_text(calibration_from("\xEF\xBB\xBF" + lab_values_sample(line_end)),
                                   "labValues.txt"),
                  lab_values_sample());
    }
}

TEST(LabValues, RefuseWhatIsNotWhole) {
    const std::string good = lab_values_sample();
    const auto complaint = [](const std::string& text) -> std::string {
        return error_of([&] { calibration_from(text); }).what();
    };
    EXPECT_THAT(complaint(""), HasSubstr("is empty"));
    EXPECT_THAT(complaint(good.substr(0, good.find("2 7 5"))), HasSubstr("'2 7 5'"));
    EXPECT_THAT(complaint(good + "0 0 0 1 2 3"), HasSubstr("line 145: an earlier line"));
    for (const char* line : {"3 0 0 1 2 3", "0 0 0 1 2", "0 0 0 1 2 256", "0 0 0 -1 2 3", "x"}) {
        EXPECT_THAT(complaint("\n" + (line + ("\n" + good))), HasSubstr("line 2: expected"));
    }
}

TEST(CalibrationFile, ASampleOfVersionOneStillLoads) {
    const Optics optics{.patches = {{"F1", std::vector<vision::Rect>(3)}}};
    const auto patches =
        calibrated_layout(optics, read_calibration(own_data("robot/calibration-1.toml"), optics))
            .patches;
    EXPECT_EQ(patches.at(0).references[5], (vision::Lab{33, 17.25, -46}));
    EXPECT_EQ(patches.at(2).references[0], (vision::Lab{70, 1, 16}));
    EXPECT_EQ(patches.at(2).references[5], std::nullopt);
    EXPECT_THAT(error_of([] { find_calibration(load_rig(own_data("robot/rig-1.toml"))); }).what(),
                HasSubstr("nothing for the patch at B1"));
}

TEST(CalibrationFile, OfALaterVersionIsRefused) {
    EXPECT_THAT(error_of([] { calibration_from("version = 2\nspectra = []"); }).what(),
                HasSubstr("too new for this Cubist"));
}

TEST(Calibrating, LearnsEachPatchsOwnColoursAndLeavesTheCubeSolved) {
    Workshop shop("motors.steps = 8");
    const Calibration learnt = read_calibration(shop.robot.calibrate(), shop.robot.rig().optics);
    EXPECT_EQ(shop.cube_letters(), Facelets().str());
    // The simulated lamp is near B1, and far from L9.
    const auto white = [&](const std::string& place) {
        return learnt.at(place).at(0)[0].value_or(vision::Lab()).l;
    };
    EXPECT_GT(white("B1"), white("L9") + 15);
    EXPECT_EQ(calibration_from(calibration_text(learnt, "labValues.txt")).size(), 24);
}

TEST(Calibrating, KeepsTheOldFileWhenItFails) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> cases{
        {"R U F", {}},
        {"U", {}},
        {"U2 D2 R2 L2 F2 B2", {}},
        {"", {"camera-fails=7"}},
        {"", {"stop=0.2"}},
        {"", {"camera-dark=2"}}};
    for (const auto& [scramble, faults] : cases) {
        Workshop shop("motors.steps = 8", Facelets().after(parse_algorithm(scramble)), faults);
        const std::filesystem::path file = calibration_path(shop.robot.rig(), true);
        std::filesystem::create_directories(file.parent_path());
        write_file(file, "old");
        EXPECT_THROW(shop.robot.calibrate(), Error) << scramble << faults.size();
        EXPECT_EQ(read_file(file).substr(0, 9), "old");
    }
}

TEST(Calibrating, ASimulationLeavesTheRealCalibrationAlone) {
    const Workshop shop("calibration = 'real.toml'");
    EXPECT_EQ(calibration_path(shop.robot.rig()), "real.toml");
    EXPECT_EQ(calibration_path(shop.robot.rig(), true),
              shop.home / "cubist/rig.simulated.calibration.toml");
}

} // namespace
} // namespace cubist::robot
