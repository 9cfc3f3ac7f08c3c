#include "draw/run_marks.hpp"

#include <algorithm>

namespace micromouse {

Marker::Marker(const Maze& maze, std::vector<RunMarks::Change>* history)
    : maze_(maze), marks_(maze), history_(history) {
    visit(maze.start());
}

void Marker::write(Point point, std::uint32_t mask, std::uint32_t value) {
    const std::size_t word = maze_.index_of(point);
    const RunMarks::Change change{static_cast<std::uint32_t>(word), (marks_.words_[word] ^ value) & mask};
    marks_.flip(change);
    if (history_ != nullptr && change.bits != 0) history_->push_back(change);
}

void Marker::write(Cell cell, RunMarks::Field field, std::uint32_t value) {
    write(centre_of(cell), field.most << field.shift, std::min(value, field.most) << field.shift);
}

void Marker::visit(Cell cell) {
    cell_ = cell;
    write(cell, RunMarks::visits_field, static_cast<std::uint32_t>(marks_.visits(cell)) + 1);
}

void Marker::pop_route() {
    write(route_.back(), RunMarks::on_route, 0);
    route_.pop_back();
}

void Marker::enter(Cell cell) {
    const Point side = wall_of(cell_, heading_between(cell_, cell));
    write(side, RunMarks::driven | RunMarks::seen_open | RunMarks::seen_wall,
          RunMarks::driven | RunMarks::seen_open);
    visit(cell);
    if (!route_.empty() && route_.back() == side) {
        pop_route();
    } else if (top_ != 0 && !marks_.has(side, RunMarks::on_route)) {
        route_.push_back(side);
        write(side, RunMarks::on_route, RunMarks::on_route);
    }
}

void Marker::on_event(const Event& event) {
    using Kind = Event::Kind;
    const Cell cell = cell_at(event.point);
    switch (event.kind) {
        case Kind::enter: return enter(cell);
        case Kind::lift:
            if (!event.is_counted_lift()) return;
            while (!route_.empty()) pop_route();
            return visit(maze_.start());
        case Kind::sense:
            return write(event.point, RunMarks::seen_open | RunMarks::seen_wall,
                         event.flag ? RunMarks::seen_wall : RunMarks::seen_open);
        case Kind::claim: return write(event.point, RunMarks::claimed, event.flag ? ~0U : 0);
        case Kind::colour: return write(cell, RunMarks::colour_field, static_cast<std::uint32_t>(event.amount));
        case Kind::text: {
            const auto [entry, fresh] =
                text_numbers_.try_emplace(event.label, static_cast<std::uint32_t>(texts_.size()));
            if (fresh) texts_.push_back(event.label);
            return write(Point{2 * cell.x, 2 * cell.y}, ~0U, entry->second);
        }
        case Kind::block:
            return write(event.point, bit(static_cast<Heading>(event.amount)) << RunMarks::blocks_field.shift,
                         event.flag ? ~0U : 0);
        case Kind::push_junction:
            junctions_.push_back({cell, top_, junctions_[top_].depth + 1});
            top_ = static_cast<std::uint32_t>(junctions_.size() - 1);
            return write(cell, RunMarks::junction_field, static_cast<std::uint32_t>(RunMarks::Junction::on_stack));
        case Kind::pop_junction:
            if (top_ == 0) return;
            write(junctions_[top_].cell, RunMarks::junction_field,
                  static_cast<std::uint32_t>(RunMarks::Junction::popped));
            top_ = junctions_[top_].below;
            return;
        default: return;
    }
}

}  // namespace micromouse
