#include "cubist/solve/reduction/generators.hpp"

#include "cubist/cube/puzzle.hpp"

namespace cubist::reduction {

Generators generators_of(int size, std::initializer_list<std::string_view> by_depth) {
    const Puzzle puzzle(size);
    Generators generators;
    int depth = 0;
    const auto add_block = [&](Face face, int least_turn) {
        for (int turns = least_turn; turns < 4; turns += least_turn) {
            const Move move = puzzle.move(face, 1, depth, turns);
            generators.push_back({face, depth, turns, &sticker_sources(size, move)});
        }
    };
    for (const std::string_view text : by_depth) {
        if (2 * ++depth > size) {
            break;
        }
        for (const Move least : parse_algorithm(text)) {
            add_block(least.face(), least.turns());
            if (2 * depth < size) {
                add_block(opposite(least.face()), least.turns());
            }
        }
    }
    return generators;
}

} // namespace cubist::reduction
