#include "support/program.hpp"

#include <set>

namespace cubist::testing {
namespace {

TEST(Scramble, FollowsItsSeed) {
    for (const char* size : {"2", "3"}) {
        const auto scrambles = [&](const std::string& count, const std::string& seed) {
            return output_of({"scramble", "--size", size, "--count", count, "--seed", seed});
        };
        const std::string many = scrambles("130", "18446744073709551615");
        const std::vector<std::string> lines = split(many, '\n');
        EXPECT_EQ(lines.size(), 130);
        EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), 130);
        EXPECT_THAT(many, StartsWith(scrambles("2", "18446744073709551615")));
        EXPECT_THAT(many, Not(StartsWith(scrambles("2", "0"))));
    }
}

TEST(Scramble, IsNewEachTimeWithoutOne) {
    EXPECT_NE(output_of({"scramble"}), output_of({"scramble"}));
}

TEST(Scramble, GivesTheCubeInJson) {
    for (const int size : {2, 3}) {
        const auto answer = json_of({"scramble", "--size", std::to_string(size), "--seed", "1"});
        const Algorithm moves = parse_algorithm(answer["scramble"].get<std::string>());
        EXPECT_EQ(answer["cube"], Facelets(size).after(moves).str());
        EXPECT_GE(moves.size(), 11);
    }
}

TEST(Scramble, MakesRandomMoves) {
    const auto lines =
        split(output_of({"scramble", "--moves", "25", "--count", "3", "--seed", "1"}), '\n');
    ASSERT_EQ(lines.size(), 3);
    for (const std::string& line : lines) {
        EXPECT_EQ(simplify(parse_algorithm(line)).size(), 25);
    }
    const std::string pocket =
        output_of({"scramble", "--moves", "30", "--size", "2", "--seed", "1"});
    EXPECT_EQ(pocket.find_first_not_of("URF2' \n"), std::string::npos);
}

} // namespace
} // namespace cubist::testing
