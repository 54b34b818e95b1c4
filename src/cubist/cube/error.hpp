#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace cubist {

enum class ErrorCode {
    // Text that cannot be read.
    BadNotation,
    LimitExceeded,
    WrongLength,
    BadLine,
    // Stickers that no real cube has.
    UnknownStickers,
    RepeatedCentre,
    WrongCounts,
    ImpossiblePiece,
    RepeatedPiece,
    TwistedCorner,
    FlippedEdge,
    SwappedPieces,
    // Pictures that give no cube.
    BadImage,
    NoCubeFound,
    UnsureScan,
    AmbiguousScan,
    // Everything else.
    NoSolution,
    Cancelled,
    InvalidArgument,
    FileError,
    DeviceError,
    DamagedTable,
    OutOfMemory,
    Internal,
    // New codes go last, so that no released one changes its value.
    TwistedCentre,
};

/// The stable name of a code, such as "twisted_corner".
std::string_view name(ErrorCode code);

/// A place in a text. Both numbers count from 1, and columns count characters, not bytes.
struct TextPosition {
    int line = 1;
    int column = 1;
};

enum class RepairKind {
    Recolour,    ///< One or two stickers were given the wrong colour.
    Reorder,     ///< The stickers were listed in another order.
    RotateFaces, ///< A face was copied down sideways or upside down.
    Reassemble,  ///< Every piece is there, but one is twisted or flipped, or two are swapped.
};

/// The stable name of a kind, such as "rotate_faces".
std::string_view name(RepairKind kind);

/// A small change that makes an illegal cube legal.
struct Repair {
    RepairKind kind = RepairKind::Recolour;
    std::string facelets; ///< The legal cube, in the order URFDLB.
    std::string action;   ///< What to do, as in "change F4 from U to F".
};

/// The one exception that Cubist throws. `what()` is a sentence for the user.
class Error : public std::runtime_error {
public:
    struct Details {
        std::optional<TextPosition> position; ///< Where notation went wrong.
        std::vector<int> stickers;            ///< Indices of the facelets in doubt, from 0.
        std::string repair;                   ///< The likeliest legal facelets, or empty.
        std::vector<Repair> repairs;          ///< Every repair that works, the likeliest first.
    };

    Error(ErrorCode code, const std::string& message, Details details = {});

    ErrorCode code() const { return code_; }
    const Details& details() const { return details_; }

private:
    ErrorCode code_;
    Details details_;
};

} // namespace cubist
