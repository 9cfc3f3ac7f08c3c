// Seeded random numbers that are the same on every compiler and standard library.
#pragma once

#include <cstdint>

namespace micromouse {

/// The SplitMix64 generator.
class Random {
  public:
    constexpr explicit Random(std::uint64_t seed = 1) : state_(mix(seed)) {}

    /// Scrambles the bits of a value. Use it to derive unrelated seeds from one.
    static constexpr std::uint64_t mix(std::uint64_t value) {
        value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
        value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
        return value ^ (value >> 31U);
    }

    constexpr std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15U); }

    /// A number from 0 to `count` - 1.
    constexpr int below(int count) {
        return static_cast<int>((next() >> 32U) * static_cast<std::uint32_t>(count) >> 32U);
    }

    /// True with the given probability.
    constexpr bool chance(double probability) { return static_cast<double>(next() >> 11U) < probability * 0x1p53; }

  private:
    std::uint64_t state_;
};

}  // namespace micromouse
