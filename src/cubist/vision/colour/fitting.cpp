#include "cubist/vision/colour/fitting.hpp"

#include "cubist/cube/inspection.hpp"
#include "cubist/cube/symmetry.hpp"
#include "cubist/vision/colour/arrangement_search.hpp"

#include <algorithm>
#include <set>

namespace cubist::vision {
namespace {

constexpr int green_label = 2;

/// The arrangement after each of the 24 rotations of the whole cube.
std::vector<FaceArrangement> grips(int size, const FaceArrangement& arrangement) {
    const int per_face = size * size;
    std::vector<FaceArrangement> all;
    for (const Symmetry& symmetry : Symmetry::all()) {
        if (symmetry.mirrors()) {
            continue;
        }
        const StickerSources sources = sticker_sources(size, symmetry.matrix());
        FaceArrangement& turned = all.emplace_back(arrangement);
        for (int face = 0; face < 6; ++face) {
            const int source = sources[face * per_face];
            turned.photos[face] = arrangement.photos[source / per_face];
            turned.scheme[face] = arrangement.scheme[source / per_face];
            turned.turns[face] = 0;
            while (turned.sticker_on(size, face * per_face) !=
                   arrangement.sticker_on(size, source)) {
                ++turned.turns[face];
            }
        }
    }
    return all;
}

/// The same for two arrangements if they give the same cube. All solved cubes count as one.
std::string identity_of(int size, const FaceArrangement& arrangement, const Labels& labels) {
    const Facelets colours = arrangement.paint(size, labels);
    if (colours.is_solved()) {
        return {};
    }
    std::string least = colours.str();
    for (const FaceArrangement& grip : grips(size, arrangement)) {
        least = std::min(least, grip.paint(size, labels).str());
    }
    return least;
}

} // namespace

std::vector<FaceArrangement> legal_arrangements(int size, const Labels& labels) {
    if (!inspect(FaceArrangement{}.paint(size, labels)).fault) {
        return {FaceArrangement{}};
    }
    Costs costs(labels.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        costs[i].fill(impossible);
        costs[i][labels[i]] = 0;
    }
    std::vector<FaceArrangement> legal;
    std::set<std::string> cubes;
    for (const FaceArrangement& arrangement :
         shortlist_arrangements(size, costs, impossible, impossible, SIZE_MAX).arrangements) {
        if (!inspect(arrangement.paint(size, labels)).fault &&
            cubes.insert(identity_of(size, arrangement, labels)).second) {
            legal.push_back(arrangement);
        }
    }
    return legal;
}

FaceArrangement held_as_usual(int size, const FaceArrangement& arrangement) {
    if (size == 2 || arrangement.photos == in_order) {
        return arrangement;
    }
    const auto merit = [](const FaceArrangement& grip) {
        return (grip.scheme[index(Face::U)] == white_label ? 2 : 0) +
               (grip.scheme[index(Face::F)] == green_label ? 1 : 0);
    };
    const std::vector<FaceArrangement> all = grips(size, arrangement);
    return *std::max_element(
        all.begin(), all.end(),
        [&](const FaceArrangement& a, const FaceArrangement& b) { return merit(a) < merit(b); });
}

std::vector<std::optional<PhotoPlace>> places_of(const FaceArrangement& arrangement) {
    std::vector<std::optional<PhotoPlace>> places(6);
    for (const Face face : all_faces) {
        places[arrangement.photos[index(face)]] = {face, arrangement.turns[index(face)]};
    }
    return places;
}

} // namespace cubist::vision
