#include "cubist/solve/step/walk.hpp"

#include "cubist/cube/simd.hpp"
#include "cubist/solve/step/lookahead.hpp"

namespace cubist::step {
namespace {

constexpr std::uint64_t nodes_per_advance = 8192;
/// Enough to keep memory busy. More would mostly be wasted by a search that wants one solution.
constexpr std::size_t children_per_batch = 256;

} // namespace

Walk::Walk(const StepSolver& solver, const Position& start, int cost, Detours detours)
    : solver_(&solver), start_(start), detours_(detours), width_(solver.space().coordinates.size()),
      layers_(cost + 1) {
    if (const auto values = solver.values_in(start)) {
        depth_ = 0;
        layers_[0].nodes = {{0, 0, static_cast<std::uint8_t>(cost)}};
        layers_[0].runs = {Generators::no_run};
        for (std::size_t i = 0; i < width_; ++i) {
            layers_[0].rows.push_back(solver.space().coordinates[i].after((*values)[i]));
        }
    }
}

std::optional<Algorithm> Walk::advance() {
    const std::shared_ptr<const Pruning> pruning = solver_->pruning();
    for (const std::uint64_t last = nodes_ + nodes_per_advance; !is_over() && nodes_ < last;) {
        // Step 1. Go back once a layer is used up.
        Layer& layer = layers_[depth_];
        if (layer.next == layer.nodes.size()) {
            --depth_;
            continue;
        }

        // Step 2. With nothing left to spend, ask the pieces themselves. Tables only rule cubes
        // out.
        if (layer.nodes[layer.next].left == 0) {
            nodes_ += depth_;
            if (std::optional<Algorithm> found = solution_at(layer.next++)) {
                return found;
            }
            continue;
        }

        // Step 3. List the children of the next few cubes, and sift them through one table after
        // another. Within its radius, the perimeter knows all that the distance tables do.
        int radius = -1;
        simd::dispatch([&](auto /*simd*/) {
            list_children(layer);
            if (pruning->perimeter) {
                radius = pruning->perimeter->radius();
                keep_within_perimeter(layer, *pruning->perimeter);
            }
        });
        for (const DistanceTable& table : pruning->tables) {
            keep_within_distance(layer, table, radius);
        }

        // Step 4. Only those that are left get coordinates of their own, as the next layer.
        descend();
    }
    return std::nullopt;
}

void Walk::list_children(Layer& layer) {
    const Generators& generators = solver_->generators();
    children_.resize(children_per_batch + Generators::most_turns);
    lookups_.resize(children_.size());
    Node* const first = children_.data();
    Node* end = first;
    // A cube with nothing left ends the batch, so that solutions keep their order.
    for (; layer.next < layer.nodes.size() && layer.nodes[layer.next].left > 0 &&
           end < first + children_per_batch;
         ++layer.next) {
        const int left = layer.nodes[layer.next].left;
        const auto parent = static_cast<std::uint16_t>(layer.next);
        for_each_bit(generators.followers(layer.runs[parent]) & generators.costing_at_most(left),
                     [&](int turn) {
                         *end++ = {parent, static_cast<std::uint8_t>(turn),
                                   static_cast<std::uint8_t>(left - generators.cost_of(turn))};
                     });
    }
    child_count_ = end - first;
    nodes_ += child_count_;
}

// Each sieve makes two passes: one finds where every entry is, and one reads them. Neither has a
// branch that depends on an entry.

void Walk::keep_within_perimeter(const Layer& parents, const Perimeter& perimeter) {
    const std::span children(children_.data(), child_count_);
    const int radius = perimeter.radius();
    if (std::all_of(children.begin(), children.end(),
                    [&](Node c) { return int{c.left} > radius; })) {
        return;
    }
    const std::size_t turns = solver_->generators().turns().size();
    const std::size_t first = children.front().parent;
    const std::size_t count = children.back().parent + 1 - first;
    keys_.resize(std::max(keys_.size(), count * turns + Coordinate::lanes));
    Perimeter::Key* const keys = keys_.data();
    for (std::size_t i = 0; i < count; ++i) {
        Perimeter::keys_after({parents.rows.data() + (first + i) * width_, width_}, turns,
                              keys + i * turns);
    }
    std::uint64_t* const entries = lookups_.data();
    for (std::size_t i = 0; i < children.size(); ++i) {
        const Node child = children[i];
        entries[i] =
            Perimeter::entry_of(keys[(child.parent - first) * turns + child.turn], child.left);
    }
    std::size_t kept = 0;
    with_lookahead(
        children.size(), [&](std::size_t i) { return perimeter.word_for(entries[i]); },
        [&](std::size_t i, const std::uint64_t* word) {
            const Node child = children[i];
            const bool is_near = (~*word & Perimeter::bits_of(entries[i])) == 0;
            children[kept] = child;
            kept += std::size_t{int{child.left} > radius} | std::size_t{is_near};
        });
    child_count_ = kept;
}

void Walk::keep_within_distance(const Layer& parents, const DistanceTable& table,
                                int known_within) {
    const std::span children(children_.data(), child_count_);
    if (std::all_of(children.begin(), children.end(), [&](Node child) {
            const int left = child.left;
            return left <= known_within || left >= table.deepest();
        })) {
        return;
    }
    std::uint64_t* const indices = lookups_.data();
    const std::size_t width = width_;
    const std::uint8_t* const distances = table.distances();
    std::fill_n(indices, children.size(), 0);
    for (const auto [coordinate, stride] : table.terms()) {
        const Coordinate::Value* const* rows = parents.rows.data() + coordinate;
        for (std::size_t i = 0; i < children.size(); ++i) {
            indices[i] += rows[children[i].parent * width][children[i].turn] * stride;
        }
    }
    std::size_t kept = 0;
    with_lookahead(
        children.size(), [&](std::size_t i) { return distances + indices[i]; },
        [&](std::size_t i, const std::uint8_t* distance) {
            const Node child = children[i];
            children[kept] = child;
            kept += std::size_t{*distance <= child.left};
        });
    child_count_ = kept;
}

void Walk::descend() {
    if (child_count_ == 0) {
        return;
    }
    const Space& space = solver_->space();
    const Layer& parents = layers_[depth_];
    Layer& layer = layers_[++depth_];
    layer.nodes.assign(children_.data(), children_.data() + child_count_);
    layer.runs.resize(child_count_);
    layer.rows.resize(child_count_ * width_);
    layer.next = 0;
    for (std::size_t i = 0; i < child_count_; ++i) {
        const Node node = layer.nodes[i];
        layer.runs[i] = space.generators.run_after(parents.runs[node.parent], node.turn);
        for (std::size_t coordinate = 0; coordinate < width_; ++coordinate) {
            const Coordinate::Value* const row = space.coordinates[coordinate].after(
                parents.rows[node.parent * width_ + coordinate][node.turn]);
            __builtin_prefetch(row);
            layer.rows[i * width_ + coordinate] = row;
        }
    }
}

std::optional<Algorithm> Walk::solution_at(std::size_t node) const {
    std::vector<const Turn*> turns(depth_);
    for (int depth = depth_; depth > 0; --depth) {
        turns[depth - 1] = &solver_->generators().turns()[layers_[depth].nodes[node].turn];
        node = layers_[depth].nodes[node].parent;
    }
    const StepGoal& goal = solver_->goal();
    const bool is_direct = detours_ == Detours::Refused;
    Position cube = start_;
    Algorithm moves;
    moves.reserve(turns.size());
    for (const Turn* turn : turns) {
        if (is_direct && goal.is_met(cube)) {
            return std::nullopt;
        }
        cube *= turn->effect;
        std::copy(turn->moves.begin(), turn->moves.end(), std::back_inserter(moves));
    }
    if (!goal.is_met(cube)) {
        return std::nullopt;
    }
    // Any move of the last run could have come last, so each must be needed.
    for (auto move = moves.rbegin();
         is_direct && move != moves.rend() && move->axis() == moves.back().axis(); ++move) {
        if (goal.is_met(cube.after({move->inverse()}))) {
            return std::nullopt;
        }
    }
    return moves;
}

std::optional<Algorithm> shortest(const StepSolver& solver, const Position& start, int most) {
    for (int cost = solver.lower_bound(start); cost <= most; ++cost) {
        for (Walk walk(solver, start, cost); !walk.is_over();) {
            if (std::optional<Algorithm> found = walk.advance()) {
                return found;
            }
        }
    }
    return std::nullopt;
}

} // namespace cubist::step
