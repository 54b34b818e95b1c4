#pragma once

#include "cubist/tables/store.hpp"

#include <filesystem>
#include <vector>

namespace cubist {

class File;

/// Tables in a folder, which any number of processes may share.
class TableCache : public TableStore {
public:
    /// Hears of trouble that the cache worked around, such as a damaged file or a full disk.
    using WarningHandler = std::function<void(const std::string&)>;

    struct Entry {
        std::string name;
        std::filesystem::path path;
        std::uintmax_t bytes = 0;
        /// Why the file cannot be used, or empty.
        std::string problem;
    };

    /// $CUBIST_CACHE, else $XDG_CACHE_HOME/cubist, else ~/.cache/cubist.
    static std::filesystem::path default_directory();

    explicit TableCache(std::filesystem::path directory = default_directory(),
                        WarningHandler on_warning = {});

    const std::filesystem::path& directory() const { return directory_; }

    std::optional<Table> find(const TableRecipe& recipe) override;
    /// Works without the folder too: a table that cannot be saved is only a warning.
    Table obtain(const TableRecipe& recipe) override;
    Table obtain(const TableRecipe& recipe, const BuildOptions& options);
    /// A table that cannot be saved is only a warning here too.
    void keep(const TableRecipe& recipe, const Table& table) override;

    /// Builds and saves a table, or throws: at once if the memory or the disk cannot hold it.
    /// False if a sound one was there already.
    /// While another process builds the same table, it waits for that one.
    bool build(const TableRecipe& recipe, const BuildOptions& options = {});

    /// The table files by name, with their headers checked.
    std::vector<Entry> list() const;
    /// The same, with their content checked too.
    std::vector<Entry> verify() const;
    /// Deletes the tables whose names start with `prefix`, and what killed builds left of them.
    std::vector<Entry> remove(std::string_view prefix = {});

private:
    std::filesystem::path path_of(const std::string& name, std::string_view ending) const;
    std::vector<Entry> files_ending_in(std::string_view ending) const;
    std::optional<Table> find_sound(const TableRecipe& recipe);
    std::optional<Table> await(File& lock, const TableRecipe& recipe, const BuildOptions& options);
    void save(File& lock, const TableRecipe& recipe, const Table& table) const;
    void create_directory() const;
    void warn(const std::string& message) const;

    std::filesystem::path directory_;
    WarningHandler on_warning_;
};

} // namespace cubist
