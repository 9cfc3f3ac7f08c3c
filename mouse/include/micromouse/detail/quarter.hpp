// One quarter of a bitboard: the cells that share the parity of their x and of their y.
#pragma once

#include <array>
#include <cstdint>

namespace micromouse::detail {

/// `Capacity` is the cells a side of the whole board, and a quarter has half as many. Its rows are dealt out to the
/// words like cards: with four words, word 0 holds rows 0, 4, 8 and 12. A step north or south then mostly renames
/// words. Past 16x16 the words are worked on four at a time, as vectors.
template <int Capacity>
struct Quarter {
    static_assert(Capacity == 16 || Capacity == 32 || Capacity == 64, "the capacities are 16, 32 and 64");
    static constexpr unsigned row_bits = Capacity / 2;
    static constexpr unsigned word_count = row_bits * row_bits / 64;

    std::array<std::uint64_t, word_count> words{};

    /// The word that holds a row, and the bit of it at which the row begins.
    static constexpr unsigned word_of(unsigned row) { return row % word_count; }
    static constexpr unsigned shift_of(unsigned row) { return row / word_count * row_bits; }

    /// The row and the column of a bit.
    static constexpr unsigned row_of(unsigned word, unsigned shift) { return shift / row_bits * word_count + word; }
    static constexpr unsigned column_of(unsigned shift) { return shift % row_bits; }

    /// Makes each word by calling `word` with its index.
    template <class Word>
    static constexpr Quarter of(Word&& word) {
        Quarter result;
#pragma GCC unroll 16
        for (unsigned i = 0; i < word_count; ++i) result.words[i] = word(i);
        return result;
    }

    constexpr Quarter operator&(const Quarter& other) const {
        return with(other, [](auto& a, const auto& b) { a &= b; });
    }
    constexpr Quarter operator|(const Quarter& other) const {
        return with(other, [](auto& a, const auto& b) { a |= b; });
    }
    constexpr Quarter operator^(const Quarter& other) const {
        return with(other, [](auto& a, const auto& b) { a ^= b; });
    }
    constexpr Quarter operator~() const {
        return with(*this, [](auto& a, const auto&) { a = ~a; });
    }

    // One step within the quarter, which is two cells of the board. A step east or west spills into the next row,
    // so mask it with passages. Going north, each word takes the rows of the word before it, and the first takes
    // those of the last, moved up by one. Going south is the reverse.
    [[nodiscard]] constexpr Quarter east() const {
        return with(*this, [](auto& a, const auto&) { a <<= 1U; });
    }
    [[nodiscard]] constexpr Quarter west() const {
        return with(*this, [](auto& a, const auto&) { a >>= 1U; });
    }
    [[nodiscard]] constexpr Quarter north() const {
        if constexpr (word_count == 1) {
            return {{words[0] << row_bits}};
        } else {
            return by_fours([&](Four& four, unsigned i) {
                Four below{};
                load(below, (i + word_count - 4) % word_count);
                if (i == 0) below <<= row_bits;
                four = __builtin_shufflevector(below, four, 3, 4, 5, 6);
            });
        }
    }
    [[nodiscard]] constexpr Quarter south() const {
        if constexpr (word_count == 1) {
            return {{words[0] >> row_bits}};
        } else {
            return by_fours([&](Four& four, unsigned i) {
                Four above{};
                load(above, (i + 4) % word_count);
                if (i + 4 == word_count) above >>= row_bits;
                four = __builtin_shufflevector(four, above, 1, 2, 3, 4);
            });
        }
    }

    [[nodiscard]] constexpr bool any() const {
        std::uint64_t all = 0;
        for (const std::uint64_t word : words) all |= word;
        return all != 0;
    }

  private:
    /// One AVX2 register, or two of SSE2 or NEON. It is passed only by reference, since by value its ABI varies.
    using Four = std::uint64_t __attribute__((vector_size(32)));

    void load(Four& four, unsigned first) const { __builtin_memcpy(&four, &words[first], sizeof four); }

    /// A copy, with `change(four, index of its first word)` applied to each four words.
    template <class Change>
    [[nodiscard]] Quarter by_fours(Change&& change) const {
        Quarter result;
#pragma GCC unroll 4
        for (unsigned i = 0; i < word_count; i += 4) {
            Four four{};
            load(four, i);
            change(four, i);
            __builtin_memcpy(&result.words[i], &four, sizeof four);
        }
        return result;
    }

    /// A copy, with `change(own words, the other's words)` applied throughout.
    template <class Change>
    [[nodiscard]] constexpr Quarter with(const Quarter& other, Change&& change) const {
        if constexpr (word_count == 1) {
            Quarter result = *this;
            change(result.words[0], other.words[0]);
            return result;
        } else {
            return by_fours([&](Four& four, unsigned i) {
                Four operand{};
                other.load(operand, i);
                change(four, operand);
            });
        }
    }
};

}  // namespace micromouse::detail
