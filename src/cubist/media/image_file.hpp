#pragma once

#include "cubist/vision/image.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace cubist::media {

inline constexpr std::size_t most_image_bytes = 500'000'000;

struct ReadOptions {
    /// Lets a JPEG be decoded at a half, a quarter or an eighth of its size, which is much quicker,
    /// as long as its shorter side keeps this many pixels.
    std::optional<int> enough_side;
};

/// Whether the bytes start as a format of `decode_image` does. Twelve are enough.
bool starts_like_image(std::string_view bytes);

/// Reads PNG, JPEG, WebP, HEIC, AVIF, BMP or GIF, by its content, and turns it upright.
/// Throws `BadImage`, or `LimitExceeded` beyond `Image::most_pixels`. A JPEG meets that limit
/// at the size that it is decoded at, and may store 250 megapixels.
vision::Image decode_image(std::string_view bytes, const ReadOptions& options = {});

/// The same for a file, which every error names. Also throws `FileError`.
vision::Image read_image(const std::filesystem::path& path, const ReadOptions& options = {});

std::string encode_png(const vision::Image& image);
/// `quality` is from 1 to 100. Alpha is dropped.
std::string encode_jpeg(const vision::Image& image, int quality = 90);

} // namespace cubist::media
