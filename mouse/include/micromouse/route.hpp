// A route that the planner has found.
#pragma once

#include <array>
#include <span>

#include "require.hpp"
#include "timing.hpp"

namespace micromouse {

/// A fast run: a heading for each cell, from the start to where the robot stops.
template <int Capacity>
class Route {
  public:
    Ticks ticks = 0;  ///< From the start line to the goal line.
    int room = 0;     ///< How many of the steps run on past the first goal cell.

    [[nodiscard]] constexpr std::span<const Heading> steps() const { return std::span(steps_).last(size_); }

    constexpr void clear() {
        ticks = 0;
        room = 0;
        size_ = 0;
    }

    /// Routes are found from the goal backwards.
    constexpr void prepend(Heading heading) {
        require(size_ < steps_.size(), "the route is too long for this capacity: use the next larger");
        ++size_;
        steps_[steps_.size() - size_] = heading;
    }

  private:
    /// A robot with one very slow turn may loop round to avoid it, so there are two steps for each cell.
    std::array<Heading, std::size_t{2} * Capacity * Capacity> steps_{};
    std::size_t size_ = 0;
};

}  // namespace micromouse
