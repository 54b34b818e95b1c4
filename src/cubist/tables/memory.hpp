#pragma once

#include <cstddef>
#include <memory>

namespace cubist {

/// Zeroed memory, on huge pages where the system has them. Throws `std::bad_alloc`.
std::shared_ptr<std::byte> allocate_pages(std::size_t size);

/// Hands out consecutive, cache-aligned parts of a table. Asked in the same order, it gives the
/// same offsets to the code that builds the table and the code that reads it.
class SectionOffsets {
public:
    std::size_t reserve(std::size_t bytes) {
        constexpr std::size_t cache_line = 64;
        const std::size_t offset = size_;
        size_ += (bytes + cache_line - 1) / cache_line * cache_line;
        return offset;
    }
    std::size_t size() const { return size_; }

private:
    std::size_t size_ = 0;
};

} // namespace cubist
