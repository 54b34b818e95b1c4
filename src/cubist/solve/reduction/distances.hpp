#pragma once

#include "cubist/solve/reduction/phase.hpp"
#include "cubist/tables/build_plan.hpp"

#include <atomic>

namespace cubist::reduction {

/// A breadth-first search from an estimate's goals. It finds each entry's distance, and the chance
/// that random moves take one of the shortest ways from there.
class Distances {
public:
    /// What is known of an entry.
    class Mark {
    public:
        Mark() = default;
        Mark(int distance, int rarity) : bits_((distance + 1) << 8 | rarity) {}

        bool is_reached() const { return bits_ != 0; }
        /// Very large, if it has not been reached.
        unsigned distance() const { return (bits_ >> 8U) - 1U; }
        /// Minus the logarithm of the chance, in quarters of a bit, up to 255.
        int rarity() const { return bits_ & 255; }

    private:
        friend class Distances;

        std::uint16_t bits_ = 0;
    };

    /// Is given an entry's mark, and the mark after each move.
    using Writer = std::function<void(std::uint32_t entry, Mark own, std::span<const Mark> next)>;

    /// Once the search is over, `write` is called for each entry, on any thread.
    Distances(const Phase& phase, const Estimate& estimate, Writer write);

    std::optional<BuildPlan::Round> next_round();

    /// An entry's rarity, from those of its neighbours that are nearer than `limit`. Nothing if
    /// there are none.
    std::optional<int> rarity_from(std::span<const Mark> next, unsigned limit) const;

private:
    enum class Work {
        Spread,       ///< The last level marks its neighbours as the next.
        GatherMarked, ///< Those add up their chances.
        GatherAll,    ///< Every entry that is left does so, and is in this level if it has any.
        Write,
    };

    // Threads read marks that others are writing, but only those of earlier levels count.
    Mark mark_at(std::size_t entry) const;
    void set(std::size_t entry, Mark mark);

    bool takes_part(Mark mark) const;
    void run(std::size_t begin);
    void spread(std::span<std::uint32_t> neighbours);
    void gather(std::span<const std::uint32_t> entries, std::span<const Mark> marks);

    const Phase& phase_;
    const Estimate& estimate_;
    Writer write_;
    std::size_t size_;
    std::shared_ptr<std::byte> memory_;
    std::uint16_t* marks_;
    std::array<float, 256> chances_{};

    unsigned level_ = 0;
    Work work_ = Work::GatherAll;
    std::size_t done_ = 0;
    std::atomic<std::size_t> found_;
};

} // namespace cubist::reduction
