#pragma once

#include "cubist/tables/cache.hpp"

namespace cubist::request {

/// The tables as one call gets them: what must be built is built with that call's threads, tells
/// it of its progress, and stops when it is cancelled.
class WatchedTables : public TableStore {
public:
    /// Without a folder, nothing is stored.
    WatchedTables(const std::optional<std::filesystem::path>& folder, BuildOptions build,
                  TableCache::WarningHandler on_warning);

    std::optional<Table> find(const TableRecipe& recipe) override;
    Table obtain(const TableRecipe& recipe) override;
    void keep(const TableRecipe& recipe, const Table& table) override;

private:
    BuildOptions build_;
    std::optional<TableCache> cache_;
};

} // namespace cubist::request
