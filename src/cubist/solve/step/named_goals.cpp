#include "cubist/solve/step/named_goals.hpp"

#include "cubist/cube/text.hpp"
#include "cubist/solve/step/grips.hpp"

#include <algorithm>

namespace cubist::step {
namespace {

constexpr std::string_view top_corners = "URF UFL ULB UBR";
constexpr std::string_view bottom_corners = "DFR DLF DBL DRB";

/// Two centres fix the other four, which matters once slices turn.
StepGoal centres(int size) { return StepGoal(size).with_solved("D F"); }

StepGoal cross_goal(int size) { return centres(size).with_solved("DF DR DB DL"); }
StepGoal xcross(int size) { return cross_goal(size).with_solved("DFR FR"); }
StepGoal f2l(int size) {
    return cross_goal(size).with_solved(bottom_corners).with_solved("FR FL BL BR");
}
StepGoal oll(int size) {
    return f2l(size).with_oriented(PieceKind::Edge).with_oriented(PieceKind::Corner);
}

StepGoal eo(int size) { return centres(size).with_oriented(PieceKind::Edge); }
StepGoal eo_line(int size) { return eo(size).with_solved("DF DB"); }
StepGoal eo_cross(int size) { return cross_goal(size).with_oriented(PieceKind::Edge); }
StepGoal dr(int size) {
    return eo(size).with_oriented(PieceKind::Corner).with_together("FR FL BL BR");
}
/// Half turns put each edge anywhere in its slice, but give the corners only 96 orders.
StepGoal htr(int size) {
    return dr(size)
        .with_together("UF UB DF DB")
        .with_solved(top_corners)
        .with_solved(bottom_corners)
        .up_to(parse_algorithm("U2 R2 F2 D2 L2 B2"));
}

StepGoal block_222(int size) { return centres(size).with_solved("DBL DL DB BL"); }
StepGoal block_223(int size) { return block_222(size).with_solved("DLF DF FL"); }

// Roux leaves the centres of the M slice until last.
StepGoal first_block(int size) { return StepGoal(size).with_solved("L DL FL BL DLF DBL"); }
StepGoal second_block(int size) { return first_block(size).with_solved("DR FR BR DFR DRB"); }
StepGoal cmll(int size) {
    return second_block(size).with_solved(top_corners).up_to({Move(Face::U)});
}

StepGoal layer(int size) { return cross_goal(size).with_solved(bottom_corners); }

/// The stickers of D that are at least `margin` from its edge.
StepGoal bottom_stickers(int size, int margin) {
    Facelets mask(std::string(Puzzle(size).sticker_count(), Facelets::unknown));
    for (int row = margin; row < size - margin; ++row) {
        for (int column = margin; column < size - margin; ++column) {
            mask[(index(Face::D) * size + row) * size + column] = letter(Face::D);
        }
    }
    return StepGoal::of_mask(mask);
}

constexpr std::array all_named_goals{
    NamedGoal{"cross", cross_goal, "D"},
    NamedGoal{.name = "xcross", .make = xcross, .place = "D FR", .has_any_slot = true},
    NamedGoal{.name = "pair", .make = xcross, .place = "D FR", .has_any_slot = true},
    NamedGoal{"f2l", f2l, "D"},
    NamedGoal{"oll", oll, "D", 2},
    NamedGoal{"eo", eo, "FB"},
    NamedGoal{"eoline", eo_line, "D FB"},
    NamedGoal{"eocross", eo_cross, "D FB"},
    NamedGoal{"222", block_222, "DBL"},
    NamedGoal{"223", block_223, "DL"},
    NamedGoal{"first-block", first_block, "D L"},
    NamedGoal{"second-block", second_block, "D RL"},
    NamedGoal{"cmll", cmll, "D RL"},
    NamedGoal{"dr", dr, "UD"},
    NamedGoal{"htr", htr, "UD"},
    NamedGoal{"face", [](int size) { return bottom_stickers(size, 0); }, "D", 2},
    NamedGoal{"layer", layer, "D", 2},
    NamedGoal{"centre", [](int size) { return bottom_stickers(size, 1); }, "D", 4, Puzzle::largest},
    NamedGoal{"solved", StepGoal::solved, "", Puzzle::smallest, Puzzle::largest},
};

constexpr std::array<std::pair<std::string_view, std::string_view>, 16> other_goal_names{{
    {"f2lpair", "pair"},
    {"2x2x2", "222"},
    {"block222", "222"},
    {"222block", "222"},
    {"2x2x2block", "222"},
    {"2x2x3", "223"},
    {"block223", "223"},
    {"223block", "223"},
    {"2x2x3block", "223"},
    {"fb", "firstblock"},
    {"sb", "secondblock"},
    {"f2b", "secondblock"},
    {"center", "centre"},
    {"pll", "solved"},
    {"zbll", "solved"},
    {"lse", "solved"},
}};

/// Where a cube that is held as it is has the faces that `grip` would bring to `usual`.
std::string place_before(std::string_view usual, const Algorithm& grip) {
    std::string place(usual);
    for (char& own : place) {
        if (const std::optional<Face> face = face_from_letter(own)) {
            own = letter(renamed(Puzzle(3), Move(*face), inverse(grip)).face());
        }
    }
    for (auto group = place.begin(); group != place.end();) {
        const auto end = std::find(group, place.end(), ' ');
        constexpr std::string_view order = "UDFBRL";
        std::sort(group, end, [&](char a, char b) { return order.find(a) < order.find(b); });
        group = end == place.end() ? end : end + 1;
    }
    return place;
}

} // namespace

std::span<const NamedGoal> named_goals() { return all_named_goals; }

std::string plain_name(std::string_view name) {
    std::string plain = lowered(name);
    std::erase_if(plain, [](char c) { return !is_lower(c) && !is_digit(c); });
    return plain;
}

const NamedGoal* find_goal(std::string_view name) {
    std::string wanted = plain_name(name);
    for (const auto& [other, usual] : other_goal_names) {
        wanted = wanted == other ? std::string(usual) : wanted;
    }
    for (const NamedGoal& goal : all_named_goals) {
        if (plain_name(goal.name) == wanted) {
            return &goal;
        }
    }
    return nullptr;
}

StepGoal goal_called(std::string_view name, int size) {
    const NamedGoal* const goal = find_goal(name);
    if (goal == nullptr) {
        throw Error(ErrorCode::Internal, "there is no goal called " + std::string(name));
    }
    return goal->make(size);
}

std::vector<GoalPlace> places_of(const NamedGoal& goal) {
    std::vector<GoalPlace> places;
    for (const Algorithm& grip : all_grips()) {
        std::string place = place_before(goal.place, grip);
        if (std::none_of(places.begin(), places.end(),
                         [&](const GoalPlace& known) { return known.place == place; })) {
            places.push_back({grip, std::move(place)});
        }
    }
    return places;
}

} // namespace cubist::step
