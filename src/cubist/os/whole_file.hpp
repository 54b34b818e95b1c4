#pragma once

// Files that are read or replaced in one piece. Failures throw `FileError`, with the name and
// cause.

#include <filesystem>
#include <string>
#include <string_view>

namespace cubist::os {

/// Throws `LimitExceeded` for a file of more than `most_bytes`. If `is_wanted` turns down the
/// file's first few kilobytes, only those are read.
std::string read_whole_file(const std::filesystem::path& path, std::size_t most_bytes,
                            bool (*is_wanted)(std::string_view start) = nullptr);

/// A draft beside `destination`, which takes its place only once it is complete.
class Replacement {
public:
    /// Makes the empty draft, so an unwritable place shows before any work is done.
    explicit Replacement(const std::filesystem::path& destination);
    /// Removes a draft that was not committed.
    ~Replacement();
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;

    /// Absolute, and with links followed.
    const std::filesystem::path& destination() const { return destination_; }
    /// An absolute path, for another program to write to.
    const std::filesystem::path& draft() const { return draft_; }
    void append(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail(int cause) const;

    std::string name_;
    std::filesystem::path destination_;
    std::filesystem::path draft_;
    int descriptor_ = -1;
};

void replace_file(const std::filesystem::path& path, std::string_view bytes);

} // namespace cubist::os
