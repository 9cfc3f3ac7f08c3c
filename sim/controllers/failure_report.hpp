// Words what went wrong with a controller's process.
#pragma once

#include <string>

#include "os/process.hpp"
#include "run/outcome.hpp"

namespace micromouse {

class FailureReport {
  public:
    /// `tally` tells where the mouse is. `about` is a sentence on the process. `hidden_prefix` is left out of any
    /// path in its log.
    FailureReport(const Tally& tally, std::string about, std::string hidden_prefix)
        : tally_(tally), about_(std::move(about)), hidden_prefix_(std::move(hidden_prefix)) {}

    /// Keeps the end of what the controller has printed.
    void add_to_log(std::string_view text);

    /// `what` completes "The controller ...".
    [[nodiscard]] Ending failed(Failure failure, std::string_view what) const;
    [[nodiscard]] Ending exited(const ExitStatus& status) const;

    /// Before the goal that is a failure. After it, the mouse keeps its result.
    [[nodiscard]] Ending timed_out(Seconds patience) const;

  private:
    [[nodiscard]] std::string end_of_log() const;

    const Tally& tally_;
    std::string about_;
    std::string hidden_prefix_;
    std::string log_;
};

}  // namespace micromouse
