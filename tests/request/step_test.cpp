#include "cubist/solve/step/grips.hpp"
#include "request/asking.hpp"

#include <set>

namespace cubist::testing {
namespace {

using StickerTest = std::function<bool(const Facelets&)>;

const std::string sune = "R U R' U R U2 R'";
const std::string t_perm = "R U R' U' R' F R2 U' R' U' R U R' F'";

Algorithm every_turn_of(const Algorithm& listed) {
    Algorithm turns;
    for (const Move move : listed) {
        for (const int quarters : move.turns() == 2 ? std::vector{2} : std::vector{1, 2, 3}) {
            turns.push_back(move.with_turns(quarters));
        }
    }
    return turns;
}

/// The same for sequences that differ only in the order of commuting neighbours.
std::string in_one_order(Algorithm moves) {
    for (auto run = moves.begin(); run != moves.end();) {
        const auto end =
            std::find_if(run, moves.end(), [&](Move move) { return move.axis() != run->axis(); });
        std::sort(run, end, [](Move a, Move b) { return a.face() < b.face(); });
        run = end;
    }
    return to_string(moves);
}

/// Tries every sequence of face turns in which none merge, on the stickers themselves.
void plain_list(const Facelets& cube, const Algorithm& turns, const StickerTest& is_goal, int left,
                const Algorithm& made, std::multiset<std::string>& found) {
    if (is_goal(cube)) {
        found.insert(to_string(made));
    }
    for (auto move = turns.begin(); left > 0 && move != turns.end(); ++move) {
        if (made.empty() || made.back().axis() != move->axis() ||
            made.back().face() < move->face()) {
            plain_list(cube.after({*move}), turns, is_goal, left - 1, made + Algorithm{*move},
                       found);
        }
    }
}

/// The least cost of reaching the goal, by Dijkstra's search over stickers.
int plain_distance(const Facelets& cube, const Algorithm& turns, Metric metric,
                   const StickerTest& is_goal) {
    std::set<std::pair<int, std::string>> open{{0, cube.str()}};
    for (std::set<std::string> seen;; open.erase(open.begin())) {
        const auto [cost, stickers] = *open.begin();
        if (is_goal(Facelets(stickers))) {
            return cost;
        }
        for (const Move move : seen.insert(stickers).second ? turns : Algorithm()) {
            open.emplace(cost + Puzzle(cube.size()).length({move}, metric),
                         Facelets(stickers).after({move}).str());
        }
    }
}

Algorithm random_of(const Algorithm& turns, int count, Random& random) {
    Algorithm moves;
    while (std::ssize(moves) < count) {
        const Move next = turns[random() % turns.size()];
        if (moves.empty() || moves.back().axis() != next.axis()) {
            moves.push_back(next);
        }
    }
    return moves;
}

/// A solved cube with the given number of its stickers, and `?` for the rest.
std::string random_mask(int size, int stickers, Random& random) {
    const Facelets solved(size);
    std::string mask(solved.count(), '?');
    for (int i = 0; i < stickers; ++i) {
        const std::size_t place = random() % mask.size();
        mask[place] = solved.str()[place];
    }
    return mask;
}

std::vector<std::string> listed(const request::Solved& answer) {
    std::vector<std::string> lines;
    for (const step::Found& found : answer.step->listed) {
        lines.push_back(found.text());
    }
    return lines;
}

Error refusal_of(const std::string& cube, const Settings& settings) {
    return error_of([&] { solved_with(cube, settings); });
}

TEST(Step, ListsWhatAPlainSearchOfTheStickersDoes) {
    Random random(1);
    for (const auto& [size, faces, depth] : {std::tuple{3, "U,R,F,D,L,B", 3},
                                             {3, "U,D,R", 4},
                                             {3, "U,R2,F2", 5},
                                             {2, "U,R,F", 4},
                                             {4, "U,R,L", 3}}) {
        const Algorithm turns = every_turn_of(parse_algorithm(faces));
        for (const int stickers : {3, 8, 20}) {
            const std::string mask = random_mask(size, stickers, random);
            const Facelets cube = Facelets(size).after(random_of(turns, depth - 1, random));
            std::multiset<std::string> wanted;
            plain_list(
                cube, turns, [&](const Facelets& end) { return shows(end, mask); }, depth, {},
                wanted);

            const request::Solved answer = solved_with(
                cube.str(), {{"goal", mask}, {"faces", faces}, {"up_to", std::to_string(depth)}});
            std::multiset<std::string> found;
            int longest = 0;
            for (const step::Found& one : answer.step->listed) {
                found.insert(in_one_order(one.moves));
                EXPECT_GE(one.length, std::exchange(longest, one.length));
            }
            EXPECT_EQ(found, wanted) << cube.str() << " to " << mask << " by " << faces;
        }
    }
}

TEST(Step, IsAsShortAsAPlainSearchWithAnyMovesInAnyMetric) {
    Random random(2);
    for (const auto& [size, faces, metric] : {std::tuple{3, "U,M", Metric::Stm},
                                              {3, "U,M", Metric::Htm},
                                              {3, "U,R,Rw,M", Metric::Stm},
                                              {3, "U,R,S", Metric::Qtm},
                                              {3, "R,y", Metric::Htm},
                                              {3, "U,M2,x", Metric::Stm},
                                              {2, "U,R,L", Metric::Qtm},
                                              {4, "U,Rw,2R", Metric::Stm},
                                              {5, "Uw,R,3R", Metric::Htm}}) {
        const Puzzle puzzle(size);
        const Algorithm turns = every_turn_of(puzzle.parse(faces));
        for (const int stickers : {4, 10, 25}) {
            const std::string mask = random_mask(size, stickers, random);
            const StickerTest is_goal = [&](const Facelets& end) { return shows(end, mask); };
            const Facelets cube = Facelets(size).after(random_of(turns, 3, random));
            SCOPED_TRACE(cube.str() + " to " + mask + " by " + faces);
            const Solution found = solved_with(cube.str(), {{"goal", mask},
                                                            {"faces", faces},
                                                            {"metric", std::string(name(metric))}})
                                       .solution;
            EXPECT_TRUE(found.optimal);
            EXPECT_TRUE(is_goal(cube.after(found.moves)));
            EXPECT_EQ(found.length, puzzle.length(found.moves, metric));
            EXPECT_EQ(found.length, plain_distance(cube, turns, metric, is_goal));
            EXPECT_THAT(found.moves, ::testing::Each(::testing::AnyOfArray(turns)));
        }
    }
}

TEST(Step, NamedGoalsAreTheirMasks) {
    Random random(3);
    for (const auto& [goal, on, mask] : std::vector<std::array<std::string, 3>>{
             {"cross", "D", cross_mask},
             {"cross", "F", "????U??U? ???RR???? ?F?FFF?F? ?D??D???? ????LL??? ?????????"},
             {"x-cross", "DFR", "????????? ???RR?RR? ????FF?FF ?DDDDD?D? ????L??L? ????B??B?"},
             {"2x2x2", "DBL", "????????? ????????? ????????? ???DD?DD? ???LL?LL? ????BB?BB"},
             {"2x2x3", "DL", "????????? ????????? ???FF?FF? DD?DD?DD? ???LLLLLL ????BB?BB"},
             {"first-block", "DL", "????????? ????????? ???F??F?? D??D??D?? ???LLLLLL ?????B??B"},
             {"second-block", "DL", "????????? ???RRRRRR ???F?FF?F D?DD?DD?D ???LLLLLL ???B?BB?B"},
             {"F2L", "D", f2l_mask},
             {"OLL", "D", oll_mask}}) {
        for (int trial = 0; trial < 3; ++trial) {
            const Algorithm scramble = random_moves(random, 6);
            const Solution named =
                solved_with(to_string(scramble), {{"goal", goal}, {"on", on}}).solution;
            EXPECT_TRUE(shows(Facelets().after(scramble + named.moves), mask)) << goal;
            EXPECT_EQ(named.length,
                      solved_with(to_string(scramble), {{"goal", mask}}).solution.length)
                << goal;
        }
    }
}

TEST(Step, ComparesEveryColourAsIfTheCubeWereTurned) {
    const std::string scramble = "B' L2 D2 B2 L' D2 U2 L' R2 D2 U2 F L' B2 L D B2 R' U'";
    const request::Solved answer = solved_with(scramble, {{"goal", "cross"}, {"on", "any"}});
    const std::map<std::string, std::pair<std::string, std::string>> colours_and_grips{
        {"D", {"yellow", ""}}, {"U", {"white", " x2"}},  {"F", {"green", " x'"}},
        {"B", {"blue", " x"}}, {"L", {"orange", " z'"}}, {"R", {"red", " z"}}};
    ASSERT_EQ(answer.step->by_place.size(), 6);
    for (const step::Found& found : answer.step->by_place) {
        const auto& [colour, grip] = colours_and_grips.at(found.place);
        EXPECT_EQ(found.colours, colour);
        EXPECT_EQ(found.length, solved_with(scramble + grip, {{"goal", "cross"}}).solution.length);
        EXPECT_GE(found.length, answer.solution.length);
        const Cube end(read_facelets(scramble).after(found.moves + parse_algorithm(grip)));
        EXPECT_TRUE(shows(end.facelets(), cross_mask)) << colour;
    }
}

TEST(Step, APairKeepsThoseThatAreSolved) {
    const std::string two_slots_open = "R U R' U L' U2 L";
    const auto one = solved_with(two_slots_open, {{"goal", "pair"}}).solution;
    EXPECT_EQ(one.length, 3);
    const std::string last_slot = two_slots_open + to_string(one.moves);
    const auto other = solved_with(last_slot, {{"goal", "pair"}}).solution;
    EXPECT_TRUE(shows(read_facelets(last_slot).after(other.moves), f2l_mask));
}

TEST(Step, MayLeaveTheLastTurnOfU) {
    EXPECT_EQ(solved_with("U2 " + sune, {{"faces", "R,U"}, {"free_auf", "true"}}).solution.length,
              7);
    EXPECT_EQ(solved_with("U2 " + sune, {{"faces", "R,U"}, {"count", "1"}}).solution.length, 8);
}

TEST(Step, ACubeAtItsGoalNeedsNoMoves) {
    for (const char* goal : {"cross", "xcross", "pair", "f2l", "oll", "eo", "eoline", "eocross",
                             "222", "223", "first-block", "second-block", "cmll", "dr", "htr"}) {
        for (const char* cube : {"", "x y"}) {
            const Solution found = solved_with(cube, {{"goal", goal}, {"on", "any"}}).solution;
            EXPECT_TRUE(found.moves.empty() && found.optimal) << goal;
        }
    }
}

TEST(Step, SolvesTheStepsOfOtherSizes) {
    const std::string pocket = "R U2 F' R2 U F2 R' U'";
    const Solution layer = solved_with(pocket, {{"size", "2"}, {"goal", "layer"}}).solution;
    const Facelets with_layer = Facelets(2).after(parse_algorithm(pocket) + layer.moves);
    const std::vector<Algorithm>& grips = step::all_grips();
    EXPECT_TRUE(std::any_of(grips.begin(), grips.end(), [&](const Algorithm& grip) {
        return shows(with_layer.after(grip), "???? ??RR ??FF DDDD ??LL ??BB");
    }));

    const Algorithm big = Puzzle(5).parse("Rw U Fw' D Lw2 B Uw");
    const Solution centre =
        solved_with(to_string(big), {{"size", "5"}, {"goal", "centre"}}).solution;
    EXPECT_TRUE(
        shows(Facelets(5).after(big + centre.moves),
              std::string(75, '?') + "????? ?DDD? ?DDD? ?DDD? ?????" + std::string(50, '?')));
}

TEST(Step, UsesTheInverseWithNiss) {
    const Settings eo{{"goal", "eo"}, {"niss", "true"}};
    EXPECT_EQ(solved_with("F R (U B) D", eo).facelets(), read_facelets("B' U' F R D"));
    EXPECT_EQ(solved_with("F R (U B) D", {{"goal", "eo"}}).facelets(), read_facelets("F R U B D"));

    Random random(4);
    for (int trial = 0; trial < 10; ++trial) {
        const Algorithm scramble = random_moves(random, 15);
        const auto length_on = [](const Algorithm& side) {
            return solved_with(to_string(side), {{"goal", "eo"}}).solution.length;
        };
        const step::Found best = solved_with(to_string(scramble), eo).step->best.value();
        EXPECT_EQ(best.length, std::min(length_on(scramble), length_on(inverse(scramble))));
        EXPECT_EQ(solved_with(to_string(scramble) + " " + best.text(), eo).solution.length, 0);
    }
    EXPECT_THAT(refusal_of("R (U", eo).what(), HasSubstr("never closed"));
}

TEST(Step, RanksAListForTheFingers) {
    Settings settings{{"goal", "oll"}, {"faces", "R,U,B"}, {"up_to", "8"}, {"direct", "true"}};
    const std::vector<std::string> by_length = listed(solved_with(sune, settings));
    settings.emplace_back("rank", "fingers");
    const std::vector<std::string> ranked = listed(solved_with(sune, settings));
    EXPECT_THAT(ranked, ::testing::UnorderedElementsAreArray(by_length));
    ASSERT_GT(ranked.size(), 2);
    EXPECT_EQ(ranked.front(), "R U2 R' U' R U' R'");
    EXPECT_THAT(ranked.back(), HasSubstr("B"));
    settings.emplace_back("count", "2");
    EXPECT_THAT(listed(solved_with(sune, settings)), ElementsAre(ranked[0], ranked[1]));
}

TEST(Step, RefusesAGoalThatIsOutOfReach) {
    for (const auto& [cube, settings] : std::vector<std::pair<std::string, Settings>>{
             {"F", {{"goal", "eo"}, {"faces", "R,U,L,D"}}},
             {"D", {{"goal", "cross"}, {"faces", "R,U"}}},
             {t_perm, {{"faces", "R,U"}, {"count", "1"}}},
             {"R", {{"faces", "U,M"}}},
             {"R", {{"goal", "htr"}, {"faces", "U,D,R2,L2,F2,B2"}}}}) {
        const Error error = refusal_of(cube, settings);
        EXPECT_EQ(error.code(), ErrorCode::NoSolution) << cube;
        EXPECT_THAT(error.what(), StartsWith("no turns of "));
    }
    EXPECT_EQ(refusal_of("R F D", {{"goal", "cross"}, {"max_length", "2"}}).code(),
              ErrorCode::NoSolution);
}

TEST(Step, NamesWhatIsWrongWithARequest) {
    for (const auto& [settings, cause] : std::vector<std::pair<Settings, std::string>>{
             {{{"goal", "crust"}}, "no goal called \"crust\""},
             {{{"goal", "cross"}, {"on", "purple"}}, "cannot be on \"purple\""},
             {{{"goal", "cross"}, {"size", "4"}}, "not for the 4x4x4"},
             {{{"goal", "cross"}, {"method", "beginner"}}, "beginner method solves a whole cube"},
             {{{"goal", std::string(53, '?')}}, "53"},
             {{{"goal", "UUUUUUUUUU" + std::string(44, '?')}}, "no cube shows this mask"},
             {{{"on", "any"}}, "needs"},
             {{{"count", "2"}, {"up_to", "3"}}, "not both"}}) {
        const Error error = refusal_of("R", settings);
        EXPECT_EQ(error.code(), ErrorCode::InvalidArgument) << cause;
        EXPECT_THAT(error.what(), HasSubstr(cause));
    }
}

/// How many solutions there are of each length, from the shortest on.
std::vector<int> counts_by_length(const request::Solved& answer) {
    std::vector<int> counts;
    for (const step::Found& found : answer.step->listed) {
        counts.resize(found.length - answer.solution.length + 1);
        ++counts.back();
    }
    return counts;
}

TEST(LargeStep, CountsAlgorithmsAsTwsearchDoes) {
    EXPECT_THAT(counts_by_length(solved_with(sune, {{"faces", "R,U"}, {"up_to", "22"}})),
                ElementsAre(1, 0, 0, 0, 0, 0, 1, 2, 2, 9, 18, 53, 146, 236, 810, 1842));
    EXPECT_THAT(counts_by_length(solved_with(t_perm, {{"faces", "R,U,F"}, {"up_to", "16"}})),
                ElementsAre(2, 10, 44));
}

TEST(LargeStep, FindsNissysLengthsForFewestMoves) {
    for (const auto& row : read_rows(own_data("fewest-moves.tsv"))) {
        const auto length_of = [](const std::string& cube, const Settings& settings) {
            return std::to_string(solved_with(cube, settings).solution.length);
        };
        EXPECT_EQ(length_of(row[0], {{"goal", "eo"}}), row[1]);
        EXPECT_EQ(length_of(row[0], {{"goal", "dr"}}), row[2]);
        EXPECT_EQ(length_of(row[0], {{"goal", "dr"}, {"on", "any"}}), row[3]);
        EXPECT_EQ(length_of(row[0] + " " + row[4], {{"goal", "htr"}}), row[5]);
    }
}

TEST(LargeStep, SaysWhenItsMemoryIsTooSmall) {
    Random random(5);
    const Error error = refusal_of(to_string(random_moves(random, 40, 4)),
                                   {{"size", "4"}, {"count", "1"}, {"memory", "1M"}});
    EXPECT_EQ(error.code(), ErrorCode::LimitExceeded);
    EXPECT_THAT(error.what(), HasSubstr("too large for the tables that fit"));
}

} // namespace
} // namespace cubist::testing
