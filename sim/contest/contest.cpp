#include "contest/contest.hpp"

#include <algorithm>

namespace micromouse {
namespace {

bool is_half_size(const Maze& maze, const Robot& robot) {
    return robot.cell_mm < least_classic_cell_mm || maze.is_larger_than_classic();
}

}  // namespace

Contest::Contest(const Maze& maze, const Rules& rules, const Robot& robot)
    : maze_(maze),
      rules_(rules),
      time_limit_seconds_(is_half_size(maze, robot) ? rules.half_size_time_limit_seconds
                                                    : rules.time_limit_seconds) {}

void Contest::on_event(const Event& event) {
    if (event.kind == Event::Kind::enter) return enter(cell_at(event.point), event.seconds);
    if (!event.is_counted_lift()) return;
    end_run();
    at_start_ = true;
    touched_ = true;
}

void Contest::enter(Cell cell, double seconds) {
    if (at_start_) begin_run(seconds);
    at_start_ = cell == maze_.start();
    if (!current_) return;
    ++current_->moves;
    if (at_start_) return end_run();
    if (!maze_.is_goal(cell)) return;
    current_->seconds = seconds - current_->maze_seconds;
    current_->score = rules_.score(current_->seconds, current_->maze_seconds, current_->touched);
    if (seconds <= static_cast<double>(time_limit_seconds_)) runs_.push_back(*current_);
    end_run();
}

void Contest::begin_run(double seconds) {
    out_of_runs_ = runs_left() <= 0;
    if (out_of_runs_) return;
    current_ = {.maze_seconds = seconds, .touched = touched_};
    if (rules_.touch == Rules::Touch::next_run_only) touched_ = false;
}

void Contest::end_run() {
    if (current_) ++runs_used_;
    current_.reset();
}

std::optional<double> Contest::score() const {
    if (runs_.empty()) return std::nullopt;
    return std::ranges::min(runs_, {}, &TimedRun::score).score;
}

}  // namespace micromouse
