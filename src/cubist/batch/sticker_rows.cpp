#include "cubist/batch/sticker_rows.hpp"

#include "cubist/cube/inspection.hpp"

#include <algorithm>
#include <numeric>

namespace cubist {

void StickerRows::add(std::string_view text, const StickerText& row) {
    symbols_ += row.symbols;
    lengths_.push_back(static_cast<int>(row.symbols.size()));
    spaced_ = spaced_ && row.spaced;
    // A scramble never turns one face twice in a row, while stickers nearly always repeat.
    unlike_moves_ = unlike_moves_ || row.in_words || !is_algorithm(text) ||
                    std::adjacent_find(row.symbols.begin(), row.symbols.end()) != row.symbols.end();
}

bool StickerRows::make_standard_cube() const {
    return unlike_moves_ && (are_equal_rows(54) || are_net(3)) && is_balanced(symbols_);
}

/// Short rows often have no repeats, so any other sign of stickers counts too.
bool StickerRows::make_pocket_cube() const {
    if (pocket_miscount(symbols_) > 2) {
        return false;
    }
    return are_net(2) || (are_equal_rows(24) &&
                          (unlike_moves_ || !spaced_ ||
                           (stickers() == 24 && inspect(Facelets(symbols_)).has_every_piece())));
}

/// Give or take two stickers.
bool StickerRows::have_lengths(const std::vector<int>& expected) const {
    return expected.size() == count() &&
           std::inner_product(lengths_.begin(), lengths_.end(), expected.begin(), 0, std::plus(),
                              [](int a, int b) { return std::abs(a - b); }) <= 2;
}

bool StickerRows::are_equal_rows(int total) const {
    const int rows = static_cast<int>(count());
    return rows > 1 && total % rows == 0 && have_lengths(std::vector(rows, total / rows));
}

bool StickerRows::are_net(int size) const {
    return have_lengths(net_row_lengths(size, NetShape::Horizontal)) ||
           have_lengths(net_row_lengths(size, NetShape::Vertical));
}

} // namespace cubist
