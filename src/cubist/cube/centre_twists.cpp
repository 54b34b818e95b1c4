#include "cubist/cube/centre_twists.hpp"

#include "cubist/cube/geometry.hpp"

namespace cubist {

CentreTwists twists_after(CentreTwists twists, const Algorithm& moves) {
    for (int& twist : twists) {
        twist &= 3;
    }
    for (const Move move : moves) {
        // A move of the middle layer is a rotation, after which the faces that stayed turn back.
        const LayerRange layers = layers_of(3, move);
        const auto turns_of = [&](int layer) { return layers.contains(layer) ? move.turns() : 0; };
        int& near = twists[index(move.face())];
        int& far = twists[index(opposite(move.face()))];
        near = (near + turns_of(1) - turns_of(2)) & 3;
        far = (far + turns_of(2) - turns_of(3)) & 3;
        if (layers.contains(2)) {
            const Matrix turn = rotation(move.face(), move.turns());
            const CentreTwists before = twists;
            for (const Face face : all_faces) {
                twists[index(turn * face)] = before[index(face)];
            }
        }
    }
    return twists;
}

} // namespace cubist
