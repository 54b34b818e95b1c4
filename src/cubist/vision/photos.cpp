#include "cubist/vision/photos.hpp"

#include "cubist/vision/arrangement.hpp"
#include "cubist/vision/big/sizes.hpp"
#include "cubist/vision/colour/face_arrangement.hpp"
#include "cubist/vision/drawing.hpp"
#include "cubist/vision/face/expected_places.hpp"
#include "cubist/vision/face/repeats.hpp"
#include "cubist/vision/face/tones.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace cubist::vision {
namespace {

/// The level below which a sticker's hue is mostly noise.
constexpr float least_sticker_level = 20;

int size_most_photos_show(std::span<const Photo> photos) {
    SizeVotes votes;
    for (const Photo& photo : photos) {
        if (const auto& face = photo.face()) {
            votes.add(face->size, face->quality);
        }
    }
    return votes.winner();
}

bool is_grey(const std::optional<FoundFace>& face) {
    return face &&
           std::all_of(face->stickers.begin(), face->stickers.end(), [](const Sample& sample) {
               return finder::level_of(sample.colour) -
                          std::min({sample.colour.r, sample.colour.g, sample.colour.b}) <
                      2;
           });
}

PhotoReport report_on(const Photo& photo, int size, int grey_faces) {
    PhotoReport report{photo.face(size)};
    const auto complain = [&](PhotoProblem problem, std::string complaint) {
        report.problem = problem;
        report.complaint = std::move(complaint);
    };
    if (const auto& other = photo.face(); !report.face && other) {
        report.face = other;
        complain(PhotoProblem::OtherSize,
                 fmt::format("shows a {0}x{0} face, not a {1}x{1} one", other->size, size));
    }
    if (!report.face) {
        photo.is_dark() ? complain(PhotoProblem::TooDark, "is too dark")
                        : complain(PhotoProblem::NoFace, "shows no face of a cube");
        return report;
    }
    const FaceSamples& stickers = report.face->stickers;
    report.colours = guess_colours(stickers);
    if (std::all_of(stickers.begin(), stickers.end(),
                    [](auto& s) { return finder::level_of(s.colour) < least_sticker_level; })) {
        complain(PhotoProblem::TooDark, "is too dark");
    } else if (is_grey(report.face) && grey_faces > 1) {
        // One such face may be the white one.
        report.colours.assign(stickers.size(), Facelets::unknown);
        complain(PhotoProblem::NoColour, "is in black and white");
    }
    return report;
}

/// Hands the faces over in their expected places, and gives back places for the photos as they are.
Scan arrange(const std::vector<PhotoReport>& reports, int size,
             const std::array<PhotoPlace, 6>& expected, PhotoOrder order) {
    std::array<FaceSamples, 6> faces;
    for (std::size_t i = 0; i < reports.size(); ++i) {
        if (reports[i].problem == PhotoProblem::None) {
            FaceSamples& face = faces[index(expected[i].face)] = reports[i].face->stickers;
            for (int sticker = 0; sticker < size * size; ++sticker) {
                face[sticker] =
                    reports[i].face->stickers[cell_before_turns(size, sticker, expected[i].turns)];
            }
        }
    }
    if (std::all_of(faces.begin(), faces.end(),
                    [](const FaceSamples& face) { return face.empty(); })) {
        Scan scan = Scan::nothing("no face was found", size);
        scan.photos.resize(reports.size());
        return scan;
    }
    Scan scan = arrange_faces(faces, order);
    const auto restore = [&](std::vector<std::optional<PhotoPlace>>& places) {
        places.resize(faces.size());
        std::vector<std::optional<PhotoPlace>> restored(reports.size());
        for (std::size_t i = 0; i < reports.size(); ++i) {
            if (const auto& place = places[index(expected[i].face)]) {
                restored[i] = {place->face, (place->turns + expected[i].turns) % 4};
            }
        }
        places = restored;
    };
    restore(scan.photos);
    for (Candidate& candidate : scan.candidates) {
        restore(candidate.photos);
    }
    return scan;
}

void copy_reading(PhotoReport& report, const Scan& scan, PhotoPlace place) {
    const int size = report.face->size;
    for (int sticker = 0; sticker < size * size; ++sticker) {
        const int facelet = index(place.face) * size * size +
                            cell_before_turns(size, sticker, (4 - place.turns) % 4);
        report.colours[sticker] = scan.colours[facelet];
        if (std::binary_search(scan.doubtful.begin(), scan.doubtful.end(), facelet)) {
            report.doubtful.push_back(sticker);
        }
    }
}

/// With `beyond_doubt`, it marks only the faces that no cube could have twice.
void mark_repeats(std::vector<PhotoReport>& reports, bool beyond_doubt) {
    const auto are_same = [&](const FaceSamples& a, const FaceSamples& b) {
        return beyond_doubt ? face_difference(a, b) < 0.5F && finder::is_distinctive(a)
                            : finder::repeat_difference(a, b) < 1;
    };
    for (std::size_t later = 0; later < reports.size(); ++later) {
        PhotoReport& report = reports[later];
        for (std::size_t i = 0; i < later && report.problem == PhotoProblem::None; ++i) {
            if (reports[i].problem == PhotoProblem::None &&
                are_same(reports[i].face->stickers, report.face->stickers)) {
                report.problem = PhotoProblem::Repeated;
                report.same_as = i;
                report.complaint =
                    fmt::format("{} the same face as photo {}",
                                report.face->size == 3 ? "shows" : "seems to show", i + 1);
            }
        }
    }
}

std::string complaints(const std::vector<PhotoReport>& reports) {
    std::string text;
    for (std::size_t i = 0; i < reports.size(); ++i) {
        if (reports[i].problem != PhotoProblem::None) {
            text +=
                fmt::format("{}photo {} {}", text.empty() ? "" : "; ", i + 1, reports[i].complaint);
        }
    }
    if (reports.size() < 6) {
        text += fmt::format("{}a cube needs six photos, not {}", text.empty() ? "" : "; ",
                            reports.size());
    }
    return text;
}

} // namespace

std::string_view name(PhotoProblem problem) {
    constexpr std::array names{"none",      "no_face",    "too_dark",
                               "no_colour", "other_size", "repeated"};
    return names.at(static_cast<int>(problem));
}

PhotoScan scan_photos_expecting(std::span<const Photo> photos, std::optional<int> size,
                                const std::array<PhotoPlace, 6>& expected, PhotoOrder order) {
    if (photos.size() > expected.size()) {
        throw Error(ErrorCode::InvalidArgument,
                    fmt::format("a cube needs six photos, not {}", photos.size()));
    }
    const int layers = size.value_or(size_most_photos_show(photos));
    check_scan_size(layers);
    const int grey_faces = std::count_if(photos.begin(), photos.end(),
                                         [&](auto& photo) { return is_grey(photo.face(layers)); });
    PhotoScan result;
    for (const Photo& photo : photos) {
        result.photos.push_back(report_on(photo, layers, grey_faces));
    }
    mark_repeats(result.photos, true);
    Scan& scan = result.scan = arrange(result.photos, layers, expected, order);
    for (std::size_t i = 0; i < photos.size(); ++i) {
        if (const auto& place = scan.photos[i]) {
            copy_reading(result.photos[i], scan, *place);
        }
    }
    if (may_hide_a_repeat(scan)) {
        mark_repeats(result.photos, false);
    }
    if (const std::string text = complaints(result.photos); !text.empty()) {
        scan.status = ScanStatus::Incomplete;
        scan.is_not_one_cube = false;
        scan.error = Error(ErrorCode::NoCubeFound, text);
    }
    return result;
}

PhotoScan scan_photos(std::span<const Photo> photos, std::optional<int> size, PhotoOrder order) {
    std::array<PhotoPlace, 6> upright;
    std::transform(all_faces.begin(), all_faces.end(), upright.begin(),
                   [](Face face) { return PhotoPlace{face}; });
    return scan_photos_expecting(photos, size, upright, order);
}

Image draw_photo(Image image, const PhotoReport& report) {
    if (!report.face) {
        return image;
    }
    const Point side = report.face->corners[1] - report.face->corners[0];
    const double cell = std::hypot(side.x, side.y) / report.face->size;
    for (int i = 0; i < std::ssize(report.colours); ++i) {
        const bool doubtful = std::binary_search(report.doubtful.begin(), report.doubtful.end(), i);
        draw_outline(image, report.face->cell(i), std::max(1.0, cell / 30),
                     report.problem == PhotoProblem::None ? white_ink : warning_ink);
        mark_sticker(image, report.face->centres[i], cell / 5, report.colours[i], doubtful);
    }
    return image;
}

} // namespace cubist::vision
