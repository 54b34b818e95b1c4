#pragma once

// Areas of one vivid colour. Five of a cube's six colours are vivid, whatever surrounds them.

#include "cubist/vision/image.hpp"
#include "cubist/vision/shapes.hpp"

namespace cubist::vision {

/// 0..11, around the colour wheel.
int hue_of(Pixel pixel);

struct Blob {
    int number = 0;
    Rect box;
    double area = 0;
    int hue = 0;
    Pixel colour;
};

/// It visits every `stride`th pixel of every `stride`th row, and the pixels between two that it
/// joins, so that even a hairline keeps two stickers apart.
class BlobMap {
public:
    BlobMap(const Image& image, int stride);

    /// Those that could be one or more stickers.
    const std::vector<Blob>& blobs() const { return blobs_; }
    bool covers(const Blob& blob, Point point) const;
    bool touches(const Blob& blob, const Rect& sticker) const;

private:
    struct Place {
        int column;
        int row;
    };

    bool can_start_at(Place place) const;
    void flood(Place start);
    /// How many pixels in a row, up to `stride`, look like `colour` in one direction.
    int run_length(Place from, Place step, Pixel colour) const;
    int& number_at(Place place) { return numbers_[place.row * columns_ + place.column]; }

    const Image& image_;
    int stride_;
    int columns_;
    int rows_;
    int last_number_ = 0;
    std::vector<int> numbers_; ///< 0 outside every blob.
    std::vector<Place> members_;
    std::vector<Blob> blobs_;
};

} // namespace cubist::vision
