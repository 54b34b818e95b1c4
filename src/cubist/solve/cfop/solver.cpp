#include "cubist/solve/cfop/solver.hpp"

#include "cubist/solve/cfop/explanation.hpp"
#include "cubist/solve/speed/grips.hpp"
#include "cubist/solve/speed/last_layer.hpp"
#include "cubist/solve/teaching/cross.hpp"

#include <bit>

namespace cubist::cfop {
namespace {

/// The slot at index n comes to the front right after n quarter turns of y.
constexpr std::array slot_pieces{"DFR FR", "DBR BR", "DBL BL", "DFL FL"};
constexpr unsigned all_slots = 0b1111;

} // namespace

CfopSolver::CfopSolver(TableStore& store, const SolverSettings& settings)
    : SpeedSolver("cfop", settings) {
    if (const auto choice = teaching::option_value(settings, "cross")) {
        colour_.emplace(choice);
    }
    const step::StepGoal cross = step::StepGoal(3).with_solved("DF DR DB DL");
    add_link({add_search(cross, "U R F D L B", store)}, speed::Regrip::InInspection);

    for (const char* pieces : slot_pieces) {
        slot_goals_.push_back(cross.with_solved(pieces));
    }
    for (const bool keeps_right : {false, true}) {
        for (const bool keeps_left : {false, true}) {
            const step::StepGoal goal = slot_goals_[0]
                                            .with_solved(keeps_right ? slot_pieces[1] : "")
                                            .with_solved(keeps_left ? slot_pieces[3] : "");
            pair_searches_[keeps_right ? 1 : 0][keeps_left ? 1 : 0] = {
                add_search(goal, "U R F", store), add_search(goal, "U R F L", store)};
        }
    }
    for (int pairs = 1; pairs <= 4; ++pairs) {
        add_link(speed::Link{
            [this, pairs](const step::Position& cube) { return ways_to_pair(pairs, cube); },
            speed::Regrip::IfWorthIt});
    }
    add_link(speed::link_for(cases::Set::Oll));
    add_link(speed::link_for(cases::Set::Pll));
}

std::vector<speed::Start> CfopSolver::starts(const step::Position& cube,
                                             const teaching::Palette& palette) const {
    std::vector<speed::Start> found;
    for (const Face face : all_faces) {
        if (!colour_ || colour_->on(palette) == face) {
            const Algorithm rotation = teaching::to_bottom(face);
            found.push_back({rotation, cube.seen_after(step::Position().after(rotation))});
        }
    }
    return found;
}

bool CfopSolver::is_built(const step::Position& cube) const {
    return solved_slots(cube) == all_slots;
}

std::vector<Stage> CfopSolver::explain(const speed::Route& route,
                                       const teaching::HeldCube& cube) const {
    return stages_of(route, cube);
}

unsigned CfopSolver::solved_slots(const step::Position& cube) const {
    unsigned solved = 0;
    for (int slot = 0; slot < 4; ++slot) {
        solved |= slot_goals_[slot].is_met(cube) ? 1U << slot : 0;
    }
    return solved;
}

std::vector<speed::Way> CfopSolver::ways_to_pair(int pairs, const step::Position& cube) const {
    const unsigned solved = solved_slots(cube);
    if (std::popcount(solved) >= pairs) {
        return {speed::Way()};
    }
    std::vector<speed::Way> ways;
    for (int slot = 0; slot < 4; ++slot) {
        const auto is_solved = [&](int further) { return solved >> (slot + further) % 4 & 1; };
        if (is_solved(0) == 0) {
            const PairSearches& searches = pair_searches_[is_solved(1)][is_solved(3)];
            const bool is_in_reach =
                searches.usual->values_in(speed::seen_after_y(cube, slot)).has_value();
            ways.push_back({is_in_reach ? searches.usual : searches.with_left, slot});
        }
    }
    return ways;
}

} // namespace cubist::cfop
