// Nets that other programs drew, copies of them, and generated ones.

#include "cubist/media/image_file.hpp"
#include "cubist/vision/net.hpp"
#include "report.hpp"
#include "support/distortions.hpp"
#include "support/drawn_nets.hpp"
#include "support/measurements.hpp"
#include "tally.hpp"

#include <functional>

namespace cubist::bench {
namespace {

using namespace vision;

struct Change {
    std::string name;
    std::function<Image(const Image&)> apply;
    bool turns_the_cube = false;
};

/// JPEG has no transparency, so programs put a page behind the picture.
Image on_white(Image image) {
    for (Pixel& pixel : image.pixels()) {
        for (const auto part : {&Pixel::r, &Pixel::g, &Pixel::b}) {
            pixel.*part = 255 - (255 - pixel.*part) * pixel.a / 255;
        }
        pixel.a = 255;
    }
    return image;
}

std::vector<Change> changes() {
    return {
        {"as drawn", std::identity()},
        {"turned by 90°", [](const Image& image) { return testing::turned(image, 1); }, true},
        {"scaled by 0.7", [](const Image& image) { return testing::scaled(on_white(image), 0.7); }},
        {"tinted",
         [](const Image& image) {
             return testing::tinted(image, {1, 0.85F, 0.65F});
         }},
        {"blurred", [](const Image& image) { return testing::blurred(on_white(image), 1); }},
        {"JPEG at quality 40",
         [](const Image& image) { return testing::recompressed(on_white(image), 40); }}};
}

/// A row of the table for each change.
class Table {
public:
    Table(const VisionSetup& setup, const std::string& set) : setup_(setup) {
        for (const Change& change : changes_) {
            tallies_.emplace_back(setup, set + ", " + change.name);
        }
    }

    void add(const std::string& id, const Image& image, const Facelets& truth) {
        for (std::size_t i = 0; i < changes_.size(); ++i) {
            const Image copy = changes_[i].apply(image);
            const NetScan net = scan_net(copy);
            if (tallies_[i].add(id, net.scan, truth, changes_[i].turns_the_cube) !=
                Outcome::Right) {
                save_debug(setup_, fmt::format("{}-{}", id, i), draw_net_scan(copy, net));
            }
        }
    }

    void print() const {
        Tally::print_heading();
        for (const Tally& tally : tallies_) {
            tally.print();
        }
    }

private:
    const VisionSetup& setup_;
    std::vector<Change> changes_ = changes();
    std::vector<Tally> tallies_;
};

/// With nothing to divide its faces, a solved 2x2x2 is the same picture as a solved 3x3x3.
Facelets drawn_cube(const Facelets& colours, const testing::NetStyle& style) {
    return colours.is_solved() && style.border == 0 && !style.letters ? Facelets(3) : colours;
}

void count_false_nets() {
    std::vector<std::filesystem::path> files;
    for (const Truth& truth : read_truth("faces")) {
        files.push_back(data_file("faces", truth.at("file")));
    }
    for (const Truth& truth : read_truth("photos")) {
        for (const char face : std::string_view("URFDLB")) {
            files.push_back(data_file(
                "photos", fmt::format("{}/{}.{}", truth.at("id"), face, truth.at("ext"))));
        }
    }
    std::map<ScanStatus, std::size_t> counts;
    for (const std::filesystem::path& file : files) {
        ++counts[scan_net(media::read_image(file, {.enough_side = 480})).scan.status];
    }
    say("Of {} photos of one face, {} are taken for a net, {} of them surely.", files.size(),
        files.size() - counts[ScanStatus::Incomplete], counts[ScanStatus::Sure]);
}

} // namespace

void bench_nets(const VisionSetup& setup) {
    Table table(setup, "nets");
    std::vector<double> times;
    for (const Truth& truth : read_truth("nets")) {
        const Image image = media::read_image(data_file("nets", truth.at("file")));
        table.add(truth.at("file"), image, Facelets(truth.at("facelets")));
        times.push_back(1000 * median_seconds(setup.repeats, [&] { scan_net(image); }));
    }
    if (!times.empty()) {
        table.print();
        say("\nA net takes {:.1f} ms at the median and {:.1f} ms at most.", median(times),
            *std::max_element(times.begin(), times.end()));
        count_false_nets();
    }
}

void bench_photographed_nets(const VisionSetup& setup) {
    Random random(setup.seed);
    std::vector<double> times;
    const auto add = [&](Tally& tally, const std::string& id, const Image& page,
                         const Facelets& truth, double cell) {
        const Image photo =
            testing::photographed(page, testing::random_snapshot(random, cell), random);
        NetScan net;
        times.push_back(1000 * median_seconds(1, [&] { net = scan_net(photo); }));
        if (tally.add(id, net.scan, truth, true) != Outcome::Right) {
            save_debug(setup, id, draw_net_scan(photo, net));
        }
    };
    Tally real(setup, "nets, photographed");
    for (const Truth& truth : read_truth("nets")) {
        const Image page = on_white(media::read_image(data_file("nets", truth.at("file"))));
        // Stickers of some 20 pixels are enough, and keep the simulated camera quick.
        const double cell = scan_net(page).stickers.at(0).width;
        const double scale = std::min(1.0, 20 / cell);
        add(real, truth.at("file"), testing::scaled(page, scale), Facelets(truth.at("facelets")),
            scale * cell);
    }
    Tally generated(setup, "generated, photographed");
    for (int i = 0; i < setup.scenes; ++i) {
        const int size = i % 3 == 2 ? 2 : 3;
        const Facelets colours = testing::random_colours(random, size);
        testing::NetStyle style = testing::random_net_style(random, size);
        style.cell = testing::uniform(random, 45, 75) / size;
        style.width = static_cast<int>(style.cell * (4 * size + 6));
        style.height = static_cast<int>(style.cell * style.stretch * (4 * size + 4));
        add(generated, fmt::format("photographed{}", i), testing::draw_net(colours, style),
            drawn_cube(colours, style), style.cell);
    }
    Tally::print_heading();
    real.print();
    generated.print();
    say("\nA photographed net takes {:.1f} ms at the median.", median(times));
}

void bench_generated_nets(const VisionSetup& setup) {
    Table table(setup, "generated");
    Random random(setup.seed);
    for (int i = 0; i < setup.scenes; ++i) {
        const int size = i % 3 == 2 ? 2 : 3;
        const Facelets colours = testing::random_colours(random, size);
        const testing::NetStyle style = testing::random_net_style(random, size);
        table.add(fmt::format("net{}", i), testing::draw_net(colours, style),
                  drawn_cube(colours, style));
    }
    table.print();
}

} // namespace cubist::bench
