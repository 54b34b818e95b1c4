#pragma once

#include "console.hpp"
#include "cubist/cube/algorithm.hpp"
#include "cubist/tables/cache.hpp"

namespace cubist::cli {

/// The user's table cache. It tells the console of trouble, and of a build that keeps them waiting.
class UserCache : public TableCache {
public:
    /// `metric` goes into the advice on faster tables.
    explicit UserCache(const Console& console, Metric metric = Metric::Htm, unsigned threads = 0);

    using TableCache::obtain;
    Table obtain(const TableRecipe& recipe) override;

private:
    const Console& console_;
    Metric metric_;
    unsigned threads_;
};

} // namespace cubist::cli
