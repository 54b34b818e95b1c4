#include "cubist/solve/subgroup/chain.hpp"

#include "cubist/solve/subgroup/coset_distances.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::subgroup {
namespace {

/// What stored distances and a walk can span between them in a fraction of a second. Naming a coset
/// takes several times as long as naming a position, as in the last stage.
constexpr double most_cosets = 1e9;
constexpr double most_positions = 4e9;

struct Candidate {
    MoveSet moves;
    double order = 1;
    double length = std::numeric_limits<double>::infinity(); ///< Expected, from here to solved.
    std::optional<std::size_t> next;
};

/// Every subset but the empty one.
std::vector<Candidate> subsets_of(const MoveSet& moves) {
    std::vector<std::string> lists{""};
    for (const Face face : all_faces) {
        const std::size_t count = lists.size();
        for (const Move turn : {Move(face), Move(face, 2)}) {
            for (std::size_t i = 0; i < count && moves.allows(turn); ++i) {
                lists.push_back(lists[i] + ' ' + to_string(turn));
            }
        }
    }
    std::vector<Candidate> subsets;
    for (const std::string& list : std::span(lists).subspan(1)) {
        const MoveSet subset(moves.metric(), list);
        subsets.push_back({subset, Group(subset).order()});
    }
    std::stable_sort(subsets.begin(), subsets.end(),
                     [](const Candidate& a, const Candidate& b) { return a.order < b.order; });
    return subsets;
}

bool includes(const MoveSet& whole, const MoveSet& part) {
    return std::all_of(all_faces.begin(), all_faces.end(), [&](Face face) {
        const std::optional<Move> turn = part.least_turn(face);
        return !turn || whole.allows(*turn);
    });
}

/// The logarithm of the factor by which sequences grow in number with each unit of cost.
double growth_of(const MoveSet& moves) {
    constexpr int depth = 24;
    const std::vector<Run> runs = runs_of(moves);
    std::array<std::array<double, 3>, depth + 1> ending_on{};
    std::array<double, depth + 1> all{1};
    for (int cost = 1; cost <= depth; ++cost) {
        for (const Run& run : runs) {
            const int axis = static_cast<int>(run.axis);
            const int before = cost - run.cost;
            const double count = before < 0 ? 0 : all[before] - ending_on[before][axis];
            ending_on[cost][axis] += count;
            all[cost] += count;
        }
    }
    return std::log(std::max(all[depth], 2.0)) / depth;
}

} // namespace

std::vector<MoveSet> plan_chain(const MoveSet& moves) {
    std::vector<Candidate> subsets = subsets_of(moves);
    for (Candidate& from : subsets) {
        const double growth = growth_of(from.moves);
        if (from.order <= most_positions) {
            from.length = std::log(from.order) / growth;
            continue;
        }
        for (std::size_t to = 0; subsets[to].order < from.order; ++to) {
            const double cosets = from.order / subsets[to].order;
            // Turns within the goal make no headway near it, so each stage wastes a few.
            const double length = 3 + std::log(cosets) / growth + subsets[to].length;
            if (cosets <= most_cosets && length < from.length &&
                includes(from.moves, subsets[to].moves)) {
                from.length = length;
                from.next = to;
            }
        }
    }
    const auto whole = std::find_if(subsets.begin(), subsets.end(),
                                    [&](const Candidate& subset) { return subset.moves == moves; });
    std::vector chain{moves};
    for (std::optional<std::size_t> next = whole->next; next; next = subsets[*next].next) {
        chain.push_back(subsets[*next].moves);
    }
    return chain;
}

} // namespace cubist::subgroup
