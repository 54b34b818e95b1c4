#include "cubist/os/child_process.hpp"
#include "cubist/os/overwriting.hpp"
#include "cubist/os/whole_file.hpp"
#include "support/checks.hpp"

namespace cubist::testing {
namespace {

namespace fs = std::filesystem;
using os::ChildProcess;

TEST(ChildProcess, PassesWordsAsTheyAre) {
    ChildProcess echo({"echo", "$HOME; 'a'", "*"});
    EXPECT_EQ(echo.read_to_end(), "$HOME; 'a' *\n");
    EXPECT_EQ(echo.finish(), 0);
}

TEST(ChildProcess, ReportsHowItEnded) {
    ChildProcess child({"sh", "-c", "read word; echo no >&2; echo $word >&2; exit 7"});
    EXPECT_TRUE(child.write(std::as_bytes(std::span(std::string_view("cube\n")))));
    EXPECT_EQ(child.finish(), 7);
    EXPECT_EQ(child.complaint(), "no; cube");
}

TEST(ChildProcess, SurvivesAProgramThatStopsReading) {
    const ChildProcess child({"true"});
    EXPECT_FALSE(child.write(std::vector<std::byte>(1 << 24)));
}

TEST(ChildProcess, GivesUpOnSilenceAndOnAMissingProgram) {
    const ChildProcess silent({"sleep", "1000"});
    EXPECT_THAT(error_of([&] { silent.read_to_end(std::chrono::milliseconds(1)); }).what(),
                HasSubstr("stopped answering"));
    EXPECT_THAT(error_of([] { ChildProcess({"no-such-program"}).finish(); }).what(),
                HasSubstr("no-such-program: it is not installed"));
}

TEST(ChildProcess, AStopEndsTheWaitForOutputAndForTheEnd) {
    int checks = 0;
    ChildProcess hung({"sleep", "1000"}, [&] {
        if (++checks % 3 == 0) {
            throw Error(ErrorCode::Cancelled, "stopped");
        }
    });
    EXPECT_EQ(error_of([&] { hung.read_to_end(); }).code(), ErrorCode::Cancelled);
    EXPECT_EQ(error_of([&] { hung.finish(); }).code(), ErrorCode::Cancelled);
}

TEST(ChildProcess, GivesUpOnAProgramThatClosesItsOutputAndStays) {
    ChildProcess hung({"sh", "-c", "exec sleep 1000 >&-"});
    EXPECT_EQ(hung.read_to_end(), "");
    EXPECT_STREQ(error_of([&] { hung.finish(std::chrono::milliseconds(5)); }).what(),
                 "sh has stopped answering");
}

TEST(Overwriting, KnowsAnInputUnderEveryName) {
    const ScratchDirectory scratch;
    const fs::path input = scratch / "a";
    write_file(input, "mine");
    fs::create_symlink("a", scratch / "link");
    fs::create_hard_link(input, scratch / "twin");
    fs::create_directory_symlink(".", scratch / "here");
    for (const fs::path& name :
         {input, fs::relative(input), scratch / "link", scratch / "twin", scratch / "here/./a",
          scratch / "missing/../a", scratch / "missing/../twin"}) {
        EXPECT_THAT(error_of([&] {
                        os::require_not_input(name, {"other", input});
                    }).what(),
                    HasSubstr("is the input"));
        EXPECT_EQ(error_of([&] { os::require_not_input(input, {name}); }).code(),
                  ErrorCode::FileError);
    }
    write_file(scratch / "copy", "mine");
    EXPECT_NO_THROW(os::require_separate_outputs(
        {scratch / "copy", scratch / "new", "/dev/null", "", ""}, {input, "/dev/null", ""}));
    EXPECT_THAT(error_of([&] {
                    os::require_separate_outputs({scratch / "new", scratch / "here/new"}, {});
                }).what(),
                HasSubstr("is already another output"));
}

TEST(WholeFile, ReadsUpToTheLimit) {
    const ScratchDirectory scratch;
    const std::string content(100'000, 'x');
    write_file(scratch / "a", content);
    EXPECT_EQ(os::read_whole_file(scratch / "a", content.size()), content);
    for (const fs::path& path : {scratch / "a", fs::path("/dev/zero")}) {
        EXPECT_EQ(error_of([&] { os::read_whole_file(path, content.size() - 1); }).code(),
                  ErrorCode::LimitExceeded);
    }
}

TEST(WholeFile, LeavesTheOldFileUntilTheNewOneIsComplete) {
    const ScratchDirectory scratch;
    write_file(scratch / "a", "old");
    os::Replacement(scratch / "a").append("half");
    EXPECT_EQ(read_file(scratch / "a"), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
}

TEST(WholeFile, KeepsLinksAndPermissions) {
    const ScratchDirectory scratch;
    const fs::perms personal = fs::perms::owner_read | fs::perms::owner_write;
    write_file(scratch / "a", "old");
    fs::permissions(scratch / "a", personal);
    fs::create_symlink("a", scratch / "link");
    os::replace_file(scratch / "link", "new");
    EXPECT_EQ(read_file(scratch / "a"), "new");
    EXPECT_EQ(fs::status(scratch / "a").permissions(), personal);
}

TEST(WholeFile, RefusesAPlaceThatItCannotWrite) {
    const ScratchDirectory scratch;
    for (const fs::path& path : {scratch / "absent/a", scratch.path(), fs::path()}) {
        EXPECT_EQ(error_of([&] { os::replace_file(path, "new"); }).code(), ErrorCode::FileError);
    }
}

} // namespace
} // namespace cubist::testing
