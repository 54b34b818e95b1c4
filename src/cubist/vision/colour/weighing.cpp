#include "cubist/vision/colour/weighing.hpp"

#include "cubist/cube/geometry.hpp"
#include "cubist/vision/colour/fitting.hpp"

#include <algorithm>
#include <set>

namespace cubist::vision {
namespace {

// All in nats, as `scheme_cost` is.
/// Shuffled faces seldom make a cube just as they come. If they do, that counts this much against
/// a cube that needs some of them turned,
constexpr float turned_photos_cost = 6;
/// and this much against one that needs them in another order.
constexpr float moved_photos_cost = 7;
/// Faces around a solved layer make a cube in many orders, and such cubes are scanned most often.
/// For example, the four sides taken the other way round put the unsolved layer on the other end.
/// So only this share of those costs counts against them, which is too little to rule one out.
constexpr float share_for_solved_layer = 0.2F;
/// The lead that the documented order needs to be taken without a question.
constexpr float decisive_lead = 5;

struct WeighedCube {
    FaceArrangement arrangement;
    float cost = 0;
};

float order_cost(const FaceArrangement& arrangement, const Facelets& colours, PhotoOrder order) {
    if (arrangement.is_documented()) {
        return 0;
    }
    const float cost = arrangement.photos == in_order ? turned_photos_cost : moved_photos_cost;
    const bool may_be_chance = order == PhotoOrder::Any || arrangement.has_documented_sides();
    return may_be_chance && has_solved_layer(colours) ? share_for_solved_layer * cost : cost;
}

/// Each cube in its likeliest arrangement, the likeliest first.
std::vector<WeighedCube> weighed_cubes(int size, const Labels& labels, PhotoOrder order) {
    std::vector<WeighedCube> all;
    for (const FaceArrangement& arrangement : exact_arrangements(size, labels, Rules::Legal)) {
        const Facelets colours = arrangement.paint(size, labels);
        all.push_back({arrangement,
                       scheme_cost(arrangement.scheme) + order_cost(arrangement, colours, order)});
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const auto& a, const auto& b) { return a.cost < b.cost; });
    std::vector<WeighedCube> cubes;
    std::set<std::string> identities;
    for (const WeighedCube& cube : all) {
        if (identities.insert(identity_of(cube.arrangement.paint(size, labels))).second) {
            cubes.push_back(cube);
        }
    }
    return cubes;
}

} // namespace

bool has_solved_layer(const Facelets& colours) {
    const int size = colours.size();
    return std::any_of(all_faces.begin(), all_faces.end(), [&](Face layer) {
        std::array<char, 6> first_on_face{};
        for (int i = 0; i < colours.count(); ++i) {
            if (dot(sticker_at(size, i).piece, normal(layer)) == outer_coordinate(size)) {
                char& first = first_on_face[i / (size * size)];
                first = first == 0 ? colours[i] : first;
                if (colours[i] != first) {
                    return false;
                }
            }
        }
        return true;
    });
}

PossibleCubes possible_cubes(int size, const Labels& labels, PhotoOrder order) {
    std::vector<WeighedCube> cubes = weighed_cubes(size, labels, order);
    // A colour scheme alone settles nothing, since some cubes really have a rare one.
    if (cubes.size() > 1 && cubes[0].arrangement.is_documented() &&
        cubes[1].cost >= cubes[0].cost + decisive_lead) {
        cubes.erase(cubes.begin() + 1, cubes.end());
    }
    const auto rare = std::stable_partition(cubes.begin(), cubes.end(), [](const auto& cube) {
        return cube.arrangement.is_documented() || scheme_cost(cube.arrangement.scheme) == 0;
    });
    const std::size_t likely = rare - cubes.begin();
    PossibleCubes result{{held_as_usual(size, cubes.at(0).arrangement)},
                         likely > 1 ? likely : cubes.size()};
    const Facelets first = result.arrangements[0].paint(size, labels);
    for (std::size_t i = 1; i < cubes.size(); ++i) {
        result.arrangements.push_back(held_like(first, labels, cubes[i].arrangement));
    }
    return result;
}

} // namespace cubist::vision
