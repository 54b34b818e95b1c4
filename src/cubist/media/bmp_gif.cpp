#include "cubist/media/codecs.hpp"

#include <stb/stb_image.h>

#include <algorithm>
#include <cstdlib>

namespace cubist::media {
namespace {

struct Sides {
    int width = 0;
    int height = 0;
};

Sides stb_sides(std::string_view format, std::string_view bytes) {
    Sides sides;
    if (stbi_info_from_memory(raw(bytes), static_cast<int>(bytes.size()), &sides.width,
                              &sides.height, nullptr) == 0 ||
        sides.width <= 0 || sides.height == 0) {
        throw damaged(format, "its header is damaged, or it is compressed in a rare way");
    }
    // A BMP whose rows run from the top has a negative height.
    vision::check_image_size(sides.width, std::abs(std::int64_t{sides.height}));
    return {sides.width, std::abs(sides.height)};
}

vision::Image stb_decode(std::string_view format, std::string_view bytes) {
    Sides sides;
    const auto pixels = owned(stbi_load_from_memory(raw(bytes), static_cast<int>(bytes.size()),
                                                    &sides.width, &sides.height, nullptr, 4),
                              stbi_image_free);
    if (!pixels) {
        const char* cause = stbi_failure_reason();
        throw damaged(format, cause != nullptr ? cause : "it is damaged");
    }
    vision::Image image(sides.width, sides.height);
    copy_rows(pixels.get(), sizeof(vision::Pixel) * sides.width, image);
    return image;
}

/// The halves of a byte take turns, from the upper one.
int nibble(int byte, int number) { return number % 2 == 0 ? byte >> 4 : byte & 15; }

/// The same picture with a byte for each pixel, since stb does not read run lengths.
std::string without_run_lengths(std::string_view bmp, bool has_nibbles) {
    const std::int64_t width = little_endian(bmp, 18, 4);
    const std::int64_t height = little_endian(bmp, 22, 4);
    vision::check_image_size(width, height);
    const std::size_t start = std::max<std::int64_t>(little_endian(bmp, 10, 4), 34);
    std::size_t at = start;
    const auto next = [&]() -> int {
        return at < bmp.size() ? raw(bmp)[at++] : throw cut_short("BMP");
    };
    const std::int64_t stride = (width + 3) / 4 * 4;
    std::string rows(stride * height, '\0');
    std::int64_t x = 0;
    std::int64_t y = 0;
    const auto put = [&](int byte, int number) {
        if (x < width) {
            rows[y * stride + x] = static_cast<char>(has_nibbles ? nibble(byte, number) : byte);
        }
        ++x;
    };
    enum Escape { EndOfRow, EndOfPicture, Skip };
    while (y < height) {
        const int count = next();
        const int value = next();
        if (count > 0) {
            for (int i = 0; i < count; ++i) {
                put(value, i);
            }
        } else if (value == Skip) {
            x += next();
            y += next();
        } else if (value < Skip) {
            x = 0;
            y = value == EndOfRow ? y + 1 : height;
        } else {
            for (int i = 0, byte = 0; i < value; ++i) {
                byte = has_nibbles && i % 2 == 1 ? byte : next();
                put(byte, i);
            }
            at += (at - start) % 2;
        }
    }
    constexpr std::string_view eight_plain_bits("\x08\0\0\0\0\0", 6);
    return std::string(bmp.substr(0, start)).replace(28, 6, eight_plain_bits) + rows;
}

/// stb takes the colours that a palette lacks from uninitialised memory. Here they become black.
std::string with_whole_palette(std::string_view bmp, bool is_old) {
    const std::int64_t palette = 14 + little_endian(bmp, 14, 4);
    const std::int64_t start = little_endian(bmp, 10, 4);
    if (start <= palette) {
        throw damaged("BMP", "it has no palette");
    }
    // After the oldest header, stb also overlooks the last four colours.
    const std::int64_t new_start = palette + (is_old ? 3 * (256 + 4) : 4 * 256);
    std::string bytes(bmp.substr(0, start));
    bytes.resize(new_start);
    for (int i = 0; i < 4; ++i) {
        bytes[10 + i] = static_cast<char>(new_start >> (8 * i));
    }
    return bytes.append(bmp.substr(start));
}

} // namespace

vision::Image decode_bmp(std::string_view bytes) {
    constexpr int oldest_header = 12;
    const bool is_old = little_endian(bytes, 14, 4) == oldest_header;
    if (const std::int64_t compression = little_endian(bytes, 30, 4);
        !is_old && (compression == 1 || compression == 2)) {
        return decode_bmp(without_run_lengths(bytes, compression == 2));
    }
    const Sides sides = stb_sides("BMP", bytes);
    // stb would fill missing rows with black.
    const std::int64_t bits = little_endian(bytes, is_old ? 24 : 28, 2);
    const std::int64_t row_bytes = (sides.width * bits + 31) / 32 * 4;
    if (static_cast<std::int64_t>(bytes.size()) <
        little_endian(bytes, 10, 4) + row_bytes * sides.height) {
        throw cut_short("BMP");
    }
    return bits < 16 ? stb_decode("BMP", with_whole_palette(bytes, is_old))
                     : stb_decode("BMP", bytes);
}

vision::Image decode_gif(std::string_view bytes) {
    if (!bytes.substr(0, bytes.find_last_not_of('\0') + 1).ends_with(';')) {
        throw cut_short("GIF");
    }
    stb_sides("GIF", bytes);
    return stb_decode("GIF", bytes);
}

} // namespace cubist::media
