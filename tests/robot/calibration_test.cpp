#include "cubist/cube/scheme.hpp"
#include "cubist/robot/scene.hpp"
#include "robot/support.hpp"

#include <cmath>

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
        calibration_from(lab_values_sample()).references.at("L7").at(0)[4].value_or(vision::Lab());
    EXPECT_FLOAT_EQ(orange.l, 177 / 2.55F);
    EXPECT_EQ(orange.a, -50);
    EXPECT_EQ(orange.b, 50);

    const vision::References first =
        calibration_from(lab_values_sample()).references.at("B1").at(0);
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

TEST(CalibrationFile, GivesTheExposureThatItWasMadeWith) {
    Optics optics{.cameras = std::vector<CameraSettings>(2)};
    const auto exposures = [&](const std::string& file) {
        return exposures_for(optics, read_calibration(own_data(file), optics));
    };
    EXPECT_THAT(exposures("robot/calibration-1-exposure.toml"),
                ElementsAre(Exposure{66'654, 7.125, {1.25, 2.5}}, std::nullopt));
    EXPECT_EQ(exposures("robot/calibration-1.toml").at(0), (Exposure{20'000, 1, {1.5, 1.5}}));
    EXPECT_EQ(exposures_for(optics, calibration_from(lab_values_sample())).at(0), std::nullopt);
    optics.cameras[0].exposure = Exposure{5000};
    EXPECT_EQ(exposures("robot/calibration-1-exposure.toml").at(0), Exposure{5000});
}

TEST(CalibrationFile, IsToldFromOtherFiles) {
    const ScratchDirectory folder;
    const auto is_calibration = [&](const std::string& text) {
        write_file(folder / "file", text);
        return holds_calibration(folder / "file");
    };
    const std::string own = calibration_text(calibration_from(lab_values_sample()), "a.toml");
    for (const std::string& text :
         {own, own.substr(0, 100), read_file(own_data("robot/calibration-1.toml")),
          lab_values_sample("\r\n"), std::string("0 0 0 1 2 3\n"), std::string()}) {
        EXPECT_TRUE(is_calibration(text)) << text;
    }
    for (const std::string& text :
         {read_file(own_data("robot/rig-1.toml")), std::string("R U R'\n"), std::string("1 2 3\n"),
          std::string("# Notes\n"), "Notes\n" + own, std::string("\x89PNG\0\0", 6)}) {
        EXPECT_FALSE(is_calibration(text)) << text;
    }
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
        return learnt.references.at(place).at(0)[0].value_or(vision::Lab()).l;
    };
    EXPECT_GT(white("B1"), white("L9") + 15);
    EXPECT_EQ(calibration_from(calibration_text(learnt, "labValues.txt")).references.size(), 24);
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
        write_file(file, lab_values_sample());
        EXPECT_NE(error_of([&] { shop.robot.calibrate(); }).code(), ErrorCode::FileError)
            << scramble;
        EXPECT_EQ(read_file(file), lab_values_sample());
    }
}

TEST(Calibrating, ReplacesNothingButACalibration) {
    Workshop shop("motors.steps = 8");
    const std::filesystem::path file = calibration_path(shop.robot.rig(), true);
    std::filesystem::create_directories(file.parent_path());
    write_file(file, "my notes");
    EXPECT_THAT(error_of([&] { shop.robot.calibrate(); }).what(), HasSubstr("not a calibration"));
    EXPECT_EQ(read_file(file), "my notes");
    EXPECT_EQ(shop.robot.now(), Time()) << "nothing has moved";
}

/// Calibrates on simulated pictures of a cube that has `colours` on U, R, F, D, L and B.
Calibration learnt_from(const std::string& rig, const std::string& colours) {
    const Optics optics = load_rig(rig).optics;
    Optics held = optics;
    held.colours = colours;
    const Scene scene(optics);
    Random random(1);
    std::vector<std::vector<vision::FrameSamples>> rounds;
    for (const Algorithm& round : optics.rounds) {
        rounds.emplace_back();
        for (const Algorithm& pose : optics.poses) {
            const Facelets cube = held.coloured(Facelets(optics.size)).after(round + pose);
            rounds.back().push_back(
                vision::sample_patches(optics.layout(), scene.photograph(cube, 1, random)));
        }
    }
    return learn_calibration(optics, rounds);
}

TEST(Calibrating, NamesTheColoursOfA2x2x2HoweverItIsHeld) {
    const vision::References upright = learnt_from("four-arm", "WRGYOB").references.at("D1").at(0);
    for (const Scheme& grip : grips_of(colour_letters)) {
        const std::string colours(grip.begin(), grip.end());
        const vision::References held = learnt_from("four-arm", colours).references.at("D1").at(0);
        for (std::size_t i = 0; i < held.size(); ++i) {
            const vision::Lab seen = held[i].value_or(vision::Lab());
            const vision::Lab right = upright[i].value_or(vision::Lab());
            EXPECT_LT(std::hypot(seen.l - right.l, seen.a - right.a, seen.b - right.b), 10)
                << colours << ' ' << colour_letters[i];
        }
    }
}

TEST(Calibrating, SaysHowToHoldA3x3x3AndNamesAnotherScheme) {
    EXPECT_STREQ(error_of([] { learnt_from("six-motor", "YRBWOG"); }).what(),
                 "the cube seems to have yellow on top and blue in front: put it in with white on "
                 "top and green in front, or set scan.colours = \"YRBWOG\" in the rig; nothing was "
                 "saved");
    EXPECT_THAT(error_of([] { learnt_from("four-arm", "WRGBOY"); }).what(),
                HasSubstr("set scan.colours = \"WRGBOY\""));
}

TEST(Calibrating, ASimulationLeavesTheRealCalibrationAlone) {
    const Workshop shop("calibration = 'real.toml'");
    EXPECT_EQ(calibration_path(shop.robot.rig()), "real.toml");
    EXPECT_EQ(calibration_path(shop.robot.rig(), true),
              shop.home / "cubist/rig.simulated.calibration.toml");
}

} // namespace
} // namespace cubist::robot
