#include "batch.hpp"
#include "commands.hpp"
#include "interrupt.hpp"
#include "net_art.hpp"
#include "quantities.hpp"
#include "search_status.hpp"
#include "solution_json.hpp"
#include "solution_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace cubist::cli {
namespace {

/// The flags that a resumed run must repeat, each in one spelling. Resume data holds this text,
/// so a new flag may appear in it only when it is given. Threads and memory are left out: they
/// change the speed, and a run may move to another machine.
std::string deciding_flags(const Console& console, const SolveCommand& command) {
    const SolverSettings& settings = command.settings;
    const Reading& reading = command.source.reading;
    std::string flags =
        fmt::format("--method {} --metric {}", command.method, name(settings.moves.metric()));
    const auto add = [&](bool given, std::string_view flag, const auto& value) {
        flags += given ? fmt::format(" --{} {}", flag, value) : "";
    };
    add(settings.moves.free_faces() < 6, "faces", faces_of(settings.moves));
    add(settings.tables != TableChoice::Best, "tables",
        settings.tables == TableChoice::Small ? "small" : "large");
    add(reading.kind != InputKind::Detect, "input",
        reading.kind == InputKind::Moves ? "moves" : "facelets");
    add(reading.size.has_value(), "size", reading.size.value_or(0));
    add(command.max_length.has_value(), "max-length", command.max_length.value_or(0));
    add(command.time.has_value(), "time",
        fmt::format("{:g}s", command.time ? command.time->count() : 0));
    add(command.target.has_value(), "target", '"' + command.target.value_or("") + '"');
    for (const auto& [option, value] : settings.options) {
        add(true, option, '"' + value + '"');
    }
    flags += command.all ? " --all" : "";
    flags += console.is_json() ? " --json" : "";
    std::replace(flags.begin(), flags.end(), '\n', '|');
    return flags;
}

std::string result(const Console& console, const Answer& answer) {
    return console.is_json() ? solution_json(answer) : solution_lines(answer.solution);
}

/// What a bare line of moves cannot say.
std::vector<std::string> notes_on(const Answer& answer, bool is_explained) {
    const Solution& solution = answer.solution;
    std::vector<std::string> notes;
    if (!solution.note.empty()) {
        notes.push_back(solution.note);
    }
    if (answer.method == optimal_method && !solution.optimal && !is_explained) {
        notes.push_back(counted(solution.length, "move") + ", " + lack_of_proof(solution));
    }
    return notes;
}

/// Prints each note of a batch once, since one about a table comes with every cube.
class BatchNotes {
public:
    explicit BatchNotes(const Console& console) : console_(console) {}

    void tell(std::size_t line, const Answer& answer) {
        for (const std::string& note : notes_on(answer, false)) {
            const std::scoped_lock lock(mutex_);
            if (note != answer.solution.note || cubes_[note]++ == 0) {
                console_.note(fmt::format("note: line {}: {}", line, note));
            }
        }
    }

    void sum_up() const {
        for (const auto& [note, cubes] : cubes_) {
            if (cubes > 1) {
                console_.note(fmt::format("note: for {} cubes in all: {}", cubes, note));
            }
        }
    }

private:
    const Console& console_;
    std::mutex mutex_;
    std::map<std::string, std::size_t> cubes_;
};

Exit solve_one(const Console& console, const SolveCommand& command, const std::string& cube) {
    const SolveJob job(console, command);
    // Read first, so that a refusal does not wait for tables.
    const Facelets facelets = read_cube_argument(cube, job.reading());
    job.solver(facelets.size());
    const bool on_terminal = console.style() == Console::Style::Terminal;
    if (on_terminal) {
        console.print(draw_net(facelets, console.has_colour()) + "\n");
    }

    SolveOptions options{.threads = command.threads};
    const bool proves = command.method == optimal_method;
    SearchStatus status(console, proves);
    if (facelets.size() == 3 && (proves || command.max_length || command.time)) {
        status.follow(options);
    }
    const Answer answer = job.solve(cube, options);

    const bool explains = on_terminal || (command.explain && !console.is_json());
    console.print(explains ? explanation(console, command, answer) : result(console, answer));
    for (const std::string& note : notes_on(answer, explains)) {
        console.note("note: " + note);
    }
    return Exit::Done;
}

Exit solve_many(const Console& console, const SolveCommand& command) {
    if ((command.all || command.explain) && !console.is_json()) {
        throw Error(ErrorCode::InvalidArgument,
                    fmt::format("a batch has one line for each cube, so {} needs --json there",
                                command.all ? "--all" : "--explain"));
    }
    const SolveJob job(console, command);
    CubeSource source = command.source;
    source.reading = job.reading();
    Batch batch(console, source, command.batch, deciding_flags(console, command));
    BatchNotes notes(console);
    const auto line_for = [&](const BatchItem& item) {
        SolveOptions options{.threads = item.is_last ? command.threads : 1};
        SearchStatus status(console, true);
        if (item.is_last && command.method == optimal_method) {
            status.follow(options);
        }
        const Answer answer = job.solve(item.text, std::move(options));
        // After Ctrl-C, an output file does not take the answer.
        if (!command.batch.output || !was_interrupted()) {
            notes.tell(item.line, answer);
        }
        return result(console, answer);
    };
    const Exit exit = batch.run(command.threads, line_for, [&] { return job.is_sound(); });
    notes.sum_up();
    return exit;
}

} // namespace

Exit run(const Console& console, const SolveCommand& command) {
    for (const auto& argument : {command.source.cube, command.target}) {
        os::require_not_input(command.batch.output.value_or(""),
                              files_of_cube(argument.value_or("")));
    }
    SolveCommand scanned = command;
    std::optional<std::string>& cube = scanned.source.cube;
    if (cube) {
        cube = cube_text(*cube, command.source.scan);
    }
    if (scanned.target) {
        scanned.target = cube_text(*scanned.target, {.size = command.source.scan.size});
    }
    return cube && !command.is_batch() ? solve_one(console, scanned, *cube)
                                       : solve_many(console, scanned);
}

} // namespace cubist::cli
