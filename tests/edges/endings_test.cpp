// A closed pipe, a full disk and signals. The window's are in tests/viewer.

#include "workplace.hpp"

#include <fstream>

namespace cubist::testing {
namespace {

using Endings = Workplace;

/// 0 if it has none.
pid_t child_of(pid_t parent) {
    const std::string id = std::to_string(parent);
    pid_t child = 0;
    std::ifstream("/proc/" + id + "/task/" + id + "/children") >> child;
    return child;
}

bool is_running(pid_t process) {
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"), status);
    return !status.empty() && status.find(") Z ") == std::string::npos;
}

TEST_F(Endings, AnOutputThatFailsEndsEveryCommand) {
    prepare("cubist render R -o net.png; echo R > cubes; cubist solve -f cubes -o shard; "
            "mkdir app; echo Hello > app/index.html; mkfifo pipe");
    for (const std::string command :
         {"--help", "solve R", "solve -f $in/cubes", "apply R", "check R", "check -f $in/cubes",
          "simplify R", "scramble --moves 5 --count 99999999999", "merge $in/shard", "tables list",
          "scan $in/net.png", "render R --json -o $in/net.svg", "serve --port 0 --app $in/app",
          "robot move R --simulate R"}) {
        SCOPED_TRACE(command);
        for (const auto& [output, cause] :
             {std::pair{" >/dev/full", "No space left"}, std::pair{" >&-", "Bad file"}}) {
            const Process::Result result = run("cubist " + command + output);
            EXPECT_EQ(result.status, 3);
            EXPECT_THAT(result.err, HasSubstr(std::string("cannot write the output: ") + cause));
        }
        const Process::Result result =
            run("exec cubist " + command + " 3<>$in/pipe >$in/pipe 3<&-");
        if (command.starts_with("robot") || command.starts_with("serve")) {
            EXPECT_EQ(result.status, 3);
            EXPECT_THAT(result.err, HasSubstr("Broken pipe"));
        } else {
            EXPECT_EQ(result.status, 128 + SIGPIPE);
            EXPECT_THAT(result.err, Not(HasSubstr("error")));
        }
    }
}

TEST_F(Endings, WhatIsMeantForAClosedStreamReachesNoFile) {
    EXPECT_EQ(run("cubist robot move R --simulate R --trace trace >&- 2>&-").status, 3);
    EXPECT_THAT(read_file(folder / "trace"), StartsWith("$version"));
    prepare("printf 'Time List:\\nR\\n' > cubes");
    EXPECT_EQ(run("cubist solve -f $in/cubes -o out <&- 2>&-").status, 0);
    EXPECT_EQ(read_file(folder / "out"), "R'\n");
}

TEST_F(Endings, AFullDiskLeavesNoPartOfAFile) {
    prepare("cubist render R -o net.png");
    for (const std::string command :
         {"render R -o a.svg", "render R -o a.png", "scan $in/net.png --debug pictures",
          "render --moves R --view net --resolution 64x64 -o a.mp4",
          "robot move R --simulate R --trace a.vcd", "robot preview a.png --simulate R",
          "robot calibrate --rig four-arm --simulate ''"}) {
        const Process::Result result = run("ulimit -f 1; cubist 2>&1 " + command);
        EXPECT_EQ(result.status, 3) << command;
        EXPECT_THAT(result.out, HasSubstr("File too large")) << command;
        EXPECT_THAT(files(), IsEmpty()) << command;
    }
}

TEST_F(Endings, CtrlCEndsAStreamOfLines) {
    prepare("yes R | head -40000 | cubist solve --input moves --size 2 -o shard");
    for (const std::string command :
         {"scramble --moves 5 --count 99999999999", "check -f $in/shard", "merge $in/shard"}) {
        const std::unique_ptr<Process> process = start("exec cubist " + command);
        process->read_line();
        process->signal(SIGINT);
        const Process::Result result = process->finish();
        EXPECT_EQ(result.status, 130) << command;
        EXPECT_EQ(result.err, "") << command;
    }
}

TEST_F(Endings, AStoppedScanLeavesNoChild) {
    prepare("ffmpeg -v error -f lavfi -i color=gray:size=64x64:rate=0.01:duration=90000 long.avi");
    for (const auto& [command, signal] :
         {std::pair{"scan", SIGTERM}, std::pair{"apply R --from", SIGINT}}) {
        const std::unique_ptr<Process> process =
            start(std::string("exec cubist ") + command + " $in/long.avi");
        pid_t child = 0;
        wait_until([&] { return (child = child_of(process->id())) != 0; });
        process->signal(signal);
        const Process::Result result = process->finish();
        EXPECT_EQ(result.status, 130) << command;
        EXPECT_THAT(result.err, HasSubstr("the scan was interrupted")) << command;
        if (is_running(child)) {
            ADD_FAILURE() << command << " left a child";
            kill(child, SIGKILL);
        }
    }
}

TEST_F(Endings, AStoppedBuildLeavesNoPartOfATable) {
    prepare("rm -f \"$CUBIST_CACHE\"/*.lock");
    const std::unique_ptr<Process> process =
        start("exec cubist tables build optimal --memory 64M --threads 1");
    wait_until(
        [&] { return std::filesystem::exists(shared_cache() / "cubist-optimal-htm-64M.lock"); });
    process->signal(SIGTERM);
    const Process::Result result = process->finish();
    EXPECT_EQ(result.status, 130);
    EXPECT_THAT(result.err, HasSubstr("was interrupted"));
    EXPECT_THAT(run("ls $CUBIST_CACHE").out, Not(HasSubstr("64M.table")));
}

} // namespace
} // namespace cubist::testing
