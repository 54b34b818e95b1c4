#include "cubist/request/watched_tables.hpp"

#include <utility>

namespace cubist::request {

WatchedTables::WatchedTables(const std::optional<std::filesystem::path>& folder, BuildOptions build,
                             TableCache::WarningHandler on_warning)
    : build_(std::move(build)) {
    if (folder) {
        cache_.emplace(*folder, std::move(on_warning));
    }
}

std::optional<Table> WatchedTables::find(const TableRecipe& recipe) {
    return cache_ ? cache_->find(recipe) : std::nullopt;
}

Table WatchedTables::obtain(const TableRecipe& recipe) {
    return cache_ ? cache_->obtain(recipe, build_) : build_table(recipe, build_);
}

void WatchedTables::keep(const TableRecipe& recipe, const Table& table) {
    if (cache_) {
        cache_->keep(recipe, table);
    }
}

} // namespace cubist::request
