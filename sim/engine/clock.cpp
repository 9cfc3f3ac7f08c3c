// Commands and races are timed so that neither can beat the planner. A race is timed by the planner's own cost
// function. A commanded robot is at search speed wherever the planner's route would be turning or braking.
#include "engine/clock.hpp"

#include <cstdlib>
#include <utility>

namespace micromouse {
namespace {

using Shape = Stretch::Shape;

Ramp in_cells(const Ramp& ramp, float cell_mm) {
    return {ramp.length / cell_mm, ramp.acceleration / cell_mm, ramp.entry / cell_mm, ramp.peak / cell_mm,
            ramp.exit / cell_mm};
}

int sign(int value) { return value < 0 ? -1 : 1; }

/// How far along a turn it crosses into each next cell.
std::vector<float> crossings_of(Turn turn) {
    const Curve& curve = curve_of(turn);
    const float first = starts_diagonal(turn) ? 0 : curve.to_edge();
    const float last = curve.length() - (ends_diagonal(turn) ? 0 : curve.reversed().to_edge());
    std::vector<float> distances{first};
    if (corners_of(turn) == 2) distances.push_back((first + last) / 2);
    if (!ends_diagonal(turn)) distances.push_back(last);
    return distances;
}

}  // namespace

Clock::Clock(const Maze& maze, const Robot& robot, float wait_seconds, Observer& observer)
    : maze_(maze),
      timing_(robot),
      observer_(observer),
      wait_seconds_(wait_seconds),
      search_speed_(timing_.search_speed() / robot.cell_mm),
      search_turn_speed_(timing_.search_turn_speed() / robot.cell_mm),
      at_(centre_of(maze.start())),
      bearing_(bearing_of(maze.start_heading())),
      cell_(maze.start()) {}

void Clock::on_event(const Event& event) {
    switch (event.kind) {
        case Event::Kind::turn: route_ ? void(turned_in_race_ += event.amount) : turn(event.amount); break;
        case Event::Kind::move:
            if (!route_) return drive_to(event.point, event.flag);
            while (route_end_ != event.point) {
                turned_in_race_ = 0;
                route_->push_back(heading_between(cell_at(route_end_), cell_at(event.point)));
                route_end_ = centre_of(neighbour(cell_at(route_end_), route_->back()));
            }
            break;
        case Event::Kind::race_begin:
            halt();
            route_.emplace();
            route_end_ = at_;
            break;
        case Event::Kind::race_end:
        case Event::Kind::pause: halt(); break;
        case Event::Kind::lift:
            halt();
            cell_ = maze_.start();
            at_ = centre_of(cell_);
            bearing_ = bearing_of(maze_.start_heading());
            wait_due_ = true;
            observer_.lifted(seconds_);
            commit(stretch_here(Shape::wait, 0, {}));
            break;
        default: break;
    }
}

void Clock::halt() {
    if (route_) finish_race();
    settle(0);
    spin();
}

void Clock::turn(int eighths) {
    if (turned_ * eighths < 0) halt();
    turned_ += eighths;
}

void Clock::spin() {
    if (turned_ == 0) return;
    const auto degrees = static_cast<float>(45 * std::abs(turned_));
    const double end = seconds_ + static_cast<double>(timing_.spin_seconds(degrees));
    commit(stretch_here(Shape::spin, sign(turned_), timing_.spin(degrees)));
    seconds_ = end;
    bearing_ = rotated(bearing_, std::exchange(turned_, 0));
}

void Clock::drive_to(Point end, bool crashed) {
    if (pending_.empty() || std::abs(turned_) > 2 || end == at_) halt();
    bearing_ = rotated(bearing_, turned_);
    for (bool first = true; at_ != end; first = false) {
        wait_if_due();
        const Point next = at_ + half_steps[bearing_];
        const Point beyond = next + half_steps[bearing_];
        const bool diagonal = bearing_ % 2 == 1;
        const bool near_a_line =
            diagonal && next != end &&
            (cell_crossed(at_, next) == maze_.start() || maze_.is_goal(cell_crossed(next, beyond)));
        const bool on_the_run = !first || (pending_.empty() && next + half_steps[bearing_] != end);
        queue_half_step(on_the_run && next != end && !near_a_line);
        if (next == end && !first && pending_.size() > 1 &&
            pending_.rbegin()[1].stretch.ramp.peak > search_speed_) {
            pending_.back().stretch.ramp.peak = search_turn_speed_;  // Ready for whatever the next command is.
        }
        if (at_ == centre_of(maze_.start())) settle(0);  // Every run begins from a standstill.
    }
    settle(crashed ? 0 : 2);
}

void Clock::queue_half_step(bool fast) {
    const Robot& robot = timing_.robot();
    const bool diagonal = bearing_ % 2 == 1;
    const float fast_acceleration = diagonal ? robot.diagonal_acceleration_mm_s2 : robot.acceleration_mm_s2;
    const float top_speed = diagonal ? robot.diagonal_speed_mm_s : robot.top_speed_mm_s;
    const Ramp limits{
        .length = diagonal ? diagonal_unit : 0.5F,
        .acceleration = (fast ? fast_acceleration : std::min(robot.search_acceleration_mm_s2, fast_acceleration)) /
                        robot.cell_mm,
        .peak = fast ? top_speed / robot.cell_mm : search_speed_};
    Pending step{stretch_here(Shape::line, std::exchange(turned_, 0), limits), std::nullopt};
    if (step.stretch.swing != 0) round_corner(pending_.back(), step);

    const Point next = at_ + half_steps[bearing_];
    if (cell_crossed(at_, next) != cell_) step.enters = cell_ = cell_crossed(at_, next);
    if (maze_.is_goal(cell_)) wait_due_ = true;
    at_ = next;
    pending_.push_back(step);
}

void Clock::round_corner(Pending& before, Pending& after) const {
    before.stretch.ramp.peak = after.stretch.ramp.peak = search_turn_speed_;
    if (!at_.is_centre()) return;
    before.stretch.shape = Shape::search_in;
    before.stretch.swing = static_cast<std::int8_t>(sign(after.stretch.swing));
    before.stretch.ramp.length = search_curve.length() / 2;
    after.stretch = before.stretch;
    after.stretch.shape = Shape::search_out;
}

/// Times all but the last `keep` pending half steps, such that the robot could still stop at the end of them all.
void Clock::settle(std::size_t keep) {
    if (pending_.size() <= keep) return;
    float allowed = 0;
    for (std::size_t i = pending_.size(); i-- > 0;) {
        Ramp& limits = pending_[i].stretch.ramp;
        limits.exit = std::min(allowed, limits.peak);
        allowed = std::min(limits.speed_after(limits.exit, limits.length), limits.peak);
    }
    const auto kept = pending_.end() - static_cast<std::ptrdiff_t>(keep);
    for (auto step = pending_.begin(); step != kept; ++step) {
        Ramp& ramp = step->stretch.ramp;
        const float exit = std::min(ramp.exit, ramp.speed_after(speed_, ramp.length));
        // If the next command turned out to need a quicker stop than a search allows, the robot brakes harder.
        const float braking = std::max(ramp.acceleration, (speed_ * speed_ - exit * exit) / (2 * ramp.length));
        ramp = Ramp::over(ramp.length, ramp.peak, braking, speed_, exit);
        speed_ = exit;
        if (const std::optional<Cell> cell = step->enters) observer_.entered(*cell, seconds_);
        commit(step->stretch);
    }
    pending_.erase(pending_.begin(), kept);
}

void Clock::wait_if_due() {
    if (!wait_due_ || at_ != centre_of(maze_.start())) return;
    wait_due_ = false;
    if (wait_seconds_ > 0) commit(stretch_here(Shape::wait, 0, {wait_seconds_, 1, 1, 1, 1}));
}

/// Cuts the route where the robot has to stop: at the start, at a reversal, at the third corner round one post, and
/// at the first corner in or after the goal.
void Clock::finish_race() {
    const std::vector<Heading> route = *std::exchange(route_, std::nullopt);
    std::size_t begin = 0;
    Cell cell = cell_;
    bool arrived = false;
    for (std::size_t i = 1; i <= route.size(); ++i) {
        const Cell previous = std::exchange(cell, neighbour(cell, route[i - 1]));
        arrived = arrived || (maze_.is_goal(cell) && !maze_.is_goal(previous));
        const auto corner = [&](std::size_t at) { return side_of(route[at], route[at - 1]); };
        const Side side = i < route.size() ? corner(i) : Side::back;
        const bool circles = i >= begin + 3 && corner(i - 1) == side && corner(i - 2) == side;
        if (cell == maze_.start() || side == Side::back || (side != Side::front && (arrived || circles))) {
            race(std::span(route).subspan(begin, i - begin));
            begin = i;
            arrived = false;
        }
    }
    turned_ = std::exchange(turned_in_race_, 0);
}

/// Drives from one standstill to the next.
void Clock::race(std::span<const Heading> route) {
    turned_ = eighths_to(side_of(route.front(), heading_of(bearing_)));
    spin();
    wait_if_due();

    const float cell_mm = timing_.robot().cell_mm;
    bool scored = cell_ == maze_.start();
    double start_line = 0;
    std::size_t crossed = 0;
    const auto drive = [&](Shape shape, int swing, const Ramp& ramp_mm, const std::vector<float>& crossings) {
        Stretch stretch = stretch_here(shape, swing, in_cells(ramp_mm, cell_mm));
        stretch.racing = true;
        for (const float distance : crossings) {
            double seconds = seconds_ + static_cast<double>(stretch.ramp.seconds_to(distance));
            if (crossed == 0) start_line = seconds;
            cell_ = neighbour(cell_, route[crossed++]);
            if (maze_.is_goal(cell_)) {
                // The same instant, but in the whole ticks by which the planner ranks routes.
                const auto room = static_cast<int>(route.size() - crossed);
                if (std::exchange(scored, false)) seconds = start_line + timing_.seconds(timing_.run(route, room));
                wait_due_ = true;
            }
            observer_.entered(cell_, seconds);
        }
        commit(stretch);
    };

    timing_.for_each_piece(route, [&](const Piece& piece) {
        const bool line = piece.turn == Turn::none;
        std::vector<float> crossings = line ? std::vector<float>() : crossings_of(piece.turn);
        for (int unit = 0; unit < piece.units; ++unit) {
            crossings.push_back(piece.diagonal ? static_cast<float>(unit) * diagonal_unit
                                               : static_cast<float>(unit) + 0.5F);
        }
        const int swing = line ? 0 : sign(eighths_to(piece.hand));
        drive(line ? Shape::line : static_cast<Shape>(piece.turn), swing, piece.ramp, crossings);
        at_ =
            (line ? piece.diagonal : ends_diagonal(piece.turn)) ? wall_of(cell_, route[crossed]) : centre_of(cell_);
        if (!line) bearing_ = rotated(bearing_, swing * curve_of(piece.turn).eighths);
    });
}

Stretch Clock::stretch_here(Shape shape, int swing, const Ramp& ramp) const {
    return {.ramp = ramp,
            .x = static_cast<std::int16_t>(at_.x),
            .y = static_cast<std::int16_t>(at_.y),
            .bearing = static_cast<std::uint8_t>(bearing_),
            .shape = shape,
            .swing = static_cast<std::int8_t>(swing)};
}

void Clock::commit(Stretch stretch) {
    stretch.start_seconds = seconds_;
    seconds_ = stretch.end_seconds();
    observer_.moved(stretch);
}

}  // namespace micromouse
