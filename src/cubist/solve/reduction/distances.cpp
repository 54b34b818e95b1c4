#include "cubist/solve/reduction/distances.hpp"

#include "cubist/tables/memory.hpp"

#include <algorithm>
#include <cstring>

namespace cubist::reduction {
namespace {

constexpr std::size_t entries_in_job = 1 << 14;
constexpr std::size_t entries_in_batch = 64;
/// Each move lowers a chance by this factor too, so that one long way is worth less than a short.
constexpr float discount = 0.7F;

// A float's bits are close to its logarithm. Unlike the library's logarithm they are the same on
// every machine, and so are the tables and the solutions.
constexpr std::int32_t bits_of_one = 127 << 23;
constexpr std::int32_t quarter_of_a_bit = 1 << 21;

float chance_of(int rarity) {
    const std::int32_t bits = bits_of_one - rarity * quarter_of_a_bit;
    float chance = 0;
    std::memcpy(&chance, &bits, sizeof chance);
    return chance;
}

int rarity_of(float chance) {
    std::int32_t bits = 0;
    std::memcpy(&bits, &chance, sizeof bits);
    return std::clamp((bits_of_one - bits + quarter_of_a_bit / 2) / quarter_of_a_bit, 0, 255);
}

/// Finds the neighbours of many entries at once, so that the lookups can overlap.
class Neighbours {
public:
    Neighbours(const Phase& phase, const Estimate& estimate)
        : phase_(phase), estimate_(estimate), entries_(entries_in_batch * phase.moves.size()),
          parents_(phase.coordinates.size()), children_(parents_.size()) {
        for (const std::size_t used :
             {estimate.first, estimate.second,
              estimate.extra_count > 1 ? estimate.extra : estimate.first}) {
            parents_[used].resize(entries_in_batch);
            children_[used].resize(entries_.size());
        }
    }

    /// For each of at most `entries_in_batch` entries, where each move leads.
    std::span<std::uint32_t> of(std::span<const std::uint32_t> entries) {
        for (std::size_t i = 0; i < entries.size(); ++i) {
            estimate_.set_values(entries[i], parents_, i);
        }
        for (std::size_t i = 0; i < parents_.size(); ++i) {
            if (!parents_[i].empty()) {
                phase_.coordinates[i]->expand({parents_[i].data(), entries.size()},
                                              children_[i].data());
            }
        }
        const std::size_t count = entries.size() * phase_.moves.size();
        estimate_.find(children_, count, entries_.data());
        return {entries_.data(), count};
    }

private:
    const Phase& phase_;
    const Estimate& estimate_;
    std::vector<std::uint32_t> entries_;
    Columns parents_;
    Columns children_;
};

} // namespace

Distances::Distances(const Phase& phase, const Estimate& estimate, Writer write)
    : phase_(phase), estimate_(estimate), write_(std::move(write)), size_(estimate.size()),
      memory_(allocate_pages(size_ * sizeof(std::uint16_t))),
      marks_(reinterpret_cast<std::uint16_t*>(memory_.get())), found_(estimate.goals.size()) {
    for (const std::uint32_t goal : estimate.goals) {
        set(goal, {0, 0});
    }
    for (int rarity = 0; rarity < std::ssize(chances_); ++rarity) {
        chances_[rarity] = chance_of(rarity) * discount / static_cast<float>(phase.moves.size());
    }
}

std::optional<BuildPlan::Round> Distances::next_round() {
    if (work_ == Work::Write) {
        return std::nullopt;
    }
    if (work_ == Work::Spread) {
        work_ = Work::GatherMarked;
    } else {
        const std::size_t frontier = found_.exchange(0);
        done_ += frontier;
        ++level_;
        // Near the end, it is quicker to ask all that are left than to find out which to ask.
        const bool are_few_left = size_ - done_ < 3 * frontier;
        work_ = frontier == 0 || done_ == size_ ? Work::Write
                : are_few_left                  ? Work::GatherAll
                                                : Work::Spread;
    }
    const double share_done = static_cast<double>(done_) / static_cast<double>(size_);
    return BuildPlan::Round{(size_ + entries_in_job - 1) / entries_in_job,
                            [this](std::size_t job) { run(job * entries_in_job); },
                            work_ == Work::Write ? 1 : 0.005 * level_ + 0.5 * share_done};
}

std::optional<int> Distances::rarity_from(std::span<const Mark> next, unsigned limit) const {
    float sum = 0;
    for (const Mark mark : next) {
        sum += chances_[mark.rarity()] * static_cast<float>(mark.distance() < limit);
    }
    return sum > 0 ? std::optional(rarity_of(sum)) : std::nullopt;
}

Distances::Mark Distances::mark_at(std::size_t entry) const {
    Mark mark;
    mark.bits_ = __atomic_load_n(marks_ + entry, __ATOMIC_RELAXED);
    return mark;
}

void Distances::set(std::size_t entry, Mark mark) {
    __atomic_store_n(marks_ + entry, mark.bits_, __ATOMIC_RELAXED);
}

bool Distances::takes_part(Mark mark) const {
    switch (work_) {
    case Work::Spread: return mark.distance() == level_ - 1;
    case Work::GatherMarked: return mark.distance() == level_;
    case Work::GatherAll: return !mark.is_reached();
    case Work::Write: break;
    }
    return true;
}

void Distances::run(std::size_t begin) {
    const std::size_t end = std::min(begin + entries_in_job, size_);
    std::vector<std::uint32_t> entries(end - begin);
    std::size_t count = 0;
    for (std::size_t entry = begin; entry < end; ++entry) {
        entries[count] = entry;
        count += takes_part(mark_at(entry)) ? 1 : 0;
    }
    Neighbours neighbours(phase_, estimate_);
    std::vector<Mark> marks(entries_in_batch * phase_.moves.size());
    for (std::size_t first = 0; first < count; first += entries_in_batch) {
        const std::span batch(&entries[first], std::min(entries_in_batch, count - first));
        const std::span next = neighbours.of(batch);
        if (work_ == Work::Spread) {
            spread(next);
        } else {
            std::transform(next.begin(), next.end(), marks.begin(),
                           [this](std::uint32_t entry) { return mark_at(entry); });
            gather(batch, marks);
        }
    }
}

void Distances::spread(std::span<std::uint32_t> neighbours) {
    std::size_t unreached = 0;
    for (const std::uint32_t entry : neighbours) {
        neighbours[unreached] = entry;
        unreached += mark_at(entry).is_reached() ? 0 : 1;
    }
    for (const std::uint32_t entry : neighbours.first(unreached)) {
        set(entry, Mark(static_cast<int>(level_), 0));
    }
}

void Distances::gather(std::span<const std::uint32_t> entries, std::span<const Mark> marks) {
    const std::size_t moves = phase_.moves.size();
    std::size_t found = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const std::span next = marks.subspan(i * moves, moves);
        if (work_ == Work::Write) {
            write_(entries[i], mark_at(entries[i]), next);
        } else if (const std::optional<int> rarity = rarity_from(next, level_)) {
            set(entries[i], Mark(static_cast<int>(level_), *rarity));
            ++found;
        }
    }
    found_ += found;
}

} // namespace cubist::reduction
