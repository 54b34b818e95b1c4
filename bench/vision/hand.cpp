// Generated videos of a cube that is turned over in the hand.

#include "cubist/vision/hand.hpp"
#include "report.hpp"
#include "support/hand_videos.hpp"
#include "tally.hpp"

namespace cubist::bench {
namespace {

using namespace testing;

/// From the last face's first appearance.
constexpr double allowed_seconds = 1;

/// Until the scan is sure or the time is up. From `change` on, the cube is `after`.
vision::Scan scan_video(const HandVideo& video, const Facelets& before, const Facelets& after,
                        double change, std::vector<double>& frame_times) {
    vision::HandScanner scanner;
    const double end = video.last_face_appears() + allowed_seconds;
    for (int i = 0; i * HandVideo::frame_seconds <= end && !scanner.scan().scan.is_sure(); ++i) {
        const double seconds = i * HandVideo::frame_seconds;
        const vision::Image frame = video.frame(seconds < change ? before : after, seconds);
        frame_times.push_back(seconds_for([&] { scanner.feed(frame, seconds); }));
    }
    return scanner.scan().scan;
}

void print_frame_times(std::string_view what, std::vector<double> times) {
    std::sort(times.begin(), times.end());
    say("| {} | {:.1f} ms | {:.1f} ms | {:.1f} ms |", what, 1000 * median(times),
        1000 * times[times.size() * 95 / 100], 1000 * times.back());
}

} // namespace

void bench_hand(const VisionSetup& setup) {
    Random random(setup.seed);
    Tally whole(setup, "Turned over");
    Tally changed(setup, "With a layer turned on the way");
    std::vector<double> small_times;
    std::vector<double> large_times;
    for (int i = 0; i < setup.scenes; ++i) {
        const int size = i % 4 == 3 ? 2 : 3;
        const Facelets colours =
            in_colours(i % 10 == 9 ? Cube::solved(size) : random_cube(random, size));
        Scene scene = random_scene(random, static_cast<Body>(i % 3));
        // Painting the frames takes most of the time, so only a few videos are large.
        const bool is_large = i % 10 == 0;
        scene.width = is_large ? 640 : 320;
        scene.height = is_large ? 480 : 240;
        const HandVideo video(scene, random);
        const std::string id = fmt::format("hand-{}", i);
        whole.add(id, scan_video(video, colours, colours, 0, is_large ? large_times : small_times),
                  colours, true);
        if (i % 3 == 1 && !is_large) {
            const Facelets after =
                colours.after(parse_algorithm(std::string(1, letter(all_faces[random() % 6]))));
            const double change = uniform(random, 1, video.last_face_appears());
            changed.add(id, scan_video(video, colours, after, change, small_times), after, true);
        }
    }
    Tally::print_heading();
    whole.print();
    changed.print();
    say("\n| A frame of | Median | 95th percentile | Slowest |\n|---|---|---|---|");
    print_frame_times("640x480", large_times);
    if (!small_times.empty()) {
        print_frame_times("320x240", small_times);
    }
}

} // namespace cubist::bench
