#pragma once

// Which column of a table without a header holds the cubes. One row often cannot tell: "Z" may be
// a move or the name of an algorithm, but under "Ub" and "Aa" it is a name.

#include "cubist/cube/reading/cells.hpp"

#include <array>
#include <map>
#include <string>
#include <tuple>

namespace cubist {

/// A line that has several cells.
struct TableRow {
    char delimiter = '\t';
    /// Whether it has commas with spaces after them, as people also write between moves.
    bool is_punctuated = false;
    /// Whether the whole line can be read as moves.
    bool spells_moves = false;
    bool has_link = false;
    std::vector<CellKind> kinds;

    /// Whether `TableColumns` is needed. Otherwise the row has one cell that is not plainly a
    /// label, and that is more than a move.
    bool needs_other_rows() const;
};

/// Nothing for a line without cells, or one that is a list, an object or stickers as a whole.
std::optional<TableRow> row_of(std::string_view line);

/// With neither member set, the row is to be read as any other line, by `cube_part`.
struct ColumnChoice {
    std::optional<std::size_t> column;
    /// Why the row is refused.
    std::string problem;
};

class TableColumns {
public:
    /// Takes each line of the input as evidence, once.
    void add(const std::optional<TableRow>& row);

    /// For a row that was added.
    ColumnChoice choose(const TableRow& row) const;

private:
    /// How many cells of each kind a column has.
    class Column {
    public:
        void add(CellKind kind) { ++counts_[static_cast<std::size_t>(kind)]; }
        std::size_t count(CellKind kind) const { return counts_[static_cast<std::size_t>(kind)]; }
        std::size_t cubes() const { return count(CellKind::Cube) + count(CellKind::Damaged); }
        std::size_t words() const {
            return count(CellKind::Label) + count(CellKind::Name) + count(CellKind::Text);
        }

    private:
        std::array<std::size_t, static_cast<std::size_t>(CellKind::Cube) + 1> counts_{};
    };

    /// Rows belong to one table if they have the same delimiter, spacing and number of cells.
    using Shape = std::tuple<char, bool, std::size_t>;
    struct Table {
        std::size_t rows = 0;
        std::vector<Column> columns;
    };

    static Shape shape_of(const TableRow& row);
    static std::optional<std::size_t> cube_column(const Table& table);
    static bool is_passed_over(const TableRow& row, std::size_t cell, const Table& table);
    bool has_true_columns(const TableRow& row, const Table& table) const;

    std::map<Shape, Table> tables_;
    std::size_t lines_ = 0;
};

} // namespace cubist
