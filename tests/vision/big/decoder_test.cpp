#include "cubist/vision/decoder.hpp"
#include "support/scans.hpp"
#include "vision/big/cases.hpp"

namespace cubist::testing {
namespace {

using vision::ScanStatus;

TEST(BigDecoder, ReadsFacesInAnyOrderAndRotation) {
    Random random(1);
    for (const int size : big_sizes) {
        const Facelets cube = scrambled_colours(random, size);
        const vision::Scan scan =
            vision::arrange_faces(shuffled(faces_of(measure(cube, {}, random)), random));
        EXPECT_TRUE(scan.is_sure()) << scan.problem();
        EXPECT_TRUE(gives_or_offers(scan, cube)) << size;
    }
}

TEST(BigDecoder, IsNeverSureAndWrongInPoorLight) {
    Random random(2);
    for (const int size : big_sizes) {
        for (const auto& [trial, shooting] : shooting_trials()) {
            const Facelets cube = scrambled_colours(random, size);
            const vision::Scan scan = vision::decode(measure(cube, shooting, random));
            EXPECT_TRUE(!scan.is_sure() || scan.colours == cube) << size << ", " << trial;
        }
    }
}

TEST(BigDecoder, FillsInOneHiddenCentreButDoubtsTwoThatCouldChangePlaces) {
    Random random(3);
    const Facelets cube = big_cube_after(4, "Rw U Fw' L D2 Bw R'");
    std::vector<vision::Sample> samples = measure(cube, {}, random);
    constexpr int first = 5;
    constexpr int second = 21;
    ASSERT_NE(cube[first], cube[second]);
    samples[first] = vision::Sample::hidden();
    EXPECT_EQ(vision::decode(samples).result(), cube);
    samples[second] = vision::Sample::hidden();
    const vision::Scan scan = vision::decode(samples);
    EXPECT_EQ(scan.status, ScanStatus::Unsure);
    EXPECT_THAT(scan.doubtful, ElementsAre(first, second));
}

TEST(BigDecoder, ReportsATwistedCorner) {
    Random random(4);
    Facelets cube = scrambled_colours(random, 4);
    // The stickers of the corner at URF.
    std::swap(cube[15], cube[16]);
    std::swap(cube[16], cube[35]);
    const vision::Scan scan = vision::arrange_faces(faces_of(measure(cube, {}, random)));
    EXPECT_EQ(scan.status, ScanStatus::Illegal);
    EXPECT_EQ(scan.error.value().code(), ErrorCode::TwistedCorner);
    EXPECT_EQ(scan.colours, cube);
}

TEST(BigDecoder, RefusesTheFacesOfTwoCubesAndARepeatedFace) {
    Random random(5);
    const auto faces = faces_of(measure(scrambled_colours(random, 4), {}, random));
    auto mixed = faces_of(measure(scrambled_colours(random, 4), {}, random));
    std::copy_n(faces.begin(), 3, mixed.begin());
    EXPECT_TRUE(vision::arrange_faces(mixed).is_not_one_cube);
    auto repeated = faces;
    repeated[4] = turned(faces[1], 1);
    EXPECT_THAT(vision::arrange_faces(repeated).problem(), HasSubstr("2 and 5 show the same face"));
}

TEST(BigDecoder, ReadsASolvedCubeInTheUsualScheme) {
    Random random(6);
    for (const int size : big_sizes) {
        const Facelets cube = big_cube_after(size, "");
        const vision::Scan scan =
            vision::arrange_faces(shuffled(faces_of(measure(cube, {}, random)), random));
        EXPECT_TRUE(scan.is_sure() && gives_or_offers(scan, cube)) << scan.colours.str();
    }
}

TEST(BigDecoder, AsksAboutANearlySolvedCubeUnlessTheOrderIsStated) {
    Random random(7);
    for (const int size : big_sizes) {
        const Facelets cube = big_cube_after(size, "Rw");
        const auto faces = faces_of(measure(cube, {}, random));
        const vision::Scan scan = vision::arrange_faces(shuffled(faces, random));
        EXPECT_EQ(scan.status, ScanStatus::Ambiguous);
        EXPECT_TRUE(gives_or_offers(scan, cube));
        EXPECT_THAT(scan.look_at, HasSubstr("column"));
        EXPECT_EQ(vision::arrange_faces(faces, vision::PhotoOrder::Stated).result(), cube);
    }
}

} // namespace
} // namespace cubist::testing
