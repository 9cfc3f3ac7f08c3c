#include "run/sketch.hpp"

#include <algorithm>

#include <micromouse/mouse.hpp>

namespace micromouse {
namespace {

using Kind = Event::Kind;

/// Pushes and pops are not merged, so past this many without a move they are dropped, or they could fill the
/// memory.
constexpr int most_junction_notes = 100'000;

/// The kinds of note in which a later one at the same place replaces an earlier.
constexpr std::array layers{Kind::colour, Kind::text, Kind::claim, Kind::block};

std::size_t layer_of(Kind kind) {
    return static_cast<std::size_t>(std::ranges::find(layers, kind) - layers.begin());
}

bool is_sound(const Event& note, const Maze& maze) {
    const bool on_a_centre = maze.on_lattice(note.point) && note.point.is_centre();
    switch (note.kind) {
        case Kind::pop_junction: return true;
        case Kind::claim: return maze.on_lattice(note.point) && note.point.is_side();
        case Kind::colour:
            return on_a_centre && note.amount >= 0 && note.amount <= static_cast<int>(Colour::dark_yellow);
        case Kind::block: return on_a_centre && note.amount >= 0 && note.amount < std::ssize(headings);
        case Kind::text:
        case Kind::push_junction: return on_a_centre;
        default: return false;
    }
}

/// The note that rubs this one out. Each exit of a cell has a block of its own.
Event blank(const Event& note) {
    return {.kind = note.kind, .amount = note.kind == Kind::block ? note.amount : 0, .point = note.point};
}

}  // namespace

void Sketch::draw(const Event& note) {
    if (!is_sound(note, maze_)) return;
    const std::size_t layer = layer_of(note.kind);
    if (layer == layers.size()) {
        if (junction_notes_ == most_junction_notes) return;
        ++junction_notes_;
        return publisher_.publish(note);
    }
    const std::size_t place =
        maze_.index_of(note.point) * headings.size() + static_cast<std::size_t>(blank(note).amount);
    const auto [entry, fresh] = marks_.try_emplace(static_cast<std::uint32_t>(place * layers.size() + layer));
    Mark& mark = entry->second;
    if (fresh) mark.shown = blank(note);
    change(mark, note);
    if (!mark.listed) listed_[layer].push_back(&mark);
    mark.listed = true;
}

void Sketch::clear(Kind kind) {
    std::vector<Mark*>& listed = listed_.at(layer_of(kind));
    for (Mark* mark : listed) {
        change(*mark, blank(mark->now));
        mark->listed = false;
    }
    listed.clear();
}

void Sketch::flush() {
    for (Mark* mark : changed_) {
        mark->changed = false;
        if (mark->now == mark->shown) continue;
        mark->shown = mark->now;
        publisher_.publish(mark->now);
    }
    changed_.clear();
    junction_notes_ = 0;
}

void Sketch::change(Mark& mark, const Event& note) {
    mark.now = note;
    if (!mark.changed) changed_.push_back(&mark);
    mark.changed = true;
}

}  // namespace micromouse
