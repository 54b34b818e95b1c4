#include "cubist/media/image_file.hpp"
#include "cubist/vision/live.hpp"
#include "cubist/vision/net.hpp"
#include "photo_tallies.hpp"
#include "report.hpp"
#include "support/corner_scenes.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace cubist::bench {
namespace {

using namespace testing;

void print_row(const std::string& what, const std::vector<double>& seconds) {
    if (!seconds.empty()) {
        say("| {} | {:.1f} ms | {:.1f} ms |", what, 1000 * median(seconds),
            1000 * *std::max_element(seconds.begin(), seconds.end()));
    }
}

/// The whole program, from its start.
void time_program(const VisionSetup& setup, const std::string& what,
                  const std::filesystem::path& folder) {
    std::vector<double> seconds(setup.repeats);
    std::generate(seconds.begin(), seconds.end(), [&] {
        return seconds_for([&] {
            if (const Process::Result result = Process({CUBIST_PROGRAM, "scan", folder}).finish();
                result.status != 0) {
                throw std::runtime_error("cubist scan failed: " + result.err);
            }
        });
    });
    print_row(what, seconds);
}

void time_photos(const VisionSetup& setup) {
    Random random(setup.seed);
    const Facelets colours = in_colours(random_cube(random));
    const ScratchDirectory folder;
    for (const Face face : all_faces) {
        const Scene scene{.width = 1000,
                          .height = 750,
                          .backdrop = Backdrop::Clutter,
                          .seed = random(),
                          .tilt = 20,
                          .hand = true};
        // Noise makes the files as large, and as slow to decode, as a phone's.
        const vision::Image image =
            noisy(scaled(photograph(colours, face, scene).image, 4), 6, random);
        write_file(folder / fmt::format("{}.jpg", letter(face)), media::encode_jpeg(image, 92));
    }
    time_program(setup, "`cubist scan` on six generated 12-megapixel JPEGs", folder.path());
    if (!setup.external.empty()) {
        time_program(setup, "`cubist scan` on six from a phone",
                     std::filesystem::path(setup.external) / "photos/jezl-root");
    }
}

void time_corners(const VisionSetup& setup) {
    Random random(setup.seed);
    const Facelets colours = in_colours(random_cube(random));
    const ScratchDirectory folder;
    for (const std::string_view rotations : {about_corner, to_opposite_corner}) {
        Scene scene = corner_scene;
        scene.width = 1000;
        scene.height = 750;
        scene.backdrop = Backdrop::Clutter;
        scene.seed = random();
        const vision::Image image =
            noisy(scaled(photograph_corner(colours, rotations, scene).image, 4), 6, random);
        write_file(folder / fmt::format("{}.jpg", scene.seed), media::encode_jpeg(image, 92));
    }
    time_program(setup, "`cubist scan` on two generated 12-megapixel JPEGs", folder.path());
}

void time_frames(const VisionSetup& setup) {
    Random random(setup.seed);
    std::vector<double> with_cube;
    std::vector<double> without;
    const auto time_of = [&](const vision::Image& frame) {
        return median_seconds(setup.repeats, [&] { vision::LiveScanner().feed(frame, 0); });
    };
    for (int i = 0; i < setup.scenes; ++i) {
        Scene scene = random_scene(random, static_cast<Body>(i % 3));
        scene.width = 640;
        scene.height = 480;
        with_cube.push_back(
            time_of(photograph(in_colours(random_cube(random, 3 - i % 2)), Face::F, scene).image));
        without.push_back(time_of(noisy(paint_backdrop(scene), scene.noise, random)));
    }
    print_row("A 640x480 frame with a cube", with_cube);
    print_row("A 640x480 frame without one", without);
}

} // namespace

void bench_speed(const VisionSetup& setup) {
    std::vector<double> nets;
    for (const Truth& truth : read_truth("nets")) {
        const vision::Image image = media::read_image(data_file("nets", truth.at("file")));
        nets.push_back(median_seconds(setup.repeats, [&] { vision::scan_net(image); }));
    }
    say("| Task | Median | Slowest |\n|---|---|---|");
    time_photos(setup);
    time_corners(setup);
    time_frames(setup);
    print_row("A net of the set `nets`, once decoded", nets);
}

} // namespace cubist::bench
