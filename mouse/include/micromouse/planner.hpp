// The time-optimal route over straights, diagonals and smooth turns.
//
// It is an A* search whose steps are legs: a straight or a diagonal of any length, and the turn after it. A state
// is the end of a turn together with the kind of turn, and so the speed. That makes every leg's time exact, and the
// result exact for Timing. The estimate of the time still to go is the flood's distance at the highest speed.
#pragma once

#include <bit>
#include <optional>

#include "detail/arrivals.hpp"
#include "detail/platform.hpp"
#include "flood.hpp"
#include "require.hpp"
#include "route.hpp"

namespace micromouse {

/// A `Compact` planner, which is the default on a microcontroller, needs half the memory. For a robot with a very
/// slow move it pays for that with a longer tick.
template <int Capacity, bool Compact = MICROMOUSE_ON_COMPUTER == 0>
class Planner {
  public:
    using Cells = CellSet<Capacity>;

    static constexpr Ticks no_bound = never;

    // NOLINTNEXTLINE(*-member-init): each plan writes its memory before reading it.
    explicit Planner(const Robot& robot)
        : timing_(robot, Arrivals::longest_delay),
          least_ticks_a_cell_(timing_.least_ticks_a_cell()),
          arrivals_(timing_.hopeless_delay()) {}

    [[nodiscard]] const Timing& timing() const { return timing_; }

    /// Finds the fastest route from a standstill at `start`. If none takes under `bound`, it returns false and
    /// leaves `route` as it was.
    bool plan(const Passages<Capacity>& open, Cell start, const Cells& goals, Route<Capacity>& route,
              Ticks bound = no_bound) {
        require(start.x >= 0 && start.y >= 0, "the start is outside the maze");
        require_capacity(Capacity, start.x + 1, start.y + 1);
        if (goals.has(start)) {
            if (bound > 0) route.clear();
            return bound > 0;
        }
        open_ = &open;
        start_ = start;
        best_ = {.time = bound};
        detail::run_tightly<Capacity>([&] { list_exits(goals); });
        search();
        if (best_.time == bound) return false;
        trace_back(route);
        return true;
    }

  private:
    static constexpr unsigned cell_count = Capacity * Capacity;
    static constexpr std::array hands{Side::left, Side::right};

    /// What `exits_` holds for a goal. It has no heading's bit, since a run ends there.
    static constexpr std::uint8_t goal_mark = all_headings + 1;

    /// Legs shorter than this have their times kept in `leg_cache_`.
    static constexpr int cached_units = 16;

    using Arrivals = detail::Arrivals<cell_count, Compact>;

    /// A cell, the heading on entering it, and the way taken there. Straight through stands for the cell's centre,
    /// and a corner for the middle of the side entered, on a diagonal.
    struct Node {
        unsigned cell = 0;
        Heading heading = Heading::north;
        Side side = Side::front;

        [[nodiscard]] constexpr bool diagonal() const { return side != Side::front; }
        [[nodiscard]] constexpr Heading leaving() const { return turned(heading, side); }

        /// The way taken in the cells before and after, on the same line: a diagonal corners left and right in
        /// turn.
        [[nodiscard]] constexpr Side side_along_line() const { return diagonal() ? opposite(side) : Side::front; }
    };

    /// Where, when and with which turn a leg ends.
    struct LegEnd {
        Ticks time = 0;
        Node node{};
        Turn turn = Turn::none;
        int room = Timing::goes_on;
    };

    // Cells go by number here, so that a step is one addition.

    static constexpr unsigned number_of(Cell cell) { return static_cast<unsigned>(cell.y * Capacity + cell.x); }
    static constexpr Cell cell_of(unsigned number) {
        return {static_cast<int>(number % Capacity), static_cast<int>(number / Capacity)};
    }
    static constexpr unsigned stride(Heading heading) {
        constexpr std::array<int, 4> strides{Capacity, 1, -Capacity, -1};
        return static_cast<unsigned>(strides[index(heading)]);
    }

    /// The next node of a route and the previous one, given the way that it takes there.
    static constexpr Node after(Node node, Side side) {
        return {node.cell + stride(node.leaving()), node.leaving(), side};
    }
    static constexpr Node before(Node node, Side side) {
        const Heading entered = side == Side::front ? node.heading : turned(node.heading, opposite(side));
        return {node.cell - stride(node.heading), entered, side};
    }

    static constexpr unsigned state_of(Node node, Turn turn) {
        return detail::number_of({node.heading, node.side, turn});
    }

    /// Whether a route can leave the node's cell by the node's way.
    [[nodiscard]] bool is_open(Node node) const { return (exits_[node.cell] & bit(node.leaving())) != 0; }
    [[nodiscard]] bool is_goal(Node node) const { return exits_[node.cell] == goal_mark; }
    [[nodiscard]] bool is_start(Node node) const { return node.cell == number_of(start_); }

    // Preparing.

    /// The passages, with each dead end filled in unless it leads to one of the `ends`.
    static Passages<Capacity> without_dead_ends(Passages<Capacity> open, const Cells& ends) {
        while (true) {
            const Cells south = open.north.north();
            const Cells west = open.east.east();
            const Cells with_two_exits =
                (open.north & south) | (open.east & west) | ((open.north | south) & (open.east | west));
            const Passages<Capacity> kept = open & Passages<Capacity>::between(with_two_exits | ends);
            if (!(kept ^ open).any()) return open;
            open = kept;
        }
    }

    /// Lists each cell's exits, without those that no run can use: into a dead end, into the start, or out of the
    /// goal.
    void list_exits(const Cells& goals) {
        const Cells start = Cells::only(start_);
        const Passages<Capacity> open = without_dead_ends(*open_, start | goals);
        to_goal_.fill(open, goals);

        const Cells enterable = ~start;
        const Steps<Capacity> steps{open.north & enterable.south(), open.east & enterable.west(),
                                    (open.north & enterable).north(), (open.east & enterable).east()};
        exits_.fill(0);
        to_goal_.reached().for_each_slot([&](Cell cell, typename Cells::Slot slot) {
            exits_[number_of(cell)] = static_cast<std::uint8_t>(steps.headings_from(slot));
        });
        goals.for_each([&](Cell cell) { exits_[number_of(cell)] = goal_mark; });
        moves_to_goal_.fill(0);
    }

    // Searching forwards.

    /// Follows on from the most promising cell, until none can beat the best finish.
    void search() {
        arrivals_.clear();
        for (const Heading heading : headings) {
            const Node first{number_of(start_), heading, Side::front};
            if (is_open(first)) follow<true>(first, {}, 0);
        }
        for (auto work = arrivals_.take(best_.time); work.states != 0; work = arrivals_.take(best_.time)) {
            for (; work.states != 0; work.states = without_lowest_bit(work.states)) {
                const auto state = static_cast<unsigned>(std::countr_zero(work.states));
                const auto [heading, side, turn] = detail::states[state];
                const Ticks time = arrivals_.time(work.cell, state);
                if (time < best_.time) follow_state({work.cell, heading, side}, turn, time);
            }
        }
    }

    MICROMOUSE_FLATTEN void follow_state(Node node, Turn turn, Ticks time) { follow<false>(node, {turn}, time); }

    /// Tries every leg that starts from a node. `Opening` is for those whose times depend on the standing start:
    /// the first leg, and the second if the first is only a turn.
    template <bool Opening>
    void follow(Node node, LastTurn last, Ticks time) {
        const bool diagonal = node.diagonal();
        for (int units = 0; is_open(node); ++units) {
            if (diagonal) {
                try_turns<Opening, true>(node, last, units, time);
                node = after(node, opposite(node.side));
                continue;
            }
            for (const Side hand : hands) {
                const Node corner = after(node, hand);
                if (is_open(corner)) try_turns<Opening, false>(corner, last, units, time);
            }
            node = after(node, Side::front);
            if (is_goal(node)) finish(node, last, units + 1, Turn::none, time);
        }
    }

    /// Tries the turns whose first corner is `corner`. After one corner or two, a route either goes straight on or
    /// corners the other way, which puts it on a diagonal.
    template <bool Opening, bool FromDiagonal>
    void try_turns(Node corner, LastTurn last, int units, Ticks time) {
        const auto end_at = [&](Node node, Turn turn) {
            if (is_open(node)) {
                arrive<Opening>(node, last, units, turn, time);
            } else if (!node.diagonal() && is_goal(node)) {
                finish(node, last, units, turn, time);
            }
        };
        const Side other_hand = opposite(corner.side);
        end_at(after(corner, Side::front), turn_joining(FromDiagonal, 1, false));
        if (!FromDiagonal) end_at(after(corner, other_hand), Turn::in45);  // From a diagonal, that is no turn.
        const Node second = after(corner, corner.side);
        if (!is_open(second)) return;
        end_at(after(second, Side::front), turn_joining(FromDiagonal, 2, false));
        end_at(after(second, other_hand), turn_joining(FromDiagonal, 2, true));
    }

    /// Takes a leg that began at `time` and ends at the node, short of the goal.
    template <bool Opening>
    void arrive(Node node, LastTurn last, int units, Turn turn, Ticks time) {
        if constexpr (Opening) {
            time += timing_.leg(last, units, turn);
            // No state stands for a turn that began from rest, so follow it on at once.
            if (last.after(units, turn).from_rest) return follow<true>(node, last.after(units, turn), time);
        } else {
            time += cached_leg(last.turn, units, turn);
        }
        std::uint16_t& moves = moves_to_goal_[node.cell];
        if (moves == 0) moves = static_cast<std::uint16_t>(to_goal_.distance(cell_of(node.cell)));
        const Ticks estimate = time + (moves - 1U) * least_ticks_a_cell_;  // The last move ends at the goal line.
        if (estimate < best_.time) arrivals_.offer(node.cell, state_of(node, turn), time, estimate);
    }

    Ticks cached_leg(Turn from, int units, Turn turn) {
        if (units >= cached_units) return timing_.leg({from}, units, turn);
        // The turns that can follow any one kind differ in these two respects.
        auto& by_units = leg_cache_[index(from)][ends_diagonal(turn) ? 1 : 0][corners_of(turn) == 2 ? 1 : 0];
        auto& cached = by_units[static_cast<std::size_t>(units)];
        if (cached != 0) return cached;
        const Ticks ticks = timing_.leg({from}, units, turn);
        if (ticks <= Arrivals::longest_delay) cached = static_cast<typename Arrivals::Stored>(ticks);
        return ticks;
    }

    /// Takes a leg that began at `time` and ends in the goal, and chooses how far to run on.
    [[gnu::noinline]] void finish(Node node, LastTurn last, int units, Turn turn, Ticks time) {
        const auto ticks_with = [&](int room) { return timing_.leg(last, units, turn, room); };
        int room = room_beyond(node);
        Ticks ticks = ticks_with(room);
        // More room never hurts, except that a straight slower than the last turn may be worse than none at all.
        if (timing_.turn_speed(turn) > timing_.robot().top_speed_mm_s && ticks_with(0) < ticks) {
            room = 0;
            ticks = ticks_with(room);
        }
        if (time + ticks >= best_.time) return;
        while (room > 0 && ticks_with(room - 1) == ticks) --room;  // Run on no further than helps.
        best_ = {time + ticks, node, turn, room};
    }

    /// How many cells the robot could run straight on. It stops in the start cell, if it gets there.
    [[nodiscard]] int room_beyond(Node node) const {
        int room = 0;
        Cell cell = cell_of(node.cell);
        for (; cell != start_ && open_->has(cell, node.heading); cell = neighbour(cell, node.heading)) ++room;
        return room;
    }

    // Tracing back. To save memory, no state records where it came from. The way back is found by looking for a
    // leg whose time fits exactly.

    /// A leg, and the end of the one before it.
    struct Link {
        LegEnd from;
        Leg leg;
    };

    /// What a leg can have started from.
    enum class Origin : std::uint8_t { stored, opening_turn };

    void trace_back(Route<Capacity>& route) const {
        route.clear();
        route.ticks = best_.time;
        route.room = best_.room;
        for (int i = 0; i < best_.room; ++i) route.prepend(best_.node.heading);
        for (LegEnd end = best_; !is_start(end.node);) {
            std::optional<Link> link = find_link(end, Origin::stored);
            if (!link) link = find_link(end, Origin::opening_turn);
            if (!link) report_misuse("the planner cannot trace its route: are the passages inside the outer wall?");
            prepend_leg(end.node, link->leg, route);
            end = link->from;
        }
    }

    /// Tries each leg that could lead to `end`, shortest first, until one has an origin that accounts for the time.
    [[nodiscard]] std::optional<Link> find_link(const LegEnd& end, Origin origin) const {
        for (const Side hand : hands) {
            std::optional<Node> node = before_turn(end.node, end.turn, hand);
            for (int units = 0; node; ++units) {
                const Leg leg{units, end.turn, hand};
                if (!leg.is_empty()) {
                    const std::optional<LegEnd> from = origin == Origin::stored
                                                           ? stored_end_at(*node, units, end)
                                                           : opening_turn_at(*node, units, end);
                    if (from) return Link{*from, leg};
                }
                node = open_before(*node, node->side_along_line());
            }
        }
        return std::nullopt;
    }

    /// The standing start, or a state of the search, from which so many units and a turn reach `end` on time.
    [[nodiscard]] std::optional<LegEnd> stored_end_at(Node node, int units, const LegEnd& end) const {
        const auto fits = [&](Ticks time, Turn turn) {
            return time <= end.time && time + timing_.leg({turn}, units, end.turn, end.room) == end.time;
        };
        if (is_start(node)) {
            if (node.diagonal() || !fits(0, Turn::none)) return std::nullopt;
            return LegEnd{0, node, Turn::none};
        }
        if (!arrivals_.reached(node.cell)) return std::nullopt;
        for (const Turn turn : all_turns) {
            if (ends_diagonal(turn) != node.diagonal()) continue;
            const Ticks time = arrivals_.time(node.cell, state_of(node, turn));
            if (fits(time, turn)) return LegEnd{time, node, turn};
        }
        return std::nullopt;
    }

    /// The same for a turn straight from the standing start, which is no state of the search.
    [[nodiscard]] std::optional<LegEnd> opening_turn_at(Node node, int units, const LegEnd& end) const {
        for (int corners = 1; corners <= 2; ++corners) {
            const Turn turn = turn_joining(false, corners, node.diagonal());
            const Ticks time = timing_.leg({}, 0, turn);
            if (time + timing_.leg({turn, true}, units, end.turn, end.room) != end.time) continue;
            for (const Side hand : hands) {
                const std::optional<Node> first = before_turn(node, turn, hand);
                if (first && is_start(*first)) return LegEnd{time, node, turn};
            }
        }
        return std::nullopt;
    }

    /// The previous node, if the maze allows a route to take that way there.
    [[nodiscard]] std::optional<Node> open_before(Node node, Side side) const {
        const Node previous = before(node, side);
        if (previous.cell >= cell_count || !is_open(previous)) return std::nullopt;
        return previous;
    }

    /// Where a turn that ends at the node began, if the maze allows it.
    [[nodiscard]] std::optional<Node> before_turn(Node end, Turn turn, Side hand) const {
        if (turn == Turn::none) return end;
        if (end.side == hand) return std::nullopt;  // That corner would have been part of the turn.
        std::optional<Node> node = open_before(end, hand);
        if (node && corners_of(turn) == 2) node = open_before(*node, hand);
        if (node && !starts_diagonal(turn)) node = open_before(*node, Side::front);
        return node;
    }

    /// Writes the steps of a leg that ends at the node.
    static void prepend_leg(Node node, Leg leg, Route<Capacity>& route) {
        const auto step_back = [&](Side side) {
            route.prepend(node.heading);
            node = before(node, side);
        };
        if (leg.turn != Turn::none) {
            for (int i = 0; i < corners_of(leg.turn); ++i) step_back(leg.hand);
            if (!starts_diagonal(leg.turn)) step_back(Side::front);
        }
        for (int i = 0; i < leg.units; ++i) step_back(node.side_along_line());
    }

    using TimesByUnits = std::array<typename Arrivals::Stored, cached_units>;

    Timing timing_;
    Ticks least_ticks_a_cell_;
    std::array<std::array<std::array<TimesByUnits, 2>, 2>, turn_count> leg_cache_{};  ///< 0 until it is known.

    // These belong to one plan.
    const Passages<Capacity>* open_ = nullptr;
    Cell start_;
    LegEnd best_;  ///< The quickest finish so far.
    Flood<Capacity> to_goal_;
    std::array<std::uint8_t, cell_count> exits_;
    std::array<std::uint16_t, cell_count> moves_to_goal_;  ///< 0 until it is first read from `to_goal_`.
    Arrivals arrivals_;
};

}  // namespace micromouse
