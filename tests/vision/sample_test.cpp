#include "cubist/vision/sample.hpp"

#include "cubist/vision/drawing.hpp"
#include "support/checks.hpp"

namespace cubist::vision {
namespace {

TEST(Sample, IsNotShiftedByGlareOrBorder) {
    Image image(60, 60, {200, 20, 30});
    fill_disc(image, {25, 25}, 14, white_ink);
    fill_rect(image, {0, 0, 60, 8}, black_ink);
    const Sample sample = sample_colour(image, Rect{0, 0, 60, 60});
    EXPECT_EQ(to_pixel(sample.colour), (Pixel{200, 20, 30}));
    EXPECT_LT(sample.weight, 1);
    EXPECT_GT(sample.weight, 0.8);
}

TEST(Sample, DistrustsWhiteThatMayBeGlare) {
    Image image(60, 60, {200, 20, 30});
    fill_disc(image, {30, 30}, 30, white_ink);
    EXPECT_LE(sample_colour(image, Rect{0, 0, 60, 60}).weight, 0.5);
}

TEST(Sample, IsHiddenOutsideTheImageOrWhereItIsTransparent) {
    EXPECT_TRUE(sample_colour(Image(9, 9), Rect{7, 7, 9, 9}).is_hidden());
    EXPECT_TRUE(sample_colour(Image(9, 9, {9, 9, 9, 0}), Rect{0, 0, 9, 9}).is_hidden());
    EXPECT_FALSE(sample_colour(Image(9, 9), Rect{4, 4, 0.2, 0.2}).is_hidden());
}

TEST(Colour, MatchesPublishedLabValuesAndComesBack) {
    const Lab red = to_lab({255, 0, 0});
    EXPECT_NEAR(red.l, 53.24, 0.02);
    EXPECT_NEAR(red.a, 80.09, 0.02);
    EXPECT_NEAR(red.b, 67.20, 0.02);
    for (const char letter : std::string_view("WRGYOB?")) {
        const Pixel colour = usual_colour(letter);
        EXPECT_EQ(to_pixel(to_rgb(to_lab(to_rgb(colour)))), colour);
    }
}

} // namespace
} // namespace cubist::vision
