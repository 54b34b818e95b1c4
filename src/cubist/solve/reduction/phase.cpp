#include "cubist/solve/reduction/phase.hpp"

#include <algorithm>

namespace cubist::reduction {

Variant::Variant(const Matrix& rotation, const Matrix& renaming)
    : grip_(face_map(rotation)), colours_(face_map(renaming * rotation)) {
    for (int size = 4; size <= Puzzle::largest; ++size) {
        sources_[size] = sticker_sources(size, rotation);
    }
}

bool Phase::read(const Stickers& cube, Columns& columns) const {
    for (std::size_t i = 0; i < coordinates.size(); ++i) {
        const std::optional<Value> value = coordinates[i]->read(cube);
        if (!value) {
            return false;
        }
        columns[i][0] = *value;
    }
    return true;
}

void Phase::list_choices(const Stickers& cube, Columns& columns) const {
    for (std::size_t i = 0; choices > 1 && i < coordinates.size(); ++i) {
        if (!coordinates[i]->list_choices(cube, columns[i].data())) {
            std::fill_n(columns[i].begin() + 1, choices - 1, columns[i][0]);
        }
    }
}

} // namespace cubist::reduction
