// The shapes that everything is drawn with. The window and the files each have a painter for them.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace micromouse {

/// In pixels or points, with y running down.
struct Vec {
    float x = 0;
    float y = 0;

    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, float scale) { return {a.x * scale, a.y * scale}; }
};

struct Box {
    Vec low;
    Vec high;

    [[nodiscard]] constexpr float width() const { return high.x - low.x; }
    [[nodiscard]] constexpr float height() const { return high.y - low.y; }
    [[nodiscard]] constexpr Vec centre() const { return (low + high) * 0.5F; }
    [[nodiscard]] constexpr Box inset(float by) const { return {low + Vec{by, by}, high - Vec{by, by}}; }
};

struct Segment {
    Vec from;
    Vec to;
};

struct Ink {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    static constexpr Ink hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb), 255};
    }

    [[nodiscard]] constexpr Ink faded(float opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * opacity)};
    }

    /// This ink with a share of another stirred in.
    [[nodiscard]] constexpr Ink towards(Ink other, float share) const {
        const auto mix = [&](std::uint8_t a, std::uint8_t b) {
            return static_cast<std::uint8_t>(static_cast<float>(a) + static_cast<float>(b - a) * share);
        };
        return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue), mix(alpha, other.alpha)};
    }

    friend constexpr bool operator==(Ink, Ink) = default;
};

class Canvas {
  public:
    enum class Align : std::uint8_t { left, centre, right };

    struct Font {
        float size = 14;
        Ink ink{};
        Align align = Align::centre;
        bool bold = false;
        float widest = 1e9F;  ///< A longer line is set smaller.
    };

    virtual void box(Box box, Ink ink) = 0;

    /// Level or upright lines with square ends.
    virtual void bars(std::span<const Segment> segments, float width, Ink ink) = 0;

    virtual void line(std::span<const Vec> points, float width, Ink ink) = 0;
    virtual void disc(Vec centre, float radius, Ink ink) = 0;

    /// A convex shape.
    virtual void polygon(std::span<const Vec> points, Ink ink) = 0;

    /// One line, with its middle at the height of `at`.
    virtual void text(Vec at, std::string_view text, const Font& font) = 0;

  protected:
    ~Canvas() = default;
};

}  // namespace micromouse
