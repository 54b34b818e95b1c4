#include "cubist/solve/reduction/sweep.hpp"

#include "cubist/solve/reduction/tables.hpp"

#include <algorithm>
#include <bit>

namespace cubist::reduction {
namespace {

/// About as many lookups as a processor can have under way.
constexpr std::size_t nodes_in_batch = 16;
/// What it costs to read a start, beside a node's cost.
constexpr std::uint64_t nodes_for_reading = 5;
/// Sound tables need a hundredth of this for a hard cube.
constexpr std::uint64_t most_nodes_without_solution = 100'000'000;

/// Moves of one axis commute, so they are tried in one order only, and each block once.
std::vector<StepMask> successors_of(const Generators& moves) {
    std::vector<StepMask> successors(moves.size() + 1);
    for (std::size_t last = 0; last <= moves.size(); ++last) {
        for (std::size_t next = 0; next < moves.size(); ++next) {
            const bool may_follow = last == moves.size() ||
                                    axis_of(moves[last].face) != axis_of(moves[next].face) ||
                                    (next > last && !moves[next].turns_block_of(moves[last]));
            successors[last] |= may_follow ? StepMask{1} << next : 0;
        }
    }
    return successors;
}

} // namespace

Sweep::Sweep(const Step& step, std::span<const Candidate> starts, double effort)
    : StepSearch(step, starts, effort), flagged_(flagged_moves(phase_.moves)),
      successors_(successors_of(phase_.moves)), length_(starts.front().length()),
      branches_(nodes_in_batch * phase_.moves.size()),
      children_(phase_.coordinates.size(), std::vector<Value>(branches_.size())) {
    for (const Estimate& estimate : phase_.estimates) {
        tables_.emplace_back(estimate.table, pruning_format(phase_), flagged_);
    }
    for (Stack& stack : stacks_) {
        stack.values.resize(children_.size());
        stack.entries.resize(tables_.size());
    }
}

bool Sweep::advance() {
    for (const std::uint64_t enough = nodes_ + nodes_in_advance; !is_over() && nodes_ < enough;) {
        bool is_idle = true;
        for (Stack& stack : stacks_) {
            while (stack.size < nodes_in_batch && next_start_ < starts_.size() &&
                   starts_[next_start_].length() <= length_) {
                push_start(stack, next_start_++);
            }
            if (stack.size > 0) {
                expand_top(stack);
                is_idle = false;
            }
        }
        if (is_idle) {
            ++length_;
            next_start_ = 0;
        }
    }
    return !is_over();
}

bool Sweep::is_over() const {
    if (length_ - starts_.front().length() > std::ssize(Way().moves)) {
        return true;
    }
    if (solutions_.empty()) {
        return nodes_ > most_nodes_without_solution;
    }
    return nodes_ >= work_ || solutions_.size() >= solutions_wanted_;
}

void Sweep::push_start(Stack& stack, std::uint32_t candidate) {
    const auto moves_left = static_cast<std::uint8_t>(length_ - starts_[candidate].length());
    const Stickers view = step_.view_of(starts_[candidate].cube);
    for (std::uint8_t variant = 0; variant < step_.variant_count(); ++variant) {
        nodes_ += nodes_for_reading;
        if (phase_.read(phase_.variants[variant].of(view), children_)) {
            stack.make_room(1);
            stack.ways[stack.size] = {candidate, variant, moves_left};
            push_children(stack, 1);
        }
    }
}

void Sweep::Stack::make_room(std::size_t more) {
    if (size + more <= ways.size()) {
        return;
    }
    ways.resize(2 * (size + more));
    for (Columns* const columns : {&values, &entries}) {
        for (std::vector<std::uint32_t>& column : *columns) {
            column.resize(ways.size());
        }
    }
}

void Sweep::push_children(Stack& stack, std::size_t count) {
    for (std::size_t estimate = 0; estimate < tables_.size(); ++estimate) {
        std::uint32_t* const entries = stack.entries[estimate].data() + stack.size;
        phase_.estimates[estimate].find(children_, count, entries);
        for (std::size_t i = 0; i < count; ++i) {
            tables_[estimate].prefetch(entries[i]);
        }
    }
    for (std::size_t i = 0; i < children_.size(); ++i) {
        std::copy_n(children_[i].data(), count, stack.values[i].data() + stack.size);
    }
    stack.size += count;
}

void Sweep::expand_top(Stack& stack) {
    const std::size_t count = std::min(nodes_in_batch, stack.size);
    const std::size_t first = stack.size - count;
    std::array<Way, nodes_in_batch> parents;
    std::copy_n(&stack.ways[first], count, parents.begin());

    // 1. A move is worth making if every estimate allows it. A way that meets the goal early is
    //    dropped, since the next step can make its other moves.
    std::size_t branch_count = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Way& way = parents[i];
        StepMask viable =
            successors_[way.moves_made == 0 ? phase_.moves.size() : way.moves[way.moves_made - 1]];
        int distances = 0;
        for (std::size_t estimate = 0; estimate < tables_.size(); ++estimate) {
            const PruningEntry entry = tables_[estimate].read(stack.entries[estimate][first + i]);
            viable &= tables_[estimate].viable(entry, way.moves_left);
            distances |= PruningTable::distance(entry);
        }
        if (distances == 0 && way.moves_left == 0) {
            accept(stack, first + i);
        }
        for (viable = distances == 0 ? 0 : viable; viable != 0; viable &= viable - 1) {
            branches_[branch_count++] = {static_cast<std::uint16_t>(i),
                                         static_cast<std::uint16_t>(std::countr_zero(viable))};
        }
    }

    // 2. The children take their parents' place on the stack.
    const std::span branches(branches_.data(), branch_count);
    for (std::size_t i = 0; i < children_.size(); ++i) {
        phase_.coordinates[i]->follow(&stack.values[i][first], branches, children_[i].data());
    }
    stack.size = first;
    stack.make_room(branch_count);
    Way* child = stack.ways.data() + first;
    for (const auto [parent, move] : branches) {
        const Way& way = parents[parent];
        *child = way;
        child->moves[way.moves_made] = static_cast<std::uint8_t>(move);
        child->moves_made = way.moves_made + 1;
        child++->moves_left = way.moves_left - 1;
    }
    push_children(stack, branch_count);
    nodes_ += count;
}

void Sweep::accept(const Stack& stack, std::size_t row) {
    // A damaged table could call anything the goal.
    for (std::size_t i = 0; i < children_.size(); ++i) {
        children_[i][0] = stack.values[i][row];
    }
    if (!phase_.is_goal(children_)) {
        return;
    }
    const Way& way = stack.ways[row];
    solutions_.push_back(
        step_.after(starts_[way.start], way.variant, {way.moves.data(), way.moves_made}));
}

} // namespace cubist::reduction
