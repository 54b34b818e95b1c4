#include "cubist/cube/parts/frames.hpp"

#include "cubist/cube/per_size.hpp"

#include <cstdlib>

namespace cubist::parts {
namespace {

/// Swipe direction 0. These choices, like the parts' names, are convention.
Vector first_direction(Part part, int sticker) {
    if (part.type() == PartType::Centre) {
        constexpr std::array towards{Face::B, Face::L, Face::D, Face::U, Face::F, Face::R};
        return normal(towards[face_number(part.colour(0))]);
    }
    // Towards the part's next sticker, except that a corner's last one points away from it.
    const Vector next = normal(part.colour((sticker + 1) % part.sticker_count()));
    return sticker == 2 ? -1 * next : next;
}

/// What orientations count: a centre's directions, and any other part's stickers.
Vector landmark(Part part, int number) {
    return part.type() == PartType::Centre ? swipe_direction(part, 0, number)
                                           : normal(part.colour(number));
}

/// How far along its side each dozen of edges lies: the middle, then outwards, the L, D or B end
/// before the other.
std::vector<int> edge_offsets(int size) {
    std::vector<int> offsets(size % 2, 0);
    for (int distance = 1; distance < outer_coordinate(size); ++distance) {
        offsets.insert(offsets.end(), {-distance, distance});
    }
    return offsets;
}

/// Where on its face each half dozen of centres lies, along swipe directions 0 and 1: the middle,
/// then ring by ring, each place followed clockwise by the three that face turns take it to.
std::vector<std::array<int, 2>> centre_offsets(int size) {
    std::vector<std::array<int, 2>> offsets(size % 2);
    const auto add_four = [&](int x, int y) {
        offsets.insert(offsets.end(), {{x, y}, {-y, x}, {-x, -y}, {y, -x}});
    };
    for (int ring = 1; ring < outer_coordinate(size); ++ring) {
        add_four(ring, ring);
        if (size % 2 == 1) {
            add_four(ring, 0);
        }
        for (int aside = 1; aside < ring; ++aside) {
            add_four(ring, aside);
            add_four(ring, -aside);
        }
    }
    return offsets;
}

Vector find_home(Part part) {
    const int size = part.size();
    Vector outwards;
    for (int sticker = 0; sticker < part.sticker_count(); ++sticker) {
        outwards = outwards + normal(part.colour(sticker));
    }
    const Vector middle = outer_coordinate(size) * outwards;
    const int rank = part.number() - Part::all(part.type(), size).front().number();
    if (part.type() == PartType::Edge) {
        const Vector along{1 - std::abs(outwards.x), 1 - std::abs(outwards.y),
                           1 - std::abs(outwards.z)};
        return middle + edge_offsets(size)[rank / 12] * along;
    }
    if (part.type() == PartType::Centre) {
        const auto [x, y] = centre_offsets(size)[rank / 6];
        return middle + x * swipe_direction(part, 0, 0) + y * swipe_direction(part, 0, 1);
    }
    return middle;
}

class Homes {
public:
    explicit Homes(int size) {
        for (const Part part : Part::all(size)) {
            homes_.push_back(find_home(part));
            numbers_[cell(homes_.back())] = part.number();
        }
    }

    Vector of(Part part) const { return homes_[part.number()]; }
    int number_at(Vector position) const { return numbers_[cell(position)]; }

private:
    static constexpr std::size_t side = Puzzle::largest;

    static std::size_t cell(Vector position) {
        const auto layer = [](int coordinate) { return layer_at(side, coordinate); };
        return (layer(position.x) * side + layer(position.y)) * side + layer(position.z);
    }

    std::vector<Vector> homes_;
    std::array<int, side * side * side> numbers_{};
};

} // namespace

Vector home_of(Part part) { return per_size<Homes>(part.size()).of(part); }

Part part_at(int size, Vector position) {
    return Part(per_size<Homes>(size).number_at(position), size);
}

int layer_bit(int size, Axis axis, Vector position) {
    return 1 << layer_at(size, dot(position, normal(positive_face(axis))));
}

Vector swipe_direction(Part part, int sticker, int direction) {
    const Matrix clockwise = rotation(part.colour(sticker), direction);
    return clockwise * first_direction(part, sticker);
}

Part location_after(Part part, Pose pose) {
    return part_at(part.size(), matrix_of(pose) * home_of(part));
}

int orientation_after(Part part, Pose pose) {
    if (part.type() == PartType::Core) {
        return pose;
    }
    const Vector first = landmark(location_after(part, pose), 0);
    int orientation = 0;
    while (matrix_of(pose) * landmark(part, orientation) != first) {
        ++orientation;
    }
    return orientation;
}

std::optional<Pose> pose_that_puts(Part part, Part location, int orientation) {
    for (Pose pose = 0; pose < pose_count; ++pose) {
        if (location_after(part, pose) == location &&
            orientation_after(part, pose) == orientation) {
            return pose;
        }
    }
    return std::nullopt;
}

} // namespace cubist::parts
