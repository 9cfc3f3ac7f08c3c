#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "draw/symbols.hpp"
#include "maze/generators/puzzle_generator.hpp"
#include "maze/routes.hpp"
#include "window/camera.hpp"
#include "window/mode.hpp"
#include "window/play/tracer.hpp"

namespace micromouse {
namespace {

class PlayMode final : public Mode {
  public:
    explicit PlayMode(Host& host) : host_(host) {}

    void enter(const Stage& stage) override {
        maze_ = stage.maze;
        solution_ = shortest_route(maze_);
        puzzle_.width = maze_.width();
        puzzle_.height = maze_.height();
        start_again();
    }

    bool update(double elapsed_seconds) override {
        if (!started_ || tracer_->is_solved() || shows_solution_) return false;
        const double before = std::exchange(seconds_, seconds_ + elapsed_seconds);
        return std::floor(10 * before) != std::floor(10 * seconds_);
    }

    void on_key(Key key) override {
        if (const std::optional<Heading> heading = heading_of(key)) {
            tracer_->step(*heading);
            camera_.follow(tracer_->head());
            started_ = true;
        }
        switch (key.code) {
            case 's': shows_solution_ = !shows_solution_; break;
            case 'r': return start_again();
            case 'n': return new_puzzle();
            case '+':
            case '=': return camera_.zoom_by(1.5F);
            case '-': return camera_.zoom_by(1 / 1.5F);
            case 'f': return camera_.show_all();
            default: break;
        }
    }

    void show_tools(Painter& /*painter*/) override {
        if (button("Start again", "Rub out your line (R)")) start_again();
        ImGui::SameLine();
        if (button("Solve it for me", "Show the shortest route (S)", shows_solution_))
            shows_solution_ = !shows_solution_;
    }

    void show(Painter& painter, Box area) override {
        show_side_panel(painter, cut_right(area, painter.px(side_panel_width), painter.px(panel_gap)));
        const Panel panel("play", area);
        area = remaining_area();
        const Viewport view = camera_.place(maze_, area);
        follow_pointer(camera_.pointer());

        const Clip clip(area);
        const std::vector<Cell>& line = tracer_->line();
        const Trace solution{std::span(solution_).first(shows_solution_ ? solution_.size() : 0), 0.32F,
                             palette::route};
        draw_bare_maze(painter, view, maze_, std::array{solution, Trace{line, 0.22F, palette::mice[0]}});
        const Heading facing =
            line.size() > 1 ? heading_between(line.rbegin()[1], line.back()) : maze_.start_heading();
        draw_mouse(painter, view.at(line.back()), pose_at({}, bearing_of(facing)).heading,
                   std::max(view.cell, 18.0F), palette::mice[0], static_cast<float>(line.size()));
    }

    [[nodiscard]] std::vector<KeyHint> keys() const override {
        return {{"Arrows", "or drag to trace"}, {"S", "solve it for me"}, {"R", "start again"}, {"N", "new puzzle"},
                {"Wheel + -", "zoom"},          {"Right drag", "pan"},    {"F", "fit"}};
    }

    [[nodiscard]] std::string title() const override {
        return fmt::format("Play {}: {}{}", maze_.label.name, counted(steps(), "step"),
                           tracer_->is_solved() ? ", solved" : "");
    }

    [[nodiscard]] const Maze& maze() const override { return maze_; }

  private:
    [[nodiscard]] std::int64_t steps() const { return std::ssize(tracer_->line()) - 1; }

    void start_again() {
        tracer_ = std::make_unique<Tracer>(maze_);
        seconds_ = 0;
        started_ = shows_solution_ = false;
        camera_.show_all();
        camera_.close_in(maze_.start(), 12);
    }

    void new_puzzle() {
        puzzle_.seed = fresh_seed();
        host_.open({generate_puzzle(puzzle_), ""});
    }

    void follow_pointer(const Camera::Pointer& pointer) {
        if (!pointer.held || tracer_->is_solved()) return;
        started_ = true;
        if (pointer.pressed && tracer_->is_on_line(cell_of(pointer.at))) tracer_->back_to(cell_of(pointer.at));
        pointer.sweep([&](Vec place) { tracer_->pull_towards(cell_of(place)); });
    }

    void show_side_panel(Painter& painter, Box box) {
        const Panel panel("play side", box);
        Box figures = remaining_area();
        figures = cut_top(figures, painter.px(52));
        figure(painter, cut_right(figures, figures.width() / 2), with_commas(steps()), "steps", palette::mice[0]);
        figure(painter, figures, clock_text(seconds_), "time");
        ImGui::Dummy({0, painter.px(52)});
        const std::string shortest = counted(std::ssize(solution_) - 1, "step");
        if (tracer_->is_solved()) {
            heading(painter, "You found the cheese!");
            paragraph(steps() == std::ssize(solution_) - 1 ? "That is the shortest route."
                                                           : "The shortest route is " + shortest + ".",
                      palette::route);
        } else if (shows_solution_) {
            paragraph(solution_.empty() ? "This maze has no route to the goal."
                                        : "The green line is the shortest route: " + shortest + ".",
                      palette::route);
        } else {
            paragraph(
                "Lead the mouse to the cheese, with the pointer or the arrow keys. Going back rubs your line out.");
        }
        heading(painter, "A new puzzle");
        size_fields(painter, puzzle_.width, puzzle_.height);
        if (button("Make it", {}, true)) new_puzzle();
    }

    Host& host_;
    Maze maze_{1, 1};
    std::vector<Cell> solution_;
    std::unique_ptr<Tracer> tracer_;
    Camera camera_;
    PuzzleOptions puzzle_;
    double seconds_ = 0;
    bool started_ = false;
    bool shows_solution_ = false;
};

}  // namespace

std::unique_ptr<Mode> make_play_mode(Host& host) { return std::make_unique<PlayMode>(host); }

}  // namespace micromouse
