#include "cubist/solve/reduction/trail.hpp"

#include <algorithm>
#include <bit>
#include <unordered_set>

namespace cubist::reduction {

/// Walks back from a goal to the starts.
class Trail::Collector {
public:
    Collector(const Trail& trail, std::size_t most, std::vector<Candidate>& found)
        : trail_(trail), moves_(trail.step_.phase->moves), most_(most), found_(found) {}

    void walk_back(Position position, int length) { walk_back(position, length, {}); }

private:
    /// The moves from some position to the goal, such that those of one axis may be in any order.
    struct Ending {
        std::uint64_t later_hash = 0;
        /// The moves of one axis with which it begins, one bit each.
        std::uint64_t first_moves = 0;

        std::uint64_t hash() const { return mixed(mixed(later_hash, 1), first_moves); }
    };

    void walk_back(Position position, int length, const Ending& ending) {
        for (std::uint32_t link = trail_.nodes_[position].last_link; link != none && !has_enough();
             link = trail_.links_[link].earlier_link) {
            const Arrival& arrival = trail_.links_[link].arrival;
            if (arrival.is_start) {
                if (trail_.starts_[arrival.from].length() == length) {
                    replay(arrival);
                }
            } else if (trail_.nodes_[arrival.from].length < length) {
                // Two moves that merge are a detour, unless the beam knows no shorter way.
                if (length > trail_.nodes_[position].length && merges(arrival.by, ending)) {
                    continue;
                }
                const Ending longer = with_first(arrival.by, ending);
                if (seen_.insert(mixed(longer.hash(), arrival.from)).second) {
                    path_.push_back(arrival.by);
                    walk_back(arrival.from, length - 1, longer);
                    path_.pop_back();
                }
            }
        }
    }

    /// Ways that lead to no start are rare, but a long trail has too many to try them all.
    bool has_enough() const { return found_.size() >= most_ || seen_.size() > 30 * most_ + 1000; }

    bool is_on_first_axis(int move) const {
        return !path_.empty() && axis_of(moves_[path_.back()].face) == axis_of(moves_[move].face);
    }

    bool merges(int move, const Ending& ending) const {
        for (std::uint64_t rest = ending.first_moves; rest != 0; rest &= rest - 1) {
            if (moves_[std::countr_zero(rest)].turns_block_of(moves_[move])) {
                return true;
            }
        }
        return false;
    }

    Ending with_first(int move, const Ending& ending) const {
        const std::uint64_t bit = std::uint64_t{1} << move;
        return is_on_first_axis(move) ? Ending{ending.later_hash, ending.first_moves | bit}
                                      : Ending{ending.hash(), bit};
    }

    void replay(const Arrival& arrival) {
        const std::vector<std::uint8_t> moves(path_.rbegin(), path_.rend());
        found_.push_back(trail_.step_.after(trail_.starts_[arrival.from], arrival.by, moves));
    }

    const Trail& trail_;
    const Generators& moves_;
    std::size_t most_;
    std::vector<Candidate>& found_;
    /// From the goal backwards.
    std::vector<std::uint8_t> path_;
    std::unordered_set<std::uint64_t> seen_;
};

Trail::Trail(const Step& step, std::span<const Candidate> starts) : step_(step), starts_(starts) {}

void Trail::reserve(std::size_t more) {
    const std::size_t needed = 2 * (nodes_.size() + more);
    if (needed <= slots_.size()) {
        return;
    }
    slots_.assign(std::bit_ceil(2 * needed), {});
    for (Position position = 0; position < nodes_.size(); ++position) {
        const std::uint64_t hash = nodes_[position].hash;
        find(hash) = {static_cast<std::uint32_t>(hash), position};
    }
}

Trail::Slot& Trail::find(std::uint64_t hash) {
    for (std::size_t i = slot_of(hash);; i = (i + 1) & (slots_.size() - 1)) {
        Slot& slot = slots_[i];
        if (slot.position == none ||
            (slot.tag == static_cast<std::uint32_t>(hash) && nodes_[slot.position].hash == hash)) {
            return slot;
        }
    }
}

std::pair<Trail::Position, bool> Trail::record(std::uint64_t hash, int length,
                                               const Arrival& arrival) {
    Slot& slot = find(hash);
    const bool is_new = slot.position == none;
    if (is_new) {
        slot = {static_cast<std::uint32_t>(hash), static_cast<Position>(nodes_.size())};
        nodes_.push_back({hash, none, length});
    }
    Node& node = nodes_[slot.position];
    links_.push_back({arrival, node.last_link});
    node.last_link = links_.size() - 1;
    return {slot.position, is_new};
}

void Trail::collect(Position goal, int length, std::size_t most,
                    std::vector<Candidate>& found) const {
    Collector(*this, most, found).walk_back(goal, length);
}

} // namespace cubist::reduction
