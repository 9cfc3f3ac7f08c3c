// The one interface between a controller and its robot, simulated or real.
#pragma once

#include <cstdint>
#include <span>

#include "geometry.hpp"
#include "random.hpp"
#include "robot.hpp"

namespace micromouse {

/// The colours of mms, in its order.
enum class Colour : std::uint8_t {
    none,
    black,
    blue,
    grey,
    cyan,
    green,
    orange,
    red,
    white,
    yellow,
    dark_blue,
    dark_cyan,
    dark_grey,
    dark_green,
    dark_orange,
    dark_red,
    dark_violet,
    dark_yellow,
};

/// Something for the viewer to show. It never changes the run.
struct Note {
    enum class Kind : std::uint8_t { colour, text, number, clear, block, push_junction, pop_junction };

    Kind kind = Kind::clear;
    Cell cell{};
    int value = 0;
    const char* text = "";
};

/// What a mouse is told before it starts.
struct Briefing {
    int width = 16;
    int height = 16;
    Cell start{};
    Heading heading = Heading::north;
    std::span<const Cell> goals{};
    Robot robot{};
    std::uint64_t seed = 1;
    bool sensors_err = false;  ///< A wall reading can be wrong.
    bool watched = false;      ///< Somebody will see the notes.
};

class Mouse {
  public:
    /// What `seconds_left` and `runs_left` give when there is no limit.
    static constexpr float unlimited_seconds = 1e9F;
    static constexpr int unlimited_runs = 1'000'000'000;

    Mouse(const Mouse&) = delete;
    Mouse& operator=(const Mouse&) = delete;

    // The task.

    [[nodiscard]] int width() const { return briefing_.width; }
    [[nodiscard]] int height() const { return briefing_.height; }
    [[nodiscard]] Cell start() const { return briefing_.start; }
    [[nodiscard]] std::span<const Cell> goals() const { return briefing_.goals; }
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width() && cell.y < height();
    }

    // Where the mouse is, and what it sees from there.

    [[nodiscard]] Cell cell() const { return cell_; }
    [[nodiscard]] Heading heading() const { return heading_; }
    [[nodiscard]] bool at_goal() const { return at_goal_; }
    bool wall_left() { return wall(Side::left); }
    bool wall_front() { return wall(Side::front); }
    bool wall_right() { return wall(Side::right); }
    virtual Walls walls() { return {wall_left(), wall_front(), wall_right()}; }

    // Moving. A move returns false if it did not arrive: it hit a wall, or the mouse was lifted to the start.

    bool forward(int cells = 1) {
        if (cells < 1) return true;
        return move(Side::front, cells);
    }
    void turn(Side side) { move(side, 0); }
    void turn_left() { turn(Side::left); }
    void turn_right() { turn(Side::right); }
    void turn_around() { turn(Side::back); }
    void face(Heading heading) { turn(side_of(heading, heading_)); }

    /// Turns to a heading and moves one cell.
    bool go(Heading heading) { return move(side_of(heading, heading_), 1); }

    /// Drives a whole route, one heading a cell, at full speed with smooth turns and diagonals. A robot
    /// that does not override this drives each straight as one move.
    virtual bool race(std::span<const Heading> route) {
        for (auto step = route.begin(); step != route.end();) {
            const Heading heading = *step;
            int cells = 0;
            for (; step != route.end() && *step == heading; ++step) ++cells;
            const bool arrived = move(side_of(heading, heading_), cells);
            if (!arrived) return false;
        }
        return true;
    }

    // The contest.

    [[nodiscard]] const Robot& robot() const { return briefing_.robot; }
    [[nodiscard]] bool sensors_err() const { return briefing_.sensors_err; }
    virtual float seconds_left() { return unlimited_seconds; }

    /// It counts a run that is under way. A run ends in the goal, by a lift, or back in the start cell.
    virtual int runs_left() { return unlimited_runs; }

    /// True, once, after the mouse has been lifted back to the start.
    bool was_lifted() {
        const bool lifted = lifted_;
        lifted_ = false;
        return lifted;
    }

    /// Says that the goal cannot be reached. Return from `drive` afterwards.
    virtual void no_route() {}

    /// A seeded number from 0 to `count` - 1.
    int random(int count) { return random_.below(count); }

    // Notes for the viewer. They cost nothing when nobody watches.

    [[nodiscard]] bool watched() const { return briefing_.watched; }
    void set_colour(Cell cell, Colour colour) { tell({Note::Kind::colour, cell, static_cast<int>(colour)}); }
    void set_text(Cell cell, const char* text) { tell({Note::Kind::text, cell, 0, text}); }
    void set_number(Cell cell, int number) { tell({Note::Kind::number, cell, number}); }
    void clear_notes() { tell({Note::Kind::clear}); }
    void block(Cell cell, Heading exit) { tell({Note::Kind::block, cell, static_cast<int>(exit)}); }
    void push_junction(Cell cell) { tell({Note::Kind::push_junction, cell}); }
    void pop_junction() { tell({Note::Kind::pop_junction}); }

  protected:
    // A robot implements `wall` and `move`, and reports each change of place.

    explicit Mouse(const Briefing& briefing)
        : briefing_(briefing), random_(briefing.seed), cell_(briefing.start), heading_(briefing.heading) {
        at_goal_ = is_goal(cell_);
    }
    ~Mouse() = default;

    /// Reads the sensor on the left, front or right.
    virtual bool wall(Side side) = 0;

    /// Turns to a side, then drives so many cells, which may be none. False if it did not arrive.
    virtual bool move(Side side, int cells) = 0;

    virtual void show(const Note& /*note*/) {}

    void set_place(Cell cell, Heading heading) { set_place(cell, heading, is_goal(cell)); }
    void set_place(Cell cell, Heading heading, bool at_goal) {
        cell_ = cell;
        heading_ = heading;
        at_goal_ = at_goal;
    }
    void set_lifted() {
        set_place(briefing_.start, briefing_.heading);
        lifted_ = true;
    }

  private:
    [[nodiscard]] bool is_goal(Cell cell) const {
        bool found = false;
        for (const Cell goal : goals()) found = found || goal == cell;
        return found;
    }
    void tell(const Note& note) {
        if (watched()) show(note);
    }

    Briefing briefing_;
    Random random_;
    Cell cell_;
    Heading heading_;
    bool at_goal_ = false;
    bool lifted_ = false;
};

}  // namespace micromouse

/// The function that a C++ controller defines. The run ends when it returns.
void drive(micromouse::Mouse& mouse);
