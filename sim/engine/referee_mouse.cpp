#include "engine/referee_mouse.hpp"

#include <string>
#include <utility>

namespace micromouse {
namespace {

Briefing briefing_for(const Referee& referee) {
    const Maze& maze = referee.maze();
    return {.width = maze.width(),
            .height = maze.height(),
            .start = maze.start(),
            .heading = maze.start_heading(),
            .goals = maze.goals(),
            .robot = referee.setup().robot,
            .seed = referee.setup().seed,
            .sensors_err = referee.setup().misread > 0,
            .watched = referee.watched()};
}

class RefereeMouse final : public Mouse {
  public:
    RefereeMouse(Referee& referee, const std::function<void(const Ending&)>& on_early_end)
        : Mouse(briefing_for(referee)), referee_(referee), on_early_end_(on_early_end) {}

    Walls walls() override {
        return guarded([&] { return referee_.unobserved() ? referee_.walls_unobserved() : Mouse::walls(); });
    }

    bool race(std::span<const Heading> route) override {
        referee_.begin_race();
        const bool arrived = Mouse::race(route);
        return guarded([&] {
            referee_.end_race();
            return follow() && arrived;
        });
    }

    float seconds_left() override { return referee_.seconds_left(); }
    int runs_left() override { return referee_.runs_left(); }
    void no_route() override { gave_up_ = true; }

    [[nodiscard]] bool gave_up() const { return gave_up_; }

  private:
    template <class Command>
    auto guarded(Command&& command) -> decltype(command()) {
        try {
            return command();
        } catch (const Ending& ending) {
            if (on_early_end_) on_early_end_(ending);
            throw;
        }
    }

    bool wall(Side side) override {
        return guarded([&] {
            return referee_.unobserved() ? referee_.wall_unobserved(side) : referee_.look(eighths_to(side));
        });
    }

    bool move(Side side, int cells) override {
        return guarded([&] {
            if (cells != 1 || !referee_.unobserved()) return turn_and_advance(side, cells);
            const bool arrived = referee_.step_unobserved(side);
            update_place();
            return arrived;
        });
    }

    [[gnu::noinline]] bool turn_and_advance(Side side, int cells) {
        if (side != Side::front) {
            referee_.turn(eighths_to(side));
            if (!follow()) return false;
        } else if (cells == 0) {
            referee_.count_idle();
        }
        if (cells == 0) return true;
        const bool arrived = referee_.advance(std::int64_t{2} * cells);
        return follow() && arrived;
    }

    void update_place() {
        set_place(cell_at(referee_.point()), heading_of(referee_.bearing()), referee_.on_goal_centre());
    }

    /// Catches up with the referee. False if the mouse has been lifted.
    bool follow() {
        update_place();
        if (std::exchange(lifts_, referee_.tally().lifts) == referee_.tally().lifts) return true;
        set_lifted();
        return false;
    }

    void show(const Note& note) override {
        using Kind = Event::Kind;
        if (!contains(note.cell)) return;
        Event event{.amount = note.value, .point = centre_of(note.cell)};
        switch (note.kind) {
            case Note::Kind::clear:
                for (const Kind kind : {Kind::colour, Kind::text, Kind::block}) referee_.clear_notes(kind);
                return;
            case Note::Kind::colour: event.kind = Kind::colour; break;
            case Note::Kind::text:
            case Note::Kind::number:
                event.kind = Kind::text;
                event.label = note.kind == Note::Kind::number
                                  ? Event::label_of(std::to_string(note.value))
                                  : Event::label_of(note.text != nullptr ? note.text : "");
                event.amount = 0;
                break;
            case Note::Kind::block:
                event.kind = Kind::block;
                event.flag = true;
                break;
            case Note::Kind::push_junction: event.kind = Kind::push_junction; break;
            case Note::Kind::pop_junction: event = {.kind = Kind::pop_junction}; break;
        }
        guarded([&] { referee_.note(event); });
    }

    Referee& referee_;
    const std::function<void(const Ending&)>& on_early_end_;
    std::int64_t lifts_ = 0;
    bool gave_up_ = false;
};

}  // namespace

Ending drive_referee(const Drive& drive, Referee& referee, const std::function<void(const Ending&)>& on_early_end) {
    RefereeMouse mouse(referee, on_early_end);
    try {
        drive(mouse);
    } catch (const Ending& ending) {
        return ending;
    }
    return {mouse.gave_up() ? Ended::no_route : Ended::finished};
}

}  // namespace micromouse
