#include "draw/timeline.hpp"

#include <algorithm>
#include <cstdlib>

namespace micromouse {

Timeline::Timeline(const Maze& maze, const Robot& robot, const Rules* rules)
    : maze_(maze),
      marker_(maze, &changes_),
      contest_(maze, rules != nullptr ? *rules : rules_named("practice")),
      clock_(maze, robot, rules != nullptr ? rules->wait_seconds : 0, *this),
      beats_{{.x = static_cast<std::int16_t>(maze.start().x), .y = static_cast<std::int16_t>(maze.start().y)}},
      shown_(maze) {
    if (maze.is_goal(maze.start())) goal_beat_ = 0;
}

void Timeline::on_event(const Event& event) {
    using Kind = Event::Kind;
    if (event.kind == Kind::enter || event.kind == Kind::lift) {
        Beat next = beats_.back();
        next.first_change = static_cast<std::uint32_t>(changes_.size());
        next.moves += event.kind == Kind::enter ? 1 : 0;
        next.x = static_cast<std::int16_t>(cell_at(event.point).x);
        next.y = static_cast<std::int16_t>(cell_at(event.point).y);
        next.sensed = 0;
        beats_.push_back(next);
    }
    marker_.on_event(event);
    clock_.on_event(event);

    Beat& beat = beats_.back();
    beat.stack_top = marker_.stack_top();
    if (event.kind == Kind::turn) beat.eighths += std::abs(event.amount);
    if (event.kind == Kind::move && event.flag) ++beat.crashes;
    if (event.kind == Kind::claim) has_claimed_walls_ = true;
    if (event.kind != Kind::sense) return;
    for (const Heading heading : headings) {
        if (wall_of(beat.cell(), heading) == event.point) beat.sensed |= static_cast<std::uint8_t>(bit(heading));
    }
}

void Timeline::on_log(std::string_view text) {
    log_ += text;
    beats_.back().log_size = static_cast<std::uint32_t>(log_.size());
}

void Timeline::entered(Cell cell, double seconds) {
    contest_.entered(cell, seconds);
    time_next_beat(seconds);
}

void Timeline::lifted(double seconds) {
    contest_.lifted(seconds);
    time_next_beat(seconds);
}

void Timeline::time_next_beat(double seconds) {
    Beat& beat = beats_[timed_beats_];
    beat.seconds = std::max(seconds, beats_[timed_beats_ - 1].seconds);
    if (!goal_beat_ && maze_.is_goal(beat.cell())) goal_beat_ = timed_beats_;
    if (beat.cell() == maze_.start()) beats_at_start_.push_back(timed_beats_);
    ++timed_beats_;
}

std::size_t Timeline::beat_at(double seconds) const {
    const auto timed = std::span(beats_).first(timed_beats_).subspan(1);
    return static_cast<std::size_t>(std::ranges::upper_bound(timed, seconds, {}, &Beat::seconds) - timed.begin());
}

void Timeline::seek(double seconds) {
    seconds_ = std::clamp(seconds, 0.0, end_seconds());
    beat_ = beat_at(seconds_);
    const std::size_t wanted = beat_ + 1 < beats_.size() ? beats_[beat_ + 1].first_change : changes_.size();
    while (applied_ < wanted) shown_.flip(changes_[applied_++]);
    while (applied_ > wanted) shown_.flip(changes_[--applied_]);
}

Pose Timeline::pose() const {
    if (motion_.empty()) return pose_at(centre_of(maze_.start()), bearing_of(maze_.start_heading()));
    return motion_[stretch_at(motion_, seconds_)].pose_at_time(seconds_);
}

std::optional<int> Timeline::moves_to_goal() const {
    return goal_beat_ && *goal_beat_ <= beat_ ? std::optional<int>(beats_[*goal_beat_].moves) : std::nullopt;
}

std::optional<double> Timeline::speed_run_start() const {
    const std::size_t at_start = *(std::ranges::upper_bound(beats_at_start_, beat_) - 1);
    if (!goal_beat_ || at_start <= *goal_beat_ || at_start + 1 >= timed_beats_) return std::nullopt;
    return beats_[at_start + 1].seconds;
}

bool Timeline::is_on_speed_run() const {
    const std::optional<double> start = speed_run_start();
    if (!start || seconds_ >= end_seconds()) return false;
    const auto run = std::ranges::lower_bound(runs(), *start, {}, &TimedRun::maze_seconds);
    const bool arrived = run != runs().end() && run->maze_seconds + run->seconds < seconds_;
    return !arrived && (motion_[stretch_at(motion_, seconds_)].racing || seconds_ - *start < 30);
}

double Timeline::middle_of(std::size_t beat) const {
    if (beat == 0) return 0;
    return beat + 1 < timed_beats_ ? (beats_[beat].seconds + beats_[beat + 1].seconds) / 2 : end_seconds();
}

std::optional<double> Timeline::step_from(double seconds, int direction) const {
    constexpr double same = 1e-6;
    const std::size_t beat = beat_at(seconds);
    const double middle = middle_of(beat);
    if (direction < 0) return middle < seconds - same || beat == 0 ? middle : middle_of(beat - 1);
    if (middle > seconds + same) return middle;
    return beat + 1 < timed_beats_ ? std::optional(middle_of(beat + 1)) : std::nullopt;
}

}  // namespace micromouse
