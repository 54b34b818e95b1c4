#include "cubist/cube/geometry.hpp"
#include "cubist/solve/cases/recognition.hpp"
#include "support/checks.hpp"

#include <map>
#include <set>

namespace cubist::testing::last_layer {
namespace {

using cases::Case;
using cases::Set;
using cases::u_turn;

Facelets set_up(std::string_view solution) {
    return Facelets().after(inverse(parse_algorithm(solution)));
}

std::string name_of(Set set, const Facelets& cube) {
    const auto seen = cases::recognise(set, cube);
    return !seen ? "not ready" : seen->found == nullptr ? "skip" : seen->found->name;
}

/// Whether the stickers that a set solves are as on `solved`.
bool is_done(Set set, const Facelets& cube, const Facelets& solved) {
    for (int i = 0; i < cube.count(); ++i) {
        const auto [piece, face] = sticker_at(3, i);
        const bool free = set == Set::Oll    ? piece.y == 1 && face != Face::U
                          : set == Set::Cmll ? piece.x == 0 || (piece.y == 1 && piece.z == 0)
                                             : false;
        if (!free && cube[i] != solved[i]) {
            return false;
        }
    }
    return true;
}

/// Every cube that these algorithms reach, once `forget` has painted over what does not matter.
std::set<std::string> closure(const std::vector<std::string>& generators, const auto& forget) {
    Facelets start;
    for (int i = 0; i < start.count(); ++i) {
        start[i] = forget(sticker_at(3, i)) ? Facelets::unknown : start[i];
    }
    std::vector<Algorithm> algorithms;
    algorithms.reserve(generators.size());
    for (const std::string& text : generators) {
        algorithms.push_back(parse_algorithm(text));
    }
    std::set<std::string> seen{start.str()};
    for (std::vector<Facelets> open{start}; !open.empty();) {
        const Facelets cube = open.back();
        open.pop_back();
        for (const Algorithm& moves : algorithms) {
            if (const Facelets next = cube.after(moves); seen.insert(next.str()).second) {
                open.push_back(next);
            }
        }
    }
    return seen;
}

std::map<std::string, int> census(Set set, const std::set<std::string>& cubes) {
    std::map<std::string, int> counts;
    for (const std::string& cube : cubes) {
        ++counts[name_of(set, Facelets(cube))];
    }
    return counts;
}

TEST(Cases, AreRecognisedFromEveryAngle) {
    const std::array grips{"", "y", "z2", "x y2", "x' y'", "z y", "z'"};
    std::size_t turn = 0;
    for (const Set set : cases::all_sets) {
        for (const Case& entry : cases::all(set)) {
            for (int angle = 0; angle < 16; ++angle) {
                const Facelets solved =
                    Facelets().after(parse_algorithm(grips[turn++ % grips.size()]));
                const Facelets cube =
                    solved.after(inverse(u_turn(angle / 4) + entry.algorithm + u_turn(angle % 4)));
                const auto ways = cases::line_ups(set, cube);
                ASSERT_FALSE(ways.empty()) << entry.name;
                for (const cases::Recognition& way : ways) {
                    ASSERT_EQ(way.found, &entry) << entry.name;
                    ASSERT_TRUE(is_done(set, cube.after(way.moves()), solved)) << entry.name;
                }
            }
        }
    }
}

TEST(Cases, CoverEveryOrientation) {
    const auto cubes = closure({"U", "F R U R' U' F'"}, [](const Sticker& sticker) {
        return sticker.piece.y == 1 && sticker.face != Face::U;
    });
    ASSERT_EQ(cubes.size(), 27 * 8);
    auto counts = census(Set::Oll, cubes);
    EXPECT_FALSE(counts.contains("not ready"));
    EXPECT_EQ(counts.size(), 57 + 1);
    EXPECT_EQ(counts["OLL 20"], 1);
    for (const char* symmetric : {"OLL 1", "OLL 21", "OLL 55", "OLL 56", "OLL 57"}) {
        EXPECT_EQ(counts[symmetric], 2) << symmetric;
    }
}

TEST(Cases, CoverEveryPermutation) {
    const auto cubes = closure({"U", "R U R' U' R' F R2 U' R' U' R U R' F'", "M2 U M U2 M' U M2"},
                               [](const Sticker&) { return false; });
    ASSERT_EQ(cubes.size(), 24 * 24 / 2);
    auto counts = census(Set::Pll, cubes);
    EXPECT_FALSE(counts.contains("not ready"));
    EXPECT_EQ(counts.size(), 21 + 1);
    for (const char* rarest : {"skip", "H perm", "Na perm", "Nb perm"}) {
        EXPECT_EQ(counts[rarest], 4) << rarest;
    }
    EXPECT_EQ(counts["E perm"], 8);
    EXPECT_EQ(counts["Z perm"], 8);
}

TEST(Cases, CoverEveryStateOfTheTopCorners) {
    const auto cubes =
        closure({"U", "R U R' U R U2 R'", "R U' L' U R' U' L"}, [](const Sticker& sticker) {
            return sticker.piece.x == 0 || (sticker.piece.y == 1 && sticker.piece.z == 0);
        });
    ASSERT_EQ(cubes.size(), 24 * 27);
    const auto counts = census(Set::Cmll, cubes);
    EXPECT_FALSE(counts.contains("not ready"));
    EXPECT_EQ(counts.size(), 42 + 1);
}

TEST(Cases, HaveTheNamesThatOtherAlgorithmsForThemHave) {
    const std::vector<std::pair<std::string, std::string>> others{
        {"OLL 2", "r U r' U2 r U2 R' U2 R U' r'"},
        {"OLL 3", "r' R2 U R' U r U2 r' U M'"},
        {"OLL 4", "M U' r U2 r' U' R U' R' M'"},
        {"OLL 8", "l' U' L U' L' U2 l"},
        {"OLL 11", "r' R2 U R' U R U2 R' U M'"},
        {"OLL 12", "F R U R' U' F' U F R U R' U' F'"},
        {"OLL 18", "R U2 R2 F R F' U2 M' U R U' r'"},
        {"OLL 26", "R' U' R U' R' U2 R"},
        {"OLL 29", "M U R U R' U' R' F R F' M'"},
        {"OLL 32", "L U F' U' L' U L F L'"},
        {"OLL 43", "F' U' L' U L F"},
        {"OLL 44", "f R U R' U' f'"},
        {"OLL 56", "r U r' U R U' R' U R U' R' r U' r'"},
        {"Aa perm", "x L2 D2 L' U' L D2 L' U L' x'"},
        {"Ab perm", "x' L2 D2 L U L' D2 L U' L x"},
        {"Ja perm", "L' U' L F L' U' L U L F' L2 U L"},
        {"Rb perm", "R2 F R U R U' R' F' R U2 R' U2 R"},
        {"Ua perm", "R U' R U R U R U' R' U' R2"},
        {"Ub perm", "R2 U R U R' U' R' U' R' U R'"},
        {"V perm", "R' U R' U' y R' F' R2 U' R' U R' F R F y'"},
        {"CMLL O Diagonal Swap", "r2 D r' U r D' R2 U' F' U' F"},
    };
    for (const auto& [name, algorithm] : others) {
        EXPECT_EQ(name_of(cases::find(name)->set, set_up(algorithm)), name);
    }
}

TEST(Cases, NeedTheEarlierStagesButCmllIgnoresTheMiddleSlice) {
    const std::string sune = "R U R' U R U2 R'";
    EXPECT_EQ(name_of(Set::Oll, set_up("R U R'")), "not ready");
    EXPECT_EQ(name_of(Set::Cmll, set_up("R U R'")), "not ready");
    EXPECT_EQ(name_of(Set::Pll, set_up(sune)), "not ready");
    EXPECT_EQ(name_of(Set::Oll, Facelets(2)), "not ready");
    EXPECT_EQ(name_of(Set::Oll, set_up(sune + " M")), "not ready");
    EXPECT_EQ(name_of(Set::Cmll, set_up(sune + " M U M2 U' M' U2 M'")), "CMLL Sune Left Bar");
    EXPECT_EQ(name_of(Set::Oll, set_up("M2 U M2 U2 M2 U M2")), "skip");
    EXPECT_EQ(to_string(cases::recognise(Set::Pll, set_up("U'"))->moves()), "U'");
}

TEST(Cases, AreFoundByAnyOfTheirNames) {
    for (const Set set : cases::all_sets) {
        for (const Case& entry : cases::all(set)) {
            EXPECT_EQ(cases::find(entry.id()), &entry) << entry.id();
            EXPECT_EQ(cases::find(entry.title()), &entry) << entry.id();
        }
    }
    const std::vector<std::pair<std::string, std::string>> names{
        {"OLL 27", "oll-27"},    {"sune", "oll-27"},
        {"oll_01", "oll-1"},     {"oll10", "oll-10"},
        {"Anti-Sune", "oll-26"}, {"T perm", "pll-t"},
        {"t-perm", "pll-t"},     {"Ua", "pll-ua"},
        {"PLL Gd", "pll-gd"},    {"cmll-as-right-bar", "cmll-antisune-right-bar"}};
    for (const auto& [name, id] : names) {
        ASSERT_NE(cases::find(name), nullptr) << name;
        EXPECT_EQ(cases::find(name)->id(), id);
    }
    for (const char* name : {"", "oll", "pll", "cmll", "oll-0", "oll-58", "27", "g perm"}) {
        EXPECT_EQ(cases::find(name), nullptr) << name;
    }
}

} // namespace
} // namespace cubist::testing::last_layer
