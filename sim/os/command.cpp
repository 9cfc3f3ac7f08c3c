#include "os/command.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "os/system.hpp"

namespace micromouse {

std::string Command::describe() const {
    std::string line;
    for (const std::string& word : words) line.append(line.empty() ? "" : " ").append(shell_quote(word));
    std::error_code ignored;
    return fmt::format("`{}` in {}", line,
                       (folder.empty() ? std::filesystem::current_path(ignored) : folder).string());
}

Path Command::program() const {
    if (words.empty()) fail("the command is empty");
    const std::optional<Path> found = find_program(words[0], folder);
    if (found) return *found;
    const bool is_path = words[0].find('/') != std::string::npos;
    fail("cannot start {}: {} {}", describe(), words[0],
         is_path ? "does not exist" : "is not installed, or not on the PATH");
}

std::vector<std::string> split_command(std::string_view line) {
    std::vector<std::string> words;
    char quote = 0;
    bool in_word = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char letter = line[i];
        if (quote == 0 && blanks.find(letter) != std::string_view::npos) {
            in_word = false;
            continue;
        }
        if (!in_word) words.emplace_back();
        in_word = true;
        const char next = i + 1 < line.size() ? line[i + 1] : '\0';
        if (letter == '\\' && next != '\0' && (quote == 0 || (quote == '"' && (next == '"' || next == '\\')))) {
            words.back() += line[++i];
        } else if (quote == 0 ? letter == '"' || letter == '\'' : letter == quote) {
            quote = quote == 0 ? letter : '\0';
        } else {
            words.back() += letter;
        }
    }
    if (quote != 0) fail("the command has an unclosed quote: {}", line);
    return words;
}

}  // namespace micromouse
