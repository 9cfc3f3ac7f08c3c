// Reading whole files, and writing them so that they are never seen half written.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace micromouse {

using Path = std::filesystem::path;

/// Refuses a file larger than `limit_mib`.
std::string read_file(const Path& path, std::size_t limit_mib = 64);

/// Collects its text beside the target, and replaces the target only on `commit`.
class AtomicFile {
  public:
    explicit AtomicFile(const Path& path);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    void commit();

  private:
    [[noreturn]] void fail_with(int error) const;

    Path name_;
    Path target_;
    Path draft_;  ///< Empty when the target is a device or a pipe, which is written directly.
    std::FILE* stream_ = nullptr;
};

void write_file(const Path& path, std::string_view bytes);

/// Fails now, before a long job, if the file could not be written afterwards. An empty path passes.
void check_writable(const Path& path);

/// Makes the folder and its parents, if they are not there.
void make_folder(const Path& folder);

/// The files in a folder and below it, sorted, without hidden ones.
std::vector<Path> files_under(const Path& folder);

/// The extension in lower case, with its dot.
std::string extension_of(const Path& path);

/// A short name that no other process will choose.
std::string unique_name();

}  // namespace micromouse
