// The firmware's portable part, on this machine, where far more input can be tried.

#include "core/board.hpp"
#include "support/checks.hpp"

#include <regex>

namespace cubist::testing {
namespace {

using firmware::Verb;

firmware::Command read_line(std::string_view line) {
    firmware::LineReader reader;
    for (const char byte : line) {
        EXPECT_EQ(reader.receive(byte).verb, Verb::Nothing);
    }
    return reader.receive('\n');
}

TEST(LineReader, ReadsEachCommandUpToItsLimits) {
    const auto fields = [](std::string_view line) {
        const firmware::Command command = read_line(line);
        return std::tuple<Verb, int, int, int>(command.verb, command.motor, command.amount,
                                               command.rpm);
    };
    EXPECT_EQ(fields("1 -3600 600"), std::tuple(Verb::Turn, 1, -3600, 600));
    EXPECT_EQ(fields(" 0  95 1 \r"), std::tuple(Verb::Turn, 0, 95, 1));
    EXPECT_EQ(fields("1 1000"), std::tuple(Verb::Grab, 1, 400, 0));
    EXPECT_EQ(fields("0 2000"), std::tuple(Verb::Release, 0, 100, 0));
    EXPECT_EQ(fields("release 1 5000"), std::tuple(Verb::Release, 1, 5000, 0));
    EXPECT_EQ(fields("jog 1 -2000 7"), std::tuple(Verb::Jog, 1, -2000, 7));
    EXPECT_EQ(fields("ramp 30000"), std::tuple(Verb::Ramp, 0, 30000, 0));
    EXPECT_EQ(read_line(" \r").verb, Verb::Nothing);
    for (const char* line : {"1 -3601 600", "1 90 601", "grab 0 5001", "grab 0 -1", "jog 0 2001 9",
                             "ramp 30001", "2 2000"}) {
        EXPECT_EQ(read_line(line).verb, Verb::OutOfRange) << line;
    }
    EXPECT_EQ(read_line("0 90 100" + std::string(24, ' ')).verb, Verb::Turn);
    EXPECT_EQ(read_line("0 90 100" + std::string(25, ' ')).verb, Verb::TooLong);
}

TEST(LineReader, MovesOnlyOnLinesOfTheGrammar) {
    const std::regex grammar(" *((jog +)?-?\\d+ +-?\\d+ +\\d+|-?\\d+ +0*[12]000|"
                             "(grab|release) +-?\\d+ +-?\\d+) *\r?");
    const std::array seeds{"0 -95 100", "1 1000", "0 2000", "grab 1 400", "jog 0 -7 60"};
    const std::string_view letters{"0123456789 -+.x\r\t\xFF\0", 19};
    Random random(1);
    int accepted = 0;
    for (int i = 0; i < 20'000; ++i) {
        std::string line = seeds[i % seeds.size()];
        for (auto edits = random() % 3 + 1; edits > 0; --edits) {
            line.replace(random() % line.size(), random() % 2, 1, letters[random() % 19]);
        }
        if (const Verb verb = read_line(line).verb; verb >= Verb::Turn && verb <= Verb::Release) {
            ASSERT_TRUE(std::regex_match(line, grammar)) << line;
            ++accepted;
        }
    }
    EXPECT_GT(accepted, 500);
}

TEST(Board, RefusesWhatItsQueueCannotHoldAndStillStops) {
    firmware::Board board(0, firmware::Servo::Gripping, firmware::Servo::Clear);
    std::string replies;
    const auto send = [&](std::string_view line) {
        std::ranges::for_each(line, [&](char byte) { board.receive(byte); });
    };
    for (int i = 0; i < 1000; ++i) {
        send("0 90 100\n");
    }
    send("stop\n");
    while (board.has_reply()) {
        replies += board.take_reply_byte();
    }
    EXPECT_THAT(replies, ::testing::EndsWith("error full\nstopped 1 0 2 0\n"));
    EXPECT_TRUE(board.is_idle());
}

} // namespace
} // namespace cubist::testing
