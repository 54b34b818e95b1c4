#include "cubist/media/codecs.hpp"

#include <png.h>

#include <memory>

namespace cubist::media {

vision::Image decode_png(std::string_view bytes) {
    if (bytes.rfind("IEND") == std::string_view::npos) {
        throw cut_short("PNG");
    }
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, void (*)(png_imagep)> owner(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) {
        throw damaged("PNG", png.message);
    }
    png.format = PNG_FORMAT_RGBA;
    // Otherwise 16 bits would be taken for linear light, which no screenshot or photo is.
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    vision::Image image(static_cast<int>(png.width), static_cast<int>(png.height));
    if (png_image_finish_read(&png, nullptr, raw(image), 0, nullptr) == 0) {
        throw damaged("PNG", png.message);
    }
    return image;
}

std::string encode_png(const vision::Image& image) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width()),
                  .height = static_cast<png_uint_32>(image.height()),
                  .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (image.empty() || png_image_write_to_memory(&png, bytes.data(), &size, 0,
                                                   image.pixels().data(), 0, nullptr) == 0) {
        throw Error(ErrorCode::InvalidArgument, "an image of this size cannot be written as PNG");
    }
    bytes.resize(size);
    return bytes;
}

} // namespace cubist::media
