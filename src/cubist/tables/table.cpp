#include "cubist/tables/table.hpp"

#include "cubist/os/parallel.hpp"

#include <xxhash.h>

#include <algorithm>
#include <atomic>

namespace cubist {
namespace {

// The checksum is the sum of the blocks' hashes, so that threads can share the work.
constexpr std::size_t block_size = 1 << 20;

std::size_t block_count(std::size_t size) { return size / block_size + 1; }

std::uint64_t block_hash(std::span<const std::byte> bytes, std::size_t block) {
    const std::span<const std::byte> rest = bytes.subspan(block * block_size);
    return XXH3_64bits_withSeed(rest.data(), std::min(block_size, rest.size()), block);
}

} // namespace

struct Table::Check {
    std::atomic<Integrity> integrity = Integrity::Sound;
    std::uint64_t expected = 0;
    std::atomic<std::size_t> blocks_begun = 0;
    std::atomic<std::size_t> blocks_done = 0;
    std::atomic<std::uint64_t> sum = 0;
    std::function<bool()> has_changed;
};

Table::Table(std::shared_ptr<const std::byte> data, std::size_t size)
    : data_(std::move(data)), size_(size), check_(std::make_shared<Check>()) {}

Table::Table(std::shared_ptr<const std::byte> data, std::size_t size, std::uint64_t checksum)
    : Table(std::move(data), size) {
    check_->integrity = Integrity::Unchecked;
    check_->expected = checksum;
}

Table::Table(std::shared_ptr<const std::byte> data, std::size_t size, std::uint64_t checksum,
             std::function<bool()> has_changed)
    : Table(std::move(data), size, checksum) {
    check_->has_changed = std::move(has_changed);
}

Table::Integrity Table::integrity() const { return check_->integrity; }

Table::Integrity Table::current_integrity() const {
    if (integrity() != Integrity::Damaged && check_->has_changed && check_->has_changed()) {
        check_->integrity = Integrity::Damaged;
    }
    return integrity();
}

Table::Integrity Table::check_more() const {
    const std::size_t blocks = block_count(size_);
    if (integrity() != Integrity::Unchecked || check_->blocks_begun >= blocks) {
        return integrity();
    }
    if (const std::size_t block = check_->blocks_begun++; block < blocks) {
        check_->sum += block_hash(bytes(), block);
        if (++check_->blocks_done == blocks) {
            // Another thread may have seen the bytes change meanwhile, and that verdict stands.
            Integrity unchecked = Integrity::Unchecked;
            check_->integrity.compare_exchange_strong(
                unchecked, check_->sum == check_->expected ? Integrity::Sound : Integrity::Damaged);
        }
    }
    return integrity();
}

bool Table::is_sound(unsigned threads) const {
    if (integrity() == Integrity::Unchecked) {
        parallel_for(thread_count(threads), thread_count(threads), [&](std::size_t /*thread*/) {
            while (check_more() == Integrity::Unchecked) {}
        });
    }
    return current_integrity() == Integrity::Sound;
}

std::uint64_t checksum(std::span<const std::byte> bytes) {
    std::uint64_t sum = 0;
    for (std::size_t block = 0; block < block_count(bytes.size()); ++block) {
        sum += block_hash(bytes, block);
    }
    return sum;
}

} // namespace cubist
