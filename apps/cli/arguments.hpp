#pragma once

#include "cube_argument.hpp"
#include "cubist/batch/output_file.hpp"
#include "cubist/request/request.hpp"

#include <optional>
#include <string>
#include <variant>

namespace cubist::cli {

/// One cube, or a file of them.
struct CubeSource {
    std::optional<std::string> cube;
    std::string file = "-";
    Reading reading;
    /// For a cube in pictures.
    ScanFlags scan;
};

struct BatchOptions {
    Shard shard;
    /// Without it, standard output.
    std::optional<std::string> output;
    IfExists if_exists = IfExists::Refuse;
};

struct SolveCommand {
    CubeSource source;
    BatchOptions batch;
    request::Request request;
    bool explain = false;

    /// Whether each cube gets exactly one line.
    bool is_batch() const { return !source.cube || batch.output || batch.shard != Shard(); }
};

struct CheckCommand {
    CubeSource source;
};

struct ApplyCommand {
    std::string moves;
    request::Request request;
};

struct SimplifyCommand {
    std::string moves;
    request::Request request;
};

struct ScrambleCommand {
    request::Request request;
};

struct AnalyseCommand {
    std::optional<std::string> scramble;
    /// It holds the solution, and without a `scramble` that too.
    std::optional<std::string> file;
    request::Request request;
};

struct MergeCommand {
    std::vector<std::string> outputs;
};

struct TablesCommand {
    enum class Action { List, Build, Verify, Remove };

    Action action = Action::List;
    /// For `remove`, the start of the tables' names.
    std::string method;
    SolverSettings settings;
    unsigned threads = 0;
};

/// Help or the version.
struct PrintCommand {
    std::string text;
};

using Command =
    std::variant<PrintCommand, SolveCommand, CheckCommand, ApplyCommand, SimplifyCommand,
                 ScrambleCommand, AnalyseCommand, MergeCommand, TablesCommand>;

/// Throws `InvalidArgument` for wrong usage.
Command parse_arguments(int argc, const char* const* argv);

} // namespace cubist::cli
