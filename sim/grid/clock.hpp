// Turns what the referee has allowed into the motion of a robot, and so into time. docs/contests.md states the
// model.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "grid/step_queue.hpp"
#include "maze/maze.hpp"
#include "run/publisher.hpp"

namespace micromouse {

/// It gives the publisher each stretch, and the time of each arrival, in order. That lags the commands by a cell,
/// or by the braking at the end of a long move, or by a whole race.
class Clock {
  public:
    /// `wait_seconds` pass each time that the mouse is back at the start and sets off again.
    Clock(const Maze& maze, const Robot& robot, float wait_seconds, Publisher& publisher);

    [[nodiscard]] double seconds() const { return seconds_; }

    void turn(int eighths);

    /// `half_steps_made` is how far the robot really went, which may be nowhere.
    void drive(std::int64_t half_steps_made, bool crashed);

    /// The commands up to the next `halt` or `lift` are one fast route, of whole cells and right angles.
    void begin_race();
    void lift();

    /// Brings the robot to rest, with every turn made.
    void halt();

  private:
    struct Spin {
        Ramp ramp{};
        float seconds = 0;
    };

    [[nodiscard]] bool is_fast(std::int64_t step, std::int64_t count) const;
    void queue_half_step(bool fast);
    void round_corner(HalfStep& before, HalfStep& after) const;
    void settle(std::size_t keep);
    void spin();
    void wait_if_due();

    void finish_race();
    void race(std::span<const Heading> route);

    [[nodiscard]] Stretch stretch_here(Stretch::Shape shape) const {
        return Stretch::starting_at(at_, bearing_, shape);
    }
    void commit(Stretch& stretch, float seconds);

    const Maze& maze_;
    Timing timing_;
    Publisher& publisher_;
    float wait_seconds_;
    StepQueue steps_;
    Spin last_spin_;  ///< Most spins are the same as the one before.

    double seconds_ = 0;

    // Where the robot will be after the steps that are queued.
    Point at_;
    Bearing bearing_;
    Cell cell_;

    int turned_ = 0;  ///< Eighths asked for since the last move, and not yet made.
    bool wait_due_ = false;
    std::optional<std::vector<Heading>> route_;  ///< Of the race whose commands are arriving.
};

}  // namespace micromouse
