#include "controllers/system.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <mutex>

#include "base/error.hpp"
#include "base/text.hpp"

namespace micromouse {
namespace fs = std::filesystem;
namespace {

const cpu_set_t& allowed_cores() {
    static const cpu_set_t cores = [] {
        cpu_set_t set;
        CPU_ZERO(&set);
        sched_getaffinity(getpid(), sizeof set, &set);
        return set;
    }();
    return cores;
}

/// A thread's claim on the least used core, by preference the one that it is already on.
class CoreClaim {
  public:
    CoreClaim() : core_(static_cast<std::size_t>(std::clamp(sched_getcpu(), 0, CPU_SETSIZE - 1))) {
        const std::scoped_lock lock(mutex);
        for (std::size_t core = 0; core < claims.size(); ++core) {
            if (CPU_ISSET(core, &allowed_cores()) && claims[core] < claims[core_]) core_ = core;
        }
        ++claims[core_];
        cpu_set_t set;
        CPU_ZERO(&set);
        CPU_SET(core_, &set);
        sched_setaffinity(0, sizeof set, &set);
        // A batch thread does not preempt the program that wakes it, so a burst of drawing is read in one go.
        const sched_param priority{};
        sched_setscheduler(0, SCHED_BATCH, &priority);
    }
    ~CoreClaim() {
        const std::scoped_lock lock(mutex);
        --claims[core_];
    }
    CoreClaim(const CoreClaim&) = delete;
    CoreClaim& operator=(const CoreClaim&) = delete;

  private:
    static inline std::mutex mutex;
    static inline std::array<int, CPU_SETSIZE> claims{};
    std::size_t core_;
};

/// Empty if the process has just gone.
std::string first_line(const Path& path) {
    std::string line;
    std::ifstream file(path);
    std::getline(file, line);
    return line;
}

std::vector<Path> entries_of(const Path& folder) {
    std::vector<Path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        entries.push_back(entry->path());
    }
    return entries;
}

}  // namespace

std::optional<std::string> environment(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

std::optional<Path> find_program(const std::string& name, const Path& folder) {
    std::error_code ignored;
    if (name.find('/') != std::string::npos) {
        return fs::exists(folder / name, ignored) ? std::optional(fs::absolute(folder / name)) : std::nullopt;
    }
    const std::string path = environment("PATH").value_or("/usr/bin:/bin");
    for (std::string_view rest = path, entry; !(entry = take_word(rest, ":")).empty();) {
        const Path candidate = Path(entry) / name;
        if (fs::is_regular_file(candidate, ignored) && access(candidate.c_str(), X_OK) == 0)
            return fs::absolute(candidate);
    }
    return std::nullopt;
}

Path helper_program(std::string_view name) {
    const Path folder = fs::read_symlink("/proc/self/exe").parent_path();
    for (const Path& path : {folder / name, folder / MICROMOUSE_HELPER_DIR / name}) {
        if (fs::exists(path)) return path.lexically_normal();
    }
    fail("{} is missing: it belongs beside the program in {}, or in {} from there", name, folder.string(),
         MICROMOUSE_HELPER_DIR);
}

void become(const std::vector<std::string>& words) {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (const std::string& word : words) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    execvp(arguments[0], arguments.data());
    fail("cannot start {}: {}", words[0], error_text(errno));
}

int core_count() { return std::max(CPU_COUNT(&allowed_cores()), 1); }

void pin_this_thread() { thread_local const CoreClaim claim; }

bool stderr_is_terminal() { return isatty(STDERR_FILENO) != 0; }

std::vector<ProcessInfo> list_processes() {
    std::vector<ProcessInfo> processes;
    for (const Path& entry : entries_of("/proc")) {
        const std::optional<std::int64_t> id = parse_integer(entry.filename().native());
        const std::string line = id ? first_line(entry / "stat") : "";
        if (!id || line.empty()) continue;
        // proc(5) numbers the fields from 1. The second is a name, which may hold anything.
        std::string_view rest = std::string_view(line).substr(line.rfind(')') + 1);
        std::array<std::int64_t, 25> fields{};
        for (std::size_t i = 3; i < fields.size(); ++i) fields[i] = parse_integer(take_word(rest)).value_or(0);
        processes.push_back({static_cast<int>(*id), static_cast<int>(fields[4]), static_cast<int>(fields[5]),
                             fields[24] * sysconf(_SC_PAGESIZE)});
    }
    return processes;
}

bool is_reading_pipe(int process) {
    return std::ranges::any_of(entries_of(fmt::format("/proc/{}/task", process)), [](const Path& thread) {
        return first_line(thread / "wchan").find("pipe_read") != std::string::npos;
    });
}

}  // namespace micromouse
