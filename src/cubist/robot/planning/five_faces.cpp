#include "cubist/robot/planning/five_faces.hpp"

namespace cubist::robot::planning {

Algorithm without_face(const Algorithm& turns, Face missing) {
    const Face side = all_faces[(index(missing) + 1) % 6];
    const Face front = all_faces[(index(missing) + 2) % 6];
    const Algorithm sides{Move(side), Move(opposite(side))};
    // It exchanges the two layers, and undoes itself.
    const Algorithm swap =
        sides + Algorithm{Move(front, 2), Move(opposite(front), 2)} + inverse(sides);
    Algorithm result;
    for (const Move move : turns) {
        if (move.face() == missing) {
            result += swap + Algorithm{Move(opposite(missing), move.turns())} + swap;
        } else {
            result.push_back(move);
        }
    }
    return simplify(result);
}

} // namespace cubist::robot::planning
