#include "cubist/solve/optimal/lane.hpp"

#include <utility>

namespace cubist::optimal {
namespace {

constexpr int batches_per_advance = 16;
/// How many nodes wait for their second lookup.
constexpr std::size_t suspects_per_screening = 64;

Spot fetch(const std::uint64_t* words, const Filter& filter, std::uint64_t fingerprint) {
    const Spot spot = filter.spot(fingerprint);
    __builtin_prefetch(words + spot.word, 0, 1);
    return spot;
}

bool is_set(const std::uint64_t* words, Spot spot) { return (~words[spot.word] & spot.bits) == 0; }

} // namespace

Lane::Lane(std::shared_ptr<Sweep> sweep, const OptimalSolver::Resources& resources)
    : sweep_(std::move(sweep)), resources_(resources),
      top_(static_cast<int>(resources.filters.size()) - 1),
      backlog_(resources.table.bytes().size() / sizeof(std::uint64_t)) {}

bool Lane::advance() {
    return simd::dispatch([this]<class Simd>(Simd) { return this->template work<Simd>(); });
}

template <class Simd> bool Lane::work() {
    for (int i = 0; i < batches_per_advance; ++i) {
        if (!open_.empty()) {
            expand<Simd>();
        } else if (const Node* task = sweep_->next_task(has_joined_)) {
            has_joined_ = true;
            open_.add() = *task;
        } else if (const auto due = backlog_.take(most_lookups); !due.empty() || !hits_.empty()) {
            locate(due);
            settle<Simd>(due, 0);
        } else if (!deep_suspects_.empty()) {
            screen<Simd>(deep_suspects_, resources_.filters.back());
        } else {
            if (std::exchange(has_joined_, false)) {
                sweep_->leave();
            }
            return false;
        }
        if (deep_suspects_.size() >= suspects_per_screening) {
            screen<Simd>(deep_suspects_, resources_.filters.back());
        }
    }
    return true;
}

template <class Simd> void Lane::expand() {
    const std::int8_t core = open_.end()[-1].core;
    const std::size_t most = core == top_ + 2 ? 1 : batch_size;
    parents_.clear();
    while (parents_.size() < most && !open_.empty() && open_.end()[-1].core == core) {
        open_.set_end(open_.end() - 1);
        if (sweep_->is_wanted(open_.end()->task)) {
            parents_.add() = *open_.end();
        }
    }
    if (parents_.empty()) {
        return;
    }

    const std::span<const Node> parents(parents_.begin(), parents_.size());
    if (core < 0) {
        for (const Node& node : parents) {
            if (std::optional<Algorithm> moves = resources_.branching.finish(node)) {
                sweep_->offer(node.task, std::move(*moves));
            }
        }
    } else if (core == top_ + 2) {
        postpone_grandchildren<Simd>(parents[0]);
    } else if (core == 0 || core > top_ + 2) {
        add_every_child<Simd>(parents);
    } else {
        add_likely_children<Simd>(parents);
    }
}

template <class Simd> void Lane::add_every_child(std::span<const Node> parents) {
    Node* child = open_.room_for(parents.size() * Branching::max_branches);
    for (const Node& parent : parents) {
        for (const Branch& branch : resources_.branching.of(parent)) {
            Branching::make_child<Simd>(parent, branch, *child++);
        }
    }
    open_.set_end(child);
}

template <class Simd> void Lane::add_likely_children(std::span<const Node> parents) {
    const Branching& branching = resources_.branching;
    const Filter& filter = resources_.filters[parents[0].core - 1];
    const std::uint64_t* const words = resources_.words();
    Spot* const spots = spots_.room_for(most_lookups);
    std::uint32_t* const origins = origins_.room_for(most_lookups);

    std::size_t count = 0;
    for (std::size_t i = 0; i < parents.size(); ++i) {
        std::uint32_t origin = i * Branching::max_branches;
        for (const Branch& branch : branching.of(parents[i])) {
            spots[count] = fetch(words, filter,
                                 resources_.fingerprints->of<Simd>(
                                     Simd::compose(parents[i].cubies, branch.cubies),
                                     skew_of(branch.first_frame, parents[i].last_frame)));
            origins[count++] = origin++;
        }
    }
    lookups_ += count;

    std::size_t passed = 0;
    for (std::size_t i = 0; i < count; ++i) {
        origins[passed] = origins[i];
        passed += is_set(words, spots[i]) ? 1 : 0;
    }
    for (const std::uint32_t origin : std::span(origins, passed)) {
        const Node& parent = parents[origin / Branching::max_branches];
        Branching::make_child<Simd>(parent, branching.of(parent)[origin % Branching::max_branches],
                                    suspects_.add());
    }
    screen<Simd>(suspects_, filter);
}

/// Nearly all the time goes here. Each stage is a short loop, so that the processor works on many
/// positions at once. Meanwhile earlier positions' words are fetched, so that hashing and waiting
/// for memory overlap.
template <class Simd> void Lane::postpone_grandchildren(const Node& node) {
    const Fingerprints& fingerprints = *resources_.fingerprints;
    const Branching& branching = resources_.branching;
    const std::uint64_t* const words = resources_.words();

    const std::span<const Backlog::Entry> due = backlog_.take_share();
    const Spot* const spots = locate(due);

    Leaf* const leaves = leaves_.room_for(most_lookups);
    std::size_t count = 0;
    const std::uint32_t node_ticket = backlog_.remember(node);
    const std::span<const Branch> firsts = branching.of(node);
    const int last_frame = node.last_frame;
    const bool only_new = sweep_->limits().only_new;
    const Spot* next = spots;
    const Spot* const last = spots + due.size();
    const auto fetch_next = [&] {
        if (next != last) {
            __builtin_prefetch(words + next++->word, 0, 1);
        }
    };
    for (std::size_t i = 0; i < firsts.size(); ++i) {
        const Cubies child = Simd::compose(node.cubies, firsts[i].cubies);
        std::uint32_t ticket = Backlog::ticket_after(node_ticket, i);
        for (const Branch& second :
             only_new ? branching.cheap_after(firsts[i]) : branching.after(firsts[i])) {
            Leaf& leaf = leaves[count++];
            leaf.cubies = Simd::compose(child, second.cubies);
            leaf.effect = fingerprints.effect_for<Simd>(leaf.cubies);
            leaf.ticket = ticket++;
            leaf.skew = second.skews[last_frame];
        }
    }
    for (Leaf& leaf : std::span(leaves, count)) {
        leaf.fingerprint = fingerprints.of<Simd>(leaf.cubies, leaf.skew, leaf.effect);
        fetch_next();
    }
    for (const Leaf& leaf : std::span(leaves, count)) {
        backlog_.add(leaf.fingerprint, leaf.ticket);
    }
    settle<Simd>(due, next - spots);
}

const Spot* Lane::locate(std::span<const Backlog::Entry> due) {
    const Filter& filter = resources_.filters.back();
    Spot* const spots = spots_.room_for(due.size());
    for (std::size_t i = 0; i < due.size(); ++i) {
        spots[i] = filter.spot(backlog_.fingerprint(due[i]));
    }
    return spots;
}

/// Makes the lookups that were just located, of which the first few are already being fetched.
template <class Simd> void Lane::settle(std::span<const Backlog::Entry> due, std::size_t fetched) {
    const std::uint64_t* const words = resources_.words();
    Spot* const spots = spots_.begin();
    for (std::size_t i = fetched; i < due.size(); ++i) {
        __builtin_prefetch(words + spots[i].word, 0, 1);
    }
    lookups_ += due.size();

    std::uint32_t* const passed = origins_.room_for(due.size());
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < due.size(); ++i) {
        passed[count] = i;
        count += is_set(words, spots[i]) ? 1 : 0;
    }
    rebuild_hits<Simd>();
    for (const std::uint32_t i : std::span(passed, count)) {
        const Node* node = &backlog_.origin(hits_.add() = due[i]).node;
        __builtin_prefetch(&node->cubies);
        __builtin_prefetch(&node->task);
    }
}

/// Makes the nodes whose lookups passed. That waits for the next call of `settle`, by which time
/// their grandparents are back in the cache.
template <class Simd> void Lane::rebuild_hits() {
    const Branching& branching = resources_.branching;
    for (const Backlog::Entry entry : hits_) {
        const Backlog::Origin origin = backlog_.origin(entry);
        Node child;
        Branching::make_child<Simd>(origin.node, branching.of(origin.node)[origin.first_branch],
                                    child);
        Branching::make_child<Simd>(child, branching.of(child)[origin.second_branch],
                                    deep_suspects_.add());
    }
    hits_.clear();
}

/// A core read backwards is a core too, and has another fingerprint. So the inverse gives a
/// second, independent test. The suspects that pass it become open nodes.
template <class Simd> void Lane::screen(UnzeroedStack<Node>& suspects, const Filter& filter) {
    const std::uint64_t* const words = resources_.words();
    Spot* const spots = spots_.room_for(suspects.size());
    for (std::size_t i = 0; i < suspects.size(); ++i) {
        const Node& node = suspects[i];
        spots[i] = fetch(words, filter,
                         resources_.fingerprints->of<Simd>(
                             node.inverse, skew_of(node.last_frame, node.first_frame)));
    }
    lookups_ += suspects.size();

    Node* kept = open_.room_for(suspects.size());
    for (std::size_t i = 0; i < suspects.size(); ++i) {
        *kept = suspects[i];
        kept += is_set(words, spots[i]) ? 1 : 0;
    }
    const std::size_t survivors = kept - open_.end();
    open_.set_end(kept);
    if (filter.is_sharp() && &filter == &resources_.filters.back()) {
        // These are nearly sure to lead to a solution, but its first run may cost more than was
        // claimed. Looking for that one now can save most of the next sweep, which then need not
        // make the same lookups again with the dearer claim.
        const std::size_t first = open_.size() - survivors;
        for (std::size_t i = first; i < first + survivors; ++i) {
            if (Node dearer = open_[i]; dearer.first_cost < Branching::max_cost) {
                ++dearer.first_cost;
                open_.add() = dearer;
            }
        }
    }
    suspects.clear();
}

} // namespace cubist::optimal
