#include "cubist/robot/four_arm/actions.hpp"

#include <algorithm>

namespace cubist::robot::four_arm {

const std::vector<Quarters>& all_quarters() {
    static const std::vector<Quarters> all = [] {
        std::vector<Quarters> made;
        for (int i = 1; i < 16; ++i) {
            made.push_back({i % 4, i / 4});
        }
        std::stable_partition(made.begin(), made.end(),
                              [](Quarters q) { return q[0] == 0 || q[1] == 0; });
        return made;
    }();
    return all;
}

Algorithm moves_of(Pair pair, Quarters quarters, int size) {
    if (size == 3 && rolls(quarters)) {
        return {Move(arm_faces[arm_of(pair, 0)], quarters[0], Layers::Whole)};
    }
    Algorithm moves;
    for (int board = 0; board < board_count; ++board) {
        if (quarters[board] != 0) {
            moves.emplace_back(arm_faces[arm_of(pair, board)], quarters[board]);
        }
    }
    return moves;
}

Algorithm moves_of(const Actions& actions, int size) {
    Algorithm moves;
    for (const Action& action : actions) {
        moves += moves_of(action.pair, action.quarters, size);
    }
    return moves;
}

Cost Costs::of(const Actions& actions) const {
    Cost total{};
    for (const Action& action : actions) {
        switch (action.kind) {
        case Action::Kind::Grab: total += grab; break;
        case Action::Kind::Release: total += release; break;
        case Action::Kind::Turn: total += of(action.quarters); break;
        }
    }
    return total;
}

} // namespace cubist::robot::four_arm
