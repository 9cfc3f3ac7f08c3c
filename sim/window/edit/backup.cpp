#include "window/edit/backup.hpp"

#include "base/error.hpp"
#include "os/system.hpp"

namespace micromouse {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view suffix = ".unsaved.json";

Path stem_of(const Draft& draft) { return draft.path().empty() ? "maze" : Path(draft.path()).replace_extension(); }

/// Each earlier backup makes the name longer, so none is ever written over.
Path free_name(Path path) {
    std::error_code ignored;
    do {
        path += suffix;
    } while (fs::exists(path, ignored));
    return path;
}

Path write_new(const Draft& draft, const Path& stem) {
    Path path = free_name(stem);
    save_maze(draft.maze(), path, MazeFormat::json);
    return path;
}

}  // namespace

void Backup::keep_up_with(const Draft& draft) {
    if (!draft.is_unsaved()) return discard();
    if (!path_.empty()) return save_maze(draft.maze(), path_, MazeFormat::json);
    try {
        path_ = write_new(draft, stem_of(draft));
    } catch (const InputError&) {
        const std::optional<std::string> home = environment("HOME");
        if (!home) throw;
        path_ = write_new(draft, *home / stem_of(draft).filename());
    }
}

void Backup::discard() {
    std::error_code ignored;
    if (!path_.empty()) fs::remove(path_, ignored);
    path_.clear();
}

std::optional<Path> Backup::left_behind(const Draft& draft) {
    std::string name = free_name(stem_of(draft)).string();
    name.resize(name.size() - suffix.size());
    return name == stem_of(draft).string() ? std::nullopt : std::optional<Path>(name);
}

}  // namespace micromouse
