#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace cubist {

/// Faces in facelet order.
enum class Face : std::uint8_t { U, R, F, D, L, B };

inline constexpr std::array<Face, 6> all_faces{Face::U, Face::R, Face::F,
                                               Face::D, Face::L, Face::B};

constexpr int index(Face face) { return static_cast<int>(face); }
constexpr Face opposite(Face face) { return static_cast<Face>((index(face) + 3) % 6); }
constexpr char letter(Face face) { return "URFDLB"[index(face)]; }
std::optional<Face> face_from_letter(char letter);

/// The axes point at R, U and F.
enum class Axis : std::uint8_t { X, Y, Z };

constexpr Axis axis_of(Face face) { return std::array{Axis::Y, Axis::X, Axis::Z}[index(face) % 3]; }
constexpr Face positive_face(Axis axis) {
    return std::array{Face::R, Face::U, Face::F}[static_cast<int>(axis)];
}

/// Which layers turn, counted from the named face.
enum class Layers : std::uint8_t {
    Outer,    ///< R
    Wide,     ///< Rw
    Middle,   ///< M, E, S
    Whole,    ///< x, y, z
    Numbered, ///< 3Rw, 2R, 2-3Rw. Only a `Puzzle` of four or more layers makes these.
};

/// One turn of one or more layers. Equal turns compare equal however they were named:
/// the middle layer turned like R is M'.
class Move {
public:
    static constexpr int count = 72; ///< Bound on `index()`.

    /// `turns` is in clockwise quarter turns, seen from `face`. A multiple of four is no move,
    /// and throws, as `Layers::Numbered` does.
    explicit Move(Face face, int turns = 1, Layers layers = Layers::Outer);

    /// The face that the move follows: L for M, R for x.
    Face face() const { return face_; }
    Layers layers() const { return layers_; }
    Axis axis() const { return axis_of(face_); }
    /// Clockwise quarter turns: 1, 2 or 3.
    int turns() const { return turns_; }
    bool is_face_turn() const { return layers_ == Layers::Outer; }
    /// Face turns come first, as U, U2, U', R, ... A move of numbered layers has no index.
    int index() const {
        return 18 * static_cast<int>(layers_) + 3 * cubist::index(face_) + turns_ - 1;
    }

    /// For numbered layers, the nearest and the farthest, counted from 1 at `face()`. Otherwise 0.
    int first_layer() const { return first_layer_; }
    int last_layer() const { return last_layer_; }

    /// The same layers, turned by another amount.
    Move with_turns(int turns) const;
    Move inverse() const { return with_turns(-turns_); }
    bool operator==(const Move&) const = default;

private:
    friend class Puzzle;

    Face face_;
    Layers layers_;
    std::uint8_t turns_;
    std::uint8_t first_layer_ : 4 = 0;
    std::uint8_t last_layer_ : 4 = 0;
};

/// Standard notation: "R", "Uw2", "M'", "x", "3Rw", "2R".
std::string to_string(Move move);

} // namespace cubist
