#include "cubist/solve/reduction/resources.hpp"

#include "cubist/solve/reduction/costs.hpp"
#include "cubist/solve/reduction/phases.hpp"
#include "cubist/solve/two_phase/solver.hpp"

#include <fmt/core.h>

namespace cubist::reduction {
namespace {

std::vector<int> sizes_for(int size) {
    return size == 6 ? std::vector{6, 5, 4} : size == 7 ? std::vector{7, 5} : std::vector{size};
}

TableRecipe recipe_of(int size, const std::shared_ptr<std::vector<Phase>>& phases) {
    std::size_t bytes = 0;
    for (const Phase& phase : *phases) for (const Estimate& e : phase.estimates) bytes += e.indexing->size();
    return {fmt::format("reduction-{}-small", size), 1, bytes, [phases](BuildPlan& plan, std::span<std::byte> data) {
        auto* next = reinterpret_cast<std::uint8_t*>(data.data());
        for (const Phase& phase : *phases) for (const Estimate& e : phase.estimates) { plan_costs(plan, phase, e, next); next += e.indexing->size(); }
        plan.add(0, [phases] { return std::nullopt; });
    }};
}

} // namespace

Resources::Resources(TableStore& store, const SolverSettings& settings) : size(settings.size) {
    for (const int own : sizes_for(size)) {
        const auto made = std::make_shared<std::vector<Phase>>(phases_of(own));
        tables.push_back(store.obtain(recipe_of(own, made)));
        const auto* next = reinterpret_cast<const std::uint8_t*>(tables.back().bytes().data());
        for (Phase& phase : *made) for (Estimate& e : phase.estimates) { e.costs = next; next += e.indexing->size(); }
        phases.push_back(made);
    }
    const auto& own = *phases.front();
    if (size < 6) { for (const Phase& phase : own) steps.push_back({&phase, 1, 0.1}); } else {
        const auto& five = *phases[1];
        steps = {{&own[0], 1, .1}, {&five[0], 1, .1, 2, true}, {&own[1], 1, .1}, {&five[1], 1, .1}, {&own[2], 1, .1}};
        for (int i = 2; i < 5; ++i) steps.push_back({&(*phases.back())[i], 1, .1, 3});
        for (int i = 2; i < 5; ++i) steps.push_back({&five[i], 1, .1});
    }
    efforts = size == 4 ? Efforts{500, 2000, 200000} : Efforts{8000, 15000, 200000};
    finishing_nodes = 200;
    finisher = std::make_unique<two_phase::TwoPhaseSolver>(store, SolverSettings{.tables = settings.tables});
}

std::vector<TableRecipe> recipes_for(const SolverSettings& settings) {
    std::vector<TableRecipe> recipes = two_phase::TwoPhaseSolver::tables({.tables = settings.tables});
    for (const int own : sizes_for(settings.size)) recipes.push_back(recipe_of(own, std::make_shared<std::vector<Phase>>(phases_of(own))));
    return recipes;
}

} // namespace cubist::reduction

double knob(const std::string& name, double otherwise) { const char* e = getenv(name.c_str()); return e ? atof(e) : otherwise; }
