#include "options.hpp"
#include "program.hpp"
#include "system_font.hpp"
#include "viewer.hpp"

#include <nlohmann/json.hpp>

namespace cubist::cli {
namespace {

Json state_of(const Session& session, render::Viewport stage) {
    const render::Player& player = session.player();
    const render::Camera& camera = session.camera();
    return {{"colours", player.scene().cube.str()},
            {"moves", to_string(player.moves())},
            {"done", player.done()},
            {"turning", player.is_moving()},
            {"solving", session.is_solving()},
            {"speed", player.speed()},
            {"yaw", camera.yaw},
            {"pitch", camera.pitch},
            {"zoom", camera.zoom},
            {"width", stage.width},
            {"height", stage.height}};
}

Exit run(const Console& console, int argc, char** argv) {
    Subject subject;
    CLI::App app("Turn and solve a cube in a 3D window", "cubist view");
    add_subject(app, subject);
    if (const auto help = parse_or_help(app, argc, argv)) {
        console.print(*help);
        return Exit::Done;
    }
    const ShownCube cube = subject.cube(console);
    Session session(console, subject, cube, subject.moves(console, cube.stickers.size()));
    const Window window(subject.resolution.value_or(render::Viewport{800, 600}));
    Viewer viewer(window, session, read_system_font(console));

    std::string last_line;
    const auto report = [&] {
        if (!console.is_json()) {
            return;
        }
        if (std::string line = json_line(state_of(session, viewer.stage())); line != last_line) {
            last_line = std::move(line);
            console.print(last_line);
        }
    };
    viewer.run(report);
    if (!console.is_json()) {
        console.print(session.player().cube().str() + "\n");
    }
    return Exit::Done;
}

} // namespace
} // namespace cubist::cli

int main(int argc, char** argv) {
    using namespace cubist::cli;
    return run_program(argc, argv,
                       [&](const Console& console) { return run(console, argc, argv); });
}
