// The input is a batch's output, a "~", and its resume data.

#include "cubist/batch/merge.hpp"
#include "cubist/batch/output_file.hpp"
#include "promises.hpp"
#include "targets.hpp"

#include <sstream>

namespace cubist::fuzz {
namespace {

/// An entry that ends in "*" gets the right checksum, which no fuzzer would find.
std::string with_checksums(std::string_view journal, std::string_view output) {
    std::string result;
    for (std::size_t star = 0; (star = journal.find("*\n")) != std::string_view::npos;) {
        const std::size_t start = journal.rfind('\n', star) + 1;
        std::istringstream fields(std::string(journal.substr(start, star - start)));
        std::string word;
        std::size_t bytes = 0;
        Chunk chunk;
        fields >> word >> chunk.lines >> chunk.errors >> bytes >> chunk.input.cubes;
        chunk.text = output.substr(0, bytes);
        output.remove_prefix(chunk.text.size());
        result.append(journal.substr(0, start)).append(journal_entry(chunk));
        journal.remove_prefix(star + 2);
    }
    return result.append(journal);
}

} // namespace

bool try_resume(std::string_view input) {
    const std::string_view output = take_until(input, '~');
    const std::filesystem::path path = file_with("output", output);
    file_with("output.resume", with_checksums(input, output));
    const auto journal = unless_refused({ErrorCode::FileError}, [&] { return read_journal(path); });

    std::string merged;
    unless_refused({ErrorCode::FileError}, [&] {
        return merge_shards({path}, [&](std::string_view lines) { merged += lines; });
    });
    require(output.starts_with(merged) && (journal || merged.empty()), "merging invents nothing");
    if (!journal) {
        return false;
    }

    OutputFile(path, journal->settings, IfExists::Resume).append({"R U\n", 1, 0, {}});
    const std::string resumed = testing::read_file(path);
    require(resumed == std::string(output.substr(0, journal->done.bytes)) + "R U\n",
            "resuming keeps just what is vouched for");
    require(read_journal(path).done.bytes == resumed.size(), "it can be resumed again");
    return true;
}

} // namespace cubist::fuzz
