#include "cubist/cube/inspection.hpp"

#include <algorithm>
#include <bitset>

namespace cubist {
namespace {

using ColourCounts = std::array<std::uint16_t, 256>;

ColourCounts count_colours(const Facelets& facelets) {
    ColourCounts counts{};
    for (const unsigned char colour : facelets.str()) {
        ++counts[colour];
    }
    return counts;
}

std::optional<ErrorCode> colour_fault(const Facelets& facelets, const Scheme& scheme) {
    const ColourCounts counts = count_colours(facelets);
    if (counts[Facelets::unknown] > 0) {
        return ErrorCode::UnknownStickers;
    }
    const bool has_centres = has_fixed_centres(facelets.size());
    if (has_centres && repeats_a_colour(scheme)) {
        return ErrorCode::RepeatedCentre;
    }
    // An even cube's scheme is only a guess so far, and may lack a colour.
    const std::string_view colours =
        has_centres ? std::string_view(scheme.data(), scheme.size()) : facelets.str();
    const auto miscounted = [&](unsigned char c) { return 6 * counts[c] != facelets.count(); };
    if (std::any_of(colours.begin(), colours.end(), miscounted)) {
        return ErrorCode::WrongCounts;
    }
    return std::nullopt;
}

/// The faces whose colours a slot shows, unless it shows some other colour.
std::optional<std::array<Face, 3>> faces_shown(const Slot& slot, const Facelets& facelets,
                                               const Scheme& scheme) {
    std::array<Face, 3> colours{};
    for (int side = 0; side < slot.sides; ++side) {
        // Counted, not searched: a branch on a scrambled cube's colours cannot be predicted.
        const char colour = facelets[slot.stickers[side]];
        int face = 6;
        for (int i = 0; i < 6; ++i) {
            face -= static_cast<int>(scheme[i] == colour) * (6 - i);
        }
        if (face < 0 || face > 5) {
            return std::nullopt;
        }
        colours[side] = all_faces[face];
    }
    return colours;
}

/// Each of a big cube's other orbits needs its own 24 pieces, and they may be in any order: a
/// quarter turn of an inner layer changes the parity of its wings alone, and centres look alike.
std::optional<ErrorCode> free_orbit_fault(const Facelets& facelets, const Scheme& scheme) {
    std::optional<ErrorCode> fault;
    for (const Orbit& orbit : orbits(facelets.size())) {
        if (!orbit.is_free()) {
            continue;
        }
        const bool are_wings = orbit.kind == PieceKind::Wing;
        std::array<int, 24> seen{};
        for (const Slot& slot : orbit.slots) {
            const std::optional<int> piece = piece_number_in(orbit, slot, facelets, scheme);
            if (!piece) {
                return ErrorCode::ImpossiblePiece;
            }
            if (++seen[*piece] > (are_wings ? 1 : 4)) {
                fault = ErrorCode::RepeatedPiece;
            }
        }
    }
    return fault;
}

std::optional<ErrorCode> read_pieces(const Facelets& facelets, const Scheme& scheme,
                                     Cubies& cubies) {
    bool repeated = false;
    for (const PieceKind kind : all_piece_kinds) {
        unsigned seen = 0;
        int i = 0;
        for (const Slot& slot : slots(kind, facelets.size())) {
            const std::optional<Placement> placement = piece_in(slot, facelets, scheme);
            if (!placement) {
                return ErrorCode::ImpossiblePiece;
            }
            repeated = repeated || (seen >> placement->piece & 1U) != 0;
            seen |= 1U << placement->piece;
            cubies.place(kind, i++, *placement);
        }
    }
    if (const std::optional<ErrorCode> fault = free_orbit_fault(facelets, scheme)) {
        return fault;
    }
    return repeated ? std::optional(ErrorCode::RepeatedPiece) : std::nullopt;
}

/// The scheme in which a faulty even cube shows the most real corners, so that the fewest are
/// blamed.
Scheme best_fitting_scheme(const Facelets& facelets) {
    Scheme best{};
    int most = -1;
    for (const Scheme& scheme : distinct_schemes(colours_by_frequency(facelets))) {
        std::bitset<8> seen;
        int real = 0;
        for (const Slot& slot : slots(PieceKind::Corner, facelets.size())) {
            if (const std::optional<Placement> placement = piece_in(slot, facelets, scheme)) {
                seen.set(placement->piece);
                ++real;
            }
        }
        if (const int fit = real + static_cast<int>(seen.count()); fit > most) {
            most = fit;
            best = scheme;
        }
    }
    return best;
}

std::optional<ErrorCode> assembly_fault(const Cubies& cubies, int size) {
    if (cubies.total_orientation(PieceKind::Corner) != 0) {
        return ErrorCode::TwistedCorner;
    }
    if (cubies.total_orientation(PieceKind::Edge) != 0) {
        return ErrorCode::FlippedEdge;
    }
    // With no edges to keep in step, the corners of an even cube can be in any order.
    if (has_fixed_centres(size) && cubies.is_odd_permutation(PieceKind::Corner) !=
                                       cubies.is_odd_permutation(PieceKind::Edge)) {
        return ErrorCode::SwappedPieces;
    }
    return std::nullopt;
}

} // namespace

Inspection inspect(const Facelets& facelets) {
    Inspection result;
    result.scheme = scheme_of(facelets);
    result.fault = colour_fault(facelets, result.scheme);
    if (!result.fault) {
        result.fault = read_pieces(facelets, result.scheme, result.cubies);
        if (result.fault && !has_fixed_centres(facelets.size())) {
            result.scheme = best_fitting_scheme(facelets);
            result.fault = read_pieces(facelets, result.scheme, result.cubies);
        }
    }
    if (!result.fault) {
        result.fault = assembly_fault(result.cubies, facelets.size());
    }
    return result;
}

std::optional<Placement> piece_in(const Slot& slot, const Facelets& facelets,
                                  const Scheme& scheme) {
    const auto colours = faces_shown(slot, facelets, scheme);
    return colours ? identify(slot.kind, *colours) : std::nullopt;
}

std::optional<int> piece_number_in(const Orbit& orbit, const Slot& slot, const Facelets& facelets,
                                   const Scheme& scheme) {
    if (orbit.kind == PieceKind::Corner || orbit.kind == PieceKind::Edge) {
        const std::optional<Placement> placement = piece_in(slot, facelets, scheme);
        return placement ? std::optional(placement->piece) : std::nullopt;
    }
    const auto colours = faces_shown(slot, facelets, scheme);
    return colours ? orbit.piece_with(*colours) : std::nullopt;
}

Facelets paint(const Cubies& cubies, const Scheme& scheme, int size) {
    Facelets solved(size);
    for (int i = 0; i < solved.count(); ++i) {
        solved[i] = scheme[i / (size * size)];
    }
    return paint_over(std::move(solved), cubies, scheme);
}

Facelets paint_over(Facelets facelets, const Cubies& cubies, const Scheme& scheme) {
    for (const PieceKind kind : all_piece_kinds) {
        int i = 0;
        for (const Slot& slot : slots(kind, facelets.size())) {
            const Placement placement = cubies.at(kind, i++);
            for (int side = 0; side < slot.sides; ++side) {
                facelets[slot.stickers[side]] =
                    scheme[index(colour_on_side(kind, placement, side))];
            }
        }
    }
    return facelets;
}

std::string colours_by_frequency(const Facelets& facelets) {
    std::string colours;
    for (const char colour : facelets.str()) {
        if (colour != Facelets::unknown && colours.find(colour) == std::string::npos) {
            colours += colour;
        }
    }
    const ColourCounts counts = count_colours(facelets);
    std::stable_sort(colours.begin(), colours.end(),
                     [&](unsigned char a, unsigned char b) { return counts[a] > counts[b]; });
    return colours;
}

} // namespace cubist
