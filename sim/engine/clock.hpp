// Turns a run's commands into the motion of a robot, and so into time. docs/contests.md states the model.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <micromouse/timing.hpp>

#include "engine/event.hpp"
#include "engine/stretch.hpp"
#include "maze/maze.hpp"

namespace micromouse {

class Clock {
  public:
    /// Hears of the motion in order of time. It lags the commands by up to a cell, since the way through a cell
    /// depends on what comes next.
    class Observer {
      public:
        virtual void moved(const Stretch& /*stretch*/) {}
        virtual void entered(Cell /*cell*/, double /*seconds*/) {}
        virtual void lifted(double /*seconds*/) {}

      protected:
        ~Observer() = default;
    };

    /// `wait_seconds` pass at the start between two runs.
    Clock(const Maze& maze, const Robot& robot, float wait_seconds, Observer& observer);

    void on_event(const Event& event);

    /// Brings the robot to rest, so that the observer has heard everything.
    void halt();

    [[nodiscard]] double seconds() const { return seconds_; }

  private:
    /// A half step whose speeds are not yet settled.
    struct Pending {
        Stretch stretch;  ///< Its ramp holds the length, the acceleration and, as the peak, the speed limit.
        std::optional<Cell> enters;
    };

    void turn(int eighths);
    void spin();
    void drive_to(Point end, bool crashed);
    void queue_half_step(bool fast);
    void round_corner(Pending& before, Pending& after) const;
    void settle(std::size_t keep);
    void wait_if_due();

    void finish_race();
    void race(std::span<const Heading> route);

    [[nodiscard]] Stretch stretch_here(Stretch::Shape shape, int swing, const Ramp& ramp) const;
    void commit(Stretch stretch);

    const Maze& maze_;
    Timing timing_;
    Observer& observer_;
    float wait_seconds_;

    // In cells and seconds.
    float search_speed_;
    float search_turn_speed_;

    double seconds_ = 0;
    Point at_;
    Bearing bearing_;
    Cell cell_;
    int turned_ = 0;   ///< Eighths asked for since the last move, and not yet made.
    float speed_ = 0;  ///< On entering the first pending half step.
    bool wait_due_ = false;
    std::vector<Pending> pending_;
    std::optional<std::vector<Heading>> route_;  ///< Of the race whose commands are arriving.
    Point route_end_;
    int turned_in_race_ = 0;  ///< Since its last move. A race that turns into a wall ends with such a turn.
};

}  // namespace micromouse
