// Seeded random numbers that are the same on every compiler and standard library.
#pragma once

#include <cstdint>

namespace micromouse {

/// The SplitMix64 generator.
class Random {
  public:
    constexpr explicit Random(std::uint64_t seed = 1) : state_(mix(seed)) {}

    /// Scrambles the bits of a value. Use it to derive unrelated seeds from one. The numbers are SplitMix64's own.
    static constexpr std::uint64_t mix(std::uint64_t value) {
        value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
        value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
        return value ^ (value >> 31U);
    }

    constexpr std::uint64_t next() {
        constexpr std::uint64_t golden_step = 0x9E3779B97F4A7C15U;  // 2^64 over the golden ratio.
        state_ += golden_step;
        return mix(state_);
    }

    /// A number from 0 to `count` - 1. It scales 32 random bits as a fraction of one, which needs no division.
    constexpr int below(int count) {
        return static_cast<int>((next() >> 32U) * static_cast<std::uint32_t>(count) >> 32U);
    }

    /// True with the given probability. It compares 53 random bits, which is all that a double holds.
    constexpr bool chance(double probability) { return static_cast<double>(next() >> 11U) < probability * 0x1p53; }

  private:
    std::uint64_t state_;
};

}  // namespace micromouse
