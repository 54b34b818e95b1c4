#include "cubist/solve/optimal/frames.hpp"

#include "cubist/cube/cube.hpp"

#include <algorithm>
#include <utility>

namespace cubist::optimal {

Axis frame_axis(int frame) { return side_symmetry(frame).inverse()(Move(Face::U)).axis(); }

Branching::Branching(const MoveSet& moves) {
    for (int frame = 0; frame < frames; ++frame) {
        auto& by_cost = branches_[frame];
        for (int turns = 1; turns < 16; ++turns) {
            const AxisTurn turn{frame_axis(frame), turns % 4, turns / 4};
            const Algorithm run = turn.moves();
            if (std::all_of(run.begin(), run.end(),
                            [&](Move move) { return moves.allows(move); })) {
                runs_[frame].push_back({side_symmetry(frame)(cubies_of(Cube(run))), turn});
            }
        }
        for (int shift = 1; shift < frames; ++shift) {
            for (const Run& run : runs_[frame]) {
                const Cubies step = run.cubies * side_symmetry(shift).movement();
                by_cost[cost(run.turn, moves.metric())].push_back(
                    {step, step.inverse(), static_cast<std::uint8_t>(run.turn.id()), true,
                     static_cast<std::uint8_t>((frame + shift) % frames), 1});
            }
        }
        bool has_dearer = false;
        for (int cost = max_cost - 1; cost > 0; --cost) {
            has_dearer = has_dearer || !by_cost[cost + 1].empty();
            if (has_dearer) {
                by_cost[cost].push_back({.first_frame = static_cast<std::uint8_t>(frame),
                                         .first_cost = static_cast<std::uint8_t>(cost + 1)});
            }
        }
        for (std::vector<Branch>& branches : by_cost) {
            for (Branch& branch : branches) {
                for (int last = 0; last < frames; ++last) {
                    branch.skews[last] = skew_of(branch.first_frame, last);
                }
            }
        }
    }
}

Node Branching::root(const Cubies& cube, int first_frame, int last_frame, int core) {
    const Cubies cubies = side_symmetry(last_frame).movement().inverse() * cube *
                          side_symmetry(first_frame).movement();
    return {cubies,
            cubies.inverse(),
            {},
            0,
            static_cast<std::uint8_t>(first_frame),
            static_cast<std::uint8_t>(last_frame),
            1,
            static_cast<std::int8_t>(core),
            0};
}

Node Branching::reversed(Node node) {
    std::swap(node.cubies, node.inverse);
    std::swap(node.first_frame, node.last_frame);
    node.runs[node.run_count++] = AxisTurn{}.id();
    return node;
}

std::optional<Algorithm> Branching::finish(const Node& node) const {
    if (node.first_frame != node.last_frame || node.first_cost != 1) {
        return std::nullopt;
    }
    for (const Run& last : runs_[node.last_frame]) {
        if (last.cubies == node.inverse) {
            Algorithm moves;
            Algorithm ending;
            for (std::size_t i = 0; i < node.run_count; ++i) {
                if (const AxisTurn run = AxisTurn::from_id(node.runs[i]); run.is_nothing()) {
                    ending = inverse(std::exchange(moves, {}));
                } else {
                    moves += run.moves();
                }
            }
            return moves + last.turn.moves() + ending;
        }
    }
    return std::nullopt;
}

} // namespace cubist::optimal
