#pragma once

#include "cubist/solve/registry.hpp"

namespace cubist::wasm {

/// Tables stay in memory, so that solvers share them.
class KeptTables : public TableStore {
public:
    std::optional<Table> find(const TableRecipe& recipe) override;
    Table obtain(const TableRecipe& recipe) override;
    void keep(const TableRecipe& recipe, const Table& table);

private:
    std::map<std::string, Table> by_name_;
};

/// What a solving worker keeps between messages: tables, solvers, and one search.
class Engine {
public:
    /// The optimal method's smallest table: the only one that is slow enough to be worth storing.
    static TableRecipe stored_recipe();

    KeptTables& tables() { return tables_; }
    /// Builds more of that table, and gives the share that is done. A build can wait for ever.
    double build_stored_table();
    /// Room for a stored copy, which `adopt_stored_table` then checks.
    std::byte* reserve_stored_table();
    bool adopt_stored_table(std::uint64_t checksum);

    /// Makes the solver and its tables, if this is their first use.
    const Solver& solver(const std::string& method, int size);
    /// Drops the search before it.
    void start(const Facelets& stickers, const std::string& method, Goal goal);
    /// There must be one.
    Search& search() { return *search_; }

private:
    KeptTables tables_;
    std::unique_ptr<TableBuilder> builder_;
    std::shared_ptr<std::byte> reserved_;
    std::map<std::pair<std::string, int>, std::unique_ptr<Solver>> solvers_;
    std::unique_ptr<Search> search_;
};

} // namespace cubist::wasm
