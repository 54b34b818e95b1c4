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

/// While a cube is scrambled.
constexpr double seconds_between_turns = 0.6;

Move random_face_turn(Random& random) {
    const Face face = all_faces[random() % 6];
    return Move(face, static_cast<int>(1 + random() % 3));
}

/// A video in which the cube may change.
class Take {
public:
    Take(const HandVideo& video, const Facelets& colours) : video_(video), cubes_{{0, colours}} {}

    void turn_at(double seconds, Move move) {
        cubes_.emplace_back(seconds, cubes_.back().second.after({move}));
    }

    /// Until the scan is sure or the time is up. It must give the cube of its last frame.
    void scan(Tally& tally, const std::string& id, std::vector<double>& frame_times) const {
        vision::HandScanner scanner;
        const double end = video_.last_face_appears() + allowed_seconds;
        auto cube = cubes_.begin();
        for (int i = 0; i * HandVideo::frame_seconds <= end && !scanner.scan().scan.is_sure();
             ++i) {
            const double seconds = i * HandVideo::frame_seconds;
            while (cube + 1 != cubes_.end() && cube[1].first <= seconds) {
                ++cube;
            }
            const vision::Image frame = video_.frame(cube->second, seconds);
            frame_times.push_back(seconds_for([&] { scanner.feed(frame, seconds); }));
        }
        tally.add(id, scanner.scan().scan, cube->second, true);
    }

private:
    const HandVideo& video_;
    /// Each from its time on.
    std::vector<std::pair<double, Facelets>> cubes_;
};

void print_frame_times(std::string_view what, std::vector<double> times) {
    if (times.empty()) {
        return;
    }
    std::sort(times.begin(), times.end());
    say("| {} | {:.1f} ms | {:.1f} ms | {:.1f} ms |", what, 1000 * median(times),
        1000 * times[times.size() * 95 / 100], 1000 * times.back());
}

} // namespace

void bench_hand(const VisionSetup& setup) {
    Tally whole(setup, "Turned over");
    Tally changed(setup, "With a layer turned just before the last face shows");
    Tally scrambled(setup, "Scrambled all the while");
    // By whether the frames are large.
    std::array<std::vector<double>, 2> times;
    std::array<std::vector<double>, 2> scrambling_times;
    for (int i = 0; i < setup.scenes; ++i) {
        Random random(setup.seed * 100'000 + i);
        const int size = i % 4 == 3 ? 2 : 3;
        const Facelets colours =
            in_colours(i % 10 == 9 ? Cube::solved(size) : random_cube(random, size));
        Scene scene = random_scene(random, static_cast<Body>(i % 3));
        // Painting the frames takes most of the time, so only a few videos are large.
        const int large = i % 10 == 0 ? 1 : 0;
        scene.width = 320 << large;
        scene.height = 240 << large;
        const HandVideo video(scene, random);
        const std::string id = fmt::format("hand-{}", i);
        Take take(video, colours);
        take.scan(whole, id, times[large]);
        if (i % 5 == 0) {
            for (int turn = 1; turn * seconds_between_turns < video.length(); ++turn) {
                take.turn_at(turn * seconds_between_turns, random_face_turn(random));
            }
            take.scan(scrambled, id, scrambling_times[large]);
        } else {
            const double change = video.last_face_appears() - uniform(random, 0, 0.6);
            take.turn_at(change, random_face_turn(random));
            take.scan(changed, id, scrambling_times[large]);
        }
    }
    Tally::print_heading();
    whole.print();
    changed.print();
    scrambled.print();
    say("\n| A frame of | Median | 95th percentile | Slowest |\n|---|---|---|---|");
    print_frame_times("640x480", times[1]);
    print_frame_times("640x480, with layers turned", scrambling_times[1]);
    print_frame_times("320x240", times[0]);
    print_frame_times("320x240, with layers turned", scrambling_times[0]);
}

} // namespace cubist::bench
