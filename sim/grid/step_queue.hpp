// The half steps that a robot has been told to make, and has not yet made. How quickly it can take one depends on
// those that follow, since it must always be able to slow for a corner, or to stop at the end of them all.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <vector>

#include <micromouse/timing.hpp>

#include "run/stretch.hpp"

namespace micromouse {

/// The ways to take a half step. Each has its own length, speed limit and acceleration.
enum class Gait : std::uint8_t {
    search,
    search_diagonal,
    fast,
    fast_diagonal,
    cornering,  ///< A line at the speed of a search turn.
    cornering_diagonal,
    curve,  ///< Half of a search turn.
};

/// It has the fields of the `Stretch` that it will become, other than its time and speeds.
struct HalfStep {
    Point from;
    Bearing bearing = 0;
    Gait gait = Gait::search;
    Stretch::Shape shape = Stretch::Shape::line;
    std::int8_t hand = 0;
    std::int8_t swing = 0;
    bool enters = false;     ///< It begins by crossing into another cell.
    float allowed_exit = 0;  ///< The highest speed at which it may be left.
};

class StepQueue {
  public:
    explicit StepQueue(const Timing& timing);

    [[nodiscard]] bool empty() const { return first_ == steps_.size(); }
    [[nodiscard]] HalfStep& back() { return steps_.back(); }
    HalfStep& push() { return steps_.emplace_back(); }
    [[nodiscard]] HalfStep& before_back() { return steps_[steps_.size() - 2]; }

    /// The most half steps that it can take to stop.
    [[nodiscard]] std::size_t longest_braking() const { return longest_braking_; }

    /// Settles the speeds of all but the last `keep` steps, and hands those to `take(step, ramp, seconds)`.
    template <class Take>
    void settle(std::size_t keep, Take&& take);

  private:
    /// In cells and seconds.
    struct Limits {
        float length = 0;
        float acceleration = 0;
        float speed = 0;
        bool can_stop = false;  ///< From that speed, within the step.

        /// The highest speed at which the step can be entered, if it is to be left at `exit`.
        [[nodiscard]] float fastest_entry(float exit) const {
            return can_stop ? speed : std::min(Ramp{.acceleration = acceleration}.speed_after(exit, length), speed);
        }
    };

    /// The quickest way over one step.
    struct Crossing {
        float allowed_exit = -1;
        Ramp ramp{};
        float seconds = 0;
    };

    /// A search meets the same few speeds again and again, so the crossings are kept, by a hash of those.
    const Crossing& crossing_of(Gait gait, float entry, float allowed_exit);
    static Crossing work_out(const Limits& limits, float entry, float allowed_exit);

    static constexpr std::size_t gait_count = 7;
    static constexpr unsigned hash_bits = 5;

    std::array<Limits, gait_count> limits_;
    std::array<std::array<Crossing, 1U << hash_bits>, gait_count> crossings_{};
    std::size_t longest_braking_ = 0;
    std::vector<HalfStep> steps_;
    std::size_t first_ = 0;  ///< Those before it are settled, and are cleared out now and then.
    float speed_ = 0;        ///< On entering the first step.
};

inline const StepQueue::Crossing& StepQueue::crossing_of(Gait gait, float entry, float allowed_exit) {
    constexpr std::uint32_t golden_ratio = 0x9E37'79B9;  // Multiplying by it mixes all the bits into the top ones.
    const std::uint32_t speeds =
        3 * std::bit_cast<std::uint32_t>(entry) + std::bit_cast<std::uint32_t>(allowed_exit);
    Crossing& kept = crossings_[static_cast<std::size_t>(gait)][speeds * golden_ratio >> (32 - hash_bits)];
    if (kept.ramp.entry != entry || kept.allowed_exit != allowed_exit)
        kept = work_out(limits_[static_cast<std::size_t>(gait)], entry, allowed_exit);
    return kept;
}

template <class Take>
void StepQueue::settle(std::size_t keep, Take&& take) {
    const std::span<HalfStep> waiting = std::span(steps_).subspan(first_);
    if (waiting.size() <= keep) return;
    // Backwards from a stop at the very end: how fast each step may be left.
    float allowed = 0;
    for (std::size_t i = waiting.size(); i > 0; --i) {
        HalfStep& step = waiting[i - 1];
        const Limits& limits = limits_[static_cast<std::size_t>(step.gait)];
        step.allowed_exit = std::min(allowed, limits.speed);
        allowed = limits.fastest_entry(step.allowed_exit);
    }
    // Forwards from the present speed: how fast it is left.
    for (const HalfStep& step : waiting.first(waiting.size() - keep)) {
        const Crossing& crossing = crossing_of(step.gait, speed_, step.allowed_exit);
        speed_ = crossing.ramp.exit;
        take(step, crossing.ramp, crossing.seconds);
    }
    first_ = steps_.size() - keep;
    constexpr std::size_t most_settled = 64;
    if (first_ < most_settled) return;
    steps_.erase(steps_.begin(), steps_.begin() + static_cast<std::ptrdiff_t>(first_));
    first_ = 0;
}

}  // namespace micromouse
