// The referee senses and moves, on the half-cell lattice with its eight bearings, and keeps the tally.
//
// `look` and `advance` report each detail to a callback. Where that does nothing, the compiler leaves nothing of
// it, so a run that nobody follows is as quick as if there were no such thing.
#pragma once

#include <cstdlib>
#include <memory>
#include <span>

#include "contest/run_setup.hpp"
#include "run/outcome.hpp"

namespace micromouse {

/// Where a referee keeps its books: the tally, and for each lattice point whether the mouse has seen it to be open.
struct Ledger {
    Tally* tally = nullptr;
    std::span<bool> seen{};
};

class Referee {
  public:
    /// How a move came out.
    struct Progress {
        std::int64_t half_steps = 0;
        bool entered = false;  ///< One cell or more.
        bool crashed = false;
        bool cut_off = false;  ///< It was stopped short of a move past the limit.
    };

    /// A `ledger` must be zeroed. Without one, the referee keeps its own.
    Referee(const Maze& maze, const RunSetup& setup, Ledger ledger = {});
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;

    [[nodiscard]] const Tally& tally() const { return tally_; }
    [[nodiscard]] std::span<const bool> seen() const { return seen_; }
    [[nodiscard]] Point point() const { return at_; }
    [[nodiscard]] Bearing bearing() const { return bearing_; }
    [[nodiscard]] bool in_goal() const { return in_goal_; }

    /// Whether any of the next `reach` half steps is blocked, looking so many eighths clockwise. `read(side, wall)`
    /// is given the truth about each side on the way, and returns what the sensor makes of it.
    template <class Read>
    bool look(int eighths, int reach, Read&& read);

    void turn(int eighths) {
        bearing_ = rotated(bearing_, eighths);
        tally_.eighths += std::abs(eighths);
    }

    /// Goes as far as it can of so many half steps, and calls `entered(cell)` for each cell on the way.
    template <class Entered>
    Progress advance(std::int64_t asked, Entered&& entered);

    /// Puts the mouse back at the start. False if that only repeats the last lift, since the mouse has neither
    /// entered a cell nor crashed in between.
    bool lift();

    void mark_race() {
        if (tally_.cell == maze_.start()) tally_.moves_before_race = tally_.moves;
    }

    // For a run that another referee has judged already.

    void mark_seen(Point side) { seen_[maze_.index_of(side)] = true; }
    void adopt_seen(std::span<const bool> seen) { std::ranges::copy(seen, seen_.begin()); }
    void adopt_tally(const Tally& tally) { tally_ = tally; }

  private:
    /// A row of the lattice has an odd length, so the sides are the points with an odd index.
    static bool is_side(std::size_t index) { return index % 2 == 1; }
    [[nodiscard]] bool is_solid(std::size_t index) const { return (lattice_[index] & Maze::solid) != 0; }

    void stand_at_start();
    void enter(Cell cell);

    const Maze& maze_;
    const std::uint8_t* lattice_;
    std::array<std::size_t, 8> strides_{};  ///< By bearing, what a half step adds to an index.
    std::int64_t max_moves_;
    bool until_goal_;

    Tally own_tally_;
    std::unique_ptr<bool[]> own_seen_;  // NOLINT(*-c-arrays): a vector would pack them into bits.
    Tally& tally_;
    std::span<bool> seen_;

    Point at_;
    std::size_t index_ = 0;  ///< The same place, as an index into the lattice.
    Bearing bearing_ = 0;
    bool in_goal_ = false;
    std::int64_t activity_at_last_lift_ = -1;  ///< The moves and crashes by then.
};

template <class Read>
bool Referee::look(int eighths, int reach, Read&& read) {
    const Bearing way = rotated(bearing_, eighths);
    Point point = at_;
    std::size_t index = index_;
    for (int step = 0, sides = 0; step < reach; ++step) {
        point = point + half_steps[way];
        index += strides_[way];
        const bool solid = is_solid(index);
        if (!is_side(index)) {
            if (solid) return true;  // A post.
            continue;
        }
        ++sides;
        if (sides > 1) tally_.looked_far = true;
        const bool wall = read(point, solid);
        seen_[index] |= !wall;
        const bool leaves_the_maze = solid && !wall && !maze_.is_inner(point);
        if (wall || leaves_the_maze || step + 1 == reach) return wall;
    }
    return false;
}

template <class Entered>
Referee::Progress Referee::advance(std::int64_t asked, Entered&& entered) {
    const Point step = half_steps[bearing_];
    const std::size_t stride = strides_[bearing_];
    Progress progress{.crashed = asked < 1};
    for (; progress.half_steps < asked; ++progress.half_steps) {
        const std::size_t next = index_ + stride;
        if (is_solid(next)) [[unlikely]] {
            progress.crashed = true;
            break;
        }
        // A cell is entered by stepping off the side between it and the last one.
        const Cell cell = cell_crossed(at_, at_ + step);
        const bool enters = is_side(index_) && cell != tally_.cell;
        if (tally_.moves == max_moves_) [[unlikely]] {
            const bool about_to_enter = is_side(next) && progress.half_steps + 1 < asked;
            progress.cut_off = enters || about_to_enter;
            if (progress.cut_off) break;
        }
        at_ = at_ + step;
        index_ = next;
        seen_[next] = true;
        if (!enters) continue;
        enter(cell);
        progress.entered = true;
        entered(cell);
    }
    if (progress.crashed) ++tally_.crashes;
    return progress;
}

inline void Referee::enter(Cell cell) {
    ++tally_.moves;
    tally_.cell = cell;
    in_goal_ = (lattice_[is_side(index_) ? maze_.index_of(centre_of(cell)) : index_] & Maze::goal) != 0;
    if (in_goal_ && !tally_.solved()) [[unlikely]] {
        tally_.moves_to_goal = tally_.moves;
        if (until_goal_) max_moves_ = tally_.moves;
    }
}

}  // namespace micromouse
