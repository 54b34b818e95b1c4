#include "cubist/vision/drawing.hpp"
#include "cubist/vision/live.hpp"
#include "cubist/vision/net.hpp"
#include "support/corner_scenes.hpp"
#include "support/scans.hpp"
#include "vision/big/cases.hpp"

namespace cubist::testing {
namespace {

const Scene big_scene{
    .width = 220, .height = 200, .outer_width = 1.3, .extent = 0.65, .roll = 10, .tilt = 15};

std::vector<vision::Photo> big_photos_of(const Facelets& cube, const Scene& scene) {
    std::vector<vision::Photo> photos;
    for (const Face face : {Face::L, Face::U, Face::B, Face::F, Face::D, Face::R}) {
        photos.push_back(vision::examine_photo(photograph(cube, face, scene).image));
    }
    return photos;
}

TEST(BigPhotos, ShowTheirOwnGridAndNoSmallOne) {
    Random random(1);
    for (const int size : big_sizes) {
        for (const Body body : {Body::Black, Body::White, Body::Stickerless}) {
            Scene scene = big_scene;
            scene.body = body;
            scene.outer_width = uniform(random, 1, 1.5);
            for (const Facelets& cube :
                 {scrambled_colours(random, size), big_cube_after(size, "")}) {
                const Shot shot = photograph(cube, Face::F, scene);
                const vision::Photo photo = vision::examine_photo(shot.image);
                ASSERT_TRUE(photo.face()) << cube.str();
                EXPECT_TRUE(is_same_grid(photo.face()->centres, shot.centres)) << cube.str();
                EXPECT_NEAR(photo.face()->outer_width, scene.outer_width, 0.1);
                EXPECT_FALSE(photo.as_3x3 || photo.as_2x2) << cube.str();
            }
        }
    }
}

TEST(BigPhotos, OfASolvedStickerlessCubeAreSizedByTheirHoles) {
    const Scene scene{.width = 300,
                      .height = 300,
                      .body = Body::Stickerless,
                      .seam = 0.008,
                      .rounding = 0.25,
                      .outer_width = 1.35,
                      .seam_depth = 0.22,
                      .extent = 0.8,
                      .roll = 10,
                      .blur = 1.1};
    const Shot shot = photograph(big_cube_after(5, ""), Face::F, scene);
    EXPECT_TRUE(is_same_grid(vision::find_face(shot.image).value().centres, shot.centres));
}

TEST(BigPhotos, ShowNoCornerOfASmallCube) {
    Random random(222'059);
    Scene scene = random_big_scene(random, Body::Stickerless);
    scene.width = 480;
    scene.height = 360;
    std::vector<vision::Photo> photos;
    for (const Shot& shot : photograph_corners(big_cube_after(7, ""), scene, random)) {
        photos.push_back(vision::examine_photo(shot.image));
    }
    EXPECT_FALSE(vision::scan_photos(photos).scan.is_sure());
}

TEST(BigPhotos, AreReadWithTheirSizeDetected) {
    Random random(2);
    for (const int size : big_sizes) {
        const Facelets cube = scrambled_colours(random, size);
        const vision::Scan scan = vision::scan_photos(big_photos_of(cube, big_scene)).scan;
        EXPECT_TRUE(scan.is_sure() && gives_or_offers(scan, cube)) << scan.problem();
    }
}

TEST(BigPhotos, KeepTheHueOfStickersThatAreBurntOut) {
    Random random(3);
    const Facelets cube = scrambled_colours(random, 4);
    const Shot shot = photograph(cube, Face::F,
                                 {.width = 200,
                                  .height = 200,
                                  .seam_depth = 0.9,
                                  .palette = {{{250, 250, 250},
                                               {190, 10, 10},
                                               {10, 160, 20},
                                               {250, 245, 135},
                                               {240, 70, 10},
                                               {10, 30, 185}}},
                                  .extent = 0.8,
                                  .gains = {2, 2, 2},
                                  .blur = 1.2,
                                  .noise = 0});
    const vision::FoundFace face = vision::find_face(shot.image).value();
    const std::string front = cube.str().substr(32, 16);
    for (const char letter : {'W', 'Y'}) {
        const std::size_t sticker = front.find(letter);
        const vision::Point middle = shot.centres.at(sticker);
        ASSERT_EQ(shot.image(static_cast<int>(middle.x), static_cast<int>(middle.y)).b, 255);
        EXPECT_EQ(face.stickers[sticker].colour.b < 200, letter == 'Y');
    }
}

TEST(BigPhotos, AreReadPastAFingertip) {
    Shot shot = photograph(big_cube_after(5, "R"), Face::F, {.extent = 0.8});
    // It covers the outer three fifths of a green sticker in the left column.
    constexpr int hidden = 10;
    const vision::Point middle = shot.centres[hidden];
    const double cell = shot.centres[hidden + 1].x - middle.x;
    vision::fill_rect(shot.image, {middle.x - cell, middle.y - cell / 2, 1.13 * cell, cell},
                      {200, 150, 125});
    const vision::Rgb colour = vision::find_face(shot.image).value().stickers.at(hidden).colour;
    EXPECT_GT(colour.g, 2 * colour.r);
}

TEST(BigPhotos, OfAnotherSizeAreNamed) {
    Random random(4);
    std::vector<vision::Photo> photos = big_photos_of(scrambled_colours(random, 4), big_scene);
    photos[1] = vision::examine_photo(photograph(scrambled_colours(random, 5), Face::F).image);
    photos[3] = vision::examine_photo(photograph(scrambled_colours(random, 3), Face::F).image);
    EXPECT_EQ(vision::scan_photos(photos).scan.problem(),
              "photo 2 shows a 5x5 face, not a 4x4 one; photo 4 shows a 3x3 face, not a 4x4 one");
    EXPECT_EQ(vision::scan_photos(std::span(photos).last(2)).scan.problem(),
              "a 4x4x4 needs six photos, one of each face, not 2");
    EXPECT_EQ(error_of([&] { vision::scan_photos(photos, 8); }).code(), ErrorCode::InvalidArgument);
}

TEST(BigPhotos, AreNoNets) {
    Random random(6);
    const vision::Image photo = photograph(scrambled_colours(random, 6), Face::F, big_scene).image;
    EXPECT_FALSE(vision::scan_if_net(photo));
    EXPECT_THAT(vision::scan_net(photo).scan.problem(), HasSubstr("give six photos"));
}

TEST(BigPhotos, AreCapturedByTheGuidedScan) {
    Random random(5);
    const Facelets cube = scrambled_colours(random, big_sizes.back());
    vision::LiveScanner scanner;
    double now = 0;
    for (const Face face : all_faces) {
        const vision::Image frame = photograph(cube, face, big_scene).image;
        for (int i = 0; i < 4; ++i) {
            scanner.feed(frame, now += 0.3);
        }
        EXPECT_EQ(scanner.captured(), index(face) + 1);
    }
    const vision::Scan scan = scanner.scan().scan;
    EXPECT_TRUE(scan.is_sure() && gives_or_offers(scan, cube)) << scan.problem();
}

} // namespace
} // namespace cubist::testing
