#include "cubist/vision/corner/grips.hpp"

#include "cubist/cube/symmetry.hpp"

namespace cubist::vision::corner {
namespace {

Grip grip_after(const Matrix& matrix) {
    Grip grip{matrix};
    for (const Face face : all_faces) {
        PhotoPlace& place = grip.places[index(face)] = {matrix * face};
        while (!(rotation(place.face, place.turns) * down_in_net(place.face) ==
                 matrix * down_in_net(face))) {
            ++place.turns;
        }
    }
    return grip;
}

} // namespace

const std::vector<Grip>& all_grips() {
    static const std::vector<Grip> grips = [] {
        std::vector<Grip> all;
        for (const Symmetry& symmetry : Symmetry::all()) {
            if (!symmetry.mirrors()) {
                const Matrix matrix = symmetry.matrix();
                all.insert(matrix == Matrix{} ? all.begin() : all.end(), grip_after(matrix));
            }
        }
        return all;
    }();
    return grips;
}

} // namespace cubist::vision::corner
