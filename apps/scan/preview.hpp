#pragma once

#include "cubist/vision/live.hpp"
#include "screen.hpp"

namespace cubist::cli {

/// Draws a live scan as text: the camera's picture in half blocks, the six slots, and advice.
class Preview {
public:
    /// Takes its colours from NO_COLOR and COLORTERM. With none, the picture is shades of text.
    Preview();

    /// `slots` holds the colour letters of each captured face, and nothing for the others.
    std::string draw(const vision::Image& frame, const vision::LiveView& view,
                     const std::array<std::string, 6>& slots, std::string_view keys,
                     Screen::Size size) const;

private:
    enum class Colours { None, Palette, True };

    std::string ink(vision::Pixel colour, bool is_background) const;
    std::string draw_picture(const vision::Image& picture) const;
    std::string draw_slots(const std::array<std::string, 6>& slots, std::optional<int> next) const;

    Colours colours_ = Colours::Palette;
};

} // namespace cubist::cli
