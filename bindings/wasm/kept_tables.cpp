#include "kept_tables.hpp"

#include "cubist/tables/memory.hpp"

#include <algorithm>
#include <cstring>

namespace cubist::wasm {

Table KeptTables::obtain(const TableRecipe& recipe) {
    Entry& entry = by_name_[recipe.name];
    if (!entry.table) {
        entry.recipe = recipe;
        if (!builds_at_once_) {
            throw MissingTable{recipe.name, recipe.size + sizeof(Seal)};
        }
        while (build(recipe.name) < 1) {}
    }
    return *entry.table;
}

double KeptTables::build(const std::string& name) {
    Entry& entry = by_name_.at(name);
    if (!entry.table) {
        if (!entry.builder) {
            entry.builder = std::make_unique<TableBuilder>(entry.recipe);
        }
        entry.table = entry.builder->advance();
    }
    if (!entry.table) {
        return std::min(entry.builder->progress(), 0.999);
    }
    entry.builder.reset();
    return 1;
}

std::byte* KeptTables::reserve(const std::string& name) {
    Entry& entry = by_name_.at(name);
    entry.reserved = allocate_pages(entry.recipe.size + sizeof(Seal));
    return entry.reserved.get();
}

bool KeptTables::adopt(const std::string& name) {
    Entry& entry = by_name_.at(name);
    Seal seal{};
    std::memcpy(&seal, entry.reserved.get() + entry.recipe.size, sizeof seal);
    const Table table(std::move(entry.reserved), entry.recipe.size, seal.checksum);
    if (!entry.table && seal.version == entry.recipe.version && table.is_sound()) {
        entry.table = table;
        entry.builder.reset();
    }
    return entry.table.has_value();
}

std::span<const std::byte> KeptTables::bytes(const std::string& name) const {
    return by_name_.at(name).table.value().bytes();
}

const KeptTables::Seal& KeptTables::seal(const std::string& name) {
    Entry& entry = by_name_.at(name);
    return entry.seal = {entry.recipe.version, checksum(bytes(name))};
}

} // namespace cubist::wasm
