#include "cubist/cube/geometry.hpp"
#include "cubist/render/plan.hpp"
#include "cubist/render/plan_arrows.hpp"
#include "fixtures.hpp"

#include <algorithm>

namespace cubist::testing {
namespace {

using namespace render;

constexpr std::string_view t_permutation = "R U R' U' R' F R2 U' R' U' R U R' F'";
constexpr std::string_view ua_permutation = "R U' R U R U R U' R' U' R2";
constexpr std::string_view ga_permutation = "R2 U R' U R' U' R U' R2 U' D R' U R D'";

/// The cube that these moves solve.
Facelets case_solved_by(std::string_view moves, int size = 3) {
    return Facelets(size).after(inverse(Puzzle(size).parse(moves)));
}

/// Such as "UBR<>URF UF>UR": a corner is named by the side that ends there, then the next.
std::string arrows_in_words(const Facelets& cube) {
    const auto place_name = [](RimPlace place) {
        const char side = letter(plan_sides[place.side]);
        return place.is_corner() ? std::string{'U', letter(plan_sides[(place.side + 3) % 4]), side}
                                 : std::string{'U', side};
    };
    std::string words;
    for (const PlanArrow& arrow : plan_arrows(cube)) {
        words += (words.empty() ? "" : " ") + place_name(arrow.from) +
                 (arrow.is_swap ? "<>" : ">") + place_name(arrow.to);
    }
    return words;
}

/// Hides the stickers of the pieces that `is_hidden` picks.
template <class Pick> Facelets hiding(Facelets cube, Pick is_hidden) {
    for (int i = 0; i < cube.count(); ++i) {
        cube[i] = is_hidden(sticker_at(cube.size(), i).piece) ? Facelets::unknown : cube[i];
    }
    return cube;
}

TEST(Plan, PointsWhereEachPieceMustGo) {
    EXPECT_EQ(arrows_in_words(case_solved_by(t_permutation)), "UBR<>URF UR<>UL");
    EXPECT_EQ(arrows_in_words(case_solved_by(ua_permutation)), "UR>UL UF>UR UL>UF");
    EXPECT_EQ(arrows_in_words(case_solved_by(t_permutation, 2)), "UBR<>URF");
    EXPECT_EQ(arrows_in_words(Facelets()), "");
}

TEST(Plan, LeavesTheLastTurnFree) {
    for (const std::string turn : {" U", " U2", " U'"}) {
        EXPECT_EQ(arrows_in_words(case_solved_by(turn)), "");
        EXPECT_EQ(arrows_in_words(case_solved_by(std::string(t_permutation) + turn)),
                  "UBR<>URF UR<>UL");
        const auto arrows = plan_arrows(case_solved_by(std::string(ga_permutation) + turn));
        EXPECT_EQ(arrows.size(), 6);
        EXPECT_EQ(std::count_if(arrows.begin(), arrows.end(),
                                [](const PlanArrow& arrow) { return arrow.from.is_corner(); }),
                  3);
    }
    EXPECT_EQ(arrows_in_words(case_solved_by("M2 U M2 U2 M2 U M2 U")), "UB<>UF UR<>UL");
}

TEST(Plan, HasArrowsOnlyForOrientedPiecesThatAreKnown) {
    EXPECT_EQ(arrows_in_words(case_solved_by("R U R' U R U2 R'")), "");
    EXPECT_EQ(arrows_in_words(case_solved_by("R")), "");
    const auto all_but_top_corners = [](Vector at) { return at.y < 1 || at.x * at.z == 0; };
    EXPECT_EQ(arrows_in_words(hiding(case_solved_by(t_permutation), all_but_top_corners)),
              "UBR<>URF");
    const auto all_but_top_edges = [](Vector at) { return at.y < 1 || at.x * at.z != 0; };
    // With no corners to keep in place, a cycle of three edges is a swap and a turn of U.
    EXPECT_EQ(arrows_in_words(hiding(case_solved_by(ua_permutation), all_but_top_edges)), "UB<>UR");
}

TEST(Plan, TakesAnyGripAndScheme) {
    Facelets cube = Facelets().after(parse_algorithm("z y") + parse_algorithm(t_permutation));
    EXPECT_EQ(arrows_in_words(cube), "UBR<>URF UR<>UL");
    for (int i = 0; i < cube.count(); ++i) {
        cube[i] = cube[i] == 'F' ? 'B' : cube[i] == 'B' ? 'F' : cube[i];
    }
    EXPECT_EQ(arrows_in_words(cube), "UBR<>URF UR<>UL");
}

TEST(Plan, JoinsTheEdgePiecesOfABigCubeIfTheyTravelTogether) {
    for (int size = 4; size <= 7; ++size) {
        EXPECT_EQ(arrows_in_words(case_solved_by(t_permutation, size)), "UBR<>URF UR<>UL");
    }
    // Only the wings change places, and the middle edges stay.
    Facelets five(5);
    for (const int along : {1, 3}) {
        std::swap(five[rim_sticker(5, 0, along)], five[rim_sticker(5, 2, along)]);
    }
    EXPECT_EQ(plan_arrows(five),
              (std::vector<PlanArrow>{{{0, 1}, {2, 1}, true}, {{0, 3}, {2, 3}, true}}));
}

TEST(Plan, PutsEachSideStickerBesideItsPiece) {
    for (int size = 2; size <= 7; ++size) {
        for (int marked = size * size; marked < 6 * size * size; ++marked) {
            const Sticker sticker = sticker_at(size, marked);
            if (sticker.piece.y != outer_coordinate(size)) {
                continue;
            }
            Facelets cube(std::string(6 * size * size, Facelets::unknown));
            cube[marked] = 'G';
            cube[index_of(size, {sticker.piece, Face::U})] = 'Y';
            Drawing drawing;
            draw_plan(drawing, cube, {0, 0, 400, 400});
            const auto middle_of = [&](char colour) {
                const auto found = std::find_if(drawing.begin(), drawing.end(), [&](auto& shape) {
                    return std::get<Box>(shape).colour == standard_palette().colour_of(colour);
                });
                return found == drawing.end() ? ScreenPoint{}
                                              : std::get<Box>(*found).place.middle();
            };
            const float right = middle_of('G').x - middle_of('Y').x;
            const float down = middle_of('G').y - middle_of('Y').y;
            const Vector out = normal(sticker.face);
            EXPECT_NEAR(right * out.z - down * out.x, 0, 0.01) << marked;
            EXPECT_GT(right * out.x + down * out.z, 0) << marked;
        }
    }
}

} // namespace
} // namespace cubist::testing
