#include "cubist/solve/reduction/route.hpp"

#include "cubist/cube/orbits.hpp"
#include "cubist/cube/symmetry.hpp"

#include <algorithm>

namespace cubist::reduction {
namespace {

/// Gives the piece in `from` the place `to`, if it looks like the target's piece there.
bool assign(const Facelets& cube, const Slot& from, const Facelets& target, const Slot& to,
            int orientations, Facelets& painted) {
    for (int twist = 0; twist < orientations; ++twist) {
        const auto there = [&](int side) { return (side + twist) % to.sides; };
        int side = 0;
        while (side < to.sides && cube[from.stickers[side]] == target[to.stickers[there(side)]]) {
            ++side;
        }
        if (side == to.sides) {
            for (side = 0; side < to.sides; ++side) {
                painted[from.stickers[side]] = letter(to.faces[there(side)]);
            }
            return true;
        }
    }
    return false;
}

Facelets towards(const Facelets& cube, const Facelets& target) {
    Facelets painted(cube.size());
    for (const Orbit& orbit : orbits(cube.size())) {
        std::vector<Slot> free = orbit.slots;
        for (const Slot& from : orbit.slots) {
            free.erase(std::find_if(free.begin(), free.end(), [&](const Slot& to) {
                return assign(cube, from, target, to, orbit.orientations, painted);
            }));
        }
    }
    return painted;
}

} // namespace

bool has_plain_centres(const Facelets& cube) {
    for (const Orbit& orbit : orbits(cube.size())) {
        for (std::size_t i = 0; orbit.kind == PieceKind::Centre && i < orbit.slots.size(); ++i) {
            if (cube[orbit.slots[i].stickers[0]] != cube[orbit.slots[i - i % 4].stickers[0]]) {
                return false;
            }
        }
    }
    return true;
}

Route::Route(const Facelets& cube, const Facelets& target, Algorithm lead_in)
    : lead_in_(std::move(lead_in)), start_(cube.after(lead_in_)), target_(target),
      is_backwards_(!has_plain_centres(target)),
      position_(is_backwards_ ? towards(target, start_) : towards(start_, target)) {}

Algorithm Route::moves_for(const Algorithm& solution) const {
    const Puzzle puzzle(start_.size());
    Algorithm moves = lead_in_;
    if (is_backwards_) {
        // The solution leaves the target as the cube in some grip, which renames the faces.
        const Matrix regrip =
            rotation_to_match(Stickers(target_.after(solution)), Stickers(start_));
        for (const Move move : inverse(solution)) {
            const int depth = layers_of(puzzle.size(), move).last;
            moves.push_back(puzzle.move(regrip * move.face(), 1, depth, move.turns()));
        }
    } else {
        moves += solution;
    }
    // One step's last move may merge with the next one's first.
    return puzzle.simplify(moves);
}

Matrix rotation_to_match(const Stickers& cube, const Stickers& model) {
    constexpr int dbl = 6;
    const auto corner = orbits(cube.size()).front().slots[dbl].stickers;
    const auto matches = [&](const Symmetry& symmetry) {
        const Stickers held = cube.after(sticker_sources(cube.size(), symmetry.matrix()));
        return !symmetry.mirrors() && std::all_of(corner.begin(), corner.end(),
                                                  [&](int at) { return held[at] == model[at]; });
    };
    return std::find_if(Symmetry::all().begin(), Symmetry::all().end(), matches)->matrix();
}

} // namespace cubist::reduction
