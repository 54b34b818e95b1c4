#include "requests.hpp"

#include "cubist/os/parallel.hpp"
#include "cubist/request/analyse_job.hpp"
#include "cubist/request/scramble_job.hpp"
#include "cubist/request/solve_job.hpp"
#include "cubist/request/watched_tables.hpp"

namespace cubist::python {
namespace {

constexpr std::array<request::Dialect::Renaming, 3> python_names{
    {{"time", "seconds"}, {"tables", "table-size"}, {"from", "cube"}}};
constexpr request::Dialect python_dialect{.renamings = python_names, .keeps_symbols = true};

request::WatchedTables tables_in(const std::filesystem::path& folder, Watch& watch) {
    return {folder, {.cancel = &watch.cancelled()}, [&watch](const std::string& warning) {
                watch.warn(warning);
            }};
}

request::Json outcome_of(const request::SolveJob& job, const std::string& cube, unsigned threads,
                         const Watch& watch) {
    try {
        if (watch.cancelled()) {
            throw Error(ErrorCode::Cancelled, "cancelled before the search began");
        }
        request::Question question = job.read(cube);
        question.options.threads = threads;
        return to_json(job.solve(std::move(question)));
    } catch (const request::Refusal& refusal) {
        if (refusal.code() == ErrorCode::InvalidArgument) {
            throw;
        }
        return request::to_json(refusal);
    } catch (const Error& error) {
        return request::to_json(error);
    }
}

} // namespace

request::Request request_for(request::Command command, const Options& options) {
    request::Request request{command, &python_dialect};
    for (const auto& [name, text, type] : options) {
        request.set(name, {text, type});
    }
    return request;
}

std::map<std::string, request::Option::Kind> option_kinds(std::string_view command) {
    std::map<std::string, request::Option::Kind> kinds;
    for (const request::Option& option : request::options()) {
        if (option.is_for(request::find_command(command))) {
            kinds[python_dialect.spell(option.name)] = option.kind;
        }
    }
    return kinds;
}

std::vector<std::string> Folder::solve(const request::Request& request,
                                       const std::vector<std::string>& cubes, Watch& watch) {
    request::WatchedTables tables = tables_in(path_, watch);
    const request::SolveJob job(request, {solvers_, tables, &watch.cancelled()});
    const unsigned threads = thread_count(request.threads);
    const unsigned for_each = cubes.empty() ? 1 : std::max<std::size_t>(threads / cubes.size(), 1);
    std::vector<std::string> outcomes(cubes.size());
    parallel_for(cubes.size(), threads, [&](std::size_t i) {
        outcomes[i] = outcome_of(job, cubes[i], for_each, watch).text();
    });
    return outcomes;
}

std::vector<std::string> Folder::scramble(const request::Request& request, Watch& watch) {
    request::WatchedTables tables = tables_in(path_, watch);
    request::ScrambleJob job(request, {solvers_, tables, &watch.cancelled()});
    std::vector<std::string> scrambles;
    for (auto made = job.next(); !made.empty(); made = job.next()) {
        for (const request::Scrambled& one : made) {
            scrambles.push_back(to_string(one.moves));
        }
    }
    return scrambles;
}

std::string Folder::analyse(const request::Request& request, const std::string& scramble,
                            Watch& watch) {
    request::WatchedTables tables = tables_in(path_, watch);
    request::AnalyseJob job(request, scramble, {solvers_, tables, &watch.cancelled()});
    return to_json(job.finish()).text();
}

} // namespace cubist::python
