#include "support/program.hpp"

namespace cubist::testing {
namespace {

namespace fs = std::filesystem;

class Resume : public ::testing::Test {
protected:
    Resume() { write_file(input, cubes); }

    Arguments solve(const Arguments& more = {}) const {
        Arguments arguments{"solve", "--output", output, "--resume"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return arguments;
    }

    /// Waits until the output has grown beyond `bytes`.
    void wait_for_output(std::size_t bytes = 0) const {
        wait_until([&] { return fs::exists(output) && fs::file_size(output) > bytes; });
    }

    ScratchDirectory scratch;
    fs::path input = scratch / "cubes.txt";
    fs::path output = scratch / "answers.txt";
    fs::path journal_of_output = scratch / "answers.txt.resume";
    std::string cubes = "R U'\nR Q\n" + easy_cubes(200);
    std::string answers = run_cubist({"solve"}, cubes).out;
};

TEST_F(Resume, GoesOnAfterEveryKindOfKill) {
    std::size_t sent = 0;
    for (const int signal : {SIGKILL, SIGINT, SIGTERM}) {
        const std::size_t before = fs::exists(output) ? fs::file_size(output) : 0;
        Process process(command_line(solve({"--threads", "3"})), with_cache());
        sent += cubes.size() / 4;
        process.write(cubes.substr(0, cubes.find('\n', sent) + 1));
        wait_for_output(before);
        process.signal(signal);
        EXPECT_EQ(process.read_line(), std::nullopt);
        EXPECT_EQ(process.finish().status, 128 + signal);
        EXPECT_THAT(answers, StartsWith(read_file(output)));
    }
    // The one bad line was met by the first run.
    for (int run = 0; run < 2; ++run) {
        const Process::Result last = run_cubist(solve({"--file", input}));
        EXPECT_EQ(last.status, 1);
        EXPECT_EQ(last.out, "");
        EXPECT_THAT(last.err, HasSubstr("1 of 202 cubes gave an error"));
        EXPECT_EQ(read_file(output), answers);
    }
}

TEST_F(Resume, GoesOnAfterAFullDisk) {
    const Process::Result full = run_script(R"(ulimit -f 2; exec "$0" solve --file )" +
                                            input.string() + " --output " + output.string());
    EXPECT_EQ(full.status, 3);
    EXPECT_THAT(full.err, HasSubstr("cannot write"));
    const std::string kept = read_file(output);
    EXPECT_TRUE(kept.empty() || kept.ends_with('\n'));
    EXPECT_EQ(run_cubist(solve({"--file", input})).status, 1);
    EXPECT_EQ(read_file(output), answers);
}

TEST_F(Resume, KeepsNoAnswerThatCtrlCCutShort) {
    const Arguments arguments = solve({"--time", "1h", "--threads", "2", "--json"});
    write_file(input, "R\n" + std::string(superflip) + "\nU\n");
    Process process(command_line(arguments), with_cache());
    process.write(read_file(input));
    wait_for_output();
    interrupt(process);
    const Process::Result result = process.finish();
    EXPECT_EQ(result.status, 130);
    EXPECT_THAT(result.err, HasSubstr("interrupted after 1 cube"));
    const std::string first = read_file(output);
    EXPECT_EQ(nlohmann::json::parse(first)["solution"], "R'");

    // The first line is not solved again, or its time would differ.
    EXPECT_EQ(run_cubist(arguments, "R\nF\n").status, 0);
    EXPECT_THAT(split(read_file(output), '\n'),
                ElementsAre(split(first, '\n')[0], HasSubstr("F'")));
}

TEST_F(Resume, RefusesAnotherInputOrOtherOptions) {
    run_cubist(solve(), cubes);
    const auto refusal = [&](const Arguments& more, const std::string& text) {
        const Process::Result result = run_cubist(solve(more), text);
        EXPECT_EQ(result.status, 3);
        EXPECT_EQ(read_file(output), answers);
        return result.out + result.err;
    };
    EXPECT_THAT(refusal({}, "F " + cubes), HasSubstr("another input"));
    EXPECT_THAT(refusal({}, "R U'\n"), HasSubstr("too few cubes"));
    EXPECT_THAT(refusal({"--shard", "1/2"}, cubes), HasSubstr("shard 1/1"));
    for (const Arguments& options : std::vector<Arguments>{{"--json"},
                                                           {"--method", "beginner"},
                                                           {"--metric", "qtm"},
                                                           {"--faces", "U,R,F,D,L"},
                                                           {"--max-length", "25"},
                                                           {"--time", "1ms"},
                                                           {"--target", "R"},
                                                           {"--size", "2"},
                                                           {"--input", "moves"}}) {
        EXPECT_THAT(refusal(options, cubes), HasSubstr("other options"));
    }
    EXPECT_EQ(run_cubist(solve({"--method", "two-phase", "--threads", "1"}), cubes).status, 1);
}

TEST_F(Resume, LetsOneRunWriteAtATime) {
    Process first(command_line(solve()), with_cache());
    first.write("R U'\n");
    wait_for_output();
    const Process::Result second = run_cubist(solve({"--file", input}));
    EXPECT_EQ(second.status, 3);
    EXPECT_THAT(second.err, HasSubstr("another run"));
    EXPECT_EQ(first.finish("F'\n").status, 0);
    EXPECT_EQ(read_file(output), "U R'\nF\n");
}

TEST_F(Resume, DestroysNothingUnasked) {
    fs::create_hard_link(input, scratch / "twin");
    EXPECT_THAT(
        run_cubist({"solve", "--file", input, "--output", scratch / "twin", "--overwrite"}).err,
        HasSubstr("is the input"));
    EXPECT_EQ(run_script(R"("$0" solve --overwrite -o )" + input.string() + " < " + input.string())
                  .status,
              3);
    EXPECT_EQ(read_file(input), cubes);

    EXPECT_EQ(output_of({"solve", "R", "--output", output}), "");
    EXPECT_EQ(run_cubist({"solve", "U", "--output", output}).status, 3);
    EXPECT_EQ(read_file(output), "R'\n");
    output_of({"solve", "U", "--output", output, "--overwrite"});
    EXPECT_EQ(read_file(output), "U'\n");
}

TEST_F(Resume, TouchesNothingWhenTheRequestIsRefused) {
    output_of({"solve", "F", "--output", output});
    const std::string journal = read_file(journal_of_output);
    const fs::path absent = scratch / "absent.txt";
    // Neither a bad line nor a 2x2x2 shows what is wrong with the options.
    write_file(input, "R Q\n" + Facelets(2).str() + "\nR\n");
    for (const auto& [options, status] : std::vector<std::pair<Arguments, int>>{
             {{"--file", input, "--tables", "large"}, 3},
             {{"--file", input, "--method", "beginner", "--cross", "purple"}, 2},
             {{"--file", input, "--cross", "red"}, 2},
             {{"--file", input, "--method", "optimal", "--memory", "1M"}, 2},
             {{"--file", input, "--method", "optimal", "--faces", "U,R"}, 2},
             {{"--file", input, "--all", "--json"}, 2},
             {{"--file", input, "--target", "R Q"}, 2},
             {{"--file", scratch.path()}, 3},
             {{"R", "--tables", "large"}, 3}}) {
        SCOPED_TRACE(::testing::PrintToString(options));
        for (const fs::path& file : {output, absent}) {
            Arguments arguments{"solve", "--threads", "1", "--output", file, "--overwrite"};
            arguments.insert(arguments.end(), options.begin(), options.end());
            EXPECT_EQ(run_cubist(arguments).status, status);
        }
        EXPECT_EQ(read_file(output), "F'\n");
        EXPECT_EQ(read_file(journal_of_output), journal);
        EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 3);
    }
}

TEST_F(Resume, TakesOptionsThatSuitOnlyTheSizeInTheFile) {
    write_file(output, "old\n");
    const std::string pocket = Facelets(2).after(parse_algorithm("R")).str() + "\n";
    output_of({"solve", "--tables", "large", "--output", output, "--overwrite"}, pocket + pocket);
    EXPECT_EQ(read_file(output), "R'\nR'\n");
}

TEST(Batch, WritesToAPipeWithoutResumeData) {
    EXPECT_EQ(output_of({"solve", "--output", "-"}, "R\n"), "R'\n");
    EXPECT_EQ(output_of({"solve", "--output", "/dev/stdout"}, "R\n"), "R'\n");
    EXPECT_EQ(run_cubist({"solve", "--output", "/dev/stdout", "--resume"}, "R\n").status, 3);
}

TEST(Batch, SaysSoWhenThereAreNoCubes) {
    for (const char* input : {"", "# nothing yet\n", "id,scramble\n"}) {
        const Process::Result result = run_cubist({"solve"}, input);
        EXPECT_EQ(result.status, 0);
        EXPECT_EQ(result.out, "");
        EXPECT_THAT(result.err, HasSubstr("no cubes in standard input"));
    }
}

TEST(Batch, EndsAtOnceWhenTheOptionsAreWrong) {
    const Process::Result result =
        run_cubist({"solve", "--method", "optimal", "--faces", "U,R"}, "R\nU\n");
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.out, "");
    EXPECT_EQ(run_cubist({"solve", "--target", "R Q"}, "R\n").status, 2);
}

} // namespace
} // namespace cubist::testing
