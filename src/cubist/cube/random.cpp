#include "cubist/cube/random.hpp"

#include "cubist/cube/inspection.hpp"
#include "cubist/cube/puzzle.hpp"
#include "cubist/cube/random_state.hpp"

#include <algorithm>
#include <deque>

namespace cubist {
namespace {

int below(Random& random, int bound) {
    // Draws from the last, incomplete stretch of `bound` values would favour the low ones.
    const std::uint64_t usable = Random::max() - Random::max() % bound;
    std::uint64_t draw = random();
    while (draw >= usable) {
        draw = random();
    }
    return static_cast<int>(draw % bound);
}

void swap_pieces(Cubies& cubies, PieceKind kind, int a, int b) {
    const Placement first = cubies.at(kind, a);
    cubies.place(kind, a, cubies.at(kind, b));
    cubies.place(kind, b, first);
}

void shuffle(Random& random, Cubies& cubies, PieceKind kind) {
    const int count = static_cast<int>(slots(kind).size());
    const int sides = slots(kind)[0].sides;
    for (int slot = 1; slot < count; ++slot) {
        cubies.place(kind, slot, {slot, below(random, sides)});
    }
    cubies.place(kind, 0, {0, (sides - cubies.total_orientation(kind)) % sides});
    for (int slot = 1; slot < count; ++slot) {
        swap_pieces(cubies, kind, slot, below(random, slot + 1));
    }
}

/// Without fixed centres there are no edges, and the corners may be in any order.
Cubies random_cubies(Random& random, int size) {
    Cubies cubies;
    shuffle(random, cubies, PieceKind::Corner);
    if (has_fixed_centres(size)) {
        shuffle(random, cubies, PieceKind::Edge);
        if (cubies.is_odd_permutation(PieceKind::Corner) !=
            cubies.is_odd_permutation(PieceKind::Edge)) {
            swap_pieces(cubies, PieceKind::Edge, 0, 1);
        }
    }
    return cubies;
}

void shuffle(Random& random, Facelets& cube, const Orbit& orbit) {
    for (int slot = 1; slot < std::ssize(orbit.slots); ++slot) {
        const Slot& one = orbit.slots[slot];
        const Slot& other = orbit.slots[below(random, slot + 1)];
        for (int side = 0; side < one.sides; ++side) {
            std::swap(cube[one.stickers[side]], cube[other.stickers[side]]);
        }
    }
}

Algorithm random_pocket_moves(Random& random, int count) {
    // No stretch of this many moves or fewer does nothing. The shortest that could has six, so
    // some next move is always allowed.
    constexpr std::size_t memory = 11;
    std::deque<Cube> recent{Cube::solved(2)};
    Algorithm moves;
    while (std::ssize(moves) < count) {
        const Face face = all_faces[below(random, 3)];
        const Move move(face, 1 + below(random, 3));
        const Cube next = recent.back().after({move});
        if ((moves.empty() || moves.back().face() != face) &&
            std::find(recent.begin(), recent.end(), next) == recent.end()) {
            moves.push_back(move);
            recent.push_back(next);
        }
        if (recent.size() > memory) {
            recent.pop_front();
        }
    }
    return moves;
}

/// One move for each cut between layers. The cut through the middle of an even cube is made from
/// R, U or F alone, since the other half's turn is the same but for a rotation.
Algorithm scrambling_blocks(Puzzle puzzle) {
    Algorithm blocks;
    for (int depth = 1; 2 * depth <= puzzle.size(); ++depth) {
        for (const Face face : all_faces) {
            if (2 * depth < puzzle.size() || face == positive_face(axis_of(face))) {
                blocks.push_back(puzzle.move(face, 1, depth));
            }
        }
    }
    return blocks;
}

} // namespace

Cube random_cube(Random& random, int size) {
    check_size(size);
    const Cubies cubies = random_cubies(random, size);
    // Each position of a 2x2x2 comes from 24 arrangements, one for each grip.
    return size == 2 ? Cube(paint(cubies, face_letters, 2)) : cube_of(cubies);
}

Facelets random_facelets(Random& random, int size) {
    Facelets cube = paint(random_cubies(random, Puzzle(size).size()), face_letters, size);
    for (const Orbit& orbit : orbits(size)) {
        if (orbit.is_free()) {
            shuffle(random, cube, orbit);
        }
    }
    return cube;
}

int mixing_length(int size) {
    constexpr std::array lengths{15, 25, 40, 60, 80, 100};
    return lengths.at(size - Puzzle::smallest);
}

Algorithm random_moves(Random& random, int count, int size) {
    if (size == 2) {
        return random_pocket_moves(random, count);
    }
    const Algorithm blocks = scrambling_blocks(Puzzle(size));
    Algorithm moves;
    unsigned turned_on_axis = 0; // The blocks in the last run of moves on one axis.
    while (std::ssize(moves) < count) {
        const int block = below(random, static_cast<int>(blocks.size()));
        if ((turned_on_axis >> block & 1U) == 0) {
            const bool same_axis = !moves.empty() && moves.back().axis() == blocks[block].axis();
            turned_on_axis = (same_axis ? turned_on_axis : 0) | 1U << block;
            moves.push_back(blocks[block].with_turns(1 + below(random, 3)));
        }
    }
    return moves;
}

} // namespace cubist
