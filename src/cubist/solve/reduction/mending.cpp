#include "cubist/solve/reduction/mending.hpp"

#include "cubist/solve/reduction/generators.hpp"

#include <algorithm>
#include <unordered_set>

namespace cubist::reduction {
namespace {

constexpr std::size_t width = 200;
constexpr int most_moves = 16;
/// In a random cube, five pairs in six differ.
constexpr double most_broken_share = 0.7;

/// Counts the pairs of neighbouring stickers that differ.
struct Breaks {
    /// Across a cut that only wide turns use. A reduced cube has none.
    int inner = 0;
    int outer = 0;

    explicit Breaks(const Stickers& cube) {
        const int size = cube.size();
        for (int face = 0; face < cube.count(); face += size * size) {
            for (int cut = 1; cut < size; ++cut) {
                int count = 0;
                for (int along = 0; along < size; ++along) {
                    const int below = face + cut * size + along;
                    const int right = face + along * size + cut;
                    count += static_cast<int>(cube[below] != cube[below - size]) +
                             static_cast<int>(cube[right] != cube[right - 1]);
                }
                (cut == 1 || cut == size - 1 ? outer : inner) += count;
            }
        }
    }

    int cost() const { return 2 * inner + outer; }

    bool look_random(int size) const {
        const int pairs_in_cut = 12 * size;
        return inner > most_broken_share * pairs_in_cut * (size - 3) &&
               inner + outer > most_broken_share * pairs_in_cut * (size - 1);
    }
};

struct Child {
    int cost;
    std::size_t parent;
    const Generator* move;

    bool operator<(const Child& other) const { return cost < other.cost; }
};

} // namespace

std::vector<Candidate> mended(const Stickers& cube) {
    std::vector<Candidate> reduced;
    if (const Breaks breaks(cube); breaks.inner == 0 || breaks.look_random(cube.size())) {
        return reduced;
    }
    const Generators moves = generators_of(cube.size(), {"U R F", "U R F", "U R F"});
    std::unordered_set<std::string> seen;
    std::vector<Candidate> level{{cube, {}}};
    for (int length = 0; length < most_moves && reduced.empty(); ++length) {
        std::vector<Child> children;
        for (std::size_t parent = 0; parent < level.size(); ++parent) {
            for (const Generator& move : moves) {
                const Breaks breaks(level[parent].cube.after(*move.sources));
                children.push_back({breaks.inner == 0 ? 0 : breaks.cost(), parent, &move});
            }
        }
        std::stable_sort(children.begin(), children.end());
        std::vector<Candidate> next;
        for (auto child = children.begin(); child != children.end() && next.size() < width;
             ++child) {
            Candidate turned = level[child->parent];
            turned.turn(child->move->face, child->move->depth, child->move->turns);
            if (seen.emplace(turned.cube.bytes()).second) {
                (child->cost == 0 ? reduced : next).push_back(std::move(turned));
            }
        }
        level = std::move(next);
    }
    return reduced;
}

} // namespace cubist::reduction
