#include "cubist/vision/rotations.hpp"

#include "cubist/cube/symmetry.hpp"

namespace cubist::vision {
namespace {

Rotation rotation_by(const Matrix& matrix) {
    Rotation result{matrix};
    for (const Face face : all_faces) {
        PhotoPlace& place = result.places[index(face)] = {matrix * face};
        while (!(rotation(place.face, place.turns) * down_in_net(place.face) ==
                 matrix * down_in_net(face))) {
            ++place.turns;
        }
    }
    return result;
}

} // namespace

const std::vector<Rotation>& all_rotations() {
    static const std::vector<Rotation> rotations = [] {
        std::vector<Rotation> all;
        for (const Symmetry& symmetry : Symmetry::all()) {
            if (!symmetry.mirrors()) {
                all.push_back(rotation_by(symmetry.matrix()));
            }
        }
        return all;
    }();
    return rotations;
}

} // namespace cubist::vision
