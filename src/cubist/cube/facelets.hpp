#pragma once

#include "cubist/cube/algorithm.hpp"

#include <string>
#include <string_view>

namespace cubist {

/// Any colouring of a cube's stickers, legal or not. Each colour is one character.
/// The order is U, R, F, D, L, B, each face row by row as it lies in the cross net.
class Facelets {
public:
    static constexpr char unknown = '?';

    /// A solved cube of `size` layers, from 2 to 7, coloured with the letters of its faces.
    explicit Facelets(int size = 3);
    /// Exactly 24, 54, 96, 150, 216 or 294 characters. `parse_facelets` reads what people type.
    explicit Facelets(std::string_view stickers);

    int size() const { return size_; }
    int count() const { return static_cast<int>(stickers_.size()); }
    const std::string& str() const { return stickers_; }

    char operator[](int index) const { return stickers_.at(index); }
    char& operator[](int index) { return stickers_.at(index); }
    char at(Face face, int row, int column) const {
        return (*this)[(index(face) * size() + row) * size() + column];
    }

    /// The stickers after the moves, in fixed space: slices and rotations move the centres.
    Facelets after(const Algorithm& moves) const;

    /// Whether every face shows one known colour.
    bool is_solved() const;

    bool operator==(const Facelets&) const = default;

private:
    std::string stickers_;
    int size_;
};

/// A sticker's face and its number there, from "U1" to "B9" on a 3x3x3.
std::string sticker_name(int size, int index);

} // namespace cubist
