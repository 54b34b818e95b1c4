// The searches from the cube and from the target meet in the middle. They turn only blocks that
// leave the corner at DBL alone, so that a position has one form whatever its grip.

#include "cubist/solve/reduction/shortcut.hpp"

#include "cubist/solve/reduction/route.hpp"

#include <unordered_map>

namespace cubist::reduction {
namespace {

struct Reached {
    Stickers cube;
    Algorithm moves;
};

/// Everything within half the reach, nearest first.
std::vector<Reached> surroundings(const Stickers& cube) {
    const Puzzle puzzle(cube.size());
    Algorithm all_moves;
    for (const Face face : {Face::U, Face::R, Face::F}) {
        for (int depth = 1; depth < cube.size(); ++depth) {
            for (const int turns : {1, 2, 3}) {
                all_moves.push_back(puzzle.move(face, 1, depth, turns));
            }
        }
    }
    std::vector<Reached> reached{{cube, {}}};
    reached.reserve((all_moves.size() + 1) * (all_moves.size() + 1));
    for (std::size_t i = 0; std::ssize(reached[i].moves) < shortcut_reach / 2; ++i) {
        for (const Move move : all_moves) {
            reached.push_back({reached[i].cube.after(sticker_sources(cube.size(), move)),
                               reached[i].moves + Algorithm{move}});
        }
    }
    return reached;
}

} // namespace

std::optional<Algorithm> shortcut(const Facelets& cube, const Facelets& target) {
    const Stickers start(cube);
    const Stickers end(target);
    const std::vector<Reached> backward =
        surroundings(end.after(sticker_sources(end.size(), rotation_to_match(end, start))));
    std::unordered_map<std::string_view, const Algorithm*> endings(backward.size());
    for (const Reached& reached : backward) {
        endings.try_emplace(reached.cube.bytes(), &reached.moves);
    }
    std::optional<Algorithm> best;
    for (const Reached& reached : surroundings(start)) {
        const auto ending = endings.find(reached.cube.bytes());
        if (ending != endings.end() &&
            (!best || reached.moves.size() + ending->second->size() < best->size())) {
            best = reached.moves + inverse(*ending->second);
        }
    }
    return best ? std::optional(Puzzle(cube.size()).without_rotations(*best)) : best;
}

} // namespace cubist::reduction
