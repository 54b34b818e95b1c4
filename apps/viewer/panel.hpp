#pragma once

#include "session.hpp"
#include "window.hpp"

struct ImFont;

namespace cubist::cli {

/// The column at the window's right: the current move, buttons, the move list and the keys.
class Panel {
public:
    /// Callbacks that the window already has are still called. Throws `DeviceError`.
    Panel(const Window& window, std::optional<std::string> font_file, render::Colour background);
    ~Panel();
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;

    /// In the units of the pointer.
    float width() const { return 256 * scale_; }
    /// Acts on what was clicked, too.
    void draw(Session& session);

private:
    void show_current_move(const Session& session) const;
    void show_move_list(Session& session, float height);

    float scale_;
    std::optional<std::string> font_file_;
    ImFont* large_font_ = nullptr;
    /// The move that the list was last scrolled to, and the list's length then.
    std::pair<std::size_t, std::size_t> followed_;
};

} // namespace cubist::cli
