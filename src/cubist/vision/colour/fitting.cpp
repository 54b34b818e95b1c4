#include "cubist/vision/colour/fitting.hpp"

#include "cubist/cube/inspection.hpp"
#include "cubist/cube/symmetry.hpp"
#include "cubist/vision/colour/layout_search.hpp"

#include <algorithm>
#include <set>

namespace cubist::vision {
namespace {

constexpr int green_label = 2;

/// The layout after each of the 24 rotations of the whole cube.
std::vector<Layout> grips(int size, const Layout& layout) {
    const int per_face = size * size;
    std::vector<Layout> all;
    for (const Symmetry& symmetry : Symmetry::all()) {
        if (symmetry.mirrors()) {
            continue;
        }
        const StickerSources sources = sticker_sources(size, symmetry.matrix());
        Layout& turned = all.emplace_back(layout);
        for (int face = 0; face < 6; ++face) {
            const int source = sources[face * per_face];
            turned.photos[face] = layout.photos[source / per_face];
            turned.scheme[face] = layout.scheme[source / per_face];
            turned.turns[face] = 0;
            while (turned.sticker_on(size, face * per_face) != layout.sticker_on(size, source)) {
                ++turned.turns[face];
            }
        }
    }
    return all;
}

/// The same for two layouts if they give the same cube. All solved cubes count as one.
std::string identity_of(int size, const Layout& layout, const Labels& labels) {
    const Facelets colours = layout.paint(size, labels);
    if (colours.is_solved()) {
        return {};
    }
    std::string least = colours.str();
    for (const Layout& grip : grips(size, layout)) {
        least = std::min(least, grip.paint(size, labels).str());
    }
    return least;
}

} // namespace

std::vector<Layout> legal_layouts(int size, const Labels& labels) {
    if (!inspect(Layout{}.paint(size, labels)).fault) {
        return {Layout{}};
    }
    Costs costs(labels.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        costs[i].fill(impossible);
        costs[i][labels[i]] = 0;
    }
    std::vector<Layout> legal;
    std::set<std::string> cubes;
    for (const Layout& layout :
         shortlist_layouts(size, costs, impossible, impossible, SIZE_MAX).layouts) {
        if (!inspect(layout.paint(size, labels)).fault &&
            cubes.insert(identity_of(size, layout, labels)).second) {
            legal.push_back(layout);
        }
    }
    return legal;
}

Layout held_as_usual(int size, const Layout& layout) {
    if (size == 2 || layout.photos == in_order) {
        return layout;
    }
    const auto merit = [](const Layout& grip) {
        return (grip.scheme[index(Face::U)] == white_label ? 2 : 0) +
               (grip.scheme[index(Face::F)] == green_label ? 1 : 0);
    };
    const std::vector<Layout> all = grips(size, layout);
    return *std::max_element(all.begin(), all.end(),
                             [&](const Layout& a, const Layout& b) { return merit(a) < merit(b); });
}

std::vector<std::optional<PhotoPlace>> places_of(const Layout& layout) {
    std::vector<std::optional<PhotoPlace>> places(6);
    for (const Face face : all_faces) {
        places[layout.photos[index(face)]] = {face, layout.turns[index(face)]};
    }
    return places;
}

} // namespace cubist::vision
