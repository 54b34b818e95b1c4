// The colour decoder: on measured samples, on a rig's frames, and on generated measurements.

#include "cubist/media/image_file.hpp"
#include "cubist/vision/patches.hpp"
#include "report.hpp"
#include "support/distortions.hpp"
#include "support/files.hpp"
#include "support/measurements.hpp"
#include "tally.hpp"

#include <functional>
#include <sstream>

namespace cubist::bench {
namespace {

using namespace vision;

/// The rig's centres are covered.
constexpr std::string_view rig_scheme = "OYBRWG";

std::vector<Sample> parse_samples(const std::string& text, Rgb gains) {
    std::vector<Sample> stickers;
    for (const std::string& sticker : testing::split(text, ' ')) {
        const std::vector<std::string> parts = testing::split(sticker, ',');
        const auto level = [&](int i, float gain) {
            return std::min(255.0F, gain * std::stof(parts.at(i)));
        };
        stickers.push_back({{level(0, gains.r), level(1, gains.g), level(2, gains.b)}});
    }
    return stickers;
}

PatchLayout rig_layout() {
    PatchLayout layout{.width = 1280, .height = 480, .scheme = std::string(rig_scheme)};
    const auto lines =
        testing::split(testing::read_file(data_file("rig", "squidcuber.rects")), '\n');
    for (int facelet = 0; facelet < std::ssize(lines); ++facelet) {
        std::istringstream numbers(lines[facelet]);
        for (Rect area;
             facelet % 9 != 4 && numbers >> area.x >> area.y >> area.width >> area.height;) {
            layout.patches.push_back({area, {facelet}, facelet / 9});
        }
    }
    return layout;
}

} // namespace

void bench_samples(const VisionSetup& setup) {
    const std::vector<Truth> truths = read_truth("samples");
    Random random(setup.seed);
    Tally::print_heading();
    for (const auto& [name, gains] : {std::pair<std::string, Rgb>{"samples", {1, 1, 1}},
                                      {"warmer", {1.1F, 0.95F, 0.75F}},
                                      {"cooler", {0.75F, 0.95F, 1.1F}},
                                      {"darker", {0.5F, 0.5F, 0.5F}}}) {
        Tally tally(setup, name);
        for (const Truth& truth : truths) {
            tally.add(truth.at("id"), decode(parse_samples(truth.at("rgb"), gains)),
                      Facelets(truth.at("facelets")));
        }
        tally.print();
    }
    Tally tally(setup, "faces shuffled and turned");
    for (const Truth& truth : truths) {
        const auto faces = testing::faces_of(parse_samples(truth.at("rgb"), {1, 1, 1}));
        tally.add(truth.at("id"), arrange_faces(testing::shuffled(faces, random)),
                  Facelets(truth.at("facelets")), true);
    }
    tally.print();
}

void bench_rig(const VisionSetup& setup) {
    const std::vector<Truth> truths = read_truth("rig");
    if (truths.empty()) {
        return;
    }
    const PatchLayout plain = rig_layout();
    std::vector<Image> frames;
    std::vector<KnownScan> scans;
    for (const Truth& truth : truths) {
        frames.push_back(media::read_image(data_file("rig", truth.at("file"))));
        scans.push_back({testing::painted(Facelets(truth.at("facelets")), rig_scheme),
                         {sample_patches(plain, frames.back())}});
    }
    using Change = std::function<Image(const Image&)>;
    const auto row = [&](const std::string& name, bool learns, const Change& change) {
        Tally tally(setup, name);
        for (std::size_t i = 0; i < frames.size(); ++i) {
            std::vector<KnownScan> others = scans;
            others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
            const PatchLayout layout = learns ? learn_references(plain, others) : plain;
            const Image frame = change(frames[i]);
            const Scan scan = read_patches(layout, std::array{sample_patches(layout, frame)});
            if (tally.add(truths[i].at("file"), scan, scans[i].colours) != Outcome::Right) {
                save_debug(setup, truths[i].at("file"),
                           draw_patches(layout, frame, 0, scan.colours));
            }
        }
        tally.print();
    };
    Tally::print_heading();
    row("rig, references learned from the other frames", true, std::identity());
    row("no references", false, std::identity());
    row("scaled by 0.5", true, [](const Image& frame) { return testing::scaled(frame, 0.5); });
    row("tinted", true, [](const Image& frame) {
        return testing::tinted(frame, {1, 0.85F, 0.7F});
    });
    row("blurred", true, [](const Image& frame) { return testing::blurred(frame, 2); });
    row("recompressed", true, [](const Image& frame) { return testing::recompressed(frame, 30); });
}

void bench_generated_colours(const VisionSetup& setup) {
    std::vector<testing::Trial> trials = testing::shooting_trials();
    // The last one is measured well, but one face is read a row too low.
    trials.push_back({"one face misplaced", {}});
    Tally::print_heading();
    for (const testing::Trial& trial : trials) {
        for (const int kind : {0, 1, 2, 3}) {
            const int size = 3 - kind / 2;
            const bool any_order = kind % 2 == 1;
            Tally tally(setup, fmt::format("{0}, {1}x{1}x{1}, {2}", trial.name, size,
                                           any_order ? "any order" : "in order"));
            Random random(setup.seed * 4 + kind);
            for (int i = 0; i < setup.scenes; ++i) {
                const Facelets colours = testing::random_colours(random, size);
                auto faces = testing::faces_of(testing::measure(colours, trial.shooting, random));
                if (&trial == &trials.back()) {
                    FaceSamples& face = faces[random() % 6];
                    face.erase(face.begin(), face.begin() + size);
                    face.resize(size * size, {{170, 125, 95}});
                }
                tally.add(fmt::format("{} {}", i, colours.str()),
                          any_order ? arrange_faces(testing::shuffled(faces, random))
                                    : arrange_faces(faces, PhotoOrder::Stated),
                          colours, any_order);
            }
            tally.print();
        }
    }
}

} // namespace cubist::bench
