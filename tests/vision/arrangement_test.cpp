#include "cubist/vision/arrangement.hpp"

#include "cubist/vision/decoder.hpp"
#include "support/checks.hpp"
#include "support/distortions.hpp"
#include "support/measurements.hpp"

namespace cubist::vision {
namespace {

using namespace testing;

class Arrangement : public ::testing::Test {
protected:
    std::vector<FaceSamples> faces(const Facelets& cube) {
        return faces_of(measure(cube, {}, random));
    }

    Random random{2};
    Facelets colours = painted(random_cube(random).facelets());
};

TEST_F(Arrangement, TellsWhichFaceEachPhotoIsAndHowItIsTurned) {
    const std::vector<FaceSamples> upright = faces(colours);
    const std::vector<FaceSamples> photos = shuffled(upright, random);
    const Scan scan = arrange_faces(photos);
    EXPECT_EQ(scan.result(), colours);
    for (int i = 0; i < 6; ++i) {
        const PhotoPlace place = scan.photos.at(i).value();
        EXPECT_EQ(turned(photos[i], place.turns), upright[index(place.face)]);
    }
}

TEST_F(Arrangement, GivesTheTruthOrListsItAmongTheCandidates) {
    int ambiguous = 0;
    for (int round = 0; round < 24; ++round) {
        const Facelets truth = random_colours(random, 2 + round % 2);
        const Scan scan = arrange_faces(shuffled(faces(truth), random));
        if (scan.is_sure()) {
            EXPECT_TRUE(same_in_any_grip(scan.colours, truth)) << truth.str();
            continue;
        }
        ++ambiguous;
        EXPECT_TRUE(std::any_of(
            scan.candidates.begin(), scan.candidates.end(),
            [&](const Candidate& candidate) { return same_in_any_grip(candidate.colours, truth); }))
            << truth.str();
    }
    EXPECT_LT(ambiguous, 8);
}

TEST_F(Arrangement, PrefersTheDocumentedOrderAmongSeveralReadings) {
    const Facelets truth = painted(Facelets(3).after(parse_algorithm("R U")));
    std::vector<FaceSamples> photos = faces(truth);
    EXPECT_EQ(arrange_faces(photos).result(), truth);
    std::swap(photos[0], photos[2]);
    const Scan scan = arrange_faces(photos);
    EXPECT_EQ(error_of([&] { scan.result(); }).code(), ErrorCode::AmbiguousScan);
    EXPECT_GT(scan.candidates.size(), 1);
}

TEST_F(Arrangement, NamesRepeatedAndMissingFacesAndKeepsTheRest) {
    std::vector<FaceSamples> photos = faces(colours);
    photos[4] = turned(photos[1], 1);
    EXPECT_EQ(arrange_faces(photos).problem(), "photos 2 and 5 show the same face");
    photos[4].resize(4);
    EXPECT_THAT(arrange_faces(photos).problem(), HasSubstr("photo 5 shows a 2x2x2"));
    photos[4].clear();
    const Scan scan = arrange_faces(photos);
    EXPECT_EQ(scan.problem(), "no face was found in photo 5");
    EXPECT_EQ(scan.colours.str(), std::string(colours.str()).replace(36, 9, 9, '?'));
    EXPECT_FALSE(scan.photos.at(4));
    EXPECT_EQ(arrange_faces({}).status, ScanStatus::Incomplete);
}

TEST_F(Arrangement, FindsATwistedCornerInAnyOrder) {
    std::swap(colours[8], colours[9]);
    std::swap(colours[9], colours[20]);
    const Scan scan = arrange_faces(shuffled(faces(colours), random));
    EXPECT_EQ(error_of([&] { scan.result(); }).code(), ErrorCode::TwistedCorner);
    EXPECT_EQ(scan.colours, colours);
}

TEST_F(Arrangement, SaysThatFacesAreNotOneCubeAndShowsWhatWasSeen) {
    const Facelets other = painted(random_cube(random).facelets(), "RWGOYB");
    const Facelets third = painted(random_cube(random).facelets(), "RWGOYB");
    const Facelets seen(other.str().substr(0, 9) + colours.str().substr(9, 36) +
                        third.str().substr(0, 9));
    const Scan scan = arrange_faces(faces(seen));
    EXPECT_TRUE(scan.is_not_one_cube);
    EXPECT_EQ(scan.status, ScanStatus::Incomplete);
    EXPECT_THAT(scan.problem(),
                StartsWith("these are not the six faces of one cube: 3 of them have red centres"));
    EXPECT_EQ(scan.colours, seen);
    EXPECT_TRUE(scan.candidates.empty());
}

TEST_F(Arrangement, WarnsOfTheMirroredSchemeAlone) {
    for (const int size : {2, 3}) {
        const Facelets cube = random_cube(random, size).facelets();
        for (const std::string_view scheme : {"WRGYOB", "YOGWRB", "WRGBOY", "WOGYRB"}) {
            const Scan scan = decode(measure(painted(cube, scheme), {}, random));
            ASSERT_TRUE(scan.is_sure());
            EXPECT_EQ(scan.looks_mirrored(), scheme == "WOGYRB");
            EXPECT_EQ(scan.warning().empty(), scheme != "WOGYRB");
        }
    }
}

TEST_F(Arrangement, GuessesTheColoursOfOneScrambledFace) {
    const std::vector<FaceSamples> all = faces(colours);
    for (int face = 0; face < 6; ++face) {
        EXPECT_EQ(guess_colours(all[face]), colours.str().substr(9 * face, 9));
    }
}

TEST_F(Arrangement, KnowsAFaceAgainInOtherLight) {
    for (const Facelets& cube : {colours, painted(Facelets(3))}) {
        const Shooting shooting{.paint_drift = 0};
        Random again = random;
        const auto first = faces_of(measure(cube, shooting, random));
        Shooting dimmer = shooting;
        dimmer.exposure = 0.4;
        const auto second = faces_of(measure(cube, dimmer, again));
        for (int a = 0; a < 6; ++a) {
            for (int b = 0; b < 6; ++b) {
                EXPECT_EQ(face_difference(first[a], turned(second[b], b % 4)) < 1, a == b);
            }
        }
    }
}

} // namespace
} // namespace cubist::vision
