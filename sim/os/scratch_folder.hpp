// A place to work that leaves nothing behind.
#pragma once

#include "base/files.hpp"

namespace micromouse {

/// A temporary folder, removed with everything in it when this is destroyed.
class ScratchFolder {
  public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }

  private:
    Path path_;
};

}  // namespace micromouse
