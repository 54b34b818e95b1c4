#include "cubist/vision/arrangement.hpp"
#include "cubist/vision/colour/face_arrangement.hpp"
#include "cubist/vision/other_faces.hpp"
#include "support/checks.hpp"
#include "support/corner_scenes.hpp"
#include "support/scans.hpp"

namespace cubist::testing {
namespace {

class CornerPhotos : public ::testing::Test {
protected:
    static Scene small_scene() {
        Scene scene = corner_scene;
        scene.width = 200;
        scene.height = 150;
        return scene;
    }

    void scramble(int size) { colours = in_colours(random_cube(random, size)); }

    vision::Photo photo_of(std::string_view moves, const Scene& scene = small_scene()) const {
        return vision::examine_photo(photograph_corner(colours, moves, scene).image);
    }

    /// What the finder gives for the first `count` of U, F and R, without the time that it takes.
    vision::Photo view_of(std::string_view moves, int count = 3) {
        const Facelets held = colours.after(parse_algorithm(moves));
        const int size = held.size();
        vision::Photo photo{.brightness = 255};
        std::vector<vision::FoundFace> faces;
        for (const Face face : {Face::U, Face::F, Face::R}) {
            vision::FoundFace found{
                .size = size, .corners = vision::Rect{0, 0, 9, 9}.corners(), .quality = 1};
            const double light = uniform(random, 0.5, 1);
            const auto lit = [&](float level) -> float {
                return light * level + uniform(random, 0, 8);
            };
            for (const char letter : held.str().substr(index(face) * size * size, size * size)) {
                const auto [r, g, b] =
                    corner_scene.palette[std::string_view("WRGYOB").find(letter)];
                found.centres.emplace_back();
                found.stickers.push_back({{lit(r), lit(g), lit(b)}});
            }
            faces.push_back(found);
        }
        vision::set_face(photo, size, faces[0]);
        faces.resize(count == 1 ? 0 : count);
        vision::set_corner(photo, faces);
        return photo;
    }

    static vision::PhotoScan scan_of(const std::vector<vision::Photo>& photos) {
        return vision::scan_photos(photos);
    }

    void expect_read(const std::vector<vision::Photo>& photos) const {
        const vision::Scan scan = scan_of(photos).scan;
        EXPECT_EQ(scan.problem(), "");
        EXPECT_TRUE(gives_or_offers(scan, colours)) << scan.colours.str();
    }

    Random random{5};
    Facelets colours = in_colours(random_cube(random));
};

TEST_F(CornerPhotos, AreLocatedAndReadForEachMakeOfCube) {
    for (const auto& [size, body] :
         {std::pair{3, Body::Black}, {3, Body::Stickerless}, {2, Body::White}}) {
        scramble(size);
        std::vector<vision::Photo> photos;
        for (const Shot& shot : photograph_corners(colours, random_scene(random, body), random)) {
            const vision::Photo& photo = photos.emplace_back(vision::examine_photo(shot.image));
            ASSERT_EQ(corner_of(photo).size(), 3);
            EXPECT_LT(corner_error(corner_of(photo), shot.vertices), 0.25);
        }
        expect_read(photos);
    }
}

TEST_F(CornerPhotos, AreReportedAsPhotographed) {
    Scene scene = small_scene();
    scene.roll = 170;
    const Shot shot = photograph_corner(colours, "", scene);
    const vision::PhotoScan scanned =
        scan_of({photo_of(to_opposite_corner), vision::examine_photo(shot.image)});
    EXPECT_EQ(scanned.scan.result(), colours);
    const vision::PhotoReport& report = scanned.photos[1];
    ASSERT_EQ(report.beside.size(), 2);
    for (const vision::PhotoReport& side : {report, report.beside[0], report.beside[1]}) {
        const vision::FoundFace& face = side.face.value();
        EXPECT_GT(face.corners[1].x, face.corners[0].x);
        EXPECT_EQ(side.colours, vision::guess_colours(face.stickers));
    }
    const vision::PhotoPlace place = scanned.scan.photos[1].value();
    for (int cell = 0; cell < 9; ++cell) {
        EXPECT_EQ(report.colours[vision::cell_before_turns(3, cell, place.turns)],
                  colours[9 * index(place.face) + cell]);
    }
}

TEST_F(CornerPhotos, HaveNoColoursUnderAThumb) {
    Scene scene = small_scene();
    scene.hand = true;
    const vision::Photo photo = photo_of("", scene);
    int hidden = 0;
    for (const vision::FoundFace& face : corner_of(photo)) {
        hidden += std::count_if(face.stickers.begin(), face.stickers.end(),
                                [](const vision::Sample& sticker) { return sticker.is_hidden(); });
    }
    EXPECT_THAT(hidden, ::testing::AllOf(::testing::Ge(1), ::testing::Le(3)));
    expect_read({photo, photo_of(to_opposite_corner)});
}

TEST_F(CornerPhotos, AreNotSeenInOneFaceOrInARoom) {
    for (const Backdrop backdrop : {Backdrop::Tiles, Backdrop::Keyboard}) {
        const Scene scene{.width = 200, .height = 150, .backdrop = backdrop, .extent = 0.4};
        EXPECT_THAT(corner_of(vision::examine_photo(paint_backdrop(scene))), ::testing::IsEmpty());
        EXPECT_THAT(corner_of(vision::examine_photo(photograph(colours, Face::F, scene).image)),
                    ::testing::IsEmpty());
    }
}

TEST_F(CornerPhotos, MayBeHeldInAnyWay) {
    for (const char* moves : {"x2 y'", "x2 y' x y", "x2 y' x y x y"}) {
        EXPECT_EQ(scan_of({view_of(moves), view_of(about_corner)}).scan.result(), colours);
    }
}

TEST_F(CornerPhotos, MixWithPhotosOfOneOrTwoFaces) {
    expect_read({view_of("x2", 1), view_of(""), view_of("x'", 1), view_of("z", 1)});
    expect_read({view_of("", 2), view_of("z' y2 x2 y2", 2), view_of("x2 y'", 3), view_of("y", 2)});
    expect_read({view_of(""), view_of("y2"), view_of("x2"), vision::Photo()});
    expect_read({view_of("", 1), view_of("x", 1), view_of("y", 1), view_of("x2", 1),
                 view_of("x'", 1), view_of("z", 1), view_of("z'", 1)});
}

TEST_F(CornerPhotos, MakeUpForStickersThatAnotherHides) {
    vision::Photo covered = view_of("");
    std::vector<vision::FoundFace> faces = corner_of(covered);
    faces[2].stickers.assign(9, vision::Sample::hidden());
    faces[1].stickers = faces[2].stickers;
    vision::set_corner(covered, faces);
    EXPECT_FALSE(scan_of({covered, view_of(to_opposite_corner)}).scan.is_sure());
    expect_read({covered, view_of(to_opposite_corner), view_of("y"), view_of("y'")});
}

TEST_F(CornerPhotos, SayWhichFacesAreUnseen) {
    const vision::PhotoScan scanned = scan_of({view_of(""), view_of("y")});
    EXPECT_EQ(scanned.scan.status, vision::ScanStatus::Incomplete);
    EXPECT_EQ(scanned.unseen_faces, 2);
    EXPECT_EQ(scanned.unseen_centres, "YO");
    EXPECT_EQ(scanned.scan.problem(),
              "the faces with the yellow and orange centres are still unseen");
    scramble(2);
    EXPECT_EQ(scan_of({view_of(""), view_of("y2")}).scan.problem(),
              "1 of the six faces is still unseen; show the corner opposite that in photo 1");
}

TEST_F(CornerPhotos, SettleANearlySolvedCube) {
    // Six single faces of the first cannot tell the top layer from the bottom one.
    for (const char* moves : {"R U' R U R U R U' R' U' R2", "R2 U2", ""}) {
        colours = in_colours(Cube(parse_algorithm(moves)));
        expect_read({view_of(to_opposite_corner), view_of("")});
    }
}

TEST_F(CornerPhotos, OfEdgesMayFitInSeveralWays) {
    colours = in_colours(Cube(parse_algorithm("R2 L2 U2 D2 F2 B2")));
    const vision::Scan scan =
        scan_of({view_of("", 2), view_of("x2 y'", 2), view_of("z' y2", 2)}).scan;
    EXPECT_EQ(scan.status, vision::ScanStatus::Ambiguous);
    EXPECT_TRUE(gives_or_offers(scan, colours));
    EXPECT_NE(scan.look_at, "");
}

TEST_F(CornerPhotos, ThatOverlapAreNeverSure) {
    for (const char* moves : {"", "R2 U2", "U", "R U R' U' F2"}) {
        colours = in_colours(Cube(parse_algorithm(moves), 2));
        for (const char* grip : {"y", "y2", "x2"}) {
            EXPECT_FALSE(scan_of({view_of(""), view_of(grip)}).scan.is_sure())
                << moves << ", " << grip;
        }
    }
}

TEST_F(CornerPhotos, AreRefusedIfALayerWasTurnedBetweenThem) {
    EXPECT_TRUE(scan_of({view_of(""), view_of("R x2 y'")}).scan.is_not_one_cube);
    const vision::Scan scan =
        scan_of({view_of(""), view_of("x2 y'"), view_of("y"), view_of("D y'")}).scan;
    EXPECT_EQ(scan.status, vision::ScanStatus::Unsure);
    EXPECT_THAT(scan.problem(), HasSubstr("and 4 disagree, as if a layer was turned"));
}

TEST_F(CornerPhotos, OfOnlyTwoColoursAreNoCube) {
    for (int i = 0; i < colours.count(); ++i) {
        colours[i] = random() % 2 == 0 ? 'W' : 'G';
    }
    EXPECT_EQ(scan_of({view_of(""), view_of(to_opposite_corner)}).scan.status,
              vision::ScanStatus::Incomplete);
}

TEST_F(CornerPhotos, ShowATwistedCorner) {
    const auto corner = slots(PieceKind::Corner)[0].stickers;
    const Facelets before = colours;
    for (int side = 0; side < 3; ++side) {
        colours[corner[side]] = before[corner[(side + 1) % 3]];
    }
    const vision::Scan scan = scan_of({view_of(""), view_of(to_opposite_corner)}).scan;
    EXPECT_EQ(scan.error.value().code(), ErrorCode::TwistedCorner);
}

TEST_F(CornerPhotos, OfAnotherSizeAreNamed) {
    const std::vector photos{view_of(""), view_of(to_opposite_corner)};
    EXPECT_EQ(vision::scan_photos(photos, 2).photos[0].problem, vision::PhotoProblem::OtherSize);
}

} // namespace
} // namespace cubist::testing
