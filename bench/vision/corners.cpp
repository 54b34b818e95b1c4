// Photos that show three faces: real ones, and generated pairs.

#include "cubist/media/image_file.hpp"
#include "photo_tallies.hpp"
#include "report.hpp"
#include "support/corner_scenes.hpp"
#include "support/files.hpp"

namespace cubist::bench {
namespace {

using namespace testing;

/// In stickers.
constexpr double corner_tolerance = 0.25;

std::vector<vision::Point> points_in(const std::string& numbers) {
    std::vector<vision::Point> points;
    const std::vector<std::string> words = split(numbers, ' ');
    for (std::size_t i = 0; i + 1 < words.size(); i += 2) {
        points.push_back({std::stod(words[i]), std::stod(words[i + 1])});
    }
    return points;
}

/// Each face's letters in order, and the faces in order, so that it does not matter how they lie.
std::vector<std::string> sorted_faces(std::vector<std::string> faces) {
    for (std::string& face : faces) {
        std::sort(face.begin(), face.end());
    }
    std::sort(faces.begin(), faces.end());
    return faces;
}

/// A row of a table of the views in which something was right.
struct ViewCount {
    int right = 0;
    int all = 0;

    void add(const VisionSetup& setup, bool is_right, const std::string& complaint) {
        right += is_right ? 1 : 0;
        ++all;
        if (!is_right && setup.verbose) {
            fmt::print(stderr, "{}\n", complaint);
        }
    }
    void print(std::string_view what) const { say("| {} | {} of {} |", what, right, all); }
};

} // namespace

void bench_corners(const VisionSetup& setup) {
    ViewCount found;
    ViewCount located;
    ViewCount read;
    Tally pairs(setup, "Real pairs");
    const auto picture = [](const std::string& file) {
        return media::read_image(data_file("corners", file));
    };
    for (const Truth& truth : read_truth("corners")) {
        const std::string& file = truth.at("file");
        const vision::Image image = picture(file);
        const vision::Photo photo = vision::examine_photo(image);
        const vision::PhotoReport report = vision::scan_photos({&photo, 1}).photos[0];
        save_debug(setup, file, vision::draw_photo(image, report));
        const bool has_three = corner_of(photo).size() == 3 && corner_of(photo)[0].size == 3;
        found.add(setup, has_three, fmt::format("{}: {} faces", file, corner_of(photo).size()));
        if (const auto corners = points_in(truth.at("seven_corners")); !corners.empty()) {
            const double error = has_three ? corner_error(corner_of(photo), corners) : 9;
            located.add(setup, error < corner_tolerance,
                        fmt::format("{}: a corner is {:.2f} stickers off", file, error));
        }
        if (const auto faces = split(truth.at("top_left_right"), ' '); faces.size() == 3) {
            std::vector colours{report.colours};
            for (const vision::PhotoReport& side : report.beside) {
                colours.push_back(side.colours);
            }
            read.add(setup, sorted_faces(colours) == sorted_faces(faces), file + ": other colours");
        }
        if (const std::string& other = truth.at("pair"); other != "-" && file < other) {
            tally_photos(pairs, setup, file, {image, picture(other)},
                         Facelets(truth.at("facelets")));
        }
    }
    say("| Real views | Right |\n|---|---|");
    found.print("Three faces are found");
    located.print("All seven corners are within a quarter of a sticker");
    read.print("Each face has the right colours, from that view alone");
    say("");
    Tally::print_heading();
    pairs.print();
}

void bench_corner_scenes(const VisionSetup& setup) {
    constexpr std::array bodies{"black", "white", "stickerless"};
    Random random(setup.seed);
    ViewCount located;
    Tally::print_heading();
    for (const int size : {3, 2}) {
        for (std::size_t body = 0; body < bodies.size(); ++body) {
            Tally cubes(setup, fmt::format("{0}x{0}x{0}, {1}", size, bodies[body]));
            for (int i = 0; i < setup.scenes; ++i) {
                const std::string id = fmt::format("corner-{}-{}-{}", size, bodies[body], i);
                const Facelets colours =
                    in_colours(i % 10 == 9 ? Cube::solved(size) : random_cube(random, size));
                const Scene scene = random_scene(random, static_cast<Body>(body));
                std::vector<vision::Image> images;
                for (const Shot& shot : photograph_corners(colours, scene, random)) {
                    const auto faces = corner_of(vision::examine_photo(shot.image));
                    located.add(setup,
                                faces.size() == 3 &&
                                    corner_error(faces, shot.vertices) < corner_tolerance,
                                fmt::format("{}-{}: not located", id, images.size() + 1));
                    images.push_back(shot.image);
                }
                tally_photos(cubes, setup, id, images, colours);
            }
            cubes.print();
        }
    }
    say("\n| Generated views | Right |\n|---|---|");
    located.print("All seven corners are within a quarter of a sticker");
}

} // namespace cubist::bench
