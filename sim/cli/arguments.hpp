// How a command declares its arguments. It keeps CLI11, a heavy header, in one file.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): the library's own name.
class App;
}

namespace micromouse {

/// A `name` is "--flag VALUE", or just "VALUE" for a positional argument.
class Arguments {
  public:
    enum class Need : std::uint8_t { optional, required };

    explicit Arguments(CLI::App& app) : app_(app) {}

    void flag(const std::string& name, bool& target, const std::string& help);
    void list(const std::string& name, std::vector<std::string>& target, const std::string& help,
              Need need = Need::optional);

    /// `take` may throw an InputError.
    void value(const std::string& name, const std::function<void(const std::string&)>& take,
               const std::string& help, Need need = Need::optional);

    void text(const std::string& name, std::string& target, const std::string& help, Need need = Need::optional) {
        value(
            name, [&target](const std::string& word) { target = word; }, help, need);
    }

    /// `Number` is the type in `target`, which may be an optional.
    template <class Number, class Target>
    void number(const std::string& name, Target& target, Number least, Number most, const std::string& help) {
        value(
            name,
            [&target, least, most](const std::string& word) {
                const auto parsed = [&] {
                    if constexpr (std::is_integral_v<Number>) {
                        return parse_integer(word);
                    } else {
                        return parse_real(word);
                    }
                }();
                using Parsed = typename decltype(parsed)::value_type;
                if (!parsed || !(*parsed >= static_cast<Parsed>(least) && *parsed <= static_cast<Parsed>(most))) {
                    fail("expected a {}number from {} to {}, not '{}'", std::is_integral_v<Number> ? "whole " : "",
                         least, most, word);
                }
                target = static_cast<Number>(*parsed);
            },
            help);
    }

  private:
    CLI::App& app_;
};

class CliCommand {
  public:
    virtual ~CliCommand() = default;
    virtual void declare(Arguments& arguments) = 0;

    /// Returns the exit status.
    virtual int run() = 0;
};

struct CommandEntry {
    std::string_view group;  ///< "maze", or empty.
    std::string_view name;
    std::string_view summary;
    std::unique_ptr<CliCommand> (*make)();
};

/// Parses the command line and runs the command that it names, or else the first.
int dispatch(std::span<const CommandEntry> commands, std::vector<std::string> words);

}  // namespace micromouse
