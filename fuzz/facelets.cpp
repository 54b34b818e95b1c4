#include "cubist/cube/input.hpp"
#include "promises.hpp"
#include "targets.hpp"

#include <variant>

namespace cubist::fuzz {
namespace {

template <class Read> std::variant<Cube, ErrorCode> cube_or_refusal(Read read) {
    try {
        return read();
    } catch (const Error& error) {
        require(error.code() <= ErrorCode::SwappedPieces, "a refusal is about the text");
        require(is_printable(error.what()), "a message is safe for a terminal");
        for (const int sticker : error.details().stickers) {
            require(sticker >= 0 && sticker < 54, "a sticker in doubt exists");
        }
        for (const Repair& repair : error.details().repairs) {
            const Cube legal{Facelets(repair.facelets)};
        }
        return error.code();
    }
}

void check_stickers(std::string_view input, const Facelets& completed) {
    const Facelets given = parse_facelets(input);
    require(parse_facelets(given.str()) == given, "printed stickers read back");
    for (int i = 0; i < given.count(); ++i) {
        require(given[i] == Facelets::unknown || given[i] == completed[i],
                "completing changes only unknown stickers");
    }
}

} // namespace

bool try_facelets(std::string_view input) {
    const auto read = cube_or_refusal([&] { return read_cube(input); });
    require(read == cube_or_refusal([&] { return Cube(read_facelets(input)); }),
            "read_cube agrees with read_facelets");
    if (const Cube* cube = std::get_if<Cube>(&read)) {
        require(read_cube(cube->facelets().str()) == *cube, "a printed cube reads back");
    }
    cube_or_refusal([&] {
        const Facelets stickers = read_facelets(input, InputKind::Facelets);
        check_stickers(input, stickers);
        return Cube::solved(stickers.size());
    });
    return std::holds_alternative<Cube>(read);
}

} // namespace cubist::fuzz
