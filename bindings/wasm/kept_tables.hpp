#pragma once

#include "cubist/tables/store.hpp"

#include <map>

namespace cubist::wasm {

struct MissingTable {
    std::string name;
    /// The size of a stored copy: the table, then its seal.
    std::size_t stored_size;
};

/// Tables in memory. Building one at once would block the event loop, so `obtain` throws
/// `MissingTable`, and JavaScript loads or builds the table of that name and calls again.
class KeptTables : public TableStore {
public:
    struct Seal {
        std::uint64_t version;
        std::uint64_t checksum;
    };

    /// While this lives, `obtain` builds what it lacks at once. It is for a call that cannot be
    /// made again, such as a step of a search that turns to another method for help.
    class BuildingAtOnce {
    public:
        explicit BuildingAtOnce(KeptTables& tables) : tables_(tables) {
            tables_.builds_at_once_ = true;
        }
        ~BuildingAtOnce() { tables_.builds_at_once_ = false; }
        BuildingAtOnce(const BuildingAtOnce&) = delete;
        BuildingAtOnce& operator=(const BuildingAtOnce&) = delete;

    private:
        KeptTables& tables_;
    };

    Table obtain(const TableRecipe& recipe) override;

    /// Builds more of a table, and gives the share that is done. A build can wait for ever.
    double build(const std::string& name);
    /// Room for a stored copy, which `adopt` then checks.
    std::byte* reserve(const std::string& name);
    bool adopt(const std::string& name);

    /// These two are for a finished table. They stay where they are.
    std::span<const std::byte> bytes(const std::string& name) const;
    const Seal& seal(const std::string& name);

private:
    struct Entry {
        TableRecipe recipe;
        std::optional<Table> table;
        std::unique_ptr<TableBuilder> builder;
        std::shared_ptr<std::byte> reserved;
        Seal seal{};
    };

    std::map<std::string, Entry> by_name_;
    bool builds_at_once_ = false;
};

} // namespace cubist::wasm
