#include "cubist/cube/orbits.hpp"
#include "support/puzzles.hpp"

namespace cubist::testing {
namespace {

const Orbit& orbit_named(int size, std::string_view name) {
    const std::span<const Orbit> all = orbits(size);
    return *std::find_if(all.begin(), all.end(), [&](const Orbit& o) { return o.name == name; });
}

Facelets with_exchanged(Facelets cube, const Slot& a, const Slot& b) {
    for (int side = 0; side < a.sides; ++side) {
        std::swap(cube[a.stickers[side]], cube[b.stickers[side]]);
    }
    return cube;
}

Facelets with_turned_in_place(Facelets cube, const Slot& slot) {
    for (int side = 1; side < slot.sides; ++side) {
        std::swap(cube[slot.stickers[0]], cube[slot.stickers[side]]);
    }
    return cube;
}

Facelets mixed_big_cube(int size, Random& random) {
    return Facelets(size).after(layer_moves(Puzzle(size), random, 80));
}

/// The error, after checking that its repair is a real cube.
Error repaired_fault(const Facelets& cube) {
    const Error error = error_of([&] { check_solvable(cube); });
    EXPECT_NO_THROW(check_solvable(Facelets(error.details().repair))) << error.what();
    return error;
}

TEST(Orbits, ShareOutEverySticker) {
    const std::vector<std::size_t> orbit_counts{1, 3, 3, 6, 7, 11};
    for (const Puzzle puzzle : every_puzzle) {
        std::vector<int> uses(puzzle.sticker_count());
        for (const Orbit& orbit : orbits(puzzle.size())) {
            for (const Slot& slot : orbit.slots) {
                std::for_each_n(slot.stickers.begin(), slot.sides, [&](int i) { ++uses.at(i); });
            }
        }
        EXPECT_THAT(uses, ::testing::Each(1));
        EXPECT_EQ(orbits(puzzle.size()).size(), orbit_counts[puzzle.size() - 2]);
    }
}

TEST(BigValidation, AcceptsWhatTurnsMakeInAnyGripAndScheme) {
    Random random(3);
    for (const Puzzle puzzle : every_puzzle) {
        for (int round = 0; round < 100; ++round) {
            std::string colours = "abcdef";
            std::shuffle(colours.begin(), colours.end(), random);
            Facelets cube = mixed_big_cube(puzzle.size(), random);
            for (int i = 0; i < cube.count(); ++i) {
                cube[i] = colours[index(face_from_letter(cube[i]).value())];
            }
            ASSERT_NO_THROW(check_solvable(cube)) << cube.str();
        }
    }
}

TEST(BigValidation, AcceptsEachParityOfAnEvenCube) {
    for (const int size : {4, 6}) {
        for (const Orbit& orbit : orbits(size)) {
            const Facelets swapped = with_exchanged(Facelets(size), orbit.slots[0], orbit.slots[7]);
            EXPECT_NO_THROW(check_solvable(swapped)) << orbit.name;
        }
    }
    // One pair of wings flipped, which a 3x3x3 cannot show.
    const Facelets flipped_pair = Facelets(4).after(
        Puzzle(4).parse("r2 B2 U2 l U2 r' U2 r U2 F2 r F2 l' B2 r2", Lowercase::Inner));
    Facelets expected(4);
    std::swap(expected[13], expected[33]);
    std::swap(expected[14], expected[34]);
    EXPECT_EQ(flipped_pair, expected);
    EXPECT_NO_THROW(check_solvable(flipped_pair));
}

TEST(BigValidation, RefusesWhatNoTurnsReachAndRepairsIt) {
    Random random(4);
    for (const int size : {4, 5, 6, 7}) {
        const Facelets cube = mixed_big_cube(size, random);
        const auto first_of = [&](std::string_view name) {
            return orbit_named(size, name).slots[0];
        };
        const auto fault_after_turning = [&](std::string_view name) {
            return repaired_fault(with_turned_in_place(cube, first_of(name))).code();
        };
        EXPECT_EQ(fault_after_turning("corners"), ErrorCode::TwistedCorner);
        EXPECT_EQ(fault_after_turning("wings_2"), ErrorCode::RepeatedPiece);
        if (size % 2 == 1) {
            const Slot& other = orbit_named(size, "edges").slots[1];
            EXPECT_EQ(fault_after_turning("edges"), ErrorCode::FlippedEdge);
            EXPECT_EQ(repaired_fault(with_exchanged(cube, first_of("edges"), other)).code(),
                      ErrorCode::SwappedPieces);
        }
    }
}

TEST(BigValidation, NamesThePieceAndTheRepair) {
    Facelets mistyped(4);
    mistyped[1] = 'F';
    const Error counts = repaired_fault(mistyped);
    EXPECT_EQ(counts.code(), ErrorCode::WrongCounts);
    EXPECT_THAT(counts.what(), HasSubstr("change U2 from F to U"));

    std::swap(mistyped[1] = 'U', mistyped[37]);
    const Error wing = repaired_fault(mistyped);
    EXPECT_EQ(wing.code(), ErrorCode::ImpossiblePiece);
    EXPECT_THAT(wing.what(), HasSubstr("the wing at U2-B3 (FB)"));
    EXPECT_EQ(wing.details().repair, Facelets(4).str());

    // The two oblique orbits of a 6x6x6 are mirror images, and never mix.
    const Error centres =
        repaired_fault(with_exchanged(Facelets(6), orbit_named(6, "centres_2_3").slots[0],
                                      orbit_named(6, "centres_2_4").slots[4]));
    EXPECT_EQ(centres.code(), ErrorCode::RepeatedPiece);
    EXPECT_THAT(centres.what(), HasSubstr("the R centre is at U9, "));
    EXPECT_EQ(centres.details().repair, Facelets(6).str());
}

TEST(BigValidation, FillsInOnlyWhatTheOtherStickersSettle) {
    Random random(5);
    for (const int size : {4, 5, 6, 7}) {
        const Facelets cube = mixed_big_cube(size, random);
        Facelets partial = cube;
        for (const Orbit& orbit : orbits(size)) {
            const Slot& slot = orbit.slots[random() % orbit.slots.size()];
            std::for_each_n(slot.stickers.begin(), slot.sides, [&](int i) { partial[i] = '?'; });
        }
        EXPECT_EQ(complete(partial), cube);
    }
    Facelets two_centres(4);
    two_centres[5] = two_centres[21] = two_centres[1] = '?';
    EXPECT_THAT(error_of([&] { complete(two_centres); }).details().stickers, ElementsAre(5, 21));
    two_centres[2] = 'F';
    EXPECT_EQ(error_of([&] { complete(two_centres); }).code(), ErrorCode::WrongCounts);
}

} // namespace
} // namespace cubist::testing
