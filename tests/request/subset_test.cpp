#include "cubist/solve/cases/recognition.hpp"
#include "request/asking.hpp"

#include <set>

namespace cubist::testing {
namespace {

TEST(Subset, LeavesSolvedWhatItsStageFindsSolved) {
    const std::string blocks = "????????? ???RRRRRR ???F?FF?F D?DD?DD?D ???LLLLLL ???B?BB?B";
    const std::string top_face = "UUUUUUUUU" + std::string(45, '?');
    for (const auto& [subset, mask] : {std::pair<std::string, std::string>{"f2l", cross_mask},
                                       {"last-layer", f2l_mask},
                                       {"oll", f2l_mask},
                                       {"PLL", oll_mask},
                                       {"cmll", blocks},
                                       {"last-six-edges", blocks},
                                       {top_face, top_face}}) {
        std::set<std::string> cubes;
        for (const request::Scrambled& scramble : scrambles_with({{"subset", subset}}, 5)) {
            EXPECT_TRUE(shows(scramble.cube(), mask)) << subset;
            EXPECT_FALSE(scramble.cube().is_solved()) << subset;
            cubes.insert(scramble.cube().str());
        }
        EXPECT_GE(cubes.size(), 4) << subset;
    }
}

TEST(Subset, OfACaseIsThatCase) {
    for (const char* name : {"sune", "oll-57", "pll-t", "cmll-sune-left-bar"}) {
        const cases::Case* const wanted = cases::find(name);
        for (const request::Scrambled& scramble : scrambles_with({{"subset", name}}, 4)) {
            EXPECT_EQ(cases::recognise(wanted->set, scramble.cube()).value().found, wanted);
        }
    }
}

TEST(Subset, OfACrossNeedsExactlyThatManyMoves) {
    for (const int moves : {0, 2, 5, 8}) {
        for (const request::Scrambled& scramble :
             scrambles_with({{"subset", "cross-" + std::to_string(moves)}}, 2)) {
            EXPECT_EQ(solved_with(to_string(scramble.moves), {{"goal", "cross"}}).solution.length,
                      moves);
        }
    }
}

TEST(Subset, DrawsEachPositionAsOftenAsAnother) {
    std::vector<Facelets> group{Facelets(2)};
    for (std::size_t next = 0; next < group.size(); ++next) {
        for (const Move move : parse_algorithm("U2 R2 F2")) {
            if (const Facelets cube = group[next].after({move});
                std::find(group.begin(), group.end(), cube) == group.end()) {
                group.push_back(cube);
            }
        }
    }
    // In the last, some ways to fill the first slots leave more choices than others.
    for (const std::string& mask : {std::string(24, '?'), "U???" + std::string(20, '?'),
                                    "U??? ???? F???" + std::string(12, '?')}) {
        std::map<std::string, int> counts;
        for (const Facelets& cube : group) {
            if (shows(cube, mask) && !cube.is_solved()) {
                counts[cube.str()] = 0;
            }
        }
        const int positions = static_cast<int>(counts.size());
        constexpr int draws_of_each = 100;
        for (const request::Scrambled& scramble :
             scrambles_with({{"subset", mask}, {"faces", "U2,R2,F2"}}, draws_of_each * positions)) {
            ++counts.at(scramble.cube().str());
        }
        double chi_squared = 0;
        for (const auto& [cube, count] : counts) {
            chi_squared +=
                (count - draws_of_each) * (count - draws_of_each) / double{draws_of_each};
        }
        EXPECT_LT(chi_squared, 2.5 * positions) << mask;
    }
}

TEST(Subset, KeepsWithinTheGroupOfSomeFaces) {
    for (const request::Scrambled& scramble : scrambles_with({{"faces", "M,U"}}, 5)) {
        EXPECT_THAT(to_string(scramble.moves), ::testing::MatchesRegex("[MU2' ]+"));
    }
}

TEST(Subset, NamesWhatItRefuses) {
    for (const auto& [settings, cause] : std::vector<std::pair<Settings, std::string>>{
             {{{"subset", "pll-q"}}, "no subset called"},
             {{{"subset", "cmll"}, {"size", "2"}}, "not for the 2x2x2"},
             {{{"subset", "pll"}, {"faces", "D"}}, "make no cube of that subset"}}) {
        EXPECT_THAT(error_of([&settings = settings] { scrambles_with(settings, 1); }).what(),
                    HasSubstr(cause));
    }
}

} // namespace
} // namespace cubist::testing
