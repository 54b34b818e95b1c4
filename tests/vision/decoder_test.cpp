#include "cubist/vision/decoder.hpp"

#include "support/checks.hpp"
#include "support/distortions.hpp"
#include "support/measurements.hpp"

namespace cubist::vision {
namespace {

using namespace testing;

class Decoder : public ::testing::Test {
protected:
    Facelets any_cube(int size, std::string_view scheme = "WRGYOB") {
        return painted(random_cube(random, size).facelets(), scheme);
    }
    Scan read(const Facelets& colours, const Shooting& shooting = {}) {
        return decode(measure(colours, shooting, random));
    }

    Random random{1};
};

TEST_F(Decoder, ReadsBothSizesInAnyScheme) {
    for (const int size : {2, 3}) {
        for (const std::string_view scheme : {"WRGYOB", "WRGBOY", "WOGYRB", "GYOBWR"}) {
            const Facelets colours = any_cube(size, scheme);
            const Scan scan = read(colours);
            EXPECT_EQ(scan.result(), colours);
            EXPECT_GT(scan.margin, 5);
            EXPECT_THAT(scan.confidence, ::testing::Each(::testing::Gt(0.99F)));
            EXPECT_EQ(scan.palette.size(), 6);
        }
    }
}

TEST_F(Decoder, GivesPinkAndBlackTheLettersOfWhatTheyReplace) {
    Shooting shooting;
    shooting.paints[0] = {25, 25, 25};
    shooting.paints[1] = {245, 110, 170};
    const Facelets colours = any_cube(3);
    const Scan scan = read(colours, shooting);
    EXPECT_EQ(scan.result(), colours);
    EXPECT_LT(scan.palette.at(0).colour.g, 60);
}

TEST_F(Decoder, SeesPastALogoAndGlareAndMarksThem) {
    const Facelets colours = any_cube(3);
    std::vector<Sample> stickers = measure(colours, {}, random);
    const auto red = static_cast<int>(colours.str().find('R'));
    stickers[4].colour = {20, 70, 170};
    stickers[red].colour = {255, 255, 255};
    const Scan scan = decode(stickers);
    EXPECT_EQ(scan.result(), colours);
    EXPECT_THAT(scan.doubtful, ::testing::UnorderedElementsAre(4, red));
}

TEST_F(Decoder, ReportsWhatIsPlainlyIllegal) {
    const std::vector<std::pair<ErrorCode, std::vector<std::pair<int, int>>>> faults{
        {ErrorCode::TwistedCorner, {{8, 9}, {9, 20}}},
        {ErrorCode::FlippedEdge, {{5, 10}}},
        {ErrorCode::SwappedPieces, {{5, 7}, {10, 19}}}};
    for (const auto& [code, swaps] : faults) {
        for (int round = 0; round < 4; ++round) {
            Facelets colours = round == 0 ? painted(Facelets(3)) : any_cube(3);
            for (const auto& [a, b] : swaps) {
                std::swap(colours[a], colours[b]);
            }
            const Scan scan = read(colours);
            EXPECT_EQ(scan.status, ScanStatus::Illegal);
            EXPECT_EQ(scan.colours, colours);
            EXPECT_EQ(error_of([&] { scan.result(); }).code(), code);
        }
    }
}

TEST_F(Decoder, NeedsTheSchemeIfTheCentresAreCovered) {
    const Facelets colours = any_cube(3, "OYBRWG");
    std::vector<Sample> stickers = measure(colours, {}, random);
    for (int centre = 4; centre < 54; centre += 9) {
        stickers[centre] = Sample::hidden();
    }
    EXPECT_EQ(decode(stickers, {.scheme = "OYBRWG"}).result(), colours);
    EXPECT_EQ(decode(stickers).status, ScanStatus::Ambiguous);
}

TEST_F(Decoder, InfersTwoFacesOfAPocketCube) {
    const Facelets colours = any_cube(2).after(parse_algorithm("x y"));
    std::vector<Sample> stickers = measure(colours, {}, random);
    for (const Face face : {Face::R, Face::L}) {
        std::fill_n(stickers.begin() + 4 * index(face), 4, Sample::hidden());
    }
    EXPECT_EQ(decode(stickers, {.scheme = "WRGYOB"}).result(), colours);
}

TEST_F(Decoder, IsUnsureWhenRedIsOrangeAndSaysWhere) {
    Shooting shooting{.paint_drift = 0};
    shooting.paints[1] = shooting.paints[4];
    const Facelets colours = any_cube(3);
    const Scan scan = read(colours, shooting);
    EXPECT_EQ(error_of([&] { scan.result(); }).code(), ErrorCode::UnsureScan);
    EXPECT_THAT(scan.doubtful, Not(IsEmpty()));
    for (const int facelet : scan.doubtful) {
        EXPECT_THAT(colours[facelet], ::testing::AnyOf('R', 'O'));
    }
}

TEST_F(Decoder, TakesNoEvidenceFromUnlitFaces) {
    for (int round = 0; round < 4; ++round) {
        std::vector<Sample> unlit = measure(any_cube(3), {}, random);
        std::vector<Sample> hidden = unlit;
        for (int i = 9; i < 27; ++i) {
            const auto level = [&] { return static_cast<float>(uniform(random, 0, 15)); };
            unlit[i].colour = {level(), level(), level()};
            hidden[i] = Sample::hidden();
        }
        EXPECT_EQ(decode(unlit).confidence, decode(hidden).confidence);
    }
}

TEST_F(Decoder, IsNeverSureOfNothing) {
    EXPECT_EQ(decode(std::vector(54, Sample::hidden())).status, ScanStatus::Incomplete);
    EXPECT_THAT(decode(std::vector(24, Sample{{0, 0, 0}})).problem(), HasSubstr("too dark"));
    EXPECT_FALSE(decode(std::vector(54, Sample{{255, 255, 255}})).is_sure());
    EXPECT_FALSE(read(any_cube(3), {.strays = 200}).is_sure());
    EXPECT_FALSE(read(any_cube(2), {.strays = 200}).is_sure());
}

TEST_F(Decoder, IsNotWrongInBadConditions) {
    for (const Trial& trial : shooting_trials()) {
        int sure = 0;
        for (int round = 0; round < 8; ++round) {
            const Facelets colours = random_colours(random, 2 + round % 2);
            const Scan scan = read(colours, trial.shooting);
            sure += scan.is_sure() ? 1 : 0;
            EXPECT_TRUE(!scan.is_sure() || testing::same_but_for_names(scan.colours, colours))
                << trial.name;
        }
        EXPECT_GT(sure, 0) << trial.name;
    }
}

TEST_F(Decoder, RefusesWhatDoesNotExist) {
    const std::vector<Sample> stickers(24);
    EXPECT_THAT(error_of([] { decode(std::vector<Sample>(9)); }).what(), HasSubstr("54 or 24"));
    EXPECT_THAT(error_of([&] { decode(stickers, {.scheme = "WWGYOB"}); }).what(),
                HasSubstr("WWGYOB"));
    EXPECT_THAT(error_of([] {
                    decode(2, std::array{Observation{24, {}}});
                }).what(),
                HasSubstr("facelet 24"));
    EXPECT_THAT(error_of([] {
                    decode(2, std::array{Observation{0, {{-1, 0, 0}}}});
                }).what(),
                HasSubstr("out of range"));
}

} // namespace
} // namespace cubist::vision
