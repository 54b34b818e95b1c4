#include <cubist/cube/error.hpp>
#include <cubist/cube/input.hpp>
#include <cubist/solve/registry.hpp>
#include <cubist/tables/cache.hpp>

#include <iostream>

int main(int argc, char** argv) {
    try {
        const cubist::Cube cube = cubist::read_cube(argc > 1 ? argv[1] : "R U F' D2 L B");
        cubist::TableCache tables;
        const auto solver = cubist::make_solver("two-phase", tables, {.size = cube.size()});
        const cubist::Solution solution = solver->solve(cube, {.max_length = 20});
        std::cout << to_string(solution.moves) << '\n';
    } catch (const cubist::Error& error) {
        std::cerr << name(error.code()) << ": " << error.what() << '\n';
        return 1;
    }
}
