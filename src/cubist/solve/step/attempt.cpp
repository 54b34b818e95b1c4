#include "cubist/solve/step/attempt.hpp"

#include "cubist/cube/error.hpp"

namespace cubist::step {
namespace {

Algorithm seen_after(const Algorithm& grip, int size, const Algorithm& moves) {
    return grip.empty() ? moves : renamed(Puzzle(size), moves, grip);
}

} // namespace

bool Attempt::is_solved_by(const Algorithm& moves) const {
    const Algorithm turned = seen_after(grip, cube.size(), moves);
    // A move on the inverse is undone before the scramble.
    return goal->is_met(label.is_on_inverse ? Position(cube.size()).after(inverse(turned)) * cube
                                            : cube.after(turned));
}

Found Attempt::found(const Algorithm& walked, int length) const {
    const Generators& generators = solver->generators();
    const Algorithm spelt = generators.spell(walked);
    for (const Algorithm& last_rotation : grips_by(generators.rotations())) {
        Found result = label;
        result.moves = seen_after(inverse(grip), cube.size(), spelt + last_rotation);
        result.length = length;
        if (is_solved_by(result.moves)) {
            return result;
        }
    }
    throw Error(ErrorCode::Internal,
                "a bug in the step search gave moves that miss the goal from " +
                    cube.facelets().str());
}

StepGoal widened(const StepGoal& goal, const Generators& generators, bool centres_are_home) {
    if (generators.rotations().empty()) {
        return goal;
    }
    StepGoal wide = goal.up_to(generators.rotations());
    const Position solved(goal.size());
    const int last = solved.orbit_count() - 1;
    const auto moves_centres = [&](const Turn& turn) { return turn.effect[last] != solved[last]; };
    if (goal.size() % 2 == 0 || !centres_are_home ||
        std::any_of(generators.turns().begin(), generators.turns().end(), moves_centres)) {
        return wide;
    }
    // The fixed centres stay at home, so alternatives that want them elsewhere only blunt the
    // tables.
    const StepGoal narrow = wide.only([&](const StepGoal::Allowed& allowed) {
        return std::all_of(all_faces.begin(), all_faces.end(),
                           [&](Face face) { return has(allowed[last][index(face)], index(face)); });
    });
    return narrow.alternatives().empty() ? wide : narrow;
}

} // namespace cubist::step
