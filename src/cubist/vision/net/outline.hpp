#pragma once

// From blobs to the places where a net may lie.

#include "cubist/vision/net/blobs.hpp"

namespace cubist::vision {

struct Outline {
    int size = 3;
    std::vector<Rect> stickers; ///< By facelet.
    double area = 0;            ///< Of the blobs that it explains.
    std::vector<Rect> blanks;   ///< The six places beside the flaps, where no face lies.
};

Rect face_box(const Outline& outline, int face);

/// Nets of four layers or more take longer to find, so they are sought apart.
struct NetSizes {
    int smallest = 2;
    int largest = 3;
};
inline constexpr NetSizes small_nets{2, 3};
inline constexpr NetSizes big_nets{4, 7};

/// A few blobs that have others of their size and of several colours around them, the best first.
std::vector<Blob> choose_seeds(const std::vector<Blob>& blobs, std::size_t most_seeds);

/// The nets through the seed that explain the most of the blobs around it, the most usual shape
/// first. Several do so equally if a face is all white, or no face shows how it is divided.
std::vector<Outline> outlines_through(const Blob& seed, const BlobMap& map, NetSizes sizes);

} // namespace cubist::vision
