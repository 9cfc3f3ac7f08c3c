// What `run` and `replay` print.
#pragma once

#include <vector>

#include "base/json.hpp"
#include "contest/run_setup.hpp"
#include "run/recording.hpp"

namespace micromouse {

/// It follows the run, for the path that the JSON has.
class RunReport final : public Listener {
  public:
    RunReport(const Maze& maze, const RunLabel& label, const RunSetup& setup, bool json)
        : maze_(maze), label_(label), setup_(setup), json_(json), cell_(maze.start()) {}

    [[nodiscard]] Interest interest() const override { return {.arrivals = json_}; }
    void on_event(const Event& event) override;

    /// Returns the exit status.
    [[nodiscard]] int print_result(const Outcome& outcome) const;

  private:
    [[nodiscard]] std::string summary(const Outcome& outcome) const;
    [[nodiscard]] std::string contest_summary(const Outcome& outcome) const;
    void write(JsonWriter& out, const Outcome& outcome) const;

    const Maze& maze_;
    const RunLabel& label_;
    const RunSetup& setup_;
    bool json_;
    Cell cell_;
    std::vector<std::optional<Heading>> steps_;  ///< The way into each cell, or nothing for a lift to the start.
};

}  // namespace micromouse
