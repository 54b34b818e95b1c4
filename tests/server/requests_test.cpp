#include "server/running_server.hpp"
#include "support/request_cases.hpp"

namespace cubist::testing {
namespace {

TEST(Requests, AreAnsweredAsEverywhere) {
    const RunningServer server;
    expect_every_request_case("server", [&](const nlohmann::json& known) {
        const std::string command = known["command"];
        nlohmann::json body = nlohmann::json::object();
        for (const auto& option : known["options"].items()) {
            body[with_underscores(option.key())] = option.value();
        }
        if (known.contains("text")) {
            body[command == "apply" || command == "simplify" ? "moves" : "cube"] = known["text"];
        }
        return server.post("/api/v1/" + command, body).body;
    });
}

TEST(Requests, MayHoldManyCubes) {
    const RunningServer server;
    const nlohmann::json cubes{"R", "R Q", "U2"};
    EXPECT_THAT(split(server.post("/api/v1/solve", {{"cubes", cubes}}).body, '\n'),
                ElementsAre(HasSubstr("\"R'\""), HasSubstr("bad_notation"), HasSubstr("\"U2\"")));
    EXPECT_THAT(split(server.post("/api/v1/check", {{"cubes", cubes}}).body, '\n'),
                ElementsAre(HasSubstr("solvable"), HasSubstr("bad_"), HasSubstr("solvable")));
    EXPECT_EQ(server.post("/api/v1/solve", {{"cubes", cubes}, {"all", true}}).error_code(),
              "invalid_argument");
}

TEST(Requests, ForListsEndAtALimitOfSizeOrOfTime) {
    const RunningServer server;
    const nlohmann::json endless{
        {"cube", "R U"}, {"faces", "R,U,F"}, {"up_to", 100}, {"time", 0.05}};
    const auto stopped = nlohmann::json::parse(server.post("/api/v1/solve", endless).body);
    EXPECT_EQ(stopped["complete"], false);
    EXPECT_THAT(stopped.value("note", ""), HasSubstr("stopped"));

    // Each line is longer than all that may wait for the client.
    const nlohmann::json batch{{"cubes", {"F", "B"}}, {"goal", "eo"}, {"count", 1'000'000}};
    EXPECT_THAT(
        split(server.post("/api/v1/solve", batch).body, '\n'),
        ::testing::AllOf(::testing::SizeIs(2), ::testing::Each(HasSubstr("at most 100000"))));
}

TEST(Requests, MayAskForAnAnalysis) {
    const RunningServer server;
    const auto analyse = [&](const char* solution) {
        return server.post("/api/v1/analyse",
                           {{"cube", "R U2 R' U' R U' R'"}, {"solution", solution}});
    };
    EXPECT_EQ(nlohmann::json::parse(analyse("R U R' U R U2 R'").body)["stages"][1]["case"],
              "OLL 27 (Sune)");
    EXPECT_EQ(analyse("R Q").status, 422);
}

TEST(Requests, AreRefusedForAWrongTypeOrTooMuchWork) {
    const RunningServer server;
    for (const auto& [command, body] : std::vector<std::pair<std::string, std::string>>{
             {"solve", R"({"cube": "R", "cubes": []})"},
             {"solve", R"({"cubes": ["R", 1]})"},
             {"solve", R"({"cube": "R", "all": "true"})"},
             {"solve", R"({"cube": "R", "size": "3"})"},
             {"solve", R"({"cube": "R", "target": null})"},
             {"solve", R"({"cube": "R", "goal": "cross", "memory": "8G"})"},
             {"check", R"({"cube": "R", "method": "optimal"})"},
             {"apply", R"({"cube": "R"})"},
             {"scramble", R"({"count": 10001})"},
             {"scramble", R"({"count": 11, "moves": 100000})"}}) {
        EXPECT_EQ(server.send(post_request("/api/v1/" + command, body)).status, 400) << body;
    }
}

} // namespace
} // namespace cubist::testing
