#include "cubist/vision/photos.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace cubist::testing {
namespace {

using vision::examine_photo;
using vision::PhotoProblem;
using vision::scan_photos;

class SixPhotos : public ::testing::Test {
protected:
    static constexpr Scene small{.width = 160, .height = 120, .extent = 0.7};

    void take(int size, const Scene& scene = small) {
        Random random(3);
        colours = in_colours(random_cube(random, size));
        photos.clear();
        for (const Face face : all_faces) {
            photos.push_back(examine_photo(photograph(colours, face, scene).image));
        }
    }

    Facelets colours;
    std::vector<vision::Photo> photos;
};

TEST_F(SixPhotos, InTheDocumentedOrderGiveTheCubeAsHeld) {
    for (const int size : {2, 3}) {
        take(size);
        EXPECT_EQ(scan_photos(photos).scan.result(), colours);
    }
}

TEST_F(SixPhotos, MayComeInAnyOrderAndRotation) {
    take(3);
    photos.clear();
    int turns = 0;
    for (const Face face : {Face::L, Face::U, Face::B, Face::R, Face::D, Face::F}) {
        photos.push_back(examine_photo(turned(photograph(colours, face, small).image, ++turns)));
    }
    const vision::PhotoScan scanned = scan_photos(photos);
    EXPECT_TRUE(same_in_any_grip(scanned.scan.result(), colours));
    // The second photo is U, upside down.
    EXPECT_EQ(scanned.photos[1].colours,
              std::string(colours.str().rend() - 9, colours.str().rend()));
}

TEST_F(SixPhotos, AreReadInRandomScenes) {
    Random random(2);
    for (const Body body : {Body::White, Body::Stickerless}) {
        const Scene scene = random_scene(random, body);
        colours = in_colours(random_cube(random));
        photos.clear();
        for (const Face face : all_faces) {
            photos.push_back(
                examine_photo(photograph(colours, face, another_shot(scene, random)).image));
        }
        EXPECT_EQ(scan_photos(photos).scan.result(), colours);
    }
}

TEST_F(SixPhotos, SayWhichFailedAndWhyAndKeepTheRest) {
    take(3);
    Scene dark = small;
    dark.gains = {0.03F, 0.03F, 0.03F};
    photos[1] = examine_photo(vision::Image(160, 120, {150, 140, 130}));
    photos[2] = examine_photo(photograph(colours, Face::F, dark).image);
    photos[4] = examine_photo(turned(photograph(colours, Face::U, small).image, 1));
    photos[5] = examine_photo(photograph(in_colours(Cube::solved(2)), Face::B, small).image);
    const vision::PhotoScan scanned = scan_photos(photos);
    EXPECT_EQ(scanned.scan.status, vision::ScanStatus::Incomplete);
    EXPECT_EQ(scanned.scan.problem(),
              "photo 2 shows no face of a cube; photo 3 is too dark; photo 5 shows the same face "
              "as photo 1; photo 6 shows a 2x2 face, not a 3x3 one");
    EXPECT_EQ(scanned.photos[4].problem, PhotoProblem::Repeated);
    EXPECT_EQ(scanned.photos[4].same_as, 0);
    EXPECT_EQ(scanned.photos[3].colours, colours.str().substr(27, 9));
}

TEST_F(SixPhotos, OfOneFaceAreRepeats) {
    take(3);
    const vision::PhotoScan scanned = scan_photos(std::vector(6, photos[0]));
    EXPECT_EQ(scanned.photos[0].problem, PhotoProblem::None);
    EXPECT_EQ(scanned.photos[5].same_as, 0);
}

TEST_F(SixPhotos, InBlackAndWhiteAreRefused) {
    Scene grey = small;
    for (vision::Rgb& colour : grey.palette) {
        colour.r = colour.b = colour.g = 100 + colour.g / 2;
    }
    take(3, grey);
    EXPECT_THAT(scan_photos(photos).scan.problem(), StartsWith("photo 1 is in black and white"));
}

TEST_F(SixPhotos, MustShowSixFacesOfTheSizeAskedFor) {
    take(3);
    EXPECT_EQ(scan_photos(photos, 2).photos[0].problem, PhotoProblem::OtherSize);
    EXPECT_EQ(scan_photos(std::span(photos).first(5)).scan.problem(),
              "the face with the blue centre is still unseen");
    EXPECT_EQ(scan_photos({}).scan.status, vision::ScanStatus::Incomplete);
    EXPECT_EQ(error_of([&] { scan_photos(photos, 1); }).code(), ErrorCode::InvalidArgument);
}

} // namespace
} // namespace cubist::testing
