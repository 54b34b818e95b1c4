#pragma once

#include "cubist/solve/reduction/step.hpp"
#include "cubist/tables/pruning.hpp"

namespace cubist::reduction {

/// Finds every way through a step, shortest whole solutions first, until its work is spent. It
/// suits a phase that has no choices, and whose largest table leaves little of it out.
///
/// It is iterative deepening, as in the two-phase method: an entry says which moves can still reach
/// the goal in time, so a child that cannot is never looked up.
class Sweep final : public StepSearch {
public:
    Sweep(const Step& step, std::span<const Candidate> starts, double effort);

    bool advance() override;

private:
    struct Way {
        std::uint32_t start = 0;
        std::uint8_t variant = 0;
        std::uint8_t moves_left = 0;
        std::uint8_t moves_made = 0;
        std::array<std::uint8_t, 25> moves{};
    };

    /// Positions to expand: one row in each of these lists. An entry is asked for from memory when
    /// its position is pushed, and arrives while the other stacks have their turns.
    struct Stack {
        std::size_t size = 0;
        std::vector<Way> ways;
        Columns values;
        /// For each estimate.
        Columns entries;

        void make_room(std::size_t more);
    };

    bool is_over() const;
    void push_start(Stack& stack, std::uint32_t candidate);
    /// Pushes the first `count` rows of `children_`, whose ways are on the stack already.
    void push_children(Stack& stack, std::size_t count);
    void expand_top(Stack& stack);
    void accept(const Stack& stack, std::size_t row);

    FlaggedSteps flagged_;
    std::vector<PruningTable> tables_;
    /// The moves that may follow each move, and last those that may come first.
    std::vector<StepMask> successors_;

    /// Of the whole solutions that are being looked for.
    int length_;
    std::uint32_t next_start_ = 0;
    std::array<Stack, 3> stacks_;
    std::vector<Branch> branches_;
    Columns children_;
};

} // namespace cubist::reduction
