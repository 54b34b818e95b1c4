#include "cubist/solve/step/solver.hpp"

#include "cubist/cube/error.hpp"
#include "cubist/tables/build_plan.hpp"

#include <utility>

namespace cubist::step {
namespace {

/// A table is built once walks have had this share of its cost. Each depth of a search costs many
/// times the one before, so most of the work is still ahead by then.
constexpr double share_before_building = 0.25;
/// Reading and checking a stored table is about this much quicker, for each byte, than a node.
constexpr double bytes_read_per_node = 200;
/// A smaller table is as quick to build as to read.
constexpr double least_bytes_stored = 100'000;

} // namespace

StepSolver::StepSolver(StepGoal goal, Generators generators, std::size_t memory)
    : goal_(std::move(goal)),
      shared_space_(std::make_shared<Space>(Space{std::move(generators), {}})) {
    if (goal_.alternatives().empty()) {
        throw Error(ErrorCode::InvalidArgument, "no cube has the pieces that the goal asks for");
    }
    for (Coordinate& coordinate : coordinates_of(goal_, space_.generators)) {
        (coordinate.size() > 1 ? space_.coordinates : constants_).push_back(std::move(coordinate));
    }
    Pruning first;
    for (const int i : space_.all_coordinates()) {
        first.tables.emplace_back(space_, std::vector{i},
                                  build_table(DistanceTable::recipe(space_, {i}), {.threads = 1}));
        largest_table_ = std::max(largest_table_, space_.size_of({&i, 1}));
    }
    pruning_ = std::make_shared<const Pruning>(std::move(first));
    for (PlannedTable& plan : plan_tables(space_, memory)) {
        largest_table_ = std::max(largest_table_, plan.entries);
        candidates_.push_back({std::move(plan)});
    }
}

StepSolver::~StepSolver() = default;

std::optional<std::vector<Coordinate::Value>>
StepSolver::values_in(const Position& position) const {
    for (const Coordinate& constant : constants_) {
        if (!constant.value_in(position)) {
            return std::nullopt;
        }
    }
    std::vector<Coordinate::Value> values;
    values.reserve(space_.coordinates.size());
    for (const Coordinate& coordinate : space_.coordinates) {
        const std::optional<Coordinate::Value> value = coordinate.value_in(position);
        if (!value) {
            return std::nullopt;
        }
        values.push_back(*value);
    }
    return values;
}

bool StepSolver::can_reach(const Position& position) const {
    if (!values_in(position)) {
        return false;
    }
    std::call_once(group_is_made_,
                   [&] { group_.emplace(space_.generators, goal_, Group::Scope::Goal); });
    return std::any_of(goal_.alternatives().begin(), goal_.alternatives().end(),
                       [&](const auto& allowed) { return group_->may_reach(position, allowed); });
}

int StepSolver::lower_bound(const Position& position) const {
    const auto values = values_in(position);
    if (!values) {
        return out_of_reach;
    }
    const std::shared_ptr<const Pruning> known = pruning();
    int bound = 0;
    for (const DistanceTable& table : known->tables) {
        bound = std::max(bound, table.distance([&](int i) { return (*values)[i]; }));
    }
    return bound;
}

double StepSolver::least_work(int cost) const {
    return space_.generators.sequences(cost) / largest_table_;
}

std::shared_ptr<const Pruning> StepSolver::pruning() const {
    const std::scoped_lock lock(pruning_mutex_);
    return pruning_;
}

void StepSolver::prepare(TableStore& store, std::size_t most_bytes) const {
    const std::scoped_lock lock(growth_mutex_);
    // The largest first, since each may make smaller ones needless.
    std::for_each(candidates_.rbegin(), candidates_.rend(), [&](Candidate& next) {
        if (!next.is_settled && next.plan.bytes <= static_cast<double>(most_bytes)) {
            const TableRecipe recipe = recipe_of(next.plan);
            adopt(next, next.plan.bytes < least_bytes_stored ? build_table(recipe, {.threads = 1})
                                                             : store.obtain(recipe));
        }
    });
}

bool StepSolver::grow(std::uint64_t nodes, TableStore& store, unsigned threads) const {
    nodes_ += nodes;
    // While one thread builds, the others search on with what there is.
    const std::unique_lock lock(growth_mutex_, std::try_to_lock);
    return lock && (load_stored(store) || build_next(store, threads));
}

bool StepSolver::load_stored(TableStore& store) const {
    for (Candidate& next : candidates_) {
        if (!next.is_settled && next.plan.bytes >= least_bytes_stored &&
            next.plan.bytes <= bytes_read_per_node * static_cast<double>(nodes_) &&
            !std::exchange(next.was_looked_for, true)) {
            if (std::optional<Table> stored = store.find(recipe_of(next.plan));
                stored && stored->is_sound()) {
                adopt(next, std::move(*stored));
                return true;
            }
        }
    }
    return false;
}

bool StepSolver::build_next(TableStore& store, unsigned threads) const {
    const auto next = std::find_if(candidates_.begin(), candidates_.end(),
                                   [](const Candidate& one) { return !one.is_settled; });
    if (next == candidates_.end() ||
        static_cast<double>(nodes_) < share_before_building * next->plan.cost()) {
        return false;
    }
    if (under_way_ != &*next) {
        builder_ = std::make_unique<TableBuilder>(recipe_of(next->plan));
        under_way_ = &*next;
    }
    const bool is_large = next->plan.bytes >= least_bytes_stored;
    if (const std::optional<Table> built = builder_->advance(is_large ? threads : 1)) {
        adopt(*next, *built);
        if (is_large) {
            store.keep(recipe_of(next->plan), *built);
        }
    }
    return true;
}

TableRecipe StepSolver::recipe_of(const PlannedTable& plan) const {
    TableRecipe recipe = plan.is_perimeter() ? Perimeter::recipe(space_, plan.radius)
                                             : DistanceTable::recipe(space_, plan.coordinates);
    recipe.plan = [space = shared_space_,
                   add_work = std::move(recipe.plan)](BuildPlan& work, std::span<std::byte> bytes) {
        add_work(work, bytes);
        work.add(0, [space] { return std::optional<BuildPlan::Round>(); });
    };
    return recipe;
}

void StepSolver::adopt(Candidate& candidate, Table table) const {
    const PlannedTable& plan = candidate.plan;
    for (Candidate& other : candidates_) {
        other.is_settled = other.is_settled || plan.covers(other.plan, space_);
    }
    if (under_way_ != nullptr && under_way_->is_settled) {
        under_way_ = nullptr;
        builder_.reset();
    }

    Pruning grown = *pruning();
    if (plan.is_perimeter()) {
        grown.perimeter.emplace(plan.radius, std::move(table));
    } else {
        DistanceTable added(space_, plan.coordinates, std::move(table));
        std::erase_if(grown.tables, [&](const DistanceTable& old) { return added.covers(old); });
        grown.tables.push_back(std::move(added));
        std::stable_sort(grown.tables.begin(), grown.tables.end(),
                         [](const auto& a, const auto& b) { return a.size() > b.size(); });
        if (grown.tables.size() == 1) {
            grown.perimeter.reset();
        }
    }
    const std::scoped_lock lock(pruning_mutex_);
    pruning_ = std::make_shared<const Pruning>(std::move(grown));
}

} // namespace cubist::step
