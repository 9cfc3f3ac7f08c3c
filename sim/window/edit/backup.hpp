// Keeps the editor's unsaved work in a file as it is done, so that it survives whatever ends the program.
#pragma once

#include <optional>

#include "window/edit/draft.hpp"

namespace micromouse {

class Backup {
  public:
    /// Writes the draft if it is unsaved, and otherwise removes what was written. The file is NAME.unsaved.json
    /// beside the draft's own or, if nothing can be written there, in the home folder.
    void keep_up_with(const Draft& draft);

    /// The user has agreed to drop the work.
    void discard();

    /// Empty while there is no unsaved work.
    [[nodiscard]] const Path& path() const { return path_; }

    /// The newest backup of this draft's file that an earlier window has left.
    static std::optional<Path> left_behind(const Draft& draft);

  private:
    Path path_;
};

}  // namespace micromouse
