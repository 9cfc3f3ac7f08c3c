// A tournament's results as JSON, and the comparison with an earlier such report.
#pragma once

#include <map>

#include "base/json.hpp"
#include "lab/standings.hpp"

namespace micromouse {

struct Regression {
    std::string mouse;
    std::string maze;
    std::string what;
};

/// What an earlier `compare --json` found on each maze.
class Baseline {
  public:
    /// Refuses a report that was made under other conditions, since its figures would not be comparable.
    Baseline(const Json& report, const Tournament& tournament);

    /// Wherever a mouse now solves fewer runs, fails more often, or has a worse mean. Refuses if the two have no
    /// maze in common.
    [[nodiscard]] std::vector<Regression> regressions(const Standings& standings) const;

  private:
    struct Figures {
        double solved;
        double controller_failures;
        std::optional<double> measure;
    };

    std::map<std::pair<std::string, std::string>, Figures> by_mouse_and_maze_;
};

/// The members of the report's top-level object.
void write_report(JsonWriter& out, const Tournament& tournament, const Standings& standings);

}  // namespace micromouse
