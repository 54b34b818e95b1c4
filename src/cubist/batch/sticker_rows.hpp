#pragma once

#include "cubist/cube/sticker_text.hpp"

namespace cubist {

/// Lines that may together be the stickers of one cube. Each may also be a scramble, so the whole
/// must look like a cube.
class StickerRows {
public:
    std::size_t count() const { return lengths_.size(); }
    std::size_t stickers() const { return symbols_.size(); }
    int first_length() const { return lengths_.at(0); }

    void add(std::string_view text, const StickerText& row);

    bool make_standard_cube() const;
    bool make_pocket_cube() const;

private:
    bool have_lengths(const std::vector<int>& expected) const;
    bool are_equal_rows(int total) const;
    bool are_net(int size) const;

    std::string symbols_;
    std::vector<int> lengths_;
    bool spaced_ = true;
    bool unlike_moves_ = false;
};

} // namespace cubist
