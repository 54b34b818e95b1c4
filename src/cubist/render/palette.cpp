#include "cubist/render/palette.hpp"

#include "cubist/cube/error.hpp"
#include "cubist/cube/scheme.hpp"
#include "cubist/cube/text.hpp"

#include <algorithm>

namespace cubist::render {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr Colour unknown_grey{0x8A, 0x8F, 0x98};

std::optional<std::size_t> place_in(const Scheme& scheme, char symbol) {
    const std::size_t place = std::string_view(scheme.data(), scheme.size()).find(symbol);
    return place < scheme.size() ? std::optional(place) : std::nullopt;
}

/// The two alphabets share only R and B, and agree on those.
std::optional<std::size_t> place_of_letter(char symbol) {
    const auto place = place_in(colour_letters, symbol);
    return place ? place : place_in(face_letters, symbol);
}

/// Those of the letters that are in use, if the cube has no other symbols or at least five of them.
std::optional<Scheme> letters_in(const Facelets& cube, Scheme letters) {
    const std::string& text = cube.str();
    std::replace_if(
        letters.begin(), letters.end(),
        [&](char letter) { return text.find(letter) == std::string::npos; }, 0);
    const bool no_others = std::all_of(text.begin(), text.end(), [&](char symbol) {
        return symbol == Facelets::unknown || place_in(letters, symbol);
    });
    const bool fits = no_others || std::count(letters.begin(), letters.end(), 0) <= 1;
    return fits ? std::optional(letters) : std::nullopt;
}

/// The cube's own scheme, without unknown or repeated symbols.
Scheme symbols_by_grip(const Facelets& cube) {
    Scheme symbols{};
    const Scheme scheme = scheme_of(cube);
    for (std::size_t place = 0; place < scheme.size(); ++place) {
        if (scheme[place] != Facelets::unknown && !place_in(symbols, scheme[place])) {
            symbols[place] = scheme[place];
        }
    }
    return symbols;
}

/// The symbols for white, red, green, yellow, orange and blue.
Scheme symbols_of(const Facelets& cube) {
    Scheme symbols = letters_in(cube, colour_letters)
                         .value_or(letters_in(cube, face_letters).value_or(symbols_by_grip(cube)));
    // Symbols that have no colour yet take what is left.
    for (const char symbol : cube.str()) {
        const auto vacancy = place_in(symbols, 0);
        if (vacancy && symbol != Facelets::unknown && !place_in(symbols, symbol)) {
            symbols[*vacancy] = symbol;
        }
    }
    return symbols;
}

} // namespace

std::string to_string(Colour colour) {
    std::string text = "#";
    for (const int channel : {colour.r, colour.g, colour.b}) {
        text += {hex_digits[channel / 16], hex_digits[channel % 16]};
    }
    return text;
}

Colour parse_colour(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
    const auto value = [](char digit) { return hex_digits.find(to_lower(digit)); };
    if ((digits.size() != 3 && digits.size() != 6) ||
        std::any_of(digits.begin(), digits.end(), [&](char digit) { return value(digit) > 15; })) {
        throw Error(ErrorCode::InvalidArgument,
                    "a colour is three or six hexadecimal digits, such as ff8000");
    }
    const std::size_t width = digits.size() / 3;
    const auto channel = [&](std::size_t i) {
        return static_cast<std::uint8_t>(16 * value(digits[i * width]) +
                                         value(digits[i * width + width - 1]));
    };
    return {channel(0), channel(1), channel(2)};
}

Colour ink_on(Colour ground) {
    const int luma = (299 * ground.r + 587 * ground.g + 114 * ground.b) / 1000;
    return luma > 125 ? Colour{0x16, 0x18, 0x1D} : Colour{0xFF, 0xFF, 0xFF};
}

Colour Palette::colour_of(char symbol) const {
    const auto place = place_of_letter(symbol);
    return place ? colours[*place] : unknown_grey;
}

char Palette::letter_of(char symbol) const {
    const auto place = place_of_letter(symbol);
    return place ? letters[*place] : Facelets::unknown;
}

Palette standard_palette() {
    return {{{{0xFF, 0xFF, 0xFF},
              {0xDC, 0x1A, 0x2A},
              {0x0C, 0xB0, 0x4C},
              {0xFF, 0xDD, 0x10},
              {0xFF, 0x80, 0x0A},
              {0x12, 0x5C, 0xDE}}},
            colour_letters};
}

Palette colour_blind_palette() {
    return {{{{0xFF, 0xFF, 0xFF},
              {0x90, 0x0A, 0x38},
              {0x1F, 0xB5, 0x9B},
              {0xFA, 0xD0, 0x00},
              {0xE8, 0x64, 0x00},
              {0x1F, 0x3C, 0xD0}}},
            colour_letters};
}

Palette parse_palette(std::string_view text) {
    if (text == "standard") {
        return standard_palette();
    }
    if (text == "colour-blind" || text == "color-blind") {
        return colour_blind_palette();
    }
    if (std::count(text.begin(), text.end(), ',') != 5) {
        throw Error(ErrorCode::InvalidArgument,
                    "a palette is standard, colour-blind, or the six colours of U, R, F, D, L and "
                    "B, such as fff,d00,0b0,fd0,f80,05d");
    }
    Palette palette;
    for (Colour& colour : palette.colours) {
        text.remove_prefix(std::min(text.find_first_not_of(", "), text.size()));
        const std::string_view word = text.substr(0, text.find_first_of(", "));
        colour = parse_colour(word);
        text.remove_prefix(word.size());
    }
    if (text.find_first_not_of(' ') != std::string_view::npos) {
        throw Error(ErrorCode::InvalidArgument, "a palette has six colours, and no more");
    }
    return palette;
}

Facelets with_colour_letters(const Facelets& cube) {
    const Scheme symbols = symbols_of(cube);
    Facelets result = cube;
    for (int i = 0; i < cube.count(); ++i) {
        const auto place = place_in(symbols, cube[i]);
        result[i] = place ? colour_letters[*place] : Facelets::unknown;
    }
    return result;
}

} // namespace cubist::render
