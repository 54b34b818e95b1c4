#include "cubist/request/solve_job.hpp"
#include "support/checks.hpp"

namespace cubist::testing {
namespace {

using NamedValues = std::initializer_list<std::pair<std::string_view, std::string_view>>;

request::Request request_with(NamedValues options) {
    request::Request asked;
    for (const auto& [name, value] : options) {
        asked.set(name, {value});
    }
    return asked;
}

std::string solution_with(std::string_view cube, NamedValues options) {
    static request::Solvers solvers;
    TableStore tables;
    const request::SolveJob job(request_with(options), {solvers, tables});
    return to_string(job.solve(job.read(cube)).solution.moves);
}

TEST(PictureRequest, IsForTheCubeAsTheScrambleLeavesIt) {
    EXPECT_EQ(solution_with("x y", {{"picture", "true"}}), "");
    EXPECT_EQ(solution_with("U x", {{"picture", "true"}}), "B'");
    EXPECT_EQ(solution_with("r", {{"picture", "true"}}), "L'");
    EXPECT_EQ(solution_with("(U R L U2 R' L')2", {{"centres", ""}}), "");
    // The picture solver that is now kept must not serve a plain request.
    EXPECT_EQ(solution_with("(U R L U2 R' L')2", {}), "");
}

TEST(PictureRequest, ReachesTheTwistsOfATargetInAnyGrip) {
    EXPECT_EQ(solution_with("R", {{"picture", "true"}, {"target", "R U"}}), "U");
    EXPECT_EQ(solution_with("R z", {{"picture", "true"}, {"target", "R U x y"}}), "R");
    const std::string solved = Facelets().str();
    EXPECT_EQ(solution_with("F", {{"picture", "true"}, {"target", solved}}), "F'");
    const std::string odd = read_facelets("U").str();
    EXPECT_THAT(error_of([&] {
                    solution_with("F", {{"picture", "true"}, {"target", odd}});
                }).what(),
                HasSubstr("give the target as moves"));
}

TEST(PictureRequest, NamesWhatItRefuses) {
    const auto refusal = [](std::string_view cube, NamedValues options) -> std::string {
        return error_of([&] { solution_with(cube, options); }).what();
    };
    EXPECT_THAT(refusal(Facelets().str(), {{"picture", "true"}}), HasSubstr("with centres"));
    EXPECT_THAT(refusal(Facelets(2).str(), {{"centres", "U2"}}), HasSubstr("not the 2x2x2"));
    EXPECT_THAT(refusal("R", {{"picture", "true"}, {"size", "2"}}), HasSubstr("not the 2x2x2"));
    EXPECT_THAT(refusal("R", {{"picture", "true"}, {"centres", "R"}}), HasSubstr("not both"));
    EXPECT_THAT(refusal("R", {{"picture", "true"}, {"all", "true"}}), HasSubstr("not both"));
}

TEST(PictureRequest, HasOneSpellingInResumeData) {
    EXPECT_EQ(request_with({{"picture", "true"}}).deciding_flags(),
              "--method two-phase --metric htm --picture");
    EXPECT_EQ(request_with({{"centres", "F' U"}}).deciding_flags(),
              "--method two-phase --metric htm --centres \"U,F'\"");
}

} // namespace
} // namespace cubist::testing
