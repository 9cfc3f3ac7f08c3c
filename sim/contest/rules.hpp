// The rules of the contests. docs/contests.md has them as a table.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <micromouse/mouse.hpp>

namespace micromouse {

struct Rules {
    enum class Kind : std::uint8_t {
        contest,   ///< A crash is a touch: the mouse is lifted back to the start.
        practice,  ///< Timed, with no limits and no lifting.
        mms,       ///< As practice, but with the score, the start and the goal of mms.
    };

    /// Which runs a touch counts against.
    enum class Touch : std::uint8_t { all_later_runs, next_run_only };

    std::string_view name;
    Kind kind = Kind::contest;
    float time_limit_seconds = Mouse::unlimited_seconds;
    float half_size_time_limit_seconds = time_limit_seconds;
    int run_limit = Mouse::unlimited_runs;
    float wait_seconds = 0;  ///< Each time that the mouse is back at the start.
    double maze_time_share = 0;
    double untouched_bonus_seconds = 0;
    double touch_penalty_seconds = 0;
    double touch_run_share = 0;
    Touch touch = Touch::all_later_runs;

    /// The score of one run. Lower is better.
    [[nodiscard]] double score(double run_seconds, double maze_seconds, bool touched) const {
        const double penalty =
            touched ? touch_penalty_seconds + touch_run_share * run_seconds : -untouched_bonus_seconds;
        return run_seconds + maze_time_share * maze_seconds + penalty;
    }
};

std::span<const Rules> all_rules();
std::vector<std::string_view> rules_names();
const Rules& rules_named(std::string_view name);

}  // namespace micromouse
