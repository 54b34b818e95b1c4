// Solving a slice of time at a time, so that the worker can hear "stop" in between.

#include "boundary.hpp"
#include "cubist/solve/scramble/scrambler.hpp"
#include "engine.hpp"

#include <charconv>
#include <cstring>

namespace cubist::wasm {
namespace {

Json stage_json(const Stage& stage) {
    const auto step_json = [](const Instruction& step) {
        return Json::object({{"text", step.text}, {"count", step.moves.size()}});
    };
    return Json::object({{"name", stage.name},
                         {"purpose", stage.purpose},
                         {"memo", stage.memo},
                         {"steps", Json::array(stage.steps, step_json)}});
}

/// A person follows the moves of the stages, which have rotations and cancel nothing.
Json solution_json(const Solution& solution) {
    Algorithm moves = solution.stages.empty() ? solution.moves : Algorithm();
    for (const Stage& stage : solution.stages) {
        moves += stage.moves;
    }
    return Json::object({{"moves", to_string(moves)},
                         {"length", length(moves)},
                         {"optimal", solution.optimal},
                         {"stages", Json::array(solution.stages, stage_json)}});
}

} // namespace

CUBIST_EXPORT char* engine_create() {
    return reply([] { return address_of(new Engine); });
}

CUBIST_EXPORT char* engine_prepare(Engine* engine, const char* method, int size) {
    return reply([&] { engine->solver(method, size); });
}

/// `max_length` is 0 for any.
CUBIST_EXPORT char* engine_start(Engine* engine, const char* stickers, const char* method,
                                 int max_length, bool keep_improving) {
    return reply([&] {
        engine->start(Facelets(stickers), method,
                      {max_length > 0 ? std::optional(max_length) : std::nullopt, keep_improving});
    });
}

/// Returns early with a shorter solution or a higher bound, so that each one is seen.
CUBIST_EXPORT char* engine_advance(Engine* engine, double milliseconds) {
    return reply([&] {
        Search& search = engine->search();
        const auto news = [&] {
            return std::pair(search.best() ? search.best()->length : 0, search.lower_bound());
        };
        const auto before = news();
        const double deadline = emscripten_get_now() + milliseconds;
        bool working = search.advance();
        while (working && news() == before && emscripten_get_now() < deadline) {
            working = search.advance();
        }
        return Json::object({{"over", !working},
                             {"bound", search.lower_bound()},
                             {"best", search.best() ? solution_json(*search.best()) : Json()}});
    });
}

CUBIST_EXPORT char* engine_scramble(Engine* engine, int size, std::uint32_t high_seed,
                                    std::uint32_t low_seed) {
    return reply([&] {
        Random random(std::uint64_t{high_seed} << 32 | low_seed);
        return to_string(Scrambler(engine->tables(), size)(random));
    });
}

/// What the stored table is called, and its size.
CUBIST_EXPORT char* table_describe() {
    return reply([] {
        const TableRecipe recipe = Engine::stored_recipe();
        return Json::object({{"name", recipe.name},
                             {"version", std::size_t{recipe.version}},
                             {"size", recipe.size}});
    });
}

CUBIST_EXPORT char* table_build(Engine* engine) {
    return reply([&] { return engine->build_stored_table(); });
}

/// Where the finished table is. The checksum is text, since it is too large for JavaScript.
CUBIST_EXPORT char* table_contents(Engine* engine) {
    return reply([&] {
        const auto bytes = engine->tables().find(Engine::stored_recipe()).value().bytes();
        return Json::object(
            {{"address", address_of(bytes.data())}, {"checksum", std::to_string(checksum(bytes))}});
    });
}

CUBIST_EXPORT char* table_reserve(Engine* engine) {
    return reply([&] { return address_of(engine->reserve_stored_table()); });
}

CUBIST_EXPORT char* table_adopt(Engine* engine, const char* checksum) {
    return reply([&] {
        std::uint64_t expected = 0;
        std::from_chars(checksum, checksum + std::strlen(checksum), expected);
        return engine->adopt_stored_table(expected);
    });
}

} // namespace cubist::wasm
