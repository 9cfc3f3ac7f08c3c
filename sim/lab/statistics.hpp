// Running statistics that take the same memory for any number of values.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

namespace micromouse {

/// The count, the mean and the spread, by Welford's method.
class Moments {
  public:
    void add(double value) {
        const double step = value - mean_;
        mean_ += step / static_cast<double>(++count_);
        squares_ += step * (value - mean_);
        sum_ += value;
    }

    [[nodiscard]] std::int64_t count() const { return count_; }
    [[nodiscard]] std::optional<double> mean() const {
        return count_ > 0 ? std::optional(sum_ / static_cast<double>(count_)) : std::nullopt;
    }
    [[nodiscard]] double variance() const { return count_ > 1 ? squares_ / static_cast<double>(count_ - 1) : 0; }

    /// Half the width of the mean's 95% confidence interval.
    [[nodiscard]] std::optional<double> margin() const;

  private:
    std::int64_t count_ = 0;
    double mean_ = 0;
    double squares_ = 0;
    double sum_ = 0;
};

/// The 97.5th percentile of Student's t distribution.
double student_t(std::int64_t degrees_of_freedom);

/// What a confidence interval allows for: other seeds on these very mazes, or other mazes like them.
enum class Sampling : std::uint8_t { seeds, mazes };

/// A mean over runs that come maze by maze. Runs on one maze are alike, so they are not counted as independent.
class MazeMean {
  public:
    void add(double value) { current_.add(value); }

    /// Returns the moments of the maze that has just ended.
    Moments end_maze();

    [[nodiscard]] std::int64_t count() const { return static_cast<std::int64_t>(count_); }
    [[nodiscard]] std::optional<double> mean() const {
        return count_ > 0 ? std::optional(sum_ / count_) : std::nullopt;
    }
    [[nodiscard]] std::optional<double> margin(Sampling sampling) const;

  private:
    Moments current_;
    std::int64_t mazes_ = 0;
    double count_ = 0;
    double sum_ = 0;
    double within_ = 0;  ///< The variance of the sum, if only seeds vary.
    // Over mazes, of their sums s and counts n.
    double ss_ = 0;
    double sn_ = 0;
    double nn_ = 0;
};

/// Counts whole numbers: exactly up to 4,095, and to within one part in 2,048 beyond.
class Histogram {
  public:
    void add(std::int64_t value);
    [[nodiscard]] std::optional<double> median() const;
    [[nodiscard]] std::optional<std::int64_t> largest() const {
        return count_ > 0 ? std::optional(largest_) : std::nullopt;
    }

    /// The value with this many smaller ones before it.
    [[nodiscard]] std::int64_t ranked(std::int64_t rank) const;

    template <class Visit>
    void for_each(Visit&& visit) const {
        for (std::size_t bin = 0; bin < bins_.size(); ++bin) {
            if (bins_[bin] > 0) visit(value_of(bin), bins_[bin]);
        }
    }

  private:
    static std::int64_t value_of(std::size_t bin);

    std::vector<std::int64_t> bins_;
    std::int64_t count_ = 0;
    std::int64_t largest_ = 0;
};

}  // namespace micromouse
