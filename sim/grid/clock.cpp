// A race is timed by the planner's own cost function. A commanded robot is at search speed wherever the planner's
// route would be turning or braking, so that commands cannot beat the planner by a quirk of the model.
#include "grid/clock.hpp"

#include <cstdlib>
#include <utility>

#include "grid/race_path.hpp"

namespace micromouse {
namespace {

using Shape = Stretch::Shape;

/// The half steps that stay unsettled after a move, since the next command may turn them into a corner.
constexpr std::size_t look_ahead = 2;

/// In eighths. Anything sharper between two moves needs a stop and a spin.
constexpr int sharpest_corner = 2;

std::int8_t hand_of(int eighths) { return eighths < 0 ? -1 : 1; }

Gait cornering_gait(Bearing bearing) { return is_diagonal(bearing) ? Gait::cornering_diagonal : Gait::cornering; }

Stretch stretch_of(const HalfStep& step, const Ramp& ramp, double start_seconds) {
    Stretch stretch = Stretch::starting_at(step.from, step.bearing, step.shape);
    stretch.start_seconds = start_seconds;
    stretch.ramp = ramp;
    stretch.hand = step.hand;
    stretch.swing = step.swing;
    return stretch;
}

}  // namespace

Clock::Clock(const Maze& maze, const Robot& robot, float wait_seconds, Publisher& publisher)
    : maze_(maze),
      timing_(robot),
      publisher_(publisher),
      wait_seconds_(wait_seconds),
      steps_(timing_),
      at_(centre_of(maze.start())),
      bearing_(bearing_of(maze.start_heading())),
      cell_(maze.start()) {}

void Clock::turn(int eighths) {
    const bool turns_back = turned_ * eighths < 0;
    if (turns_back && !route_) halt();
    turned_ += eighths;
}

void Clock::drive(std::int64_t half_steps_made, bool crashed) {
    if (route_) {
        if (half_steps_made == 0) return;
        const Bearing before = route_->empty() ? bearing_ : bearing_of(route_->back());
        const Heading way = heading_of(rotated(before, std::exchange(turned_, 0)));
        route_->insert(route_->end(), static_cast<std::size_t>(half_steps_made / 2), way);
        return;
    }
    if (steps_.empty() || std::abs(turned_) > sharpest_corner || half_steps_made == 0) halt();
    bearing_ = rotated(bearing_, turned_);
    bool speeds_up = false;
    for (std::int64_t step = 0; step < half_steps_made; ++step) {
        const bool fast = is_fast(step, half_steps_made);
        queue_half_step(fast);
        speeds_up = speeds_up || fast;
    }
    // Where the braking begins depends on whether a corner follows, so that much of a long move must wait to know.
    settle(crashed ? 0 : look_ahead + (speeds_up ? steps_.longest_braking() : 0));
}

/// Whether a half step of a move may go faster than a search.
bool Clock::is_fast(std::int64_t step, std::int64_t count) const {
    // A move ends ready for whatever the next command is.
    if (step + 1 == count) return false;

    // Its first half step belongs to the corner before it, unless the move is a long one from a standstill.
    if (step == 0 && (!steps_.empty() || count == 2)) return false;

    // The planner crosses the start line and the goal line square, so a diagonal gains nothing there.
    if (!is_diagonal(bearing_)) return true;
    const Point next = at_ + half_steps[bearing_];
    const Point beyond = next + half_steps[bearing_];
    return cell_crossed(at_, next) != maze_.start() && !maze_.is_goal(cell_crossed(next, beyond));
}

void Clock::queue_half_step(bool fast) {
    wait_if_due();
    const bool diagonal = is_diagonal(bearing_);
    const Point next = at_ + half_steps[bearing_];
    const Cell cell = cell_crossed(at_, next);

    HalfStep& step = steps_.push();
    step.from = at_;
    step.bearing = bearing_;
    const bool enters = cell != cell_;
    step.enters = enters;
    if (fast) {
        step.gait = diagonal ? Gait::fast_diagonal : Gait::fast;
    } else {
        step.gait = diagonal ? Gait::search_diagonal : Gait::search;
    }
    if (turned_ != 0) round_corner(steps_.before_back(), step);
    turned_ = 0;
    at_ = next;
    cell_ = cell;

    const bool is_home = cell == maze_.start() && (enters || at_.is_centre());
    if (is_home) settle(0);  // Every run begins from a standstill.
    wait_due_ = wait_due_ || (is_home && enters);
}

/// At a cell's centre the two half steps become a search turn. On a side they stay lines, and the body swings
/// round.
void Clock::round_corner(HalfStep& before, HalfStep& after) const {
    if (!at_.is_centre()) {
        if (before.gait != Gait::curve) before.gait = cornering_gait(before.bearing);
        after.gait = cornering_gait(bearing_);
        after.swing = static_cast<std::int8_t>(turned_);
        return;
    }
    before.gait = after.gait = Gait::curve;
    before.hand = after.hand = hand_of(turned_);
    before.shape = Shape::search_in;
    after.shape = Shape::search_out;
    after.from = before.from;
    after.bearing = before.bearing;
}

void Clock::settle(std::size_t keep) {
    steps_.settle(keep, [&](const HalfStep& step, const Ramp& ramp, float seconds) {
        if (step.enters) publisher_.time_arrival(seconds_);
        if (publisher_.wants_motion()) publisher_.publish(stretch_of(step, ramp, seconds_));
        seconds_ += static_cast<double>(seconds);
    });
}

void Clock::halt() {
    if (route_) finish_race();
    settle(0);
    spin();
}

void Clock::spin() {
    if (turned_ == 0) return;
    const auto degrees = static_cast<float>(45 * std::abs(turned_));
    if (last_spin_.ramp.length != degrees) last_spin_ = {timing_.spin(degrees), timing_.spin(degrees).seconds()};
    Stretch stretch = stretch_here(Shape::spin);
    stretch.ramp = last_spin_.ramp;
    stretch.hand = hand_of(turned_);
    commit(stretch, last_spin_.seconds);
    bearing_ = rotated(bearing_, std::exchange(turned_, 0));
}

void Clock::wait_if_due() {
    if (!wait_due_) return;
    wait_due_ = false;
    if (wait_seconds_ == 0) return;
    Stretch stretch = stretch_here(Shape::wait);
    stretch.ramp = Stretch::ramp_of_a_wait(wait_seconds_);
    commit(stretch, wait_seconds_);
}

void Clock::lift() {
    halt();
    cell_ = maze_.start();
    at_ = centre_of(cell_);
    bearing_ = bearing_of(maze_.start_heading());
    wait_due_ = true;
    publisher_.time_arrival(seconds_);
    Stretch put_down = stretch_here(Shape::wait);
    commit(put_down, 0);
}

void Clock::begin_race() {
    halt();
    route_.emplace();
}

void Clock::finish_race() {
    const std::vector<Heading> route = std::exchange(route_, std::nullopt).value_or(std::vector<Heading>());
    const int turned_at_the_end = turned_;  // A race that turns into a wall ends with a turn and no move.
    for (const std::span<const Heading> part : cut_at_stops(maze_, cell_, route)) race(part);
    turned_ = turned_at_the_end;
}

/// Drives from one standstill to the next.
void Clock::race(std::span<const Heading> route) {
    turned_ = eighths_to(side_of(route.front(), heading_of(bearing_)));
    spin();
    wait_if_due();

    bool is_a_run = cell_ == maze_.start();
    double start_line = 0;
    std::size_t crossed = 0;
    for (auto& [stretch, crossings] : lay_out_race(timing_, cell_, route)) {
        for (const float distance : crossings) {
            double seconds = seconds_ + static_cast<double>(stretch.ramp.seconds_to(distance));
            if (crossed == 0) start_line = seconds;
            cell_ = neighbour(cell_, route[crossed++]);
            if (is_a_run && maze_.is_goal(cell_)) {
                // The same instant, but in the whole ticks by which the planner ranks routes.
                const auto room = static_cast<int>(route.size() - crossed);
                seconds = start_line + timing_.seconds(timing_.run(route, room));
                is_a_run = false;
            }
            publisher_.time_arrival(seconds);
        }
        commit(stretch, stretch.ramp.seconds());
    }
    at_ = centre_of(cell_);
    bearing_ = bearing_of(route.back());
    wait_due_ = cell_ == maze_.start();
}

void Clock::commit(Stretch& stretch, float seconds) {
    stretch.start_seconds = seconds_;
    seconds_ += static_cast<double>(seconds);
    if (publisher_.wants_motion()) publisher_.publish(stretch);
}

}  // namespace micromouse
