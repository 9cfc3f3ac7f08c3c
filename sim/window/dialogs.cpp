#include "window/dialogs.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "maze/library.hpp"
#include "window/widgets.hpp"

namespace micromouse {
namespace fs = std::filesystem;

void Dialogs::ask(std::string title, std::string text, std::vector<Answer> answers) {
    question_ = {std::move(title), std::move(text), std::move(answers)};
}

void Dialogs::ask_for_file(std::string title, std::optional<Path> suggestion,
                           std::function<void(const Path&)> action) {
    question_ = {std::move(title),
                 "",
                 {{suggestion ? "Save" : "Open", 0}, {"Cancel", 0}},
                 std::move(action),
                 suggestion.has_value()};
    browse(suggestion && suggestion->has_parent_path() ? suggestion->parent_path()
           : folder_.empty()                           ? Path(".")
                                                       : folder_);
    if (suggestion) suggestion->filename().string().copy(typed_.data(), typed_.size() - 1);
}

void Dialogs::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        ask("That did not work", error.what(), {{"OK", 0}});
    }
}

void Dialogs::browse(const Path& folder) {
    std::error_code ignored;
    folder_ = fs::weakly_canonical(fs::absolute(folder, ignored), ignored);
    entries_ = {"../"};
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, ignored)) {
        const std::string name = entry.path().filename().string();
        if (!name.starts_with('.') && !is_companion(name))
            entries_.push_back(entry.is_directory(ignored) ? name + "/" : name);
    }
    std::ranges::sort(entries_, {}, [](const std::string& name) {
        return std::pair<bool, std::string_view>(!name.ends_with('/'), name);
    });
    typed_ = {};
    just_opened_ = true;
}

void Dialogs::accept_file(const Question& question) {
    const Path path = folder_ / typed_.data();
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        question_ = question;
        return browse(path);
    }
    const auto act = [path, action = question.file_action] { action(path); };
    if (!question.saving || !fs::exists(path, ignored)) return act();
    ask("Replace this file?", path.string(), {{"Replace", 'r', act}, {"Cancel", 0}});
}

void Dialogs::answer(std::size_t number) {
    const std::optional<Question> question = std::exchange(question_, std::nullopt);
    if (!question) return;
    attempt([&] {
        if (question->file_action && number == 0) accept_file(*question);
        if (question->answers[number].action) question->answers[number].action();
    });
}

void Dialogs::on_key(Key key) {
    if (!question_) return;
    const std::vector<Answer>& answers = question_->answers;
    const auto named =
        static_cast<std::size_t>(std::ranges::find(answers, key.code, &Answer::key) - answers.begin());
    const std::size_t number = key.code == Key::escape ? answers.size() - 1 : key.code == Key::enter ? 0 : named;
    if (number < answers.size()) answer(number);
}

/// True when a file has been chosen.
bool Dialogs::show_browser(Painter& painter) {
    paragraph(folder_.string());
    std::string chosen;
    bool twice = false;
    ImGui::BeginChild("files", {0, painter.px(300)});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const std::string& entry = entries_[static_cast<std::size_t>(i)];
            if (!choice(entry, entry == typed_.data())) continue;
            chosen = entry;
            twice = entry == typed_.data();
        }
    }
    ImGui::EndChild();
    if (chosen.ends_with('/')) {
        browse(folder_ / chosen);
    } else if (!chosen.empty()) {
        typed_ = {};
        chosen.copy(typed_.data(), typed_.size() - 1);
    }
    if (just_opened_) ImGui::SetKeyboardFocusHere();
    just_opened_ = false;
    ImGui::SetNextItemWidth(-1);
    return ImGui::InputTextWithHint("##name", "Pick a file, or type its name", typed_.data(), typed_.size(),
                                    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll) ||
           twice;
}

void Dialogs::show(Painter& painter) {
    if (question_ && !ImGui::IsPopupOpen("dialog")) ImGui::OpenPopup("dialog");
    ImGui::SetNextWindowPos(to_imgui(from_imgui(ImGui::GetIO().DisplaySize) * 0.5F), ImGuiCond_Always,
                            {0.5F, 0.5F});
    ImGui::SetNextWindowSize({painter.px(560), 0});
    if (!ImGui::BeginPopupModal("dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove)) return;
    std::optional<std::size_t> chosen;
    if (question_) {
        heading(painter, question_->title);
        if (!question_->text.empty()) paragraph(question_->text);
        if (question_->file_action && show_browser(painter)) chosen = 0;
        ImGui::Spacing();
        for (std::size_t i = 0; i < question_->answers.size(); ++i) {
            if (i > 0) ImGui::SameLine();
            if (button(question_->answers[i].text, {}, i == 0)) chosen = i;
        }
    }
    if (chosen) answer(*chosen);
    if (!question_) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace micromouse
