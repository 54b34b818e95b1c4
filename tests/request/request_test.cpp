#include "cubist/request/options.hpp"
#include "cubist/request/solve_job.hpp"
#include "support/checks.hpp"

#include <future>

namespace cubist::testing {
namespace {

using request::Json;

TEST(Options, EachHasACaseThatRunsThroughEveryFrontEnd) {
    const std::string cases = read_file(own_data("requests.jsonl"));
    for (const request::Option& option : request::options()) {
        EXPECT_THAT(cases, HasSubstr('"' + std::string(option.name) + "\": "));
    }
}

TEST(Options, KeepTheirSpellingAndOrderInResumeData) {
    request::Request asked;
    EXPECT_EQ(asked.deciding_flags(), "--method two-phase --metric htm");
    for (const auto& [name, value] : {std::pair{"all", "true"},
                                      {"letters", "A"},
                                      {"cross", "red"},
                                      {"target", "R\nU"},
                                      {"time", "500ms"},
                                      {"max_length", "020"},
                                      {"size", "3"},
                                      {"input", "moves"},
                                      {"tables", "small"},
                                      {"faces", "R U F2"},
                                      {"metric", "qtm"},
                                      {"method", "optimal"},
                                      {"threads", "4"},
                                      {"memory", "2G"}}) {
        asked.set(name, {value});
    }
    EXPECT_EQ(asked.deciding_flags(),
              "--method optimal --metric qtm --faces U,R,F2 --tables small --input moves --size 3 "
              "--max-length 20 --time 0.5s --target \"R|U\" --cross \"red\" --letters \"A\" --all");
}

TEST(Json, EscapesTextAndKeepsItUtf8) {
    EXPECT_EQ(Json("a\"\\\n\u00e9").text(), "\"a\\\"\\\\\\u000a\u00e9\"");
    EXPECT_EQ(Json("caf\xE9").text(), "\"caf\u00e9\"");
    EXPECT_EQ(Json::object({{"a", 2.5e-7}, {"b", std::vector{1, 2}}}).text(),
              R"({"a":2.5e-07,"b":[1,2]})");
}

TEST(Solvers, AreSharedOnlyByEqualSettingsAndNotKeptForEver) {
    request::Solvers solvers;
    TableStore tables;
    const auto with_buffer = [&](const std::string& sticker, Metric metric = Metric::Htm) {
        const SolverSettings settings{.moves = MoveSet(metric),
                                      .options = {{"edge-buffer", sticker}}};
        return solvers.solver("pochmann", settings, tables, nullptr);
    };
    const auto first = with_buffer("UR");
    EXPECT_EQ(with_buffer("UR"), first);
    EXPECT_NE(with_buffer("UF"), first);
    solvers.forget(*first);
    const auto second = with_buffer("UR");
    EXPECT_NE(second, first);
    for (const Metric metric : all_metrics) {
        for (const char* sticker : {"UB", "UL", "DF", "DB"}) {
            with_buffer(sticker, metric);
        }
    }
    EXPECT_EQ(second.use_count(), 1);
}

TEST(Solvers, LetAWaitingThreadGiveUpAndKeepNoFailure) {
    struct StuckTables : TableStore {
        std::promise<void> asked;
        std::promise<void> released;
        Table obtain(const TableRecipe& /*recipe*/) override {
            asked.set_value();
            released.get_future().wait();
            throw Error(ErrorCode::FileError, "no table");
        }
    } stuck;
    request::Solvers solvers;
    auto first = std::async(std::launch::async, [&] {
        return error_of([&] { solvers.scrambler(2, stuck, nullptr); }).code();
    });
    stuck.asked.get_future().wait();
    const std::atomic<bool> cancel = true;
    TableStore tables;
    EXPECT_EQ(error_of([&] { solvers.scrambler(2, tables, &cancel); }).code(),
              ErrorCode::Cancelled);
    stuck.released.set_value();
    EXPECT_EQ(first.get(), ErrorCode::FileError);
    EXPECT_NE(solvers.scrambler(2, tables, nullptr), nullptr);
}

} // namespace
} // namespace cubist::testing
