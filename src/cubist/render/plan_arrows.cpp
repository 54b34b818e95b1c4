#include "cubist/render/plan_arrows.hpp"

#include "cubist/cube/geometry.hpp"
#include "cubist/cube/scheme.hpp"

#include <algorithm>
#include <tuple>

namespace cubist::render {
namespace {

/// The colour that belongs on each of `plan_sides`.
using SideColours = std::string;
/// For the piece on each side, the side that it belongs on.
using Homes = std::array<int, 4>;

/// The four pieces that turns of U take to each other's places.
struct Quartet {
    int along = 0;
    Homes homes{};
};

int top_sticker(int size, int side, int along) {
    return index_of(size, {sticker_at(size, rim_sticker(size, side, along)).piece, Face::U});
}

/// The known colours, each once and in order, that `sticker` picks around the rim.
std::string rim_colours(const Facelets& cube, int (*sticker)(int, int, int)) {
    std::string colours;
    for (int place = 0; place < 4 * cube.size(); ++place) {
        const char colour = cube[sticker(cube.size(), place % 4, place / 4)];
        if (colour != Facelets::unknown && colours.find(colour) == std::string::npos) {
            colours += colour;
        }
    }
    std::sort(colours.begin(), colours.end());
    return colours;
}

/// Those whose stickers are known. Nothing if a corner does not fit these colours.
std::optional<std::vector<Quartet>> quartets_for(const Facelets& cube, const SideColours& colours) {
    constexpr Homes at_home{0, 1, 2, 3};
    const int size = cube.size();
    std::vector<Quartet> quartets;
    for (int along = 0; along < size - 1; ++along) {
        Homes homes{};
        for (int side = 0; side < 4; ++side) {
            homes[side] = static_cast<int>(colours.find(cube[rim_sticker(size, side, along)]));
        }
        if (std::is_permutation(homes.begin(), homes.end(), at_home.begin())) {
            quartets.push_back({along, homes});
        }
    }
    for (int side = 0; side < 4; ++side) {
        const std::size_t home = colours.find(cube[rim_sticker(size, side, 0)]);
        const std::size_t before = colours.find(cube[rim_sticker(size, (side + 3) % 4, size - 1)]);
        if (home != std::string::npos && before != std::string::npos && home != (before + 1) % 4) {
            return std::nullopt;
        }
    }
    return quartets;
}

/// How well the colours suit the layers below. Where a mask hides those, the standard scheme tells.
std::pair<int, bool> support_for(const Facelets& cube, char top, const SideColours& colours) {
    const int size = cube.size();
    int matches = 0;
    for (int side = 0; side < 4; ++side) {
        for (int i = size; i < size * size; ++i) {
            matches += cube.at(plan_sides[side], i / size, i % size) == colours[side] ? 1 : 0;
        }
    }
    const auto is_shown = [&](const Scheme& grip) {
        return grip[index(Face::U)] == top && grip[index(plan_sides[0])] == colours[0] &&
               grip[index(plan_sides[1])] == colours[1] && grip[index(plan_sides[2])] == colours[2];
    };
    std::vector<Scheme> standard = grips_of(colour_letters);
    const std::vector<Scheme> lettered = grips_of(face_letters);
    standard.insert(standard.end(), lettered.begin(), lettered.end());
    return {matches, std::any_of(standard.begin(), standard.end(), is_shown)};
}

/// Where the pieces belong, for the order of colours that fits best.
std::vector<Quartet> read_quartets(const Facelets& cube) {
    const std::string top = rim_colours(cube, top_sticker);
    SideColours colours = rim_colours(cube, rim_sticker);
    if (top.size() != 1 || colours.size() != 4 || colours.find(top[0]) != std::string::npos) {
        return {};
    }
    std::vector<Quartet> best;
    std::pair<int, bool> most_support{-1, false};
    do {
        if (const auto quartets = quartets_for(cube, colours)) {
            if (const auto support = support_for(cube, top[0], colours); support > most_support) {
                most_support = support;
                best = *quartets;
            }
        }
    } while (std::next_permutation(colours.begin(), colours.end()));
    return best;
}

/// One in the place of all the edge pieces' own, if they agree.
bool travel_as_edges(const std::vector<Quartet>& quartets, int size) {
    return std::count_if(quartets.begin(), quartets.end(), [&](const Quartet& quartet) {
               return quartet.along > 0 && quartet.homes == quartets.back().homes;
           }) == size - 2;
}

/// The arrows that leave the layer `turns` quarter turns from solved.
std::vector<PlanArrow> arrows_leaving(const std::vector<Quartet>& quartets, int size, int turns) {
    const bool as_edges = travel_as_edges(quartets, size);
    std::vector<PlanArrow> arrows;
    for (const Quartet& quartet : quartets) {
        if (as_edges && quartet.along > 1) {
            break;
        }
        const float along = as_edges && quartet.along == 1 ? (size - 1) / 2.0F : quartet.along;
        const auto home = [&](int side) { return (quartet.homes[side] + turns) % 4; };
        for (int side = 0; side < 4; ++side) {
            const bool is_swap = home(home(side)) == side;
            if (!is_swap || side < home(side)) {
                arrows.push_back({{side, along}, {home(side), along}, is_swap});
            }
        }
    }
    return arrows;
}

/// The fewest pieces. Then no cycle of four, so that a G permutation is two cycles of three. Then
/// the cube as it stands, and last edges rather than corners, as the H permutation is known.
auto clutter_of(const std::vector<PlanArrow>& arrows, int turns) {
    int corners = 0;
    int edges = 0;
    bool has_four_cycle = false;
    for (const PlanArrow& arrow : arrows) {
        (arrow.from.is_corner() ? corners : edges) += arrow.is_swap ? 2 : 1;
        has_four_cycle |= std::count_if(arrows.begin(), arrows.end(), [&](const PlanArrow& other) {
                              return other.from.along == arrow.from.along;
                          }) == 4;
    }
    return std::tuple(corners + edges, has_four_cycle, turns != 0, corners);
}

} // namespace

int rim_sticker(int size, int side, int along) {
    // Seen from the side, clockwise from above is from right to left.
    return index(plan_sides.at(side)) * size * size + size - 1 - along;
}

std::vector<PlanArrow> plan_arrows(const Facelets& cube) {
    const std::vector<Quartet> quartets = read_quartets(cube);
    std::vector<PlanArrow> best = arrows_leaving(quartets, cube.size(), 0);
    auto least = clutter_of(best, 0);
    for (int turns = 1; turns < 4; ++turns) {
        std::vector<PlanArrow> arrows = arrows_leaving(quartets, cube.size(), turns);
        if (const auto clutter = clutter_of(arrows, turns); clutter < least) {
            least = clutter;
            best = std::move(arrows);
        }
    }
    return best;
}

} // namespace cubist::render
