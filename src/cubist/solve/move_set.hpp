#pragma once

#include "cubist/cube/algorithm.hpp"

#include <bitset>

namespace cubist {

/// Which face turns a solution may use, and what they cost.
class MoveSet {
public:
    /// Every face turn.
    MoveSet() : MoveSet(Metric::Htm) {}
    explicit MoveSet(Metric metric) : metric_(metric) { turns_.set(); }
    /// `faces` lists them as in "U,R,F2": a face allows all its turns, "F2" only its half turn.
    MoveSet(Metric metric, std::string_view faces);

    Metric metric() const { return metric_; }
    bool allows(Move move) const { return move.is_face_turn() && turns_[move.index()]; }
    /// The face's quarter turn if it is allowed, or else its half turn if that is.
    std::optional<Move> least_turn(Face face) const;
    /// How many faces may turn by quarters.
    int free_faces() const;

    bool operator==(const MoveSet&) const = default;

private:
    Metric metric_;
    std::bitset<18> turns_;
};

/// As in "U,R,F2".
std::string faces_of(const MoveSet& moves);

} // namespace cubist
