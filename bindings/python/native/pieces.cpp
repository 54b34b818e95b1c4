#include "pieces.hpp"

#include "cubist/cube/pattern.hpp"

#include <pybind11/stl.h>

#include <numeric>

namespace cubist::python {
namespace {

using OrbitArrays = std::tuple<std::string, std::vector<int>, std::vector<int>>;

std::vector<OrbitArrays> piece_arrays_of(const std::string& stickers) {
    const Pattern pattern{Facelets(stickers)};
    std::vector<OrbitArrays> arrays;
    for (const Orbit& orbit : orbits(pattern.puzzle().size())) {
        const std::vector<Pattern::Piece>& pieces = pattern.pieces(arrays.size());
        auto& [name, permutation, orientation] = arrays.emplace_back();
        name = orbit.name;
        for (const Pattern::Piece piece : pieces) {
            permutation.push_back(piece.number);
            orientation.push_back(piece.orientation == Pattern::Piece::any ? 0 : piece.orientation);
        }
    }
    return arrays;
}

std::vector<int> face_numbers_of(const std::string& stickers) {
    const Facelets lettered = Pattern(Facelets(stickers)).facelets();
    std::vector<int> numbers;
    for (const char sticker : lettered.str()) {
        numbers.push_back(index(face_from_letter(sticker).value()));
    }
    return numbers;
}

/// For each place, the place that its sticker comes from.
std::vector<int> sources_after(int size, const std::string& moves) {
    const Puzzle puzzle(size);
    std::vector<int> sources(puzzle.sticker_count());
    std::iota(sources.begin(), sources.end(), 0);
    for (const Move move : puzzle.parse(moves)) {
        const std::vector<int> before = sources;
        const StickerSources& step = sticker_sources(size, move);
        std::transform(step.begin(), step.end(), sources.begin(),
                       [&](int place) { return before[place]; });
    }
    return sources;
}

} // namespace

void add_pieces(pybind11::module_& module) {
    module.def("pieces", piece_arrays_of);
    module.def("face_numbers", face_numbers_of);
    module.def("sticker_sources", sources_after);
    module.def("size_with",
               [](std::size_t stickers) { return Facelets(std::string(stickers, 'U')).size(); });
}

} // namespace cubist::python
