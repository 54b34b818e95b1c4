#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace cubist::bench {

/// What every section of the scanner's benchmark is given. Each prints Markdown.
struct VisionSetup {
    /// The folder that holds the external photo sets as photos/ID/U.jpg and so on, or empty.
    std::string external;
    /// Where annotated pictures of the failures go, or empty.
    std::string debug;
    /// How many scenes to generate of each kind.
    int scenes = 20;
    std::uint64_t seed = 1;
    int repeats = 5;
    /// Whether to name each case that was not right.
    bool verbose = false;
};

void bench_nets(const VisionSetup& setup);
void bench_photographed_nets(const VisionSetup& setup);
void bench_generated_nets(const VisionSetup& setup);
void bench_big_photos(const VisionSetup& setup);
void bench_big_scenes(const VisionSetup& setup);
void bench_big_nets(const VisionSetup& setup);
void bench_borderless_nets(const VisionSetup& setup);
void bench_big_colours(const VisionSetup& setup);
void bench_samples(const VisionSetup& setup);
void bench_rig(const VisionSetup& setup);
void bench_generated_colours(const VisionSetup& setup);
void bench_photos(const VisionSetup& setup);
void bench_distorted_photos(const VisionSetup& setup);
void bench_corners(const VisionSetup& setup);
void bench_corner_scenes(const VisionSetup& setup);
void bench_hand(const VisionSetup& setup);
void bench_faces(const VisionSetup& setup);
void bench_scenes(const VisionSetup& setup);
void bench_speed(const VisionSetup& setup);

} // namespace cubist::bench
