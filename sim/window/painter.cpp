#include "window/painter.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "window/widgets.hpp"

namespace micromouse {
namespace {

ImDrawList& list() { return *ImGui::GetWindowDrawList(); }

std::vector<ImVec2> converted(std::span<const Vec> points) {
    std::vector<ImVec2> result;
    result.reserve(points.size());
    for (const Vec point : points) result.emplace_back(point.x, point.y);
    return result;
}

}  // namespace

float Painter::px(float length) const { return std::round(length * screen_.scale()); }

void Painter::box(Box box, Ink ink) { list().AddRectFilled(to_imgui(box.low), to_imgui(box.high), packed(ink)); }

void Painter::bars(std::span<const Segment> segments, float width, Ink ink) {
    const float before = std::floor(width / 2);
    const float after = width - before;
    for (const auto& [from, to] : segments) {
        box({{std::min(from.x, to.x) - before, std::min(from.y, to.y) - before},
             {std::max(from.x, to.x) + after, std::max(from.y, to.y) + after}},
            ink);
    }
}

void Painter::line(std::span<const Vec> points, float width, Ink ink) {
    const std::vector<ImVec2> path = converted(points);
    list().AddPolyline(path.data(), static_cast<int>(path.size()), packed(ink.faded(std::min(width, 1.0F))), 0,
                       width);
}

void Painter::disc(Vec centre, float radius, Ink ink) {
    list().AddCircleFilled(to_imgui(centre), radius, packed(ink), radius < 4 ? 8 : 20);
}

void Painter::polygon(std::span<const Vec> points, Ink ink) {
    std::vector<ImVec2> path = converted(points);
    const Vec first = points[1] - points[0];
    const Vec second = points[2] - points[1];
    if (first.x * second.y < first.y * second.x)
        std::ranges::reverse(path);  // ImGui smooths only clockwise outlines.
    list().AddConvexPolyFilled(path.data(), static_cast<int>(path.size()), packed(ink));
}

void Painter::text(Vec at, std::string_view text, const Font& font) {
    if (text.empty()) return;
    const auto [face, usual_height] = screen_.font(font.size, font.bold);
    const char* const end = text.data() + text.size();
    const float usual_width = face->CalcTextSizeA(usual_height, 1e9F, 0, text.data(), end).x;
    const float shrink = std::min(font.widest / std::max(usual_width, 1.0F), 1.0F);
    const Vec corner = at - Vec{usual_width * static_cast<float>(font.align) / 2, usual_height / 2} * shrink;
    list().AddText(face, usual_height * shrink, {std::round(corner.x), std::round(corner.y)}, packed(font.ink),
                   text.data(), end);
}

}  // namespace micromouse
