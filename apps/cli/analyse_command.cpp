#include "analysis_text.hpp"
#include "commands.hpp"
#include "cubist/request/analyse_job.hpp"
#include "input_file.hpp"
#include "interrupt.hpp"
#include "notes.hpp"
#include "user_cache.hpp"

namespace cubist::cli {
namespace {

/// In UTF-8. It stops just beyond the limit on texts, for the reader of moves to refuse.
std::string text_in_file(const std::string& path) {
    InputFile file(path, interrupt_flag());
    LineReader lines(file);
    std::string text;
    for (auto line = lines.next(); line && text.size() <= limits::text_bytes; line = lines.next()) {
        text += line->text + '\n';
    }
    return text;
}

} // namespace

Exit run(const Console& console, const AnalyseCommand& command) {
    request::Request request = command.request;
    std::string text;
    if (command.scramble) {
        text = text_for_request(*command.scramble, request.reading, {request.reading.size});
    }
    if (command.file && command.scramble) {
        request.solution = text_in_file(*command.file);
    } else if (command.file) {
        text = text_in_file(*command.file);
    }

    request::Solvers solvers;
    UserCache cache(console, Metric::Htm, request.threads);
    std::optional<request::AnalyseJob> job;
    try {
        job.emplace(request, text, request::Context{solvers, cache});
    } catch (const request::BadSolution& error) {
        throw RefusedArgument{error, request.solution.value()};
    } catch (const Error& error) {
        throw RefusedArgument{error, text};
    }
    const request::Analysed& answer = job->finish();
    console.print(console.is_json() ? to_json(answer).line() : analysis_text(answer.analysis));
    tell(console, answer.notes);
    return Exit::Done;
}

} // namespace cubist::cli
