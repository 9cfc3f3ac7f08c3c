// Most mms programs never exit. This tells when one is going round and round through the start and the goal.
#pragma once

#include <micromouse/random.hpp>

#include "maze/maze.hpp"
#include "run/listener.hpp"

namespace micromouse {

/// A lap ends when the mouse is back at the start, driven or lifted, after it has been in the goal. Two laps are
/// the same if they are made of the same moves, so one that is driven faster is a new one.
class LapCounter final : public Listener {
  public:
    static constexpr int laps_of_an_endless_run = 5;

    explicit LapCounter(const Maze& maze) : maze_(maze) {}

    [[nodiscard]] Interest interest() const override { return {.arrivals = true, .commands = true}; }

    void on_event(const Event& event) override {
        if (event.kind == Event::Kind::move) add(static_cast<std::uint64_t>(event.amount));
        if (event.topic() != Event::Topic::arrival) return;
        const Cell cell = cell_at(event.point);
        add(maze_.index_of(cell));
        been_in_the_goal_ = been_in_the_goal_ || maze_.is_goal(cell);
        if (cell == maze_.start() && been_in_the_goal_) is_home_ = true;
    }

    /// Call this after each request, so that the move which brings the mouse home is part of its lap.
    void end_request() {
        if (is_home_) end_lap();
    }

    [[nodiscard]] bool is_endless() const { return same_laps_ >= laps_of_an_endless_run; }

  private:
    void add(std::uint64_t detail) { lap_ = Random::mix(lap_ + detail + 1); }

    void end_lap() {
        same_laps_ = lap_ == last_lap_ ? same_laps_ + 1 : 1;
        last_lap_ = lap_;
        lap_ = 0;
        is_home_ = been_in_the_goal_ = false;
    }

    const Maze& maze_;
    std::uint64_t lap_ = 0;  ///< A hash of the lap so far.
    std::uint64_t last_lap_ = 0;
    int same_laps_ = 0;
    bool been_in_the_goal_ = false;
    bool is_home_ = false;
};

}  // namespace micromouse
