// Other people's photos, under $CUBIST_TEST_DATA. The benchmark measures the same sets at length.

#include "cubist/media/image_file.hpp"
#include "cubist/vision/photos.hpp"
#include "support/checks.hpp"
#include "support/distortions.hpp"
#include "support/files.hpp"

#include <map>

namespace cubist::vision {
namespace {

using namespace testing;

class RealPhotos : public ::testing::Test {
protected:
    /// A line of a truth file, by the names of its columns.
    using Truth = std::map<std::string, std::string>;

    void SetUp() override {
        if (!external_data("vision/photos") || !external_data("vision/nearly-solved")) {
            GTEST_SKIP() << "$CUBIST_TEST_DATA has no vision/photos and vision/nearly-solved";
        }
    }

    static std::vector<Truth> truths_of(const std::string& set) {
        const auto rows = read_rows(external_data("vision/" + set + "/truth.tsv").value());
        std::vector<Truth> truths(rows.size() - 1);
        for (std::size_t row = 1; row < rows.size(); ++row) {
            for (std::size_t column = 0; column < rows[row].size(); ++column) {
                truths[row - 1][rows[0].at(column)] = rows[row][column];
            }
        }
        return truths;
    }

    /// In the order URFDLB.
    static std::vector<Photo> photos_in(const std::string& folder, const std::string& extension) {
        const std::filesystem::path path = external_data("vision/" + folder).value();
        std::vector<Photo> photos;
        for (const Face face : all_faces) {
            const auto file = (path / std::string(1, letter(face))).replace_extension(extension);
            photos.push_back(
                examine_photo(media::read_image(file, {.enough_side = enough_photo_pixels})));
        }
        return photos;
    }

    static Scan scan_in_order(const std::vector<Photo>& photos, std::string_view order) {
        std::vector<Photo> ordered;
        for (const char face : order) {
            ordered.push_back(photos[index(face_from_letter(face).value())]);
        }
        return scan_photos(ordered).scan;
    }

    /// The truth is in face letters, so the colours' names do not count.
    static bool is_right_or_offered(const Scan& scan, const Facelets& truth) {
        const auto is_right = [&](const auto& one) { return same_in_any_grip(one.colours, truth); };
        return scan.is_sure()
                   ? is_right(scan)
                   : std::any_of(scan.candidates.begin(), scan.candidates.end(), is_right);
    }
};

TEST_F(RealPhotos, OfBigCubesAreRead) {
    if (!external_data("vision/big")) {
        GTEST_SKIP() << "$CUBIST_TEST_DATA has no vision/big";
    }
    const std::vector<Truth> truths = truths_of("big");
    ASSERT_FALSE(truths.empty());
    for (const Truth& truth : truths) {
        const Scan scan = scan_photos(photos_in("big/" + truth.at("set"), "jpg")).scan;
        EXPECT_TRUE(scan.is_sure()) << truth.at("set") << ": " << scan.problem();
        EXPECT_EQ(scan.colours.size(), std::stoi(truth.at("size")));
        if (const std::string& state = truth.at("facelets"); state != "-") {
            EXPECT_TRUE(is_right_or_offered(scan, Facelets(state))) << truth.at("set");
        }
    }
}

TEST_F(RealPhotos, OfScrambledCubesAreRead) {
    const std::vector<Truth> truths = truths_of("photos");
    ASSERT_FALSE(truths.empty());
    int not_sure = 0;
    for (const Truth& truth : truths) {
        const auto photos = photos_in("photos/" + truth.at("id"), truth.at("ext"));
        const Facelets cube(truth.at("facelets"));
        const Scan scan = scan_photos(photos).scan;
        not_sure += scan.is_sure() ? 0 : 1;
        EXPECT_TRUE(is_right_or_offered(scan, cube)) << truth.at("id");
        EXPECT_TRUE(is_right_or_offered(scan_in_order(photos, "LUBRDF"), cube)) << truth.at("id");
    }
    // One set is so overexposed that its yellow is white.
    EXPECT_LE(not_sure, 1);
}

TEST_F(RealPhotos, OfNearlySolvedCubesAreReadOrOffered) {
    const std::vector<Truth> truths = truths_of("nearly-solved");
    ASSERT_FALSE(truths.empty());
    for (const Truth& truth : truths) {
        SCOPED_TRACE(truth.at("set"));
        const auto photos = photos_in("nearly-solved/" + truth.at("set"), "jpg");
        const Facelets cube(truth.at("facelets"));
        EXPECT_TRUE(cubist::testing::same_but_for_names(
            scan_photos(photos, {}, PhotoOrder::Stated).scan.result(), cube));
        for (const std::string& order : {truth.at("an_order_that_fails"), {"DLFURB"}, {"BDFLRU"}}) {
            const Scan scan = scan_in_order(photos, order);
            EXPECT_THAT(name(scan.status), ::testing::AnyOf("sure", "ambiguous")) << order;
            EXPECT_TRUE(is_right_or_offered(scan, cube)) << order;
        }
    }
}

TEST_F(RealPhotos, OfOppositeCornersAreRead) {
    const std::optional<std::filesystem::path> folder = external_data("vision/corners");
    if (!folder) {
        GTEST_SKIP() << "$CUBIST_TEST_DATA has no vision/corners";
    }
    int pairs = 0;
    for (const Truth& truth : truths_of("corners")) {
        if (truth.at("pair") != "-" && truth.at("file") < truth.at("pair")) {
            const std::array photos{examine_photo(media::read_image(*folder / truth.at("file"))),
                                    examine_photo(media::read_image(*folder / truth.at("pair")))};
            EXPECT_TRUE(
                same_in_any_grip(scan_photos(photos).scan.result(), Facelets(truth.at("facelets"))))
                << truth.at("file");
            ++pairs;
        }
    }
    EXPECT_GT(pairs, 0);
}

TEST_F(RealPhotos, OfTwoCubesAreNotOneCube) {
    std::vector<Photo> photos = photos_in("photos/tracker-3x3-06", "png");
    const std::vector<Photo> others = photos_in("photos/tracker-3x3-08", "png");
    std::copy_n(others.begin(), 3, photos.begin());
    EXPECT_TRUE(scan_photos(photos).scan.is_not_one_cube);
}

} // namespace
} // namespace cubist::vision
