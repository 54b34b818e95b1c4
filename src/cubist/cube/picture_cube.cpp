#include "cubist/cube/picture_cube.hpp"

#include "cubist/cube/cubies.hpp"
#include "cubist/cube/error.hpp"
#include "cubist/cube/pattern.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace cubist {

CentreTwists parse_twists(std::string_view list) {
    const auto refusal = [](const std::string& problem) {
        return Error(ErrorCode::InvalidArgument,
                     problem + ": list each turned centre once, as in U,R2,F'");
    };
    std::string spaced(list);
    std::replace(spaced.begin(), spaced.end(), ',', ' ');
    Algorithm turns;
    try {
        turns = parse_algorithm(spaced);
    } catch (const Error&) {
        throw refusal("the list of centres cannot be read");
    }
    CentreTwists twists{};
    for (const Move turn : turns) {
        int& twist = twists[index(turn.face())];
        if (!turn.is_face_turn()) {
            throw refusal(to_string(turn) + " is not a centre");
        }
        if (twist != 0) {
            throw refusal("the " + to_string(turn.with_turns(1)) + " centre is named twice");
        }
        twist = turn.turns();
    }
    return twists;
}

std::string list_of(const CentreTwists& twists) {
    std::string list;
    for (const Face face : all_faces) {
        if (const int twist = twists[index(face)] & 3; twist != 0) {
            list += (list.empty() ? "" : ",") + to_string(Move(face, twist));
        }
    }
    return list;
}

void check_twists(const Cube& cube, const CentreTwists& twists) {
    // Each quarter turn of a face changes both parities.
    const bool is_odd = (std::accumulate(twists.begin(), twists.end(), 0, std::bit_xor()) & 1) == 1;
    if (is_odd != cubies_of(cube).is_odd_permutation(PieceKind::Corner)) {
        throw Error(ErrorCode::TwistedCentre,
                    std::string("no turns can bring these centres upright: with the corners as "
                                "they are, an ") +
                        (is_odd ? "even" : "odd") +
                        " number of centres must be a quarter turn out, so one is misread or was "
                        "put on sideways");
    }
}

bool solves_picture(const Algorithm& turns, const Cube& cube, const CentreTwists& twists) {
    // Stickers do not show the twists, so this goes backwards from the solved cube.
    const Pattern start = Pattern(Puzzle(3), Pattern::Centres::Marked).after(inverse(turns));
    const std::span<const Orbit> all = orbits(3);
    const std::vector<Slot>& slots = all.back().slots;
    const std::vector<Pattern::Piece>& centres = start.pieces(all.size() - 1);
    const auto agrees = [&](const Slot& slot, Pattern::Piece centre) {
        return centre.orientation == (twists[index(slot.faces[0])] & 3);
    };
    return start.facelets() == cube.facelets() &&
           std::equal(slots.begin(), slots.end(), centres.begin(), agrees);
}

} // namespace cubist
