#pragma once

#include "arguments.hpp"
#include "console.hpp"
#include "input_file.hpp"

namespace cubist::cli {

struct BatchItem {
    std::string_view text;
    std::size_t line = 0;
    /// No other cube is waiting for a thread.
    bool is_last = false;
};

/// Cubes from a source, with a line for each on standard output or in a file.
class Batch {
public:
    /// Gives a cube's line. An `Error` takes its place, unless the machine is at fault.
    using Answerer = std::function<std::string(const BatchItem&)>;

    /// Opens the files, or refuses them. `flags` are those that decide the answers.
    Batch(const Console& console, const CubeSource& source, const BatchOptions& options = {},
          const std::string& flags = {});

    /// Answers the cubes that no earlier run did. The status counts the errors of all runs.
    /// Unless `options_are_sound` says so, a later cube may yet have the whole batch refused, so
    /// an output file gets its lines only at the end.
    Exit run(unsigned threads, const Answerer& answer,
             const std::function<bool()>& options_are_sound = {});

private:
    ShardReader open_input(const CubeSource& source, Shard shard);
    void skip_earlier_cubes();
    Outcome outcome_of(const Record& record, bool is_last, const Answerer& answer) const;
    void write(const Chunk& chunk);
    void sum_up() const;

    const Console& console_;
    std::atomic<bool>& stop_;
    std::optional<InputFile> file_;
    std::optional<RecordReader> records_;
    ShardReader cubes_;
    std::string output_name_;
    std::optional<OutputFile> output_;
    std::size_t lines_ = 0;
    std::size_t errors_ = 0;
};

} // namespace cubist::cli
