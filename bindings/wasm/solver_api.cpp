// Solving a slice of time at a time, so that JavaScript can hear "stop" in between.

#include "../common/question.hpp"
#include "boundary.hpp"
#include "cubist/solve/scramble/scrambler.hpp"
#include "cubist/solve/stepwise.hpp"
#include "engine.hpp"

#include <utility>

namespace cubist::wasm {

struct Job {
    SolveOptions options;
    std::unique_ptr<Search> search;
    int reported_length = -1;
};

namespace {

Json stage_json(const Stage& stage) {
    const auto step_json = [](const Instruction& step) {
        return Json::object({{"text", step.text}, {"moves", to_string(step.moves)}});
    };
    return Json::object({{"name", stage.name},
                         {"purpose", stage.purpose},
                         {"moves", to_string(stage.moves)},
                         {"memo", stage.memo},
                         {"steps", Json::array(stage.steps, step_json)}});
}

Json solution_json(const Solution& solution) {
    return Json::object({{"moves", to_string(solution.moves)},
                         {"length", solution.length},
                         {"optimal", solution.optimal},
                         {"stages", Json::array(solution.stages, stage_json)}});
}

/// Gives {"result": ...}, or {"missing": ...} with a table to supply before calling again.
template <class Action> char* reply_with_tables(Action action) {
    return reply([&] {
        try {
            return Json::object({{"result", action()}});
        } catch (const MissingTable& table) {
            return Json::object(
                {{"missing", Json::object({{"name", table.name}, {"size", table.stored_size}})}});
        }
    });
}

} // namespace

CUBIST_EXPORT char* engine_create() {
    return reply([] { return address_of(new Engine); });
}

CUBIST_EXPORT char* engine_scramble(Engine* engine, int size, std::uint32_t high_seed,
                                    std::uint32_t low_seed) {
    return reply_with_tables([&] {
        Random random(std::uint64_t{high_seed} << 32 | low_seed);
        return to_string(Scrambler(engine->tables(), size)(random));
    });
}

/// Gives a job, to be freed. `target` may be null; `max_length` and `seconds` are negative for
/// none.
CUBIST_EXPORT char* search_start(Engine* engine, const char* cube, int size,
                                 const char* method_name, const char* metric_name,
                                 const char* target, int max_length, double seconds) {
    return reply_with_tables([&] {
        const Method& method = find_method(method_name);
        const Metric metric = bindings::read_metric(metric_name);
        SolveOptions limits;
        if (max_length >= 0) {
            limits.max_length = max_length;
        }
        if (seconds >= 0) {
            limits.time.emplace(seconds);
        }
        const bindings::Question question = bindings::read_question(
            method, cube, target != nullptr ? std::optional<std::string>(target) : std::nullopt,
            size_or_any(size), limits);
        const Solver& solver = engine->solver(method, question.cube.size(), metric);
        return address_of(
            new Job{question.options, begin_solving(solver, question.cube, question.options)});
    });
}

/// Returns early with a shorter solution or a higher bound, so that each one is seen.
CUBIST_EXPORT char* search_advance(Job* job, double milliseconds) {
    return reply([&] {
        Search& search = *job->search;
        const auto news = [&] {
            return std::pair(search.best() ? search.best()->length : -1, search.lower_bound());
        };
        const auto before = news();
        const double deadline = emscripten_get_now() + milliseconds;
        bool working = search.advance();
        while (working && news() == before && emscripten_get_now() < deadline) {
            working = search.advance();
        }
        const bool is_shorter = std::exchange(job->reported_length, news().first) != news().first;
        return Json::object({{"over", !working},
                             {"bound", search.lower_bound()},
                             {"shorter", is_shorter ? solution_json(*search.best()) : Json()}});
    });
}

CUBIST_EXPORT char* search_wrap_up(Job* job) {
    return reply([&] { job->search->wrap_up(); });
}

CUBIST_EXPORT char* search_finish(Job* job) {
    return reply([&] { return solution_json(finish_solving(*job->search, job->options)); });
}

CUBIST_EXPORT char* search_free(Job* job) {
    return reply([&] { delete job; });
}

} // namespace cubist::wasm
