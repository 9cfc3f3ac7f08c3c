// A run saved as JSON: its maze, its commands and notes, and how it ended. docs/lab.md gives the format.
#pragma once

#include <functional>
#include <string>

#include "os/atomic_file.hpp"
#include "run/listener.hpp"
#include "run/outcome.hpp"
#include "run/profile.hpp"

namespace micromouse {

/// Keeps the start of a controller's log, so that a chatty one cannot fill the memory or the disk.
class LogBudget {
  public:
    /// The part of `text` that is still to be kept.
    std::string admit(std::string_view text);

  private:
    std::size_t left_ = 8U << 20U;
};

/// What was run, in the user's own words.
struct RunLabel {
    std::string maze;
    std::string mouse;
    std::uint64_t seed = 1;
    std::string rules;  ///< Empty for none.
    Profile profile;    ///< With the robot as it was fitted to the maze.
};

/// Writes a recording while the run goes on.
class Recorder final : public Listener {
  public:
    Recorder(const Path& path, const Maze& maze, const RunLabel& label);

    [[nodiscard]] Interest interest() const override { return Interest::all_events(); }
    void on_event(const Event& event) override;
    void on_log(std::string_view text) override;

    void finish(const Outcome& outcome);

  private:
    void end_entry();

    AtomicFile file_;
    JsonWriter out_;
    std::string entry_;
    std::size_t written_ = 0;
    LogBudget budget_;
};

struct Recording {
    Maze maze;
    RunLabel label;
    Ending ending;
    bool looked_far = false;
    Json events;

    /// Goes through the commands, readings, notes and log, in order.
    void read(const std::function<void(const Event&)>& on_event,
              const std::function<void(std::string_view)>& on_log) const;
};

/// Checks the whole of it, so that `read` cannot fail.
Recording parse_recording(std::string_view text);
Recording load_recording(const Path& path);

/// Whether the file is meant as a recording, and not as a maze.
bool is_recording(const Path& path);

}  // namespace micromouse
