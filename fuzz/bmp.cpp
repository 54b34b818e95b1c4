// Only run lengths: libraries decode the other kinds of picture.

#include "cubist/media/codecs.hpp"
#include "promises.hpp"
#include "targets.hpp"

namespace cubist::fuzz {

bool try_bmp(std::string_view input) {
    const auto field = [&](std::size_t place) { return media::little_endian(input, place, 4); };
    const double pixels = static_cast<double>(field(18)) * static_cast<double>(field(22));
    const bool is_slow = pixels > 100'000 && pixels <= vision::Image::most_pixels;
    if ((field(30) != 1 && field(30) != 2) || field(14) == 12 || is_slow) {
        return false;
    }
    const auto image = unless_refused({ErrorCode::BadImage, ErrorCode::LimitExceeded},
                                      [&] { return media::decode_bmp(input); });
    if (image) {
        require(image->width() == field(18) && image->height() == field(22),
                "the picture has the size that its header gives");
        require(std::ranges::equal(media::decode_bmp(std::string(input) + "more").pixels(),
                                   image->pixels()),
                "the pixels come from the file alone");
    }
    return image.has_value();
}

} // namespace cubist::fuzz
