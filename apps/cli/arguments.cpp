#include "arguments.hpp"

#include "companions.hpp"
#include "cubist/cube/error.hpp"
#include "cubist/request/sizes.hpp"
#include "options.hpp"
#include "request_flags.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <utility>

namespace cubist::cli {
namespace {

constexpr std::chrono::seconds tightest_time{9};

/// The values of all commands' arguments, as they were typed.
struct Typed {
    request::Request request{request::Command::Solve, &command_line_dialect};
    std::vector<std::string> words;
    std::optional<std::string> file;
    std::optional<std::string> scramble;
    ScanFlags scan;
    bool tightest = false;
    bool explain = false;
    std::optional<std::string> shard;
    std::optional<std::string> output;
    bool resume = false;
    bool overwrite = false;
    std::string table_name;

    request::Request request_to(request::Command command) const {
        request::Request made = request;
        made.command = command;
        return made;
    }

    CubeSource source() const {
        const Reading& reading = request.reading;
        if (!words.empty() && joined(words) != "-") {
            return {joined(words), "", reading, {reading.size, scan.is_mirrored, scan.choice}};
        }
        if (words.empty() && !file && isatty(STDIN_FILENO) != 0) {
            throw Error(ErrorCode::InvalidArgument, "give a cube, or a file of cubes with --file");
        }
        return {std::nullopt, file.value_or("-"), reading};
    }

    BatchOptions batch() const {
        const std::optional<Shard> chosen = shard_from_text(shard.value_or("1/1"));
        if (!chosen) {
            throw Error(ErrorCode::InvalidArgument,
                        fmt::format("--shard takes K/N with K from 1 to N, such as 3/8, not \"{}\"",
                                    shard.value_or("")));
        }
        if (output == "-" && resume) {
            throw Error(ErrorCode::InvalidArgument, "standard output cannot be resumed");
        }
        return {*chosen, output == "-" ? std::nullopt : output,
                resume      ? IfExists::Resume
                : overwrite ? IfExists::Overwrite
                            : IfExists::Refuse};
    }
};

void add_cube_source(CLI::App& app, Typed& typed) {
    CLI::Option* cube = add_words(app, "CUBE", typed.words, cube_help);
    add_text(app, "-f,--file", typed.file, "FILE", "One cube on each line; - is standard input")
        ->excludes(cube);
    add_scan_flags(app, typed.scan.is_mirrored, typed.scan.choice);
}

void add_batch_options(CLI::App& app, Typed& typed) {
    const std::string group = "Long batches";
    add_text(app, "--shard", typed.shard, "K/N", "Take every Nth cube, from the Kth")->group(group);
    CLI::Option* output =
        add_text(app, "-o,--output", typed.output, "FILE", "Write here, with resume data beside it")
            ->group(group);
    CLI::Option* resume =
        app.add_flag("--resume", typed.resume, "Go on where the output ends, or start it")
            ->needs(output)
            ->group(group);
    app.add_flag("--overwrite", typed.overwrite, "Replace an output that exists")
        ->needs(output)
        ->excludes(resume)
        ->group(group);
}

SolveCommand solve_command(const Typed& typed) {
    request::Request request = typed.request_to(request::Command::Solve);
    request::check_size_option(request);
    if (typed.tightest) {
        request.time = tightest_time;
    }
    return {typed.source(), typed.batch(), request, typed.explain};
}

void add_solve(CLI::App& app, Typed& typed, Command& command) {
    CLI::App& solve = *app.add_subcommand("solve", "Solve a cube, or a file of cubes");
    add_cube_source(solve, typed);
    add_request_flags(solve, typed.request, request::Command::Solve);
    solve.add_flag("--tightest", typed.tightest, "The same as --time 9s")->excludes("--time");
    solve.add_flag("--explain", typed.explain, "Print stages and steps, even when piped");
    add_batch_options(solve, typed);
    solve.callback([&] { command = solve_command(typed); });
}

void add_cube_commands(CLI::App& app, Typed& typed, Command& command) {
    CLI::App& apply = *app.add_subcommand("apply", "Print the facelets that some moves make");
    add_words(apply, "MOVES", typed.words, "The moves")->required();
    add_request_flags(apply, typed.request, request::Command::Apply);
    apply.callback([&] {
        command = ApplyCommand{joined(typed.words), typed.request_to(request::Command::Apply)};
    });

    CLI::App& check = *app.add_subcommand("check", "Say why a cube cannot be solved");
    add_cube_source(check, typed);
    add_request_flags(check, typed.request, request::Command::Check);
    check.callback([&] { command = CheckCommand{typed.source()}; });

    CLI::App& simplify = *app.add_subcommand("simplify", "Merge and cancel moves");
    add_words(simplify, "MOVES", typed.words, "The moves")->required();
    add_request_flags(simplify, typed.request, request::Command::Simplify);
    simplify.callback([&] {
        command =
            SimplifyCommand{joined(typed.words), typed.request_to(request::Command::Simplify)};
    });
}

void add_scramble(CLI::App& app, Typed& typed, Command& command) {
    CLI::App& scramble = *app.add_subcommand("scramble", "Make WCA-style scrambles");
    add_request_flags(scramble, typed.request, request::Command::Scramble);
    scramble.callback(
        [&] { command = ScrambleCommand{typed.request_to(request::Command::Scramble)}; });
}

AnalyseCommand analyse_command(const Typed& typed) {
    const auto require = [](bool holds, const char* problem) {
        if (!holds) {
            throw Error(ErrorCode::InvalidArgument, problem);
        }
    };
    AnalyseCommand command{typed.scramble, typed.file, typed.request_to(request::Command::Analyse)};
    std::optional<std::string>& solution = command.request.solution;
    require(typed.words.size() <= 1, "put the scramble in quotes, and the solution too");
    require(typed.words.size() + (solution ? 1 : 0) + (typed.file ? 1 : 0) <= 1,
            "give the solution once: after the scramble, with --solution, or with --file");
    if (!typed.words.empty()) {
        solution = typed.words.front();
    }
    if (solution == "-") {
        solution.reset();
        command.file = "-";
    }
    if (command.scramble == "-") {
        command.scramble.reset();
        command.file = command.file.value_or("-");
    }
    // A scramble of several lines has the solution below it.
    if (!solution && !command.file &&
        command.scramble.value_or("").find('\n') == std::string::npos) {
        require(isatty(STDIN_FILENO) == 0, "give a scramble and a solution, or a file with --file");
        command.file = "-";
    }
    require(command.scramble || command.file, "give the scramble too");
    return command;
}

void add_analyse(CLI::App& app, Typed& typed, Command& command) {
    CLI::App& analyse = *app.add_subcommand(
        "analyse", "Find the stages of a solve, and the best there was for each");
    add_text(analyse, "SCRAMBLE", typed.scramble, "", cube_help);
    add_words(analyse, "SOLUTION", typed.words, "The moves, as a reconstruction writes them");
    add_text(analyse, "-f,--file", typed.file, "FILE",
             "The solution, below the scramble if that is not given; - is standard input");
    add_request_flags(analyse, typed.request, request::Command::Analyse);
    analyse.callback([&] { command = analyse_command(typed); });
}

void add_merge(CLI::App& app, Typed& typed, Command& command) {
    CLI::App& merge = *app.add_subcommand("merge", "Print the outputs of shards in input order");
    add_words(merge, "FILES", typed.words, "What solve --shard wrote with --output")->required();
    merge.callback([&] { command = MergeCommand{typed.words}; });
}

TablesCommand build_tables_command(const Typed& typed) {
    request::Request request = typed.request;
    request.method = &find_method(typed.table_name);
    const Method& method = *request.method;
    const int size = request.reading.size.value_or(3);
    if (!method.solves_standard && !request.reading.size) {
        throw Error(
            ErrorCode::InvalidArgument,
            fmt::format("each size has its own {} tables: give --size, from 4 to 7", method.name));
    }
    if (method.solves_standard && size != 3) {
        throw Error(ErrorCode::InvalidArgument,
                    size == 2 ? "a 2x2x2 needs no large tables"
                              : fmt::format("a {} has the tables of another method: run \"cubist "
                                            "tables build reduction --size {}\"",
                                            Puzzle(size).name(), size));
    }
    request::check_size_option(request);
    return {TablesCommand::Action::Build, std::string(method.name), request.solver_settings(size),
            request.threads};
}

void add_tables(CLI::App& app, Typed& typed, Command& command) {
    using Action = TablesCommand::Action;
    CLI::App& tables = *app.add_subcommand("tables", "Manage the tables that make solving faster");
    tables.require_subcommand(1);
    const auto add = [&](const std::string& name, const std::string& help,
                         Action action) -> CLI::App& {
        return *tables.add_subcommand(name, help)->callback([&, action] {
            command = action == Action::Build ? build_tables_command(typed)
                                              : TablesCommand{action, typed.table_name};
        });
    };
    add("list", "List the stored tables", Action::List);
    CLI::App& build = add("build", "Build a method's large tables", Action::Build);
    build.add_option("METHOD", typed.table_name, "The method: two-phase, optimal or reduction")
        ->required()
        ->type_name("");
    add_request_flags(build, typed.request, {"metric", "memory", "threads", "size"});
    build.get_option("--size")->description("For reduction, the layers of the cube: 4 to 7");
    add("verify", "Check the stored tables against their checksums", Action::Verify);
    add("remove", "Delete stored tables", Action::Remove)
        .add_option("NAME", typed.table_name, "Only those whose names start so, such as optimal")
        ->type_name("");
}

} // namespace

Command parse_arguments(int argc, const char* const* argv) {
    CLI::App app("Cubist solves Rubik's Cubes.", "cubist");
    app.set_version_flag("--version", "cubist " CUBIST_VERSION);
    app.require_subcommand(1);
    Typed typed;
    Command command;
    add_solve(app, typed, command);
    add_cube_commands(app, typed, command);
    add_scramble(app, typed, command);
    add_analyse(app, typed, command);
    add_merge(app, typed, command);
    add_tables(app, typed, command);
    for (const Companion& companion : companions()) {
        app.add_subcommand(std::string(companion.command), std::string(companion.summary));
    }
    app.footer("Example: cubist solve \"R U F' D2 L B\"");

    if (std::optional<std::string> text = parse_or_help(app, argc, argv)) {
        return PrintCommand{std::move(*text)};
    }
    return command;
}

} // namespace cubist::cli
