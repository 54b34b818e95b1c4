#include "commands.hpp"

#include "cubist/cube/puzzle.hpp"
#include "cubist/request/analyse_job.hpp"
#include "cubist/request/cube_jobs.hpp"
#include "cubist/request/scramble_job.hpp"
#include "cubist/request/solve_job.hpp"
#include "cubist/request/watched_tables.hpp"
#include "cubist/solve/step/report.hpp"

namespace cubist::c {
namespace {

using request::Command;

Fields fields_of(const request::Solved& answer) {
    const Solution& solution = answer.solution;
    Fields fields{.json = to_json(answer).line(),
                  .cube = answer.facelets().str(),
                  .moves = to_string(solution.moves),
                  .length = solution.length,
                  .optimal = solution.optimal,
                  .lower_bound = solution.lower_bound,
                  .messages = answer.notes};
    for (const Algorithm& moves : solution.all) {
        fields.list.push_back(to_string(moves));
    }
    if (answer.step) {
        fields.moves = answer.step->best.value().text();
        for (const step::Found& found : answer.step->listed) {
            fields.list.push_back(found.text());
        }
    }
    fields.messages.push_back(solution.note);
    return fields;
}

Fields fields_of(const request::Checked& answer) {
    return {.json = to_json(answer).line(), .cube = answer.cube().str(), .messages = answer.notes};
}

Fields fields_of(const request::Applied& answer) {
    return {.json = to_json(answer).line(), .cube = answer.cube.str(), .messages = answer.notes};
}

Fields fields_of(const request::Simplified& answer) {
    return {.json = to_json(answer).line(),
            .moves = to_string(answer.moves),
            .length = Puzzle(answer.size).length(answer.moves),
            .messages = answer.notes};
}

Fields fields_of(const request::Analysed& answer) {
    const std::optional<analysis::Remainder>& left = answer.analysis.remainder;
    const Algorithm finish = left ? left->moves : Algorithm();
    return {.json = to_json(answer).line(),
            .cube = answer.cube.str(),
            .moves = to_string(finish),
            .length = length(finish),
            .messages = answer.notes};
}

Fields scramble(const request::Request& request, const request::Context& context) {
    request::ScrambleJob job(request, context);
    Fields fields;
    for (auto made = job.next(); !made.empty(); made = job.next()) {
        for (const request::Scrambled& one : made) {
            if (fields.list.empty()) {
                fields.cube = one.cube().str();
                fields.moves = to_string(one.moves);
                fields.length = Puzzle(one.size).length(one.moves);
            }
            fields.json += to_json(one).line();
            fields.list.push_back(to_string(one.moves));
        }
    }
    return fields;
}

Fields solve(const request::Request& request, const char* cube, const request::Context& context) {
    const request::SolveJob job(request, context);
    return fields_of(job.solve(job.read(cube)));
}

} // namespace

void require(bool holds, const std::string& problem) {
    if (!holds) {
        throw Error(ErrorCode::InvalidArgument, problem);
    }
}

Fields run(const request::Request& request, const char* text, cubist_context* context,
           const std::atomic<bool>* cancel) {
    const Command command = request.command;
    const bool takes_cube = command != Command::Apply && command != Command::Simplify;
    require(text != nullptr || command == Command::Scramble,
            takes_cube ? "the cube is NULL" : "the moves are NULL");
    switch (command) {
    case Command::Check: return fields_of(request::check_cube(request.reading, text));
    case Command::Apply: return fields_of(apply_moves(request, text));
    case Command::Simplify: return fields_of(simplify_moves(request, text));
    case Command::Solve:
    case Command::Scramble:
    case Command::Analyse: break;
    }
    require(context != nullptr, "the context is NULL");
    std::vector<std::string> warnings;
    request::WatchedTables tables(context->folder, {.threads = request.threads, .cancel = cancel},
                                  [&](const std::string& warning) { warnings.push_back(warning); });
    const request::Context lent{context->solvers, tables, cancel};
    Fields fields = command == Command::Solve ? solve(request, text, lent)
                    : command == Command::Scramble
                        ? scramble(request, lent)
                        : fields_of(request::AnalyseJob(request, text, lent).finish());
    fields.messages.insert(fields.messages.begin(), warnings.begin(), warnings.end());
    return fields;
}

} // namespace cubist::c
