// The one question that the window may be asking at a time: a file, a choice, or just "OK".
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "window/painter.hpp"

namespace micromouse {

class Dialogs {
  public:
    struct Answer {
        std::string text;
        int key;  ///< Escape always gives the last answer, and Enter the first.
        std::function<void()> action{};
    };

    void ask(std::string title, std::string text, std::vector<Answer> answers);

    /// With a `suggestion` it asks for a name to save under, and checks before a file is replaced.
    void ask_for_file(std::string title, std::optional<Path> suggestion, std::function<void(const Path&)> action);

    /// Runs an action, and shows any error in a dialog.
    void attempt(const std::function<void()>& action);

    [[nodiscard]] bool is_open() const { return question_.has_value(); }
    void on_key(Key key);
    void show(Painter& painter);

  private:
    struct Question {
        std::string title;
        std::string text;
        std::vector<Answer> answers;
        std::function<void(const Path&)> file_action{};
        bool saving = false;
    };

    void answer(std::size_t number);
    void accept_file(const Question& question);
    void browse(const Path& folder);
    bool show_browser(Painter& painter);

    std::optional<Question> question_;
    bool just_opened_ = false;
    Path folder_;
    std::vector<std::string> entries_;  ///< Folders end with a slash.
    std::array<char, 1024> typed_{};
};

}  // namespace micromouse
