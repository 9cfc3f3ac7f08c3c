// The cost function: how long a robot takes over a fast route. The planner and the simulator's clock both use it.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>

#include "ramp.hpp"
#include "robot.hpp"
#include "turns.hpp"

namespace micromouse {

/// Whole units of time, so that sums are exact and ties are true ties. `Timing::tick_seconds` gives their length.
using Ticks = std::uint32_t;

/// All that the next leg needs to know about the route so far.
struct Pace {
    Turn turn = Turn::none;  ///< The turn just made, or none at the standing start.
    bool from_rest = false;  ///< That turn began at the standing start.

    [[nodiscard]] constexpr Pace after(int units, Turn next) const {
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

class Timing {
  public:
    /// A route that reaches a cell this much later than another is never part of the fastest one.
    static constexpr Ticks hopeless = 0xFFFF;

    /// The `room` of a leg that does not end in the goal.
    static constexpr int goes_on = -1;

    explicit Timing(const Robot& robot) : robot_(robot) {
        speeds_ = {robot.turn_45_mm_s,  robot.turn_135_mm_s, robot.turn_v90_mm_s, robot.turn_45_mm_s,
                   robot.turn_135_mm_s, robot.turn_90_mm_s,  robot.turn_180_mm_s, 0};
        const auto turns = std::span(speeds_).first<turn_count>();

        // Two caps keep each change of speed inside one straight or turn: the robot can stop from a turn within a
        // cell, and can rise from the slowest turn's speed and fall back to it within the shortest turn.
        const float gentlest = std::min(robot.acceleration_mm_s2, robot.diagonal_acceleration_mm_s2);
        const float cap = std::min({std::sqrt(2 * robot.acceleration_mm_s2 * robot.cell_mm), robot.top_speed_mm_s,
                                    robot.diagonal_speed_mm_s});
        slowest_ = std::min(cap, *std::min_element(turns.begin(), turns.end()));
        const float spread =
            std::sqrt(slowest_ * slowest_ + gentlest * curve_of(Turn::in45).length() * robot.cell_mm);
        for (float& speed : turns) speed = std::min({speed, cap, spread});

        // Joining the start of one route to the end of another reshapes under eight cells round the join, and at
        // worst costs a stop and a restart there and the run-out at the goal.
        const float top = std::max(robot.top_speed_mm_s, robot.diagonal_speed_mm_s);
        tick_seconds_ = (8 * robot.cell_mm / slowest_ + 2 * top / gentlest) / static_cast<float>(hopeless);
    }

    [[nodiscard]] const Robot& robot() const { return robot_; }
    [[nodiscard]] float turn_speed(Turn turn) const { return speeds_[index(turn)]; }
    [[nodiscard]] float slowest_turn_speed() const { return slowest_; }
    [[nodiscard]] float tick_seconds() const { return tick_seconds_; }
    [[nodiscard]] double seconds(Ticks ticks) const { return ticks * static_cast<double>(tick_seconds_); }

    /// A searching robot can stop in half a cell, and is slower than any turn of a race by more than it could gain
    /// by cutting the corner.
    [[nodiscard]] float search_speed() const {
        const float braking = std::min(robot_.search_acceleration_mm_s2, robot_.acceleration_mm_s2);
        return std::min({robot_.search_speed_mm_s, std::sqrt(braking * robot_.cell_mm), 0.93F * slowest_});
    }
    [[nodiscard]] float search_turn_speed() const {
        return std::min(robot_.search_turn_speed_mm_s, search_speed());
    }

    [[nodiscard]] Ramp spin(float degrees) const {
        return Ramp::over(degrees, robot_.spin_speed_deg_s, robot_.spin_acceleration_deg_s2, 0, 0);
    }

    /// With a pause, if stopping to spin would otherwise be a short cut for a smooth turn.
    [[nodiscard]] float spin_seconds(float degrees) const {
        const float smooth = curve_of(Turn::plain90).length() * robot_.cell_mm / slowest_;
        return std::max(spin(degrees).seconds(),
                        smooth - 2 * std::sqrt(robot_.cell_mm / robot_.acceleration_mm_s2));
    }

    /// No route crosses a cell in less.
    [[nodiscard]] Ticks least_ticks_a_cell() const {
        const float seconds = std::min(1 / robot_.top_speed_mm_s, diagonal_unit / robot_.diagonal_speed_mm_s);
        return std::max(static_cast<Ticks>(seconds * robot_.cell_mm / tick_seconds_), Ticks{1}) - 1;
    }

    /// The speed at which one turn runs straight into the next.
    [[nodiscard]] float meeting_speed(Turn first, Turn second) const {
        return std::min(turn_speed(first), turn_speed(second));
    }

    /// The straight or diagonal between two turns. `Turn::none` is a standstill.
    [[nodiscard]] Ramp straight(Turn from, int units, Turn to) const {
        const float length = static_cast<float>(units) * robot_.cell_mm;
        if (ends_diagonal(from)) {
            return Ramp::over(length * diagonal_unit, robot_.diagonal_speed_mm_s,
                              robot_.diagonal_acceleration_mm_s2, turn_speed(from), turn_speed(to));
        }
        return Ramp::over(length, robot_.top_speed_mm_s, robot_.acceleration_mm_s2, turn_speed(from),
                          turn_speed(to));
    }

    [[nodiscard]] Ramp bend(Turn turn, float entry, float exit) const {
        return Ramp::over(curve_of(turn).length() * robot_.cell_mm, turn_speed(turn), robot_.acceleration_mm_s2,
                          entry, exit);
    }

    /// The time that a leg adds to a run. The first leg counts from the start line. The last ends at the centre of
    /// a goal cell with `room` more cells to stop in, and counts up to the goal line.
    [[nodiscard, gnu::noinline]] Ticks leg(Pace pace, int units, Turn turn, int room = goes_on) const {
        const float cell = robot_.cell_mm;
        const float entry = units > 0 ? turn_speed(turn) : meeting_speed(pace.turn, turn);
        float time = units > 0 ? 0 : braking_loss(pace, entry);

        const Ramp line = straight(pace.turn, turn == Turn::none ? units + room : units, turn);
        if (pace.turn == Turn::none && units > 0) time -= line.seconds_to(cell / 2);
        if (turn == Turn::none) {
            // Rounded down, since one long move can drive a straight run just as well and is not timed in ticks.
            return ticks(time + line.seconds_to((static_cast<float>(units) - 0.5F) * cell) - tick_seconds_ / 2);
        }

        const Ramp curve = bend(turn, entry, room == 0 ? 0 : turn_speed(turn));
        if (pace.turn == Turn::none && units == 0) time -= curve.seconds_to(curve_of(turn).to_edge() * cell);
        time += line.seconds();
        if (room == goes_on) return ticks(time + curve.seconds());
        return ticks(time + curve.seconds_to(curve.length - curve_of(turn).reversed().to_edge() * cell));
    }

    /// The time from the start line to the goal line. The route's last `room` steps run straight on past the first
    /// goal cell.
    [[nodiscard]] Ticks run(std::span<const Heading> route, int room) const {
        Ticks total = 0;
        Pace pace;
        Leg held{.units = -1};  // A leg is costed once it is known whether it is the last.
        for_each_leg(route.first(route.size() - static_cast<std::size_t>(room)), [&](Leg next) {
            const bool nothing_follows = next.units == 0 && next.turn == Turn::none;
            if (held.units >= 0) {
                total += leg(pace, held.units, held.turn, nothing_follows ? room : goes_on);
                pace = pace.after(held.units, held.turn);
            }
            held = next;
        });
        return held.units > 0 ? total + leg(pace, held.units, Turn::none, room) : total;
    }

    /// Calls `visit` with each piece of a route, from a standstill to a standstill.
    template <class Visit>
    void for_each_piece(std::span<const Heading> route, Visit&& visit) const {
        Turn before = Turn::none;
        Leg held{.units = -1};  // A turn's speeds depend on the leg after it.
        const auto drive = [&](Leg next) {
            const auto [units, turn, hand] = held;
            if (units > 0) {
                visit(Piece{
                    .units = units, .diagonal = ends_diagonal(before), .ramp = straight(before, units, turn)});
            }
            if (turn == Turn::none) return;
            const float entry = meeting_speed(turn, units > 0 ? turn : before);
            const float exit = meeting_speed(turn, next.units > 0 ? turn : next.turn);
            visit(Piece{.turn = turn, .hand = hand, .ramp = bend(turn, entry, exit)});
            before = turn;
        };
        for_each_leg(route, [&](Leg next) {
            if (held.units >= 0) drive(next);
            held = next;
        });
        drive({});
    }

  private:
    /// What the last turn loses by ending below its own speed.
    [[nodiscard]] float braking_loss(Pace pace, float exit) const {
        const float speed = turn_speed(pace.turn);
        if (exit >= speed) return 0;
        const float entry = pace.from_rest ? 0 : speed;
        return bend(pace.turn, entry, exit).seconds() - bend(pace.turn, entry, speed).seconds();
    }

    [[nodiscard]] Ticks ticks(float seconds) const {
        return static_cast<Ticks>(std::max(seconds / tick_seconds_ + 0.5F, 0.0F));
    }

    Robot robot_;
    std::array<float, turn_count + 1> speeds_{};
    float slowest_ = 0;
    float tick_seconds_ = 0;
};

}  // namespace micromouse
