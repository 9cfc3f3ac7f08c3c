// Works out, from the lines that were no requests, why an mms program went wrong. mms ignores those in silence.
#pragma once

#include <string>
#include <string_view>

#include "grid/grid_run.hpp"

namespace micromouse {

class Diagnosis {
  public:
    /// Returns what to put in the log for the line.
    std::string note_invalid(std::string_view line);

    /// The program has had a reply, so it cannot be waiting for one to anything earlier.
    void note_reply() { unanswered_.clear(); }

    /// What the program is waiting for a reply to, in words, or nothing if no line is to blame. `unfinished` is
    /// output that has no newline yet.
    [[nodiscard]] std::optional<std::string> awaited(std::string_view unfinished) const;

    /// Adds whatever would help the user to the message.
    void advise(Ending& ending, const GridRun& run) const;

  private:
    std::int64_t invalid_lines_ = 0;
    std::string unanswered_;
    std::string first_slip_;
};

}  // namespace micromouse
