// How long a robot takes over each kind of move. The planner and the simulator's clock both use it.
//
// A race is a chain of pieces: lines (straights and diagonals) and turns. Each has its own speed limit, and slows
// its neighbours only where they meet, since speed is continuous. No figure affects a move that it does not name.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>

#include "detail/tick.hpp"
#include "ramp.hpp"
#include "require.hpp"
#include "robot.hpp"
#include "turns.hpp"

namespace micromouse {

/// Whole units of time, so that sums are exact and ties are true ties. `Timing::tick_seconds` gives their length.
using Ticks = std::uint32_t;

/// Later than any race ends. Two such times can still be added.
inline constexpr Ticks never = INT32_MAX;

/// The turn just made, which is all that the next leg needs to know about the route so far.
struct LastTurn {
    Turn turn = Turn::none;  ///< None at the standing start.
    bool from_rest = false;  ///< It began at the standing start.

    /// The same, one leg later.
    [[nodiscard]] constexpr LastTurn after(int units, Turn next) const {
        return {next, turn == Turn::none && units == 0};
    }
};

/// One straight, diagonal or turn of a race, with its speeds.
struct Piece {
    Turn turn = Turn::none;   ///< None for a straight or a diagonal.
    Side hand = Side::front;  ///< Of a turn.
    int units = 0;            ///< Of a straight or a diagonal.
    bool diagonal = false;
    Ramp ramp{};  ///< In mm.
};

/// Lengths are in mm, and speeds in mm/s.
class Timing {
  public:
    /// The `room` of a leg that does not end in the goal.
    static constexpr int goes_on = -1;

    /// A planner that is short of memory gives `longest_delay`, and the tick is then lengthened, if need be, until
    /// `hopeless_delay` is no more than that.
    explicit Timing(const Robot& robot, Ticks longest_delay = never) : robot_(robot) {
        require(has_every_figure(robot), "the Robot needs a cell size, speeds and accelerations, each at least 1");
        slowest_ = std::min(robot.top_speed_mm_s, robot.diagonal_speed_mm_s);
        for (const Turn turn : all_turns) {
            // Being able to stop within any turn means that braking never reaches back past the piece before it.
            const float can_stop = std::sqrt(2 * robot.acceleration_mm_s2 * length_of(turn));
            turn_speeds_[index(turn)] = std::min(figure_for(turn, robot), can_stop);
            slowest_ = std::min(slowest_, turn_speed(turn));
        }

        // Joining the start of one route to the end of another reshapes under eight cells round the join, and at
        // worst costs a stop and a restart there and the run-out at the goal.
        const float gentlest = std::min(robot.acceleration_mm_s2, robot.diagonal_acceleration_mm_s2);
        const float join_seconds = 8 * robot.cell_mm / slowest_ + 2 * fastest_race_speed() / gentlest;
        tick_seconds_ =
            std::max(detail::standard_tick_seconds(robot), join_seconds / static_cast<float>(longest_delay));
        hopeless_delay_ = std::min(to_ticks(join_seconds), longest_delay);
    }

    [[nodiscard]] const Robot& robot() const { return robot_; }
    [[nodiscard]] float tick_seconds() const { return tick_seconds_; }
    [[nodiscard]] double seconds(Ticks ticks) const { return ticks * static_cast<double>(tick_seconds_); }

    // Searching and spinning.

    [[nodiscard]] float search_speed() const { return std::min(robot_.search_speed_mm_s, safe_search_speed()); }
    [[nodiscard]] float search_turn_speed() const {
        return std::min(robot_.search_turn_speed_mm_s, safe_search_speed());
    }

    /// In degrees.
    [[nodiscard]] Ramp spin(float degrees) const {
        return Ramp::over(degrees, robot_.spin_speed_deg_s, robot_.spin_acceleration_deg_s2, 0, 0);
    }

    /// True if no run, however it is driven, can beat the planner's race. False if this robot's steps, long moves
    /// or spins are quick enough to stand in for a piece of a race, so that some run might.
    [[nodiscard]] bool racing_is_fastest() const {
        const bool searches_slower = std::max(search_speed(), search_turn_speed()) <= shortest_cut * slowest_;

        // Steps and diagonals cover ground that a race covers in turns, so they must not speed up more quickly.
        const bool accelerates_slower = robot_.search_acceleration_mm_s2 <= robot_.diagonal_acceleration_mm_s2 &&
                                        robot_.diagonal_acceleration_mm_s2 <= robot_.acceleration_mm_s2;

        // Instead of turning, it could brake over half a cell, spin, and speed up over half a cell.
        const float stop_and_go = 2 * std::sqrt(robot_.cell_mm / robot_.acceleration_mm_s2);
        const bool spins_slower = stop_and_go + spin(45).seconds() >= length_of(Turn::plain90) / slowest_;
        return searches_slower && accelerates_slower && spins_slower &&
               std::ranges::all_of(all_turns, [&](Turn turn) { return beats_other_ways_round(turn); });
    }

    // Racing. `Turn::none` stands for a standstill.

    [[nodiscard]] float turn_speed(Turn turn) const { return turn_speeds_[index(turn)]; }

    /// The lowest speed limit of any line or turn.
    [[nodiscard]] float slowest_race_speed() const { return slowest_; }

    /// The straight or diagonal between two turns. Its end speeds are those at which the first turn must end and
    /// the second can begin. With no units, the turns meet at the speed of the slower.
    [[nodiscard]] Ramp line(Turn from, int units, Turn to) const {
        if (units == 0) {
            const float meeting = std::min(turn_speed(from), turn_speed(to));
            return {.entry = meeting, .peak = meeting, .exit = meeting};
        }
        const float length = static_cast<float>(units) * robot_.cell_mm;
        if (ends_diagonal(from)) {
            return Ramp::within(length * diagonal_unit, robot_.diagonal_speed_mm_s,
                                robot_.diagonal_acceleration_mm_s2, turn_speed(from), turn_speed(to));
        }
        return Ramp::within(length, robot_.top_speed_mm_s, robot_.acceleration_mm_s2, turn_speed(from),
                            turn_speed(to));
    }

    /// A turn that begins and ends at the given speeds, and rises towards its own in between.
    [[nodiscard]] Ramp bend(Turn turn, float entry, float exit) const {
        const float speed = turn_speed(turn);
        Ramp ramp = Ramp::over(length_of(turn), speed, robot_.acceleration_mm_s2, entry, exit);
        if (ramp.peak < speed && entry > 0 && exit > 0) {
            // Between two much slower pieces there is no room to reach the turn's speed. With this peak, a little
            // under the highest possible, the time is still that at full speed plus one loss for the entry and
            // another for the exit. The planner relies on those two being independent.
            ramp.peak = std::max({ramp.peak * ramp.peak / speed, entry, exit});
        }
        return ramp;
    }

    /// The time that a leg adds to a run. The first leg counts from the start line. The last ends at the centre of
    /// a goal cell with `room` more cells to stop in, and counts up to the goal line.
    ///
    /// A turn is timed as if it ended at full speed. The next leg pays for any braking that it needs in that turn.
    [[nodiscard, gnu::noinline]] Ticks leg(LastTurn last, int units, Turn turn, int room = goes_on) const {
        const float cell = robot_.cell_mm;
        const bool is_first = last.turn == Turn::none;
        const Ramp run_up = line(last.turn, turn == Turn::none ? units + room : units, turn);
        float time = braking_loss(last, run_up.entry);
        if (is_first && units > 0) time -= run_up.seconds_to(cell / 2);
        if (turn == Turn::none) {
            // Rounded down, since one long move can drive a straight run just as well and is not timed in ticks.
            const float to_goal_line = (static_cast<float>(units) - 0.5F) * cell;
            return to_ticks(time + run_up.seconds_to(to_goal_line) - tick_seconds_ / 2);
        }

        const float exit = room == goes_on ? turn_speed(turn) : line(turn, room, Turn::none).entry;
        const Ramp curve = bend(turn, run_up.exit, exit);
        if (is_first && units == 0) time -= curve.seconds_to(curve_of(turn).to_edge() * cell);
        time += run_up.seconds();
        if (room == goes_on) return to_ticks(time + curve.seconds());
        return to_ticks(time + curve.seconds_to(curve.length - curve_of(turn).reversed().to_edge() * cell));
    }

    /// The time from the start line to the goal line. The route's last `room` steps run straight on past the first
    /// goal cell.
    [[nodiscard]] Ticks run(std::span<const Heading> route, int room) const {
        require(room >= 0 && static_cast<std::size_t>(room) <= route.size(), "the room must be part of the route");
        Ticks total = 0;
        LastTurn last;
        for_each_leg_and_next(route.first(route.size() - static_cast<std::size_t>(room)), [&](Leg own, Leg next) {
            total += leg(last, own.units, own.turn, next.is_empty() ? room : goes_on);
            last = last.after(own.units, own.turn);
        });
        return total;
    }

    /// Calls `visit` with each piece of a route, from a standstill to a standstill.
    template <class Visit>
    void for_each_piece(std::span<const Heading> route, Visit&& visit) const {
        Turn before = Turn::none;
        for_each_leg_and_next(route, [&](Leg own, Leg next) {
            const Ramp run_up = line(before, own.units, own.turn);
            if (own.units > 0) visit(Piece{.units = own.units, .diagonal = ends_diagonal(before), .ramp = run_up});
            if (own.turn == Turn::none) return;
            const float exit = line(own.turn, next.units, next.turn).entry;
            visit(Piece{.turn = own.turn, .hand = own.hand, .ramp = bend(own.turn, run_up.exit, exit)});
            before = own.turn;
        });
    }

    // Bounds for the planner.

    /// No route crosses a cell in less.
    [[nodiscard]] Ticks least_ticks_a_cell() const {
        constexpr float tightest_turn =
            curve_of(Turn::v90).length() / 2;  // The least length for each cell crossed.
        const float seconds_a_mm = std::min({1 / robot_.top_speed_mm_s, diagonal_unit / robot_.diagonal_speed_mm_s,
                                             tightest_turn / fastest_turn_speed()});
        const auto ticks = static_cast<Ticks>(seconds_a_mm * robot_.cell_mm / tick_seconds_);
        return ticks > 0 ? ticks - 1 : 0;  // One less, since a leg may be rounded down.
    }

    /// A route that reaches a cell this much later than another is never part of the fastest one.
    [[nodiscard]] Ticks hopeless_delay() const { return hopeless_delay_; }

  private:
    /// Cutting the corners of a turn by half steps saves up to 7% of its length.
    static constexpr float shortest_cut = 0.93F;

    static bool has_every_figure(const Robot& robot) {
        const std::array figures{robot.cell_mm,
                                 robot.search_speed_mm_s,
                                 robot.search_turn_speed_mm_s,
                                 robot.search_acceleration_mm_s2,
                                 robot.top_speed_mm_s,
                                 robot.acceleration_mm_s2,
                                 robot.diagonal_speed_mm_s,
                                 robot.diagonal_acceleration_mm_s2,
                                 robot.turn_45_mm_s,
                                 robot.turn_90_mm_s,
                                 robot.turn_135_mm_s,
                                 robot.turn_180_mm_s,
                                 robot.turn_v90_mm_s,
                                 robot.spin_speed_deg_s,
                                 robot.spin_acceleration_deg_s2};
        return std::ranges::all_of(figures, [](float figure) { return figure >= 1 && std::isfinite(figure); });
    }

    static constexpr float figure_for(Turn turn, const Robot& robot) {
        switch (turn) {
            case Turn::in45:
            case Turn::out45: return robot.turn_45_mm_s;
            case Turn::in135:
            case Turn::out135: return robot.turn_135_mm_s;
            case Turn::v90: return robot.turn_v90_mm_s;
            case Turn::plain90: return robot.turn_90_mm_s;
            case Turn::plain180: return robot.turn_180_mm_s;
            case Turn::none: break;
        }
        return 0;
    }

    /// Calls `visit` with each leg and the one after it, which for the last is empty.
    template <class Visit>
    static void for_each_leg_and_next(std::span<const Heading> route, Visit&& visit) {
        Leg previous;
        for_each_leg(route, [&](Leg next) {
            if (!previous.is_empty()) visit(previous, next);
            previous = next;
        });
        if (!previous.is_empty()) visit(previous, Leg{});
    }

    [[nodiscard]] float length_of(Turn turn) const { return curve_of(turn).length() * robot_.cell_mm; }
    [[nodiscard]] float fastest_turn_speed() const { return std::ranges::max(turn_speeds_); }
    [[nodiscard]] float fastest_race_speed() const {
        return std::max({robot_.top_speed_mm_s, robot_.diagonal_speed_mm_s, fastest_turn_speed()});
    }

    /// A searching robot sees a cell's walls as it enters, and must then be able to stop at the centre.
    [[nodiscard]] float safe_search_speed() const {
        return std::sqrt(robot_.search_acceleration_mm_s2 * robot_.cell_mm);
    }

    /// Whether a turn is quicker than rushing up to its corners and taking them by search turns, or by a spin. Each
    /// is judged by the time that it loses against flying through at the highest speed.
    [[nodiscard]] bool beats_other_ways_round(Turn turn) const {
        const float flying = fastest_race_speed();
        const auto slowing_to = [&](float speed) {
            return (flying - speed) * (flying - speed) / (robot_.acceleration_mm_s2 * flying);
        };
        const auto loss_over = [&](float length, float speed) {
            return slowing_to(speed) + length / speed - length / flying;
        };
        const float corners_mm = static_cast<float>(corners_of(turn)) * diagonal_unit * robot_.cell_mm;
        const float by_search = loss_over(corners_mm, search_turn_speed());
        const float by_spin = slowing_to(0) + spin(curve_of(turn).eighths == 1 ? 45 : 90).seconds();
        const float longer_way = (1 - shortest_cut) * length_of(turn) / flying;
        return loss_over(length_of(turn), turn_speed(turn)) + longer_way <= std::min(by_search, by_spin);
    }

    /// What the last turn loses by ending below its own speed.
    [[nodiscard]] float braking_loss(LastTurn last, float exit) const {
        const float speed = turn_speed(last.turn);
        if (exit >= speed) return 0;
        const float entry = last.from_rest ? 0 : speed;
        return bend(last.turn, entry, exit).seconds() - bend(last.turn, entry, speed).seconds();
    }

    /// Rounds to the nearest.
    [[nodiscard]] Ticks to_ticks(float seconds) const {
        constexpr float most = 2e9F;  // A round number under `never`.
        return static_cast<Ticks>(std::clamp(seconds / tick_seconds_ + 0.5F, 0.0F, most));
    }

    Robot robot_;
    std::array<float, turn_count + 1> turn_speeds_{};  ///< By `index`, with 0 for `Turn::none`.
    float slowest_ = 0;
    float tick_seconds_ = 0;
    Ticks hopeless_delay_ = 0;
};

}  // namespace micromouse
