// What a mouse has learnt about the walls.
#pragma once

#include <array>
#include <cstdint>

#include "bitboard.hpp"

namespace micromouse {

template <int Capacity>
class WallMap {
  public:
    /// Only the outer wall is known.
    constexpr WallMap(int width, int height) : inner_(Passages<Capacity>::all(width, height)), hopeful_(inner_) {
        sides_.fill(0xFF);
        const auto close = [&](Cell cell, Heading heading) {
            sides(cell) &= static_cast<std::uint8_t>(~(bit(heading) * 0x11));
        };
        for (int x = 0; x < width; ++x) {
            close({x, 0}, Heading::south);
            close({x, height - 1}, Heading::north);
        }
        for (int y = 0; y < height; ++y) {
            close({0, y}, Heading::west);
            close({width - 1, y}, Heading::east);
        }
    }

    /// The open view takes every unseen side for a passage, and the closed view for a wall.
    [[nodiscard]] constexpr const Passages<Capacity>& open_view() const { return hopeful_; }
    [[nodiscard]] constexpr const Passages<Capacity>& closed_view() const { return sure_; }
    [[nodiscard]] constexpr Passages<Capacity> unseen() const { return hopeful_ ^ sure_; }
    [[nodiscard]] constexpr Passages<Capacity> walls() const { return inner_ ^ hopeful_; }

    /// The sides of a cell that are open or unseen, and those that are unseen, as heading bits.
    [[nodiscard]] constexpr unsigned exits(Cell cell) const { return sides_[number_of(cell)] & 0xFU; }
    [[nodiscard]] constexpr unsigned unseen(Cell cell) const { return sides_[number_of(cell)] >> 4U; }

    /// Takes a reading of several unseen sides of a cell at once. Both sets are heading bits.
    constexpr void record_unseen(Cell cell, unsigned read, unsigned open) {
        const unsigned walls = read & ~open;
        hopeful_.flip(cell, walls);
        sure_.flip(cell, read & open);
        const unsigned changed = read << 4U | walls;
        const std::size_t own = number_of(cell);
        sides_[own] ^= static_cast<std::uint8_t>(changed);
        // The same sides as the neighbours have them. Where there is no neighbour, nothing has changed.
        sides_[(own + Capacity) % sides_.size()] ^= static_cast<std::uint8_t>((changed & 0x11U) << 2U);
        sides_[(own + 1) % sides_.size()] ^= static_cast<std::uint8_t>((changed & 0x22U) << 2U);
        sides_[(own - Capacity) % sides_.size()] ^= static_cast<std::uint8_t>((changed & 0x44U) >> 2U);
        sides_[(own - 1) % sides_.size()] ^= static_cast<std::uint8_t>((changed & 0x88U) >> 2U);
    }

    /// These take any side inside the outer wall.
    constexpr void record(Cell cell, Heading heading, bool wall) {
        forget(cell, heading);
        record_unseen(cell, bit(heading), wall ? 0 : bit(heading));
    }
    constexpr void forget(Cell cell, Heading heading) {
        hopeful_.set(cell, heading, true);
        sure_.set(cell, heading, false);
        sides(cell) |= static_cast<std::uint8_t>(bit(heading) * 0x11);
        sides(neighbour(cell, heading)) |= static_cast<std::uint8_t>(bit(opposite(heading)) * 0x11);
    }

  private:
    static constexpr std::size_t number_of(Cell cell) {
        return static_cast<std::size_t>(cell.y * Capacity + cell.x);
    }
    constexpr std::uint8_t& sides(Cell cell) { return sides_[number_of(cell)]; }

    Passages<Capacity> inner_;
    Passages<Capacity> hopeful_;
    Passages<Capacity> sure_{};
    std::array<std::uint8_t, std::size_t{Capacity} * Capacity>
        sides_{};  ///< The same by cell, for quick single reads.
};

}  // namespace micromouse
