// A run saved as JSON: its maze, its setup, its commands and notes, and how it ended. docs/mazes.md gives the
// format.
#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"
#include "engine/referee.hpp"
#include "engine/robots.hpp"
#include "os/atomic_file.hpp"

namespace micromouse {

/// Keeps the start of a controller's log, so that a chatty one cannot fill the memory or the disk.
class LogBudget {
  public:
    /// The part of `text` that is still to be kept.
    std::string admit(std::string_view text);

  private:
    std::size_t left_ = 8U << 20U;
};

/// Writes a recording while the run goes on.
class Recorder final : public Listener {
  public:
    Recorder(const Path& path, const Maze& maze, std::string_view mouse, const RunSetup& setup,
             const std::string& robot);

    [[nodiscard]] Interest interest() const override { return Interest::everything; }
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
    std::string mouse;
    Profile profile;
    RunSetup setup;
    Ending ending;
    Json events;

    /// Feeds the run to a referee of this maze and setup.
    Ending replay(Referee& referee) const;
};

/// Checks the whole of it, so that `replay` cannot fail.
Recording parse_recording(std::string_view text);
Recording load_recording(const Path& path);

/// Whether the file is meant as a recording, and not as a maze.
bool is_recording(const Path& path);

}  // namespace micromouse
