#include "support/program.hpp"

namespace cubist::testing {
namespace {

const std::string sune_case = "R U2 R' U' R U' R'";

TEST(Analyse, PrintsEachStageWithItsBest) {
    EXPECT_EQ(output_of({"analyse", sune_case, "y U U' y' R U R' U R U2' R' // OLL"}),
              "CFOP: solved in 9 slice turns, or 9 face turns\n"
              "\n"
              "         STM HTM\n"
              "inspection: y\n"
              "F2L: yellow cross and four pairs (skip)\n"
              "OLL: OLL 27 (Sune)\n"
              "  yours    9   9  U U' y' R U R' U R U2 R'\n"
              "  best     7   7  F U F' U F U2 F'  // shortest\n"
              "PLL (skip)\n");
}

TEST(Analyse, SaysWhatIsLeft) {
    EXPECT_THAT(output_of({"analyse", "U " + sune_case, "R U R' U R U2 R'"}),
                ::testing::EndsWith("To finish: U'\n"));
    const nlohmann::json empty = json_of({"analyse", "R U F D L B", ""});
    EXPECT_EQ(empty["method"], nullptr);
    EXPECT_EQ(empty["solved"], false);
    EXPECT_TRUE(solves("R U F D L B", empty["left"]["moves"].get<std::string>()));
}

TEST(Analyse, ReadsAFileOrStandardInput) {
    const std::string solution = "R U R' U // first\r\nR U2 R'\r\n";
    const std::string whole = "\xEF\xBB\xBFScramble: " + sune_case + "\r\n" + solution;
    const std::string wanted = output_of({"analyse", sune_case, solution});
    EXPECT_EQ(output_of({"analyse", sune_case}, solution), wanted);
    EXPECT_EQ(output_of({"analyse", sune_case, "-"}, whole), wanted);
    EXPECT_EQ(output_of({"analyse", whole}), wanted);
    const ScratchDirectory folder;
    write_file(folder / "solve.txt", whole);
    EXPECT_EQ(output_of({"analyse", "--file", folder / "solve.txt"}), wanted);
}

TEST(Analyse, NamesWhatItRefuses) {
    const auto expect_refusal = [](const Arguments& arguments, int status, const char* cause) {
        const Process::Result result = run_cubist(arguments);
        EXPECT_EQ(result.status, status) << cause;
        EXPECT_THAT(result.err, HasSubstr(cause));
    };
    expect_refusal({"analyse", "R U", "U' Q"}, 1, "the solution: column 4");
    expect_refusal({"analyse", "R U", "Scramble: R F\nU' R'"}, 1, "not the one that was given");
    expect_refusal({"analyse", "R U", "(R U)501"}, 1, "at most 1000 moves");
    expect_refusal({"analyse", "R", "U", "U'", "R'"}, 2, "in quotes");
    expect_refusal({"analyse", "R", "R'", "--size", "4"}, 2, "3x3x3");
    expect_refusal({"analyse", "R\n"}, 2, "there is no solution");
    expect_refusal({"analyse", "--file", "/nonexistent"}, 3, "cannot read");
}

} // namespace
} // namespace cubist::testing
