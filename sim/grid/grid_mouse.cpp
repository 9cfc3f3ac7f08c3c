#include "grid/grid_mouse.hpp"

#include <string>

namespace micromouse {
namespace {

Briefing briefing_for(GridRun& run) {
    const Maze& maze = run.maze();
    return {.width = maze.width(),
            .height = maze.height(),
            .start = maze.start(),
            .heading = maze.start_heading(),
            .goals = maze.goals(),
            .robot = run.setup().robot,
            .seed = run.setup().seed,
            .sensors_err = run.setup().misread > 0,
            .watched = run.body().watched()};
}

void show_note(GridBody& body, const Note& note) {
    using Kind = Event::Kind;
    const Point point = centre_of(note.cell);
    const auto write = [&](std::string_view text) {
        body.note({.kind = Kind::text, .label = Event::label_of(text), .point = point});
    };
    switch (note.kind) {
        case Note::Kind::colour: return body.note({.kind = Kind::colour, .amount = note.value, .point = point});
        case Note::Kind::text: return write(note.text != nullptr ? note.text : "");
        case Note::Kind::number: return write(std::to_string(note.value));
        case Note::Kind::block:
            return body.note({.kind = Kind::block, .flag = true, .amount = note.value, .point = point});
        case Note::Kind::push_junction: return body.note({.kind = Kind::push_junction, .point = point});
        case Note::Kind::pop_junction: return body.note({.kind = Kind::pop_junction});
        case Note::Kind::clear:
            for (const Kind kind : {Kind::colour, Kind::text, Kind::block}) body.clear_notes(kind);
    }
}

template <Assumptions Assumed>
class GridMouse final : public Mouse {
  public:
    GridMouse(GridRun& run, const OnEarlyEnd& on_early_end)
        : Mouse(briefing_for(run)), run_(run), on_early_end_(on_early_end) {}

    [[gnu::flatten]] Walls walls() override {
        return guarded([&] { return run_.look_round<Assumed>(); });
    }

    bool race(std::span<const Heading> route) override {
        run_.body().begin_race();
        const bool arrived = Mouse::race(route);
        return guarded([&] { return follow(run_.end_race()); }) && arrived;
    }

    float seconds_left() override { return run_.seconds_left(); }
    int runs_left() override { return run_.runs_left(); }
    void no_route() override { gave_up_ = true; }

    Ending drive_with(const Drive& drive) {
        return caught([&] {
            drive(*this);
            return Ending{gave_up_ ? Ended::no_route : Ended::finished};
        });
    }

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

    [[gnu::flatten]] bool wall(Side side) override {
        return guarded([&] { return run_.look<Assumed>(eighths_to(side)); });
    }

    [[gnu::flatten]] bool move(Side side, int cells) override {
        // A single step is by far the commonest move, so it is compiled on its own.
        return cells == 1 ? turn_and_advance(side, 1) : any_other_move(side, cells);
    }

    [[gnu::noinline, gnu::flatten]] bool any_other_move(Side side, int cells) {
        return turn_and_advance(side, cells);
    }

    bool turn_and_advance(Side side, int cells) {
        return guarded([&] {
            const GridRun::Response turned = run_.turn<Assumed>(eighths_to(side));
            if (cells > 0 && !turned.reset_wanted) return follow(run_.advance<Assumed>(std::int64_t{2} * cells));
            if (side == Side::front) run_.count_idle();
            return follow(turned);
        });
    }

    /// Catches up with the referee. False if the mouse has crashed or been lifted.
    bool follow(GridRun::Response response) {
        if (response.reset_wanted) run_.body().lift();
        if (response.lifted || response.reset_wanted) {
            set_lifted();
            return false;
        }
        const Referee& referee = run_.referee();
        set_place(cell_at(referee.point()), heading_of(referee.bearing()), referee.in_goal());
        return !response.crashed;
    }

    void show(const Note& note) override {
        if (contains(note.cell)) show_note(run_.body(), note);
    }

    GridRun& run_;
    const OnEarlyEnd& on_early_end_;
    bool gave_up_ = false;
};

}  // namespace

Ending drive_on_grid(const Drive& drive, GridRun& run, const OnEarlyEnd& on_early_end) {
    constexpr Assumptions followed{.whole_cells = true};
    constexpr Assumptions alone{.whole_cells = true, .followed = false};
    return run.is_followed() ? GridMouse<followed>(run, on_early_end).drive_with(drive)
                             : GridMouse<alone>(run, on_early_end).drive_with(drive);
}

}  // namespace micromouse
