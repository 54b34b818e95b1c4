#include "cubist/solve/analysis/reconstruction.hpp"
#include "cubist/solve/step/generators.hpp"
#include "solve/analysis/fixtures.hpp"

namespace cubist::testing::solves {
namespace {

using analysis::Analysis;
using analysis::SpeedMethod;

Analysis read_lines(const Lines& lines) { return stages_of(cube_for(lines), moves_in(lines)); }

Lines cfop_with(std::size_t line, const std::string& moves) {
    Lines lines = cfop;
    lines.at(line) = moves;
    return lines;
}

void expect_a_stage_for_each_line(const Analysis& found, const Lines& lines) {
    ASSERT_EQ(found.stages.size() + 1, lines.size());
    EXPECT_EQ(found.inspection, parse_algorithm(lines.front()));
    for (std::size_t i = 0; i < found.stages.size(); ++i) {
        EXPECT_EQ(found.stages[i].moves, parse_algorithm(lines[i + 1])) << found.stages[i].name;
    }
}

TEST(AnalysedStages, OfCfopAreNamedWithTheirCases) {
    const Analysis found = read_lines(cfop);
    EXPECT_EQ(found.method, SpeedMethod::Cfop);
    expect_a_stage_for_each_line(found, cfop);
    EXPECT_EQ(names_in(found),
              (Lines{"cross", "pair 1", "pair 2", "pair 3", "pair 4", "OLL", "PLL", "AUF"}));
    EXPECT_EQ(found.stages[0].pieces, "white cross");
    EXPECT_EQ(found.stages[1].pieces, "blue-red pair");
    EXPECT_EQ(found.stages[6].case_name, "T perm");
    ASSERT_EQ(found.stages[5].looks.size(), 2);
    EXPECT_EQ(found.stages[5].looks[1].case_name, "OLL 27 (Sune)");
    EXPECT_EQ(to_string(found.stages[5].looks[0].moves), "U F R U R' U' F'");
}

TEST(AnalysedStages, OfRouxAreNamedWithTheirCase) {
    const Analysis found = read_lines(roux);
    EXPECT_EQ(found.method, SpeedMethod::Roux);
    expect_a_stage_for_each_line(found, roux);
    EXPECT_EQ(names_in(found), (Lines{"first block", "second block", "CMLL", "last six edges"}));
    EXPECT_THAT(found.stages[2].case_name, StartsWith("CMLL Sune"));
}

TEST(AnalysedStages, AreTheSameInEveryColourAndGrip) {
    for (const Lines& upright : {cfop, roux}) {
        const Analysis wanted = read_lines(upright);
        for (const Algorithm& grip : step::all_grips()) {
            Lines recoloured = upright;
            recoloured.front() = to_string(grip);
            expect_a_stage_for_each_line(read_lines(recoloured), recoloured);

            // The same turns of the same pieces, by someone who holds the cube another way.
            const Algorithm turns = moves_in({upright.begin() + 1, upright.end()});
            const Analysis found =
                stages_of(cube_for(upright),
                          wanted.inspection + grip + step::renamed(Puzzle(3), turns, grip));
            ASSERT_EQ(names_in(found), names_in(wanted)) << to_string(grip);
            for (std::size_t i = 0; i < found.stages.size(); ++i) {
                EXPECT_EQ(found.stages[i].pieces, wanted.stages[i].pieces);
                EXPECT_EQ(found.stages[i].case_name, wanted.stages[i].case_name);
            }
        }
    }
}

TEST(AnalysedStages, IncludeSkipsAndSeveralPairsAtOnce) {
    EXPECT_EQ(names_in(read_lines(cfop_with(2, ""))),
              (Lines{"x-cross", "pair 2", "pair 3", "pair 4", "OLL", "PLL", "AUF"}));
    EXPECT_EQ(names_in(read_lines(cfop_with(6, "")))[5], "OLL skip");
    EXPECT_EQ(names_in(read_lines(cfop_with(7, "")))[6], "PLL skip");
    EXPECT_EQ(names_in(read_lines(cfop_with(8, ""))).back(), "PLL");
    Lines together = cfop_with(3, "");
    together[2] = "U R L' U R' L";
    EXPECT_EQ(names_in(read_lines(together))[1], "pairs 1 and 2");
}

TEST(AnalysedStages, KeepTheRotationThatUndoesATilt) {
    const Lines lines = cfop_with(7, "x R' U R' D2 R U' R' D2 R2 x'");
    expect_a_stage_for_each_line(read_lines(lines), lines);
}

TEST(AnalysedStages, HaveTwoLooksOnlyIfTheFirstGainsSomething) {
    const std::string y_permutation = "F R U' R' U' R U R' F' R U R' U' R' F R F'";
    EXPECT_THAT(read_lines(cfop_with(7, y_permutation)).stages[6].looks, IsEmpty());
    const auto looks =
        read_lines(cfop_with(7, y_permutation + " M2 U M2 U2 M2 U M2")).stages[6].looks;
    ASSERT_EQ(looks.size(), 2);
    EXPECT_EQ(looks[1].case_name, "H perm");
}

TEST(AnalysedStages, SplitAMoveThatEndsOneAndBeginsTheNext) {
    Lines lines = cfop_with(4, "R' U R U' R' U' R");
    std::swap(lines[2], lines[3]);
    const Algorithm written =
        moves_in({"x2", to_string(simplify(moves_in({lines.begin() + 1, lines.end()})))});
    ASSERT_EQ(written.size() + 1, moves_in(lines).size());
    const Analysis found = stages_of(cube_for(lines), written);
    expect_a_stage_for_each_line(found, lines);
    EXPECT_TRUE(found.stages[2].cancels);
    EXPECT_FALSE(found.stages[3].cancels);
}

TEST(AnalysedStages, BeginWhereANearlySolvedCubeStands) {
    EXPECT_EQ(names_in(read_lines({"", cfop[7]})), (Lines{"F2L skip", "OLL skip", "PLL"}));
    EXPECT_EQ(names_in(read_lines({"", "U R U' R'"})),
              (Lines{"xxx-cross skip", "pair 4", "OLL skip", "PLL skip"}));
    EXPECT_EQ(names_in(read_lines({"", "r U R' U' M U R U' R'"})).at(1), "OLL");
    EXPECT_EQ(names_in(read_lines({"", roux[4]})).back(), "last six edges");
    EXPECT_EQ(names_in(stages_of(cube_for({"", cfop[7]}), {})).back(), "PLL?");
    EXPECT_EQ(names_in(stages_of(cube_for(cfop), moves_in(cfop) + parse_algorithm("R R'"))).back(),
              "after solved");
}

TEST(AnalysedMethod, IsNeitherForOtherWaysToSolve) {
    Random random(19);
    for (int i = 0; i < 20; ++i) {
        const Algorithm moves = random_moves(random, 20);
        EXPECT_EQ(stages_of(Facelets().after(inverse(moves)), moves).method, std::nullopt) << i;
    }
    const std::string corner = "R U R' U' y ";
    const std::string edge = "U R U' R' U' F' U F y ";
    const Lines by_layers{"", cfop[1], "(" + corner + ")4", "(" + edge + ")4", cfop[6], cfop[7]};
    EXPECT_EQ(read_lines(by_layers).method, std::nullopt);
    EXPECT_EQ(stages_of(cube_for(cfop), {}).method, std::nullopt);
}

TEST(AnalysedMethod, MayBeForced) {
    const Analysis found = stages_of(cube_for(cfop), moves_in(cfop), SpeedMethod::Roux);
    EXPECT_EQ(found.method, SpeedMethod::Roux);
    EXPECT_EQ(found.stages.front().name, "first block");
    const Analysis unbegun = stages_of(cube_for(cfop), parse_algorithm("z"), SpeedMethod::Cfop);
    EXPECT_EQ(names_in(unbegun), Lines{"cross?"});
    EXPECT_EQ(unbegun.stages.front().pieces, "red cross");
}

TEST(Reconstruction, HasItsScrambleFirstAndMayHaveLabels) {
    using analysis::ScrambleLine;
    const auto moves_of = [](std::string_view text, ScrambleLine where) {
        const analysis::Reconstruction parts = split_reconstruction(text, where);
        return to_string(parse_algorithm(parts.scramble)) + "|" +
               to_string(parse_algorithm(parts.solution));
    };
    EXPECT_EQ(moves_of("// Mine: 9.87\n\nR U\nU' // a: b\nR'", ScrambleLine::First), "R U|U' R'");
    EXPECT_EQ(moves_of("Scramble:\r\nR U\r\nF2L 1: U'\r\n[F\r\n: R]", ScrambleLine::IfLabelled),
              "R U|U' F R F'");
    EXPECT_EQ(moves_of("R U\nCross: F", ScrambleLine::IfLabelled), "|R U F");
    const Error error = error_of([&] { moves_of("R\nCross: U Q", ScrambleLine::First); });
    EXPECT_THAT(error.what(), StartsWith("line 2, column 10"));
}

} // namespace
} // namespace cubist::testing::solves
