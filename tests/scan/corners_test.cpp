#include "pictures.hpp"
#include "support/corner_scenes.hpp"

namespace cubist::testing {
namespace {

class ScanCorners : public ScanProgram {
protected:
    std::string corner_file(const std::string& name, std::string_view rotations) const {
        return save(name, photograph_corner(in_colours(cube), rotations).image);
    }
};

TEST_F(ScanCorners, PrintsTheFaceletsOfTwoPhotosOrTheirFolder) {
    const Arguments arguments{"scan", corner_file("a.png", to_opposite_corner),
                              corner_file("b.png", "")};
    EXPECT_EQ(output_of(arguments), facelets_line());
    const nlohmann::json json = json_of(arguments);
    EXPECT_EQ(json["photos"][0]["beside"].size(), 2);
    EXPECT_EQ(json["photos"][1]["beside"][1]["corners"].size(), 4);
    EXPECT_FALSE(json.contains("unseen_faces"));
    // A photo without a cube does no harm, but a broken file is never passed over.
    save("c.png", paint_backdrop({}));
    EXPECT_EQ(output_of({"scan", folder.path()}), facelets_line());
    write_file(folder / "c.png", read_file(folder / "c.png").substr(0, 100));
    EXPECT_EQ(json_of({"scan", folder.path()})["error"]["code"], "bad_image");
}

TEST_F(ScanCorners, SaysWhichFacesAreUnseen) {
    const Arguments arguments{"scan", corner_file("a.png", ""), corner_file("b.png", "y2"),
                              save("c.png", paint_backdrop({}))};
    const Process::Result result = run_cubist(arguments);
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr("c.png) shows no face of a cube; the face with the yellow "
                                      "centre is still unseen\nWhat was read"));
    const nlohmann::json json = json_of(arguments);
    EXPECT_EQ(json["unseen_faces"], 1);
    EXPECT_EQ(json["unseen_centres"], "Y");
}

} // namespace
} // namespace cubist::testing
