#include "cubist/cube/repair.hpp"

#include "cubist/cube/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace cubist {
namespace {

/// Pairs of neighbouring stickers with one colour. People who get stuck have often solved part
/// of the cube, so the tidiest of several repairs is the likeliest.
int tidiness(const Facelets& facelets) {
    int pairs = 0;
    for (const Face face : all_faces) {
        for (int line = 0; line < facelets.size(); ++line) {
            for (int i = 1; i < facelets.size(); ++i) {
                pairs += facelets.at(face, line, i) == facelets.at(face, line, i - 1) ? 1 : 0;
                pairs += facelets.at(face, i, line) == facelets.at(face, i - 1, line) ? 1 : 0;
            }
        }
    }
    return pairs;
}

/// Keeps the tidiest of the repairs that it is offered.
class Shortlist {
public:
    void add(const Facelets& result, std::string action) {
        const int alternatives = best_ ? best_->alternatives + 1 : 0;
        if (!best_ || tidiness(result) > tidiness(best_->result)) {
            best_ = Repair{result, std::move(action)};
        }
        best_->alternatives = alternatives;
    }
    const std::optional<Repair>& best() const { return best_; }

private:
    std::optional<Repair> best_;
};

bool is_legal(const Facelets& facelets) { return !inspect(facelets).fault; }

std::string describe_recolouring(const Facelets& before, const Facelets& after) {
    std::vector<std::string> changes;
    for (int i = 0; i < before.count(); ++i) {
        if (before[i] != after[i]) {
            changes.push_back(fmt::format("{} from {} to {}", sticker_name(before.size(), i),
                                          before[i], after[i]));
        }
    }
    return "change " + join_words(changes);
}

/// Tries every way to give `changes` stickers, from `first` on, a colour that is short.
void recolour(const Facelets& original, Facelets& trial, std::string_view colours, int first,
              int changes, Shortlist& shortlist) {
    if (changes == 0) {
        if (is_legal(trial)) {
            shortlist.add(trial, describe_recolouring(original, trial));
        }
        return;
    }
    const auto surplus = [&](char colour) {
        const auto wanted = colours.find(colour) == std::string_view::npos ? 0 : trial.count() / 6;
        return std::count(trial.str().begin(), trial.str().end(), colour) - wanted;
    };
    for (int i = first; i < trial.count(); ++i) {
        // Only the last change must restore the counts: the first of two may pass a colour on.
        if (changes == 1 && surplus(trial[i]) <= 0) {
            continue;
        }
        for (const char colour : colours) {
            if (colour != original[i] && (changes > 1 || surplus(colour) < 0)) {
                trial[i] = colour;
                recolour(original, trial, colours, i + 1, changes - 1, shortlist);
                trial[i] = original[i];
            }
        }
    }
}

std::optional<Repair> by_recolouring(const Facelets& facelets, int changes) {
    const std::string colours = colours_by_frequency(facelets).substr(0, 6);
    Facelets trial = facelets;
    Shortlist shortlist;
    recolour(facelets, trial, colours, 0, changes, shortlist);
    return shortlist.best();
}

void turn_face_clockwise(Facelets& facelets, Face face) {
    const Facelets turned = facelets.after({Move(face)});
    const int per_face = facelets.count() / 6;
    for (int i = index(face) * per_face; i < (index(face) + 1) * per_face; ++i) {
        facelets[i] = turned[i];
    }
}

/// Faces that were copied down sideways or upside down: one, or two such as U and D.
std::optional<Repair> by_turning_faces(const Facelets& facelets) {
    const auto describe = [](Face face, int turns) {
        return fmt::format(
            "face {} {}", letter(face),
            std::array{"clockwise", "by half a turn", "counter-clockwise"}[turns - 1]);
    };
    Shortlist single;
    Shortlist pairs;
    for (const Face first : all_faces) {
        Facelets one = facelets;
        for (int turns = 1; turns <= 3; ++turns) {
            turn_face_clockwise(one, first);
            const std::string action = "rotate the stickers of " + describe(first, turns);
            if (is_legal(one)) {
                single.add(one, action);
            }
            for (int second = index(first) + 1; second < 6; ++second) {
                Facelets two = one;
                for (int more = 1; more <= 3; ++more) {
                    turn_face_clockwise(two, all_faces[second]);
                    if (is_legal(two)) {
                        pairs.add(two, action + " and " + describe(all_faces[second], more));
                    }
                }
            }
        }
    }
    return single.best() ? single.best() : pairs.best();
}

/// Other programs list the faces in other orders.
std::optional<Repair> by_reordering_faces(const Facelets& facelets) {
    const std::size_t per_face = facelets.str().size() / 6;
    for (const std::string_view order : {"ULFRBD", "UDFBLR", "UDLRFB", "FRBLUD", "UFRBLD", "FBUDLR",
                                         "RUFLDB", "ULFDRB", "URBDLF", "DRFULB"}) {
        std::string stickers;
        for (const Face face : all_faces) {
            stickers += facelets.str().substr(order.find(letter(face)) * per_face, per_face);
        }
        if (is_legal(Facelets(stickers))) {
            return Repair{Facelets(stickers),
                          fmt::format("list the faces in the order URFDLB, not {}", order)};
        }
    }
    return std::nullopt;
}

/// Every piece exists, but the cube was put together wrongly.
Repair by_reassembling(const Facelets& facelets, const Inspection& inspection) {
    const int size = facelets.size();
    Cubies cubies = inspection.cubies;
    Facelets result = facelets;
    std::vector<std::string> actions;
    const auto adopt = [&](const Shortlist& shortlist) {
        result = shortlist.best().value().result;
        cubies = inspect(result).cubies;
        actions.push_back(shortlist.best().value().action);
    };

    for (const PieceKind kind : all_piece_kinds) {
        const int excess = cubies.total_orientation(kind);
        if (excess == 0) {
            continue;
        }
        Shortlist shortlist;
        for (int i = 0; i < std::ssize(slots(kind, size)); ++i) {
            const Slot& slot = slots(kind, size)[i];
            const auto [piece, orientation] = cubies.at(kind, i);
            Cubies trial = cubies;
            trial.place(kind, i, {piece, (orientation + slot.sides - excess) % slot.sides});
            shortlist.add(paint_over(facelets, trial, inspection.scheme),
                          kind == PieceKind::Edge
                              ? fmt::format("flip the edge at {}", slot.name)
                              : fmt::format("twist the corner at {} {}", slot.name,
                                            excess == 1 ? "counter-clockwise" : "clockwise"));
        }
        adopt(shortlist);
    }

    if (!is_legal(result)) {
        Shortlist shortlist;
        for (const PieceKind kind : {PieceKind::Edge, PieceKind::Corner}) {
            for (int i = 0; i < std::ssize(slots(kind)); ++i) {
                for (int j = 0; j < i; ++j) {
                    Cubies trial = cubies;
                    trial.place(kind, i, cubies.at(kind, j));
                    trial.place(kind, j, cubies.at(kind, i));
                    shortlist.add(paint_over(facelets, trial, inspection.scheme),
                                  fmt::format("swap the {}s at {} and {}", name(kind),
                                              slots(kind)[j].name, slots(kind)[i].name));
                }
            }
        }
        adopt(shortlist);
    }
    return {result, join_words(actions)};
}

} // namespace

std::optional<Repair> likeliest_repair(const Facelets& facelets, const Inspection& inspection) {
    if (inspection.has_every_piece()) {
        return by_reassembling(facelets, inspection);
    }
    std::optional<Repair> repair = by_recolouring(facelets, 1);
    if (!repair) {
        repair = by_recolouring(facelets, 2);
    }
    if (!repair) {
        repair = by_reordering_faces(facelets);
    }
    return repair ? repair : by_turning_faces(facelets);
}

} // namespace cubist
