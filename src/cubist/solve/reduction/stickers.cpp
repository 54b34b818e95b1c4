#include "cubist/solve/reduction/stickers.hpp"

namespace cubist::reduction {

FaceMap face_map(const Matrix& rotation) {
    FaceMap map{};
    for (const Face face : all_faces) {
        map[index(face)] = rotation * face;
    }
    return map;
}

Stickers::Stickers(const Facelets& facelets) : size_(facelets.size()) {
    for (int i = 0; i < count(); ++i) {
        faces_[i] = face_from_letter(facelets[i]).value();
    }
}

Stickers Stickers::after(const StickerSources& sources) const {
    Stickers result(size_);
    Face* face = result.faces_.data();
    for (const std::uint16_t source : sources) {
        *face++ = faces_[source];
    }
    return result;
}

Stickers Stickers::recoloured(const FaceMap& colours) const {
    Stickers result(size_);
    for (int i = 0; i < count(); ++i) {
        result.faces_[i] = colours[index(faces_[i])];
    }
    return result;
}

Stickers Stickers::reduced_to(int size, int depth) const {
    std::array<int, Puzzle::largest> layers{0, depth - 1};
    layers[size - 2] = size_ - depth;
    layers[size - 1] = size_ - 1;
    if (size % 2 == 1) {
        layers[size / 2] = size_ / 2;
    }
    Stickers result(size);
    Face* next = result.faces_.data();
    for (int face = 0; face < 6; ++face) {
        for (int row = 0; row < size; ++row) {
            for (int column = 0; column < size; ++column) {
                *next++ = faces_[(face * size_ + layers[row]) * size_ + layers[column]];
            }
        }
    }
    return result;
}

Facelets Stickers::facelets() const {
    Facelets result(size_);
    for (int i = 0; i < count(); ++i) {
        result[i] = letter(faces_[i]);
    }
    return result;
}

} // namespace cubist::reduction
