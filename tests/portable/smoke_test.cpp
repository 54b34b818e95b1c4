// Runs where GoogleTest is not to be had, such as WebAssembly: the vector code against the
// portable code, then tables and searches advanced a step at a time, as a browser would.

#include "cubist/cube/input.hpp"
#include "cubist/cube/random.hpp"
#include "cubist/cube/simd.hpp"
#include "cubist/solve/registry.hpp"

#include <cstdio>
#include <type_traits>

int main(int argc, char** argv) {
    using namespace cubist;
#if defined(__aarch64__) || defined(__wasm__)
    // The searches there must run on NEON or WebAssembly's vectors, not on the fallback.
    simd::dispatch([]<class Simd>(Simd) { static_assert(std::is_same_v<Simd, simd::Halves>); });
#endif
    TableStore store;
    const auto solver = make_solver("two-phase", store);
    Random random(1);
    constexpr int cubes = 100;
    int failed = 0;
    for (int i = 0; i < cubes; ++i) {
        const Cube cube = random_cube(random);
        const Cubies a = cubies_of(cube);
        const Cubies b = cubies_of(random_cube(random));
        const bool vectors_agree = simd::dispatch([&]<class Simd>(Simd) {
            return Simd::compose(a, b) == simd::Portable::compose(a, b) &&
                   Simd::permute(a, b) == simd::Portable::permute(a, b) &&
                   Simd::relabel(a, b, a) == simd::Portable::relabel(a, b, a) &&
                   Simd::template bit_plane<4>(a) == simd::Portable::bit_plane<4>(a);
        });
        const auto search = solver->start(cube, {});
        while (search->advance()) {}
        const Algorithm& moves = search->best().value().moves;
        failed +=
            vectors_agree && moves.size() <= 20 && cube.facelets().after(moves).is_solved() ? 0 : 1;
    }
    if (argc > 1 && std::string_view(argv[1]) == "optimal") {
        const Cube cube = read_cube("F' R2 L D' L U F2 B U2 D B U' F' R'");
        const Solution solution = make_solver("optimal", store)->solve(cube);
        failed += solution.optimal && solution.length == 14 ? 0 : 1;
    }
    std::printf("portable: %d passed, %d failed\n", cubes - failed, failed);
    return failed == 0 ? 0 : 1;
}
