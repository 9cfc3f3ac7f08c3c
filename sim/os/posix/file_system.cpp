#include "os/file_system.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>

#include "base/text.hpp"
#include "os/posix/descriptor.hpp"

namespace micromouse {
namespace fs = std::filesystem;
namespace {

/// The descriptor that a name such as /dev/stdout or /dev/fd/3 leads to.
std::optional<int> descriptor_named(Path path) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int links = 0; links < most_links && fs::is_symlink(path, ignored); ++links) {
        const std::optional<std::int64_t> number = parse_integer(path.filename().native());
        if (number && fs::equivalent(path.parent_path(), "/dev/fd", ignored)) return static_cast<int>(*number);
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return std::nullopt;
}

}  // namespace

std::FILE* create_file(const Path& path) { return std::fopen(path.c_str(), "wbxe"); }

std::FILE* open_stream(const Path& path) {
    // Opening the name afresh would start again at the top of a file that the shell has opened.
    const std::optional<int> open = descriptor_named(path);
    return open ? fdopen(fcntl(*open, F_DUPFD_CLOEXEC, 0), "wb") : std::fopen(path.c_str(), "wbe");
}

void copy_file_privately(const Path& from, const Path& to) {
    const Descriptor in(open(from.c_str(), O_RDONLY | O_CLOEXEC));
    const Descriptor out(open(to.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
    const auto check = [&](bool done) {
        if (!done) throw fs::filesystem_error("cannot copy", from, to, {errno, std::generic_category()});
    };
    check(in.is_open() && out.is_open());
    std::vector<char> block(65536);
    while (const ssize_t count = read(in.number(), block.data(), block.size())) {
        check(count > 0);
        errno = ENOSPC;  // What a short write means.
        check(write(out.number(), block.data(), static_cast<std::size_t>(count)) == count);
    }
    fs::permissions(to, fs::status(from).permissions());
}

bool is_stream(const Path& path) {
    std::error_code ignored;
    return fs::is_other(path, ignored) || descriptor_named(path);
}

bool takes_standard_output(const Path& path) {
    std::error_code ignored;
    return fs::equivalent(path, "/dev/stdout", ignored) || fs::equivalent(path, "/dev/stderr", ignored);
}

// Some file systems cannot be asked to flush, and say so with EINVAL.

bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
}

bool flush_to_disk(const Path& folder) {
    const Descriptor opened(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
    return opened.is_open() && (syncfs(opened.number()) == 0 || errno == EINVAL);
}

std::optional<FileStamp> stamp_of(const Path& path) {
    struct stat facts {};
    if (stat(path.c_str(), &facts) != 0) return std::nullopt;
    const std::array<std::int64_t, 6> numbers{static_cast<std::int64_t>(facts.st_ino),
                                              facts.st_size,
                                              facts.st_mtim.tv_sec,
                                              facts.st_mtim.tv_nsec,
                                              facts.st_ctim.tv_sec,
                                              facts.st_ctim.tv_nsec};
    using Time = std::chrono::system_clock;
    const auto changed =
        std::chrono::seconds(facts.st_ctim.tv_sec) + std::chrono::nanoseconds(facts.st_ctim.tv_nsec);
    return FileStamp{hash_text({reinterpret_cast<const char*>(numbers.data()), sizeof numbers}),
                     Time::time_point(std::chrono::duration_cast<Time::duration>(changed))};
}

}  // namespace micromouse
