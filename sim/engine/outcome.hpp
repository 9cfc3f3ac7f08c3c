// What a run is given, and what comes of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "engine/contest.hpp"

namespace micromouse {

inline constexpr std::int64_t most_moves = 100'000'000;

struct RunSetup {
    std::uint64_t seed = 1;
    std::int64_t max_moves = most_moves;
    const Rules* rules = nullptr;  ///< With none, the run is not timed.
    Robot robot{};
    double misread = 0;  ///< The chance that a wall is read wrongly.
    int resets = 0;      ///< How often the mouse is lifted back to the start.
};

/// The referee's running totals. They are plain data, so that they can sit in memory that outlives a crash.
struct Tally {
    std::int64_t moves = 0;
    std::int64_t eighths = 0;
    std::int64_t crashes = 0;
    std::int64_t lifts = 0;
    std::int64_t moves_to_goal = -1;
    std::int64_t moves_before_race = -1;  ///< Before the last fast route that began at the start.
    Cell cell{};
    bool looked_far = false;      ///< It asked about walls beyond its own cell.
    bool visited_centre = false;  ///< Kept only for mms programs.

    [[nodiscard]] bool solved() const { return moves_to_goal >= 0; }
    [[nodiscard]] std::optional<std::int64_t> goal_moves() const {
        return solved() ? std::optional(moves_to_goal) : std::nullopt;
    }
    [[nodiscard]] double turns() const { return static_cast<double>(eighths) / 2; }

    /// "1,200 moves, 45.5 turns, 0 crashes".
    [[nodiscard]] std::string describe() const {
        const std::string turning =
            eighths % 2 == 0 ? counted(eighths / 2, "turn") : with_commas(eighths / 2) + ".5 turns";
        return counted(moves, "move") + ", " + turning + ", " + counted(crashes, "crash");
    }
};

enum class Ended : std::uint8_t { finished, no_route, move_limit, idle, out_of_time, controller_failed };

inline constexpr std::array<std::string_view, 6> ended_names{"finished", "no-route",    "move-limit",
                                                             "idle",     "out-of-time", "controller-failed"};
constexpr std::string_view name_of(Ended ended) { return ended_names[static_cast<std::size_t>(ended)]; }

/// Why a run ended. The referee throws one to end a run early; it is no std::exception, so that handlers for those
/// in a controller let it pass.
struct Ending {
    Ended kind = Ended::finished;
    std::string message{};  ///< If empty, the referee words it.
    std::string advice{};   ///< The referee adds this to the message.
    bool hung = false;      ///< The controller was stopped because it had gone silent before the goal.
};

struct Outcome {
    Tally tally;
    Ending ending;
    std::optional<int> route_moves;
    std::vector<TimedRun> runs;
    std::optional<double> score;
    std::optional<double> seconds;  ///< On the clock at the end.

    [[nodiscard]] std::optional<double> best_run_seconds() const {
        std::optional<double> best;
        for (const TimedRun& run : runs) best = std::min(best.value_or(run.seconds), run.seconds);
        return best;
    }

    /// What exit status 0 stands for.
    [[nodiscard]] bool succeeded() const { return tally.solved() && ending.kind != Ended::controller_failed; }
};

}  // namespace micromouse
