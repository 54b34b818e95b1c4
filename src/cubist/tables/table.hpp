#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>

namespace cubist {

class BuildPlan;

/// What a table is and how to make it. Equal names and versions mean equal bytes.
struct TableRecipe {
    /// Names everything that the content depends on: "two-phase-htm-large".
    std::string name;
    std::uint32_t version = 0;
    std::size_t size = 0;
    /// Adds the work that fills `size` zeroed bytes.
    std::function<void(BuildPlan&, std::span<std::byte>)> plan;
    /// Whether its users ask `Table::current_integrity`, and come to no harm from wrong bytes
    /// meanwhile. It may then be mapped from a file, which is quicker than a safe copy.
    bool is_watched = false;
};

/// Immutable bytes. Copies are cheap and share them, and every member is safe on any thread.
class Table {
public:
    enum class Integrity { Unchecked, Sound, Damaged };

    /// Bytes that were just computed, and so are sound.
    Table(std::shared_ptr<const std::byte> data, std::size_t size);
    /// Bytes that were stored, with the checksum that they had then.
    Table(std::shared_ptr<const std::byte> data, std::size_t size, std::uint64_t checksum);
    /// Stored bytes that others can still write to. `has_changed` tells if they have, on any
    /// thread.
    Table(std::shared_ptr<const std::byte> data, std::size_t size, std::uint64_t checksum,
          std::function<bool()> has_changed);

    std::span<const std::byte> bytes() const { return {data_.get(), size_}; }

    /// What is known so far.
    Integrity integrity() const;
    /// The same, after asking whether the bytes have changed, which makes the table damaged for
    /// good. A proof must ask this after its last lookup. It costs a system call at most.
    Integrity current_integrity() const;
    /// Checks one more megabyte against the checksum.
    Integrity check_more() const;
    /// Checks all that is left. `threads` is 0 for every core.
    bool is_sound(unsigned threads = 1) const;

private:
    struct Check;

    std::shared_ptr<const std::byte> data_;
    std::size_t size_;
    std::shared_ptr<Check> check_;
};

std::uint64_t checksum(std::span<const std::byte> bytes);

} // namespace cubist
