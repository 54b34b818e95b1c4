#include "cubist/solve/subgroup/group.hpp"

#include "cubist/cube/simd.hpp"

#include <algorithm>

namespace cubist::subgroup {

Group::Group(const MoveSet& moves) {
    for (const PieceKind kind : all_piece_kinds) {
        const int first = kind == PieceKind::Corner ? Cubies::first_corner : 0;
        for (int slot = 0; slot < std::ssize(slots(kind)); ++slot) {
            levels_.push_back({first + slot, {}, {Cubies()}});
        }
    }
    for (const Face face : all_faces) {
        if (const std::optional<Move> turn = moves.least_turn(face)) {
            add_generator(0, cubies_of(*turn));
        }
    }
    std::erase_if(levels_, [](const Level& level) { return level.fillings.size() == 1; });
    solved_coset_ = canonical(Cubies());
}

double Group::order() const {
    double order = 1;
    for (const Level& level : levels_) {
        order *= static_cast<double>(level.fillings.size());
    }
    return order;
}

Cubies Group::canonical(Cubies position) const {
    // Level by level, the member of the coset with the least byte in that level's slot.
    return simd::dispatch([&]<class Simd>(Simd) {
        for (const Level& level : levels_) {
            Cubies least = position;
            for (const Cubies& filling : level.fillings) {
                const Cubies other = Simd::compose(position, filling);
                least = other.bytes[level.byte] < least.bytes[level.byte] ? other : least;
            }
            position = least;
        }
        return position;
    });
}

const Cubies* Group::Level::filling_like(const Cubies& position) const {
    const auto found = std::find_if(fillings.begin(), fillings.end(), [&](const Cubies& filling) {
        return filling.bytes[byte] == position.bytes[byte];
    });
    return found == fillings.end() ? nullptr : &*found;
}

bool Group::is_product(std::size_t first_level, Cubies position) const {
    for (const Level& level : std::span(levels_).subspan(first_level)) {
        const Cubies* filling = level.filling_like(position);
        if (filling == nullptr) {
            return false;
        }
        position = filling->inverse() * position;
    }
    return true;
}

// These two keep Schreier's lemma true: a generator times a filling is a filling times a member of
// the next level.

void Group::add_generator(std::size_t level, const Cubies& generator) {
    if (is_product(level, generator)) {
        return;
    }
    levels_[level].generators.push_back(generator);
    const std::vector<Cubies> known = levels_[level].fillings;
    for (const Cubies& filling : known) {
        add_member(level, generator * filling);
    }
}

void Group::add_member(std::size_t level, const Cubies& member) {
    if (const Cubies* filling = levels_[level].filling_like(member)) {
        add_generator(level + 1, filling->inverse() * member);
        return;
    }
    levels_[level].fillings.push_back(member);
    for (const Cubies& generator : levels_[level].generators) {
        add_member(level, generator * member);
    }
}

} // namespace cubist::subgroup
