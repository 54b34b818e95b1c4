#include "cubist/solve/reduction/indexing.hpp"

#include "cubist/solve/reduction/four_edges.hpp"

#include <algorithm>
#include <bit>

namespace cubist::reduction {
namespace {

constexpr Value half_values = 1 << 12;

/// Subsets are in the order of their values. Each half of a value adds a part of its rank.
class SubsetIndexing final : public Indexing {
public:
    explicit SubsetIndexing(int members) : members_(members) {
        for (Value low = 0; low < half_values; ++low) {
            std::vector<Value>& alike = lows_[std::popcount(low)];
            low_ranks_[low] = alike.size();
            alike.push_back(low);
        }
        for (Value high = 0; high < half_values; ++high) {
            const int rest = members - std::popcount(high);
            starts_[high + 1] = starts_[high] + (rest < 0 ? 0 : lows_[rest].size());
        }
    }

    std::size_t size() const override { return starts_.back(); }

    void find(const Value* first, const Value* /*second*/, std::size_t count,
              std::uint32_t* entries) const override {
        for (std::size_t i = 0; i < count; ++i) {
            entries[i] = starts_[first[i] / half_values] + low_ranks_[first[i] % half_values];
        }
    }

    std::pair<Value, Value> values_at(std::uint32_t entry) const override {
        const Value high =
            std::upper_bound(starts_.begin(), starts_.end(), entry) - starts_.begin() - 1;
        return {high * half_values + lows_[members_ - std::popcount(high)][entry - starts_[high]],
                0};
    }

private:
    int members_;
    std::array<std::uint32_t, half_values + 1> starts_{};
    std::array<std::uint16_t, half_values> low_ranks_{};
    /// The low halves, by their number of members.
    std::array<std::vector<Value>, 13> lows_;
};

/// The high places tell all: an edge that is not in its high place is in its low one.
class FlipIndexing final : public Indexing {
public:
    std::size_t size() const override { return half_values; }

    void find(const Value* first, const Value* /*second*/, std::size_t count,
              std::uint32_t* entries) const override {
        std::transform(first, first + count, entries, [](Value v) { return v % half_values; });
    }

    std::pair<Value, Value> values_at(std::uint32_t entry) const override {
        return {(half_values - 1 - entry) * half_values + entry, 0};
    }
};

class MismatchIndexing final : public Indexing {
public:
    MismatchIndexing() {
        for (Value half = 0; half < half_values; ++half) {
            members_[half] = std::popcount(half);
        }
    }

    std::size_t size() const override { return 13; }

    void find(const Value* first, const Value* second, std::size_t count,
              std::uint32_t* entries) const override {
        for (std::size_t i = 0; i < count; ++i) {
            const Value lacking = first[i] & ~second[i];
            entries[i] = members_[lacking / half_values] + members_[lacking % half_values];
        }
    }

    std::pair<Value, Value> values_at(std::uint32_t entry) const override {
        return {(1U << entry) - 1, 0};
    }

private:
    std::array<std::uint8_t, half_values> members_{};
};

class PlainIndexing final : public Indexing {
public:
    explicit PlainIndexing(Value count) : count_(count) {}

    std::size_t size() const override { return count_; }

    void find(const Value* first, const Value* /*second*/, std::size_t count,
              std::uint32_t* entries) const override {
        std::copy_n(first, count, entries);
    }

    std::pair<Value, Value> values_at(std::uint32_t entry) const override { return {entry, 0}; }

private:
    Value count_;
};

/// The edges are renamed so that the first coordinate has them in order, which saves a factor
/// of 24.
class PairingIndexing final : public Indexing {
public:
    PairingIndexing() {
        for (Value first = 0; first < orders; ++first) {
            for (Value renamed = 0; renamed < orders; ++renamed) {
                std::array<int, 4> ranks = FourEdges::ranks_in(first);
                for (int& rank : ranks) {
                    rank = FourEdges::ranks_in(renamed)[rank];
                }
                Value second = 0;
                while (FourEdges::ranks_in(second) != ranks) {
                    ++second;
                }
                renamed_[first * orders + second] = renamed;
            }
        }
    }

    std::size_t size() const override { return std::size_t{FourEdges::set_count} * values; }

    void find(const Value* first, const Value* second, std::size_t count,
              std::uint32_t* entries) const override {
        for (std::size_t i = 0; i < count; ++i) {
            const Value order = second[i] % orders;
            entries[i] = first[i] / orders * values + second[i] - order +
                         renamed_[first[i] % orders * orders + order];
        }
    }

    std::pair<Value, Value> values_at(std::uint32_t entry) const override {
        return {entry / values * orders, entry % values};
    }

private:
    static constexpr Value orders = FourEdges::order_count;
    static constexpr Value values = FourEdges::set_count * orders;

    std::array<std::uint8_t, std::size_t{orders} * orders> renamed_{};
};

} // namespace

std::unique_ptr<Indexing> subset_indexing(int members) {
    return std::make_unique<SubsetIndexing>(members);
}

std::unique_ptr<Indexing> flip_indexing() { return std::make_unique<FlipIndexing>(); }

std::unique_ptr<Indexing> mismatch_indexing() { return std::make_unique<MismatchIndexing>(); }

std::unique_ptr<Indexing> plain_indexing(Value count) {
    return std::make_unique<PlainIndexing>(count);
}

std::unique_ptr<Indexing> pairing_indexing() { return std::make_unique<PairingIndexing>(); }

} // namespace cubist::reduction
