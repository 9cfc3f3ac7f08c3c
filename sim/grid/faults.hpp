// What goes wrong on purpose: `--misread` and `--resets`. Both follow the seed.
#pragma once

#include "contest/run_setup.hpp"
#include "run/outcome.hpp"

namespace micromouse {

/// Keeps the faults apart from the mouse's own random numbers.
inline constexpr std::uint64_t fault_salt = 0xFA17'5EED;

class Misreads {
  public:
    explicit Misreads(const RunSetup& setup)
        : chance_(setup.misread), seed_(Random::mix(setup.seed ^ fault_salt)) {}

    /// Whether the side with this lattice index reads wrongly. The answer holds until the mouse leaves its cell.
    [[nodiscard]] bool strike(std::size_t side, const Tally& tally) const {
        constexpr unsigned index_bits = 24;  // Enough for the largest lattice.
        const auto visit = static_cast<std::uint64_t>(tally.moves + tally.lifts);
        return chance_ > 0 && Random(seed_ + (visit << index_bits) + side).chance(chance_);
    }

  private:
    double chance_;
    std::uint64_t seed_;
};

class Resets {
  public:
    Resets(const Maze& maze, const RunSetup& setup)
        : random_(setup.seed ^ fault_salt), longest_gap_(2 * (maze.width() + maze.height())), left_(setup.resets) {
        schedule_after(0);
    }

    /// True once for each reset, when the mouse has made enough moves.
    bool take_due(std::int64_t moves) {
        if (left_ == 0 || moves < due_at_) return false;
        --left_;
        schedule_after(moves);
        return true;
    }

  private:
    void schedule_after(std::int64_t moves) { due_at_ = moves + 1 + random_.below(longest_gap_); }

    Random random_;
    int longest_gap_;
    int left_;
    std::int64_t due_at_ = 0;
};

}  // namespace micromouse
