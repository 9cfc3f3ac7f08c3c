// The `champion` mouse: explores until the fastest route for its robot is proved, returns, and races it.
//
// It uses no heap, no I/O and no exceptions, so it runs on a robot as it is. At 16x16 it is too large for a small
// stack: make it a static.
#pragma once

#include "flood_mouse.hpp"
#include "planner.hpp"

namespace micromouse {

template <int Capacity>
class Champion {
  public:
    explicit Champion(Mouse& mouse) : mouse_(mouse), planner_(mouse.robot()), explorer_(mouse) {}

    void run() {
        const bool solved = explorer_.reach(explorer_.goals());
        if (!solved) return mouse_.no_route();
        // A race fails only through a lift or a misread wall. The map has then learnt something, so try again.
        for (int attempt = 0; attempt < most_attempts && mouse_.runs_left() > 0; ++attempt) {
            prove_fastest_route();
            const bool raced = go_home_and_race();
            if (raced) return;
            const bool recovered = recover();
            if (!recovered) return;
        }
    }

  private:
    using Cells = CellSet<Capacity>;
    using Sides = Passages<Capacity>;

    enum class Stop : std::uint8_t { at_once, after_the_line };

    static constexpr int most_attempts = 100;

    [[nodiscard]] const WallMap<Capacity>& map() const { return explorer_.map(); }
    [[nodiscard]] Cells home() const { return Cells::only(mouse_.start()); }

    // Exploring.

    /// Plans as if every unseen side were open, and goes to look at those that the plan relies on, until no such
    /// plan beats the best route already seen. Proving the shortest route comes first: it rules out most rivals,
    /// and a flood costs a hundredth of a plan.
    void prove_fastest_route() {
        prove_shortest_route(mouse_, explorer_, [&](const Cells& doubtful) { return may_visit(doubtful); });
        bool may_go_on = true;
        while (may_go_on) {
            const bool route_is_known = plan_known_route();
            if (!route_is_known) return;
            const bool has_rival =
                planner_.plan(map().open_view(), mouse_.start(), explorer_.goals(), route_, route_.ticks);
            if (!has_rival) return;
            may_go_on = inspect_route();
        }
    }

    /// Looks at the unseen sides of the planned route, until it proves open or blocked. False if it had to give up.
    bool inspect_route() {
        const Sides planned = sides_of_route(mouse_.start());
        show_route(Colour::dark_cyan);
        while (!(planned & map().walls()).any() && (planned & map().unseen()).any()) {
            const Cells doubtful = (planned & map().unseen()).cells();
            if (!may_visit(doubtful)) return false;
            const bool in_reach = explorer_.approach(doubtful, [](Cell) { return 0; });
            if (!in_reach) return false;
        }
        return true;
    }

    [[nodiscard]] bool may_visit(const Cells& cells) const {
        return has_run_to_spare() && has_time_to_visit(cells);
    }

    /// Whether a run would be left for the race after one more trip. A run may be under way, which getting home
    /// will use up. If the start has more than one exit, the trip may also pass through it, and so begin another.
    [[nodiscard]] bool has_run_to_spare() const {
        const bool may_cross_start = count_exits(map().exits(mouse_.start())) > 1;
        const int runs_at_risk = may_cross_start ? 2 : 1;
        return mouse_.runs_left() > runs_at_risk;
    }

    /// Whether the mouse could search its way to the nearest of the cells and back, and still get home and race.
    /// Every figure errs on the slow side.
    [[nodiscard]] bool has_time_to_visit(const Cells& cells) const {
        const float seconds_left = mouse_.seconds_left();
        if (seconds_left >= Mouse::unlimited_seconds) return true;

        constexpr float spare_moves = 4;  // The explorer may prefer a cell a little beyond the nearest.
        constexpr float stops = 4;        // At the far end of the trip, before going home, at home, and one spare.
        constexpr float longest_wait_seconds = 2;  // That any rules demand at the start.

        const float moves_out = moves_between(map().open_view(), cells, mouse_.cell()) + spare_moves;
        const float moves_raced = moves_out + moves_between(map().closed_view(), home(), mouse_.cell()) +
                                  moves_between(map().closed_view(), explorer_.goals(), mouse_.start());

        const Timing& timing = planner_.timing();
        const Robot& robot = timing.robot();
        const float search_speed = std::min(timing.search_speed(), timing.search_turn_speed());
        const float race_speed = timing.slowest_race_speed();
        const float seconds_a_stop = timing.spin(180).seconds() + race_speed / robot.acceleration_mm_s2;
        return seconds_left > moves_out * robot.cell_mm / search_speed + moves_raced * robot.cell_mm / race_speed +
                                  stops * seconds_a_stop + longest_wait_seconds;
    }

    static float moves_between(const Sides& open, const Cells& from, Cell to) {
        Flood<Capacity> flood;
        flood.fill_to(open, from, Cells::only(to));
        return static_cast<float>(flood.distance(to));
    }

    // Racing.

    /// Plans the fastest route from the start that has been seen to be open. False if there is none.
    bool plan_known_route() {
        return planner_.plan(map().closed_view(), mouse_.start(), explorer_.goals(), route_);
    }

    bool go_home_and_race() {
        const bool is_home = race_to(home(), Stop::at_once);
        if (!is_home) return false;
        return race_to(explorer_.goals(), Stop::after_the_line);
    }

    /// After a failed race, gets home and makes sure that a route is known. False if there is no way.
    bool recover() {
        const bool is_home = explorer_.reach(home());
        if (!is_home) return false;
        const bool route_is_known = plan_known_route();
        if (route_is_known) return true;
        return explorer_.reach(explorer_.goals());
    }

    /// Races along the fastest route that has been seen to be open. False if it did not arrive.
    bool race_to(const Cells& targets, Stop stop) {
        const Cell from = mouse_.cell();
        const bool planned = planner_.plan(map().closed_view(), from, targets, route_);
        if (!planned) return false;
        std::span<const Heading> steps = route_.steps();
        if (stop == Stop::at_once) steps = steps.first(steps.size() - static_cast<std::size_t>(route_.room));
        mouse_.clear_notes();
        if (steps.empty()) return true;
        const bool arrived = mouse_.race(steps);
        if (!arrived) learn_from_failed_race(from);
        return arrived;
    }

    void learn_from_failed_race(Cell from) {
        const bool lifted = mouse_.was_lifted();
        if (!lifted) {
            explorer_.map().record(mouse_.cell(), mouse_.heading(),
                                   true);  // It stands facing the wall that it hit.
        } else if (mouse_.sensors_err()) {
            // It may have been lifted for a crash, at any side of the route.
            for_each_step(from, [&](Cell cell, Heading way) { explorer_.map().forget(cell, way); });
        }
        explorer_.look();
    }

    // The planned route.

    template <class Visit>
    void for_each_step(Cell cell, Visit&& visit) const {
        for (const Heading way : route_.steps()) {
            visit(cell, way);
            cell = neighbour(cell, way);
        }
    }

    [[nodiscard]] Sides sides_of_route(Cell from) const {
        Sides sides{};
        for_each_step(from, [&](Cell cell, Heading way) { sides.set(cell, way); });
        return sides;
    }

    void show_route(Colour colour) {
        if (!mouse_.watched()) return;
        mouse_.clear_notes();
        for_each_step(mouse_.start(), [&](Cell cell, Heading) { mouse_.set_colour(cell, colour); });
    }

    Mouse& mouse_;
    Planner<Capacity> planner_;  ///< First, so that it checks the robot before the explorer turns the mouse.
    Explorer<Capacity> explorer_;
    Route<Capacity> route_;
};

}  // namespace micromouse
