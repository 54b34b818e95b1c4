#include "engine.hpp"

#include "cubist/cube/scheme.hpp"
#include "cubist/tables/memory.hpp"

namespace cubist::wasm {

std::optional<Table> KeptTables::find(const TableRecipe& recipe) {
    const auto kept = by_name_.find(recipe.name);
    return kept == by_name_.end() ? std::nullopt : std::optional(kept->second);
}

Table KeptTables::obtain(const TableRecipe& recipe) {
    Table table = TableStore::obtain(recipe);
    keep(recipe, table);
    return table;
}

void KeptTables::keep(const TableRecipe& recipe, const Table& table) {
    by_name_.emplace(recipe.name, table);
}

TableRecipe Engine::stored_recipe() {
    return find_method("optimal").tables({.memory = 64 << 20}).front();
}

double Engine::build_stored_table() {
    if (!builder_) {
        builder_ = std::make_unique<TableBuilder>(stored_recipe());
    }
    const std::optional<Table> table = builder_->advance();
    if (!table) {
        return std::min(builder_->progress(), 0.999);
    }
    tables_.keep(stored_recipe(), *table);
    builder_.reset();
    return 1;
}

std::byte* Engine::reserve_stored_table() {
    reserved_ = allocate_pages(stored_recipe().size);
    return reserved_.get();
}

bool Engine::adopt_stored_table(std::uint64_t checksum) {
    const TableRecipe recipe = stored_recipe();
    const Table table(std::move(reserved_), recipe.size, checksum);
    if (table.is_sound()) {
        tables_.keep(recipe, table);
        builder_.reset();
    }
    return table.is_sound();
}

const Solver& Engine::solver(const std::string& method, int size) {
    std::unique_ptr<Solver>& solver = solvers_[{method, size}];
    if (!solver) {
        solver = make_solver(method, tables_, {.tables = TableChoice::Small, .size = size});
    }
    return *solver;
}

void Engine::start(const Facelets& stickers, const std::string& method, Goal goal) {
    goal.centres = scheme_of(stickers);
    search_ = solver(method, stickers.size()).start(Cube(stickers), goal);
}

} // namespace cubist::wasm
