#pragma once

#include "cubist/cube/facelets.hpp"
#include "cubist/cube/geometry.hpp"
#include "cubist/cube/puzzle.hpp"

namespace cubist::reduction {

/// A rotation of the whole cube, or a renaming of its colours: where each face goes.
using FaceMap = std::array<Face, 6>;

FaceMap face_map(const Matrix& rotation);

/// A big cube as `Facelets` has it, but with the face that each sticker belongs on for its colour,
/// and cheap to copy and turn.
class Stickers {
public:
    /// `facelets` must be in the letters URFDLB.
    explicit Stickers(const Facelets& facelets);

    int size() const { return size_; }
    int count() const { return 6 * size_ * size_; }
    Face operator[](int sticker) const { return faces_[sticker]; }
    /// For hashing and comparing.
    std::string_view bytes() const {
        return {reinterpret_cast<const char*>(faces_.data()), static_cast<std::size_t>(count())};
    }

    Stickers after(const StickerSources& sources) const;
    Stickers recoloured(const FaceMap& colours) const;
    /// A smaller cube, made of this one's outer layers, its middle one if `size` is odd, and any
    /// others from `depth` layers in. A 7x7x7 has two such 5x5x5s, of depth 2 and of depth 3.
    Stickers reduced_to(int size, int depth = 2) const;
    Facelets facelets() const;

private:
    explicit Stickers(int size) : size_(size) {}

    std::array<Face, 6 * Puzzle::largest * Puzzle::largest> faces_{};
    int size_;
};

} // namespace cubist::reduction
