#include "cubist/cube/parts/parts_cube.hpp"
#include "support/checks.hpp"

#include <set>
#include <unordered_set>

namespace cubist::testing {
namespace {

using namespace parts;

PartsCube after(std::string_view moves) { return PartsCube().after(parse_algorithm(moves)); }

/// With slices, wide moves and rotations.
Algorithm any_moves(Random& random) {
    Algorithm moves;
    while (moves.size() < 20) {
        const Face face = all_faces[random() % 6];
        const auto layers = static_cast<Layers>(random() % 4);
        moves.emplace_back(face, 1 + random() % 3, layers);
    }
    return moves;
}

std::vector<PlacedPart> placed(const PartsCube& cube, PartType type) {
    std::vector<PlacedPart> result;
    for (const Part location : Part::all(type)) {
        result.push_back(cube.at(location));
    }
    return result;
}

TEST(Part, HasANumberANameAndAType) {
    EXPECT_EQ(Part("FRU"), Part(0));
    EXPECT_EQ(Part(13).name(), "BD");
    EXPECT_EQ(Part(13).colour(1), Face::D);
    EXPECT_EQ(Part(7).type(), PartType::Corner);
    EXPECT_EQ(Part(19).type(), PartType::Edge);
    EXPECT_EQ(Part("core").sticker_count(), 0);
    for (int number = 0; number < 6; ++number) {
        EXPECT_EQ(face_number(faces[number]), number);
        EXPECT_EQ(Part(20 + number).colour(0), faces[number]);
    }
}

TEST(Turn, ConvertsToAndFromMoves) {
    EXPECT_EQ(Turn(parse_algorithm("L2")[0]), Turn(Axis::X, Turn::far_layer, -2));
    EXPECT_EQ(Turn(parse_algorithm("E")[0]), Turn(Axis::Y, Turn::middle_layer, -1));
    EXPECT_EQ(to_string(Turn(Axis::Z, 5, 1).moves()), "F B'");
    for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
        for (int mask = 0; mask <= Turn::whole_cube; ++mask) {
            for (const int angle : {-2, -1, 0, 1, 2}) {
                const Turn turn(axis, mask, angle);
                EXPECT_EQ(PartsCube().after(turn).facelets(), Facelets().after(turn.moves()));
                EXPECT_TRUE(PartsCube().after(turn).after(turn.inverse()).is_solved());
            }
        }
    }
}

TEST(PartsCube, AgreesWithTheSolversCube) {
    Random random(1);
    for (int i = 0; i < 50; ++i) {
        const Algorithm moves = any_moves(random);
        const PartsCube cube = PartsCube().after(moves);
        EXPECT_EQ(cube.facelets(), Facelets().after(moves));
        EXPECT_EQ(cube.cube(), Cube(moves));
        EXPECT_EQ(PartsCube(cube.cube()).facelets(), Cube(moves).facelets());

        const PartsCube read(cube.stickers());
        EXPECT_EQ(read.facelets(), cube.facelets());
        EXPECT_EQ(read.orientation(), cube.orientation());
        for (const PlacedPart& centre : placed(read, PartType::Centre)) {
            EXPECT_EQ(centre.orientation, 0);
        }
    }
}

TEST(PartsCube, ReadsOtherColours) {
    const Facelets colours("WWWWWWWWWRRRRRRRRRGGGGGGGGGYYYYYYYYYOOOOOOOOOBBBBBBBBB");
    EXPECT_EQ(PartsCube(colours.after(parse_algorithm("x R"))).facelets(), after("R").facelets());
}

TEST(PartsCube, ComposesAndInverts) {
    Random random(2);
    for (int i = 0; i < 50; ++i) {
        const Algorithm first = any_moves(random);
        const Algorithm second = any_moves(random);
        EXPECT_EQ(PartsCube().after(first) * PartsCube().after(second),
                  PartsCube().after(first + second));
        EXPECT_EQ(PartsCube().after(first).inverse(), PartsCube().after(inverse(first)));
    }
    EXPECT_EQ(after("R") * after("U U U"), after("R U'"));
}

TEST(PartsCube, SaysWhereEachPartIs) {
    const PartsCube cube = after("R");
    EXPECT_EQ(cube.location_of(Part("URF")), Part("UBR"));
    EXPECT_EQ(cube.at(Part("URF")), (PlacedPart{Part("DFR"), 1}));
    EXPECT_EQ(cube.at(Part("UR")), (PlacedPart{Part("RF"), 1}));
    EXPECT_EQ(cube.at(Part("R")), (PlacedPart{Part("R"), 3}));
    EXPECT_EQ(cube.face_of(Part("URF"), 0), Face::B);
    EXPECT_EQ(cube.unsolved_parts().size(), 9);
    EXPECT_EQ(after("x z").at(Part("core")).orientation, 18);
}

TEST(PartsCube, IsSolvedStrictlyOrAsItLooks) {
    const PartsCube twisted = after("(U R L U2 R' L')2");
    EXPECT_TRUE(twisted.looks_solved());
    EXPECT_FALSE(twisted.is_solved());
    EXPECT_THAT(twisted.unsolved_parts(), ElementsAre(Part("U")));
    EXPECT_TRUE(after("y").looks_solved());
    EXPECT_FALSE(after("y").is_solved());
    EXPECT_FALSE(after("M").looks_solved());
}

TEST(PartsCube, HasTwentyFourOrientationsWithDifferentHashes) {
    std::set<int> orientations;
    std::unordered_set<std::size_t> hashes;
    for (const std::string top : {"", "x", "x2", "x'", "z", "z'"}) {
        for (const char* front : {"", " y", " y2", " y'"}) {
            orientations.insert(after(top + front).orientation());
            hashes.insert(std::hash<PartsCube>()(after(top + front)));
        }
    }
    EXPECT_EQ(orientations.size(), 24);
    EXPECT_EQ(*orientations.rbegin(), 23);
    EXPECT_EQ(hashes.size(), 24);
}

TEST(PartsCube, SwipesRunClockwiseAndTravelWithTheSticker) {
    Random random(3);
    const PartsCube cube = PartsCube().after(any_moves(random));
    for (const Part part : Part::all()) {
        for (int sticker = 0; sticker < part.sticker_count(); ++sticker) {
            const Move clockwise(cube.face_of(part, sticker), 1, Layers::Whole);
            for (int direction = 0; direction < 4; ++direction) {
                // Four swipes one way go once around the cube.
                const Turn turn = cube.swipe(part, sticker, direction);
                EXPECT_EQ(cube.after(turn).swipe(part, sticker, direction), turn);
                EXPECT_NE(cube.after(turn).face_of(part, sticker), cube.face_of(part, sticker));

                const auto destination = [&](const PartsCube& from, int way) {
                    return from.after(from.swipe(part, sticker, way)).face_of(part, sticker);
                };
                EXPECT_EQ(destination(cube.after(Turn(clockwise)), direction),
                          destination(cube, (direction + 1) % 4));
            }
        }
    }
}

TEST(PartsCube, AClickTurnsAFaceOrASlice) {
    const auto click = [](const PartsCube& cube, std::string_view part, int sticker) {
        return to_string(cube.click(Part(part), sticker).moves());
    };
    EXPECT_EQ(click({}, "DBL", 2), "L");
    EXPECT_EQ(click(after("x"), "U", 0), "B");
    EXPECT_EQ(click({}, "FU", 1), "M");
    EXPECT_EQ(click({}, "FU", 0), "M'");
}

TEST(PartsCube, MayBeAssembledAnyWay) {
    const PartsCube model = after("R M' U");
    PartsCube cube;
    for (const PartType type : {PartType::Corner, PartType::Edge, PartType::Centre}) {
        cube = cube.with(placed(model, type));
    }
    EXPECT_EQ(cube, model);

    std::vector<PlacedPart> corners = placed({}, PartType::Corner);
    corners[0].orientation = 1;
    const PartsCube twisted = PartsCube().with(corners);
    EXPECT_THAT(twisted.unsolved_parts(), ElementsAre(Part("URF")));
    EXPECT_EQ(error_of([&] { twisted.cube(); }).code(), ErrorCode::TwistedCorner);
}

TEST(PartsCube, RefusesArgumentsOutOfRange) {
    const auto refusal = [](const std::function<void()>& action) -> std::string {
        return error_of(action).what();
    };
    EXPECT_THAT(refusal([] { Part(27).name(); }), HasSubstr("0 to 26, not 27"));
    EXPECT_THAT(refusal([] { Part("UD").name(); }), HasSubstr("no part"));
    EXPECT_THAT(refusal([] { Turn(static_cast<Axis>(3), 1, 1).moves(); }), HasSubstr("axis"));
    EXPECT_THAT(refusal([] { Turn(Axis::X, -1, 1).moves(); }), HasSubstr("mask"));
    EXPECT_THAT(refusal([] { Turn(Axis::X, 8, 1).moves(); }), HasSubstr("mask"));
    EXPECT_THAT(refusal([] { Turn(Axis::X, 1, -3).moves(); }), HasSubstr("angle"));
    EXPECT_THAT(refusal([] { Turn(Axis::X, 1, 3).moves(); }), HasSubstr("angle"));
    EXPECT_THAT(refusal([] { PartsCube().swipe(Part("UR"), 2, 0); }), HasSubstr("no sticker 2"));
    EXPECT_THAT(refusal([] { PartsCube().swipe(Part("UR"), 0, 4); }), HasSubstr("direction"));
    EXPECT_THAT(refusal([] { PartsCube().click(Part("core"), 0); }), HasSubstr("no sticker"));
    EXPECT_THAT(refusal([] { PartsCube().with({}); }), HasSubstr("not 0 parts"));

    std::vector<PlacedPart> edges = placed({}, PartType::Edge);
    for (const auto& [wrong, message] : {std::pair{PlacedPart{Part("UR"), 2}, "orientation 2"},
                                         std::pair{PlacedPart{Part("URF")}, "cannot lie at UR"},
                                         std::pair{PlacedPart{Part("RF")}, "twice"}}) {
        edges[0] = wrong;
        EXPECT_THAT(refusal([&] { PartsCube().with(edges); }), HasSubstr(message));
    }
}

TEST(PartsCube, RefusesImpossibleStickers) {
    const auto fault = [](const auto& stickers) {
        return error_of([&] { PartsCube(stickers).facelets(); }).code();
    };
    Stickers stickers = PartsCube().stickers();
    std::swap(stickers[0], stickers[3]); // A mirror image.
    EXPECT_EQ(fault(stickers), ErrorCode::ImpossiblePiece);
    stickers[0][0] = 6;
    EXPECT_EQ(fault(stickers), ErrorCode::InvalidArgument);
    stickers[0][0] = 1;
    EXPECT_EQ(fault(stickers), ErrorCode::WrongCounts);
    const Facelets flipped = parse_facelets(user_case("one flipped edge"));
    EXPECT_EQ(error_of([&] { PartsCube{flipped}.stickers(); }).code(), ErrorCode::FlippedEdge);
}

} // namespace
} // namespace cubist::testing
