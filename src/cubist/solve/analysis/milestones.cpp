#include "cubist/solve/analysis/milestones.hpp"

#include "cubist/solve/step/generators.hpp"

#include <algorithm>
#include <bit>

namespace cubist::analysis {
namespace {

using step::Position;
using step::StepGoal;

StepGoal and_pairs(StepGoal goal, PairSet pairs) {
    for (std::size_t slot = 0; slot < pair_slots.size(); ++slot) {
        if ((pairs >> slot & 1) != 0) {
            const std::string edge(pair_slots[slot]);
            goal = goal.with_solved(edge).with_solved("D" + edge);
        }
    }
    return goal;
}

PairSet pairs_on_upright(const Position& cube) {
    static const std::array each{and_pairs(StepGoal(3), 1), and_pairs(StepGoal(3), 2),
                                 and_pairs(StepGoal(3), 4), and_pairs(StepGoal(3), 8)};
    PairSet pairs = 0;
    for (std::size_t slot = 0; slot < each.size(); ++slot) {
        pairs |= each[slot].is_met(cube) ? 1U << slot : 0;
    }
    return pairs;
}

} // namespace

Milestone next_milestone(SpeedMethod method, Milestone reached) {
    if (reached == Milestone::Nothing && method == SpeedMethod::Roux) {
        return Milestone::FirstBlock;
    }
    return reached == Milestone::Pll ? Milestone::Solved
                                     : static_cast<Milestone>(static_cast<int>(reached) + 1);
}

int pieces_solved_at(Milestone milestone) {
    return std::array{0, 4, 6, 8, 10, 12, 16, 20, 5, 10, 14, 20}.at(static_cast<int>(milestone));
}

const StepGoal& cross_with(PairSet pairs) {
    static const std::vector<StepGoal> goals = [] {
        const StepGoal cross = StepGoal(3).with_solved("DF DR DB DL U R F D L B");
        std::vector<StepGoal> all;
        for (PairSet set = 0; set <= all_pairs; ++set) {
            all.push_back(and_pairs(cross, set));
        }
        return all;
    }();
    return goals.at(pairs);
}

const StepGoal& goal_of(Milestone milestone) {
    static const std::array goals = [] {
        const Algorithm top_turn{Move(Face::U)};
        const StepGoal& f2l = cross_with(all_pairs);
        const StepGoal first_block = StepGoal(3).with_solved("L DL FL BL DFL DBL");
        const StepGoal blocks = first_block.with_solved("R DR FR BR DFR DBR");
        return std::array{f2l,
                          f2l.with_oriented(PieceKind::Corner).with_oriented(PieceKind::Edge),
                          StepGoal::solved(3).up_to(top_turn),
                          first_block,
                          blocks,
                          blocks.with_solved("UFR UFL UBL UBR").up_to(top_turn),
                          StepGoal::solved(3)};
    }();
    return goals.at(static_cast<int>(milestone) - static_cast<int>(Milestone::F2l));
}

const std::vector<Grip>& grips() {
    static const std::vector<Grip> all = [] {
        std::vector<Grip> made;
        for (const Algorithm& rotation : step::all_grips()) {
            made.push_back({rotation, Position().after(rotation)});
        }
        return made;
    }();
    return all;
}

Frame::Frame(SpeedMethod method, const Position& colours)
    : method_(method), solved_upright_(colours.facelets()), renaming_(colours.inverse()) {}

Face Frame::colour_on(Face face) const {
    return face_from_letter(solved_upright_.at(face, 1, 1)).value();
}

Position Frame::seen(const Position& cube, const Grip& grip) const {
    return renaming_ * cube * grip.effect;
}

const Grip& Frame::upright_grip(const Position& cube) const {
    static const StepGoal centres = StepGoal(3).with_solved("D L");
    static const StepGoal bottom_edge = StepGoal(3).with_solved("DL");
    const StepGoal& anchor = method_ == SpeedMethod::Cfop ? centres : bottom_edge;
    const Position renamed = renaming_ * cube;
    return *std::find_if(grips().begin(), grips().end(),
                         [&](const Grip& grip) { return anchor.is_met(renamed * grip.effect); });
}

Milestone Frame::milestone(const Position& cube) const {
    const Position held = upright(cube);
    Milestone reached = Milestone::Nothing;
    if (method_ == SpeedMethod::Cfop) {
        if (!cross_with(0).is_met(held)) {
            return reached;
        }
        reached = static_cast<Milestone>(static_cast<int>(Milestone::Cross) +
                                         std::popcount(pairs_on_upright(held)));
        if (reached != Milestone::F2l) {
            return reached;
        }
    }
    while (reached != Milestone::Solved && goal_of(next_milestone(method_, reached)).is_met(held)) {
        reached = next_milestone(method_, reached);
    }
    return reached;
}

PairSet Frame::pairs(const Position& cube) const { return pairs_on_upright(upright(cube)); }

} // namespace cubist::analysis
