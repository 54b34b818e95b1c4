#pragma once

#include "cubist/tables/memory.hpp"
#include "cubist/tables/table.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <cstring>
#include <limits>

namespace cubist::testing {

/// A checked copy of a table, which a test can overwrite as another process could a mapped file.
class ChangeableTable {
public:
    explicit ChangeableTable(const Table& original)
        : bytes_(allocate_pages(original.bytes().size())),
          table_(bytes_, original.bytes().size(), checksum(original.bytes()),
                 [this] { return blind_looks_-- <= 0; }) {
        std::memcpy(bytes_.get(), original.bytes().data(), original.bytes().size());
        EXPECT_TRUE(table_.is_sound());
    }

    const Table& table() const { return table_; }

    /// The first `blind_looks` questions still find it unchanged, as if they had come before.
    void fill(int value, int blind_looks = 0) const {
        std::memset(bytes_.get(), value, table_.bytes().size());
        blind_looks_ = blind_looks;
    }

private:
    std::shared_ptr<std::byte> bytes_;
    mutable std::atomic<int> blind_looks_ = std::numeric_limits<int>::max();
    Table table_;
};

} // namespace cubist::testing
