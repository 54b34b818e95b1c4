#include "cubist/solve/step/perimeter.hpp"

#include "cubist/tables/build_plan.hpp"

#include <fmt/core.h>

#include <set>

namespace cubist::step {
namespace {

using Values = std::vector<Coordinate::Value>;

/// The sequences of turns that go on from one cube.
struct Branch {
    Values values;
    int cost = 0;
    int run = Generators::no_run;
    TurnSet turns = 0;
};

Values values_after(const Space& space, const Values& values, int turn) {
    Values result(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        result[i] = space.coordinates[i].after(values[i])[turn];
    }
    return result;
}

/// One for each cube that meets the goal. A turn that stays there starts no shortest way out.
std::vector<Branch> branches_at_goal(const Space& space) {
    std::set<Values> goals;
    space.for_each_goal(space.all_coordinates(), [&](const Values& goal) { goals.insert(goal); });
    std::vector<Branch> branches;
    for (const Values& goal : goals) {
        Branch& branch = branches.emplace_back(Branch{goal});
        for_each_bit(space.generators.followers(Generators::no_run), [&](int turn) {
            branch.turns |=
                goals.contains(values_after(space, goal, turn)) ? 0 : TurnSet{1} << turn;
        });
    }
    return branches;
}

/// Enters the cubes of some branches. Turns come with their inverses, so a way out is a way back.
class PerimeterWriter {
public:
    PerimeterWriter(const Space& space, int radius, std::span<std::uint64_t> words)
        : space_(space), radius_(radius), words_(words),
          values_((radius + 1) * space.coordinates.size()) {}
    PerimeterWriter(const PerimeterWriter&) = delete;
    PerimeterWriter& operator=(const PerimeterWriter&) = delete;
    ~PerimeterWriter() {
        std::for_each(queue_.begin(), queue_.end(), [&](auto e) { write(e); });
    }

    void add(const Branch& branch) {
        Perimeter::Key key = 0;
        for (const Coordinate::Value value : branch.values) {
            key = Perimeter::key_with(key, value);
        }
        enter(key, branch.cost);
        std::copy(branch.values.begin(), branch.values.end(), values_.begin());
        add_beyond(values_.data(), branch.cost, branch.run, branch.turns);
    }

private:
    void add_beyond(Coordinate::Value* values, int cost, int run, TurnSet turns) {
        const Generators& generators = space_.generators;
        const std::size_t width = space_.coordinates.size();
        Coordinate::Value* const child = values + width;
        for_each_bit(turns & generators.costing_at_most(radius_ - cost), [&](int turn) {
            Perimeter::Key key = 0;
            for (std::size_t i = 0; i < width; ++i) {
                child[i] = space_.coordinates[i].after(values[i])[turn];
                key = Perimeter::key_with(key, child[i]);
            }
            const int total = cost + generators.turns()[turn].cost;
            enter(key, total);
            if (total < radius_) {
                const int next = generators.run_after(run, turn);
                add_beyond(child, total, next, generators.followers(next));
            }
        });
    }

    /// Each entry waits in a queue while its word comes from memory.
    void enter(Perimeter::Key key, int cost) {
        for (int budget = cost; budget <= radius_; ++budget) {
            Perimeter::Entry& waiting = queue_[queued_++ % queue_.size()];
            write(waiting);
            waiting = Perimeter::entry_of(key, budget, words_.size());
            __builtin_prefetch(&words_[waiting.word], 1);
        }
    }

    void write(Perimeter::Entry entry) {
        __atomic_fetch_or(&words_[entry.word], entry.bits, __ATOMIC_RELAXED);
    }

    const Space& space_;
    int radius_;
    std::span<std::uint64_t> words_;
    /// Those of each cube on the way from the branch's.
    Values values_;
    std::array<Perimeter::Entry, 16> queue_{};
    std::size_t queued_ = 0;
};

/// Branches that are each small enough for one job. One that was split keeps only its own cube.
std::vector<Branch> small_branches(const Space& space, int radius) {
    constexpr double most_in_a_job = 100'000;
    const Generators& generators = space.generators;
    int reach = 0;
    while (reach < radius && generators.sequences(reach + 1) <= most_in_a_job) {
        ++reach;
    }
    std::vector<Branch> branches = branches_at_goal(space);
    for (std::size_t next = 0; next < branches.size(); ++next) {
        const Branch branch = branches[next];
        if (radius - branch.cost > reach) {
            branches[next].turns = 0;
            for_each_bit(branch.turns & generators.costing_at_most(radius - branch.cost),
                         [&](int turn) {
                             const int run = generators.run_after(branch.run, turn);
                             branches.push_back({values_after(space, branch.values, turn),
                                                 branch.cost + generators.turns()[turn].cost, run,
                                                 generators.followers(run)});
                         });
        }
    }
    return branches;
}

} // namespace

double Perimeter::entries(const Space& space, int radius) {
    double first_turns = 0;
    for (const Branch& branch : branches_at_goal(space)) {
        first_turns += std::max(std::popcount(branch.turns), 1);
    }
    double entries = 0;
    for (int cost = 0; cost <= radius; ++cost) {
        entries += space.generators.sequences(cost) * (radius + 1 - cost);
    }
    return entries * first_turns / static_cast<double>(space.generators.turns().size());
}

TableRecipe Perimeter::recipe(const Space& space, int radius) {
    const auto plan = [&space, radius](BuildPlan& work, std::span<std::byte> bytes) {
        const std::span words(reinterpret_cast<std::uint64_t*>(bytes.data()), bytes.size() / 8);
        const auto branches = std::make_shared<std::vector<Branch>>(small_branches(space, radius));
        work.add(1, {branches->size(), [&space, radius, words, branches](std::size_t job) {
                         PerimeterWriter(space, radius, words).add((*branches)[job]);
                     }});
    };
    const auto words = static_cast<std::size_t>(entries(space, radius) * bytes_per_entry / 8) + 1;
    return {space.table_name(fmt::format("perimeter-{}", radius), space.all_coordinates()), 1,
            8 * words, plan};
}

Perimeter::Perimeter(int radius, Table table)
    : radius_(radius), table_(std::move(table)),
      words_(reinterpret_cast<const std::uint64_t*>(table_.bytes().data()),
             table_.bytes().size() / 8) {}

} // namespace cubist::step
