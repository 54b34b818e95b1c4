#include "cubist/solve/picture/solver.hpp"

#include "cubist/cube/error.hpp"

namespace cubist::picture {
namespace {

/// A checked copy, not a mapping, so that no search need watch for the file being overwritten.
Table copy_of_small_tables(TableStore& store) {
    TableRecipe recipe = two_phase::small_recipe(Metric::Htm);
    recipe.is_watched = false;
    return store.obtain(recipe);
}

} // namespace

Resources::Resources(TableStore& store)
    : small_block(copy_of_small_tables(store)),
      small(small_block.bytes().data(), rules.phase1.steps().size(), rules.phase2.steps().size()),
      centre_block(store.obtain(centre_recipe(rules, small_block))),
      centres(centre_block.bytes().data(), small.steps1, small.steps2) {}

std::unique_ptr<Solver> PictureSolver::make(std::string_view method, TableStore& store,
                                            const SolverSettings& settings) {
    const auto require = [](bool holds, const std::string& what) {
        if (!holds) {
            throw Error(ErrorCode::InvalidArgument, "a picture cube is solved only " + what);
        }
    };
    require(settings.size == 3, "if it is a 3x3x3");
    require(method == "two-phase", "by the two-phase method");
    require(settings.moves.metric() == Metric::Htm, "in the metric htm");
    require(settings.moves == MoveSet(), "with every turn of all six faces");
    require(settings.tables != TableChoice::Large, "with small tables");
    return std::make_unique<PictureSolver>(store);
}

} // namespace cubist::picture
