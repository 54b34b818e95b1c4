#include "cubist/solve/registry.hpp"
#include "cubist/solve/step/generators.hpp"
#include "solve/analysis/fixtures.hpp"

#include <map>

namespace cubist::testing::solves {
namespace {

using analysis::Best;

class RememberedTables : public TableStore {
public:
    Table obtain(const TableRecipe& recipe) override {
        const auto found = tables_.find(recipe.name);
        return (found != tables_.end() ? found
                                       : tables_.emplace(recipe.name, build_table(recipe)).first)
            ->second;
    }

private:
    std::map<std::string, Table> tables_;
};

analysis::Analysis analysis_of(const Facelets& cube, const Algorithm& moves) {
    static RememberedTables tables;
    static const std::unique_ptr<Solver> solver = make_solver("two-phase", tables);
    analysis::Analyser analyser(cube, moves, std::nullopt);
    while (
        analyser.advance(tables, [](const Facelets& left) { return solver->solve(Cube(left)); })) {}
    return analyser.analysis();
}

/// Each best, made after the person's earlier stages, must be read as that stage.
void expect_bests_to_do_their_stages(const Facelets& cube, const analysis::Analysis& found) {
    Algorithm before = found.inspection;
    for (std::size_t i = 0; i < found.stages.size(); ++i) {
        const analysis::AnalysedStage& stage = found.stages[i];
        SCOPED_TRACE(stage.name);
        if (!stage.is_skipped()) {
            const Best& best = stage.best.value();
            const auto replayed = stages_of(cube, before + best.moves, found.method).stages.at(i);
            EXPECT_TRUE(replayed.is_finished);
            EXPECT_EQ(replayed.pieces, best.pieces);
            const int cost = length(best.moves, found.metric());
            EXPECT_TRUE(!stage.is_finished || cost <= length(stage.moves, found.metric()));
            EXPECT_EQ(best.optimal, best.lower_bound == cost);
        }
        before += stage.moves;
    }
}

TEST(AnalysedBests, DoTheirStagesInThePersonsGrip) {
    for (const Lines& lines : {cfop, roux}) {
        const Algorithm grip = parse_algorithm("z' y");
        const Algorithm turns = moves_in({lines.begin() + 1, lines.end()});
        const analysis::Analysis found =
            analysis_of(cube_for(lines),
                        moves_in({lines.front()}) + grip + step::renamed(Puzzle(3), turns, grip));
        expect_bests_to_do_their_stages(cube_for(lines), found);
        EXPECT_FALSE(found.remainder.has_value());
        for (const int stage : {0, 1, 2, 3}) {
            EXPECT_TRUE(found.stages[stage].best.value().optimal) << stage;
        }
    }
}

TEST(AnalysedBests, FindTheShortWayRoundALongOne) {
    const analysis::Analysis found =
        analysis_of(cube_for({"", "y L' U' L"}), parse_algorithm("y (L' U L U')5 U'"));
    const auto pair = found.stages.at(1);
    EXPECT_EQ(pair.name, "pair 4");
    EXPECT_EQ(to_string(pair.best.value().moves), "L' U' L");
}

TEST(AnalysedBests, AreTheUsualAlgorithmWhereTheSearchGivesUp) {
    const Facelets cube = cube_for({"", "F R U' R' U' R U R' F' R U R' U' R' F R F'"});
    const analysis::Analysis found = analysis_of(cube, parse_algorithm("z"));
    EXPECT_EQ(found.stages.back().case_name, "Y perm");
    EXPECT_EQ(found.stages.back().best.value().source, Best::Source::Sheet);
    EXPECT_FALSE(found.stages.back().best.value().optimal);
    expect_bests_to_do_their_stages(cube, found);
}

TEST(AnalysedRemainder, IsAMissingLastTurn) {
    const Lines lines{"y", "R U R' U R U2 R'", "U2"};
    const auto left =
        analysis_of(cube_for(lines), moves_in({lines[0], lines[1]})).remainder.value();
    EXPECT_EQ(left.reached, "PLL");
    EXPECT_EQ(left.pieces.size(), 8);
    EXPECT_EQ(to_string(left.moves), "U2");
    EXPECT_FALSE(left.correction.has_value());

    Algorithm moves = moves_in(roux);
    moves.erase(moves.end() - 4, moves.end());
    const auto slices = analysis_of(cube_for(roux), moves).remainder.value();
    EXPECT_EQ(slices.reached, "CMLL");
    EXPECT_EQ(length(slices.moves, Metric::Stm), 4);
}

TEST(AnalysedRemainder, NamesThePiecesAndTheSlip) {
    const Facelets cube = cube_for({"", "R U R' U R U2 R'"});
    const auto left_by = [&](std::string_view text) {
        const Algorithm moves = parse_algorithm(text);
        analysis::Remainder left = analysis_of(cube, moves).remainder.value();
        EXPECT_TRUE(cube.after(moves + left.moves).is_solved());
        return left;
    };
    EXPECT_EQ(left_by("R U R' U' R U2 R'").correction.value().text,
              "change move 4, the U' after R U R', to U");
    EXPECT_EQ(left_by("R U F R' U R U2 R'").correction.value().text,
              "leave out move 3, the F after R U");
    EXPECT_EQ(left_by("U R' U R U2 R'").correction.value().text, "add R as move 1, at the start");
    EXPECT_FALSE(left_by("R U' R' U' R U2 R'").correction.has_value());
    EXPECT_THAT(left_by("R U R' U R U2 R' M2 U M U2 M' U M2").pieces,
                ElementsAre("white-red edge", "white-green edge", "white-orange edge"));
}

} // namespace
} // namespace cubist::testing::solves
