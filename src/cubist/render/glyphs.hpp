#pragma once

// The few letters that go on stickers, as pen strokes, since a browser's WebAssembly has no fonts.

#include <cstdint>
#include <string_view>
#include <vector>

namespace cubist::render {

/// The last is the mark on a picture cube's centre.
inline constexpr std::string_view glyph_letters = "WRGYOBUFDL?^";
/// The side of a glyph's square, in texels.
inline constexpr int glyph_side = 32;

/// The glyphs one below the other, as a distance field: ink is wherever it is above 127.
std::vector<std::uint8_t> glyph_atlas();

} // namespace cubist::render
