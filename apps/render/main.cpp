#include "interrupt.hpp"
#include "job.hpp"
#include "program.hpp"
#include "solving.hpp"
#include "system_font.hpp"
#include "user_cache.hpp"

#include <nlohmann/json.hpp>

namespace cubist::cli {

void Job::find_moves() {
    if (request.subject.solve) {
        UserCache tables(console);
        moves = solution_of(cube, marks, request.subject.method, tables, catch_interrupts());
    }
}

render::Font Job::font() const {
    std::optional<std::string> file = read_system_font(console);
    return file ? render::Font(std::move(*file)) : render::Font();
}

void Job::check_interrupt() {
    if (was_interrupted()) {
        throw Error(ErrorCode::Cancelled, "interrupted; nothing was written");
    }
}

namespace {

/// Gives the number of frames, for a video.
std::optional<int> write_output(Job& job) {
    const OrderlyStop has_a_draft;
    if (job.request.is_video()) {
        return write_film(job);
    }
    write_still(job);
    return std::nullopt;
}

void report(const Job& job, std::optional<int> frames) {
    const Request& request = job.request;
    Json result{{"output", request.output},      {"format", name(request.format)},
                {"view", name(request.view)},    {"width", request.size.width},
                {"height", request.size.height}, {"colours", job.cube.str()},
                {"moves", to_string(job.moves)}};
    if (frames) {
        result["frames"] = *frames;
        result["fps"] = request.frames_per_second;
    }
    job.console.status("");
    if (job.console.is_json()) {
        job.console.print(json_line(result));
    } else if (request.subject.solve) {
        job.console.print(to_string(job.moves) + "\n");
    }
    if (job.console.style() == Console::Style::Terminal) {
        job.console.note("wrote " + request.output);
    }
}

Exit run(const Console& console, const Request& request) {
    for (const std::string& word : request.subject.cube_words) {
        os::require_not_input(request.output, files_of_cube(word));
    }
    const auto [cube, marks] = request.subject.cube(console);
    Job job{console, request, cube, marks, request.subject.moves(console, cube.size())};
    report(job, write_output(job));
    return Exit::Done;
}

Exit run(const Console& console, const std::string& help) {
    console.print(help);
    return Exit::Done;
}

} // namespace
} // namespace cubist::cli

int main(int argc, char** argv) {
    using namespace cubist::cli;
    return run_program(argc, argv, [&](const Console& console) {
        return std::visit([&](const auto& wish) { return run(console, wish); },
                          read_request(argc, argv));
    });
}
