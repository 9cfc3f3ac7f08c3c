// What a controller has drawn. It may draw a million times between two moves; only the net change is published.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "maze/maze.hpp"
#include "run/publisher.hpp"

namespace micromouse {

class Sketch {
  public:
    Sketch(const Maze& maze, Publisher& publisher) : maze_(maze), publisher_(publisher) {}

    /// Takes any note. One that is outside the maze, or whose value means nothing, is ignored.
    void draw(const Event& note);

    /// Rubs out every colour, text, claim or block.
    void clear(Event::Kind kind);

    /// Publishes what differs from the last time.
    void flush();

  private:
    struct Mark {
        Event now;
        Event shown;
        bool changed = false;
        bool listed = false;
    };

    void change(Mark& mark, const Event& note);

    const Maze& maze_;
    Publisher& publisher_;
    std::unordered_map<std::uint32_t, Mark> marks_;
    std::array<std::vector<Mark*>, 4> listed_;  ///< By layer, the marks that may not be blank.
    std::vector<Mark*> changed_;
    int junction_notes_ = 0;  ///< Since the last flush.
};

}  // namespace micromouse
