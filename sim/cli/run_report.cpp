#include "cli/run_report.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "engine/fastest_run.hpp"
#include "maze/routes.hpp"

namespace micromouse {
namespace {

constexpr std::size_t most_runs_listed = 12;

std::string line(std::string_view label, std::string_view value) {
    return fmt::format("  {:<17}{}\n", label, value);
}

std::string moves_or(std::optional<std::int64_t> moves, std::string_view otherwise) {
    return moves ? counted(*moves, "move") : std::string(otherwise);
}

std::string contest_summary(const RunReport& report) {
    const Outcome& outcome = report.outcome;
    std::string text = fmt::format("\nUnder {} rules, with the {} robot:\n", report.options.rules->name,
                                   report.options.profile_for(report.maze).name);
    for (std::size_t i = 0; i < std::min(outcome.runs.size(), most_runs_listed); ++i) {
        const TimedRun& run = outcome.runs[i];
        text += line(fmt::format("Run {}", i + 1),
                     fmt::format("{:.3f} s, {}, begun at {:.1f} s{}", run.seconds, counted(run.moves, "move"),
                                 run.maze_seconds, run.touched ? ", after a touch" : ""));
    }
    if (outcome.runs.size() > most_runs_listed)
        text += line("", fmt::format("and {} more", outcome.runs.size() - most_runs_listed));
    if (const auto best = outcome.best_run_seconds()) text += line("Best run", fmt::format("{:.3f} s", *best));
    if (const auto best = optimal_seconds(report.maze, report.options.robot_for(report.maze)))
        text += line("Best possible", fmt::format("{:.3f} s", *best));
    return text + line("Score", outcome.score ? fmt::format("{:.3f}", *outcome.score) : "none");
}

}  // namespace

std::string RunReport::summary() const {
    const Tally& tally = outcome.tally;
    std::string text =
        fmt::format("{} on {}, seed {}\n{}\n\n", mouse, maze.label.name, options.seed, outcome.ending.message);
    text += line("To the goal", moves_or(tally.goal_moves(), "not reached"));
    text += line("In all", tally.describe());
    if (tally.lifts > 0) text += line("Lifted", counted(tally.lifts, "time"));
    text += line("Best route seen", moves_or(outcome.route_moves, "none"));
    text += line("Shortest route", moves_or(shortest_moves(maze), "none"));
    if (options.rules != nullptr) text += contest_summary(*this);
    return printable(text);
}

void RunReport::write(JsonWriter& out, const std::vector<std::uint8_t>& path) const {
    constexpr auto one_line = JsonWriter::Layout::one_line;
    const Tally& tally = outcome.tally;
    out.object()
        .field("maze", maze_name)
        .field("mouse", mouse)
        .field("seed", options.seed)
        .field("solved", tally.solved());
    out.field("ended", name_of(outcome.ending.kind)).field("message", outcome.ending.message);
    out.field("moves", tally.moves)
        .field("turns", tally.turns())
        .field("crashes", tally.crashes)
        .field("lifts", tally.lifts);
    out.field("moves_to_goal", tally.goal_moves());
    out.field("moves_before_race",
              tally.moves_before_race >= 0 ? std::optional(tally.moves_before_race) : std::nullopt);
    out.field("route_moves", outcome.route_moves).field("shortest_moves", shortest_moves(maze));
    out.field("long_range_queries", tally.looked_far);
    if (options.rules != nullptr) {
        out.field("rules", options.rules->name).field("robot", options.profile_for(maze).name).key("runs").array();
        for (const TimedRun& run : outcome.runs) {
            out.object(one_line)
                .field("seconds", run.seconds)
                .field("maze_seconds", run.maze_seconds)
                .field("moves", run.moves);
            if (options.rules->kind != Rules::Kind::mms) out.field("score", run.score);
            out.field("touched", run.touched).end();
        }
        out.end().field("score", outcome.score).field("best_run_seconds", outcome.best_run_seconds());
        out.field("optimal_seconds", optimal_seconds(maze, options.robot_for(maze)))
            .field("total_seconds", outcome.seconds);
    }
    Cell cell = maze.start();
    out.key("path").array(one_line).pair(cell.x, cell.y);
    for (const std::uint8_t step : path) {
        cell = step == lifted_step ? maze.start() : neighbour(cell, static_cast<Heading>(step));
        out.pair(cell.x, cell.y);
    }
    out.end().end().finish();
}

}  // namespace micromouse
