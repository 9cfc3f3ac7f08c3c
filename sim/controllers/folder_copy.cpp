#include "controllers/folder_copy.hpp"

#include <algorithm>
#include <deque>
#include <fstream>

#include "base/error.hpp"
#include "base/text.hpp"
#include "os/system.hpp"

namespace micromouse {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t most_own_entries = 1000;
constexpr std::uintmax_t most_own_bytes = 32U << 20U;
constexpr std::size_t most_parent_entries = 100;
constexpr std::uintmax_t most_parent_bytes = 1U << 20U;

/// Sorted, and without the simulator's own drafts and copies. What cannot be read here could not be by the program.
std::vector<Path> entries_in(const Path& folder) {
    std::vector<Path> entries = entries_of(folder);
    std::erase_if(entries, [](const Path& entry) { return is_unique_name(entry.filename().string()); });
    return entries;
}

/// A folder that tools keep, which is large and which no controller writes in.
bool belongs_to_a_tool(const Path& folder) {
    std::error_code ignored;
    return folder.filename() == ".git" || folder.filename() == "node_modules" ||
           fs::exists(folder / "pyvenv.cfg", ignored);
}

bool is_inside(const Path& path, const Path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

}  // namespace

FolderCopy::FolderCopy(const Command& original) : command_(original) {
    const Path folder = fs::canonical(original.folder);
    for (Path above = folder; entries_.emplace(above, Entry{Kind::folder}).second;) above = above.parent_path();

    // The program itself is copied whatever its size, since it finds its own files from where it is.
    std::error_code ignored;
    for (std::string& word : command_.words) {
        const Path file = (folder / word).lexically_normal();
        if (file.parent_path() == folder && fs::is_regular_file(fs::symlink_status(file, ignored)))
            entries_.emplace(file, Entry{Kind::file});
        if (is_inside(word, folder)) word = copy_of(word).string();
    }
    command_.folder = copy_of(folder);

    // The hidden entries of a home folder are its owner's secrets, and not the controller's files.
    const bool is_home = fs::equivalent(folder, environment("HOME").value_or(""), ignored);
    plan_copy_of(folder, {most_own_entries, most_own_bytes}, !is_home);
    plan_copy_of(folder.parent_path(), {most_parent_entries, most_parent_bytes}, false);
    for (Path above = folder; above.has_relative_path();) {
        above = above.parent_path();
        for (const Path& entry : entries_in(above)) entries_.emplace(entry, Entry{Kind::link});
    }
    restore();
}

void FolderCopy::plan_copy_of(const Path& folder, Budget budget, bool with_hidden) {
    std::error_code ignored;
    for (std::deque<Path> folders{folder}; !folders.empty(); folders.pop_front()) {
        const std::vector<Path> entries = entries_in(folders.front());
        const bool fits = folders.front() == folder || entries.size() <= budget.entries;
        if (!fits) continue;
        entries_[folders.front()] = {Kind::folder};
        for (const Path& entry : entries) {
            const auto [planned, is_new] = entries_.emplace(entry, Entry{Kind::link});
            const bool hidden = entry.filename().string().starts_with('.');
            if (!is_new || budget.entries == 0 || (hidden && !with_hidden)) continue;
            --budget.entries;
            const fs::file_status status = fs::symlink_status(entry, ignored);
            if (fs::is_directory(status) && !belongs_to_a_tool(entry)) folders.push_back(entry);
            if (!fs::is_regular_file(status) || !std::ifstream(entry)) continue;
            const std::uintmax_t size = fs::file_size(entry, ignored);
            if (size > budget.bytes) continue;
            budget.bytes -= size;
            planned->second.kind = Kind::file;
        }
    }
}

void FolderCopy::make(const Path& original, Kind kind) const {
    const Path copy = copy_of(original);
    if (kind == Kind::folder && fs::is_directory(fs::symlink_status(copy))) return remove_strangers(original);
    fs::remove_all(copy);
    std::error_code gone;
    const fs::file_status status = fs::symlink_status(original, gone);
    if (kind == Kind::folder) {
        fs::create_directory(copy);
    } else if (kind == Kind::file && fs::is_regular_file(status)) {
        copy_file_privately(original, copy);
    } else if (fs::is_symlink(status)) {  // It must lead to the copy of its target, if there is one.
        const Path target = fs::read_symlink(original);
        fs::create_symlink(target.is_absolute() ? copy_of(target) : target, copy);
    } else {
        fs::create_symlink(original, copy);
    }
}

void FolderCopy::remove_strangers(const Path& folder) const {
    for (const Path& entry : entries_of(copy_of(folder))) {
        if (!entries_.contains(folder / entry.filename())) fs::remove_all(entry);
    }
}

bool FolderCopy::restore() {
    try {
        std::vector<Path> remade;
        for (auto& [original, entry] : entries_) {
            const Path copy = copy_of(original);
            // A link can only be removed or replaced, and either of those changes the folder that it is in.
            const bool is_right = entry.kind == Kind::link
                                      ? entries_.at(original.parent_path()).stamp || fs::is_symlink(copy)
                                      : entry.stamp && entry.stamp == stamp_of(copy);
            if (is_right) continue;
            entry.stamp.reset();
            make(original, entry.kind);
            if (entry.kind != Kind::link) remade.push_back(original);
            if (original.has_relative_path()) remade.push_back(original.parent_path());
        }
        // Each is dated in the past, so that even a change within the same tick of the clock alters its stamp.
        std::ranges::sort(remade);
        remade.erase(std::unique(remade.begin(), remade.end()), remade.end());
        const auto past = fs::file_time_type::clock::now() - std::chrono::seconds(10);
        for (const Path& original : remade) {
            std::error_code gone;
            const Path copy = copy_of(original);
            if (!fs::is_symlink(copy))
                fs::last_write_time(copy, std::min(fs::last_write_time(original, gone), past), gone);
            entries_.at(original).stamp = stamp_of(copy);
        }
        return !remade.empty();
    } catch (const fs::filesystem_error& error) {
        fail_on_host("cannot copy the controller's folder into {}: {}; set TMPDIR to a place with room",
                     scratch_.path().parent_path().string(), error_text(error.code().value()));
    }
}

}  // namespace micromouse
