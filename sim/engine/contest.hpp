// Times each start-to-goal run and scores it by a contest's rules.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <micromouse/mouse.hpp>

#include "engine/clock.hpp"

namespace micromouse {

struct Rules {
    enum class Kind : std::uint8_t {
        contest,   ///< A crash is a touch: the mouse is lifted back to the start.
        practice,  ///< Timed, with no limits and no lifting.
        mms,       ///< As practice, but with the score, the start and the goal of mms.
    };

    std::string_view name;
    Kind kind = Kind::contest;
    float time_limit_seconds = Mouse::unlimited_seconds;
    int run_limit = Mouse::unlimited_runs;
    float wait_seconds = 0;  ///< At the start, between runs.
    double maze_time_share = 0;
    double untouched_bonus_seconds = 0;
    double touch_penalty_seconds = 0;
    double touch_run_share = 0;

    /// The score of one run. Lower is better.
    [[nodiscard]] double score(double run_seconds, double maze_seconds, bool touched) const {
        const double touch =
            touched ? touch_penalty_seconds + touch_run_share * run_seconds : -untouched_bonus_seconds;
        return run_seconds + maze_time_share * maze_seconds + touch;
    }
};

std::span<const Rules> all_rules();
std::vector<std::string_view> rules_names();
const Rules& rules_named(std::string_view name);

struct TimedRun {
    double maze_seconds = 0;  ///< When it left the start cell.
    double seconds = 0;
    int moves = 0;
    bool touched = false;
    double score = 0;
};

class Contest final : public Clock::Observer {
  public:
    Contest(const Maze& maze, const Rules& rules) : maze_(maze), rules_(rules) {}

    void entered(Cell cell, double seconds) override;
    void lifted(double seconds) override;

    /// Those that reached the goal within the limits.
    [[nodiscard]] const std::vector<TimedRun>& runs() const { return runs_; }

    /// A run is used up by reaching the goal or by a lift, but not by driving back to the start.
    [[nodiscard]] int runs_left() const { return rules_.run_limit - runs_used_; }

    /// The mouse has set off again with no run left.
    [[nodiscard]] bool out_of_runs() const { return out_of_runs_; }

  private:
    const Maze& maze_;
    const Rules& rules_;
    std::vector<TimedRun> runs_;
    std::optional<TimedRun> current_;
    int runs_used_ = 0;
    bool at_start_ = true;
    bool touched_ = false;
    bool out_of_runs_ = false;
};

}  // namespace micromouse
