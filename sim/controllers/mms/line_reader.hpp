// Cuts a program's output into lines, as mms does: a line ends at LF, and a CR anywhere is dropped.
#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace micromouse {

class LineReader {
  public:
    /// Calls `take` with each line that this piece of the output completes.
    template <class Take>
    void read(std::string_view piece, Take&& take) {
        for (std::size_t end = piece.find('\n'); end != std::string_view::npos; end = piece.find('\n')) {
            std::string_view line = piece.substr(0, end);
            piece.remove_prefix(end + 1);
            if (!unfinished_.empty() || line.find('\r') != std::string_view::npos) {
                std::erase(unfinished_.append(line), '\r');
                line = unfinished_;
            }
            take(without_bom(line));
            unfinished_.clear();
        }
        unfinished_ += piece;
    }

    /// What has come since the last line ended.
    [[nodiscard]] std::string_view unfinished() const { return unfinished_; }

  private:
    std::string unfinished_;
};

}  // namespace micromouse
