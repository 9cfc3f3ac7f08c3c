#pragma once

#include "base/files.hpp"

namespace micromouse {

/// A temporary folder, removed with everything in it when this is destroyed.
class ScratchFolder {
  public:
    ScratchFolder();

    /// Starts as a stand-in for `original`. Its small files are copies; hidden entries and whatever is past a
    /// budget are links, so that the cost stays low even for a script that sits in a home folder.
    explicit ScratchFolder(const Path& original);

    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }

  private:
    Path path_;
};

}  // namespace micromouse
