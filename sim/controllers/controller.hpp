// Whatever `--mouse` names, found, built and ready to run.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/event.hpp"
#include "engine/outcome.hpp"
#include "os/process.hpp"

namespace micromouse {

struct BuiltIn {
    std::string_view name;
    void (*drive)(Mouse&);
    int largest_maze;
    bool uses_chance;
    std::string_view summary;
};

std::span<const BuiltIn> built_in_mice();

struct Controller {
    enum class Kind : std::uint8_t { built_in, cpp, mms };

    std::string name;  ///< As the user gave it.
    Kind kind = Kind::built_in;
    const BuiltIn* built_in = nullptr;
    Path library{};          ///< Of a C++ controller.
    std::string warnings{};  ///< From its compiler.
    Command command{};       ///< Of an mms program.
    std::vector<Path> sources{};

    /// Refuses a maze that is too large for the mouse.
    void check_fits(int width, int height, std::string_view maze) const;
};

enum class Build : std::uint8_t { optimised, for_debugging };

/// Builds the controller if it needs that. Throws an InputError if it cannot be found, built or started.
Controller load_controller(const std::string& name, Build build = Build::optimised);

/// Changes whenever one of the controller's source files is saved. It works also for one that failed to build.
std::uint64_t source_stamp(const std::string& name, std::span<const Path> known_sources);

struct Hosting {
    double patience_seconds = 10;

    /// Gives each run of an mms program a fresh copy of its folder, so that runs cannot affect each other.
    bool isolate = false;
};

/// Runs one controller, any number of times. It belongs to the thread that made it.
class Runner {
  public:
    virtual ~Runner() = default;
    virtual Outcome run(const Maze& maze, const RunSetup& setup, Listener* listener = nullptr) = 0;
};

std::unique_ptr<Runner> make_runner(const Controller& controller, const Hosting& hosting = {});

}  // namespace micromouse
