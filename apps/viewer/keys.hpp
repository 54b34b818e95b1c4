#pragma once

#include "session.hpp"

#include <array>

namespace cubist::cli {

/// A key as GLFW reports it.
struct KeyPress {
    int key = 0;
    int modifiers = 0;
    /// What the key is labelled in the user's layout, in lower case; 0 if it types nothing.
    char label = 0;
    bool repeated = false;
};

/// False if the key closes the window.
bool press(Session& session, const KeyPress& key);

inline constexpr std::array<std::array<const char*, 2>, 13> key_help{{
    {"U D L R F B", "turn a face"},
    {"M E S, X Y Z", "slice, whole cube"},
    {"+ Shift, + Alt", "backwards, wide"},
    {"2 to 7, a face", "that layer"},
    {"Backspace", "undo"},
    {"N", "scramble"},
    {"Enter", "solve"},
    {"Space", "play, pause"},
    {"Left, Right", "step"},
    {"Home, End", "first, last"},
    {"Up, Down", "speed"},
    {"C, T", "reset view, letters"},
    {"Esc", "quit"},
}};

} // namespace cubist::cli
