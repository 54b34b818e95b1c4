#pragma once

#include "cubist/solve/reduction/step.hpp"

namespace cubist::reduction {

/// The positions that a beam has kept, and every way by which it came to each.
///
/// Two ways to one position give cubes that are alike for this phase and differ for the next. So
/// the beam searches on from there once, and still hands on both.
class Trail {
public:
    using Position = std::uint32_t;

    /// The last step of a way to a position.
    struct Arrival {
        /// The position before, or for a start, the number of the candidate.
        std::uint32_t from = 0;
        /// The move, or for a start, the variant.
        std::uint8_t by = 0;
        bool is_start = false;
    };

    Trail(const Step& step, std::span<const Candidate> starts);

    /// Makes room for this many more positions.
    void reserve(std::size_t more);
    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots_[slot_of(hash)]); }
    /// The position with this hash, and whether it is new. `length` counts all phases' moves.
    std::pair<Position, bool> record(std::uint64_t hash, int length, const Arrival& arrival);

    /// Adds the cubes that reach `goal` in exactly `length` moves, until `found` has `most`.
    void collect(Position goal, int length, std::size_t most, std::vector<Candidate>& found) const;

private:
    class Collector;

    static constexpr std::uint32_t none = ~0U;

    struct Node {
        std::uint64_t hash;
        std::uint32_t last_link;
        /// Of the shortest way here.
        int length;
    };

    struct Link {
        Arrival arrival;
        std::uint32_t earlier_link;
    };

    /// With a part of the hash, so that a probe seldom has to look at the node.
    struct Slot {
        std::uint32_t tag = 0;
        Position position = none;
    };

    std::size_t slot_of(std::uint64_t hash) const { return hash >> 32 & (slots_.size() - 1); }
    Slot& find(std::uint64_t hash);

    const Step& step_;
    std::span<const Candidate> starts_;
    std::vector<Node> nodes_;
    std::vector<Link> links_;
    std::vector<Slot> slots_;
};

/// Stirs one more number into a hash.
constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t number) {
    hash = (hash ^ number) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 29;
}

} // namespace cubist::reduction
