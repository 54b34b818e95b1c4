#include "cubist/robot/planning/model.hpp"

#include "cubist/cube/error.hpp"

#include <fmt/core.h>

namespace cubist::robot::planning {

int Model::replay(const Route& route, int from) const {
    int state = from;
    for (const int index : route) {
        const Action& action = actions.at(index);
        if (action.from != state) {
            throw Error(ErrorCode::Internal,
                        fmt::format("the plan is refused: '{}' is not possible with {}",
                                    action.name, states.at(state)));
        }
        state = action.to;
    }
    return state;
}

Algorithm Model::moves_of(const Route& route) const {
    Algorithm moves;
    for (const int index : route) {
        moves += actions.at(index).moves;
    }
    return moves;
}

Time Model::time_of(const Route& route) const {
    Time total{};
    for (const int index : route) {
        total += actions.at(index).time;
    }
    return total;
}

} // namespace cubist::robot::planning
