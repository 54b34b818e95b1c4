// Real photos, and distorted copies of them.

#include "cubist/media/image_file.hpp"
#include "cubist/vision/arrangement.hpp"
#include "photo_tallies.hpp"
#include "report.hpp"
#include "support/files.hpp"
#include "support/scenes.hpp"

#include <functional>

namespace cubist::bench {
namespace {

using namespace testing;
using vision::Image;

struct PhotoSet {
    std::string id;
    Facelets truth;
    std::vector<Image> images;
};

/// One set at a time, decoded as `cubist scan` does it.
void for_each_set(const VisionSetup& setup, const std::string& folder,
                  const std::function<void(const PhotoSet&)>& use) {
    if (folder == "external" && setup.external.empty()) {
        fmt::print(stderr, "The external sets are skipped without --external.\n");
        return;
    }
    for (const Truth& truth : read_truth(folder)) {
        PhotoSet set{truth.at("id"), Facelets(truth.at("facelets"))};
        for (const Face face : all_faces) {
            const std::string file = fmt::format("{}/{}.{}", set.id, letter(face), truth.at("ext"));
            set.images.push_back(media::read_image(
                folder == "external" ? std::filesystem::path(setup.external) / "photos" / file
                                     : data_file(folder, file),
                {.enough_side = vision::enough_photo_pixels}));
        }
        use(set);
    }
}

std::vector<Image> shuffled_and_turned(std::vector<Image> images, Random& random) {
    for (std::size_t i = 0; i < images.size(); ++i) {
        std::swap(images[i], images[i + random() % (images.size() - i)]);
        images[i] = turned(images[i], random() % 4);
    }
    return images;
}

Image shrunk_to(const Image& image, double side) {
    const double factor = side / std::max(image.width(), image.height());
    return factor < 1 ? scaled(image, factor) : image;
}

using Distortion = std::pair<std::string, Image (*)(const Image&, Random&)>;

std::vector<Distortion> distortions() {
    return {
        {"rotated by up to 40°",
         [](const Image& image, Random& random) {
             return rotated(image, uniform(random, -40, 40), {120, 110, 100});
         }},
        {"160 pixels long", [](const Image& image, Random&) { return shrunk_to(image, 160); }},
        {"warm light",
         [](const Image& image, Random&) {
             return tinted(image, {1.1F, 0.95F, 0.72F});
         }},
        {"cool light",
         [](const Image& image, Random&) {
             return tinted(image, {0.78F, 0.95F, 1.12F});
         }},
        {"a tint of up to 12% for each photo",
         [](const Image& image, Random& random) {
             const auto gain = [&]() -> float { return uniform(random, 0.88, 1.12); };
             return tinted(image, {gain(), gain(), gain()});
         }},
        {"dim and noisy",
         [](const Image& image, Random& random) {
             return noisy(tinted(image, {0.45F, 0.45F, 0.45F}), 4, random);
         }},
        {"blurred by 0.5% of the length",
         [](const Image& image, Random&) {
             return blurred(image, std::max(image.width(), image.height()) / 200.0);
         }},
        {"JPEG quality 15", [](const Image& image, Random&) { return recompressed(image, 15); }},
    };
}

} // namespace

void tally_photos(Tally& tally, const VisionSetup& setup, const std::string& id,
                  const std::vector<Image>& images, const Facelets& truth) {
    std::vector<vision::Photo> photos(images.size());
    std::transform(images.begin(), images.end(), photos.begin(), vision::examine_photo);
    const vision::PhotoScan scanned = vision::scan_photos(photos);
    if (tally.add(id, scanned.scan, truth, true) != Outcome::Right && !setup.debug.empty()) {
        for (std::size_t i = 0; i < images.size(); ++i) {
            save_debug(setup, fmt::format("{}-{}", id, i + 1),
                       vision::draw_photo(images[i], scanned.photos[i]));
        }
    }
}

void bench_photos(const VisionSetup& setup) {
    Tally::print_heading();
    for (const std::string name : {"photos", "external"}) {
        Random random(setup.seed);
        Tally as_given(setup, name);
        Tally shuffled(setup, name + ", shuffled and turned");
        for_each_set(setup, name, [&](const PhotoSet& set) {
            tally_photos(as_given, setup, set.id, set.images, set.truth);
            tally_photos(shuffled, setup, set.id + "-shuffled",
                         shuffled_and_turned(set.images, random), set.truth);
        });
        as_given.print();
        shuffled.print();
    }
}

void bench_distorted_photos(const VisionSetup& setup) {
    const std::vector<Distortion> kinds = distortions();
    std::vector<Tally> tallies;
    tallies.reserve(kinds.size());
    for (const Distortion& kind : kinds) {
        tallies.emplace_back(setup, kind.first);
    }
    Random random(setup.seed);
    for (const char* name : {"photos", "external"}) {
        for_each_set(setup, name, [&](PhotoSet set) {
            for (Image& image : set.images) {
                image = shrunk_to(image, 480);
            }
            for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
                std::vector<Image> copies = set.images;
                for (Image& copy : copies) {
                    copy = kinds[kind].second(copy, random);
                }
                tally_photos(tallies[kind], setup, fmt::format("{}-{}", set.id, kind), copies,
                             set.truth);
            }
        });
    }
    Tally::print_heading();
    std::for_each(tallies.begin(), tallies.end(), std::mem_fn(&Tally::print));
}

void bench_faces(const VisionSetup& setup) {
    GridTally tally(setup, "faces");
    int named = 0;
    for (const Truth& truth : read_truth("faces")) {
        Shot shot{media::read_image(data_file("faces", truth.at("file")))};
        for (const std::string& centre : split(truth.at("centres"), ' ')) {
            shot.centres.push_back(
                {std::stod(centre), std::stod(centre.substr(centre.find(',') + 1))});
        }
        const auto face = tally.add(truth.at("file"), shot);
        named += face && vision::guess_colours(face->stickers) == truth.at("colours") ? 1 : 0;
    }
    GridTally::print_heading();
    tally.print();
    say("\nWithout the other five faces, every colour is guessed right in {}.", named);
}

} // namespace cubist::bench
