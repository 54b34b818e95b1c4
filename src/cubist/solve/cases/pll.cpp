#include "cubist/solve/cases/sheets.hpp"

#include <array>

namespace cubist::cases {

std::span<const SheetRow> pll_sheet() {
    static constexpr std::array<SheetRow, 21> rows{{
        {"Corners only", "Aa", "x R' U R' D2 R U' R' D2 R2 x'"},
        {"Corners only", "Ab", "x R2 D2 R U R' D2 R U' R x'"},
        {"Corners only", "E", "x' R U' R' D R U R' D' R U R' D R U' R' D' x"},
        {"Adjacent swap", "F", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"},
        {"Adjacent swap", "Ga", "R2 U R' U R' U' R U' R2 U' D R' U R D'"},
        {"Adjacent swap", "Gb", "R' U' R U D' R2 U R' U R U' R U' R2 D"},
        {"Adjacent swap", "Gc", "R2 U' R U' R U R' U R2 U D' R U' R' D"},
        {"Adjacent swap", "Gd", "R U R' U' D R2 U' R U' R' U R' U R2 D'"},
        {"Edges only", "H", "M2 U M2 U2 M2 U M2"},
        {"Adjacent swap", "Ja", "x R2 F R F' R U2 r' U r U2 x'"},
        {"Adjacent swap", "Jb", "R U R' F' R U R' U' R' F R2 U' R'"},
        {"Diagonal swap", "Na", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"},
        {"Diagonal swap", "Nb", "R' U R U' R' F' U' F R U R' F R' F' R U' R"},
        {"Adjacent swap", "Ra", "R U' R' U' R U R D R' U' R D' R' U2 R'"},
        {"Adjacent swap", "Rb", "R' U2 R U2 R' F R U R' U' R' F' R2"},
        {"Adjacent swap", "T", "R U R' U' R' F R2 U' R' U' R U R' F'"},
        {"Edges only", "Ua", "M2 U M U2 M' U M2"},
        {"Edges only", "Ub", "M2 U' M U2 M' U' M2"},
        {"Diagonal swap", "V", "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2"},
        {"Diagonal swap", "Y", "F R U' R' U' R U R' F' R U R' U' R' F R F'"},
        {"Edges only", "Z", "M' U M2 U M2 U M' U2 M2"},
    }};
    return rows;
}

} // namespace cubist::cases
