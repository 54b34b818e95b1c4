#include "commands.hpp"
#include "cubist/request/scramble_job.hpp"
#include "net_art.hpp"
#include "user_cache.hpp"

namespace cubist::cli {
namespace {

std::string scramble_text(const Console& console, const request::Scrambled& scramble,
                          bool is_alone) {
    if (console.is_json()) {
        return to_json(scramble).line();
    }
    const bool with_net = console.style() == Console::Style::Terminal && is_alone;
    return (with_net ? draw_net(scramble.cube(), console.has_colour()) + "\n" : "") +
           to_string(scramble.moves) + "\n";
}

} // namespace

Exit run(const Console& console, const ScrambleCommand& command) {
    request::Solvers solvers;
    UserCache cache(console, Metric::Htm, command.request.threads);
    request::ScrambleJob job(command.request, {solvers, cache});
    for (auto scrambles = job.next(); !scrambles.empty(); scrambles = job.next()) {
        std::string text;
        for (const request::Scrambled& scramble : scrambles) {
            text += scramble_text(console, scramble, command.request.count == 1);
        }
        console.print(text);
    }
    return Exit::Done;
}

} // namespace cubist::cli
