#include "solving.hpp"

#include "cubist/cube/error.hpp"
#include "cubist/cube/scheme.hpp"
#include "cubist/solve/registry.hpp"

namespace cubist::cli {

Algorithm solution_of(const Facelets& cube, std::string_view method, TableStore& tables,
                      const std::atomic<bool>& cancel) {
    const Solution solution =
        make_solver(method, tables, {.size = cube.size()})
            ->solve(Cube(cube), {.threads = 0, .cancel = &cancel, .centres = scheme_of(cube)});
    if (cancel) {
        throw Error(ErrorCode::Cancelled, "interrupted");
    }
    return solution.moves;
}

} // namespace cubist::cli
