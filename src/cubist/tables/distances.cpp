#include "cubist/tables/distances.hpp"

#include "cubist/cube/error.hpp"
#include "cubist/tables/memory.hpp"
#include "cubist/tables/pruning.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace cubist {
namespace {

template <class Visit>
void for_each_bit(const std::uint64_t* words, std::size_t count, Visit visit) {
    for (std::size_t word = 0; word < count; ++word) {
        for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1) {
            visit(64 * word + std::countr_zero(bits));
        }
    }
}

std::vector<std::uint16_t> inverted(const std::vector<std::uint16_t>& map) {
    std::vector<std::uint16_t> inverse(map.size());
    for (std::size_t column = 0; column < map.size(); ++column) {
        inverse[map[column]] = static_cast<std::uint16_t>(column);
    }
    return inverse;
}

} // namespace

DistanceSearch::DistanceSearch(const StateGrid& grid)
    : grid_(grid), words_per_row_((grid.columns + 63) / 64),
      memory_(allocate_pages(grid.rows * grid.columns)),
      distances_(reinterpret_cast<std::uint8_t*>(memory_.get())),
      levels_(1 + *std::max_element(grid.step_costs.begin(), grid.step_costs.end()),
              {std::vector<std::uint64_t>(grid.rows * words_per_row_),
               std::vector<std::uint32_t>(grid.rows)}),
      unseen_{std::vector<std::uint64_t>(grid.rows * words_per_row_, ~std::uint64_t{0}),
              std::vector<std::uint32_t>(grid.rows, static_cast<std::uint32_t>(grid.columns))} {
    std::transform(grid.column_maps.begin(), grid.column_maps.end(),
                   std::back_inserter(inverse_maps_), inverted);
    for (std::size_t row = 0; row < grid.rows; ++row) {
        unseen_.words[(row + 1) * words_per_row_ - 1] >>= 64 * words_per_row_ - grid.columns;
    }
    for (const auto [row, column] : grid.goals) {
        level(0).words[row * words_per_row_ + column / 64] |= std::uint64_t{1} << column % 64;
    }
    for (std::size_t row = 0; row < grid.rows; ++row) {
        record(row);
    }
}

std::optional<BuildPlan::Round> DistanceSearch::next_round() {
    const std::size_t states = grid_.rows * grid_.columns;
    if (seen_ == states) {
        return std::nullopt;
    }
    // Once no level within a step's reach has a state, no later one will.
    idle_rounds_ = std::exchange(seen_before_, seen_) == seen_ ? idle_rounds_ + 1 : 0;
    if (grid_.may_have_gaps && (idle_rounds_ + 1 >= levels_.size() || depth_ == 0xFF)) {
        return std::nullopt;
    }
    if (++depth_ > PruningFormat::max_distance && !grid_.may_have_gaps) {
        throw Error(ErrorCode::Internal, "a pruning table has states that are out of reach");
    }
    // The levels grow geometrically, and nearly all the time goes to the few largest.
    const double digits = std::log(seen_ + 1.0) / std::log(states + 1.0);
    return BuildPlan::Round{grid_.jobs(),
                            [this](std::size_t job) {
                                std::vector<Source> sources;
                                std::vector<std::uint16_t> open;
                                grid_.for_each_row_of(
                                    job, [&](std::size_t row) { search_row(row, sources, open); });
                            },
                            std::pow(digits, 4)};
}

void DistanceSearch::search_row(std::size_t row, std::vector<Source>& sources,
                                std::vector<std::uint16_t>& open) {
    std::uint64_t* found = &level(depth_).words[row * words_per_row_];
    if (std::exchange(level(depth_).row_counts[row], 0) > 0) {
        std::fill_n(found, words_per_row_, 0);
    }
    if (unseen_.row_counts[row] == 0) {
        return;
    }

    sources.clear();
    std::size_t frontier = 0;
    for (int step = 0; step < std::ssize(grid_.step_costs); ++step) {
        if (grid_.step_costs[step] <= depth_) {
            const Level& earlier = level(depth_ - grid_.step_costs[step]);
            const StateGrid::Link link = grid_.link(row, step);
            if (earlier.row_counts[link.row] > 0) {
                sources.push_back({link, &earlier.words[link.row * words_per_row_]});
                frontier += earlier.row_counts[link.row];
            }
        }
    }

    // Work from the smaller side. An open state takes a few tries to find a neighbour.
    if (frontier == 0) {
        return;
    }
    if (frontier < 5 * std::size_t{unseen_.row_counts[row]}) {
        spread(sources, found);
    } else {
        open.clear();
        for_each_bit(&unseen_.words[row * words_per_row_], words_per_row_, [&](std::size_t column) {
            open.push_back(static_cast<std::uint16_t>(column));
        });
        gather(sources, open, found);
    }
    record(row);
}

void DistanceSearch::spread(std::span<const Source> sources, std::uint64_t* found) const {
    for (const Source& source : sources) {
        const std::uint16_t* inverse = inverse_maps_[source.link.map].data();
        const std::uint16_t toggle = source.link.toggle;
        for_each_bit(source.words, words_per_row_, [&](std::size_t neighbour) {
            const std::uint16_t column = inverse[neighbour ^ toggle];
            found[column / 64] |= std::uint64_t{1} << column % 64;
        });
    }
}

void DistanceSearch::gather(std::span<const Source> sources, std::span<std::uint16_t> open,
                            std::uint64_t* found) const {
    for (const std::uint16_t column : open) {
        found[column / 64] |= std::uint64_t{1} << column % 64;
    }
    for (const Source& source : sources) {
        const std::uint16_t* map = grid_.column_maps[source.link.map].data();
        const std::uint16_t toggle = source.link.toggle;
        std::size_t still_open = 0;
        for (const std::uint16_t column : open) {
            const unsigned neighbour = map[column] ^ toggle;
            open[still_open] = column;
            still_open += ~source.words[neighbour / 64] >> neighbour % 64 & 1;
        }
        open = open.first(still_open);
    }
    for (const std::uint16_t column : open) {
        found[column / 64] ^= std::uint64_t{1} << column % 64;
    }
}

/// Keeps those of the row's finds that are new, and gives them their distance.
void DistanceSearch::record(std::size_t row) {
    std::uint64_t* found = &level(depth_).words[row * words_per_row_];
    std::uint64_t* unseen = &unseen_.words[row * words_per_row_];
    for (std::size_t word = 0; word < words_per_row_; ++word) {
        found[word] &= unseen[word];
        unseen[word] ^= found[word];
    }
    std::uint32_t count = 0;
    std::uint8_t* distances = distances_ + row * grid_.columns;
    for_each_bit(found, words_per_row_, [&, depth = depth_](std::size_t column) {
        distances[column] = static_cast<std::uint8_t>(depth);
        ++count;
    });
    level(depth_).row_counts[row] = count;
    unseen_.row_counts[row] -= count;
    seen_ += count;
}

} // namespace cubist
