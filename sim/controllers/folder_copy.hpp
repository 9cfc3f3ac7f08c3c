// A stand-in for a controller's folder, so that the files which one run writes reach neither the next run nor the
// user.
//
// The folder's whole path is rebuilt inside a temporary one, so `../` leads where it should. The folder itself and
// the one above it are copied, nearest files first, and all that is past a budget is a link to the original. That
// keeps the cost low even for a script that sits in a home folder.
#pragma once

#include <map>
#include <optional>

#include "os/command.hpp"
#include "os/file_system.hpp"
#include "os/scratch_folder.hpp"

namespace micromouse {

/// Where it cannot be made, these throw an error that is not an InputError, since the controller is not to blame.
class FolderCopy {
  public:
    explicit FolderCopy(const Command& original);

    /// The original, with its folder and its files in the copy.
    [[nodiscard]] const Command& command() const { return command_; }

    /// What stands in front of each original path.
    [[nodiscard]] std::string prefix() const { return scratch_.path().string(); }

    /// Undoes whatever has been done to the copy. True if anything had been.
    bool restore();

  private:
    enum class Kind : std::uint8_t { folder, file, link };

    struct Entry {
        Kind kind;
        std::optional<FileStamp> stamp{};  ///< Of the copy, when it was last known to be right.
    };

    struct Budget {
        std::size_t entries;
        std::uintmax_t bytes;
    };

    void plan_copy_of(const Path& folder, Budget budget, bool with_hidden);
    [[nodiscard]] Path copy_of(const Path& original) const { return scratch_.path() / original.relative_path(); }
    void make(const Path& original, Kind kind) const;
    void remove_strangers(const Path& folder) const;

    ScratchFolder scratch_;
    Command command_;
    std::map<Path, Entry> entries_;  ///< By the original's path, so each folder comes before what is in it.
};

}  // namespace micromouse
