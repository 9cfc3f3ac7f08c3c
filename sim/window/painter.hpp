// Paints shapes into the current ImGui window.
#pragma once

#include "window/screen.hpp"

namespace micromouse {

class Painter final : public Canvas {
  public:
    explicit Painter(Screen& screen) : screen_(screen) {}

    [[nodiscard]] Screen& screen() const { return screen_; }

    /// A length that is given for the window's usual size, in pixels at its present one.
    [[nodiscard]] float px(float length) const;

    void box(Box box, Ink ink) override;
    void bars(std::span<const Segment> segments, float width, Ink ink) override;
    void line(std::span<const Vec> points, float width, Ink ink) override;
    void disc(Vec centre, float radius, Ink ink) override;
    void polygon(std::span<const Vec> points, Ink ink) override;
    void text(Vec at, std::string_view text, const Font& font) override;

  private:
    Screen& screen_;
};

}  // namespace micromouse
