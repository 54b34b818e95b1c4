#include "cubist/vision/corner/grips.hpp"

#include "cubist/cube/symmetry.hpp"

#include <algorithm>

namespace cubist::vision::corner {
namespace {

std::vector<Grip> grips_of_size(int size) {
    std::vector<Grip> grips;
    for (const Symmetry& symmetry : Symmetry::all()) {
        if (!symmetry.mirrors()) {
            const StickerSources sources = sticker_sources(size, symmetry.matrix());
            Grip grip{symmetry.matrix(), std::vector<int>(sources.size())};
            for (int target = 0; target < std::ssize(sources); ++target) {
                grip.targets[sources[target]] = target;
            }
            grips.insert(grip.matrix == Matrix{} ? grips.begin() : grips.end(), std::move(grip));
        }
    }
    return grips;
}

} // namespace

PhotoPlace Grip::place(Face face) const {
    PhotoPlace result{matrix * face};
    while (!(rotation(result.face, result.turns) * down_in_net(result.face) ==
             matrix * down_in_net(face))) {
        ++result.turns;
    }
    return result;
}

Facelets Grip::turned(const Facelets& colours) const {
    Facelets result = colours;
    for (int i = 0; i < colours.count(); ++i) {
        result[targets[i]] = colours[i];
    }
    return result;
}

const std::vector<Grip>& all_grips(int size) {
    static const std::array by_size{grips_of_size(2), grips_of_size(3)};
    return by_size[size - 2];
}

} // namespace cubist::vision::corner
