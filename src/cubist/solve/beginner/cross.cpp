#include "cubist/solve/beginner/cross.hpp"

#include "cubist/solve/teaching/cross.hpp"
#include "cubist/solve/teaching/solver.hpp"

namespace cubist::beginner {

Cross::Cross()
    : homes_(teaching::bottom_edge_stickers()),
      routes_(teaching::all_moves({Layers::Outer}), std::span(&homes_, 1)) {}

Stage Cross::make(Face colour, teaching::HeldCube& cube) const {
    const bool is_solved = cube.is_solved();
    const Algorithm rotation = teaching::to_bottom(colour);
    cube.turn(rotation);
    Stage stage{.name = "cross",
                .purpose =
                    cube.fill_in("Make the {D} cross on the bottom, with each of its four "
                                 "edges matching the centre beside it. They may line up only "
                                 "with the last step.")};
    if (is_solved) {
        return stage;
    }
    teaching::add_step(stage, {cube.how_to_hold() + cube.fill_in(" A side has the colour of its "
                                                                 "centre, so the bottom is {D}."),
                               rotation});
    teaching::add_cross_steps(stage, routes_.from(teaching::cross_stickers(cube)), cube);
    return stage;
}

} // namespace cubist::beginner
