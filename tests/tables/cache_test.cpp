#include "cubist/os/file.hpp"
#include "cubist/tables/build_plan.hpp"
#include "cubist/tables/cache.hpp"
#include "support/checks.hpp"

#include <fcntl.h>

#include <csignal>
#include <thread>

namespace cubist::testing {
namespace {

namespace fs = std::filesystem;

class Cache : public ::testing::Test {
protected:
    static constexpr std::size_t size = 3'000'000;

    TableRecipe recipe(std::uint32_t version = 1) {
        return {"sample", version, size, [this](BuildPlan& plan, std::span<std::byte> bytes) {
                    ++builds_;
                    plan.add(1, {size / 1000, [bytes](std::size_t job) {
                                     std::fill_n(&bytes[1000 * job], 1000,
                                                 static_cast<std::byte>(job));
                                 }});
                }};
    }

    static bool is_right(const Table& table) {
        return table.bytes().size() == size &&
               table.bytes()[2'500'000] == static_cast<std::byte>(2500);
    }

    ScratchDirectory scratch_;
    fs::path file_ = scratch_ / "new/cubist-sample.table";
    std::atomic<int> builds_ = 0;
    std::string warnings_;
    TableCache cache_{scratch_ / "new", [this](const std::string& text) { warnings_ += text; }};
};

TEST_F(Cache, BuildsOnceThenLoads) {
    EXPECT_FALSE(cache_.find(recipe()));
    EXPECT_TRUE(is_right(cache_.obtain(recipe())));
    EXPECT_TRUE(is_right(cache_.obtain(recipe())));
    EXPECT_FALSE(cache_.build(recipe()));
    EXPECT_EQ(builds_, 1);
    EXPECT_EQ(warnings_, "");
}

TEST_F(Cache, RefusesEveryDamagedHeaderByte) {
    cache_.build(recipe());
    const std::string good = read_file(file_).substr(0, 128);
    for (std::size_t i = 0; i < good.size(); ++i) {
        overwrite(file_, i, std::string(1, static_cast<char>(good[i] ^ 1)));
        EXPECT_FALSE(cache_.find(recipe())) << i;
        overwrite(file_, 0, good);
    }
    EXPECT_TRUE(cache_.find(recipe()));
}

TEST_F(Cache, ReplacesAFileOfTheWrongLengthOrVersion) {
    for (const std::size_t length : {std::size_t{0}, std::size_t{100}, size, 2 * size}) {
        cache_.obtain(recipe());
        fs::resize_file(file_, length);
        EXPECT_THAT(cache_.list().at(0).problem, Not(IsEmpty()));
        EXPECT_TRUE(is_right(cache_.obtain(recipe())));
        EXPECT_EQ(cache_.verify().at(0).problem, "");
    }
    EXPECT_FALSE(cache_.find(recipe(2)));
    EXPECT_TRUE(cache_.build(recipe(2)));
}

TEST_F(Cache, FindsDamagedContentByItsChecksum) {
    cache_.build(recipe());
    overwrite(file_, 128 + 2'500'000, "x");
    const Table table = cache_.find(recipe()).value();
    EXPECT_EQ(table.check_more(), Table::Integrity::Unchecked);
    EXPECT_FALSE(table.is_sound());
    EXPECT_EQ(cache_.list().at(0).problem, "");
    EXPECT_THAT(cache_.verify().at(0).problem, HasSubstr("checksum"));
    EXPECT_TRUE(is_right(cache_.obtain(recipe())));
    EXPECT_THAT(warnings_, HasSubstr("checksum"));
}

TEST_F(Cache, AnUnwatchedTableInUseIsSafeFromItsFile) {
    cache_.build(recipe());
    const Table table = cache_.obtain(recipe());
    overwrite(file_, 128 + 2'500'000, "x");
    EXPECT_TRUE(is_right(table));
    fs::resize_file(file_, 0);
    EXPECT_TRUE(is_right(table));
    EXPECT_TRUE(table.is_sound());
}

/// A watched table that has been checked.
class MappedTable : public Cache {
protected:
    Table mapped() {
        // The address sanitizer has a handler of its own, which the library would leave in place.
        std::signal(SIGBUS, SIG_DFL);
        TableRecipe watched = recipe();
        watched.is_watched = true;
        cache_.obtain(watched);
        fs::last_write_time(file_, fs::last_write_time(file_) - std::chrono::hours(1));
        Table table = cache_.find(watched).value();
        EXPECT_TRUE(table.is_sound());
        return table;
    }

    Table table_ = mapped();
};

TEST_F(MappedTable, IsDamagedOnceItsFileIsWrittenTo) {
    overwrite(file_, 128 + 2'500'000, "x");
    EXPECT_EQ(table_.current_integrity(), Table::Integrity::Damaged);
    EXPECT_FALSE(table_.is_sound());
}

TEST_F(MappedTable, OutlivesItsName) {
    fs::permissions(file_, fs::perms::owner_read);
    fs::rename(file_, scratch_ / "moved");
    fs::remove(scratch_ / "moved");
    EXPECT_EQ(table_.current_integrity(), Table::Integrity::Sound);
}

TEST_F(MappedTable, ReadsAsZerosOnEveryThreadOnceItsFileIsCutShort) {
    const std::uintmax_t length = fs::file_size(file_);
    const fs::file_time_type written = fs::last_write_time(file_);
    fs::resize_file(file_, 5000);
    std::vector<std::thread> readers(4);
    for (std::thread& reader : readers) {
        reader = std::thread([&] { EXPECT_EQ(table_.bytes()[2'500'000], std::byte{0}); });
    }
    for (std::thread& reader : readers) {
        reader.join();
    }
    // As after "cp -p", nothing about the file shows what happened.
    fs::resize_file(file_, length);
    fs::last_write_time(file_, written);
    EXPECT_EQ(table_.current_integrity(), Table::Integrity::Damaged);
}

TEST_F(MappedTable, LeavesOtherBusErrorsFatal) {
    write_file(scratch_ / "other", std::string(10'000, 'x'));
    const std::shared_ptr<const std::byte> other = File(scratch_ / "other", O_RDONLY).map(10'000);
    fs::resize_file(scratch_ / "other", 0);
    EXPECT_EXIT(std::_Exit(static_cast<int>(*other)), ::testing::KilledBySignal(SIGBUS), "");
}

TEST_F(Cache, WorksWhereItCannotWrite) {
    write_file(scratch_ / "new", "a file is in the way");
    EXPECT_TRUE(is_right(cache_.obtain(recipe())));
    EXPECT_THAT(warnings_, HasSubstr("cannot create"));
    EXPECT_EQ(error_of([&] { cache_.build(recipe()); }).code(), ErrorCode::FileError);
}

TEST_F(Cache, RefusesATableLargerThanTheDiskBeforeBuildingIt) {
    TableRecipe huge = recipe();
    huge.size = std::size_t{1} << 60;
    EXPECT_THAT(error_of([&] { cache_.build(huge); }).what(), HasSubstr("MB free"));
    EXPECT_EQ(builds_, 0);
}

TEST_F(Cache, TwoBuildersMakeOneTable) {
    std::vector<std::thread> builders(4);
    for (std::thread& builder : builders) {
        builder = std::thread([&] { TableCache(cache_.directory()).build(recipe()); });
    }
    for (std::thread& builder : builders) {
        builder.join();
    }
    EXPECT_EQ(builds_, 1);
    EXPECT_EQ(cache_.verify().at(0).problem, "");
}

TEST_F(Cache, ACancelledBuildLeavesTheOldTable) {
    cache_.build(recipe());
    std::atomic<bool> cancel = false;
    const BuildOptions options{1, [&](double fraction) { cancel = fraction == 1; }, &cancel};
    EXPECT_EQ(error_of([&] { cache_.build(recipe(2), options); }).code(), ErrorCode::Cancelled);
    EXPECT_TRUE(cache_.find(recipe()).value().is_sound());
    EXPECT_FALSE(fs::exists(file_.string() + ".partial"));
}

TEST_F(Cache, RemovesItsOwnFilesAndNoLiveBuild) {
    cache_.build(recipe());
    write_file(file_.string() + ".partial", "left by a kill");
    write_file(scratch_ / "new/holiday.table", "someone else's");
    {
        File lock(scratch_ / "new/cubist-sample.lock", O_RDWR);
        ASSERT_TRUE(lock.try_lock());
        EXPECT_THAT(cache_.remove("other"), IsEmpty());
        EXPECT_EQ(cache_.remove().size(), 1);
    }
    EXPECT_EQ(cache_.remove().size(), 1);
    EXPECT_THAT(cache_.list(), IsEmpty());
    EXPECT_TRUE(fs::exists(scratch_ / "new/holiday.table"));
}

TEST_F(Cache, BuildsInStepsWithRisingProgress) {
    TableBuilder builder(recipe());
    std::vector<double> progress;
    std::optional<Table> table;
    for (; !table; progress.push_back(builder.progress())) {
        table = builder.advance();
    }
    EXPECT_GT(progress.size(), 10);
    EXPECT_TRUE(std::is_sorted(progress.begin(), progress.end()));
    EXPECT_EQ(progress.back(), 1);
    EXPECT_TRUE(is_right(*table));
}

} // namespace
} // namespace cubist::testing
