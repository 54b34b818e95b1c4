#pragma once

#include "cubist/render/palette.hpp"

namespace cubist::render {

/// What every kind of picture shares.
struct Look {
    Palette palette = standard_palette();
    /// Whether each sticker shows its colour's letter.
    bool letters = false;
    /// With an alpha of 0, a page shows through.
    Colour background{0xF4, 0xF5, 0xF7};
};

inline constexpr Colour plastic{0x17, 0x18, 0x1C};
/// Marks what is turning. No standard sticker is like it.
inline constexpr Colour accent{0xA8, 0x3C, 0xF0};

} // namespace cubist::render
