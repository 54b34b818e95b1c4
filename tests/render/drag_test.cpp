#include "cubist/render/drag.hpp"
#include "fixtures.hpp"

#include <numbers>

namespace cubist::testing {
namespace {

using namespace render;

constexpr Viewport window{800, 600};

/// Calls `check(size, camera, index, sticker)` for what is in plain view, from all round.
template <class Check> void for_stickers_in_view(Check check) {
    for (const int size : {2, 3, 4, 7}) {
        const std::vector<PlacedSticker> stickers = stickers_of({Facelets(size)});
        for (const float pitch : {-90.0F, -40.0F, 0.0F, 28.0F, 70.0F}) {
            for (int yaw = -180; yaw < 180; yaw += 45) {
                const Camera camera{static_cast<float>(yaw), pitch, 0.8F + yaw / 1000.0F};
                for (int i = 0; i < std::ssize(stickers); ++i) {
                    if (facing(stickers[i], camera) > 0.15F) {
                        check(size, camera, i, stickers[i]);
                    }
                }
            }
        }
    }
}

TEST(Picking, FindsEveryStickerInView) {
    int count = 0;
    for_stickers_in_view([&](int size, const Camera& camera, int i, const PlacedSticker& sticker) {
        const Hit hit =
            pick(size, camera, window, camera.project(sticker.position, window)).value_or(Hit{-1});
        ASSERT_EQ(hit.sticker, i);
        ASSERT_LT(distance(hit.point, sticker.position), 1e-3);
        ++count;
    });
    EXPECT_GT(count, 800);
    EXPECT_FALSE(pick(3, {}, window, {5, 5}));
}

TEST(Drag, TurnsTheLayerThatCarriesTheStickerAlong) {
    for_stickers_in_view([](int size, Camera camera, int i, const PlacedSticker& sticker) {
        const auto [x, y, z] = sticker.position;
        for (const Point way :
             {Point{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}) {
            if (std::abs(distance(way, sticker.normal) - std::numbers::sqrt2_v<float>) > 0.1F) {
                continue;
            }
            const Camera before = camera;
            Drag drag(size, camera, window, camera.project(sticker.position, window));
            const ScreenPoint end =
                camera.project({x + 2 * way.x, y + 2 * way.y, z + 2 * way.z}, window);
            const std::optional<Move> move = drag.move_to(end, camera);
            ASSERT_TRUE(move && move->layers() != Layers::Whole && move->layers() != Layers::Wide);
            ASSERT_LT(distance(stickers_of({Facelets(size), move, 1})[i].normal, way), 1e-5);
            ASSERT_FALSE(drag.move_to({0, 0}, camera));
            ASSERT_EQ(camera, before);
        }
    });
}

TEST(Drag, IgnoresATremor) {
    Camera camera;
    Drag drag(3, camera, window, {350, 330});
    EXPECT_FALSE(drag.orbits());
    EXPECT_FALSE(drag.move_to({355, 334}, camera));
}

TEST(Drag, OnTheBackgroundPullsTheCubeAlong) {
    Camera camera{0, 0};
    Drag drag(3, camera, window, {10, 10});
    EXPECT_FALSE(drag.move_to({60, 40}, camera));
    const ScreenPoint front = camera.project({0, 0, 1}, window);
    EXPECT_GT(front.x, 420);
    EXPECT_GT(front.y, 310);
    drag.move_to({60, 4000}, camera);
    EXPECT_EQ(camera.pitch, 90);
    camera.zoom_by(100);
    EXPECT_EQ(camera.zoom, Camera::most_zoom);
}

} // namespace
} // namespace cubist::testing
