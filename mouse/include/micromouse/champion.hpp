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
    explicit Champion(Mouse& mouse) : mouse_(mouse), explorer_(mouse), planner_(mouse.robot()) {}

    void run() {
        if (!explorer_.reach(explorer_.goals())) return mouse_.no_route();
        // A race fails only through a lift or a misread wall. The map has then learnt something, so try again.
        for (int attempt = 0; attempt < most_attempts && mouse_.runs_left() > 0; ++attempt) {
            prove_fastest_route();
            if (race_to(Cells::only(mouse_.start()), Stop::at_once) &&
                race_to(explorer_.goals(), Stop::after_the_line))
                return;
            if (!explorer_.reach(Cells::only(mouse_.start()))) return;
            if (!route_is_known() && !explorer_.reach(explorer_.goals())) return;
        }
    }

  private:
    using Cells = CellSet<Capacity>;
    using Sides = Passages<Capacity>;

    enum class Stop : std::uint8_t { at_once, after_the_line };

    static constexpr int most_attempts = 100;

    /// Plans as if every unseen side were open, and goes to look at those that the plan relies on, until no such
    /// plan beats the best route already seen. Proving the shortest route comes first: it rules out most rivals,
    /// and a flood costs a hundredth of a plan.
    void prove_fastest_route() {
        const WallMap<Capacity>& map = explorer_.map();
        prove_shortest_route(mouse_, explorer_,
                             [&](const Cells& doubtful) { return has_time_to_explore(doubtful); });
        while (route_is_known() &&
               planner_.plan(map.open_view(), mouse_.start(), explorer_.goals(), route_, route_.ticks)) {
            const Sides planned = sides_of_route(mouse_.start());
            show_route(Colour::dark_cyan);
            while (!(planned & map.walls()).any() && (planned & map.unseen()).any()) {
                const Cells doubtful = (planned & map.unseen()).cells();
                if (!has_time_to_explore(doubtful) || !explorer_.approach(doubtful, [](Cell) { return 0; })) return;
            }
        }
    }

    /// Whether the mouse could search its way to the nearest of the cells and back, and still get home and race.
    bool has_time_to_explore(const Cells& cells) {
        if (mouse_.runs_left() <= 1)
            return false;  // Crossing the start and the goal again would use up the last run.
        const float left = mouse_.seconds_left();
        if (left >= Mouse::unlimited_seconds) return true;

        const WallMap<Capacity>& map = explorer_.map();
        const auto moves_between = [&](const Sides& open, const Cells& from, Cell to) {
            Flood<Capacity> flood;
            flood.fill_to(open, from, Cells::only(to));
            return static_cast<float>(flood.distance(to));
        };
        const Timing& timing = planner_.timing();
        const float cell_mm = mouse_.robot().cell_mm;
        const float searching = moves_between(map.open_view(), cells, mouse_.cell()) + 4;
        const float racing = searching +
                             moves_between(map.closed_view(), Cells::only(mouse_.start()), mouse_.cell()) +
                             moves_between(map.closed_view(), explorer_.goals(), mouse_.start());
        const float stops =
            4 * (timing.spin_seconds(180) + timing.slowest_turn_speed() / mouse_.robot().acceleration_mm_s2);
        constexpr float longest_wait_seconds = 2;
        return left > searching * cell_mm / timing.search_turn_speed() +
                          racing * cell_mm / timing.slowest_turn_speed() + stops + longest_wait_seconds;
    }

    bool route_is_known() {
        return planner_.plan(explorer_.map().closed_view(), mouse_.start(), explorer_.goals(), route_);
    }

    /// Races along the fastest route that has been seen to be open.
    bool race_to(const Cells& targets, Stop stop) {
        const Cell from = mouse_.cell();
        if (!planner_.plan(explorer_.map().closed_view(), from, targets, route_)) return false;
        std::span<const Heading> steps = route_.steps();
        if (stop == Stop::at_once) steps = steps.first(steps.size() - static_cast<std::size_t>(route_.room));
        if (mouse_.watched()) mouse_.clear_notes();
        if (steps.empty() || mouse_.race(steps)) return true;

        if (!mouse_.was_lifted()) {
            explorer_.map().record(mouse_.cell(), mouse_.heading(), true);
        } else if (mouse_.sensors_err()) {
            for_each_step(
                from, [&](Cell cell, Heading way) { explorer_.map().forget(cell, way); });  // One may be a wall.
        }
        explorer_.look();
        return false;
    }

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
    Explorer<Capacity> explorer_;
    Planner<Capacity> planner_;
    Route<Capacity> route_;
};

}  // namespace micromouse
