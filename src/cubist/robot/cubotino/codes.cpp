#include "cubist/robot/cubotino/codes.hpp"

namespace cubist::robot::cubotino {

int holder_quarters(Move move) {
    if (move == flip) {
        return 0;
    }
    return move == spin(1) || move == turn(1) ? 1 : -1;
}

std::string holder_code(char letter, int quarters) { return {letter, "43.10"[quarters + 2]}; }

std::string joined_codes(const std::vector<std::string>& codes) {
    std::string text;
    for (const std::string& code : codes) {
        if (code == "F1" && text.size() >= 2 && text[text.size() - 2] == 'F') {
            ++text.back();
        } else {
            text += code;
        }
    }
    return text;
}

} // namespace cubist::robot::cubotino
