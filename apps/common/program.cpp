#include "program.hpp"

#include "interrupt.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <new>
#include <system_error>

namespace cubist::cli {
namespace {

/// A file or a serial port that took the number of a closed stream would get what is printed.
void occupy_closed_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0) {
            // The wrong way round, so that using it still fails.
            ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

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
    } catch (const std::system_error& error) {
        console.report(
            error.code() == std::errc::resource_unavailable_try_again
                ? Error(ErrorCode::OutOfMemory,
                        "cannot start a thread: memory or the limit on processes ran out")
                : Error(ErrorCode::Internal, error.what()));
    } catch (const std::exception& error) {
        console.report({ErrorCode::Internal, error.what()});
    }
    return Exit::FileFailed;
}

} // namespace

int run_program(int argc, const char* const* argv,
                const std::function<Exit(const Console&)>& body) {
    occupy_closed_streams();
    // A file that outgrows its limit should be an error that is handled, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    // Looked for apart from the rest, since it also decides how wrong usage is reported.
    const bool json =
        std::any_of(argv, argv + argc, [](std::string_view word) { return word == "--json"; });
    const Exit exit = run_and_report(Console(json), body);
    return static_cast<int>(was_interrupted() ? Exit::Interrupted : exit);
}

} // namespace cubist::cli
