#include "cubist/cube/geometry.hpp"

#include "cubist/cube/error.hpp"
#include "cubist/cube/per_size.hpp"

namespace cubist {
namespace {

Vector right_in_net(Face face) { return cross(normal(face), down_in_net(face)); }

StickerSources sources_of(int size, const Matrix& turn, Face face, LayerRange layers) {
    const int count = 6 * size * size;
    StickerSources sources(count);
    for (int from = 0; from < count; ++from) {
        const Sticker sticker = sticker_at(size, from);
        const int to = layers.contains(layer_from(size, face, sticker.piece))
                           ? index_of(size, {turn * sticker.piece, turn * sticker.face})
                           : from;
        sources[to] = static_cast<std::uint16_t>(from);
    }
    return sources;
}

/// What each move does to the stickers of one size of cube.
class MoveTable {
public:
    explicit MoveTable(int size) : size_(size), sources_(std::size_t{9} * size * (size + 1)) {
        for (const Face face : {Face::R, Face::U, Face::F}) {
            for (int turns = 1; turns <= 3; ++turns) {
                const Matrix turn = rotation(face, turns);
                for (int first = 1; first <= size; ++first) {
                    // The empty range is for M on a 2x2x2.
                    for (int last = first - 1; last <= size; ++last) {
                        sources_[place(axis_of(face), {first, last}, turns)] =
                            sources_of(size, turn, face, {first, last});
                    }
                }
            }
        }
    }

    const StickerSources& operator[](Move move) const {
        const LayerRange layers = layers_of(size_, move);
        return sources_[move.face() == positive_face(move.axis())
                            ? place(move.axis(), layers, move.turns())
                            : place(move.axis(), layers.reversed(size_), 4 - move.turns())];
    }

private:
    /// The layers and the turns are as seen from R, U or F.
    int place(Axis axis, LayerRange layers, int turns) const {
        const int range = (layers.first - 1) * (size_ + 1) + layers.last;
        return (3 * range + static_cast<int>(axis)) * 3 + turns - 1;
    }

    int size_;
    std::vector<StickerSources> sources_;
};

} // namespace

Vector normal(Face face) {
    const int sign = index(face) < 3 ? 1 : -1;
    const Axis axis = axis_of(face);
    return {axis == Axis::X ? sign : 0, axis == Axis::Y ? sign : 0, axis == Axis::Z ? sign : 0};
}

Face face_towards(Vector normal) {
    const Face face = normal.x != 0 ? Face::R : normal.y != 0 ? Face::U : Face::F;
    return normal.x + normal.y + normal.z > 0 ? face : opposite(face);
}

Matrix rotation(Face face, int turns) {
    const Vector axis = normal(face);
    const auto turned = [&](Vector v) { return dot(v, axis) * axis + cross(v, axis); };
    Matrix result;
    for (int i = 0; i < (turns & 3); ++i) {
        result = {turned(result.x), turned(result.y), turned(result.z)};
    }
    return result;
}

void check_size(int size) {
    if (size != 2 && size != 3) {
        throw Error(ErrorCode::InvalidArgument,
                    "this works on cubes of size 2 or 3, not " + std::to_string(size));
    }
}

LayerRange layers_of(int size, Move move) {
    switch (move.layers()) {
    case Layers::Outer: return {1, 1};
    case Layers::Wide: return {1, size == 2 ? 1 : 2};
    case Layers::Whole: return {1, size};
    case Layers::Middle:
        if (size == 2 || size % 2 == 1) {
            return {size / 2 + 1, (size + 1) / 2};
        }
        break;
    case Layers::Numbered:
        if (move.last_layer() <= size) {
            return {move.first_layer(), move.last_layer()};
        }
        break;
    }
    throw Error(ErrorCode::InvalidArgument,
                "a " + Puzzle(size).name() + " has no layer for the move " + to_string(move));
}

int layer_from(int size, Face face, Vector piece) {
    return size - layer_at(size, dot(piece, normal(face)));
}

bool takes_along(int size, Move move, Vector piece) {
    return layers_of(size, move).contains(layer_from(size, move.face(), piece));
}

Vector down_in_net(Face face) {
    switch (face) {
    case Face::U: return normal(Face::F);
    case Face::D: return normal(Face::B);
    default: return normal(Face::D);
    }
}

Sticker sticker_at(int size, int index) {
    const auto face = static_cast<Face>(index / (size * size));
    return {outer_coordinate(size) * normal(face) +
                coordinate_of(size, index / size % size) * down_in_net(face) +
                coordinate_of(size, index % size) * right_in_net(face),
            face};
}

int index_of(int size, const Sticker& sticker) {
    const int row = layer_at(size, dot(sticker.piece, down_in_net(sticker.face)));
    const int column = layer_at(size, dot(sticker.piece, right_in_net(sticker.face)));
    return (index(sticker.face) * size + row) * size + column;
}

StickerSources sticker_sources(int size, const Matrix& whole_cube) {
    return sources_of(size, whole_cube, Face::U, {1, size});
}

const StickerSources& sticker_sources(int size, Move move) {
    return per_size<MoveTable>(size)[move];
}

} // namespace cubist
