#include "support/program.hpp"

namespace cubist::testing {
namespace {

namespace fs = std::filesystem;

class Shards : public ::testing::Test {
protected:
    Shards() {
        write_file(input, cubes);
        environment.emplace_back("CUBIST=" CUBIST_PROGRAM);
        environment.push_back("PARALLEL_HOME=" + scratch.path().string());
    }

    /// Gives the output's path.
    std::string solve_shard(const std::string& shard, const std::string& text,
                            const std::string& metric = "htm") {
        std::string output = scratch / std::to_string(++outputs);
        run_cubist({"solve", "--shard", shard, "--output", output, "--metric", metric}, text);
        return output;
    }

    static std::string merge_refusal(Arguments files) {
        files.insert(files.begin(), "merge");
        const Process::Result result = run_cubist(files);
        EXPECT_EQ(result.status, 3);
        EXPECT_EQ(result.out, "");
        return result.err;
    }

    ScratchDirectory scratch;
    fs::path input = scratch / "my cubes.txt";
    fs::path folder = scratch / "the shards' & more";
    std::string cubes = "R\n# comment\nU F'\nR Q\nx\nD2\nL B'\nF\n";
    Arguments environment = with_cache();
    int outputs = 0;
};

TEST_F(Shards, TakeEveryNthCube) {
    EXPECT_EQ(output_of({"solve", "--shard", "1/3"}, cubes), "R'\n\nF'\n");
    EXPECT_EQ(output_of({"solve", "--shard", "2/3"}, cubes), "F U'\nD2\n");
    EXPECT_EQ(output_of({"solve", "--shard", "9/9"}, cubes), "");
}

TEST_F(Shards, AreMergedInInputOrder) {
    // Enough for several blocks of each output.
    const std::string many = "R Q\n" + easy_cubes(5000);
    const std::string first = solve_shard("1/2", many);
    const Process::Result merged =
        run_cubist({"merge", solve_shard("2/2", many), first, first + ".resume"});
    EXPECT_EQ(merged.status, 1);
    EXPECT_EQ(merged.out, run_cubist({"solve"}, many).out);
    EXPECT_EQ(output_of({"merge", solve_shard("1/2", "R"), solve_shard("2/2", "R")}), "R'\n");
}

TEST_F(Shards, AreMergedOnlyIfAllBelongAndAreDone) {
    const std::string one = solve_shard("1/2", cubes);
    const std::string two = solve_shard("2/2", cubes);
    EXPECT_THAT(merge_refusal({solve_shard("2/4", cubes)}), HasSubstr("missing: 1,3,4"));
    EXPECT_THAT(merge_refusal({one, two, one}), HasSubstr("both shard 1/2"));
    EXPECT_THAT(merge_refusal({one, solve_shard("2/3", cubes)}), HasSubstr("numbers of shards"));
    EXPECT_THAT(merge_refusal({one, solve_shard("2/2", cubes + "U\n")}), HasSubstr("inputs"));
    EXPECT_THAT(merge_refusal({one, solve_shard("2/2", cubes, "qtm")}), HasSubstr("options"));
    EXPECT_THAT(merge_refusal({one, input}), HasSubstr("no resume data"));
    EXPECT_THAT(merge_refusal({one, scratch / "absent"}), HasSubstr("No such file"));
    fs::resize_file(two, fs::file_size(two) - 1);
    EXPECT_THAT(merge_refusal({one, two}), HasSubstr("unfinished: 2"));
}

TEST_F(Shards, RunUnderGnuParallel) {
    const auto run = [&](const std::string& target) {
        return Process({recipe("parallel.sh"), input, folder, "3", "--target", target}, environment)
            .finish();
    };
    const std::string expected = run_cubist({"solve", "--target", "R U'"}, cubes).out;
    const Process::Result first = run("R U'");
    EXPECT_EQ(first.out, expected) << first.err;
    EXPECT_EQ(first.status, 1);

    fs::resize_file(folder / "shard-2.txt", 3);
    EXPECT_EQ(run("R U'").out, expected);

    // The answers to another question must not pass for these.
    for (const char* target : {"F", "not a cube"}) {
        const Process::Result other = run(target);
        EXPECT_EQ(other.status, 3);
        EXPECT_EQ(other.out, "");
    }
}

TEST_F(Shards, RunAsTheTasksOfASlurmArray) {
    for (const std::string task : {"2", "1"}) {
        Arguments settings = environment;
        settings.push_back("SLURM_ARRAY_TASK_ID=" + task);
        EXPECT_EQ(Process({recipe("slurm.sbatch"), input, folder, "2"}, settings).finish().status,
                  0);
    }
    EXPECT_EQ(run_cubist({"merge", folder / "shard-1.txt", folder / "shard-2.txt"}).out,
              run_cubist({"solve"}, cubes).out);
}

} // namespace
} // namespace cubist::testing
