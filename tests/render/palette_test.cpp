#include "fixtures.hpp"

#include <algorithm>

namespace cubist::testing {
namespace {

using namespace render;
using Triple = std::array<double, 3>;
using Mixing = std::array<Triple, 3>;

Triple mixed(const Mixing& rows, const Triple& v) {
    Triple result{};
    for (int i = 0; i < 3; ++i) {
        result[i] = std::clamp(rows[i][0] * v[0] + rows[i][1] * v[1] + rows[i][2] * v[2], 0.0, 1.0);
    }
    return result;
}

/// CIELAB, for an eye that mixes linear RGB like this.
Triple lab(Colour colour, const Mixing& eye) {
    const auto linear = [](double c) {
        return c < 10.3 ? c / 255 / 12.92 : std::pow((c / 255 + 0.055) / 1.055, 2.4);
    };
    const auto f = [](double t) { return t > 0.008856 ? std::cbrt(t) : 7.787 * t + 16.0 / 116; };
    constexpr Mixing to_xyz_over_white{
        {{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
    const auto [x, y, z] = mixed(
        to_xyz_over_white, mixed(eye, {linear(colour.r), linear(colour.g), linear(colour.b)}));
    return {116 * f(y) - 16, 500 * (f(x) - f(y)), 200 * (f(y) - f(z))};
}

double least_difference(const Palette& palette) {
    // Protanopia, deuteranopia and tritanopia, after Machado, Oliveira and Fernandes (2009).
    constexpr std::array<Mixing, 3> eyes{
        {{{{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.0520}}},
         {{{0.3673, 0.8606, -0.2280}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}}},
         {{{1.2555, -0.0767, -0.1788}, {-0.0784, 0.9308, 0.1476}, {0.0047, 0.6914, 0.3039}}}}};
    double least = 1000;
    for (const Mixing& eye : eyes) {
        for (int i = 0; i < 6; ++i) {
            for (int j = 0; j < i; ++j) {
                const Triple a = lab(palette.colours[i], eye);
                const Triple b = lab(palette.colours[j], eye);
                least = std::min(least, std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]));
            }
        }
    }
    return least;
}

Facelets renamed(const Facelets& cube, std::string_view symbols) {
    std::string text = cube.str();
    for (char& symbol : text) {
        symbol = symbols[std::string_view("URFDLB").find(symbol)];
    }
    return Facelets(text);
}

TEST(Palette, ForTheColourBlindKeepsColoursApart) {
    EXPECT_NEAR(least_difference(standard_palette()), 16, 1);
    EXPECT_GT(least_difference(colour_blind_palette()), 28);
}

TEST(Palette, IsReadFromText) {
    EXPECT_EQ(parse_palette("standard"), standard_palette());
    EXPECT_EQ(parse_palette("color-blind"), colour_blind_palette());
    const Palette custom = parse_palette("#000, F00,0f0,ff0,123456,#00F");
    EXPECT_EQ(custom.colour_of('L'), (Colour{0x12, 0x34, 0x56}));
    EXPECT_EQ(custom.colour_of('O'), custom.colour_of('L'));
    EXPECT_EQ(to_string(custom.colour_of('R')), "#ff0000");
    EXPECT_EQ(custom.letter_of('W'), 'U');
    for (const char* wrong : {"", "neon", "000,111,222,333,444", "000,111,222,333,444,55",
                              "000,111,222,333,444,ggg", ",,,,,", "000,111,222,333,444,555 666"}) {
        EXPECT_EQ(error_of([&] { parse_palette(wrong); }).code(), ErrorCode::InvalidArgument);
    }
}

TEST(Palette, GivesEveryKindOfSymbolAColour) {
    for (const int size : {2, 3}) {
        const Facelets cube = Facelets(size).after(parse_algorithm("R U F'"));
        for (const char* symbols : {"URFDLB", "WRGYOB", "123456", "FEDCBA"}) {
            EXPECT_EQ(with_colour_letters(renamed(cube, symbols)), renamed(cube, "WRGYOB"));
        }
    }
}

TEST(Palette, KeepsLettersTheirColoursInAnyGrip) {
    const Facelets upside_down = Facelets().after(parse_algorithm("x2 R U"));
    Facelets expected = renamed(upside_down, "WRGYOB");
    EXPECT_EQ(with_colour_letters(upside_down), expected);
    EXPECT_EQ(with_colour_letters(renamed(upside_down, "KRGYOB")), expected);

    Facelets mistyped = expected;
    mistyped[0] = 'Q';
    expected[0] = Facelets::unknown;
    EXPECT_EQ(with_colour_letters(mistyped), expected);
    EXPECT_EQ(with_colour_letters(expected), expected);
    const Facelets blank(std::string(24, Facelets::unknown));
    EXPECT_EQ(with_colour_letters(blank), blank);
}

} // namespace
} // namespace cubist::testing
