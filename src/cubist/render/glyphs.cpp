#include "cubist/render/glyphs.hpp"

#include "cubist/render/plane.hpp"

#include <algorithm>
#include <array>

namespace cubist::render {
namespace {

/// For each of `glyph_letters`, strokes with spaces between. A stroke is a run of points, each a
/// digit for x and one for y, on a grid from 0 to 8.
constexpr std::array<std::string_view, glyph_letters.size()> strokes{"0028426880",
                                                                     "18105061626354 1454 4478",
                                                                     "7150302113152738587775 7555",
                                                                     "104470 4448",
                                                                     "30506173756758382715132130",
                                                                     "18105061635414 546576675818",
                                                                     "1015273858677570",
                                                                     "282070 2464",
                                                                     "181040617375674818",
                                                                     "202878",
                                                                     "2221305061634445 4848",
                                                                     "064286"};

constexpr float texels_per_step = 2.6F;
constexpr float pen_radius = 0.72F;

float distance_to_strokes(std::string_view text, glm::vec2 point) {
    float nearest = 100;
    for (std::size_t i = 0; i + 3 < text.size(); i += 2) {
        if (text[i + 2] == ' ') {
            ++i;
            continue;
        }
        const glm::vec2 from(text[i] - '0', text[i + 1] - '0');
        const glm::vec2 to(text[i + 2] - '0', text[i + 3] - '0');
        nearest = std::min(nearest, distance_to_segment(point, from, to));
    }
    return nearest;
}

} // namespace

std::vector<std::uint8_t> glyph_atlas() {
    std::vector<std::uint8_t> atlas;
    for (const std::string_view glyph : strokes) {
        for (int y = 0; y < glyph_side; ++y) {
            for (int x = 0; x < glyph_side; ++x) {
                const glm::vec2 point =
                    (glm::vec2(x, y) - (glyph_side - 1) / 2.0F) / texels_per_step + 4.0F;
                const float inside = pen_radius - distance_to_strokes(glyph, point);
                atlas.push_back(
                    static_cast<std::uint8_t>(std::clamp(128 + 96 * inside, 0.0F, 255.0F)));
            }
        }
    }
    return atlas;
}

} // namespace cubist::render
