#include "cubist/cube/puzzle.hpp"
#include "pictures.hpp"
#include "support/drawn_nets.hpp"
#include "support/measurements.hpp"

namespace cubist::testing {
namespace {

TEST_F(ScanProgram, ReadsABigCubeFromANetAndFromPhotos) {
    const Facelets big = Facelets(5).after(Puzzle(5).parse("Rw U Fw' L D2 Bw R' Uw F Lw2"));
    const std::string net = save("net.png", draw_net(painted(big), {.cell = 14}));
    EXPECT_EQ(output_of({"scan", net}), big.str() + "\n");
    EXPECT_EQ(run_cubist({"check", net}).status, 0);
    EXPECT_EQ(run_cubist({"scan", net, "--size", "7"}).err,
              "error: the net is of a 5x5x5, not a 7x7x7\n");

    Arguments photos{"scan", "--size", "5"};
    for (const Face face : all_faces) {
        photos.push_back(
            save(letter(face) + std::string(".png"), photograph(painted(big), face, scene).image));
    }
    const nlohmann::json json = json_of(photos);
    EXPECT_EQ(json["cube"], big.str());
    EXPECT_EQ(json["size"], 5);
    EXPECT_FALSE(json.contains("warning"));
}

} // namespace
} // namespace cubist::testing
