#include "cubist/vision/net.hpp"

#include "cubist/vision/drawing.hpp"
#include "support/checks.hpp"
#include "support/distortions.hpp"
#include "support/drawn_nets.hpp"
#include "support/measurements.hpp"

namespace cubist::vision {
namespace {

using namespace testing;

class Net : public ::testing::Test {
protected:
    Random random{4};
    Facelets colours = painted(random_cube(random).facelets());
};

TEST_F(Net, IsReadInManyStyles) {
    for (int round = 0; round < 40; ++round) {
        const int size = 2 + round % 2;
        const Facelets truth = painted(random_cube(random, size).facelets());
        const Scan scan = scan_net(draw_net(truth, random_net_style(random, size))).scan;
        EXPECT_TRUE(scan.is_sure() && testing::same_but_for_names(scan.colours, truth))
            << round << scan.problem();
    }
}

TEST_F(Net, IsReadSmallInALargeScreenshotThroughJpeg) {
    const NetStyle style{.cell = 160.0 / 12,
                         .width = 1920,
                         .height = 1080,
                         .left = 0.7,
                         .top = 0.1,
                         .clutter = true};
    const NetScan net = scan_net(recompressed(draw_net(colours, style), 60));
    EXPECT_EQ(net.scan.result(), colours);
    EXPECT_NEAR(net.stickers.at(0).centre().x, 0.7 * 1760 + 3.5 * style.cell, 2);
}

TEST_F(Net, IsTheSameCubeWhenTurned) {
    const Image image = draw_net(colours, {});
    for (const int turns : {1, 2, 3}) {
        EXPECT_TRUE(same_in_any_grip(scan_net(turned(image, turns)).scan.result(), colours));
    }
}

TEST_F(Net, NeedsNoBordersEvenNearlySolvedOnWhite) {
    for (const char* moves : {"", "R", "R U R' U'", "M E M' E'", "x2 R U R' U R U2 R'"}) {
        const Facelets truth = painted(Facelets(3).after(parse_algorithm(moves)));
        EXPECT_EQ(
            scan_net(draw_net(truth, {.border = 0, .width = 400, .height = 300})).scan.result(),
            truth);
    }
}

TEST_F(Net, TellsTheSizeOfASolvedCubeByItsMarks) {
    for (const int size : {2, 3}) {
        for (const NetStyle& style :
             {NetStyle{.cell = 90, .border = 0.012}, NetStyle{.border = 0, .letters = true}}) {
            const Facelets solved = painted(Facelets(size));
            EXPECT_EQ(scan_net(draw_net(solved, style)).scan.result(), solved);
        }
    }
}

TEST_F(Net, IsNotRepairedInSilence) {
    for (const Facelets& legal : {colours, painted(Facelets(3))}) {
        for (const double border : {0.0, 0.1}) {
            Facelets twisted = legal;
            std::swap(twisted[8], twisted[9]);
            std::swap(twisted[9], twisted[20]);
            const Scan scan = scan_net(draw_net(twisted, {.border = border})).scan;
            EXPECT_EQ(error_of([&] { scan.result(); }).code(), ErrorCode::TwistedCorner);
            EXPECT_EQ(scan.colours, twisted);

            Facelets miscoloured = legal;
            miscoloured[21] = legal[21] == 'W' ? 'R' : 'W';
            const Scan other = scan_net(draw_net(miscoloured, {.border = border})).scan;
            EXPECT_EQ(error_of([&] { other.result(); }).details().repair, legal.str());
        }
    }
}

TEST_F(Net, IsAmbiguousBesideAnother) {
    Image image = draw_net(colours, {.width = 700, .left = 0});
    const Image other = draw_net(colours.after(parse_algorithm("R")), {});
    for (int y = 0; y < other.height(); ++y) {
        std::copy_n(&other(0, y), other.width(), &image(400, y));
    }
    const Scan scan = scan_net(image).scan;
    EXPECT_EQ(scan.status, ScanStatus::Ambiguous);
    EXPECT_EQ(scan.candidates.size(), 2);
}

TEST_F(Net, IsReadSlightlyTiltedAndBlurred) {
    for (const char* moves : {"", "R U R' U R U2 R'", "R U2 F' L D B2 R' U F2 D' L2 B U'"}) {
        const Facelets truth = painted(Facelets(3).after(parse_algorithm(moves)));
        const Image image = draw_net(truth, {.width = 340, .height = 260});
        for (const auto& [degrees, blur] : {std::pair{2, 1.0}, {4, 1.5}, {-5, 0.3}, {30, 1.0}}) {
            const Scan scan = scan_net(blurred(rotated(image, degrees, white_ink), blur)).scan;
            EXPECT_TRUE(scan.is_sure() && scan.colours == truth)
                << moves << " at " << degrees << ": " << scan.problem();
        }
    }
}

TEST_F(Net, IsReadFromAPhotoOfAPage) {
    const std::array<NetStyle, 4> styles{{{},
                                          {.shape = NetShape::Vertical, .face_gap = 0.35},
                                          {.border = 0.15, .rounding = 1},
                                          {.border = 0.15, .letters = true}}};
    for (int round = 0; round < 8; ++round) {
        const Facelets truth = painted(random_cube(random, 2 + round % 2).facelets());
        NetStyle style = styles.at(round / 2);
        style.width = style.height = 330;
        const Image photo =
            photographed(draw_net(truth, style), random_snapshot(random, style.cell), random);
        const NetScan net = scan_if_net(photo).value_or(NetScan());
        EXPECT_TRUE(net.scan.is_sure() && same_in_any_grip(net.scan.colours, truth)) << round;
    }
}

TEST_F(Net, SaysWhereTheStickersOfATiltedNetAre) {
    // It turns about the middle of the edge that F and R share, 36 pixels from R's centre.
    const Image image = rotated(draw_net(colours, {}), 22.5, white_ink);
    const NetScan net = scan_net(image);
    const Point centre_of_r = net.stickers.at(13).centre();
    EXPECT_NEAR(centre_of_r.x, image.width() / 2.0 + 36 * 0.924, 2);
    EXPECT_NEAR(centre_of_r.y, image.height() / 2.0 + 36 * 0.383, 2);
    const Point top_edge = net.outlines.at(13)[1] - net.outlines.at(13)[0];
    EXPECT_NEAR(top_edge.y / top_edge.x, 0.414, 0.02);
}

TEST_F(Net, IsNotRepairedInAPhoto) {
    std::swap(colours[8], colours[9]);
    std::swap(colours[9], colours[20]);
    const Image photo = photographed(draw_net(colours, {.width = 330, .height = 260}),
                                     {.tilt = 12, .lean_across = 0.1, .shade = 0.5}, random);
    const Scan scan = scan_net(photo).scan;
    EXPECT_EQ(error_of([&] { scan.result(); }).code(), ErrorCode::TwistedCorner);
    EXPECT_EQ(scan.colours, colours);
}

TEST_F(Net, WithSlantedFacesIsRefusedWithoutBlamingTheCube) {
    // As Cube Explorer draws it: U and R recede, and B lies beyond R. Each face has its corner,
    // and the steps along a row and down a column.
    const std::array<std::array<Point, 3>, 6> faces{{{{{160, 20}, {30, 0}, {-20, 20}}},
                                                     {{{190, 80}, {20, -20}, {0, 30}}},
                                                     {{{100, 80}, {30, 0}, {0, 30}}},
                                                     {{{100, 170}, {30, 0}, {0, 30}}},
                                                     {{{10, 80}, {30, 0}, {0, 30}}},
                                                     {{{250, 20}, {30, 0}, {0, 30}}}}};
    for (const Facelets& cube : {colours, painted(Facelets(3))}) {
        Image image(360, 280, {240, 240, 240});
        for (int i = 0; i < 54 * 40 * 40; ++i) {
            const int facelet = i / 1600;
            const auto& [corner, across, down] = faces.at(facelet / 9);
            const int column = i % 40;
            const int row = i / 40 % 40;
            const int face_row = facelet / 3 % 3;
            const Point at =
                corner + (facelet % 3 + column / 40.0) * across + (face_row + row / 40.0) * down;
            image(static_cast<int>(at.x), static_cast<int>(at.y)) =
                std::min({column, row, 39 - column, 39 - row}) < 2 ? black_ink
                                                                   : usual_colour(cube[facelet]);
        }
        const Error error = error_of([&] { scan_net(image).scan.result(); });
        EXPECT_EQ(error.code(), ErrorCode::NoCubeFound);
        EXPECT_THAT(error.what(), HasSubstr("slant"));
    }
}

TEST_F(Net, IsNotSeenInOneFace) {
    // Its middle row, with the background and the stickers above and below, is a solved cross.
    for (const std::string_view face : {"WGWROBWYW", "RGRROBWYW", "OGBROBGYR"}) {
        Image image(400, 300, {200, 200, 200});
        for (int i = 0; i < 9; ++i) {
            const int row = i / 3;
            fill_rect(image, {100.0 + i % 3 * 60, 60.0 + row * 60, 56, 56}, usual_colour(face[i]));
        }
        EXPECT_EQ(scan_net(image).scan.status, ScanStatus::Incomplete) << face;
        EXPECT_FALSE(scan_if_net(rotated(image, 20, {200, 200, 200}))) << face;
    }
}

TEST_F(Net, IsNotFoundWhereThereIsNone) {
    Image mosaic(240, 240);
    for (int x = 0; x < 240; x += 16) {
        for (int y = 0; y < 240; y += 16) {
            fill_rect(mosaic, {x + 1.0, y + 1.0, 14, 14}, usual_colour("WRGYOB"[random() % 6]));
        }
    }
    for (const Image& image : {Image(), Image(1, 1), Image(300, 2, {255, 0, 0}), mosaic}) {
        EXPECT_EQ(error_of([&] { scan_net(image).scan.result(); }).code(), ErrorCode::NoCubeFound);
    }
}

} // namespace
} // namespace cubist::vision
