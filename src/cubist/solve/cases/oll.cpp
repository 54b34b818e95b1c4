#include "cubist/solve/cases/sheets.hpp"

#include <array>

namespace cubist::cases {

std::span<const SheetRow> oll_sheet() {
    static constexpr std::array<SheetRow, 57> rows{{
        // 1 to 10
        {"Dot", "Runway", "R U2 R2 F R F' U2 R' F R F'"},
        {"Dot", "Zamboni", "F R U R' U' S R U R' U' f'"},
        {"Dot", "Anti-Mouse", "f R U R' U' f' U' F R U R' U' F'"},
        {"Dot", "Mouse", "f R U R' U' f' U F R U R' U' F'"},
        {"Square", "Lefty Square", "r' U2 R U R' U r"},
        {"Square", "Righty Square", "r U2 R' U' R U' r'"},
        {"Lightning", "Fat Sune", "r U R' U R U2 r'"},
        {"Lightning", "Fat Antisune", "r' U' R U' R' U2 r"},
        {"Fish", "Kite", "R U R' U' R' F R2 U R' U' F'"},
        {"Fish", "Anti-Kite", "R U R' U R' F R F' R U2 R'"},
        // 11 to 20
        {"Lightning", "Downstairs", "r U R' U R' F R F' R U2 r'"},
        {"Lightning", "Upstairs", "M' R' U' R U' R' U2 R U' M"},
        {"Knight move", "Gun", "F U R U' R2 F' R U R U' R'"},
        {"Knight move", "Anti-Gun", "R' F R U R' F' R F U' F'"},
        {"Knight move", "Squeegee", "r' U' r R' U' R U r' U r"},
        {"Knight move", "Anti-Squeegee", "r U r' R U R' U' r U' r'"},
        {"Dot", "Slash", "R U R' U R' F R F' U2 R' F R F'"},
        {"Dot", "Crown", "r U R' U R U2 r2 U' R U' R' U2 r"},
        {"Dot", "Bunny", "M U R U R' U' M' R' F R F'"},
        {"Dot", "Checkers", "r U R' U' M2 U R U' R' U' M'"},
        // 21 to 30
        {"Cross", "Double Sune", "R U2 R' U' R U R' U' R U' R'"},
        {"Cross", "Pi", "R U2 R2 U' R2 U' R2 U2 R"},
        {"Cross", "Headlights", "R2 D R' U2 R D' R' U2 R'"},
        {"Cross", "Chameleon", "r U R' U' r' F R F'"},
        {"Cross", "Bowtie", "F' r U R' U' r' F R"},
        {"Cross", "Antisune", "R U2 R' U' R U' R'"},
        {"Cross", "Sune", "R U R' U R U2 R'"},
        {"Corners oriented", "Stealth", "r U R' U' M U R U' R'"},
        {"Awkward", "Spotted Chameleon", "R U R' U' R U' R' F' U' F R U R'"},
        {"Awkward", "Anti-Spotted Chameleon", "F R' F R2 U' R' U' R U R' F2"},
        // 31 to 40
        {"P", "Couch", "R' U' F U R U' R' F' R"},
        {"P", "Anti-Couch", "S R U R' U' R' F R f'"},
        {"T", "Key", "R U R' U' R' F R F'"},
        {"C", "City", "R U R2 U' R' F R U R U' F'"},
        {"Fish", "Fish Salad", "R U2 R2 F R F' R U2 R'"},
        {"W", "Wario", "L' U' L U' L' U L U L F' L' F"},
        {"Fish", "Mounted Fish", "F R' F' R U R U' R'"},
        {"W", "Mario", "R U R' U R U' R' U' R' F R F'"},
        {"Lightning", "Fung", "L F' L' U' L U F U' L'"},
        {"Lightning", "Anti-Fung", "R' F R U R' U' F' U R"},
        // 41 to 50
        {"Awkward", "Awkward Fish", "R U R' U R U2 R' F R U R' U' F'"},
        {"Awkward", "Anti-Awkward Fish", "R' U' R U' R' U2 R F R U R' U' F'"},
        {"P", "Anti-P", "R' U' F' U F R"},
        {"P", "P Shape", "F U R U' R' F'"},
        {"T", "T Shape", "F R U R' U' F'"},
        {"C", "Seein' Headlights", "R' U' R' F R F' U R"},
        {"L", "Anti-Breakneck", "F' L' U' L U L' U' L U F"},
        {"L", "Breakneck", "F R U R' U' R U R' U' F'"},
        {"L", "Right Back Squeezy", "r U' r2 U r2 U r2 U' r"},
        {"L", "Right Front Squeezy", "r' U r2 U' r2 U' r2 U r'"},
        // 51 to 57
        {"Line", "Bottlecap", "F U R U' R' U R U' R' F'"},
        {"Line", "Rice Cooker", "R U R' U R U' B U' B' R'"},
        {"L", "Frying Pan", "r' U' R U' R' U R U' R' U2 r"},
        {"L", "Anti-Frying Pan", "r U R' U R U' R' U R U2 r'"},
        {"Line", "Highway", "R U2 R2 U' R U' R' U2 F R F'"},
        {"Line", "Streetlights", "r' U' r U' R' U R U' R' U R r' U r"},
        {"Corners oriented", "Mummy", "R U R' U' M' U R U' r'"},
    }};
    return rows;
}

} // namespace cubist::cases
