#include "cubist/solve/cases/sheets.hpp"

#include <array>

namespace cubist::cases {

std::span<const SheetRow> cmll_sheet() {
    static constexpr std::array<SheetRow, 42> rows{{
        {"O", "Adjacent Swap", "R U R' F' R U R' U' R' F R2 U' R'"},
        {"O", "Diagonal Swap", "F R U' R' U' R U R' F' R U R' U' R' F R F'"},
        {"H", "Columns", "R U R' U R U' R' U R U2 R'"},
        {"H", "Rows", "F R U R' U' R U R' U' R U R' U' F'"},
        {"H", "Column", "R U2 R2 F R F' U2 R' F R F'"},
        {"H", "Row", "r U' r2 D' r U' r' D r2 U r'"},
        {"Pi", "Right Bar", "F R U R' U' R U R' U' F'"},
        {"Pi", "Back Slash", "F R' F' R U2 R U' R' U R U2 R'"},
        {"Pi", "X Checkerboard", "R' F R U F U' R U R' U' F'"},
        {"Pi", "Forward Slash", "R U2 R' U' R U R' U2 R' F R F'"},
        {"Pi", "Columns", "r U' r2 D' r U r' D r2 U r'"},
        {"Pi", "Left Bar", "R' U' R' F R F' R U' R' U2 R"},
        {"U", "Forward Slash", "R2 D R' U2 R D' R' U2 R'"},
        {"U", "Back Slash", "R2 D' R U2 R' D R U2 R"},
        {"U", "Front Row", "R2 F U' F U F2 R2 U' R' F R"},
        {"U", "Rows", "F R2 D R' U R D' R2 U' F'"},
        {"U", "X Checkerboard", "r U' r' U r' D' r U' r' D r"},
        {"U", "Back Row", "F R U R' U' F'"},
        {"T", "Left Bar", "R U R' U' R' F R F'"},
        {"T", "Right Bar", "L' U' L U L F' L' F"},
        {"T", "Rows", "F R' F R2 U' R' U' R U R' F2"},
        {"T", "Front Row", "r' U r U2 R2 F R F' R"},
        {"T", "Back Row", "r' D' r U r' D r U' r U r'"},
        {"T", "Columns", "r2 D' r U r' D r2 U' r' U' r"},
        {"Sune", "Left Bar", "R U R' U R U2 R'"},
        {"Sune", "X Checkerboard", "L' U2 L U2 L F' L' F"},
        {"Sune", "Forward Slash", "F R' F' R U2 R U2 R'"},
        {"Sune", "Columns", "R' U' R U' R2 F' R U R U' R' F U2 R"},
        {"Sune", "Right Bar", "R U R' U R' F R F' R U2 R'"},
        {"Sune", "Back Slash", "R U' L' U R' U' L"},
        {"Antisune", "Right Bar", "R' U' R U' R' U2 R"},
        {"Antisune", "Columns", "R2 D R' U R D' R' U R' U' R U' R'"},
        {"Antisune", "Back Slash", "F' L F L' U2 L' U2 L"},
        {"Antisune", "X Checkerboard", "R U2 R' U2 R' F R F'"},
        {"Antisune", "Forward Slash", "L' U R U' L U R'"},
        {"Antisune", "Left Bar", "R U2 R' F R' F' R U' R U' R'"},
        {"L", "Mirror", "F R U' R' U' R U R' F'"},
        {"L", "Inverse", "F R' F' R U R U' R'"},
        {"L", "Pure", "R U2 R' U' R U R' U' R U R' U' R U' R'"},
        {"L", "Front Commutator", "R U2 R D R' U2 R D' R2"},
        {"L", "Diagonal", "R' U' R U R' F' R U R' U' R' F R2"},
        {"L", "Back Commutator", "R' U2 R' D' R U2 R' D R2"},
    }};
    return rows;
}

} // namespace cubist::cases
