#pragma once

// Cubes as people type and paste them. The forms are listed in docs/notation.md.

#include "cubist/cube/cube.hpp"
#include "cubist/cube/puzzle.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cubist {

enum class InputKind {
    Detect,
    Facelets,
    Moves,
    Mask, ///< Facelets in which "?" means any colour, and is never filled in.
};

/// What becomes of a "?" that the other stickers do not settle.
enum class OpenStickers { Refuse, Keep };

/// How a text is taken as a cube.
struct ReadOptions {
    InputKind kind = InputKind::Detect;
    /// Without it, stickers and links show their size, and a scramble is of the 3x3x3. With it, a
    /// text that shows another size is refused.
    std::optional<int> size;
    /// The order in which stickers are listed: the six face letters, as in "ULFRBD", or "rows" for
    /// a net that is read row by row. Empty means URFDLB. Nets and links show their own order.
    std::string order;
    /// For a big cube's moves. Without it, `r` is `Rw`, and a note says so.
    std::optional<Lowercase> lowercase;
};

/// What a text holds: stickers, or else a scramble of the solved cube.
struct CubeInput {
    /// In the order URFDLB. They need not be legal, and unknown ones are still "?".
    std::optional<Facelets> stickers;
    Algorithm scramble;
    int size = 3;
    /// Sentences for the user, about a reading that they may not expect.
    std::vector<std::string> notes;
    bool is_mask = false;

    /// The completed stickers, or those that the scramble makes, in fixed space.
    Facelets facelets() const;
    /// The same, of any size, but it throws an `Error` that says why if no real cube has them.
    /// A mask stays as it is, and so, if they are kept, do stickers of which some stay open.
    Facelets solvable(OpenStickers open = OpenStickers::Refuse) const;
    /// Throws an `Error` that says why, if no real 2x2x2 or 3x3x3 looks like this.
    Cube cube() const;
};

/// Reads a cube in any form. The three functions below are short for common uses of it.
CubeInput read_input(std::string_view text, const ReadOptions& options = {});

/// Reads stickers in any six symbols, with any separators, in a row or as a net. Letters become
/// capitals, and "?" stays. It does not check that the cube is legal.
/// The number of stickers gives the size. If `size` is given too, any other is refused.
Facelets parse_facelets(std::string_view text, std::optional<int> size = {});

/// Reads facelets, and completes them, or a scramble of the solved cube, and gives the stickers
/// in fixed space. Without a `size`, a scramble is of the 3x3x3.
Facelets read_facelets(std::string_view text, InputKind kind = InputKind::Detect,
                       std::optional<int> size = {});

/// The same as `Cube(read_facelets(text, kind, size))`.
Cube read_cube(std::string_view text, InputKind kind = InputKind::Detect,
               std::optional<int> size = {});

/// Gives each unknown sticker the one colour that it can have on a real cube. If some could have
/// several, it throws `UnknownStickers` with just those. The letters URFDLB and WRGYOB are taken
/// to be in the standard scheme, unless the stickers rule that out.
Facelets complete(const Facelets& facelets);

/// `pattern`, turned as a whole so that its centres lie where those of `cube` do; on an even cube,
/// so that both have the same corner at DBL, the same way up. If no rotation does that, as with
/// other colour symbols, it is returned as it is.
Facelets held_like(const Facelets& pattern, const Facelets& cube);

} // namespace cubist
