#include "cubist/solve/move_set.hpp"

#include "cubist/cube/error.hpp"

#include <algorithm>

namespace cubist {

MoveSet::MoveSet(Metric metric, std::string_view faces) : metric_(metric) {
    const auto refusal = [](const std::string& cause) {
        return Error(ErrorCode::InvalidArgument, "faces are listed as in U,R,F2, but " + cause);
    };
    Algorithm listed;
    try {
        listed = parse_algorithm(faces);
    } catch (const Error& error) {
        throw refusal(std::string("at ") + error.what());
    }
    if (listed.empty()) {
        throw refusal("this list is empty");
    }
    for (const Move move : listed) {
        if (!move.is_face_turn()) {
            throw refusal(to_string(move) + " is not a face turn");
        }
        for (int turns = 1; turns <= 3; ++turns) {
            if (move.turns() != 2 || turns == 2) {
                turns_.set(Move(move.face(), turns).index());
            }
        }
    }
}

std::optional<Move> MoveSet::least_turn(Face face) const {
    const Move turn(face, allows(Move(face)) ? 1 : 2);
    return allows(turn) ? std::optional(turn) : std::nullopt;
}

int MoveSet::free_faces() const {
    return static_cast<int>(std::count_if(all_faces.begin(), all_faces.end(),
                                          [&](Face face) { return allows(Move(face)); }));
}

std::string faces_of(const MoveSet& moves) {
    std::string faces;
    for (const Face face : all_faces) {
        if (const std::optional<Move> turn = moves.least_turn(face)) {
            faces += faces.empty() ? "" : ",";
            faces += to_string(*turn);
        }
    }
    return faces;
}

} // namespace cubist
