#include "commands.hpp"
#include "cubist/cube/entropy.hpp"
#include "cubist/os/parallel.hpp"
#include "cubist/solve/scramble/scrambler.hpp"
#include "net_art.hpp"
#include "user_cache.hpp"

#include <nlohmann/json.hpp>

namespace cubist::cli {
namespace {

/// So many are made between two writes, which keeps every core busy in constant memory.
constexpr std::uint64_t scrambles_at_once = 128;

/// The positions are drawn in order, so a seed gives the same ones on any number of cores.
std::vector<Algorithm> random_states(const Scrambler& scrambler, Random& random,
                                     std::size_t count) {
    std::vector<Cube> positions(count);
    for (Cube& position : positions) {
        position = scrambler.draw(random);
    }
    std::vector<Algorithm> scrambles(count);
    parallel_for(count, 0,
                 [&](std::size_t i) { scrambles[i] = scrambler.moves_for(positions[i]); });
    return scrambles;
}

std::string scramble_text(const Console& console, const ScrambleCommand& command,
                          const Algorithm& moves) {
    const auto cube = [&] { return Facelets(command.size).after(moves); };
    if (console.is_json()) {
        return json_line({{"scramble", to_string(moves)}, {"cube", cube().str()}});
    }
    const bool with_net = console.style() == Console::Style::Terminal && command.count == 1;
    return (with_net ? draw_net(cube(), console.has_colour()) + "\n" : "") + to_string(moves) +
           "\n";
}

} // namespace

Exit run(const Console& console, const ScrambleCommand& command) {
    Random random = command.seed ? Random(*command.seed) : unseeded_random();
    if (command.moves) {
        for (std::uint64_t made = 0; made < command.count; ++made) {
            console.print(scramble_text(console, command,
                                        random_moves(random, *command.moves, command.size)));
        }
        return Exit::Done;
    }
    UserCache cache(console);
    const Scrambler scrambler(cache, command.size);
    for (std::uint64_t left = command.count; left > 0; left -= std::min(left, scrambles_at_once)) {
        std::string text;
        for (const Algorithm& moves :
             random_states(scrambler, random, std::min(left, scrambles_at_once))) {
            text += scramble_text(console, command, moves);
        }
        console.print(text);
    }
    return Exit::Done;
}

} // namespace cubist::cli
