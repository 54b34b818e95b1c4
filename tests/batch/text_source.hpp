#pragma once

#include "cubist/os/lines.hpp"

namespace cubist::testing {

/// Gives a text a few bytes at a time.
class TextSource : public ByteSource {
public:
    TextSource(std::string text, std::size_t chunk) : text_(std::move(text)), chunk_(chunk) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t count = text_.copy(buffer.data(), std::min(chunk_, buffer.size()), at_);
        at_ += count;
        return count;
    }
    bool is_ready(std::chrono::milliseconds /*patience*/) override { return true; }

private:
    std::string text_;
    std::size_t chunk_;
    std::size_t at_ = 0;
};

} // namespace cubist::testing
