// The formats that are only read.

#include "cubist/media/codecs.hpp"

#include <libheif/heif.h>
#include <stb/stb_image.h>
#include <webp/decode.h>

#include <cstdlib>
#include <cstring>
#include <memory>

namespace cubist::media {
namespace {

template <class Object, class Released>
std::unique_ptr<Object, void (*)(Released*)> owned(Object* object, void (*release)(Released*)) {
    return {object, release};
}

void copy_rows(const unsigned char* rows, std::size_t stride, vision::Image& image) {
    const std::size_t row_bytes = sizeof(vision::Pixel) * image.width();
    for (int y = 0; y < image.height(); ++y) {
        std::memcpy(raw(image) + y * row_bytes, rows + y * stride, row_bytes);
    }
}

/// The `count` bytes from `offset`, least first. Those past the end count as zero.
std::int64_t little_endian(std::string_view bytes, std::size_t offset, int count) {
    std::int64_t number = 0;
    for (int i = 0; i < count && offset + i < bytes.size(); ++i) {
        number |= std::int64_t{raw(bytes)[offset + i]} << (8 * i);
    }
    return number;
}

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

void check(const heif_error& error) {
    if (error.code != heif_error_Ok) {
        throw error.subcode == heif_suberror_End_of_data ? cut_short("HEIC")
                                                         : damaged("HEIC", error.message);
    }
}

} // namespace

vision::Image decode_webp(std::string_view bytes) {
    if (static_cast<std::int64_t>(bytes.size()) < 8 + little_endian(bytes, 4, 4)) {
        throw cut_short("WebP");
    }
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(raw(bytes), bytes.size(), &features) != VP8_STATUS_OK) {
        throw damaged("WebP", "its header is damaged");
    }
    if (features.has_animation != 0) {
        throw damaged("WebP", "it is an animation");
    }
    vision::Image image(features.width, features.height);
    if (WebPDecodeRGBAInto(raw(bytes), bytes.size(), raw(image), image.pixels().size_bytes(),
                           4 * image.width()) == nullptr) {
        throw damaged("WebP", "it is damaged");
    }
    return image;
}

vision::Image decode_heif(std::string_view bytes) {
    const auto context = owned(heif_context_alloc(), heif_context_free);
    check(heif_context_read_from_memory_without_copy(context.get(), bytes.data(), bytes.size(),
                                                     nullptr));
    heif_image_handle* primary = nullptr;
    check(heif_context_get_primary_image_handle(context.get(), &primary));
    const auto handle = owned(primary, heif_image_handle_release);
    vision::check_image_size(std::max(heif_image_handle_get_width(primary), 0),
                             std::max(heif_image_handle_get_height(primary), 0));

    const auto options = owned(heif_decoding_options_alloc(), heif_decoding_options_free);
    options->convert_hdr_to_8bit = 1;
    heif_image* decoded = nullptr;
    check(heif_decode_image(primary, &decoded, heif_colorspace_RGB, heif_chroma_interleaved_RGBA,
                            options.get()));
    const auto pixels = owned(decoded, heif_image_release);
    int stride = 0;
    const std::uint8_t* rows =
        heif_image_get_plane_readonly(decoded, heif_channel_interleaved, &stride);
    if (rows == nullptr) {
        throw damaged("HEIC", "it has no pixels");
    }
    vision::Image image(heif_image_get_width(decoded, heif_channel_interleaved),
                        heif_image_get_height(decoded, heif_channel_interleaved));
    copy_rows(rows, stride, image);
    return image;
}

vision::Image decode_bmp(std::string_view bytes) {
    const Sides sides = stb_sides("BMP", bytes);
    // stb would fill missing rows with black.
    constexpr int oldest_header = 12;
    const std::int64_t bits =
        little_endian(bytes, little_endian(bytes, 14, 4) == oldest_header ? 24 : 28, 2);
    const std::int64_t row_bytes = (sides.width * bits + 31) / 32 * 4;
    if (static_cast<std::int64_t>(bytes.size()) <
        little_endian(bytes, 10, 4) + row_bytes * sides.height) {
        throw cut_short("BMP");
    }
    return stb_decode("BMP", bytes);
}

vision::Image decode_gif(std::string_view bytes) {
    if (!bytes.substr(0, bytes.find_last_not_of('\0') + 1).ends_with(';')) {
        throw cut_short("GIF");
    }
    stb_sides("GIF", bytes);
    return stb_decode("GIF", bytes);
}

} // namespace cubist::media
