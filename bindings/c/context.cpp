#include "context.hpp"

#include "cubist/tables/cache.hpp"

namespace cubist::c {
namespace {

/// The tables as one call gets them: with its threads, its cancelling and its warnings.
class CallStore : public TableStore {
public:
    CallStore(const std::optional<std::filesystem::path>& directory, BuildOptions build,
              std::vector<std::string>& warnings)
        : build_(std::move(build)) {
        if (directory) {
            cache_.emplace(*directory, [&](const std::string& text) { warnings.push_back(text); });
        }
    }

    std::optional<Table> find(const TableRecipe& recipe) override {
        return cache_ ? cache_->find(recipe) : std::nullopt;
    }
    Table obtain(const TableRecipe& recipe) override {
        return cache_ ? cache_->obtain(recipe, build_) : build_table(recipe, build_);
    }

private:
    BuildOptions build_;
    std::optional<TableCache> cache_;
};

} // namespace

// Making may take long, so it holds no lock: other calls go on, and each can be cancelled.
template <class Map, class Make>
const auto& Context::kept(Map& map, const typename Map::key_type& key, Make make) {
    std::unique_lock lock(mutex_);
    if (const auto found = map.find(key); found != map.end()) {
        return found->second;
    }
    lock.unlock();
    auto made = make();
    lock.lock();
    return map.try_emplace(key, std::move(made)).first->second;
}

const Solver& Context::solver(const Method& method, Metric metric, int size,
                              const BuildOptions& build, std::vector<std::string>& warnings) {
    return *kept(solvers_, {method.name, metric, size}, [&] {
        CallStore store(directory_, build, warnings);
        return make_solver(method.name, store,
                           {.moves = MoveSet(metric), .size = size, .threads = build.threads});
    });
}

const Scrambler& Context::scrambler(int size, std::vector<std::string>& warnings) {
    return kept(scramblers_, size, [&] {
        CallStore store(directory_, {}, warnings);
        return Scrambler(store, size);
    });
}

} // namespace cubist::c
