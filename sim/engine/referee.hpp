// The one referee. It answers senses and applies moves on the half-cell lattice, for every kind of controller.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/event.hpp"
#include "engine/mms_stats.hpp"
#include "engine/outcome.hpp"
#include "engine/sketch.hpp"
#include "maze/maze.hpp"

namespace micromouse {

/// Where a referee keeps its books: the tally, and a flag for each lattice point that the mouse has seen.
struct Ledger {
    Tally* tally = nullptr;
    std::span<std::uint8_t> seen{};
};

class Referee {
  public:
    /// A mouse is idle after this many senses, turns and crashes without entering a cell.
    static constexpr int idle_limit = 100'000;

    /// A `ledger` must be zeroed. Without one, the referee keeps its own.
    Referee(const Maze& maze, const RunSetup& setup, Listener* listener = nullptr, Ledger ledger = {});
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;

    /// For an mms program: keeps its statistics, and turns each reset into a request that it must acknowledge.
    void host_mms_program();

    [[nodiscard]] const Maze& maze() const { return maze_; }
    [[nodiscard]] const RunSetup& setup() const { return setup_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }
    [[nodiscard]] Point point() const { return at_; }
    [[nodiscard]] bool on_goal_centre() const { return (maze_.lattice()[spot_] & Maze::goal) != 0; }
    [[nodiscard]] Bearing bearing() const { return bearing_; }
    [[nodiscard]] const MmsStats* mms_stats() const { return mms_stats_.get(); }
    [[nodiscard]] bool watched() const { return watched_; }
    [[nodiscard]] bool hit_move_limit() const { return at_limit_; }
    [[nodiscard]] float seconds_left() const;
    [[nodiscard]] int runs_left() const;

    // Commands. Each may throw an Ending.

    /// Whether any of the next `reach` half steps is blocked, looking so many eighths clockwise.
    bool look(int eighths, int reach = 1);
    void turn(int eighths);

    /// False if the mouse crashed or was lifted.
    bool advance(std::int64_t half_steps);
    void lift();
    void begin_race();
    void end_race();
    /// The mouse is waiting for a person, which is not idling.
    void pause();

    /// Counts a request that does nothing towards the idle limit.
    void count_idle(int requests = 1) {
        idle_ += requests;
        if (idle_ > idle_limit) [[unlikely]] {
            end_idle();
        }
    }

    /// `look` and `advance` for a mouse that is on a cell's centre, when no listener, clock or fault needs a say.
    [[nodiscard]] bool unobserved() const { return unobserved_; }
    Walls walls_unobserved();
    bool wall_unobserved(Side side);
    bool step_unobserved(Side side);

    // Resets, for an mms program.

    void press_reset() { reset_pressed_ = true; }
    [[nodiscard]] bool reset_pending() const { return reset_pressed_; }

    /// The program asks whether Reset has been pressed.
    bool poll_reset();
    void acknowledge_reset();

    // Notes. One about a place outside the maze is ignored.

    void note(const Event& event);
    void clear_notes(Event::Kind kind);
    void flush_notes();
    void log(std::string_view text);

    /// Applies an event that another referee emitted. No limit, fault or rule acts on it.
    void replay(const Event& event);

    /// Takes over what another referee of the same run saw and, with `tally`, its totals too.
    void adopt(Ledger ledger, bool tally);

    /// Stops the clock and gives the result.
    Outcome finish(Ending ending);

  private:
    struct Timekeeping {
        Contest contest;
        Clock clock;

        Timekeeping(const Maze& maze, const Rules& rules, const Robot& robot)
            : contest(maze, rules), clock(maze, robot, rules.wait_seconds, contest) {}
    };

    void apply_turn(int eighths);
    bool apply_move(std::int64_t half_steps);
    void stand_at(Point point);
    void enter(Cell cell, bool goal);
    [[nodiscard]] bool misreads(Point side) const;
    void emit(const Event& event);
    void intervene(bool crashed);
    void schedule_reset();
    [[noreturn]] static void end_idle();
    [[nodiscard]] std::string describe(Ended kind) const;

    const Maze& maze_;
    RunSetup setup_;
    Listener* listener_;
    bool watched_;
    bool live_;
    bool unobserved_;

    Tally own_tally_;
    std::vector<std::uint8_t> own_seen_;
    Tally& tally_;
    std::span<std::uint8_t> seen_;

    Point at_;
    std::size_t spot_ = 0;  ///< The same place, as an index into the lattice.
    std::array<std::size_t, 8> strides_{};
    Bearing bearing_;
    int idle_ = 0;
    bool racing_ = false;
    bool at_limit_ = false;

    Random fault_random_;
    int resets_left_;
    std::int64_t next_reset_ = 0;
    bool hosts_mms_ = false;
    bool reset_pressed_ = false;

    std::unique_ptr<Timekeeping> timekeeping_;
    std::unique_ptr<MmsStats> mms_stats_;
    std::unique_ptr<Sketch> sketch_;
};

inline void Referee::enter(Cell cell, bool goal) {
    ++tally_.moves;
    tally_.cell = cell;
    idle_ = 0;
    if (goal && !tally_.solved()) tally_.moves_to_goal = tally_.moves;
}

inline Walls Referee::walls_unobserved() {
    count_idle(3);
    const std::uint8_t* const lattice = maze_.lattice().data();
    const std::size_t left = spot_ + strides_[rotated(bearing_, -2)];
    const std::size_t front = spot_ + strides_[bearing_];
    const std::size_t right = spot_ + strides_[rotated(bearing_, 2)];
    const Walls walls{lattice[left] != 0, lattice[front] != 0, lattice[right] != 0};
    std::uint8_t* const seen = seen_.data();
    seen[left] = seen[front] = seen[right] = 1;
    return walls;
}

inline bool Referee::wall_unobserved(Side side) {
    count_idle();
    const std::size_t spot = spot_ + strides_[rotated(bearing_, eighths_to(side))];
    seen_[spot] = 1;
    return maze_.lattice()[spot] != 0;
}

inline bool Referee::step_unobserved(Side side) {
    const int eighths = eighths_to(side);
    const Bearing bearing = bearing_ = rotated(bearing_, eighths);
    tally_.eighths += eighths < 0 ? -eighths : eighths;
    const std::size_t gap = spot_ + strides_[bearing];
    if (maze_.lattice()[gap] != 0 || tally_.moves == setup_.max_moves) [[unlikely]] {
        return advance(2);
    }
    spot_ = gap + strides_[bearing];
    at_ = at_ + half_steps[bearing] + half_steps[bearing];
    enter(cell_at(at_), on_goal_centre());
    seen_[gap] = 1;
    return true;
}

}  // namespace micromouse
