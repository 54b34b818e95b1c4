#include "arguments.hpp"

#include "companions.hpp"
#include "cubist/cube/error.hpp"
#include "options.hpp"
#include "quantities.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <utility>

namespace cubist::cli {
namespace {

constexpr std::chrono::seconds tightest_time{9};
constexpr int most_threads = 1024;

/// The values of all commands' arguments, as they were typed.
struct Typed {
    std::vector<std::string> words;
    std::optional<std::string> file;
    Reading reading;
    ScanFlags scan;
    std::string method;
    std::string metric = "htm";
    std::optional<std::string> faces;
    std::string tables;
    std::optional<int> max_length;
    std::optional<std::string> time;
    bool tightest = false;
    std::optional<std::string> other_cube;
    unsigned threads = 0;
    bool no_rotations = false;
    std::optional<std::string> memory;
    decltype(SolverSettings::options) method_options;
    bool all = false;
    bool explain = false;
    std::optional<std::string> shard;
    std::optional<std::string> output;
    bool resume = false;
    bool overwrite = false;
    std::optional<std::string> count;
    std::optional<std::string> seed;
    std::optional<int> moves;

    CubeSource source() const {
        if (!words.empty() && joined(words) != "-") {
            return {joined(words), "", reading, {reading.size, scan.is_mirrored, scan.choice}};
        }
        if (words.empty() && !file && isatty(STDIN_FILENO) != 0) {
            throw Error(ErrorCode::InvalidArgument, "give a cube, or a file of cubes with --file");
        }
        return {std::nullopt, file.value_or("-"), reading};
    }

    SolverSettings settings() const {
        const Metric chosen = metric_from_name(metric).value();
        return {.moves = faces ? MoveSet(chosen, *faces) : MoveSet(chosen),
                .tables = tables.empty()      ? TableChoice::Best
                          : tables == "small" ? TableChoice::Small
                                              : TableChoice::Large,
                .memory = memory ? std::optional(parse_bytes(*memory)) : std::nullopt,
                .options = method_options};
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
    add_reading(app, typed.reading);
    add_scan_flags(app, typed.scan.is_mirrored, typed.scan.choice);
}

void add_metric(CLI::App& app, Typed& typed) {
    std::vector<std::string> names;
    names.reserve(all_metrics.size());
    for (const Metric metric : all_metrics) {
        names.emplace_back(name(metric));
    }
    app.add_option("--metric", typed.metric, "How moves are counted (default: htm)")
        ->check(CLI::IsMember(names));
}

void add_threads(CLI::App& app, Typed& typed) {
    add_number(app, "--threads", typed.threads, 1, most_threads,
               "Threads to use (default: every core)");
}

void add_memory(CLI::App& app, Typed& typed) {
    add_text(app, "--memory", typed.memory, "SIZE",
             "The most that the optimal method's table may take: 64M, 256M, 2G, 8G");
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

void add_method_options(CLI::App& app, Typed& typed) {
    for (const Method& method : methods()) {
        for (const MethodOption& option : method.options) {
            const std::string name(option.name);
            if (app.get_option_no_throw("--" + name) != nullptr) {
                continue; // Two methods share it.
            }
            app.add_option_function<std::string>(
                   "--" + name,
                   [&typed, name](const std::string& value) { typed.method_options[name] = value; },
                   std::string(option.help))
                ->type_name(std::string(option.value_name))
                ->group(fmt::format("With --method {}", method.name));
        }
    }
}

SolveCommand solve_command(const Typed& typed) {
    const Method& method = typed.method.empty() ? methods().front() : find_method(typed.method);
    if (typed.reading.size == 2 && !method.solves_pocket) {
        throw Error(ErrorCode::InvalidArgument,
                    fmt::format("the {} method is for the 3x3x3, not --size 2", method.name));
    }
    SolveCommand command{.source = typed.source(),
                         .batch = typed.batch(),
                         .method = std::string(method.name),
                         .settings = typed.settings(),
                         .max_length = typed.max_length,
                         .target = typed.other_cube,
                         .all = typed.all,
                         .explain = typed.explain,
                         .threads = typed.threads};
    if (typed.time || typed.tightest) {
        command.time = typed.time ? parse_duration(*typed.time) : tightest_time;
    }
    return command;
}

void add_solve(CLI::App& app, Typed& typed, Command& command) {
    CLI::App& solve = *app.add_subcommand("solve", "Solve a cube, or a file of cubes");
    add_cube_source(solve, typed);
    std::string method_help = "The way to solve:";
    for (const Method& method : methods()) {
        method_help += fmt::format("\n{}: {}", method.name, method.summary);
    }
    solve.add_option("--method", typed.method, method_help)->type_name("NAME");
    add_number(solve, "--max-length", typed.max_length, 0, 1'000'000, "Accept no longer solution");
    CLI::Option* time =
        add_text(solve, "--time", typed.time, "TIME", "Keep shortening for this long: 500ms, 2s");
    solve.add_flag("--tightest", typed.tightest, "The same as --time 9s")->excludes(time);
    add_text(solve, "--target", typed.other_cube, "CUBE",
             "Reach this pattern, not the solved cube");
    add_metric(solve, typed);
    add_text(solve, "--faces", typed.faces, "LIST", "Turn only these faces: U,R,F,D,L");
    solve.add_option("--tables", typed.tables, "Which tables to use (default: large, if built)")
        ->check(CLI::IsMember({"small", "large"}));
    add_memory(solve, typed);
    solve.add_flag("--all", typed.all, "List every shortest solution");
    solve.add_flag("--explain", typed.explain, "Print stages and steps, even when piped");
    add_threads(solve, typed);
    add_batch_options(solve, typed);
    add_method_options(solve, typed);
    solve.callback([&] { command = solve_command(typed); });
}

void add_cube_commands(CLI::App& app, Typed& typed, Command& command) {
    CLI::App& apply = *app.add_subcommand("apply", "Print the facelets that some moves make");
    add_words(apply, "MOVES", typed.words, "The moves")->required();
    add_text(apply, "--from", typed.other_cube, "CUBE", "Start from this cube, not a solved one");
    add_reading(apply, typed.reading);
    apply.callback([&] {
        command = ApplyCommand{joined(typed.words), typed.other_cube, typed.reading};
    });

    CLI::App& check = *app.add_subcommand("check", "Say why a cube cannot be solved");
    add_cube_source(check, typed);
    check.callback([&] { command = CheckCommand{typed.source()}; });

    CLI::App& simplify = *app.add_subcommand("simplify", "Merge and cancel moves");
    add_words(simplify, "MOVES", typed.words, "The moves")->required();
    simplify.add_flag("--no-rotations", typed.no_rotations,
                      "Rewrite rotations, wide and slice moves as face turns");
    add_size(simplify, typed.reading.size);
    simplify.callback([&] {
        command = SimplifyCommand{joined(typed.words), typed.no_rotations,
                                  typed.reading.size.value_or(3)};
    });
}

void add_scramble(CLI::App& app, Typed& typed, Command& command) {
    CLI::App& scramble = *app.add_subcommand("scramble", "Make WCA-style random-state scrambles");
    add_size(scramble, typed.reading.size);
    add_text(scramble, "--count", typed.count, "N", "How many (default: 1)");
    add_text(scramble, "--seed", typed.seed, "S", "The same number gives the same positions");
    add_number(scramble, "--moves", typed.moves, 0, limits::expanded_moves,
               "Make this many random moves instead");
    scramble.callback([&] {
        command = ScrambleCommand{
            typed.reading.size.value_or(3),
            parse_whole_number(typed.count.value_or("1"), "--count"),
            typed.seed ? std::optional(parse_whole_number(*typed.seed, "--seed")) : std::nullopt,
            typed.moves};
    });
}

void add_merge(CLI::App& app, Typed& typed, Command& command) {
    CLI::App& merge = *app.add_subcommand("merge", "Print the outputs of shards in input order");
    add_words(merge, "FILES", typed.words, "What solve --shard wrote with --output")->required();
    merge.callback([&] { command = MergeCommand{typed.words}; });
}

void add_tables(CLI::App& app, Typed& typed, Command& command) {
    using Action = TablesCommand::Action;
    CLI::App& tables = *app.add_subcommand("tables", "Manage the tables that make solving faster");
    tables.require_subcommand(1);
    const auto add = [&](const std::string& name, const std::string& help,
                         Action action) -> CLI::App& {
        return *tables.add_subcommand(name, help)->callback([&, action] {
            const bool is_method = action == Action::Build;
            const std::string method(is_method ? find_method(typed.method).name : typed.method);
            command = TablesCommand{action, method, typed.settings(), typed.threads};
        });
    };
    add("list", "List the stored tables", Action::List);
    CLI::App& build = add("build", "Build a method's large tables", Action::Build);
    build.add_option("METHOD", typed.method, "The method: two-phase or optimal")
        ->required()
        ->type_name("");
    add_metric(build, typed);
    add_memory(build, typed);
    add_threads(build, typed);
    add("verify", "Check the stored tables against their checksums", Action::Verify);
    add("remove", "Delete stored tables", Action::Remove)
        .add_option("NAME", typed.method, "Only those whose names start so, such as optimal")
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
