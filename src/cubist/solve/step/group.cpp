#include "cubist/solve/step/group.hpp"

namespace cubist::step {
namespace {

/// How many pieces, each in each of its ways, may end in a slot.
int tenants_of(const StepGoal& goal, int orbit, int slot) {
    const PlaceSet places = places_of_slot(slot, ways_of(orbits(goal.size())[orbit]));
    int count = 0;
    for (const PlaceSet allowed : goal.alternatives().at(0)[orbit]) {
        count += std::popcount(allowed & places);
    }
    return count;
}

} // namespace

Group::Group(const Generators& generators, const StepGoal& goal, Scope scope) : size_(goal.size()) {
    const StepGoal anything(size_);
    const Position solved(size_);
    for (int i = 0; i < solved.orbit_count(); ++i) {
        const auto asks = [&](const StepGoal::Allowed& allowed) {
            return allowed[i] != anything.alternatives()[0][i];
        };
        if (scope == Scope::Goal &&
            std::none_of(goal.alternatives().begin(), goal.alternatives().end(), asks)) {
            continue;
        }
        const Orbit& orbit = orbits(size_)[i];
        for (int place = 0; place < places_in(orbit); place += ways_of(orbit)) {
            Level& level =
                levels_.emplace_back(Level{i, ways_of(orbit), place, {}, {solved}, {solved}});
            level.filling_to.fill(-1);
            level.filling_to[place] = 0;
        }
    }
    // The fussiest slots come first, so that a wrong choice shows early.
    std::stable_sort(levels_.begin(), levels_.end(), [&](const Level& a, const Level& b) {
        return tenants_of(goal, a.orbit, a.place / a.ways) <
               tenants_of(goal, b.orbit, b.place / b.ways);
    });
    for (const Turn& turn : generators.turns()) {
        add_generator(0, turn.effect);
    }
}

double Group::order() const {
    double order = 1;
    for (const Level& level : levels_) {
        order *= static_cast<double>(level.fillings.size());
    }
    return order;
}

bool Group::may_reach(const Position& cube, const StepGoal::Allowed& goal) const {
    int patience = 200'000;
    return may_fill(0, cube.inverse(), goal, patience);
}

std::optional<Group::Sample> Group::sample(const StepGoal::Allowed& goal, Random& random) const {
    Sample drawn{Position(size_)};
    for (const Level& level : levels_) {
        std::uint32_t allowed = level.allowed_fillings(drawn.member, goal);
        if (allowed == 0) {
            return std::nullopt;
        }
        drawn.choices *= std::popcount(allowed);
        for (auto skipped = random() % std::popcount(allowed); skipped > 0; --skipped) {
            allowed &= allowed - 1;
        }
        drawn.member = level.fillings[std::countr_zero(allowed)] * drawn.member;
    }
    drawn.member = drawn.member.inverse();
    return drawn;
}

std::uint32_t Group::Level::allowed_fillings(const Position& so_far,
                                             const StepGoal::Allowed& goal) const {
    std::uint32_t allowed = 0;
    for (std::size_t i = 0; i < fillings.size(); ++i) {
        // An inverse says which sticker is in each place.
        const int sticker = so_far[orbit][fillings[i][orbit][place]];
        const int orientation = (ways - sticker % ways) % ways;
        allowed |= has(goal[orbit][sticker / ways], place + orientation) ? 1U << i : 0;
    }
    return allowed;
}

bool Group::may_fill(std::size_t level, const Position& so_far, const StepGoal::Allowed& goal,
                     int& patience) const {
    if (level == levels_.size() || --patience < 0) {
        return true;
    }
    for (std::uint32_t allowed = levels_[level].allowed_fillings(so_far, goal); allowed != 0;
         allowed &= allowed - 1) {
        const Position& filling = levels_[level].fillings[std::countr_zero(allowed)];
        if (may_fill(level + 1, filling * so_far, goal, patience)) {
            return true;
        }
    }
    return false;
}

bool Group::is_product(std::size_t first_level, Position position) const {
    for (const Level& level : std::span(levels_).subspan(first_level)) {
        const int filling = level.filling_to[position[level.orbit][level.place]];
        if (filling < 0) {
            return false;
        }
        if (filling > 0) {
            position = position * level.inverse_fillings[filling];
        }
    }
    return true;
}

// These two are Knuth's: between them, every filling times every generator is a product.

void Group::add_generator(std::size_t level, const Position& generator) {
    if (is_product(level, generator)) {
        return;
    }
    levels_[level].generators.push_back(generator);
    for (std::size_t i = levels_[level].fillings.size(); i-- > 0;) {
        add_member(level, levels_[level].fillings[i] * generator);
    }
}

void Group::add_member(std::size_t level, const Position& member) {
    Level& own = levels_[level];
    int& filling = own.filling_to[member[own.orbit][own.place]];
    if (filling >= 0) {
        add_generator(level + 1, member * own.inverse_fillings[filling]);
        return;
    }
    filling = static_cast<int>(own.fillings.size());
    own.fillings.push_back(member);
    own.inverse_fillings.push_back(member.inverse());
    for (const Position& generator : own.generators) {
        add_member(level, member * generator);
    }
}

} // namespace cubist::step
