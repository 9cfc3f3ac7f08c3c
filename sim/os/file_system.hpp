// What is needed of files beyond the standard library.
#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <optional>

#include "base/files.hpp"

namespace micromouse {

// No child process inherits what these two open. They return null, and set errno, on failure.

/// Fails if the file exists.
std::FILE* create_file(const Path& path);

/// Opens a stream for writing, at the place where it stands.
std::FILE* open_stream(const Path& path);

/// Copies a file with its permissions. Unlike the standard library's, it lets no child process inherit the copy
/// while that is open, which would keep it from being run. It throws a filesystem_error.
void copy_file_privately(const Path& from, const Path& to);

/// Whether this is a pipe, a device, or a name such as /dev/stdout for something that is open already. Writing to
/// one adds to it, and replaces nothing.
bool is_stream(const Path& path);

/// Whether the shell has sent this process's stdout or stderr into the file.
bool takes_standard_output(const Path& path);

/// Waits until what was written is on the disk. False, with errno set, if it could not be put there.
bool flush_to_disk(std::FILE* file);

/// The same for all that was written in a folder, which for many files is far quicker.
bool flush_to_disk(const Path& folder);

struct FileStamp {
    std::uint64_t hash =
        0;  ///< It differs once the file has been written or replaced, unless within `changed`'s tick.
    std::chrono::system_clock::time_point changed{};  ///< No program can set this back.

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// It follows links. Nothing if there is no such file.
std::optional<FileStamp> stamp_of(const Path& path);

}  // namespace micromouse
