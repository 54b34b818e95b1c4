#include "support/puzzles.hpp"

namespace cubist::testing {
namespace {

std::string with_separator(const Facelets& cube, std::string_view separator) {
    std::string text;
    for (const char sticker : cube.str()) {
        text.append(1, sticker).append(separator);
    }
    return text;
}

TEST(BigInput, StickersGiveTheirSizeAndScramblesNeedOne) {
    Random random(10);
    for (const int size : {4, 5, 6, 7}) {
        for (const int length : {0, 1, 40, 60, 80, 100}) {
            const Algorithm scramble = random_moves(random, length, size);
            const Facelets cube = Facelets(size).after(scramble);
            for (const char* separator : {"", " ", "', '"}) {
                ASSERT_EQ(read_input(with_separator(cube, separator)).solvable(), cube);
            }
            const CubeInput input = read_input(to_string(scramble), {.size = size});
            ASSERT_EQ(input.solvable(), cube) << to_string(scramble);
            ASSERT_THAT(input.notes, IsEmpty());
        }
    }
    EXPECT_EQ(read_facelets("3Rw"), read_facelets("x"));
    EXPECT_EQ(read_facelets("https://alpha.twizzle.net/edit/?puzzle=5x5x5&setup-alg=3Rw"),
              Facelets(5).after(Puzzle(5).parse("3Rw")));
}

TEST(BigInput, NamesTheSizeThatWasMeant) {
    const auto refusal = [](const std::string& text, std::optional<int> size = {}) -> std::string {
        return error_of([&] { read_input(text, {.size = size}).cube(); }).what();
    };
    EXPECT_THAT(refusal(Facelets(5).str().substr(1)), HasSubstr("1 too few: a 5x5x5 has 150"));
    EXPECT_THAT(refusal(Facelets(4).str(), 5), HasSubstr("are a 4x4x4, but a 5x5x5 is wanted"));
    EXPECT_THAT(refusal(Facelets(4).str() + Facelets(7).str()), HasSubstr("the largest cube"));
    EXPECT_THAT(refusal("Rw", 4), HasSubstr("this is a 4x4x4"));
}

TEST(BigInput, SaysHowItReadASmallLetter) {
    EXPECT_THAT(read_input("r U", {.size = 4}).notes, ElementsAre(HasSubstr("SiGN")));
    EXPECT_THAT(read_input("r U", {.size = 3}).notes, IsEmpty());
    const CubeInput inner = read_input("r U", {.size = 4, .lowercase = Lowercase::Inner});
    EXPECT_EQ(to_string(inner.scramble), "2R U");
    EXPECT_THAT(inner.notes, IsEmpty());
}

TEST(Masks, KeepTheirOpenStickersIfSomeCubeFits) {
    for (const Puzzle puzzle : every_puzzle) {
        Facelets top_only(puzzle.size());
        for (int i = puzzle.sticker_count() / 6; i < puzzle.sticker_count(); ++i) {
            top_only[i] = '?';
        }
        const CubeInput input = read_input(top_only.str());
        EXPECT_EQ(input.solvable(OpenStickers::Keep), top_only);
        EXPECT_EQ(error_of([&] { input.solvable(); }).code(), ErrorCode::UnknownStickers);

        Facelets one_open(puzzle.size());
        one_open[0] = '?';
        EXPECT_TRUE(read_input(one_open.str()).solvable(OpenStickers::Keep).is_solved());
        EXPECT_EQ(read_input(one_open.str(), {InputKind::Mask}).solvable(), one_open);

        // The R and F stickers of the corner at URF.
        const int face = puzzle.sticker_count() / 6;
        top_only[face] = top_only[2 * face + puzzle.size() - 1] = 'R';
        EXPECT_EQ(
            error_of([&] { read_input(top_only.str(), {InputKind::Mask}).solvable(); }).code(),
            ErrorCode::ImpossiblePiece);
    }
}

} // namespace
} // namespace cubist::testing
