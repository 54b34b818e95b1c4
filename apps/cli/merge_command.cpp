#include "commands.hpp"
#include "cubist/batch/merge.hpp"
#include "cubist/os/overwriting.hpp"
#include "quantities.hpp"

#include <set>

namespace cubist::cli {

Exit run(const Console& console, const MergeCommand& command) {
    // A pattern such as shards/* names the resume data too.
    std::set<std::filesystem::path> journals;
    for (const std::string& output : command.outputs) {
        journals.insert(journal_path(output));
    }
    std::vector<std::filesystem::path> outputs;
    for (const std::string& output : command.outputs) {
        if (!journals.contains(output)) {
            outputs.emplace_back(output);
        }
    }
    os::require_not_input(os::standard_output, outputs);
    const std::size_t errors =
        merge_shards(outputs, [&](std::string_view lines) { console.print(lines); });
    if (errors > 0) {
        console.note(counted(errors, "cube") + " gave an error");
    }
    return errors > 0 ? Exit::Refused : Exit::Done;
}

} // namespace cubist::cli
