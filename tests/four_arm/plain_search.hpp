#pragma once

// Dijkstra's search over cube and grip, one action at a time. It shares no code with the planner.

#include "cubist/cube/symmetry.hpp"
#include "cubist/robot/four_arm/actions.hpp"
#include "cubist/solve/pocket/position.hpp"

#include <queue>
#include <unordered_map>

namespace cubist::robot::four_arm {

class PlainSearch {
public:
    /// With `backwards`, it finds the costs of getting to the start, in any grip.
    PlainSearch(const Cube& start, const Costs& costs, bool backwards)
        : costs_(costs), backwards_(backwards) {
        for (const Symmetry& symmetry : Symmetry::all()) {
            if (!symmetry.mirrors()) {
                renamings_[anchor_of(symmetry.movement())] = symmetry.movement().inverse();
            }
        }
        for (int grip = backwards ? 0 : all_arms; grip <= all_arms; ++grip) {
            reach(cubies_of(start), grip, {});
        }
    }

    /// Leaves every state that costs less than `radius`.
    void widen(Cost radius) {
        while (!waiting_.empty() && waiting_.top().first < radius) {
            const auto [cost, state] = waiting_.top();
            waiting_.pop();
            if (cost == reached_[state]) {
                leave(state, cost);
            }
        }
    }

    /// The cheapest path through a state that both have reached. If any path costs no more than
    /// their radii together, this is the cheapest of all.
    Cost meet(const PlainSearch& other) const {
        Cost least = Cost::max();
        for (const auto& [state, cost] : reached_) {
            if (const auto found = other.reached_.find(state); found != other.reached_.end()) {
                least = std::min(least, cost + found->second);
            }
        }
        return least;
    }

private:
    /// The other two grips are the motor numbers of the pairs.
    static constexpr int all_arms = 2;
    using Waiting = std::pair<Cost, int>;

    static int anchor_of(const Cubies& cube) {
        const auto [piece, orientation] = cube.at(PieceKind::Corner, anchor_corner);
        return 3 * piece + orientation;
    }

    void leave(int state, Cost cost) {
        const int grip = state % 3;
        const Cubies cube =
            pocket::cubies_of({static_cast<std::uint16_t>(state / 3 / pocket::Position::twists),
                               static_cast<std::uint16_t>(state / 3 % pocket::Position::twists)});
        if (grip == all_arms) {
            reach(cube, 0, cost + (backwards_ ? costs_.grab : costs_.release));
            reach(cube, 1, cost + (backwards_ ? costs_.grab : costs_.release));
            return;
        }
        reach(cube, all_arms, cost + (backwards_ ? costs_.release : costs_.grab));
        for (int first = 0; first < 4; ++first) {
            const Cubies half_done = turned(cube, arm_faces[grip], first);
            for (int second = 0; second < 4; ++second) {
                reach(turned(half_done, arm_faces[grip + 2], second), grip,
                      cost + std::max(costs_.turn[first], costs_.turn[second]));
            }
        }
    }

    Cubies turned(const Cubies& cube, Face face, int quarters) const {
        return quarters == 0 ? cube
                             : cube * cubies_of(Move(face, backwards_ ? -quarters : quarters));
    }

    void reach(const Cubies& cube, int grip, Cost cost) {
        const int state =
            3 * pocket::position_of(renamings_[anchor_of(cube)] * cube).index() + grip;
        const auto [known, is_new] = reached_.try_emplace(state, cost);
        if (is_new || cost < known->second) {
            known->second = cost;
            waiting_.emplace(cost, state);
        }
    }

    Costs costs_;
    bool backwards_;
    /// For each corner at DBL, and its twist, the colours that make it the one that belongs there.
    std::array<Cubies, 24> renamings_;
    std::unordered_map<int, Cost> reached_;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting_;
};

} // namespace cubist::robot::four_arm
