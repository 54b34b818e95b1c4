#pragma once

// One table in one file. The format is in docs/tables.md.

#include "cubist/tables/table.hpp"

#include <atomic>
#include <filesystem>

namespace cubist {

struct TableFile {
    std::string name;
    std::uint32_t version = 0;
    Table table;
};

/// Up to this size a table is copied into memory, where nothing that befalls its file can reach it.
/// A larger one is mapped, so it must hold no offsets, and its users must ask `current_integrity`.
inline constexpr std::size_t largest_copied_table = 32'000'000;

/// Checks a file's header and length, and copies or maps it. Throws `DamagedTable` or `FileError`.
TableFile open_table_file(const std::filesystem::path& path);

enum class Durability {
    /// For tables whose checksum is checked at every load, which catches a write lost in a crash.
    Lazy,
    /// Flushed to the disk and read back against the checksum.
    Verified,
};

/// Writes `path` + ".partial", then renames it. The caller must be the only writer of `path`.
void write_table_file(const std::filesystem::path& path, TableFile content, Durability durability,
                      const std::atomic<bool>* cancel = nullptr);

} // namespace cubist
