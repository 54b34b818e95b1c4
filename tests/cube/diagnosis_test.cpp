#include "support/properties.hpp"

namespace cubist::testing {
namespace {

Error refusal(const std::string& stickers) {
    return error_of([&] { return Cube(Facelets(stickers)); });
}

std::string scrambled() { return read_rows(own_data("random200.facelets"))[0][0]; }

std::string with_exchange(std::string stickers, int a, int b) {
    std::swap(stickers[a], stickers[b]);
    return stickers;
}

TEST(Diagnosis, NamesEachFaultAndRepairsIt) {
    const std::string tidy = "BUUBUUDDFLRRLRRBBDFFUFFULRRBDDUDDUFFLLRLLRFFUBBDBBDLLR";
    struct Case {
        std::string stickers;
        ErrorCode code;
        std::string words;
    };
    for (const auto& [stickers, code, words] : std::vector<Case>{
             {user_case("one flipped edge"), ErrorCode::FlippedEdge, "flip the edge at UB"},
             {user_case("one twisted corner"), ErrorCode::TwistedCorner,
              "twisting any one corner counter-clockwise"},
             {user_case("two edges swapped"), ErrorCode::SwappedPieces,
              "swap the edges at UR and UF"},
             {user_case("one mistyped sticker"), ErrorCode::WrongCounts, "10 U and 8 F"},
             {std::string(tidy).replace(4, 1, "R"), ErrorCode::RepeatedCentre, "U5 and R5"},
             {std::string(tidy).replace(0, 1, "X"), ErrorCode::WrongCounts,
              "change U1 from X to B"},
             {std::string(tidy).replace(0, 1, "?"), ErrorCode::UnknownStickers, "U1"},
             {with_exchange(tidy, 8, 9), ErrorCode::ImpossiblePiece, "the corner at URF (LFU)"}}) {
        const Error error = refusal(stickers);
        EXPECT_EQ(error.code(), code) << stickers;
        EXPECT_THAT(error.what(), HasSubstr(words));
        EXPECT_EQ(error.details().repair, tidy) << error.what();
    }
    EXPECT_THAT(refusal(user_case("one mistyped sticker")).details().stickers, ElementsAre(21));
}

TEST(Diagnosis, NamesRepeatedAndMissingPieces) {
    const Error error = refusal(user_case("red and orange confused"));
    EXPECT_EQ(error.code(), ErrorCode::RepeatedPiece);
    EXPECT_THAT(error.what(),
                HasSubstr("the UL edge (at UR and UL) and the FR edge (at FR and FL)"));
    EXPECT_THAT(error.what(), HasSubstr("the UR edge and the FL edge not at all"));
    EXPECT_EQ(error.details().repair, Facelets().str());
}

TEST(Diagnosis, GivesTheRightDirectionForATwist) {
    // Seen from outside, URF's sides U, R, F run clockwise: here the U sticker has gone to R.
    const std::string clockwise =
        std::string(Facelets().str()).replace(8, 2, "FU").replace(20, 1, "R");
    EXPECT_THAT(refusal(clockwise).what(), HasSubstr("twist the corner at URF counter-clockwise"));
}

TEST(Diagnosis, FindsAFaceCopiedUpsideDownOrInAnotherOrder) {
    std::string upside_down = scrambled();
    std::reverse(upside_down.begin() + 45, upside_down.end());
    EXPECT_THAT(refusal(upside_down).what(), HasSubstr("face B by half a turn"));
    EXPECT_EQ(refusal(upside_down).details().repair, scrambled());

    std::string reordered;
    for (const std::size_t face : {0, 4, 2, 1, 5, 3}) {
        reordered += scrambled().substr(9 * face, 9);
    }
    EXPECT_THAT(refusal(reordered).what(), HasSubstr("not ULFRBD"));
}

TEST(Diagnosis, AnyMistakeInOneOrTwoStickersGetsALegalRepair) {
    EXPECT_TRUE(holds([](const Cube& cube) {
        const auto any = rc::gen::resize(100, rc::gen::inRange(0, 54));
        Facelets wrong = cube.facelets();
        wrong[*any] = "URFDLB"[*any % 6];
        wrong[*any] = "URFDLB"[*any % 6];
        try {
            return Cube(wrong).facelets() == wrong;
        } catch (const Error& error) {
            return Cube(Facelets(error.details().repair)).size() == 3 &&
                   !error.details().stickers.empty();
        }
    }));
}

TEST(Diagnosis, TheTrueCubeIsAmongTheRepairsOfTwoSwappedStickers) {
    Random random(1);
    for (int i = 0; i < 120; ++i) {
        const std::string truth = random_cube(random, i < 80 ? 2 : 3).facelets().str();
        const int count = static_cast<int>(truth.size());
        const std::string wrong = with_exchange(truth, i % count, (7 * i + i / 5 + 1) % count);
        try {
            const Cube legal{Facelets(wrong)};
        } catch (const Error& error) {
            const std::vector<Repair>& repairs = error.details().repairs;
            EXPECT_THAT(repairs, ::testing::Contains(::testing::Field(&Repair::facelets, truth)))
                << wrong;
            EXPECT_EQ(repairs.at(0).facelets, error.details().repair);
        }
    }
}

TEST(Diagnosis, NamesEveryRepairThatWorks) {
    const Error error = refusal(std::string("GROBRWRYGWWYOBYOYORBGWBG"));
    ASSERT_GT(error.details().repairs.size(), 1);
    for (const Repair& repair : error.details().repairs) {
        EXPECT_EQ(Cube(Facelets(repair.facelets)).size(), 2);
        EXPECT_THAT(error.what(), HasSubstr(repair.action));
    }
    EXPECT_EQ(refusal(user_case("one flipped edge")).details().repairs.size(), 12);
}

TEST(Diagnosis, AdmitsWhenNothingSmallHelps) {
    const Error error = refusal(std::string(54, 'U'));
    EXPECT_THAT(error.details().repair, IsEmpty());
    EXPECT_THAT(error.what(), HasSubstr("No small change"));
}

} // namespace
} // namespace cubist::testing
