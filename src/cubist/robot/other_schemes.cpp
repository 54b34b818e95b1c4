#include "cubist/robot/other_schemes.hpp"

#include "cubist/cube/assemblies.hpp"
#include "cubist/cube/cube.hpp"
#include "cubist/cube/sticker_text.hpp"

#include <algorithm>

namespace cubist::robot {
namespace {

Facelets seen_stickers(const vision::PatchLayout& layout, const Facelets& colours) {
    Facelets seen(std::string(colours.count(), Facelets::unknown));
    for (const vision::Patch& patch : layout.patches) {
        for (const std::optional<int>& facelet : patch.facelets) {
            if (facelet) {
                seen[*facelet] = colours[*facelet];
            }
        }
    }
    return seen;
}

} // namespace

bool sees_every_colour(const vision::PatchLayout& layout, const Facelets& colours) {
    const std::string seen = seen_stickers(layout, colours).str();
    return std::ranges::all_of(colour_letters,
                               [&](char colour) { return seen.find(colour) != std::string::npos; });
}

bool depends_on_the_scheme(const vision::PatchLayout& layout, const Facelets& colours) {
    if (colours.size() != 2) {
        return false;
    }
    const Facelets seen = seen_stickers(layout, colours);
    const Cube cube(colours);
    return std::ranges::any_of(
        distinct_schemes({colour_letters.data(), colour_letters.size()}),
        [&](const Scheme& scheme) {
            const std::optional<Facelets> other = common_stickers(seen, scheme);
            return other && (has_unknowns(other->str()) || Cube(*other) != cube);
        });
}

} // namespace cubist::robot
