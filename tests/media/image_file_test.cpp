#include "media/fixtures.hpp"

namespace cubist::testing {
namespace {

using media::decode_image;
using vision::Image;
using namespace std::string_literals;

std::string with_orientation(std::string jpeg, int orientation) {
    const std::string exif = "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                             static_cast<char>(orientation) + "\0\0\0\0\0\0"s;
    return jpeg.insert(2, "\xFF\xE1\0"s + static_cast<char>(exif.size() + 2) + exif);
}

TEST(ImageFile, KeepsEveryPixelThroughPng) {
    Image image = quartered(33, 17);
    image(3, 4) = {1, 2, 3, 4};
    EXPECT_EQ(decode_image(media::encode_png(image)), image);
}

TEST(ImageFile, ReadsEachFormatAndRefusesItCutShort) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> kinds{
        {"a.jpg", {"-q:v", "2"}},
        {"a.webp", {"-quality", "95"}},
        {"a.bmp", {}},
        {"a.heic", {}},
        {"a.gif", {"-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse"}},
        {"palette.png", {"-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse"}},
        {"deep.png", {"-pix_fmt", "rgb48be"}}};
    const ScratchDirectory scratch;
    for (const auto& [name, options] : kinds) {
        SCOPED_TRACE(name);
        convert(quartered(), scratch / name, options);
        const Image image = media::read_image(scratch / name);
        EXPECT_EQ(image.width(), 96);
        EXPECT_EQ(quarters_of(image), "ROBW");

        const std::string bytes = read_file(scratch / name);
        for (const std::size_t kept : {std::size_t{13}, bytes.size() / 2, bytes.size() - 20}) {
            EXPECT_EQ(error_of([&] { decode_image(bytes.substr(0, kept)); }).code(),
                      ErrorCode::BadImage);
        }
    }
}

TEST(ImageFile, ReadsRunLengthsInABmp) {
    const auto bmp = [](char bits, char compression, const std::string& rows) {
        std::string bytes = "BM" + std::string(52, '\0');
        for (const auto& [offset, value] : {std::pair<int, char>{10, 70},
                                            {14, 40},
                                            {18, 4},
                                            {22, 2},
                                            {26, 1},
                                            {28, bits},
                                            {30, compression}}) {
            bytes[offset] = value;
        }
        for (const vision::Pixel colour : quarter_colours) {
            bytes += {static_cast<char>(colour.b), static_cast<char>(colour.g),
                      static_cast<char>(colour.r), 0};
        }
        return bytes + rows;
    };
    // The bottom row is runs, and the top one a skip and three pixels as they are.
    const std::string bytes = bmp(8, 1,
                                  "\2\2\2\3\0\0"
                                  "\0\2\1\0\0\3\0\3\1\0\0\1"s);
    EXPECT_EQ(quarters_of(decode_image(bytes)), "ROBW");
    EXPECT_EQ(quarters_of(decode_image(bmp(4, 2,
                                           "\2\x12\2\x03\0\0"
                                           "\0\4\x30\x21\0\1"s))),
              "ROBW");
    EXPECT_THAT(error_of([&] { decode_image(bytes.substr(0, 80)); }).what(),
                HasSubstr("cut short"));
}

TEST(ImageFile, ShowsBlackWhereABmpsPaletteEnds) {
    // Two pixels, of the palette's only colour and of colour 200, after each kind of header.
    for (const auto& [header, start] : {std::pair{"\x28\0\0\0\2\0\0\0\1\0\0\0\1\0\x08"s, 54},
                                        std::pair{"\x0C\0\0\0\2\0\1\0\1\0\x08"s, 26}}) {
        std::string bytes = "BM" + std::string(12, '\0') + header;
        bytes.resize(start);
        bytes += start == 54 ? "\3\2\1\0"s : "\3\2\1"s;
        bytes[10] = static_cast<char>(bytes.size());
        const vision::Image image = decode_image(bytes + "\0\xC8\0\0"s);
        EXPECT_EQ(image(0, 0), (vision::Pixel{1, 2, 3}));
        EXPECT_EQ(image(1, 0), (vision::Pixel{0, 0, 0}));
    }
}

TEST(ImageFile, ReadsGreyAsEqualChannels) {
    const ScratchDirectory scratch;
    convert(Image(16, 16, {90, 90, 90}), scratch / "a.png", {"-pix_fmt", "gray16be"});
    const vision::Pixel pixel = media::read_image(scratch / "a.png")(8, 8);
    EXPECT_NEAR(pixel.r, 90, 1);
    EXPECT_EQ(pixel, (vision::Pixel{pixel.r, pixel.r, pixel.r}));
}

TEST(ImageFile, TurnsAJpegAsItsExifSays) {
    const std::array expected{"ROBW", "ORWB", "WBOR", "BWRO", "RBOW", "BRWO", "WOBR", "OWRB"};
    const std::string jpeg = media::encode_jpeg(quartered());
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const Image image = decode_image(with_orientation(jpeg, orientation));
        EXPECT_EQ(quarters_of(image), expected.at(orientation - 1));
        EXPECT_EQ(image.width(), orientation < 5 ? 96 : 64);
    }
}

TEST(ImageFile, ShrinksAJpegNoMoreThanAllowed) {
    const Image image = decode_image(media::encode_jpeg(quartered(803, 601)), {.enough_side = 150});
    EXPECT_EQ(image.width(), 201);
    EXPECT_EQ(image.height(), 151);
    EXPECT_EQ(quarters_of(image), "ROBW");
}

TEST(ImageFile, ReadsAJpegWithAVideoAfterIt) {
    EXPECT_EQ(quarters_of(decode_image(media::encode_jpeg(quartered()) + "ftypmp42\xFF\xDA")),
              "ROBW");
}

TEST(ImageFile, RefusesTooManyPixelsFromTheHeader) {
    std::string jpeg = media::encode_jpeg(quartered());
    jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\xEA\x60\xEA\x60");
    const Error error = error_of([&] { decode_image(jpeg); });
    EXPECT_EQ(error.code(), ErrorCode::LimitExceeded);
    EXPECT_THAT(error.what(), HasSubstr("60000x60000"));
}

TEST(ImageFile, NamesTheFileThatItRefuses) {
    const ScratchDirectory scratch;
    write_file(scratch / "empty.png", "");
    write_file(scratch / "text.png", "BMX bikes are not cubes");
    const auto refusal = [](const std::filesystem::path& path) -> std::string {
        return error_of([&] { media::read_image(path); }).what();
    };
    EXPECT_THAT(refusal(scratch / "empty.png"), HasSubstr("empty.png: the file is empty"));
    EXPECT_THAT(refusal(scratch / "text.png"), HasSubstr("text.png: this is not a PNG"));
    EXPECT_THAT(refusal(scratch / "absent.png"), HasSubstr("absent.png: No such file"));
    EXPECT_THAT(refusal(scratch.path()), HasSubstr("Is a directory"));
    EXPECT_THAT(refusal("/dev/zero"), HasSubstr("this is not a PNG"));
}

} // namespace
} // namespace cubist::testing
