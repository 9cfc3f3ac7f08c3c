#include "cli/output.hpp"

#include <algorithm>
#include <cstdio>

#include "base/error.hpp"
#include "base/text.hpp"
#include "os/system.hpp"

namespace micromouse {
namespace {

[[noreturn]] void fail_to_print() { fail("cannot write the output: {}", error_text(errno)); }

}  // namespace

void print(std::string_view text) {
    if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_print();
}

void flush_output() {
    if (std::fflush(stdout) != 0) fail_to_print();
}

void print_to_stderr(std::string_view text) {
    if (!text.empty()) (void)std::fwrite(text.data(), 1, text.size(), stderr);
}

void complain(std::string_view message) {
    (void)std::fflush(stdout);
    print_to_stderr(fmt::format("micromouse: {}\n", printable(message)));
}

ProgressBar::ProgressBar() : enabled_(stderr_is_terminal()) {}

ProgressBar::~ProgressBar() {
    if (enabled_) print_to_stderr("\r\x1B[K");
}

void ProgressBar::show(double share, std::string_view note) {
    constexpr int width = 30;
    const auto filled = static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * width);
    print_to_stderr(fmt::format("\r\x1B[K[{:<{}}] {:3.0f}%  {}", std::string(filled, '#'), width,
                                100 * std::min(share, 1.0), note));
    shown_at_ = now();
}

}  // namespace micromouse
