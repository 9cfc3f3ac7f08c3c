// Reads a run's timed events, and from them times and scores each run from the start to the goal.
#pragma once

#include <optional>
#include <vector>

#include "contest/rules.hpp"
#include "run/listener.hpp"
#include "run/outcome.hpp"

namespace micromouse {

class Contest final : public Listener {
  public:
    Contest(const Maze& maze, const Rules& rules, const Robot& robot);

    [[nodiscard]] Interest interest() const override { return {.arrivals = true, .time = true}; }
    void on_event(const Event& event) override;

    /// Those that reached the goal within the limits.
    [[nodiscard]] const std::vector<TimedRun>& runs() const { return runs_; }

    /// The lowest of their scores.
    [[nodiscard]] std::optional<double> score() const;

    [[nodiscard]] float time_limit_seconds() const { return time_limit_seconds_; }

    /// A run that has left the start is used up when it ends: in the goal, by a lift, or back at the start.
    [[nodiscard]] int runs_left() const { return rules_.run_limit - runs_used_; }

    /// The mouse has set off again with no run left.
    [[nodiscard]] bool out_of_runs() const { return out_of_runs_; }

  private:
    void enter(Cell cell, double seconds);
    void begin_run(double seconds);
    void end_run();

    const Maze& maze_;
    const Rules& rules_;
    float time_limit_seconds_;
    std::vector<TimedRun> runs_;
    std::optional<TimedRun> current_;
    int runs_used_ = 0;
    bool at_start_ = true;
    bool touched_ = false;
    bool out_of_runs_ = false;
};

}  // namespace micromouse
