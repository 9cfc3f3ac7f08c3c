#pragma once

#include <array>
#include <span>

#include "timing.hpp"

namespace micromouse {

/// A fast run: a heading for each cell, from the start to where the robot stops.
template <int Capacity>
class Route {
  public:
    Ticks ticks = 0;  ///< From the start line to the goal line.
    int room = 0;     ///< How many of the steps run on past the first goal cell.

    [[nodiscard]] constexpr std::span<const Heading> steps() const { return std::span(steps_).last(size_); }

    /// Routes are found from the goal backwards.
    constexpr void prepend(Heading heading) {
        if (size_ < steps_.size()) steps_[steps_.size() - ++size_] = heading;
    }
    constexpr void keep_last(std::size_t count) { size_ = count; }

  private:
    std::array<Heading, std::size_t{Capacity} * (Capacity + 1)> steps_{};
    std::size_t size_ = 0;
};

}  // namespace micromouse
