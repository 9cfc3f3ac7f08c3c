// Stands in for the window in a build without it.
#include "base/error.hpp"
#include "window/window.hpp"

namespace micromouse {

void open_window(const WindowRequest& /*request*/) {
    fail(
        "this build has no window (MICROMOUSE_WINDOW is off). For a run without one, use: micromouse run --picture "
        "run.png");
}

}  // namespace micromouse
