#include "app_files.hpp"
#include "companions.hpp"
#include "http_server.hpp"
#include "interrupt.hpp"
#include "options.hpp"
#include "panel/flags.hpp"
#include "program.hpp"
#include "solve_api.hpp"

#include <nlohmann/json.hpp>

#include <csignal>

namespace cubist::server {
namespace {

/// Searches hold their connections for long, and must leave most of them for other requests.
constexpr int most_searches_allowed = 16;
static_assert(most_searches_allowed < Limits().connections / 2);

struct Settings {
    std::string host = "127.0.0.1";
    int port = 8354;
    std::vector<std::string> names;
    int searches = 2;
    unsigned threads = 0;
    std::optional<std::string> app;
    RobotOptions robot;
};

void add_options(CLI::App& app, Settings& settings) {
    cli::add_number(app, "--port", settings.port, 0, 65535,
                    "The port, or 0 for a free one (default: 8354)");
    app.add_option("--host", settings.host,
                   "The address to listen on (default: 127.0.0.1, this machine only)")
        ->type_name("ADDRESS");
    app.add_option("--allow-host", settings.names, "A further name that the server goes by")
        ->type_name("NAME");
    cli::add_number(app, "--searches", settings.searches, 1, most_searches_allowed,
                    "The most searches at once (default: 2)");
    cli::add_number(app, "--threads", settings.threads, 1, 1024,
                    "Threads for each search (default: every core)");
    cli::add_text(app, "--app", settings.app, "FOLDER",
                  "The built app (default: the one that came with Cubist)");
    add_robot_options(app, settings.robot);
}

std::string address_of(const std::string& host, int port) {
    const std::string name = host == "0.0.0.0" || host == "::"     ? "localhost"
                             : host.find(':') != std::string::npos ? "[" + host + "]"
                                                                   : host;
    return fmt::format("http://{}:{}/", name, port);
}

/// An installed program has a link to the app beside it. In a build, that is beside bin/.
std::filesystem::path own_app() {
    const std::filesystem::path folder = cli::program_directory();
    const std::filesystem::path link = folder / "web";
    return std::filesystem::is_symlink(link)
               ? (folder / std::filesystem::read_symlink(link)).lexically_normal()
               : folder.parent_path() / "web";
}

cli::Exit serve(const cli::Console& console, const Settings& settings) {
    Routes routes;
    add_app_files(routes, settings.app.value_or(own_app()));

    std::vector<std::string> features{"solve"};
    SolveApi solver(console, settings.searches, settings.threads);
    solver.add_routes(routes);
    const RobotPanel panel(console, settings.robot, routes, features);
    routes.get("/api/v1/status", [&](const Request&) {
        return json_reply({{"version", CUBIST_VERSION},
                           {"features", features},
                           {"searches", solver.searches()},
                           {"max_searches", solver.most_searches()},
                           {"robot_busy", panel.is_busy()}});
    });

    const std::atomic<bool>& stop = cli::catch_interrupts();
    // A server must outlive whatever reads its notes.
    std::signal(SIGPIPE, SIG_IGN);
    const HttpServer server(settings.host, settings.port);
    const std::string address = address_of(settings.host, server.port());
    if (!is_loopback(settings.host)) {
        console.note("note: other machines can reach this server; their browsers allow the camera "
                     "and installing only over HTTPS");
    }
    const std::string greeting = console.is_json()
                                     ? cli::json_line({{"url", address}, {"port", server.port()}})
                                 : console.style() == cli::Console::Style::Terminal
                                     ? fmt::format("Cubist is at {}\nCtrl-C stops it.\n", address)
                                     : address + "\n";
    console.print(panel.greeting(greeting, address));
    server.run(Guards(settings.host, settings.names), routes, stop);
    return cli::Exit::Done;
}

} // namespace
} // namespace cubist::server

int main(int argc, char** argv) {
    using namespace cubist;
    return cli::run_program(argc, argv, [&](const cli::Console& console) {
        CLI::App app("Serve the browser app on this machine", "cubist serve");
        server::Settings settings;
        server::add_options(app, settings);
        if (const std::optional<std::string> help = cli::parse_or_help(app, argc, argv)) {
            console.print(*help);
            return cli::Exit::Done;
        }
        if (settings.host.empty()) {
            throw Error(ErrorCode::InvalidArgument, "--host needs an address");
        }
        return server::serve(console, settings);
    });
}
