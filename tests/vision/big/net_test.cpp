#include "cubist/vision/net.hpp"
#include "cubist/vision/net/marks.hpp"
#include "support/distortions.hpp"
#include "support/drawn_nets.hpp"
#include "vision/big/cases.hpp"

namespace cubist::testing {
namespace {

Facelets read_from_net(const Facelets& cube, const NetStyle& style) {
    return vision::scan_net(draw_net(cube, style)).scan.result();
}

TEST(BigNets, AreReadInEitherShapeWithOrWithoutBorders) {
    Random random(1);
    for (const int size : big_sizes) {
        const Facelets cube = scrambled_colours(random, size);
        EXPECT_EQ(read_from_net(cube, {.cell = 12.4, .border = 0.15, .face_gap = 0.35}), cube);
        EXPECT_EQ(read_from_net(cube, {.shape = NetShape::Vertical, .cell = 14, .border = 0}),
                  cube);
    }
}

TEST(BigNets, OfNearlySolvedCubesKeepTheirSize) {
    for (const int size : big_sizes) {
        const Facelets solved = big_cube_after(size, "");
        EXPECT_EQ(read_from_net(solved, {.cell = 14, .border = 0.15}), solved);
        EXPECT_EQ(read_from_net(solved, {.cell = 14, .border = 0, .letters = true}), solved);
        const Facelets turned_once = big_cube_after(size, "R");
        EXPECT_EQ(read_from_net(turned_once, {.cell = 14, .border = 0}), turned_once);
    }
}

TEST(BigNets, DifferFromSmallOnesWithTheSameColoursOnlyByTheirMarks) {
    const Facelets big = big_cube_after(4, "Rw Uw Fw");
    const Facelets small = big_cube_after(2, "R U F");
    EXPECT_EQ(read_from_net(big, {.cell = 16, .border = 0, .letters = true}), big);
    EXPECT_EQ(read_from_net(big, {.cell = 16, .border = 0}), small);
    EXPECT_EQ(read_from_net(small, {.cell = 32, .border = 0.02, .letters = true}), small);
}

TEST(BigNets, WithoutBordersAreSizedByTheirProportions) {
    // Three sevenths are nearly two fifths.
    const Facelets cube = big_cube_after(7, "3Fw");
    EXPECT_EQ(read_from_net(cube, {.cell = 14.2, .border = 0}), cube);
    if (big_sizes.back() == 7) {
        // Two sevenths are nearly a third, and amid clutter the 3x3x3's outline is found first.
        const Facelets other = big_cube_after(7, "Uw");
        const NetStyle style{
            .cell = 14.2, .border = 0, .width = 740, .height = 590, .clutter = true};
        const vision::Scan scan = vision::scan_net(draw_net(other, style)).scan;
        EXPECT_TRUE(!scan.is_sure() || scan.colours == other) << scan.colours.str();
    }
}

TEST(BigNets, WithoutBordersAreNeverSureAtAnotherSize) {
    // A stripe that passes for a gap between faces, and sevenths that pass for halves.
    for (const auto& [moves, style] :
         {std::pair{"D", NetStyle{.cell = 7.6, .border = 0, .face_gap = 1}},
          {"3Uw2 3Bw'", NetStyle{.cell = 6.6, .border = 0}}}) {
        const Facelets cube = big_cube_after(7, moves);
        const vision::Scan scan = vision::scan_net(draw_net(cube, style)).scan;
        EXPECT_TRUE(!scan.is_sure() || scan.colours == cube) << moves;
    }
}

TEST(BigNets, ShowTheirLettersInTheCornersOfASmallOnesStickers) {
    // Three quarters of U, a little off.
    const vision::Outline outline{2, {{98, 0, 48, 48}, {146, 0, 48, 48}, {98, 48, 48, 48}}};
    for (const int size : {2, 4, 6}) {
        const vision::Image net =
            draw_net(big_cube_after(size, ""), {.cell = 96.0 / size, .border = 0, .letters = true});
        EXPECT_EQ(vision::has_marks_in_corners(net, outline), size > 2) << size;
    }
}

TEST(BigNets, AreNotSeenInTheRoundStickersOfASmallOne) {
    const Facelets cube = big_cube_after(2, "B L F2");
    EXPECT_EQ(read_from_net(
                  cube, {.shape = NetShape::Vertical, .cell = 69.2, .border = 0, .rounding = 1}),
              cube);
}

TEST(BigNets, DoNotExcuseAFlippedEdgeOfA3x3x3) {
    // As a 6x6x6, the same picture would be legal.
    Facelets cube = big_cube_after(3, "R U F");
    std::swap(cube[7], cube[19]);
    const vision::Scan scan = vision::scan_net(draw_net(cube, {.border = 0})).scan;
    EXPECT_EQ(scan.status, vision::ScanStatus::Illegal);
    EXPECT_EQ(scan.colours, cube);
}

TEST(BigNets, AreReadAtATilt) {
    Random random(2);
    const Facelets cube = scrambled_colours(random, 4);
    const vision::Image page = draw_net(cube, {.cell = 16, .border = 0.15});
    const vision::Scan scan = vision::scan_net(rotated(page, 20, {255, 255, 255})).scan;
    EXPECT_TRUE(same_in_any_grip(scan.result(), cube));
}

} // namespace
} // namespace cubist::testing
