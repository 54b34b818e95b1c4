#include "keys.hpp"

#include "cubist/cube/text.hpp"

#include <GLFW/glfw3.h>

#include <numbers>

namespace cubist::cli {
namespace {

/// `layer` is the digit that was typed before the key, if one was.
std::optional<Move> move_of(const KeyPress& key, Puzzle puzzle, std::optional<int> layer) {
    if (std::string_view("urfdlbmesxyz").find(key.label) == std::string_view::npos) {
        return std::nullopt;
    }
    const Move named = parse_algorithm(std::string(1, to_upper(key.label))).front();
    const int turns = (key.modifiers & GLFW_MOD_SHIFT) != 0 ? -1 : 1;
    const bool wide = (key.modifiers & GLFW_MOD_ALT) != 0;
    const int size = puzzle.size();
    if (named.is_face_turn() && layer) {
        return puzzle.move(named.face(), wide ? 1 : *layer, *layer, turns);
    }
    // An even cube has no middle layer, so all its inner layers turn.
    if (named.layers() == Layers::Middle && size > 3 && (wide || size % 2 == 0)) {
        return puzzle.move(named.face(), 2, size - 1, turns);
    }
    return Move(named.face(), turns, named.is_face_turn() && wide ? Layers::Wide : named.layers());
}

/// Those that go on while they are held.
void press_repeating(Session& session, const KeyPress& key) {
    switch (key.key) {
    case GLFW_KEY_BACKSPACE:
    case GLFW_KEY_LEFT: session.step_back(); break;
    case GLFW_KEY_RIGHT: session.step_forward(); break;
    case GLFW_KEY_UP: session.change_speed(std::numbers::sqrt2); break;
    case GLFW_KEY_DOWN: session.change_speed(1 / std::numbers::sqrt2); break;
    default: break;
    }
}

void press_once(Session& session, const KeyPress& key) {
    switch (key.key) {
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: session.solve(); break;
    case GLFW_KEY_SPACE: session.play_or_pause(); break;
    case GLFW_KEY_HOME: session.jump_to(0); break;
    case GLFW_KEY_END: session.jump_to(session.player().moves().size()); break;
    default: break;
    }
    switch (key.label) {
    case 'n': session.scramble(); break;
    case 'c': session.reset_camera(); break;
    case 't': session.toggle_letters(); break;
    default: break;
    }
    if (key.key >= GLFW_KEY_1 && key.key <= GLFW_KEY_9) {
        session.choose_layer(key.key - GLFW_KEY_0);
    } else if (const auto move = move_of(key, session.puzzle(), session.chosen_layer())) {
        session.turn(*move);
    }
}

} // namespace

bool press(Session& session, const KeyPress& key) {
    if ((key.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0) {
        if (key.label == 'z') {
            (key.modifiers & GLFW_MOD_SHIFT) != 0 ? session.step_forward() : session.step_back();
        }
        return key.label != 'q' && key.label != 'w';
    }
    press_repeating(session, key);
    if (!key.repeated) {
        press_once(session, key);
    }
    return key.key != GLFW_KEY_ESCAPE;
}

} // namespace cubist::cli
