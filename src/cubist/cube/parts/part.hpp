#pragma once

#include "cubist/cube/move.hpp"

#include <span>
#include <string_view>

namespace cubist::parts {

/// The faces in the order in which this model numbers them.
inline constexpr std::array<Face, 6> faces{Face::R, Face::U, Face::F, Face::L, Face::D, Face::B};

constexpr int face_number(Face face) {
    return static_cast<int>(axis_of(face)) + (face == positive_face(axis_of(face)) ? 0 : 3);
}

enum class PartType { Corner, Edge, Centre, Core };

/// One of a cube's parts. It also names a location: the one where that part belongs.
/// `size` is the cube's number of layers, from 2 to 7.
class Part {
public:
    static constexpr int count = 27; ///< On a 3x3x3.

    /// In the order of their numbers.
    static std::span<const Part> all(int size = 3);
    static std::span<const Part> all(PartType type, int size = 3);

    /// On a 3x3x3, corners are 0-7, edges 8-19, centres 20-25, and the core is 26. Others throw.
    explicit Part(int number, int size = 3);
    /// "URF", "RF", "U" or "core", with the letters in any order. Others throw. A big cube has
    /// several edges and centres of each name, and this is the first.
    explicit Part(std::string_view name, int size = 3);

    int number() const { return number_; }
    int size() const { return size_; }
    /// Sticker `i` has the colour of the face that letter `i` names.
    std::string_view name() const;
    PartType type() const;
    int sticker_count() const { return 3 - static_cast<int>(type()); }
    /// The face that a sticker belongs on.
    Face colour(int sticker) const;

    bool operator==(const Part&) const = default;

private:
    int number_;
    int size_;
};

} // namespace cubist::parts
