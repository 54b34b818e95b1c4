#pragma once

#include "cubist/solve/step/position.hpp"

#include <functional>
#include <string_view>
#include <vector>

namespace cubist::step {

/// What a step is to reach, in fixed space: for each piece, the places where it may end.
///
///     StepGoal(3).with_solved("DF DB D F").with_oriented(PieceKind::Edge)   // The EO-line.
class StepGoal {
public:
    /// By orbit and piece.
    using Allowed = std::array<std::array<PlaceSet, most_places>, most_orbits>;

    /// Met by every cube.
    explicit StepGoal(int size);
    /// Each sticker must show its letter of URFDLB, or anything for a "?".
    static StepGoal of_mask(const Facelets& mask);
    static StepGoal solved(int size) { return of_mask(Facelets(size)); }

    /// These pieces at home too. They are named by their faces, in any order: "DF DFR D". Those
    /// that the cube lacks, such as a 2x2x2's edges, are passed over.
    StepGoal with_solved(std::string_view pieces) const;
    /// These pieces in each other's slots too, in any order and orientation: "FR FL BL BR".
    StepGoal with_together(std::string_view pieces) const;
    /// Every corner twisted towards U or D, or every edge solvable with no quarter turn of F or B.
    StepGoal with_oriented(PieceKind kind) const;
    /// Met by whatever these moves make of it, and by nothing else.
    StepGoal after(const Algorithm& moves) const;
    /// Also met by whatever these moves make of it. With U, the last turn of U is left undone.
    StepGoal up_to(const Algorithm& free_moves) const;

    int size() const { return size_; }
    /// Any one of them will do. There are several only after `up_to`, and none if no cube fits.
    const std::vector<Allowed>& alternatives() const { return alternatives_; }
    /// Keeps the alternatives that `wanted` accepts.
    StepGoal only(const std::function<bool(const Allowed&)>& wanted) const;

    bool is_met(const Position& position) const;
    /// Whether it has one alternative, and the cubes that meet it form a group. It is then met by a
    /// cube and by its inverse alike.
    bool is_group() const;

    bool operator==(const StepGoal&) const = default;

private:
    using SlotRule = std::function<bool(int orbit, int slot, int piece, int orientation)>;
    StepGoal restricted(const SlotRule& permits) const;

    int size_;
    std::vector<Allowed> alternatives_;
};

} // namespace cubist::step
