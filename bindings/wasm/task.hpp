#pragma once

#include "boundary.hpp"
#include "cubist/request/scramble_job.hpp"
#include "cubist/request/solve_job.hpp"
#include "kept_tables.hpp"

namespace cubist::wasm {

/// The search for one cube.
struct SlicedSearch {
    request::Question question;
    std::unique_ptr<Search> search;
    double began = emscripten_get_now();
    bool is_ending = false;
    int reported_length = -1;

    request::Seconds elapsed() const {
        return std::chrono::duration<double, std::milli>(emscripten_get_now() - began);
    }

    Json answer_with(Solution solution) const {
        request::Solved answer = question.answer;
        answer.solution = std::move(solution);
        answer.time = elapsed();
        return to_json(answer);
    }
};

/// One request, and the work on it. A job is made at its first use, when all options are set.
struct Task {
    KeptTables& tables;
    request::Context context;
    request::Request request;
    std::optional<request::ScrambleJob> scrambles;
    std::optional<request::SolveJob> solves;
    std::optional<SlicedSearch> current;
};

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

} // namespace cubist::wasm
