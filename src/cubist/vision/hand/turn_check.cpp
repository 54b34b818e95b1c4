#include "cubist/vision/hand/turn_check.hpp"

#include "cubist/cube/scheme.hpp"
#include "cubist/vision/corner/matching.hpp"

#include <algorithm>

namespace cubist::vision::hand {
namespace {

// In nats. A plain sticker of another colour is worth about 4.5.
/// One sticker rules a turn out,
constexpr float lead_against_a_turn = 3;
/// but it takes two to show one, since a finger can pass for a sticker.
constexpr float lead_of_a_turn = 7;
/// Fingers hide some row in most frames, so those of this long count together.
constexpr double ruling_seconds = 1;

std::array<FaceSamples, 6> faces_in(const Facelets& cube, std::span<const Swatch> palette) {
    std::array<FaceSamples, 6> faces;
    for (int i = 0; i < cube.count(); ++i) {
        const Swatch& swatch =
            palette[std::find(colour_letters.begin(), colour_letters.end(), cube[i]) -
                    colour_letters.begin()];
        faces[i / (cube.count() / 6)].push_back({to_rgb(swatch.colour)});
    }
    return faces;
}

/// On a 2x2x2, a turn of D, L or B is one of the opposite face and a rotation.
Algorithm layer_turns(int size) {
    Algorithm turns;
    for (const char* layers : {"U R F", size == 3 ? "D L B M E S" : ""}) {
        for (const Move move : parse_algorithm(layers)) {
            for (const int amount : {1, 2, 3}) {
                turns.push_back(move.with_turns(amount));
            }
        }
    }
    return turns;
}

/// The odds that the frame shows this cube, held in the likeliest way.
float odds_of_showing(const TrackedFrame& frame, const std::array<FaceSamples, 6>& cube) {
    float best = 0;
    for (const Rotation& rotation : all_rotations()) {
        float odds = 0;
        for (const auto& [face, found, merit] : frame.faces) {
            const PhotoPlace place = rotation.place(face);
            if (const FaceSamples& known = cube[index(place.face)];
                known.size() == found.stickers.size()) {
                odds += corner::match_faces(found.size, known, found.stickers, place.turns).odds;
            }
        }
        best = std::max(best, odds);
    }
    return best;
}

} // namespace

TurnCheck::TurnCheck(const Scan& scan)
    : cube_(scan.colours), faces_(faces_in(cube_, scan.palette)) {
    for (const Move move : layer_turns(cube_.size())) {
        rivals_.push_back({faces_in(cube_.after({move}), scan.palette)});
    }
}

bool TurnCheck::shows_a_turn(const TrackedFrame& frame) const {
    const float needed = odds_of_showing(frame, faces_) + lead_of_a_turn;
    return std::any_of(rivals_.begin(), rivals_.end(), [&](const Rival& rival) {
        return odds_of_showing(frame, rival.faces) > needed;
    });
}

void TurnCheck::add(const TrackedFrame& frame, double seconds) {
    if (is_passed_) {
        return;
    }
    const float own = odds_of_showing(frame, faces_);
    is_passed_ = true;
    for (auto& [faces, ruled_out_at] : rivals_) {
        const float lead = own - odds_of_showing(frame, faces);
        if (lead > lead_against_a_turn) {
            ruled_out_at = seconds;
        } else if (lead < -lead_against_a_turn) {
            ruled_out_at.reset();
        }
        is_passed_ =
            is_passed_ && ruled_out_at && std::abs(seconds - *ruled_out_at) <= ruling_seconds;
    }
}

} // namespace cubist::vision::hand
