#include "support/program.hpp"

#include <csignal>

namespace cubist::testing {
namespace {

TEST(Optimal, RefusesABudgetBelowItsSmallestTable) {
    const Process::Result result = run_cubist({"tables", "build", "optimal", "--memory", "10M"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("64M"));
}

TEST(LargeOptimal, BuildsItsTableOnceAndProvesItsAnswers) {
    const Arguments solve{"solve", "--method", "optimal"};
    const Process::Result first = run_cubist(solve, "R U2 F' L D B2 R' U F2 D' L2 B U'\n");
    EXPECT_EQ(first.out, "U B' L2 D F2 U' R B2 D' L' F U2 R'\n");
    EXPECT_THAT(first.err, HasSubstr("tables build optimal --memory 2G"));
    EXPECT_THAT(output_of({"tables", "build", "optimal", "--memory", "64M"}), HasSubstr("ok"));

    EXPECT_EQ(split(output_of({"solve", "M2 E2 S2", "--method", "optimal", "--all"}), '\n').size(),
              6);
    const auto stopped =
        json_of({"solve", std::string(superflip), "--method", "optimal", "--time", "100ms"});
    EXPECT_EQ(stopped["optimal"], false);
    EXPECT_LT(stopped["lower_bound"], stopped["length"]);

    Process process(command_line({"solve", std::string(superflip), "--method", "optimal"}),
                    with_cache());
    wait_until([&] { return process.errors().find("ruled out") != std::string::npos; });
    process.signal(SIGINT);
    const Process::Result result = process.finish();
    EXPECT_EQ(result.status, 130);
    EXPECT_TRUE(solves(superflip, result.out));
    EXPECT_THAT(result.err, HasSubstr("not proved"));
}

} // namespace
} // namespace cubist::testing
