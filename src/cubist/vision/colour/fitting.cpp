#include "cubist/vision/colour/fitting.hpp"

#include "cubist/cube/inspection.hpp"
#include "cubist/cube/per_size.hpp"
#include "cubist/vision/rotations.hpp"

#include <algorithm>
#include <bitset>

namespace cubist::vision {
namespace {

constexpr int green_label = 2;

/// The pieces in the slots so far. What it checks holds in every colour scheme.
class PlacedPieces {
public:
    /// False if no cube could have a piece with these labels beside the others.
    bool add(std::span<const std::uint8_t> sides) {
        std::bitset<colour_count> colours;
        for (const std::uint8_t label : sides) {
            colours.set(label);
        }
        if (colours.count() < sides.size() || pieces_[colours.to_ulong()]) {
            return false;
        }
        pieces_.set(colours.to_ulong());
        // Each colour has an opposite, which it never meets.
        return std::none_of(sides.begin(), sides.end(),
                            [&](std::uint8_t label) { return (met_[label] |= colours).all(); });
    }

private:
    /// By their sets of colours.
    std::bitset<1U << colour_count> pieces_;
    std::array<std::bitset<colour_count>, colour_count> met_{};
};

/// Turns one face after another, and looks at a slot once all its faces have their turns.
class ExactSearch {
public:
    ExactSearch(int size, const Labels& labels, Rules rules)
        : size_(size), labels_(labels), rules_(rules), completed_by_(slots_by_last_face(size)) {
        for (int photo = 0; photo < 6; ++photo) {
            turn_counts_[photo] = distinct_turns(size, labels, photo);
        }
    }

    std::vector<FaceArrangement> run() {
        for (const ByFace& order : distinct_orders()) {
            arrangement_.photos = order;
            turn_face(0, {});
        }
        std::stable_sort(found_.begin(), found_.end(),
                         [](const auto& a, const auto& b) { return a.cost < b.cost; });
        return found_;
    }

private:
    void turn_face(int face, const PlacedPieces& before) {
        if (face == 6) {
            keep_if_cube();
            return;
        }
        for (int turns = 0; turns < turn_counts_[arrangement_.photos[face]]; ++turns) {
            arrangement_.turns[face] = turns;
            PlacedPieces placed = before;
            if (std::all_of(completed_by_[face].begin(), completed_by_[face].end(),
                            [&](const Slot* slot) { return place(*slot, placed); })) {
                turn_face(face + 1, placed);
            }
        }
    }

    bool place(const Slot& slot, PlacedPieces& placed) const {
        std::array<std::uint8_t, 3> sides{};
        for (int side = 0; side < slot.sides; ++side) {
            sides[side] = labels_[arrangement_.sticker_on(size_, slot.stickers[side])];
        }
        return placed.add(std::span(sides).first(slot.sides));
    }

    void keep_if_cube() {
        const Inspection inspection = inspect(arrangement_.paint(size_, labels_));
        if (rules_ == Rules::Legal ? !inspection.fault : inspection.has_every_piece()) {
            FaceArrangement& kept = found_.emplace_back(arrangement_);
            kept.scheme = numbers_of(inspection.scheme);
            kept.cost = scheme_cost(kept.scheme) + (kept.is_documented() ? 0 : undocumented_cost);
        }
    }

    int size_;
    const Labels& labels_;
    Rules rules_;
    std::array<std::vector<const Slot*>, 6> completed_by_;
    std::array<int, 6> turn_counts_{};
    FaceArrangement arrangement_;
    std::vector<FaceArrangement> found_;
};

const std::vector<StickerSources>& whole_cube_rotations(int size) {
    struct Rotations {
        explicit Rotations(int layers) {
            for (const Rotation& rotation : all_rotations()) {
                all.push_back(sticker_sources(layers, rotation.matrix));
            }
        }
        std::vector<StickerSources> all;
    };
    return per_size<Rotations>(size).all;
}

std::vector<FaceArrangement> in_every_grip(int size, const FaceArrangement& arrangement) {
    const int per_face = size * size;
    std::vector<FaceArrangement> all;
    for (const StickerSources& sources : whole_cube_rotations(size)) {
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

/// The grip in which the colour on top is right and, if it can be, that in front.
template <class Matches>
FaceArrangement best_grip(int size, const FaceArrangement& arrangement, Matches matches) {
    const auto merit = [&](const FaceArrangement& grip) {
        return std::pair(matches(grip, 0), matches(grip, 1));
    };
    const std::vector<FaceArrangement> all = in_every_grip(size, arrangement);
    return *std::max_element(all.begin(), all.end(),
                             [&](const auto& a, const auto& b) { return merit(a) < merit(b); });
}

} // namespace

std::vector<FaceArrangement> exact_arrangements(int size, const Labels& labels, Rules rules) {
    return ExactSearch(size, labels, rules).run();
}

std::string identity_of(const Facelets& colours) {
    if (colours.is_solved()) {
        return {};
    }
    const std::string& stickers = colours.str();
    std::string least = stickers;
    std::string turned = stickers;
    for (const StickerSources& sources : whole_cube_rotations(colours.size())) {
        std::transform(sources.begin(), sources.end(), turned.begin(),
                       [&](auto source) { return stickers[source]; });
        least = std::min(least, turned);
    }
    return least;
}

FaceArrangement held_as_usual(int size, const FaceArrangement& arrangement) {
    if (!has_fixed_centres(size) || arrangement.photos == in_order) {
        return arrangement;
    }
    return best_grip(size, arrangement, [](const FaceArrangement& grip, int which) {
        return which == 0 ? grip.scheme[index(Face::U)] == white_label
                          : grip.scheme[index(Face::F)] == green_label;
    });
}

std::array<int, 2> grip_facelets(int size) {
    if (has_fixed_centres(size)) {
        return {centre_sticker(Face::U, size), centre_sticker(Face::F, size)};
    }
    const Slot& urf = slots(PieceKind::Corner, size).front();
    return {urf.stickers[0], urf.stickers[2]};
}

FaceArrangement held_like(const Facelets& model, const Labels& labels,
                          const FaceArrangement& arrangement) {
    const int size = model.size();
    return best_grip(size, arrangement, [&](const FaceArrangement& grip, int which) {
        const int facelet = grip_facelets(size)[which];
        return colour_letters[labels[grip.sticker_on(size, facelet)]] == model[facelet];
    });
}

std::vector<std::optional<PhotoPlace>> places_of(const FaceArrangement& arrangement) {
    std::vector<std::optional<PhotoPlace>> places(6);
    for (const Face face : all_faces) {
        places[arrangement.photos[index(face)]] = {face, arrangement.turns[index(face)]};
    }
    return places;
}

} // namespace cubist::vision
