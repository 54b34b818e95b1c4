#include "cubist/vision/colour/face_arrangement.hpp"

#include "cubist/cube/error.hpp"

#include <algorithm>
#include <string>

namespace cubist::vision {
namespace {

std::vector<ByFace> numbers_of_each(const std::vector<Scheme>& schemes) {
    std::vector<ByFace> all(schemes.size());
    std::transform(schemes.begin(), schemes.end(), all.begin(),
                   [](const Scheme& scheme) { return numbers_of(scheme); });
    return all;
}

/// For each placement and side of a slot, the face whose colour shows there.
using ShownFaces = std::array<std::array<std::uint8_t, 3>, 24>;

ShownFaces shown_faces(PieceKind kind) {
    const int sides = slots(kind)[0].sides;
    ShownFaces shown{};
    for (int i = 0; i < std::ssize(shown); ++i) {
        for (int side = 0; side < sides; ++side) {
            shown[i][side] = index(colour_on_side(kind, {i / sides, i % sides}, side));
        }
    }
    return shown;
}

inline int sticker_in(const FaceArrangement& arrangement, int size, int facelet) {
    const int per_face = size * size;
    const int face = facelet / per_face;
    return arrangement.photos[face] * per_face +
           cell_before_turns(size, facelet % per_face, arrangement.turns[face]);
}

std::vector<FaceArrangement> in_every_scheme(int size) {
    std::vector<FaceArrangement> arrangements;
    ByFace scheme = in_order;
    do {
        // With no centres, the grips of a scheme all allow the same colourings.
        const auto& distinct = distinct_orders();
        if (size == 3 || std::find(distinct.begin(), distinct.end(), scheme) != distinct.end()) {
            arrangements.push_back({.scheme = scheme, .cost = scheme_cost(scheme)});
        }
    } while (std::next_permutation(scheme.begin(), scheme.end()));
    return arrangements;
}

} // namespace

int cell_before_turns(int size, int cell, int turns) {
    for (int turn = 0; turn < turns; ++turn) {
        cell = (size - 1 - cell % size) * size + cell / size;
    }
    return cell;
}

int distinct_turns(int size, const Labels& labels, int photo) {
    const int first = photo * size * size;
    for (const int turns : {1, 2}) {
        bool same = true;
        for (int cell = 0; cell < size * size; ++cell) {
            same = same &&
                   labels[first + cell] == labels[first + cell_before_turns(size, cell, turns)];
        }
        if (same) {
            return turns;
        }
    }
    return 4;
}

std::array<std::vector<const Slot*>, 6> slots_by_last_face(int size) {
    std::array<std::vector<const Slot*>, 6> by_face;
    for (const PieceKind kind : {PieceKind::Edge, PieceKind::Corner}) {
        for (const Slot& slot : slots(kind, size)) {
            const Face last =
                *std::max_element(slot.faces.begin(), slot.faces.begin() + slot.sides);
            by_face[index(last)].push_back(&slot);
        }
    }
    return by_face;
}

ByFace numbers_of(const Scheme& scheme) {
    ByFace numbers{};
    std::transform(scheme.begin(), scheme.end(), numbers.begin(), [](char letter) {
        return std::find(colour_letters.begin(), colour_letters.end(), letter) -
               colour_letters.begin();
    });
    return numbers;
}

int FaceArrangement::sticker_on(int size, int facelet) const {
    // This is hot, and dividing by a constant is cheap.
    return size == 3   ? sticker_in(*this, 3, facelet)
           : size == 2 ? sticker_in(*this, 2, facelet)
                       : sticker_in(*this, size, facelet);
}

Facelets FaceArrangement::paint(int size, const Labels& labels) const {
    Facelets colours(size);
    for (int i = 0; i < colours.count(); ++i) {
        colours[i] = colour_letters[labels[sticker_on(size, i)]];
    }
    return colours;
}

PlacementCosts placement_costs(int size, const Costs& costs, const FaceArrangement& arrangement,
                               const Slot& slot) {
    static const std::array shown_by_kind{shown_faces(PieceKind::Corner),
                                          shown_faces(PieceKind::Edge)};
    const ShownFaces& shown = shown_by_kind[static_cast<int>(slot.kind)];
    std::array<ColourCosts, 3> by_face{};
    for (int side = 0; side < slot.sides; ++side) {
        const ColourCosts& cost = costs[arrangement.sticker_on(size, slot.stickers[side])];
        for (int face = 0; face < 6; ++face) {
            by_face[side][face] = cost[arrangement.scheme[face]];
        }
    }
    PlacementCosts sums;
    for (std::size_t i = 0; i < sums.size(); ++i) {
        sums[i] = by_face[0][shown[i][0]] + by_face[1][shown[i][1]] + by_face[2][shown[i][2]];
    }
    return sums;
}

float fixed_cost(int size, const Costs& costs, const FaceArrangement& arrangement) {
    float cost = arrangement.cost;
    for (int face = 0; size == 3 && face < 6; ++face) {
        cost +=
            costs[centre_sticker(all_faces[arrangement.photos[face]])][arrangement.scheme[face]];
    }
    return cost;
}

std::vector<FaceArrangement> upright_arrangements(int size, std::string_view scheme) {
    if (scheme.empty()) {
        static const std::array every{in_every_scheme(2), in_every_scheme(3)};
        return every[size - 2];
    }
    if (!std::is_permutation(scheme.begin(), scheme.end(), colour_letters.begin(),
                             colour_letters.end())) {
        throw Error(ErrorCode::InvalidArgument,
                    "a colour scheme has each of the letters WRGYOB once, unlike \"" +
                        std::string(scheme) + '"');
    }
    Scheme letters{};
    scheme.copy(letters.data(), letters.size());
    return {{.scheme = numbers_of(letters)}};
}

const std::vector<ByFace>& distinct_orders() {
    static const std::vector<ByFace> orders = [] {
        std::vector<ByFace> all;
        for (const Scheme& digits : distinct_schemes("012345")) {
            std::transform(digits.begin(), digits.end(), all.emplace_back().begin(),
                           [](char digit) { return digit - '0'; });
        }
        return all;
    }();
    return orders;
}

float scheme_cost(const ByFace& scheme) {
    static const std::vector<ByFace> standard = numbers_of_each(grips_of(colour_letters));
    return std::find(standard.begin(), standard.end(), scheme) != standard.end() ? 0 : 3;
}

bool has_mirrored_scheme(const Facelets& colours) {
    ByFace scheme = numbers_of(scheme_of(colours));
    std::swap(scheme[index(Face::R)], scheme[index(Face::L)]);
    return scheme_cost(scheme) == 0;
}

} // namespace cubist::vision
