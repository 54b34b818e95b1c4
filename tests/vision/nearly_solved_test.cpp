// The faces of a cube with solved layers fit together in many ways.

#include "cubist/vision/colour/weighing.hpp"
#include "support/checks.hpp"
#include "support/distortions.hpp"
#include "support/measurements.hpp"
#include "support/scans.hpp"

#include <set>

namespace cubist::vision {
namespace {

using namespace testing;

constexpr std::string_view three_edges = "R U' R U R U R U' R' U' R2";
constexpr std::string_view two_corners = "R U R' U' R' F R2 U' R' U' R U R' F'";
constexpr std::string_view three_twists = "R U R' U R U2 R'";

class NearlySolved : public ::testing::Test {
protected:
    static Facelets after(std::string_view moves, int size, std::string_view scheme = "WRGYOB") {
        return painted(Facelets(size).after(parse_algorithm(moves)), scheme);
    }

    /// As a program would draw them, in the order of these letters.
    static std::vector<FaceSamples> drawn(const Facelets& cube, std::string_view order = "URFDLB") {
        std::vector<FaceSamples> faces;
        const int area = cube.count() / 6;
        for (const char letter : order) {
            FaceSamples& face = faces.emplace_back();
            for (const char colour :
                 cube.str().substr(area * index(face_from_letter(letter).value()), area)) {
                face.push_back({to_rgb(usual_colour(colour))});
            }
        }
        return faces;
    }

    /// The colours' numbers, with each face turned at random or left upright.
    Labels photographed(const Facelets& cube, const ByFace& order, bool is_turned) {
        FaceArrangement taken{.photos = order};
        for (std::uint8_t& turns : taken.turns) {
            turns = is_turned ? random() % 4 : 0;
        }
        Labels labels;
        for (int i = 0; i < cube.count(); ++i) {
            labels.push_back(
                std::string_view("WRGYOB").find(cube[taken.sticker_on(cube.size(), i)]));
        }
        return labels;
    }

    Random random{5};
};

TEST_F(NearlySolved, IsAmongThePossibleCubesInEveryOrder) {
    // Upright faces are the likeliest to make another cube just as they come.
    for (const auto& [cube, is_turned] :
         {std::pair(after(three_edges, 3, "YOGWRB"), false), std::pair(after(two_corners, 3), true),
          std::pair(after(two_corners, 2), false), std::pair(after(three_twists, 2), true)}) {
        const std::set<std::string> truth = in_all_grips(cube);
        ByFace order = in_order;
        do {
            const Labels labels = photographed(cube, order, is_turned);
            const PossibleCubes cubes = possible_cubes(cube.size(), labels, PhotoOrder::Any);
            const auto likely = std::span(cubes.arrangements).first(cubes.likely);
            ASSERT_TRUE(std::any_of(likely.begin(), likely.end(), [&](const auto& arrangement) {
                return truth.contains(arrangement.paint(labels.size() == 54 ? 3 : 2, labels).str());
            })) << cube.str();
        } while (std::next_permutation(order.begin(), order.end()));
    }
}

TEST_F(NearlySolved, IsReadOrOfferedFromPhotosAndDrawings) {
    for (const int size : {2, 3}) {
        for (const std::string_view moves : {three_edges, two_corners, three_twists, {"U"}}) {
            const Facelets cube = after(moves, size);
            for (const auto& faces : {drawn(cube), faces_of(measure(cube, {}, random))}) {
                const Scan scan = arrange_faces(shuffled(faces, random));
                EXPECT_THAT(name(scan.status), ::testing::AnyOf("sure", "ambiguous")) << cube.str();
                EXPECT_TRUE(gives_or_offers(scan, cube)) << cube.str();
            }
        }
    }
}

TEST_F(NearlySolved, IsNotMirroredToSuitTheOrder) {
    const Facelets cube = after(three_edges, 3);
    for (const PhotoOrder order : {PhotoOrder::Any, PhotoOrder::Stated}) {
        const Scan scan = arrange_faces(drawn(cube, "ULFDRB"), order);
        EXPECT_EQ(scan.status, ScanStatus::Ambiguous);
        EXPECT_TRUE(gives_or_offers(scan, cube));
    }
    const Scan solved = arrange_faces(drawn(after("", 3), "ULFDRB"));
    EXPECT_EQ(solved.result(), after("", 3));
}

TEST_F(NearlySolved, IsSettledOnlyByAnOrderThatIsStated) {
    for (const int size : {2, 3}) {
        const Facelets cube = after(size == 3 ? three_edges : two_corners, size);
        EXPECT_EQ(arrange_faces(drawn(cube), PhotoOrder::Stated).result(), cube);
        EXPECT_EQ(arrange_faces(drawn(cube)).candidates.at(0).colours, cube);
    }
    const Facelets japanese = after(three_edges, 3, "WRGBOY");
    EXPECT_EQ(arrange_faces(drawn(japanese)).status, ScanStatus::Ambiguous);
    EXPECT_TRUE(gives_or_offers(arrange_faces(shuffled(drawn(japanese), random)), japanese));
}

TEST_F(NearlySolved, SaysWhatToLookAt) {
    const Scan scan = arrange_faces(drawn(after(three_edges, 3)));
    EXPECT_EQ(scan.look_at, "Hold the cube with its white centre on top and its green centre in "
                            "front, and look at the front of the top-front edge.");
    EXPECT_EQ(scan.differing, std::vector{19});
    EXPECT_EQ(scan.candidates.at(0).clue, "orange");
    EXPECT_EQ(scan.candidates.at(1).clue, "green");
}

TEST_F(NearlySolved, IsFoundByFollowingTheAdvice) {
    for (const Facelets& cube : {after(two_corners, 2), after("U", 2), after("U2", 3)}) {
        const Scan scan = arrange_faces(shuffled(drawn(cube), random));
        const Facelets& first = scan.candidates.at(0).colours;
        const auto [top, front] = cube.size() == 3 ? std::pair(4, 22) : std::pair(3, 9);
        const std::set<std::string> grips = in_all_grips(cube);
        const std::string held =
            *std::find_if(grips.begin(), grips.end(), [&, u = top, f = front](auto& grip) {
                return grip[u] == first[u] && grip[f] == first[f];
            });
        std::string seen;
        for (const int facelet : scan.differing) {
            seen.append(seen.empty() ? "" : ", ").append(colour_name(held[facelet]));
        }
        for (const Candidate& candidate : scan.candidates) {
            EXPECT_EQ(candidate.clue == seen, candidate.colours.str() == held) << held;
        }
        EXPECT_TRUE(gives_or_offers(scan, cube));
    }
}

TEST_F(NearlySolved, WithATwistedCornerIsToldSo) {
    Facelets cube = after(three_edges, 3);
    std::swap(cube[8], cube[9]);
    std::swap(cube[9], cube[20]);
    const Scan scan = arrange_faces(shuffled(drawn(cube), random));
    EXPECT_EQ(error_of([&] { scan.result(); }).code(), ErrorCode::TwistedCorner);
}

} // namespace
} // namespace cubist::vision
