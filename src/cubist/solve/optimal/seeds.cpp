#include "cubist/solve/optimal/seeds.hpp"

#include "cubist/cube/simd.hpp"

#include <algorithm>

namespace cubist::optimal {
namespace {

AxisTurn image_of(AxisTurn turn, const Symmetry& symmetry) {
    AxisTurn image{symmetry(Move(positive_face(turn.axis))).axis()};
    for (const Move move : turn.moves()) {
        const Move turned = symmetry(move);
        (turned.face() == positive_face(image.axis) ? image.near : image.far) = turned.turns();
    }
    return image;
}

} // namespace

Stabiliser::Stabiliser(const Cubies& cube, const MoveSet& moves) {
    for (const Symmetry& symmetry : Symmetry::all().subspan(1)) {
        const auto is_kept = [&](Face face) {
            return moves.allows(Move(face)) == moves.allows(symmetry(Move(face))) &&
                   moves.allows(Move(face, 2)) == moves.allows(symmetry(Move(face, 2)));
        };
        if (symmetry(cube) == cube && std::all_of(all_faces.begin(), all_faces.end(), is_kept)) {
            Member& member = members_.emplace_back(Member{&symmetry, {}});
            for (int id = 0; id < AxisTurn::count; ++id) {
                member.runs[id] = image_of(AxisTurn::from_id(id), symmetry).id();
            }
        }
    }
}

bool Stabiliser::is_first(const Node& node) const {
    if (members_.empty()) {
        return true;
    }
    // An axis is written as a run of no turns. That sorts as the runs on it do, so the first
    // node of a class always descends from the first of another.
    std::array<std::uint8_t, sizeof node.runs + 2> word{};
    word[0] = AxisTurn{frame_axis(node.last_frame)}.id();
    std::copy_n(node.runs.begin(), node.run_count, word.begin() + 1);
    word[node.run_count + 1] = AxisTurn{frame_axis(node.first_frame)}.id();
    for (const Member& member : members_) {
        std::size_t i = 0;
        while (i <= node.run_count && member.runs[word[i]] == word[i]) {
            ++i;
        }
        if (member.runs[word[i]] < word[i]) {
            return false;
        }
    }
    return true;
}

std::vector<Algorithm> Stabiliser::images(const Algorithm& moves) const {
    std::vector<Algorithm> images{moves};
    for (const Member& member : members_) {
        Algorithm& image = images.emplace_back(moves);
        std::transform(image.begin(), image.end(), image.begin(), *member.symmetry);
    }
    return images;
}

std::vector<Node> refine(std::span<const Node> nodes, const Branching& branching,
                         const Stabiliser& stabiliser) {
    std::vector<Node> children;
    for (const Node& node : nodes) {
        for (const Branch& branch : branching.of(node)) {
            Node child{};
            simd::dispatch(
                [&]<class Simd>(Simd) { Branching::make_child<Simd>(node, branch, child); });
            if (stabiliser.is_first(child)) {
                children.push_back(child);
            }
        }
    }
    return children;
}

} // namespace cubist::optimal
