#include "support/checks.hpp"

namespace cubist::testing {
namespace {

/// After R U.
constexpr std::string_view after_r_u = "UUFFUBRRRRFDDBDBFDLLLLUB";

std::string written(std::string_view faces, std::string_view symbols, std::size_t group,
                    std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < faces.size(); ++i) {
        text += i > 0 && i % group == 0 ? separator : "";
        text += symbols[index(face_from_letter(faces[i]).value())];
    }
    return text;
}

Error pocket_refusal(std::string_view text, std::optional<int> size = {}) {
    return error_of([&] { read_cube(text, InputKind::Detect, size); });
}

TEST(PocketInput, ReadsAnySymbolsWithAnySeparators) {
    Random random(1);
    for (int i = 0; i < 100; ++i) {
        const Cube cube = random_cube(random, 2);
        const std::string faces = cube.facelets().str();
        for (const char* symbols : {"URFDLB", "urfdlb", "WRGYOB", "012345", "WRGBOb", "ABC123"}) {
            for (const std::size_t group : {1, 2, 4, 24}) {
                for (const char* separator : {" ", ", ", "/", "\r\n"}) {
                    const std::string text = written(faces, symbols, group, separator);
                    ASSERT_EQ(read_cube(text), cube) << text;
                }
            }
        }
        ASSERT_EQ(read_cube("['" + written(faces, "URFDLB", 1, "', '") + "']"), cube);
        ASSERT_EQ(read_cube("[[" + written(faces, "012345", 4, "],[") + "]]"), cube);
    }
}

TEST(PocketInput, ReadsNets) {
    EXPECT_EQ(read_facelets("R U", InputKind::Detect, 2).str(), after_r_u);
    EXPECT_EQ(read_facelets("   UU\n   FF\nFD RR UB LL\nLL FD RR UB\n   DB\n   DB").str(),
              after_r_u);
    EXPECT_EQ(read_facelets("   UU\n   FF\nFD RR UB\nLL FD RR\n   DB\n   DB\n   BU\n   LL").str(),
              after_r_u);
}

TEST(PocketInput, TheOtherSizeIsRefused) {
    EXPECT_THAT(pocket_refusal(after_r_u, 3).what(),
                HasSubstr("are a 2x2x2, but a 3x3x3 is wanted"));
    EXPECT_THAT(pocket_refusal(Facelets().str(), 2).what(), HasSubstr("are a 3x3x3, but a 2x2x2"));
    EXPECT_EQ(error_of([] { parse_facelets(after_r_u, 3); }).code(), ErrorCode::WrongLength);
    EXPECT_EQ(pocket_refusal("R U", 8).code(), ErrorCode::InvalidArgument);
    EXPECT_EQ(read_cube("R U").size(), 3);
}

TEST(PocketInput, AStickerTooFewOrTooManyIsNeverAScramble) {
    Random random(2);
    for (int i = 0; i < 240; ++i) {
        const std::string whole = random_cube(random, 2).facelets().str();
        for (const std::string& wrong :
             {std::string(whole).erase(i % 24, 1), std::string(whole).insert(i % 24, "R")}) {
            for (const std::size_t group : {1, 4, 30}) {
                const std::string text = written(wrong, "URFDLB", group, " ");
                ASSERT_EQ(pocket_refusal(text).code(), ErrorCode::WrongLength) << text;
            }
        }
    }
    EXPECT_THAT(pocket_refusal(after_r_u.substr(1)).what(),
                HasSubstr("1 too few: a 2x2x2 has 24, 4 of each colour, but there are 3 U"));
}

TEST(PocketInput, TurnsThatGoRoundTheFacesAreNotNearlyACube) {
    // They are read as a scramble, which is safe only if no slip makes them of a real cube.
    const std::string round = "RUFDLBRUFDLBRUFDLBRUFDLBR";
    const auto expect_illegal = [](const std::string& text) {
        EXPECT_THROW(Cube{Facelets(text)}, Error) << text;
    };
    for (std::size_t i = 0; i < 24; ++i) {
        expect_illegal(std::string(round).erase(i, 1));
        expect_illegal(round.substr(0, 23).insert(i, "B"));
    }
}

TEST(PocketInput, AScrambleIsNeverStickers) {
    Random random(3);
    for (int i = 0; i < 3000; ++i) {
        const int size = 2 + i % 2;
        const Algorithm moves = random_moves(random, 12 + i % 17, size);
        std::string text = to_string(moves);
        ASSERT_EQ(read_cube(text, InputKind::Detect, size), Cube(moves, size)) << text;
        std::erase(text, ' ');
        ASSERT_EQ(read_cube(text, InputKind::Detect, size), Cube(moves, size)) << text;
    }
    EXPECT_EQ(pocket_refusal("R U2 F' D L2 B R' U F2 D' L B2 R U' F Q L' B R2 U")
                  .details()
                  .position->column,
              39);
}

TEST(PocketInput, EachFaultIsNamedAndRepaired) {
    struct Case {
        std::string text;
        ErrorCode code;
        std::string words;
    };
    for (const auto& [text, code, words] : std::vector<Case>{
             {"UUUFURRRFRFFDDDDLLLLBBBB", ErrorCode::TwistedCorner,
              "twist the corner at URF counter-clockwise"},
             {"UUUURRRRFFFFDDBDLLDLBBBL", ErrorCode::TwistedCorner, "twist the corner at DBL"},
             {"UUUURRRRFFFFDDUDLLLLBBBB", ErrorCode::WrongCounts, "change D3 from U to D"},
             {"UUUURRRRFFFFDDDDLLLLBBBX", ErrorCode::WrongCounts, "change B4 from X to B"},
             {"UUURURRRFFFFDDDDLLLLBBBB", ErrorCode::ImpossiblePiece,
              "no real piece is coloured like the corner at URF (RUF)."},
             {"UUUURRRRFFFFDDLDLLDLBBBB", ErrorCode::ImpossiblePiece,
              "no real piece is coloured like the corner at DBL (LBD)."}}) {
        const Error error = pocket_refusal(text);
        EXPECT_EQ(error.code(), code) << text;
        EXPECT_THAT(error.what(), HasSubstr(words));
        EXPECT_EQ(error.details().repair, Facelets(2).str()) << error.what();
    }
    // Four stickers in the opposite colour, which make other real pieces.
    EXPECT_EQ(pocket_refusal("UUUURRLRFFFBDDDDRLLLBFBB").code(), ErrorCode::RepeatedPiece);
}

TEST(PocketInput, AnyMistakeInOneOrTwoStickersGetsALegalRepair) {
    Random random(4);
    for (int i = 0; i < 60; ++i) {
        Facelets wrong = random_cube(random, 2).facelets();
        for (int mistake = 0; mistake <= i % 2; ++mistake) {
            wrong[static_cast<int>(random() % 24)] = "URFDLB"[random() % 6];
        }
        try {
            EXPECT_EQ(read_cube(wrong.str()).size(), 2);
        } catch (const Error& error) {
            EXPECT_EQ(Cube(Facelets(error.details().repair)).size(), 2) << error.what();
            EXPECT_THAT(error.details().stickers, Not(IsEmpty()));
        }
    }
}

} // namespace
} // namespace cubist::testing
