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

TEST(LargeOptimal, EndsABatchWhoseTableIsCopiedOverAndResumesIt) {
    ASSERT_EQ(run_cubist({"tables", "build", "optimal", "--memory", "64M"}).status, 0);
    const ScratchDirectory folder;
    const std::filesystem::path table = shared_cache() / "cubist-optimal-htm-64M.table";
    const std::string content = read_file(table);
    const std::string cubes = easy_cubes(20);
    const Arguments solve{"solve", "--method", "optimal", "-o", folder / "out", "--resume"};
    Arguments environment = with_cache();
    // The address sanitizer's handler would be left in place, as any program's own is.
    environment.emplace_back("ASAN_OPTIONS=handle_sigbus=0");

    Process process(command_line(solve), environment);
    process.write(cubes + std::string(superflip) + "\n");
    process.close_input();
    wait_until([&] {
        return read_file("/proc/" + std::to_string(process.id()) + "/maps").find(table) !=
                   std::string::npos &&
               std::filesystem::exists(folder / "out") && !read_file(folder / "out").empty();
    });
    write_file(table, content);
    const Process::Result result = process.finish();
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.err, HasSubstr("overwritten"));

    EXPECT_EQ(run_cubist(solve, cubes).status, 0);
    EXPECT_EQ(read_file(folder / "out"), output_of({"solve", "--method", "optimal"}, cubes));
}

} // namespace
} // namespace cubist::testing
