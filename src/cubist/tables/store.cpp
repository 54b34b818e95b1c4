#include "cubist/tables/store.hpp"

#include "cubist/cube/error.hpp"
#include "cubist/os/parallel.hpp"
#include "cubist/tables/build_plan.hpp"
#include "cubist/tables/memory.hpp"

namespace cubist {

TableBuilder::TableBuilder(const TableRecipe& recipe)
    : data_(allocate_pages(recipe.size)), size_(recipe.size), plan_(std::make_unique<BuildPlan>()) {
    recipe.plan(*plan_, {data_.get(), size_});
}

TableBuilder::~TableBuilder() = default;

std::optional<Table> TableBuilder::advance(unsigned threads) {
    return plan_->advance(thread_count(threads)) ? std::nullopt
                                                 : std::optional(Table(data_, size_));
}

double TableBuilder::progress() const { return plan_->progress(); }

Table build_table(const TableRecipe& recipe, const BuildOptions& options) {
    TableBuilder builder(recipe);
    while (options.cancel == nullptr || !*options.cancel) {
        const std::optional<Table> table = builder.advance(options.threads);
        if (options.on_progress) {
            options.on_progress(builder.progress());
        }
        if (table) {
            return *table;
        }
    }
    throw Error(ErrorCode::Cancelled, "building " + recipe.name + " was interrupted");
}

std::optional<Table> TableStore::find(const TableRecipe& /*recipe*/) { return std::nullopt; }

Table TableStore::obtain(const TableRecipe& recipe) {
    const std::optional<Table> stored = find(recipe);
    return stored && stored->is_sound() ? *stored : build_table(recipe);
}

} // namespace cubist
