#pragma once

#include "cubist/media/image_file.hpp"
#include "support/checks.hpp"
#include "support/process.hpp"

namespace cubist::testing {

inline constexpr std::array<vision::Pixel, 4> quarter_colours{
    {{200, 30, 40}, {250, 140, 20}, {20, 60, 190}, {240, 240, 240}}};

/// Red and orange above blue and white.
inline vision::Image quartered(int width = 96, int height = 64) {
    vision::Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            image(x, y) = quarter_colours.at(2 * (2 * y / height) + 2 * x / width);
        }
    }
    return image;
}

/// The letters of the colours in the middle of each quarter.
inline std::string quarters_of(const vision::Image& image) {
    std::string letters = "????";
    for (int quarter = 0; quarter < 4; ++quarter) {
        const vision::Pixel seen = image(image.width() * (1 + 2 * (quarter % 2)) / 4,
                                         image.height() * (1 + 2 * (quarter / 2)) / 4);
        for (int colour = 0; colour < 4; ++colour) {
            const vision::Pixel known = quarter_colours.at(colour);
            if (std::max({std::abs(seen.r - known.r), std::abs(seen.g - known.g),
                          std::abs(seen.b - known.b), std::abs(seen.a - known.a)}) < 12) {
                letters[quarter] = "ROBW"[colour];
            }
        }
    }
    return letters;
}

/// The image, written to `output` by another program than the one under test.
inline void convert(const vision::Image& image, const std::filesystem::path& output,
                    const std::vector<std::string>& options = {}) {
    const ScratchDirectory scratch;
    write_file(scratch / "in.png", media::encode_png(image));
    std::vector<std::string> command{"ffmpeg", "-loglevel", "error", "-i", scratch / "in.png"};
    command.insert(command.end(), options.begin(), options.end());
    command.push_back(output);
    if (output.extension() == ".heic") {
        command = {"heif-enc", "-q", "90", scratch / "in.png", "-o", output};
    }
    const Process::Result result = Process(command).finish();
    ASSERT_EQ(result.status, 0) << result.err;
}

} // namespace cubist::testing
