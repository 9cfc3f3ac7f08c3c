// Sends a controller's log to a file, or else the start of it to stderr.
#pragma once

#include <optional>

#include "base/text.hpp"
#include "cli/output.hpp"
#include "os/atomic_file.hpp"
#include "run/listener.hpp"

namespace micromouse {

class LogKeeper final : public Listener {
  public:
    explicit LogKeeper(const std::string& path) {
        if (!path.empty()) file_.emplace(path);
    }

    [[nodiscard]] Interest interest() const override { return {}; }
    void on_log(std::string_view text) override {
        if (file_) return file_->write(text);
        if (left_ == 0) return;
        print_to_stderr(printable(text.substr(0, left_)));
        left_ -= std::min(left_, text.size());
        if (left_ == 0)
            print_to_stderr("\nmicromouse: the rest of the log is not shown; keep it all with --log FILE\n");
    }

    void finish() {
        if (file_) file_->commit();
    }

  private:
    std::optional<AtomicFile> file_;
    std::size_t left_ = 32U << 10U;
};

}  // namespace micromouse
