#include "program.hpp"

#include "interrupt.hpp"

#include <algorithm>
#include <csignal>
#include <new>

namespace cubist::cli {
namespace {

Exit run_and_report(const Console& console, const std::function<Exit(const Console&)>& body) {
    try {
        return body(console);
    } catch (const RefusedArgument& refusal) {
        console.report(refusal.error, refusal.text);
        return exit_for(refusal.error);
    } catch (const Error& error) {
        console.report(error);
        return exit_for(error);
    } catch (const std::bad_alloc&) {
        console.report({ErrorCode::OutOfMemory, "there is not enough memory"});
    } catch (const std::exception& error) {
        console.report({ErrorCode::Internal, error.what()});
    }
    return Exit::FileFailed;
}

} // namespace

int run_program(int argc, const char* const* argv,
                const std::function<Exit(const Console&)>& body) {
    // A file that outgrows its limit should be an error that is handled, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    // Looked for apart from the rest, since it also decides how wrong usage is reported.
    const bool json =
        std::any_of(argv, argv + argc, [](std::string_view word) { return word == "--json"; });
    const Exit exit = run_and_report(Console(json), body);
    return static_cast<int>(was_interrupted() ? Exit::Interrupted : exit);
}

} // namespace cubist::cli
