#include "cubist/vision/drawing.hpp"
#include "cubist/vision/face.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace cubist::testing {
namespace {

using vision::find_face;

Facelets scrambled_colours(int size) {
    return in_colours(Cube(parse_algorithm("R U F2 R' U2 F R2 U' F' R U2"), size));
}

bool finds_the_grid(const Shot& shot) {
    const auto face = find_face(shot.image);
    return face && is_same_grid(face->centres, shot.centres);
}

bool finds_the_face(const Scene& scene, const Facelets& colours = scrambled_colours(3)) {
    return finds_the_grid(photograph(colours, Face::F, scene));
}

TEST(FaceFinder, GivesCentresCornersAndColoursRowByRow) {
    const Facelets colours = scrambled_colours(3);
    const Scene scene{.roll = 20, .tilt = 25};
    const Shot shot = photograph(colours, Face::F, scene);
    const vision::FoundFace face = find_face(shot.image).value();
    ASSERT_EQ(face.size, 3);
    for (int i = 0; i < 9; ++i) {
        EXPECT_NEAR(face.centres[i].x, shot.centres[i].x, 1);
        EXPECT_NEAR(face.centres[i].y, shot.centres[i].y, 1);
        const vision::Rgb painted = scene.palette[std::string_view("WRGYOB").find(colours[18 + i])];
        EXPECT_NEAR(face.stickers[i].colour.r, painted.r, 3);
        EXPECT_NEAR(face.stickers[i].colour.g, painted.g, 3);
    }
    EXPECT_NEAR(face.cell(8)[2].x, face.corners[2].x, 1e-6);
    EXPECT_NEAR(face.at(0, 1).y, face.corners[3].y, 1e-6);
}

TEST(FaceFinder, FindsBothSizesOnEveryBodyInRandomScenes) {
    Random random(5);
    for (int i = 0; i < 18; ++i) {
        const Facelets colours = in_colours(random_cube(random, 3 - i % 2));
        EXPECT_TRUE(finds_the_face(random_scene(random, static_cast<Body>(i % 3)), colours)) << i;
    }
}

TEST(FaceFinder, FindsAFaceAtAnyAngle) {
    for (const double roll : {0, 30, 45, 100, 200}) {
        EXPECT_TRUE(finds_the_face({.roll = roll, .tilt = 30, .tilt_direction = roll * 2})) << roll;
    }
}

TEST(FaceFinder, TakesTheFaceThatLooksAtTheCamera) {
    for (const int size : {2, 3}) {
        for (const double direction : {0, 45, 90}) {
            EXPECT_TRUE(finds_the_face(
                {.extent = 0.45, .tilt = 40, .tilt_direction = direction, .distance = 8},
                scrambled_colours(size)));
        }
    }
}

TEST(FaceFinder, FindsAFaceThatOverflowsThePictureOrIsSmallInIt) {
    EXPECT_TRUE(finds_the_face({.width = 240, .body = Body::White, .extent = 1.15}));
    EXPECT_TRUE(finds_the_face({.width = 240, .body = Body::Stickerless, .extent = 1},
                               scrambled_colours(2)));
    EXPECT_TRUE(finds_the_face({.width = 640,
                                .height = 480,
                                .backdrop = Backdrop::Clutter,
                                .extent = 0.08,
                                .shift = {0.7, -0.5}}));
}

TEST(FaceFinder, FindsSolvedStickerlessFacesByTheirHoles) {
    const Scene scene{
        .body = Body::Stickerless, .seam = 0.004, .seam_depth = 0.1, .roll = 10, .blur = 0.8};
    EXPECT_TRUE(finds_the_face(scene, in_colours(Cube::solved(3))));
    EXPECT_TRUE(finds_the_face(scene, in_colours(Cube::solved(2))));
}

TEST(FaceFinder, FindsRoundStickersAndBlackOnes) {
    EXPECT_TRUE(finds_the_face({.rounding = 0.42, .roll = 25}));
    Scene scene{.body = Body::Stickerless};
    scene.palette[0] = {25, 25, 28};
    EXPECT_TRUE(finds_the_face(scene));
}

TEST(FaceFinder, CopesWithALogoGlareAndDimLight) {
    EXPECT_TRUE(
        finds_the_grid(photograph(scrambled_colours(3), Face::U, {.logo = true, .glare = 1})));
    EXPECT_TRUE(finds_the_face({.gains = {0.2F, 0.2F, 0.2F}, .blur = 2, .noise = 3}));
}

TEST(FaceFinder, DoesNotTakeACornerOfNineStickersForA2x2x2) {
    Shot shot = photograph(scrambled_colours(3), Face::F);
    EXPECT_FALSE(find_face(shot.image, 2));
    vision::draw_line(shot.image, shot.centres[8], {320, 240}, 45, {190, 140, 115});
    EXPECT_TRUE(finds_the_grid(shot));
    EXPECT_FALSE(find_face(photograph(scrambled_colours(2), Face::F).image, 3));
}

TEST(FaceFinder, FindsNothingOnTilesKeysOrClutter) {
    for (const Backdrop backdrop : {Backdrop::Plain, Backdrop::Clutter, Backdrop::Carpet,
                                    Backdrop::Tiles, Backdrop::Keyboard}) {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            EXPECT_FALSE(find_face(paint_backdrop({.backdrop = backdrop, .seed = seed})))
                << static_cast<int>(backdrop) << " " << seed;
        }
    }
}

TEST(FaceFinder, TakesPicturesOfAnyShape) {
    Random random(1);
    for (const auto& [width, height] : {std::pair{0, 0},
                                        {1, 1},
                                        {0, 9},
                                        {16, 16},
                                        {17, 3000},
                                        {30'000, 16},
                                        {5000, 1},
                                        {49, 51}}) {
        EXPECT_FALSE(find_face(noisy(vision::Image(width, height, {90, 90, 90}), 30, random)));
    }
    EXPECT_EQ(error_of([] { find_face({}, 8); }).code(), ErrorCode::InvalidArgument);
}

} // namespace
} // namespace cubist::testing
