// A HEIF file is a tree of boxes (ISO 14496-12). Each starts with its size and a type of four
// letters, and the references between items are the boxes in meta/iref.

#include "cubist/media/heif_references.hpp"

#include <cstdint>
#include <vector>

namespace cubist::media {
namespace {

struct Box {
    std::string_view type;
    std::string_view content;
};

std::uint64_t big_endian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (const char byte : bytes) {
        number = number << 8 | static_cast<unsigned char>(byte);
    }
    return number;
}

/// The boxes that follow one another in the bytes, as far as they are whole.
std::vector<Box> boxes_in(std::string_view bytes) {
    constexpr std::size_t most_boxes = 10'000;
    std::vector<Box> boxes;
    while (bytes.size() >= 8 && boxes.size() < most_boxes) {
        std::uint64_t size = big_endian(bytes.substr(0, 4));
        // A size of 1 says that a long one follows the type, and 0 that the box is the last.
        const std::size_t header = size == 1 ? 16 : 8;
        size = size == 1 ? big_endian(bytes.substr(8, 8)) : size == 0 ? bytes.size() : size;
        if (size < header || size > bytes.size()) {
            break;
        }
        boxes.push_back({bytes.substr(4, 4), bytes.substr(header, size - header)});
        bytes.remove_prefix(size);
    }
    return boxes;
}

/// The children of the first box of a type, which come after its version and flags.
std::vector<Box> children_of(const std::vector<Box>& boxes, std::string_view type) {
    for (const Box& box : boxes) {
        if (box.type == type && box.content.size() >= 4) {
            return boxes_in(box.content.substr(4));
        }
    }
    return {};
}

} // namespace

std::string without_side_references(std::string_view file) {
    std::string copy(file);
    for (const Box& reference : children_of(children_of(boxes_in(file), "meta"), "iref")) {
        if (reference.type == "cdsc" || reference.type == "thmb" || reference.type == "auxl") {
            // Readers pass over a type of reference that they do not know.
            copy.replace(reference.type.data() - file.data(), 4, "skip");
        }
    }
    return copy;
}

} // namespace cubist::media
