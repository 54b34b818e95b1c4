#pragma once

#include "cubist/solve/optimal/frames.hpp"
#include "cubist/solve/unzeroed_stack.hpp"

namespace cubist::optimal {

/// Lookups that wait their turn, sorted by the region of the filter that they read.
///
/// A random read in gigabytes also misses the cache for its page's address, which in a virtual
/// machine can treble its cost. So the regions are served in rotation, as a lift serves floors,
/// and many reads in a row share the addresses of one region.
class Backlog {
public:
    /// A fingerprint, and the two branches from a remembered node that led to it.
    using Entry = std::uint64_t;

    struct Origin {
        const Node& node;
        unsigned first_branch;
        unsigned second_branch;
    };

    /// A larger filter needs more lookups in each rotation.
    explicit Backlog(std::size_t filter_words)
        : nodes_per_region_(std::clamp<std::size_t>(filter_words >> 21, 4, most_nodes_per_region)) {
    }

    /// Keeps a node for as long as lookups may refer to it, and gives its ticket for `add`.
    /// Each call must come after one of `take_share`.
    std::uint32_t remember(const Node& node) {
        // By the time a place is used again, every region has been served.
        const std::size_t capacity = (regions + 2) * nodes_per_region_;
        newest_ = newest_ + 1 < capacity ? newest_ + 1 : 0;
        nodes_.room_for(capacity)[newest_] = node;
        return static_cast<std::uint32_t>(newest_ << 2 * branch_bits);
    }

    static std::uint32_t ticket_after(std::uint32_t ticket, std::size_t first_branch) {
        return ticket + static_cast<std::uint32_t>(first_branch << branch_bits);
    }

    /// `ticket` is one of `ticket_after`, plus the second branch.
    void add(std::uint64_t fingerprint, std::uint32_t ticket) {
        Entry& entry = waiting_[fingerprint >> (64 - region_bits)].add();
        entry = fingerprint << region_bits >> ticket_bits << ticket_bits | ticket;
        // There are too many piles for the processor to follow by itself.
        __builtin_prefetch(&entry + 16, 1);
    }

    /// The next few lookups that are due, about as many as one node adds.
    std::span<const Entry> take_share() {
        if (shares_left_ == 0) {
            serve_next_region();
        }
        const std::size_t count = due_.size() / shares_left_--;
        due_.set_end(due_.end() - count);
        // The next share was written long ago, and has left the cache.
        for (std::size_t i = 1; i < std::min(due_.size(), count + 8); i += 8) {
            __builtin_prefetch(due_.end() - i);
        }
        return {due_.end(), count};
    }

    /// The same, for when no more are being added. It is empty only if no lookup is left.
    std::span<const Entry> take(std::size_t most) {
        for (std::size_t i = 0; i < regions && due_.empty(); ++i) {
            serve_next_region();
        }
        const std::size_t count = std::min(due_.size(), most);
        due_.set_end(due_.end() - count);
        return {due_.end(), count};
    }

    /// For an entry that was just taken: the high bits of its fingerprint, which find its spot.
    std::uint64_t fingerprint(Entry entry) const {
        return std::uint64_t{region_} << (64 - region_bits) | entry >> region_bits;
    }

    Origin origin(Entry entry) const {
        const auto ticket = static_cast<unsigned>(entry % (1U << ticket_bits));
        return {nodes_[ticket >> 2 * branch_bits], (ticket >> branch_bits) % (1U << branch_bits),
                ticket % (1U << branch_bits)};
    }

private:
    static constexpr int region_bits = 6;
    static constexpr int branch_bits = 5;
    static constexpr int ticket_bits = 24;
    static constexpr std::size_t regions = 1 << region_bits;
    static constexpr std::size_t most_nodes_per_region =
        (1 << (ticket_bits - 2 * branch_bits)) / (regions + 2);
    static_assert(Branching::max_branches <= 1 << branch_bits);

    void serve_next_region() {
        region_ = (region_ + 1) % regions;
        due_.swap(waiting_[region_]);
        shares_left_ = nodes_per_region_;
    }

    std::size_t nodes_per_region_;
    UnzeroedStack<Node> nodes_;
    std::size_t newest_ = 0;

    std::array<UnzeroedStack<Entry>, regions> waiting_;
    std::size_t region_ = 0;
    UnzeroedStack<Entry> due_;
    std::size_t shares_left_ = 0;
};

} // namespace cubist::optimal
