#include "lab/statistics.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace micromouse {
namespace {

constexpr int exact_bits = 12;
constexpr std::size_t bins_an_octave = std::size_t{1} << (exact_bits - 1);

}  // namespace

std::optional<double> Moments::margin() const {
    if (count_ < 2) return std::nullopt;
    return student_t(count_ - 1) * std::sqrt(variance() / static_cast<double>(count_));
}

Moments MazeMean::end_maze() {
    const auto count = static_cast<double>(current_.count());
    const double sum = current_.mean().value_or(0) * count;
    mazes_ += count > 0 ? 1 : 0;
    count_ += count;
    sum_ += sum;
    within_ += count * current_.variance();
    ss_ += sum * sum;
    sn_ += sum * count;
    nn_ += count * count;
    return std::exchange(current_, {});
}

std::optional<double> MazeMean::margin(Sampling sampling) const {
    const std::int64_t freedom = sampling == Sampling::seeds ? count() - mazes_ : mazes_ - 1;
    if (freedom < 1) return std::nullopt;
    const double mean = sum_ / count_;
    const double between =
        (ss_ - 2 * mean * sn_ + mean * mean * nn_) * static_cast<double>(mazes_) / static_cast<double>(freedom);
    return student_t(freedom) * std::sqrt(std::max(sampling == Sampling::seeds ? within_ : between, 0.0)) / count_;
}

void Histogram::add(std::int64_t value) {
    const auto bits = static_cast<std::size_t>(value);
    const auto dropped = static_cast<std::size_t>(std::max(static_cast<int>(std::bit_width(bits)) - exact_bits, 0));
    const std::size_t bin = dropped * bins_an_octave + (bits >> dropped);
    if (bin >= bins_.size()) bins_.resize(bin + 1);
    ++bins_[bin];
    ++count_;
    largest_ = std::max(largest_, value);
}

std::int64_t Histogram::value_of(std::size_t bin) {
    const std::size_t dropped = std::max<std::size_t>(bin / bins_an_octave, 1) - 1;
    return static_cast<std::int64_t>((bin - dropped * bins_an_octave) << dropped);
}

std::int64_t Histogram::ranked(std::int64_t rank) const {
    std::size_t bin = 0;
    for (; bin + 1 < bins_.size() && rank >= bins_[bin]; ++bin) rank -= bins_[bin];
    return value_of(bin);
}

std::optional<double> Histogram::median() const {
    if (count_ == 0) return std::nullopt;
    return static_cast<double>(ranked((count_ - 1) / 2) + ranked(count_ / 2)) / 2;
}

}  // namespace micromouse
