// Reading whole files and folders.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace micromouse {

using Path = std::filesystem::path;

/// Refuses a file larger than `limit_mib`.
std::string read_file(const Path& path, std::size_t limit_mib = 64);

/// Makes the folder and its parents, if they are not there.
void make_folder(const Path& folder);

/// The files in a folder and below it, sorted, without hidden ones.
std::vector<Path> files_under(const Path& folder);

/// All that is directly in a folder, sorted. A folder that cannot be read has nothing in it.
std::vector<Path> entries_of(const Path& folder);

/// A file's whole path, with every link among its folders followed. The file itself may be a link, or missing.
Path in_real_folder(const Path& file);

/// The extension in lower case, with its dot.
std::string extension_of(const Path& path);

/// A short name that no other process will choose.
std::string unique_name();

/// Whether a file has such a name, hidden or not.
bool is_unique_name(std::string_view name);

}  // namespace micromouse
