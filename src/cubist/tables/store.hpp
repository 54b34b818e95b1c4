#pragma once

#include "cubist/tables/table.hpp"

#include <atomic>
#include <optional>

namespace cubist {

/// Builds a table a bounded step at a time, for callers that have their own event loop.
class TableBuilder {
public:
    explicit TableBuilder(const TableRecipe& recipe);
    ~TableBuilder();
    TableBuilder(const TableBuilder&) = delete;
    TableBuilder& operator=(const TableBuilder&) = delete;

    /// Works for some tens of milliseconds at most. Gives the table once it is complete.
    std::optional<Table> advance(unsigned threads = 1);
    /// From 0 to 1.
    double progress() const;

private:
    std::shared_ptr<std::byte> data_;
    std::size_t size_;
    std::unique_ptr<BuildPlan> plan_;
};

struct BuildOptions {
    unsigned threads = 0; ///< 0 for every core.
    std::function<void(double fraction)> on_progress;
    /// Once this is true, the build throws `Cancelled`.
    const std::atomic<bool>* cancel = nullptr;
};

Table build_table(const TableRecipe& recipe, const BuildOptions& options = {});

/// Where solvers get their tables. This base class stores nothing, and builds what it must.
class TableStore {
public:
    virtual ~TableStore() = default;

    /// A stored table, not yet checked against its checksum.
    virtual std::optional<Table> find(const TableRecipe& recipe);
    /// A sound table: the stored one, or else a new one. For tables that are quick to build.
    virtual Table obtain(const TableRecipe& recipe);
    /// Offers a table that the caller has built, for `find` to give later.
    virtual void keep(const TableRecipe& /*recipe*/, const Table& /*table*/) {}
};

} // namespace cubist
