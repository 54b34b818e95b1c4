#include "support/program.hpp"

namespace cubist::testing {
namespace {

TEST(Steps, PrintOneSolutionOnEachLine) {
    EXPECT_EQ(output_of({"solve", "F R U", "--goal", "cross"}), "R' F'\n");
    EXPECT_EQ(output_of({"solve", "U", "--goal", "cross"}), "\n");
    EXPECT_EQ(output_of({"solve", "F", "--goal", "eo", "--count", "2"}), "F\nF'\n");
    EXPECT_EQ(json_of({"solve", "F", "--goal", "eo", "--up-to", "1"})["solutions"],
              (nlohmann::json{"F", "F'"}));
    EXPECT_EQ(output_of({"solve", "--goal", "cross"}, "F R U\nU\nD\n"), "R' F'\n\nD'\n");
}

TEST(Steps, AnEndlessListComesAsItIsFound) {
    Process listing(command_line({"solve", "R U", "--faces", "R,U,F", "--up-to", "100"}),
                    with_cache());
    EXPECT_EQ(listing.read_line(), "U' R'");
    interrupt(listing);
    const Process::Result result = listing.finish();
    EXPECT_EQ(result.status, 130);
    EXPECT_THAT(result.err, HasSubstr("the list lacks solutions"));
}

} // namespace
} // namespace cubist::testing
