// Generated photos, of cubes and of rooms without one.

#include "cubist/vision/arrangement.hpp"
#include "photo_tallies.hpp"
#include "report.hpp"

namespace cubist::bench {

using namespace testing;

void GridTally::print_heading() {
    say("| Pictures | Right | Face missed | Wrong grid |\n|---|---|---|---|");
}

std::optional<vision::FoundFace> GridTally::add(const std::string& id, const Shot& shot) {
    std::optional<vision::FoundFace> face = vision::find_face(shot.image);
    if (shot.centres.empty() ? !face : face && is_same_grid(face->centres, shot.centres)) {
        ++right_;
    } else {
        ++(face ? wrong_ : missed_);
        save_debug(setup_, id,
                   vision::draw_photo(shot.image,
                                      {face, face ? vision::guess_colours(face->stickers) : ""}));
    }
    return face;
}

void GridTally::print() const {
    say("| {} | {} of {} | {} | {} |", name_, right_, right_ + missed_ + wrong_, missed_, wrong_);
}

void bench_scenes(const VisionSetup& setup) {
    constexpr std::array bodies{"black", "white", "stickerless"};
    Random random(setup.seed);
    std::vector<GridTally> grids;
    Tally::print_heading();
    for (const int size : {3, 2}) {
        for (std::size_t body = 0; body < bodies.size(); ++body) {
            const std::string name = fmt::format("{0}x{0}x{0}, {1}", size, bodies[body]);
            Tally cubes(setup, name);
            grids.emplace_back(setup, name);
            for (int i = 0; i < setup.scenes; ++i) {
                const std::string id = fmt::format("scene-{}-{}-{}", size, bodies[body], i);
                const Facelets colours =
                    in_colours(i % 10 == 9 ? Cube::solved(size) : random_cube(random, size));
                const Scene scene = random_scene(random, static_cast<Body>(body));
                std::vector<vision::Image> images;
                for (const Face face : all_faces) {
                    Shot shot = photograph(colours, face, another_shot(scene, random));
                    grids.back().add(id + letter(face), shot);
                    images.push_back(std::move(shot.image));
                }
                tally_photos(cubes, setup, id, images, colours);
            }
            cubes.print();
        }
    }
    for (const auto& [backdrop, name] : {std::pair{Backdrop::Clutter, "clutter"},
                                         {Backdrop::Carpet, "carpet"},
                                         {Backdrop::Tiles, "tiles"},
                                         {Backdrop::Keyboard, "keyboard"}}) {
        grids.emplace_back(setup, fmt::format("no cube: {}", name));
        for (int i = 0; i < 2 * setup.scenes; ++i) {
            const Scene scene{.width = 480, .height = 360, .backdrop = backdrop, .seed = random()};
            grids.back().add(fmt::format("{}-{}", name, i),
                             {noisy(blurred(paint_backdrop(scene), 0.7), 2, random)});
        }
    }
    say("");
    GridTally::print_heading();
    for (const GridTally& tally : grids) {
        tally.print();
    }
}

} // namespace cubist::bench
