// The panels of the watching mode.
#pragma once

#include "window/camera.hpp"
#include "window/watch/playback.hpp"

namespace micromouse {

struct WatchView {
    bool unseen_walls = true;
    bool heat_map = false;
    Camera camera;
};

Ink mouse_colour(std::size_t lane);

/// Fills the rest of the current panel with one mouse's maze, counts and state.
void show_lane(Painter& painter, const Playback& playback, std::size_t number, WatchView& view);

/// The switches, the legend, and whatever the mice have to list: stacks, timed runs and logs.
void show_side_panel(Painter& painter, Box box, Playback& playback, WatchView& view);

/// Play, step, the timeline and the speed.
void show_transport(Painter& painter, Box box, Playback& playback);

}  // namespace micromouse
