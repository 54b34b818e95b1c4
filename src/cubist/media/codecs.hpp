#pragma once

// Each decoder refuses a file that is cut short or too large before it spends memory on pixels.

#include "cubist/cube/error.hpp"
#include "cubist/media/image_file.hpp"

#include <cstring>
#include <memory>

namespace cubist::media {

vision::Image decode_jpeg(std::string_view bytes, const ReadOptions& options);
vision::Image decode_png(std::string_view bytes);
vision::Image decode_webp(std::string_view bytes);
vision::Image decode_heif(std::string_view bytes);
vision::Image decode_bmp(std::string_view bytes);
vision::Image decode_gif(std::string_view bytes);

Error damaged(std::string_view format, std::string_view cause);
Error cut_short(std::string_view format);

inline const unsigned char* raw(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}
inline unsigned char* raw(vision::Image& image) { return &image.pixels().data()->r; }

template <class Object, class Released>
std::unique_ptr<Object, void (*)(Released*)> owned(Object* object, void (*release)(Released*)) {
    return {object, release};
}

inline void copy_rows(const unsigned char* rows, std::size_t stride, vision::Image& image) {
    const std::size_t row_bytes = sizeof(vision::Pixel) * image.width();
    for (int y = 0; y < image.height(); ++y) {
        std::memcpy(raw(image) + y * row_bytes, rows + y * stride, row_bytes);
    }
}

/// The `count` bytes from `offset`, least first. Those past the end count as zero.
inline std::int64_t little_endian(std::string_view bytes, std::size_t offset, int count) {
    std::int64_t number = 0;
    for (int i = 0; i < count && offset + i < bytes.size(); ++i) {
        number |= std::int64_t{raw(bytes)[offset + i]} << (8 * i);
    }
    return number;
}

} // namespace cubist::media
