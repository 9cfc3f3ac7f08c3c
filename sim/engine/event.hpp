// A run is its events. The clock, the scorers, the recording and every picture read them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "maze/lattice.hpp"

namespace micromouse {

struct Event {
    enum class Kind : std::uint8_t {
        // Commands. A referee that is given the same commands makes the same run.
        move,        ///< `amount` half steps were asked for. The mouse stopped at `point`, by a crash if `flag`.
        turn,        ///< `amount` eighths clockwise.
        lift,        ///< Back to the start.
        race_begin,  ///< The moves and turns up to `race_end` are one fast route.
        race_end,    //
        pause,       ///< The mouse stands still to wait for a person.
        // What a move leads to.
        enter,  ///< The cell whose centre is `point`.
        // What the mouse sees and says.
        sense,          ///< The side at `point` was read as a wall if `flag`.
        colour,         ///< The cell at `point` has Colour `amount`.
        text,           ///< The cell at `point` shows `label`.
        claim,          ///< The mouse believes in a wall at `point` if `flag`.
        block,          ///< The cell at `point` has its exit Heading `amount` blocked if `flag`.
        push_junction,  ///< At `point`.
        pop_junction,
    };

    using Label = std::array<char, 10>;

    Kind kind = Kind::pause;
    bool flag = false;
    Label label{};
    std::int32_t amount = 0;
    Point point{};

    [[nodiscard]] std::string_view text() const {
        const std::string_view whole(label.data(), label.size());
        return whole.substr(0, whole.find('\0'));
    }

    /// The first ten characters, with '?' for each that is not printable ASCII.
    static Label label_of(std::string_view text) {
        Label label{};
        std::size_t size = 0;
        for (const char letter : text) {
            if (size == label.size()) break;
            const auto byte = static_cast<unsigned char>(letter);
            if ((byte & 0xC0U) != 0x80U) label[size++] = byte >= ' ' && byte <= '~' ? letter : '?';
        }
        return label;
    }

    friend bool operator==(const Event&, const Event&) = default;
};

/// Follows a run from outside the referee.
class Listener {
  public:
    /// How much of a run a listener needs. Each level costs more than the one before.
    enum class Interest : std::uint8_t { none, motion, everything, live };

    virtual ~Listener() = default;

    [[nodiscard]] virtual Interest interest() const = 0;
    virtual void on_event(const Event& event) = 0;

    /// What the controller printed.
    virtual void on_log(std::string_view /*text*/) {}

    /// Asked of a live listener between commands and while a controller is silent. True once for each press of
    /// Reset. To abandon the run, it throws.
    virtual bool take_reset() { return false; }
};

/// Passes a run on to several listeners.
class Listeners final : public Listener {
  public:
    void add(Listener& listener) { all_.push_back(&listener); }

    [[nodiscard]] Interest interest() const override {
        Interest most = Interest::none;
        for (const Listener* listener : all_) most = listener->interest() > most ? listener->interest() : most;
        return most;
    }
    void on_event(const Event& event) override {
        for (Listener* listener : all_) listener->on_event(event);
    }
    void on_log(std::string_view text) override {
        for (Listener* listener : all_) listener->on_log(text);
    }

  private:
    std::vector<Listener*> all_;
};

}  // namespace micromouse
