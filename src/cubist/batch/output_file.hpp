#pragma once

#include "cubist/batch/journal.hpp"
#include "cubist/os/file.hpp"

namespace cubist {

/// What to do with an output that is not empty.
enum class IfExists { Refuse, Resume, Overwrite };

/// A batch's output and its journal, locked against other runs. A device or a pipe has no
/// journal. Every failure throws `FileError`, and a refusal leaves both files as they were.
class OutputFile {
public:
    /// Nothing changes before the first `append` or `finish`, so the caller may still refuse the
    /// batch. When resuming, it must first check `earlier().input`.
    OutputFile(const std::filesystem::path& path, const BatchSettings& settings,
               IfExists if_exists);
    /// Removes an output that it created and never began.
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    /// Whether the batch is to start afresh, and has not yet done so.
    bool is_untouched() const { return heading_.has_value(); }

    /// What earlier runs have done.
    const Progress& earlier() const { return earlier_; }

    /// Adds whole lines or, if it throws, none.
    void append(const Chunk& chunk);
    /// Records that every cube is answered, and waits until that is on the disk.
    void finish(InputMark input);

private:
    void resume(const BatchSettings& settings);
    void remove_if_new() const;
    void start_afresh();
    void enter_in_journal(std::string_view text);

    std::filesystem::path path_;
    bool is_new_;
    File output_;
    /// The start of a new journal, until it is written.
    std::optional<std::string> heading_;
    std::optional<File> journal_;
    Progress earlier_;
    std::size_t output_bytes_ = 0;
    /// Set until what an earlier run left half done has been cut off.
    std::optional<std::size_t> sound_journal_bytes_;
};

} // namespace cubist
