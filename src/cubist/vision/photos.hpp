#pragma once

// Photos of one to three faces each, in any order and rotation, to a cube.

#include "cubist/vision/face.hpp"
#include "cubist/vision/scan.hpp"

#include <memory>
#include <span>
#include <string>

namespace cubist::vision {

/// Enough along a photo's shorter side: a face a tenth as wide still has stickers of 18 pixels.
inline constexpr int enough_photo_pixels = 540;

struct OtherFaces;

/// All that a scan needs of one picture, which can then be freed.
struct Photo {
    /// The face of each size that it may show. The other photos decide which it is.
    std::optional<FoundFace> as_3x3;
    std::optional<FoundFace> as_2x2;
    /// Of its brightest parts, 0..255.
    int brightness = 0;
    /// Any bigger face, and the faces around a corner. Only `examine_photo` makes them.
    std::shared_ptr<const OtherFaces> other_faces;

    bool is_dark() const { return brightness < 45; }
    /// Its face of the size given, or else of the likeliest size.
    const std::optional<FoundFace>& face(std::optional<int> size = {}) const;
};

/// The slow part of a scan. Photos are independent, so each may be examined on its own thread.
Photo examine_photo(const Image& image);

enum class PhotoProblem { None, NoFace, TooDark, NoColour, OtherSize, Repeated };

/// The stable name of a problem, such as "no_face".
std::string_view name(PhotoProblem problem);

struct PhotoReport {
    std::optional<FoundFace> face;
    /// Its stickers as photographed, in the letters WRGYOB: the scan's reading, or else a guess.
    std::string colours;
    /// Its stickers that someone must check, counted row by row from 0.
    std::vector<int> doubtful;
    PhotoProblem problem = PhotoProblem::None;
    /// If it is repeated, the earlier photo with the same face, from 0.
    std::optional<int> same_as;
    /// The problem in words that follow the photo's name, such as "is too dark". Or empty.
    std::string complaint;
    /// The other faces that were read in it, each with its `face`, `colours` and `doubtful`.
    std::vector<PhotoReport> beside;
};

struct PhotoScan {
    Scan scan;
    /// In the order given.
    std::vector<PhotoReport> photos;
    /// How many faces more photos must show, and their centres' letters if those can be told. Six
    /// photos of one face each have their reports instead.
    int unseen_faces = 0;
    std::string unseen_centres;
};

/// Two photos of opposite corners are enough, as are six of one face each. Until every face has
/// been seen the scan is incomplete, and the reports say what each photo shows. Six single faces of
/// a nearly solved cube often fit together in several ways, which a stated order settles. Throws
/// `InvalidArgument` for a size that does not exist.
PhotoScan scan_photos(std::span<const Photo> photos, std::optional<int> size = {},
                      PhotoOrder order = PhotoOrder::Any);

/// The picture with its grid drawn, and each sticker marked with what it was read as.
Image draw_photo(Image image, const PhotoReport& report);

} // namespace cubist::vision
