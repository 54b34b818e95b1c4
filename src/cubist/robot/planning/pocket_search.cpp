#include "cubist/robot/planning/pocket_search.hpp"

#include <algorithm>

namespace cubist::robot::planning {
namespace {

/// Well above the 11 turns that any 2x2x2 needs, since a longer solution can be quicker.
constexpr int longest_pocket_solution = 24;

} // namespace

/// The solutions of one length.
class PocketSearch::Descent {
public:
    Descent(const PocketSearch& search, Quickest& quickest, int length, bool may_stop)
        : search_(search), quickest_(quickest), may_stop_(may_stop),
          arrivals_(length + 1, Arrivals(search.router_.legs())) {
        arrivals_[0].offer({stance_of(quickest.ends().from, 0)});
    }

    void visit(pocket::Position position, int remaining) {
        const Arrivals& here = arrivals_[moves_.size()];
        if (remaining == 0) {
            const auto end = search_.router_.finish(here, quickest_.ends().to);
            if (end && end->time < quickest_.time()) {
                quickest_.offer(moves_);
            }
            return;
        }
        if (may_stop_ && quickest_.is_time_up()) {
            return;
        }
        for (int turn = 0; turn < pocket::turn_count; ++turn) {
            const Move move = pocket::move_of(turn);
            const pocket::Position next = search_.table_.after(position, turn);
            if ((!moves_.empty() && moves_.back().face() == move.face()) ||
                search_.table_.distance(next) >= remaining) {
                continue;
            }
            Arrivals& there = arrivals_[moves_.size() + 1];
            there.clear();
            there.extend(search_.router_.legs(), here, search_.turns_[turn]);
            if (there.earliest() < quickest_.time() - search_.least_times_[remaining - 1]) {
                moves_.push_back(move);
                visit(next, remaining - 1);
                moves_.pop_back();
            }
        }
    }

private:
    const PocketSearch& search_;
    Quickest& quickest_;
    bool may_stop_;
    Algorithm moves_;
    /// After each of the moves.
    std::vector<Arrivals> arrivals_;
};

PocketSearch::PocketSearch(const Router& router, TableStore& store)
    : router_(router), table_(store, Metric::Htm) {
    // By the axis of the last turn, since the next must be about another.
    const std::vector<Arrivals> none(3, Arrivals(router.legs()));
    std::vector<Arrivals> last = none;
    for (int turn = 0; turn < pocket::turn_count; ++turn) {
        turns_[turn] = own_turns(2, {pocket::move_of(turn)}).turns.at(0);
        for (const int stance : router.stances()) {
            for (const Leg& leg : router.legs().from(stance, turns_[turn])) {
                last[static_cast<int>(turns_[turn].axis)].offer({leg.stance});
            }
        }
    }
    while (least_times_.size() < longest_pocket_solution) {
        least_times_.push_back(std::ranges::min(last, {}, &Arrivals::earliest).earliest());
        std::vector<Arrivals> next = none;
        for (const AxisTurn turn : turns_) {
            const auto axis = static_cast<int>(turn.axis);
            next[axis].extend(router.legs(), last[(axis + 1) % 3], turn);
            next[axis].extend(router.legs(), last[(axis + 2) % 3], turn);
        }
        last = std::move(next);
    }
}

void PocketSearch::run(const Cube& cube, Quickest& quickest) const {
    const pocket::Position position = pocket::position_of(cubies_of(cube));
    const int fewest = table_.distance(position);
    Descent(*this, quickest, fewest, false).visit(position, fewest);
    for (int length = fewest + 1;
         length <= longest_pocket_solution && least_times_[length - 1] < quickest.time();
         ++length) {
        Descent(*this, quickest, length, true).visit(position, length);
    }
}

} // namespace cubist::robot::planning
