#include "support/properties.hpp"

#include <regex>

namespace cubist::testing {
namespace {

std::string reprinted(std::string_view text) { return to_string(parse_algorithm(text)); }

Error notation_refusal(std::string_view text) {
    return error_of([&] { parse_algorithm(text); });
}

TEST(Notation, EveryKnownFormMakesItsFacelets) {
    const auto rows = read_rows(own_data("notation.tsv"));
    ASSERT_GT(rows.size(), 80);
    for (const auto& row : rows) {
        std::string text = std::regex_replace(row[0], std::regex(R"(\\n)"), "\n");
        text = std::regex_replace(text, std::regex(R"(\\r)"), "\r");
        EXPECT_EQ(Facelets().after(parse_algorithm(text)).str(), row[1]) << text;
        EXPECT_EQ(read_facelets(text).str(), row[1]) << text;
        EXPECT_EQ(read_cube(text), Cube(Facelets(row[1]))) << text;
    }
}

TEST(Notation, ParsesWhatItPrints) {
    EXPECT_TRUE(
        holds([](const Algorithm& moves) { return parse_algorithm(to_string(moves)) == moves; }));
}

TEST(Notation, PrintsStandardNames) {
    EXPECT_EQ(reprinted("r 2R 3R 3Rw 2-3r Ri R2' X m"), "Rw M' L' x Lw' R' R2 x M");
    EXPECT_EQ(reprinted("[F: R, U]"), "F R U R' U' F'");
    EXPECT_EQ(reprinted("(R U) * 2 (F)'2 (D)0"), "R U R U F' F'");
    EXPECT_EQ(reprinted("(R U) x2"), "R U x2");
    EXPECT_EQ(reprinted("R U # F\nD (18f*, 24q) (12 HTM)"), "R U D");
    EXPECT_EQ(reprinted("R100000000000000000000001"), "R");
}

TEST(Notation, ReadsWideTurnsInEitherCase) { EXPECT_EQ(reprinted("RW U rW'"), "Rw U Rw'"); }

TEST(Notation, PassesOverABareLengthOnlyIfItIsTheLength) {
    EXPECT_EQ(reprinted("(D U') F2 (2)"), "D U' F2");
    EXPECT_EQ(reprinted("F2 (D U') (2)"), "F2 D U'");
    EXPECT_EQ(reprinted("R2 U F2 (5) // in quarter turns"), "R2 U F2");
    for (const char* text : {"(R U) (2)", "R U (3)", "R (1) U"}) {
        EXPECT_EQ(notation_refusal(text).code(), ErrorCode::BadNotation) << text;
    }
}

TEST(Notation, ReadsOddSpacesAndWindowsText) {
    EXPECT_EQ(reprinted("\uFEFFR\u00A0U\u200B F"), "R U F");
    EXPECT_EQ(reprinted("R\x92 U\xB4 F\xB2"), "R' U' F2");
}

TEST(Notation, ErrorsPointAtTheirColumn) {
    for (const auto& [text, column] : std::vector<std::pair<std::string, int>>{{"R U Q", 5},
                                                                               {"R’ U’ Q", 7},
                                                                               {"R (U F", 3},
                                                                               {"R U)", 4},
                                                                               {"[R, U, F]", 6},
                                                                               {"R 2", 3},
                                                                               {"R ' U", 3},
                                                                               {"R''", 3},
                                                                               {"4R", 1},
                                                                               {"R /* U", 3},
                                                                               {"(R U]", 5},
                                                                               {"R: U", 2},
                                                                               {"(R U)x3", 6},
                                                                               {"U [r]", 3},
                                                                               {"(R U)*", 7},
                                                                               {"2-R", 1}}) {
        const Error error = notation_refusal(text);
        EXPECT_EQ(error.code(), ErrorCode::BadNotation) << text;
        EXPECT_EQ(error.details().position.value().column, column) << text;
    }
    EXPECT_THAT(notation_refusal("R\nU Q").what(), StartsWith("line 2, column 3: "));
}

TEST(Notation, KeepsControlCharactersOutOfMessages) {
    EXPECT_THAT(notation_refusal("R \x1B[2J").what(), HasSubstr("U+001B"));
}

TEST(Notation, AcceptsUpToEachLimitAndNoMore) {
    const auto nested = [](int depth) {
        return std::string(depth, '(') + "R" + std::string(depth, ')');
    };
    EXPECT_EQ(reprinted(nested(limits::nesting)), "R");
    EXPECT_EQ(parse_algorithm("(R U)50000").size(), limits::expanded_moves);
    EXPECT_THAT(parse_algorithm(std::string(limits::text_bytes, ' ')), IsEmpty());

    std::string conjugates = "[";
    std::string commutators = "R";
    for (int i = 0; i < 5000; ++i) {
        conjugates += "R:";
        commutators = i < 40 ? "[" + commutators.append(",U]") : commutators;
    }
    for (const std::string& text :
         {nested(limits::nesting + 1), std::string("(R U)50000 R"),
          std::string(limits::text_bytes + 1, ' '), std::string("((((R U)999)999)999)999"),
          std::string("(R)99999999999999999999999"), conjugates + "U]", commutators,
          std::string("((R)60000)0 ((R)60000)0")}) {
        EXPECT_EQ(notation_refusal(text).code(), ErrorCode::LimitExceeded) << text.substr(0, 40);
    }
}

} // namespace
} // namespace cubist::testing
