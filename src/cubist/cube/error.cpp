#include "cubist/cube/error.hpp"

#include <utility>

namespace cubist {

std::string_view name(ErrorCode code) {
    switch (code) {
    case ErrorCode::BadNotation: return "bad_notation";
    case ErrorCode::LimitExceeded: return "limit_exceeded";
    case ErrorCode::WrongLength: return "wrong_length";
    case ErrorCode::BadLine: return "bad_line";
    case ErrorCode::UnknownStickers: return "unknown_stickers";
    case ErrorCode::RepeatedCentre: return "repeated_centre";
    case ErrorCode::WrongCounts: return "wrong_counts";
    case ErrorCode::ImpossiblePiece: return "impossible_piece";
    case ErrorCode::RepeatedPiece: return "repeated_piece";
    case ErrorCode::TwistedCorner: return "twisted_corner";
    case ErrorCode::FlippedEdge: return "flipped_edge";
    case ErrorCode::SwappedPieces: return "swapped_pieces";
    case ErrorCode::TwistedCentre: return "twisted_centre";
    case ErrorCode::BadImage: return "bad_image";
    case ErrorCode::NoCubeFound: return "no_cube_found";
    case ErrorCode::UnsureScan: return "unsure_scan";
    case ErrorCode::AmbiguousScan: return "ambiguous_scan";
    case ErrorCode::NoSolution: return "no_solution";
    case ErrorCode::Cancelled: return "cancelled";
    case ErrorCode::InvalidArgument: return "invalid_argument";
    case ErrorCode::FileError: return "file_error";
    case ErrorCode::DeviceError: return "device_error";
    case ErrorCode::DamagedTable: return "damaged_table";
    case ErrorCode::OutOfMemory: return "out_of_memory";
    case ErrorCode::Internal: break;
    }
    return "internal";
}

std::string_view name(RepairKind kind) {
    switch (kind) {
    case RepairKind::Recolour: return "recolour";
    case RepairKind::Reorder: return "reorder";
    case RepairKind::RotateFaces: return "rotate_faces";
    case RepairKind::Reassemble: break;
    }
    return "reassemble";
}

Error::Error(ErrorCode code, const std::string& message, Details details)
    : std::runtime_error(message), code_(code), details_(std::move(details)) {}

} // namespace cubist
