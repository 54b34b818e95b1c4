#pragma once

#include "cubist/os/lines.hpp"

#include <atomic>

namespace cubist::cli {

/// A file or standard input. It ends early once `stop` is true.
class InputFile : public ByteSource {
public:
    /// "-" is standard input. Throws `FileError`.
    InputFile(const std::string& path, const std::atomic<bool>& stop);
    ~InputFile() override;
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;

    std::size_t read(std::span<char> buffer) override;
    bool is_ready(std::chrono::milliseconds patience) override;

    const std::string& name() const { return name_; }

private:
    [[noreturn]] void fail() const;

    std::string name_;
    const std::atomic<bool>& stop_;
    int descriptor_;
};

} // namespace cubist::cli
