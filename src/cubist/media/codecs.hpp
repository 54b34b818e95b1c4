#pragma once

// Each decoder refuses a file that is cut short or too large before it spends memory on pixels.

#include "cubist/cube/error.hpp"
#include "cubist/media/image_file.hpp"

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

} // namespace cubist::media
