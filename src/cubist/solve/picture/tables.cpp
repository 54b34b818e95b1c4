// How the tables of tables.hpp are built.

#include "cubist/solve/picture/tables.hpp"

#include "cubist/tables/pruning_build.hpp"

namespace cubist::picture {
namespace {

using two_phase::Coordinate;
using two_phase::Reduction;
using WrittenTables = CentreSections<std::byte>;

/// Raise it whenever the bytes would change, as they do if the two-phase classes are renumbered.
constexpr std::uint32_t centre_tables_version = 1;

constexpr std::size_t images_each = Symmetry::ud_count;

// Within phase 2, the parity of a row's pieces is that of some bits of the remainder.
constexpr unsigned corner_parity_bits = 0x05; ///< U and D, if they are a quarter turn out.
constexpr unsigned edge_parity_bits = 0xF5;   ///< Those, and the sides that are upside down.

void write_images(const WrittenTables& out) {
    for (std::size_t i = 0; i < remainder_count * images_each; ++i) {
        const Symmetry& symmetry = Symmetry::all()[i % images_each];
        const auto value = static_cast<unsigned>(i / images_each);
        out.remainder_images[i] = Twists::with_remainder(value).image(symmetry).remainder() / 2;
        if (value < parity_count) {
            out.parity_images[i] = Twists::with_parities(value).image(symmetry).parities();
        }
    }
}

/// Rows are the classes of a coordinate. The caller adds a column map for each step and symmetry.
/// If `kind` is given, rows whose pieces of that kind are in odd order use a second set of maps.
StateGrid rows_by_class(const StepSet& steps, const Coordinate& rows, const Reduction* reductions,
                        std::optional<PieceKind> kind = {}) {
    std::vector<StateGrid::Link> links;
    for (int value = 0; value < rows.count; ++value) {
        if (reductions[value].symmetry() != 0) {
            continue;
        }
        const Cubies first = rows.make(value);
        const int maps_before = kind && first.is_odd_permutation(*kind) ? steps.size() : 0;
        for (int step = 0; step < steps.size(); ++step) {
            const Reduction next = reductions[rows.read(first * steps[step].cubies)];
            links.push_back({next.index(), (maps_before + step) * images_each + next.symmetry()});
        }
    }
    StateGrid grid;
    grid.rows = links.size() / steps.size();
    grid.step_costs = steps.costs();
    grid.step_groups = steps.groups();
    grid.link = [links = std::move(links), stride = steps.size()](std::size_t row, int step) {
        return links[row * stride + step];
    };
    return grid;
}

StateGrid phase1_grid(const StepSet& steps, const two_phase::SmallTables& small,
                      const WrittenTables& own) {
    const Coordinate& slices = two_phase::slice_coordinate;
    StateGrid grid = rows_by_class(steps, two_phase::twist_coordinate, small.twist_reductions);
    grid.columns = phase1_columns;
    grid.column_maps.assign(steps.size() * images_each, std::vector<std::uint16_t>(grid.columns));
    for (int step = 0; step < steps.size(); ++step) {
        const unsigned toggled = Twists::of(steps[step]).parities();
        for (int slice = 0; slice < slices.count; ++slice) {
            const int next = slices.read(slices.make(slice) * steps[step].cubies);
            for (std::size_t i = 0; i < parity_count * images_each; ++i) {
                const std::size_t symmetry = i / parity_count;
                const std::size_t parities = i % parity_count;
                grid.column_maps[step * images_each + symmetry][slice * parity_count + parities] =
                    small.slice_images[next * images_each + symmetry].slice * parity_count +
                    own.parity_images[(parities ^ toggled) * images_each + symmetry];
            }
        }
    }
    return grid;
}

StateGrid phase2_grid(const StepSet& steps, const two_phase::SmallTables& small,
                      const WrittenTables& own, PieceKind kind) {
    const bool has_corners = kind == PieceKind::Corner;
    StateGrid grid = rows_by_class(
        steps, has_corners ? two_phase::corner_coordinate : two_phase::edge_coordinate,
        has_corners ? small.corner_reductions : small.edge_reductions, kind);
    grid.columns = phase2_columns;
    grid.column_maps.assign(2 * images_each * steps.size(),
                            std::vector<std::uint16_t>(grid.columns));
    for (int step = 0; step < steps.size(); ++step) {
        const Twists added = Twists::of(steps[step]);
        for (unsigned remainder = 0; remainder < remainder_count; ++remainder) {
            const int parity =
                std::popcount(remainder & (has_corners ? corner_parity_bits : edge_parity_bits)) %
                2;
            const unsigned next = (Twists::with_remainder(remainder) + added).remainder();
            const std::size_t first_map = (parity * steps.size() + step) * images_each;
            for (std::size_t symmetry = 0; symmetry < images_each; ++symmetry) {
                grid.column_maps[first_map + symmetry][remainder / 2] =
                    own.remainder_images[next * images_each + symmetry];
            }
        }
    }
    return grid;
}

} // namespace

TableRecipe centre_recipe(const two_phase::Rules& rules, const Table& small) {
    const int steps1 = rules.phase1.steps().size();
    const int steps2 = rules.phase2.steps().size();
    const auto plan_all = [=](BuildPlan& plan, std::span<std::byte> block) {
        const WrittenTables out(block.data(), steps1, steps2);
        write_images(out);
        const auto add = [&](const WrittenTables::Pruning& table, std::optional<PieceKind> kind) {
            const auto make_grid = [=] {
                const two_phase::SmallTables plain(small.bytes().data(), steps1, steps2);
                return kind ? phase2_grid(two_phase::phase2_steps(Metric::Htm), plain, out, *kind)
                            : phase1_grid(two_phase::phase1_steps(Metric::Htm), plain, out);
            };
            plan_pruning_table(plan, table.entries, make_grid, table.format, table.data);
        };
        add(out.phase1, std::nullopt);
        add(out.corners, PieceKind::Corner);
        add(out.edges, PieceKind::Edge);
    };
    return {"two-phase-htm-picture", centre_tables_version,
            CentreTables(nullptr, steps1, steps2).size(), plan_all};
}

} // namespace cubist::picture
