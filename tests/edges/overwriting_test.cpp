// No command writes over a file that it reads. The robots' cases are in tests/robot_cli.

#include "workplace.hpp"

namespace cubist::testing {
namespace {

using Overwriting = Workplace;

TEST_F(Overwriting, NoCommandReplacesItsInput) {
    prepare("cubist render R -o net.png; ln -s net.png link.svg; cp net.png net.annotated.png; "
            "mkdir photos; cp net.png photos/U.png; echo R > cubes; cp cubes out.resume; "
            "cubist solve -f cubes -o shard");
    const auto sums = [&] {
        return run("cd $in; cksum *.png photos/* cubes out.resume shard").out;
    };
    const std::string before = sums();
    for (const std::string command :
         {"render net.png -o net.png", "render net.png -o link.svg",
          "render photos -o photos/U.png", "scan net.annotated.png --debug .",
          "solve net.png -o ./net.png --overwrite",
          "solve R --target net.png -o net.png --overwrite", "solve -f cubes -o cubes --overwrite",
          "solve -f out.resume -o out --overwrite", "solve -f cubes >> cubes",
          "check < cubes >> cubes", "merge shard >> shard",
          "robot scan --simulate net.png --preview net.png"}) {
        const Process::Result result = run("cd $in; cubist " + command);
        EXPECT_EQ(result.status, 3) << command;
        EXPECT_THAT(result.err, HasSubstr("is the input")) << command;
    }
    EXPECT_EQ(sums(), before);
}

} // namespace
} // namespace cubist::testing
