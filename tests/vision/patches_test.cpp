#include "cubist/vision/patches.hpp"

#include "cubist/vision/drawing.hpp"
#include "support/checks.hpp"
#include "support/measurements.hpp"

namespace cubist::vision {
namespace {

using namespace testing;

/// One camera sees a face at a time, without its centre. A tinted lamp lights its left column.
class Patches : public ::testing::Test {
protected:
    Patches() {
        for (const int cell : {0, 1, 2, 3, 5, 6, 7, 8}) {
            const int row = cell / 3;
            Patch patch{{10.0 * (cell % 3), 10.0 * row, 10, 10}, {}};
            for (int face = 0; face < 6; ++face) {
                patch.facelets.emplace_back(9 * face + cell);
            }
            layout.patches.push_back(patch);
        }
    }

    KnownScan any_scan() {
        KnownScan scan{painted(random_cube(random).facelets()), {}};
        for (int face = 0; face < 6; ++face) {
            Image frame(60, 60);
            for (const Patch& patch : layout.patches) {
                Pixel colour = usual_colour(scan.colours[patch.facelets[face].value()]);
                colour.g = patch.area.x == 0 ? colour.g / 2 : colour.g;
                fill_rect(frame, {2 * patch.area.x, 2 * patch.area.y, 20, 20}, colour);
            }
            scan.frames.push_back(sample_patches(layout, frame));
        }
        return scan;
    }

    Random random{3};
    PatchLayout layout{3, 30, 30, "WRGYOB", {}};
};

TEST_F(Patches, LearnHowEachSeesEachColour) {
    const std::array lessons{any_scan(), any_scan(), any_scan(), any_scan(), any_scan()};
    const PatchLayout learned = learn_references(layout, lessons);
    EXPECT_NEAR(to_rgb(learned.patches[0].references[0].value()).g, 127, 12);
    EXPECT_NEAR(to_rgb(learned.patches[1].references[0].value()).g, 255, 12);
    const KnownScan scan = any_scan();
    EXPECT_EQ(read_patches(learned, scan.frames).result(), scan.colours);
}

TEST_F(Patches, RefuseFramesThatDoNotFit) {
    KnownScan scan = any_scan();
    scan.frames.pop_back();
    EXPECT_THAT(error_of([&] { read_patches(layout, scan.frames); }).what(),
                HasSubstr("takes 6 frames, not 5"));
    layout.width = 0;
    EXPECT_THAT(error_of([&] { sample_patches(layout, Image(20, 20)); }).what(),
                HasSubstr("outside the 20x20 frame"));
}

TEST_F(Patches, ArePreviewedWithTheirColours) {
    const Image preview = draw_patches(layout, Image(300, 300, {9, 9, 9}), 1, painted(Facelets(3)));
    EXPECT_EQ(preview(50, 50), usual_colour('R'));
    EXPECT_EQ(preview(150, 150), (Pixel{9, 9, 9}));
}

} // namespace
} // namespace cubist::vision
