#include "cubist/solve/beginner/tutorial.hpp"
#include "cubist/solve/teaching/cross_colour.hpp"
#include "solve/teaching/fixtures.hpp"
#include "stage_goals.hpp"

#include <set>
#include <unordered_map>

namespace cubist::testing {
namespace {

const Solver& white_cross() {
    static const auto solver = teacher("beginner");
    return *solver;
}

/// The standard scheme, held so that white is on `face`.
Centres with_white_on(Face face) {
    constexpr std::array schemes{"WRGYOB", "OWGRYB", "BRWGOY", "YOGWRB", "RYGOWB", "GRYBOW"};
    return centres_of(schemes[index(face)]);
}

std::string colour_word(char letter) {
    constexpr std::array words{"white", "red", "green", "yellow", "orange", "blue"};
    return words.at(std::string_view("WRGYOB").find(letter));
}

/// A plain search for the shortest cross, on stickers alone, from both ends.
class PlainCross {
public:
    explicit PlainCross(Face colour) : colour_(letter(colour)) {
        Level level{cross_edges(Facelets())};
        for (int depth = 0; depth <= 4; ++depth) {
            level = depth == 0 ? level : neighbours(level);
            for (const std::string& stickers : level) {
                near_goal_.emplace(stickers, depth);
            }
        }
    }

    int distance(const Cube& cube) const {
        Level level{cross_edges(cube.facelets())};
        for (int depth = 0;; ++depth, level = neighbours(level)) {
            std::set<int> totals;
            for (const std::string& stickers : level) {
                if (const auto found = near_goal_.find(stickers); found != near_goal_.end()) {
                    totals.insert(depth + found->second);
                }
            }
            if (!totals.empty()) {
                return *totals.begin();
            }
        }
    }

private:
    using Level = std::set<std::string>;

    std::string cross_edges(const Facelets& facelets) const {
        std::string kept(54, '.');
        for (const Slot& slot : slots(PieceKind::Edge)) {
            const auto [a, b, unused] = slot.stickers;
            if (facelets[a] == colour_ || facelets[b] == colour_) {
                kept[a] = facelets[a];
                kept[b] = facelets[b];
            }
        }
        return kept;
    }

    static Level neighbours(const Level& level) {
        Level next;
        for (const std::string& stickers : level) {
            for (int i = 0; i < 18; ++i) {
                next.insert(Facelets(stickers).after({Move(all_faces[i / 3], i % 3 + 1)}).str());
            }
        }
        return next;
    }

    char colour_;
    std::unordered_map<std::string, int> near_goal_;
};

/// Whether the text names a piece with these colours, in any order.
bool names_piece(const std::string& text, std::string colours) {
    std::sort(colours.begin(), colours.end());
    do {
        std::string name;
        for (const char colour : colours) {
            name += (name.empty() ? " " : "-") + colour_word(colour);
        }
        if (text.find(name + (colours.size() == 3 ? " corner" : " edge")) != std::string::npos) {
            return true;
        }
    } while (std::next_permutation(colours.begin(), colours.end()));
    return false;
}

/// Whether the piece that the text names lies solved in the lower layers.
bool named_piece_is_solved(const std::string& text, const Facelets& held) {
    for (const PieceKind kind : all_piece_kinds) {
        for (const Slot& slot : slots(kind)) {
            std::string shown;
            std::string centres;
            for (int side = 0; side < slot.sides; ++side) {
                shown += held[slot.stickers[side]];
                centres += held[centre_sticker(slot.faces[side])];
            }
            if (slot.faces[0] != Face::U && shown == centres && names_piece(text, shown)) {
                return true;
            }
        }
    }
    return false;
}

TEST(Beginner, EachStageReachesItsGoalAndKeepsTheEarlierOnes) {
    int count = 0;
    for (const Cube& cube : seeded_cubes(300, 1)) {
        const Face white = all_faces[count++ % 6];
        const Solution solution = white_cross().solve(cube, {.centres = with_white_on(white)});
        ASSERT_EQ(broken_promise(cube, solution, white), "") << cube.facelets().str();
    }
}

TEST(Beginner, SolvesCubesWhoseStagesAreMostlyDone) {
    for (const std::string_view scramble :
         std::array<std::string_view, 5>{"U", "D", "R", "M2 E2 S2", superflip}) {
        const Cube cube = read_cube(scramble);
        EXPECT_EQ(broken_promise(cube, white_cross().solve(cube), Face::U), "") << scramble;
    }
    EXPECT_EQ(to_string(white_cross().solve(read_cube("U")).moves), "U'");
    EXPECT_EQ(to_string(white_cross().solve(read_cube("D")).moves), "D'");
}

TEST(Beginner, TheStageChecksNoticeAStageThatStopsEarly) {
    const Cube cube = seeded_cubes(1, 1)[0];
    const Solution solution = white_cross().solve(cube);
    for (std::size_t i = 0; i < solution.stages.size(); ++i) {
        if (!solution.stages[i].moves.empty()) {
            Solution cut = solution;
            cut.stages[i].moves.pop_back();
            EXPECT_THAT(broken_promise(cube, cut, Face::U),
                        StartsWith("after " + cut.stages[i].name));
        }
    }
}

TEST(Beginner, TheCrossIsAShortestOne) {
    for (const Face white : {Face::U, Face::R, Face::B}) {
        const PlainCross plain(white);
        for (const Cube& cube : seeded_cubes(12, index(white))) {
            const Solution solution = white_cross().solve(cube, {.centres = with_white_on(white)});
            EXPECT_EQ(length(solution.stages[0].moves), plain.distance(cube));
        }
    }
}

TEST(Beginner, NeedsAtMost130TurnsOnAverage) {
    const auto rows = read_rows(
        external_data("positions/random1000.facelets").value_or(own_data("random200.facelets")));
    int total = 0;
    for (const auto& row : rows) {
        total += white_cross().solve(read_cube(row[0])).length;
    }
    ASSERT_GE(rows.size(), 200);
    EXPECT_LE(total, 130 * std::ssize(rows));
}

TEST(Beginner, SentencesAreTrueOfTheCubeInTheLearnersHands) {
    int count = 0;
    for (const Cube& cube : seeded_cubes(30, 2)) {
        const Centres centres = with_white_on(all_faces[count++ % 6]);
        Facelets held = paint(cubies_of(cube), centres, 3);
        for (const Stage& stage : white_cross().solve(cube, {.centres = centres}).stages) {
            for (const auto& [text, moves] : stage.steps) {
                held = held.after(moves);
                if (!moves.empty() && !moves.front().is_face_turn()) {
                    EXPECT_THAT(text, StartsWith("Hold the cube with yellow on top and " +
                                                 colour_word(held.at(Face::F, 1, 1))));
                }
                if (text.find(" it down") != std::string::npos) {
                    EXPECT_TRUE(named_piece_is_solved(text, held)) << text;
                }
                if (const std::size_t open = text.find('('); open != std::string::npos) {
                    EXPECT_THAT(to_string(moves), ::testing::EndsWith(text.substr(
                                                      open + 1, text.find(')') - open - 1)));
                }
            }
        }
        EXPECT_TRUE(held.is_solved());
    }
}

TEST(Beginner, TheCrossNamesEachEdgeAsItArrives) {
    for (const Cube& cube : seeded_cubes(30, 3)) {
        Facelets held = paint(cubies_of(cube), with_white_on(Face::U), 3);
        const Stage cross = white_cross().solve(cube).stages[0];
        for (const auto& [text, moves] : cross.steps) {
            held = held.after(moves);
            const auto is_named = [&, &words = text](const Slot& slot) {
                const std::string shown{held[slot.stickers[0]], held[slot.stickers[1]]};
                return slot.faces[0] == Face::D && shown[0] == 'W' && names_piece(words, shown);
            };
            const auto edges = slots(PieceKind::Edge);
            EXPECT_TRUE(text.starts_with("Hold") ||
                        std::any_of(edges.begin(), edges.end(), is_named))
                << text;
        }
    }
}

TEST(Beginner, HasFewAlgorithmsEachWithItsOwnName) {
    std::set<std::string_view> names;
    std::set<std::string_view> algorithms;
    for (const beginner::Recipe& recipe : beginner::tutorial()) {
        for (const beginner::Case& known : recipe.cases) {
            if (!known.action.empty()) {
                names.insert(known.trick.name);
                algorithms.insert(known.trick.moves);
            }
        }
    }
    EXPECT_LE(algorithms.size(), 9);
    EXPECT_EQ(names.size(), algorithms.size());
}

TEST(Beginner, StartsOnTheChosenColour) {
    const Cube cube = seeded_cubes(1, 4)[0];
    const auto solver = teacher("beginner", {{"cross", "Blue"}});
    EXPECT_EQ(broken_promise(cube, solver->solve(cube), Face::B), "");
    EXPECT_THAT(solver->solve(cube).stages[0].purpose, HasSubstr("the blue cross"));
    const Error error = error_of([&] { solver->solve(cube, {.centres = centres_of("123456")}); });
    EXPECT_EQ(error.code(), ErrorCode::InvalidArgument);
    EXPECT_THAT(error.what(), HasSubstr("cannot be blue"));
}

TEST(CrossColour, IsAColourOrAFaceByNameOrLetter) {
    const auto face = [](std::optional<std::string_view> choice, std::string_view centres) {
        return teaching::CrossColour(choice).on(teaching::Palette(centres_of(centres)));
    };
    EXPECT_EQ(face(std::nullopt, "URFDLB"), Face::U);
    EXPECT_EQ(face(std::nullopt, "BRUFLD"), Face::F);
    EXPECT_EQ(face(std::nullopt, "KRGYOB"), Face::D);
    EXPECT_EQ(face(std::nullopt, "123456"), Face::D);
    EXPECT_EQ(face("yellow", "YOGWRB"), Face::U);
    EXPECT_EQ(face("o", "YOGWRB"), Face::R);
    EXPECT_EQ(face("F", "BRUFLD"), Face::F);
    EXPECT_EQ(face("right", "YOGWRB"), Face::R);
    EXPECT_EQ(face("R", "YOGWRB"), Face::L);
    EXPECT_EQ(face("R", "123456"), Face::R);
}

TEST(CrossColour, RefusesAnythingElseAndListsTheChoices) {
    for (const char* choice : {"", "X", "mauve"}) {
        const std::string message = refusal("beginner", {{"cross", choice}});
        EXPECT_THAT(message, HasSubstr('"' + std::string(choice) + '"'));
        EXPECT_THAT(message, HasSubstr("white (W)"));
        EXPECT_THAT(message, HasSubstr("down (D)"));
    }
}

} // namespace
} // namespace cubist::testing
