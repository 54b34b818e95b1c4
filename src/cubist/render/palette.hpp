#pragma once

#include "cubist/cube/facelets.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace cubist::render {

/// An sRGB colour. Alpha is not premultiplied.
struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Colour&) const = default;
};

/// "#rrggbb", without the alpha.
std::string to_string(Colour colour);
/// Three or six hexadecimal digits, with or without "#". Throws `InvalidArgument`.
Colour parse_colour(std::string_view text);
/// Near-black or white, whichever reads better on `ground`.
Colour ink_on(Colour ground);

/// What the stickers look like. Both arrays are in the order URFDLB, for a cube that is held with
/// white on top and green in front.
struct Palette {
    std::array<Colour, 6> colours;
    /// What is written on a sticker, where letters are asked for. Any of URFDLB and WRGYOB.
    std::array<char, 6> letters{'U', 'R', 'F', 'D', 'L', 'B'};

    /// `symbol` is a face letter or a colour letter. Anything else is grey, and lettered '?'.
    Colour colour_of(char symbol) const;
    char letter_of(char symbol) const;

    bool operator==(const Palette&) const = default;
};

Palette standard_palette();
/// The same six names, in shades that stay apart for people with any one kind of cone missing.
Palette colour_blind_palette();
/// "standard", "colour-blind", or six colours with commas between. Throws `InvalidArgument`.
Palette parse_palette(std::string_view text);

/// The same cube in the letters WRGYOB and '?'. Face letters and colour letters keep their colours.
/// Other symbols get theirs as the cube is now held, so convert such a cube before it is turned.
Facelets with_colour_letters(const Facelets& cube);

} // namespace cubist::render
