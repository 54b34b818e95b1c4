#pragma once

#include "cubist/tables/cache.hpp"

#include <mutex>
#include <utility>

namespace cubist::python {

/// What passes between work on another thread and the Python thread that waits for it.
class Watch {
public:
    const std::atomic<bool>& cancelled() const { return cancelled_; }
    void cancel() { cancelled_ = true; }

    void warn(const std::string& warning) {
        const std::scoped_lock lock(mutex_);
        warnings_.push_back(warning);
    }

    std::vector<std::string> take_warnings() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(warnings_, {});
    }

private:
    std::atomic<bool> cancelled_ = false;
    std::mutex mutex_;
    std::vector<std::string> warnings_;
};

/// A folder of tables, whose builds can be cancelled.
class WatchedTables : public TableCache {
public:
    WatchedTables(const std::filesystem::path& folder, Watch& watch)
        : TableCache(folder, [&watch](const std::string& warning) { watch.warn(warning); }),
          watch_(watch) {}

    using TableCache::obtain;
    Table obtain(const TableRecipe& recipe) override {
        return obtain(recipe, {.cancel = &watch_.cancelled()});
    }

private:
    Watch& watch_;
};

} // namespace cubist::python
