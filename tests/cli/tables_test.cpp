#include "support/program.hpp"

#include <csignal>

namespace cubist::testing {
namespace {

namespace fs = std::filesystem;

class Tables : public ::testing::Test {
protected:
    Process::Result run(const Arguments& arguments) const {
        return run_cubist(arguments, "", cache_.path());
    }

    ScratchDirectory cache_;
    fs::path small_ = cache_ / "cubist-two-phase-htm-small.table";
    fs::path large_ = cache_ / "cubist-two-phase-htm-large.table";
};

TEST_F(Tables, AreListedVerifiedAndRemoved) {
    EXPECT_EQ(run({"tables", "list"}).out, "");
    run({"solve", "R"});
    EXPECT_EQ(nlohmann::json::parse(run({"tables", "list", "--json"}).out)["path"],
              small_.string());
    EXPECT_EQ(run({"tables", "verify"}).status, 0);
    EXPECT_EQ(run({"solve", "R", "--tables", "large"}).status, 3);
    EXPECT_THAT(run({"tables", "remove"}).out, HasSubstr("removed"));
    EXPECT_FALSE(fs::exists(small_));
}

TEST_F(Tables, DamagedSmallOnesAreReplaced) {
    run({"solve", "R"});
    overwrite(small_, 200, std::string(5000, '\xFF'));
    EXPECT_EQ(run({"tables", "verify"}).status, 3);
    EXPECT_THAT(run({"tables", "verify"}).err, HasSubstr("remove two-phase-htm-small"));
    const Process::Result result = run({"solve", "R U"});
    EXPECT_EQ(result.out, "U' R'\n");
    EXPECT_THAT(result.err, HasSubstr("checksum"));
    EXPECT_EQ(run({"tables", "verify"}).status, 0);
}

TEST_F(Tables, MayBeCutShortDuringABatch) {
    const std::string pocket = "FRBLFFRBRDDURFDLLULBDUUB\n";
    run_cubist({"solve"}, "R U\n" + pocket, cache_.path());
    Arguments environment = with_cache(cache_.path());
    // The address sanitizer's handler would be left in place, as any program's own is.
    environment.emplace_back("ASAN_OPTIONS=handle_sigbus=0");
    Process process(command_line({"solve"}), environment);
    process.write("R U\n" + pocket);
    EXPECT_EQ(process.read_line(), "U' R'");
    const std::optional<std::string> answer = process.read_line();
    fs::resize_file(small_, 0);
    fs::resize_file(cache_ / "cubist-pocket-htm.table", 0);
    process.write(pocket);
    EXPECT_EQ(process.read_line(), answer);
    const Process::Result result = process.finish("R U\n");
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.err, HasSubstr("overwritten"));
}

TEST_F(Tables, AFailedWriteLeavesNothingAndStillSolves) {
    const Process::Result result =
        run_script(R"(ulimit -f 100; "$0" solve R)", with_cache(cache_.path()));
    EXPECT_EQ(result.out, "R'\n");
    EXPECT_THAT(result.err, HasSubstr("cannot write"));
    EXPECT_FALSE(fs::exists(small_) || fs::exists(small_.string() + ".partial"));
}

TEST_F(Tables, ProcessesMayStartTogether) {
    const Process::Result result =
        run_script(R"(for i in 1 2 3; do "$0" solve R & done; wait)", with_cache(cache_.path()));
    EXPECT_EQ(result.out + result.err, "R'\nR'\nR'\n");
    EXPECT_THAT(run({"tables", "verify"}).out, HasSubstr("ok"));
}

TEST_F(Tables, FollowTheXdgVariables) {
    const std::string home = cache_.path();
    run_script(R"("$0" solve R)", {"CUBIST_CACHE=", "XDG_CACHE_HOME=" + home + "/xdg"});
    EXPECT_TRUE(fs::exists(cache_ / "xdg/cubist" / small_.filename()));
    run_script(R"("$0" solve R)", {"CUBIST_CACHE=", "XDG_CACHE_HOME=", "HOME=" + home});
    EXPECT_TRUE(fs::exists(cache_ / ".cache/cubist" / small_.filename()));
}

using LargeTables = Tables;

TEST_F(LargeTables, SurviveAKillARivalAndDamage) {
    const Arguments build{"tables", "build", "two-phase"};
    for (const auto& [signal, status] : {std::pair{SIGINT, 130}, std::pair{SIGKILL, 137}}) {
        Process doomed(command_line(build), with_cache(cache_.path()));
        wait_until([&] { return doomed.errors().find('%') != std::string::npos; });
        doomed.signal(signal);
        EXPECT_EQ(doomed.finish().status, status);
        EXPECT_FALSE(fs::exists(large_));
    }
    write_file(large_.string() + ".partial", "as a kill during the write leaves it");

    Process rival(command_line(build), with_cache(cache_.path()));
    wait_until([&] { return rival.errors().find('%') != std::string::npos; });
    EXPECT_THAT(run(build).err, HasSubstr("waiting"));
    EXPECT_THAT(rival.finish().out, HasSubstr("built"));
    EXPECT_EQ(run({"tables", "verify"}).status, 0);

    const std::string file = own_data("random200.facelets");
    const std::string output = run({"solve", "--file", file}).out;
    EXPECT_EQ(output, run({"solve", "--file", file, "--tables", "large"}).out);
    EXPECT_NE(output, run({"solve", "--file", file, "--tables", "small"}).out);

    overwrite(large_, 400'000'000, "damage");
    EXPECT_EQ(run({"tables", "verify"}).status, 3);
    const Process::Result proof =
        run({"solve", "R U2 F' L D B2 R' U F2 D' L2 B", "--tightest", "--json"});
    EXPECT_EQ(nlohmann::json::parse(proof.out)["length"], 12);
    EXPECT_THAT(proof.err, HasSubstr("damaged"));

    const std::string cube = "R U2 F' L D B2 R' U F2 D' L2 B\n";
    const Process::Result batch =
        run_cubist({"solve", "--tightest"}, cube + cube + cube, cache_.path());
    EXPECT_THAT(split(batch.err, '\n'),
                ElementsAre(HasSubstr("damaged"), StartsWith("note: for 3 cubes in all")));
}

} // namespace
} // namespace cubist::testing
