// The statistics and the score of mackorone/mms, in its own 32-bit arithmetic.
#pragma once

#include <optional>

#include "maze/maze.hpp"
#include "run/listener.hpp"

namespace micromouse {

class MmsStats final : public Listener {
  public:
    struct Counts {
        float distance = 0;  ///< In half steps.
        float turns = 0;
        float effective_distance = 0;

        [[nodiscard]] float cost() const { return effective_distance + turns; }
    };

    explicit MmsStats(const Maze& maze) : maze_(maze), at_(centre_of(maze.start())) {}

    [[nodiscard]] Interest interest() const override { return {.arrivals = true, .commands = true}; }
    void on_event(const Event& event) override;

    [[nodiscard]] const Counts& total() const { return total_; }
    [[nodiscard]] const Counts& current() const { return current_; }
    [[nodiscard]] const std::optional<Counts>& best() const { return best_; }

    /// It is live: driving on after the goal makes it worse.
    [[nodiscard]] float score() const;
    [[nodiscard]] float lowest_score() const { return lowest_score_.value_or(score()); }

  private:
    void charge(int halves);
    void arrive();

    const Maze& maze_;
    Point at_;
    Counts total_;
    Counts current_;
    std::optional<Counts> best_;
    std::optional<float> lowest_score_;
    float penalty_ = 0;
    bool active_ = false;
};

}  // namespace micromouse
