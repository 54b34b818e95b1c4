#include "cubist/solve/picture/sweep.hpp"

#include <utility>

namespace cubist::picture {

using two_phase::entry_index;
using two_phase::Lookups;

Sweep::Sweep(const Resources& resources, const Cubies& cubies, Twists twists)
    : resources_(resources) {
    for (std::uint8_t view = 0; view < 2 * two_phase::sides; ++view) {
        const Symmetry& side = side_symmetry(view % two_phase::sides);
        const bool is_inverse = view >= two_phase::sides;
        const Node root{side(is_inverse ? cubies.inverse() : cubies),
                        (is_inverse ? -twists : twists).image(side), view};
        if (std::none_of(views_.begin(), views_.end(), [&](const Node& other) {
                return other.cubies == root.cubies && other.twists == root.twists;
            })) {
            views_.push_back(root);
        }
    }
    for (const Step& step : resources.rules.phase1.steps()) {
        step_twists_[0].push_back(Twists::of(step));
    }
    for (const Step& step : resources.rules.phase2.steps()) {
        step_twists_[1].push_back(Twists::of(step));
    }
    for (int order = 0; order < two_phase::slice_orders; ++order) {
        if (two_phase::slice_order_coordinate.make(order).is_odd_permutation(PieceKind::Edge)) {
            odd_slice_orders_ |= 1U << order;
        }
    }
}

void Sweep::restart(int bound) {
    bound_ = bound;
    depth_ = -1;
    premoved_.clear();
    stacks_[0].clear();
    stacks_[1].clear();
}

bool Sweep::is_idle() const {
    return premoved_.empty() && stacks_[0].empty() && stacks_[1].empty();
}

bool Sweep::is_exhausted() const {
    // From one of the views, any solution ends with a turn of U or D, which belongs to phase 2.
    // So no first phase need be as long as the bound, unless both are empty.
    const int deepest = bound_ > 0 ? bound_ - 1 : bound_;
    return depth_ > deepest || (depth_ == deepest && is_idle());
}

std::optional<Algorithm> Sweep::advance() {
    if (is_idle()) {
        ++depth_;
        for (const Node& root : views_) {
            premoved_.add() = root;
        }
    }
    while (stacks_[0].size() < batch_size && !premoved_.empty()) {
        advance_premoves();
    }
    simd::dispatch([&]<class Simd>(Simd) {
        stacks_[1].empty() ? advance_phase1<Simd>() : advance_phase2<Simd>();
    });
    return std::exchange(found_, std::nullopt);
}

std::size_t Sweep::take_batch(Stack& stack) {
    const std::size_t count = std::min(stack.size(), batch_size);
    std::copy_n(stack.end() - count, count, batch_.begin());
    stack.set_end(stack.end() - count);
    nodes_ += count;
    return count;
}

void Sweep::advance_premoves() {
    const two_phase::Rules& rules = resources_.rules;
    const Node node = premoved_[premoved_.size() - 1];
    premoved_.set_end(premoved_.end() - 1);
    // A first pre-move that phase 2 could make would add no solutions.
    if (node.length == 0 || (rules.first_premoves & step_bit(node.steps[node.length - 1])) != 0) {
        (stacks_[0].add() = node).state = 0;
    }
    // Below the reach, so few positions have a first phase that making them would not pay.
    const int room = depth_ - node.length - rules.reach;
    const StepMask useful = room > 1 ? ~StepMask{0} : room == 1 ? rules.first_premoves : 0;
    for_each_step(rules.phase1.followers(node.state, false) & useful, [&](int step) {
        Node& child = premoved_.add() = node;
        child.cubies = rules.phase1.cubies(step) * node.cubies;
        child.twists = node.twists + step_twists_[0][step];
        child.state = rules.phase1.next_state(node.state, step);
        child.steps[child.length] = static_cast<std::uint8_t>(step);
        child.premoves = ++child.length;
    });
}

// Each phase finds the entries of the whole batch before it loads any, so that the loads overlap.

template <class Simd> void Sweep::advance_phase1() {
    const two_phase::SmallTables& small = resources_.small;
    const two_phase::PhaseRules& rules = resources_.rules.phase1;
    const two_phase::SmallPhase1Guide pieces(resources_.rules, small);
    const Lookups<3> tables(rules, resources_.centres.phase1, small.twist_flip, small.twist_flip);

    const std::size_t count = take_batch(stacks_[0]);
    std::array<Lookups<3>::Probe, batch_size> probes;
    for (std::size_t i = 0; i < count; ++i) {
        // The plain search's first entry is for the corners' twist and the slice. Add the centres.
        Lookups<3>::Probe& probe = probes[i] = pieces.locate<Simd>(batch_[i].cubies);
        const std::size_t image = batch_[i].twists.parities() * Symmetry::ud_count + probe.symmetry;
        probe.entries[0] =
            probe.entries[0] * parity_count + resources_.centres.parity_images[image];
    }
    for (std::size_t i = 0; i < count; ++i) {
        tables.load(probes[i]);
    }
    for (std::size_t i = 0; i < count; ++i) {
        const Node& node = batch_[i];
        const int remaining = depth_ - node.length;
        // From the goal, a first phase has to leave it and return, which takes several moves.
        const bool is_at_goal = Lookups<3>::distance(probes[i]) == 0;
        if (remaining >= (is_at_goal ? resources_.rules.shortest_detour : 1)) {
            const StepMask followers = rules.followers(node.state, remaining == 1);
            push_children<Simd>(node, tables.viable(probes[i], remaining) & followers, 0);
        } else if (remaining == 0 && is_at_goal) {
            end_phase1(node);
        }
    }
}

void Sweep::end_phase1(const Node& node) {
    // A half turn of a side also exchanges two middle edges, and U and D do neither. So phase 2 can
    // solve only the half of these positions in which the two parities agree.
    const unsigned upside_down = std::popcount(node.twists.bits & Twists::side_bits);
    if ((upside_down + (odd_slice_orders_ >> ranks_.slice_order(node.cubies))) % 2 == 1) {
        return;
    }
    (stacks_[1].add() = node).state = 0;
    if (node.premoves == 0) {
        return;
    }
    // The same first phase serves if the first pre-move turns the other way.
    const int step = node.steps[node.premoves - 1];
    const two_phase::Rules::Twin& twin = resources_.rules.twins[step].back();
    Node& other = stacks_[1].add() = node;
    other.cubies = twin.difference * node.cubies;
    other.twists = node.twists + step_twists_[0][twin.step] + -step_twists_[0][step];
    other.state = 0;
    other.steps[node.premoves - 1] = static_cast<std::uint8_t>(twin.step);
}

template <class Simd> void Sweep::advance_phase2() {
    const two_phase::SmallTables& small = resources_.small;
    const CentreTables& centres = resources_.centres;
    const two_phase::PhaseRules& rules = resources_.rules.phase2;
    const two_phase::SmallPhase2Guide pieces(resources_.rules, small);
    const Lookups<1> by_corners(rules, centres.corners);
    const Lookups<1> by_edges(rules, centres.edges);
    struct Probe {
        two_phase::SmallPhase2Guide::Probe pieces;
        Lookups<1>::Probe corners;
        Lookups<1>::Probe edges;
    };

    const std::size_t count = take_batch(stacks_[1]);
    std::array<Probe, batch_size> probes;
    for (std::size_t i = 0; i < count; ++i) {
        const Node& node = batch_[i];
        const auto with_centres = [&](two_phase::Reduction row) -> Lookups<1>::Probe {
            return {{entry_index(row, phase2_columns, centres.remainder_images,
                                 node.twists.remainder())},
                    row.symmetry()};
        };
        probes[i] = {pieces.locate<Simd>(node.cubies),
                     with_centres(small.corner_reductions[ranks_.corners(node.cubies)]),
                     with_centres(small.edge_reductions[ranks_.edges(node.cubies)])};
    }
    for (std::size_t i = 0; i < count; ++i) {
        pieces.load(probes[i].pieces);
        by_corners.load(probes[i].corners);
        by_edges.load(probes[i].edges);
    }
    for (std::size_t i = 0; i < count; ++i) {
        const Node& node = batch_[i];
        const int remaining = bound_ - node.length;
        if (remaining >= 0 && node.twists == Twists{} && node.cubies == Cubies{}) {
            record(node);
        } else if (remaining > 0) {
            const StepMask viable = pieces.viable(probes[i].pieces, remaining) &
                                    by_corners.viable(probes[i].corners, remaining) &
                                    by_edges.viable(probes[i].edges, remaining);
            push_children<Simd>(node, viable & rules.followers(node.state, false), 1);
        }
    }
}

template <class Simd> void Sweep::push_children(const Node& node, StepMask steps, int phase) {
    const two_phase::PhaseRules& rules =
        phase == 0 ? resources_.rules.phase1 : resources_.rules.phase2;
    for_each_step(steps, [&](int step) {
        Node& child = stacks_[phase].add() = node;
        child.cubies = Simd::compose(node.cubies, rules.cubies(step));
        child.twists = node.twists + step_twists_[phase][step];
        child.state = rules.next_state(node.state, step);
        child.steps[child.length++] = static_cast<std::uint8_t>(step);
    });
}

void Sweep::record(const Node& node) {
    const Symmetry& back = side_symmetry(node.view % two_phase::sides).inverse();
    Algorithm moves;
    for (int i = 0; i < int{node.length}; ++i) {
        const two_phase::Rules& rules = resources_.rules;
        const StepSet& steps = (i < depth_ ? rules.phase1 : rules.phase2).steps();
        moves.push_back(back(steps[node.steps[i]].moves.front()));
    }
    const auto phase1 = moves.begin() + node.premoves;
    std::reverse(moves.begin(), phase1);
    std::rotate(moves.begin(), phase1, moves.end());
    // The parts may meet in two turns of one face.
    found_ = simplify(node.view < two_phase::sides ? moves : inverse(moves));
    bound_ = static_cast<int>(found_->size()) - 1;
}

} // namespace cubist::picture
