// The time-optimal route over straights, diagonals and smooth turns.
//
// It is an A* search whose steps are legs: a straight of any length and the turn after it. A state is the end of a
// turn together with the kind of turn, and so the speed. That makes every leg's time exact, and the result exact
// for Timing.
#pragma once

#include <bit>

#include "detail/arrivals.hpp"
#include "flood.hpp"
#include "route.hpp"

namespace micromouse {

template <int Capacity>
class Planner {
  public:
    using Cells = CellSet<Capacity>;

    static constexpr Ticks no_bound = detail::Arrivals<1>::never;

    // NOLINTNEXTLINE(*-member-init): each plan writes its memory before reading it.
    explicit Planner(const Robot& robot) : timing_(robot), least_a_cell_(timing_.least_ticks_a_cell()) {}

    [[nodiscard]] const Timing& timing() const { return timing_; }

    /// Finds the fastest route from a standstill at `start`. If none takes under `bound`, it returns false and
    /// leaves `route` as it was.
    bool plan(const Passages<Capacity>& open, Cell start, const Cells& goals, Route<Capacity>& route,
              Ticks bound = no_bound) {
        if (goals.has(start)) {
            if (bound > 0) route = {};
            return bound > 0;
        }
        open_ = &open;
        start_ = start;
        best_ = {.time = bound};
        detail::run_tightly<Capacity>([&] { lay_out(goals); });
        arrivals_.clear();
        for (const Heading heading : headings) {
            const Node first{number_of(start), heading, Side::front};
            if (is_open(first)) follow<true>(first, {}, 0);
        }
        for (auto work = arrivals_.take(best_.time); work.states != 0; work = arrivals_.take(best_.time)) {
            for (; work.states != 0; work.states &= work.states - 1) {
                const auto state = static_cast<unsigned>(std::countr_zero(work.states));
                const auto [heading, side, turn] = states[state];
                const Ticks time = arrivals_.time(work.cell, state);
                if (time < best_.time) follow_state({work.cell, heading, side}, turn, time);
            }
        }
        if (best_.time == bound) return false;
        trace_back(route);
        return true;
    }

  private:
    static constexpr unsigned cell_count = Capacity * Capacity;
    static constexpr unsigned goal_flag = 0x10;
    static constexpr int cached_units = 16;
    static constexpr std::array hands{Side::left, Side::right};

    /// A cell, the heading on entering it, and the way taken there. Straight through stands for the cell's centre,
    /// and a corner for the middle of the side entered, on a diagonal.
    struct Node {
        unsigned cell = 0;
        Heading heading = Heading::north;
        Side side = Side::front;

        [[nodiscard]] constexpr bool diagonal() const { return side != Side::front; }
        [[nodiscard]] constexpr Heading leaving() const { return turned(heading, side); }
    };

    struct State {
        Heading heading;
        Side side;
        Turn turn;
    };

    struct Finish {
        Ticks time = 0;
        Node node{};
        Turn turn = Turn::none;
        int room = 0;
    };

    static constexpr unsigned state_of(Heading heading, Side side, Turn turn) {
        return index(heading) * 10 + index(turn) + (side == Side::left ? unsigned{turn_count} : 0);
    }

    static constexpr auto states = [] {
        std::array<State, detail::Arrivals<cell_count>::states> table{};
        for (unsigned state = 0; state < table.size(); ++state) {
            const auto turn = static_cast<Turn>(state % 10 % turn_count);
            const Side corner = state % 10 < turn_count ? Side::right : Side::left;
            table[state] = {static_cast<Heading>(state / 10), ends_diagonal(turn) ? corner : Side::front, turn};
        }
        return table;
    }();

    static constexpr unsigned number_of(Cell cell) { return static_cast<unsigned>(cell.y * Capacity + cell.x); }
    static constexpr Cell cell_of(unsigned number) {
        return {static_cast<int>(number % Capacity), static_cast<int>(number / Capacity)};
    }
    static constexpr unsigned stride(Heading heading) {
        constexpr std::array<unsigned, 4> strides{Capacity, 1, 0U - Capacity, 0U - 1};
        return strides[index(heading)];
    }
    static constexpr Node after(Node node, Side side) {
        return {node.cell + stride(node.leaving()), node.leaving(), side};
    }

    [[nodiscard]] bool is_open(Node node) const { return (exits_[node.cell] & bit(node.leaving())) != 0; }
    [[nodiscard]] bool is_goal(Node node) const { return exits_[node.cell] == goal_flag; }

    /// Lists each cell's exits, without those that no run can use: into a dead end, into the start, or out of the
    /// goal.
    void lay_out(const Cells& goals) {
        const Cells start = Cells::only(start_);
        Passages<Capacity> open = *open_;
        while (true) {
            const Cells south = open.north.north();
            const Cells west = open.east.east();
            const Cells through =
                (open.north & south) | (open.east & west) | ((open.north | south) & (open.east | west));
            const Cells live = through | start | goals;
            const Passages<Capacity> kept = open & Passages<Capacity>::between(live);
            if (!(kept ^ open).any()) break;
            open = kept;
        }
        to_goal_.fill(open, goals);

        const Cells enterable = ~start;
        const std::array<Cells, 4> ways{open.north & enterable.south(), open.east & enterable.west(),
                                        (open.north & enterable).north(), (open.east & enterable).east()};
        exits_.fill(0);
        to_goal_.reached().for_each_slot([&](Cell cell, typename Cells::Slot slot) {
            exits_[number_of(cell)] =
                static_cast<std::uint8_t>(unsigned{ways[0].has(slot)} | unsigned{ways[1].has(slot)} << 1U |
                                          unsigned{ways[2].has(slot)} << 2U | unsigned{ways[3].has(slot)} << 3U);
        });
        goals.for_each([&](Cell cell) { exits_[number_of(cell)] = goal_flag; });
        moves_left_.fill(0);
    }

    MICROMOUSE_FLATTEN void follow_state(Node node, Turn turn, Ticks time) { follow<false>(node, {turn}, time); }

    /// Tries every leg that starts from a node. `Opening` is for the first two legs, whose times are not in the
    /// cache.
    template <bool Opening>
    void follow(Node node, Pace pace, Ticks time) {
        const bool diagonal = node.diagonal();
        for (int units = 0; is_open(node); ++units) {
            if (diagonal) {
                try_turns<Opening, true>(node, pace, units, time);
                node = after(node, opposite(node.side));
                continue;
            }
            for (const Side hand : hands) {
                const Node corner = after(node, hand);
                if (is_open(corner)) try_turns<Opening, false>(corner, pace, units, time);
            }
            node = after(node, Side::front);
            if (is_goal(node)) finish(node, pace, units + 1, Turn::none, time);
        }
    }

    /// Tries the turns whose first corner is `corner`.
    template <bool Opening, bool FromDiagonal>
    void try_turns(Node corner, Pace pace, int units, Ticks time) {
        const auto end_at = [&](Node node, Turn turn) {
            if (is_open(node)) {
                arrive<Opening>(node, pace, units, turn, time);
            } else if (!node.diagonal() && is_goal(node)) {
                finish(node, pace, units, turn, time);
            }
        };
        const Side other = opposite(corner.side);
        end_at(after(corner, Side::front), turn_joining(FromDiagonal, 1, false));
        if (!FromDiagonal) end_at(after(corner, other), Turn::in45);
        const Node second = after(corner, corner.side);
        if (!is_open(second)) return;
        end_at(after(second, Side::front), turn_joining(FromDiagonal, 2, false));
        end_at(after(second, other), turn_joining(FromDiagonal, 2, true));
    }

    template <bool Opening>
    void arrive(Node node, Pace pace, int units, Turn turn, Ticks time) {
        if constexpr (Opening) {
            time += timing_.leg(pace, units, turn);
            if (pace.after(units, turn).from_rest) return follow<true>(node, pace.after(units, turn), time);
        } else {
            time += cached_leg(pace.turn, units, turn);
        }
        std::uint16_t& moves = moves_left_[node.cell];
        if (moves == 0) moves = static_cast<std::uint16_t>(to_goal_.distance(cell_of(node.cell)));
        const Ticks estimate = time + (moves - 1U) * least_a_cell_;
        if (estimate < best_.time)
            arrivals_.offer(node.cell, state_of(node.heading, node.side, turn), time, estimate);
    }

    Ticks cached_leg(Turn from, int units, Turn turn) {
        if (units >= cached_units) return timing_.leg({from}, units, turn);
        // The turns that can follow any one kind differ in these two respects.
        const auto kind = static_cast<std::size_t>(corners_of(turn) - 1 + (ends_diagonal(turn) ? 2 : 0));
        std::uint16_t& cached = legs_[index(from)][kind][static_cast<std::size_t>(units)];
        if (cached != 0) return cached;
        const Ticks ticks = timing_.leg({from}, units, turn);
        if (ticks <= UINT16_MAX) cached = static_cast<std::uint16_t>(ticks);
        return ticks;
    }

    [[gnu::noinline]] void finish(Node node, Pace pace, int units, Turn turn, Ticks time) {
        int room = 0;
        for (Cell cell = cell_of(node.cell); cell != start_ && open_->has(cell, node.heading);
             cell = neighbour(cell, node.heading)) {
            ++room;
        }
        const Ticks ticks = timing_.leg(pace, units, turn, room);
        if (time + ticks >= best_.time) return;
        while (room > 0 && timing_.leg(pace, units, turn, room - 1) == ticks)
            --room;  // Run on no further than helps.
        best_ = {time + ticks, node, turn, room};
    }

    // No state records where it came from. The way back is found by looking for a leg whose time fits exactly.

    void trace_back(Route<Capacity>& route) const {
        route.keep_last(0);
        route.ticks = best_.time;
        route.room = best_.room;
        for (int i = 0; i < best_.room; ++i) route.prepend(best_.node.heading);
        Finish end = best_;
        while (end.node.cell != number_of(start_) && (find_leg(end, route, false) || find_leg(end, route, true))) {
            end.room = Timing::goes_on;
        }
    }

    /// Moves `end` back over the leg that led to it. With `opening`, it looks for the first two legs at once.
    bool find_leg(Finish& end, Route<Capacity>& route, bool opening) const {
        const std::size_t known = route.steps().size();
        for (const Side hand : hands) {
            route.keep_last(known);
            Node node = end.node;
            bool on_route = end.turn == Turn::none || back_over_turn(node, end.turn, hand, route);
            for (int units = 0; on_route; ++units) {
                const bool is_a_leg = units > 0 || end.turn != Turn::none;
                if (is_a_leg && (opening ? opens_at(node, units, end, route) : starts_at(node, units, end)))
                    return true;
                on_route = step_back(node, node.diagonal() ? opposite(node.side) : Side::front, route);
            }
        }
        route.keep_last(known);
        return false;
    }

    /// Whether the leg to `end` can have started at this node. If so, `end` moves there.
    bool starts_at(Node node, int units, Finish& end) const {
        const auto fits = [&](Ticks time, Turn turn) {
            if (time > end.time || time + timing_.leg({turn}, units, end.turn, end.room) != end.time) return false;
            end = {time, node, turn};
            return true;
        };
        if (node.cell == number_of(start_)) return !node.diagonal() && fits(0, Turn::none);
        for (unsigned i = 0; i < turn_count && arrivals_.reached(node.cell); ++i) {
            const auto turn = static_cast<Turn>(i);
            if (ends_diagonal(turn) != node.diagonal()) continue;
            if (fits(arrivals_.time(node.cell, state_of(node.heading, node.side, turn)), turn)) return true;
        }
        return false;
    }

    /// The same, for a node that is reached by a turn straight from the standing start.
    bool opens_at(Node node, int units, Finish& end, Route<Capacity>& route) const {
        const std::size_t known = route.steps().size();
        for (int corners = 1; corners <= 2; ++corners) {
            const Turn turn = turn_joining(false, corners, node.diagonal());
            if (timing_.leg({}, 0, turn) + timing_.leg({turn, true}, units, end.turn, end.room) != end.time)
                continue;
            for (const Side hand : hands) {
                Node first = node;
                if (back_over_turn(first, turn, hand, route) && first.cell == number_of(start_)) {
                    end.node = first;
                    return true;
                }
                route.keep_last(known);
            }
        }
        return false;
    }

    bool back_over_turn(Node& node, Turn turn, Side hand, Route<Capacity>& route) const {
        if (node.side == hand || !step_back(node, hand, route)) return false;
        if (corners_of(turn) == 2 && !step_back(node, hand, route)) return false;
        return starts_diagonal(turn) || step_back(node, Side::front, route);
    }

    /// Goes to the cell before, supposing that the route took `side` there.
    bool step_back(Node& node, Side side, Route<Capacity>& route) const {
        route.prepend(node.heading);
        const Heading entered = side == Side::front ? node.heading : turned(node.heading, opposite(side));
        node = {node.cell - stride(node.heading), entered, side};
        return node.cell < cell_count && is_open(node);
    }

    Timing timing_;
    Ticks least_a_cell_;
    std::array<std::array<std::array<std::uint16_t, cached_units>, 4>, turn_count> legs_{};

    const Passages<Capacity>* open_ = nullptr;
    Cell start_;
    Finish best_;
    Flood<Capacity> to_goal_;
    std::array<std::uint8_t, cell_count> exits_;
    std::array<std::uint16_t, cell_count> moves_left_;  ///< Read from `to_goal_` when first needed.
    detail::Arrivals<cell_count> arrivals_;
};

}  // namespace micromouse
