#include "cubist/solve/pocket/table.hpp"

#include "cubist/tables/distances.hpp"

#include <algorithm>

namespace cubist::pocket {
namespace {

constexpr std::uint32_t table_version = 1;

int half_turn_cost(Metric metric) { return length({Move(Face::U, 2)}, metric); }

/// Fills a table. The search's rows are the orders, and its columns the twists.
class Builder {
public:
    Builder(TableContent& content, int half_turn_cost) : content_(content) {
        grid_.rows = Position::orders;
        grid_.columns = Position::twists;
        for (int turn = 0; turn < turn_count; ++turn) {
            grid_.step_costs.push_back(is_half_turn(turn) ? half_turn_cost : 1);
        }
        grid_.link = [&content](std::size_t order, int turn) {
            return StateGrid::Link{content.orders_after[order][turn],
                                   static_cast<std::size_t>(turn)};
        };
    }

    /// A round that calls `visit` for every order.
    static BuildPlan::Round for_each_order(const std::shared_ptr<Builder>& builder,
                                           void (Builder::*visit)(std::size_t order)) {
        return {builder->grid_.jobs(), [builder, visit](std::size_t job) {
                    builder->grid_.for_each_row_of(
                        job, [&](std::size_t order) { std::invoke(visit, *builder, order); });
                }};
    }

    void tabulate_turn(int turn) {
        const Cubies& move = cubist::cubies_of(move_of(turn));
        for (std::uint16_t order = 0; order < Position::orders; ++order) {
            content_.orders_after[order][turn] = position_of(cubies_of({order, 0}) * move).order;
        }
        for (std::uint16_t twist = 0; twist < Position::twists; ++twist) {
            content_.twists_after[twist][turn] = position_of(cubies_of({0, twist}) * move).twist;
            grid_.column_maps[turn][twist] = content_.twists_after[twist][turn];
        }
    }

    std::optional<BuildPlan::Round> search_next_level() {
        if (!search_) {
            search_.emplace(grid_);
        }
        return search_->next_round();
    }

    /// For each twist of one order, finds a turn that leads closer to solved.
    void choose_turns(std::size_t order) {
        // Half turns rank higher: in quarter turns, U U is as short as U2.
        constexpr int half_turn_bonus = 16;
        const std::uint8_t* distances = search_->row(order);
        std::array<std::uint8_t, Position::twists> reached;
        std::array<std::uint8_t, Position::twists> best{};
        for (int turn = 0; turn < turn_count; ++turn) {
            const std::uint8_t* next = search_->row(content_.orders_after[order][turn]);
            std::transform(grid_.column_maps[turn].begin(), grid_.column_maps[turn].end(),
                           reached.begin(), [&](std::uint16_t twist) { return next[twist]; });
            const auto cost = static_cast<std::uint8_t>(grid_.step_costs[turn]);
            const auto rank =
                static_cast<std::uint8_t>(turn + (is_half_turn(turn) ? half_turn_bonus : 0));
            // A loop of its own, which compilers turn into vector code with no branch.
            for (int twist = 0; twist < Position::twists; ++twist) {
                const bool is_closer =
                    static_cast<std::uint8_t>(reached[twist] + cost) == distances[twist];
                best[twist] =
                    std::max(best[twist], static_cast<std::uint8_t>(is_closer ? rank : 0));
            }
        }
        std::transform(best.begin(), best.end(), &best_turns_[order * Position::twists],
                       [](std::uint8_t rank) { return rank % half_turn_bonus; });
    }

    void write_entries(std::size_t order) {
        for (std::uint16_t twist = 0; twist < Position::twists; ++twist) {
            Position position{static_cast<std::uint16_t>(order), twist};
            std::array<int, Entry::turns_held> turns{};
            for (int& turn : turns) {
                turn = best_turns_[position.index()];
                position = content_.after(position, turn);
            }
            content_.entries[order * Position::twists + twist] = {search_->row(order)[twist],
                                                                  turns};
        }
    }

private:
    TableContent& content_;
    StateGrid grid_{.column_maps =
                        std::vector(turn_count, std::vector<std::uint16_t>(Position::twists))};
    std::optional<DistanceSearch> search_;
    std::vector<std::uint8_t> best_turns_ = std::vector<std::uint8_t>(Position::count);
};

} // namespace

const Move& move_of(int turn) {
    static const Algorithm moves = parse_algorithm("U U2 U' R R2 R' F F2 F'");
    return moves[turn];
}

TableRecipe DistanceTable::recipe(Metric metric) {
    const int cost = half_turn_cost(metric);
    return {cost == 1 ? "pocket-htm" : "pocket-qtm", table_version, sizeof(TableContent),
            [cost](BuildPlan& plan, std::span<std::byte> block) {
                const auto builder =
                    std::make_shared<Builder>(*reinterpret_cast<TableContent*>(block.data()), cost);
                plan.add(1, BuildPlan::Round{turn_count, [builder](std::size_t turn) {
                                                 builder->tabulate_turn(static_cast<int>(turn));
                                             }});
                plan.add(6, [builder] { return builder->search_next_level(); });
                plan.add(3, Builder::for_each_order(builder, &Builder::choose_turns));
                plan.add(4, Builder::for_each_order(builder, &Builder::write_entries));
            }};
}

DistanceTable::DistanceTable(TableStore& store, Metric metric)
    : block_(store.obtain(recipe(metric))),
      content_(reinterpret_cast<const TableContent*>(block_.bytes().data())),
      half_turn_cost_(half_turn_cost(metric)) {}

} // namespace cubist::pocket
