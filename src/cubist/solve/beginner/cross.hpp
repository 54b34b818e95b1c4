#pragma once

#include "cubist/solve/teaching/held_cube.hpp"
#include "cubist/solve/teaching/routes.hpp"

namespace cubist::beginner {

/// The first stage. People find it by thought and not from cases, so it is searched for.
class Cross {
public:
    Cross();

    /// Turns `colour` to the bottom and makes its cross in the fewest face turns, and tells how.
    Stage make(Face colour, teaching::HeldCube& cube) const;

private:
    /// Where the bottom colour's edge stickers belong.
    teaching::Stickers homes_;
    teaching::Routes routes_;
};

} // namespace cubist::beginner
