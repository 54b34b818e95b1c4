#include "cubist/vision/sizes.hpp"

#include "cubist/cube/error.hpp"
#include "cubist/cube/per_size.hpp"
#include "cubist/vision/colour/face_arrangement.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace cubist::vision {
namespace {

struct StickerOrbits {
    explicit StickerOrbits(int size) {
        std::map<int, std::vector<int>> by_first_cell;
        for (int sticker = 0; sticker < 6 * size * size; ++sticker) {
            int first = size * size;
            for (int turns = 0; turns < 4; ++turns) {
                first = std::min(first, cell_before_turns(size, sticker % (size * size), turns));
            }
            by_first_cell[first].push_back(sticker);
        }
        for (auto& entry : by_first_cell) {
            list.push_back(std::move(entry.second));
        }
    }

    std::vector<std::vector<int>> list;
};

} // namespace

void check_scan_size(int size) { static_cast<void>(Puzzle(size)); }

int size_of_face(std::size_t stickers) {
    for (std::size_t size = Puzzle::smallest; size <= Puzzle::largest; ++size) {
        if (size * size == stickers) {
            return static_cast<int>(size);
        }
    }
    throw Error(ErrorCode::InvalidArgument,
                "no cube has a face of " + std::to_string(stickers) + " stickers");
}

bool is_logo_place(int size, int sticker) {
    const auto is_middle = [&](int line) { return std::abs(2 * line + 1 - size) <= 1; };
    return size > 2 && is_middle(sticker % size) && is_middle(sticker / size % size);
}

const std::vector<std::vector<int>>& sticker_orbits(int size) {
    return per_size<StickerOrbits>(size).list;
}

int SizeVotes::winner() const {
    int best = 3;
    for (int size = Puzzle::smallest; size <= Puzzle::largest; ++size) {
        best = votes_[size] > votes_[best] ? size : best;
    }
    return best;
}

} // namespace cubist::vision
