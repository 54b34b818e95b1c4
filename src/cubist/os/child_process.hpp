#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cubist::os {

/// Another program, started without a shell, with this one at its standard input and output.
/// Ctrl-C does not reach it, so that its owner decides how it ends. Failures throw `DeviceError`.
class ChildProcess {
public:
    using Patience = std::optional<std::chrono::milliseconds>;

    /// The first word is looked for on PATH. While `read` or `finish` waits for the program, it
    /// calls `check_stop` every few milliseconds, which may end the wait by throwing.
    explicit ChildProcess(const std::vector<std::string>& command,
                          std::function<void()> check_stop = {});
    /// Kills the program if it is still running.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// False if the program no longer reads.
    bool write(std::span<const std::byte> bytes) const;
    /// Whether output, or its end, comes within `patience` and before any signal.
    bool has_output(std::chrono::milliseconds patience) const;
    /// Fills `bytes`, unless the output ends first, and gives the count. Throws if the program
    /// stays silent for longer than `patience`.
    std::size_t read(std::span<std::byte> bytes, Patience patience = {}) const;
    std::string read_to_end(Patience patience = {}) const;

    /// Ends the program's input and waits. Gives its exit status, or 128 plus a signal. Throws if
    /// that takes longer than `patience`.
    int finish(Patience patience = {});
    /// The last lines of its standard error, joined by "; ".
    std::string complaint() const;

private:
    /// Asks `has_happened` until it says yes. That must wait a moment before it says no.
    void await(const std::function<bool()>& has_happened, Patience patience) const;
    /// Waits a moment if the program still runs.
    bool has_ended(int& status);

    std::string name_;
    std::function<void()> check_stop_;
    pid_t id_ = -1;
    int input_ = -1;
    int output_ = -1;
    int errors_ = -1;
};

} // namespace cubist::os
