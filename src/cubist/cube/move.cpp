#include "cubist/cube/move.hpp"

#include "cubist/cube/error.hpp"

namespace cubist {
namespace {

/// Slices are named after L, D and F; rotations after R, U and F.
Face naming_face(Face face, Layers layers) {
    const Face positive = positive_face(axis_of(face));
    switch (layers) {
    case Layers::Middle: return positive == Face::F ? positive : opposite(positive);
    case Layers::Whole: return positive;
    default: return face;
    }
}

/// "3Rw" for the three outer layers, "3R" for the third alone, and "2-3Rw" for a range.
std::string numbered_name(Move move) {
    const int first = move.first_layer();
    const int last = move.last_layer();
    std::string layer = std::to_string(last) + letter(move.face());
    if (first == last) {
        return layer;
    }
    return (first == 1 ? "" : std::to_string(first) + '-') + layer + 'w';
}

} // namespace

std::optional<Face> face_from_letter(char letter) {
    for (const Face face : all_faces) {
        if (cubist::letter(face) == letter) {
            return face;
        }
    }
    return std::nullopt;
}

Move::Move(Face face, int turns, Layers layers)
    : face_(naming_face(face, layers)), layers_(layers),
      turns_(static_cast<std::uint8_t>((face_ == face ? turns % 4 : -(turns % 4)) & 3)) {
    if (turns_ == 0) {
        throw Error(ErrorCode::InvalidArgument, "a move needs a turn that is not a full circle");
    }
    if (layers == Layers::Numbered) {
        throw Error(ErrorCode::InvalidArgument, "numbered layers need a Puzzle: see Puzzle::move");
    }
}

Move Move::with_turns(int turns) const {
    Move turned = *this;
    turned.turns_ = Move(face_, turns).turns_;
    return turned;
}

std::string to_string(Move move) {
    const auto axis = static_cast<int>(move.axis());
    std::string text;
    switch (move.layers()) {
    case Layers::Outer: text = letter(move.face()); break;
    case Layers::Wide: text = {letter(move.face()), 'w'}; break;
    case Layers::Middle: text = "MES"[axis]; break;
    case Layers::Whole: text = "xyz"[axis]; break;
    case Layers::Numbered: text = numbered_name(move); break;
    }
    if (move.turns() > 1) {
        text += move.turns() == 2 ? '2' : '\'';
    }
    return text;
}

} // namespace cubist
