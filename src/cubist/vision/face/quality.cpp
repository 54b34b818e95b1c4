#include "cubist/vision/face/quality.hpp"

#include "cubist/vision/face/tones.hpp"

namespace cubist::vision::finder {

void examine_all(Lattice& lattice, Square square) {
    for (int i = 0; i < square.count(); ++i) {
        lattice.examine(square.place(i));
    }
}

float drabness(const Pyramid& pyramid, const Lattice& lattice, Square square) {
    float most_vivid = 0;
    float brightest = 1;
    for (int i = 0; i < square.count(); ++i) {
        const Rgb colour = lattice.colour(square.place(i));
        most_vivid = std::max(most_vivid, vividness(colour));
        brightest = std::max(brightest, level_of(colour));
    }
    float dull = 0;
    for (int i = 0; i < square.count(); ++i) {
        const Rgb colour = lattice.colour(square.place(i));
        dull += (1 - vividness(colour)) * ramp(level_of(colour) / brightest, 0.8F, 0.6F);
    }
    const float gloom = ramp(brightest / (pyramid.brightness() + 1), 0.7F, 0.3F);
    return (1 - most_vivid) * (0.15F + 0.4F * gloom) + 0.3F * dull / square.count();
}

float plausibility(const Grid& grid) {
    const auto side = [&](int i) { return norm(grid.corners[i] - grid.corners[(i + 1) % 4]); };
    const double taper =
        std::abs(std::log(side(0) / side(2))) + std::abs(std::log(side(1) / side(3)));
    return ramp(grid.cell.frontality(), 0.35F, 0.6F) * ramp(taper, 0.9F, 0.4F);
}

} // namespace cubist::vision::finder
