// What a controller has drawn. It may draw a million times between two moves; only the net change becomes events.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "engine/event.hpp"

namespace micromouse {

class Sketch {
  public:
    /// Takes a colour, text, claim or block event.
    void draw(const Event& event) {
        const auto [entry, fresh] = marks_.try_emplace(key_of(event));
        Mark& mark = entry->second;
        if (fresh) mark.shown = blank(event);
        change(mark, event);
        if (!mark.listed) listed_[slot_of(event.kind)].push_back(&mark);
        mark.listed = true;
    }

    /// Rubs out everything of one kind.
    void clear(Event::Kind kind) {
        for (Mark* mark : listed_[slot_of(kind)]) {
            change(*mark, blank(mark->now));
            mark->listed = false;
        }
        listed_[slot_of(kind)].clear();
    }

    /// Tells the listener what differs from the last time.
    void flush(Listener& listener) {
        while (flushed_ < changed_.size()) {
            Mark& mark = *changed_[flushed_++];
            mark.changed = false;
            if (mark.now != mark.shown) listener.on_event(mark.shown = mark.now);
        }
        changed_.clear();
        flushed_ = 0;
    }

  private:
    struct Mark {
        Event now;
        Event shown;
        bool changed = false;
        bool listed = false;
    };

    static std::size_t slot_of(Event::Kind kind) {
        return static_cast<std::size_t>(kind) - static_cast<std::size_t>(Event::Kind::colour);
    }
    static Event blank(const Event& event) {
        return {.kind = event.kind,
                .amount = event.kind == Event::Kind::block ? event.amount : 0,
                .point = event.point};
    }
    static std::uint32_t key_of(const Event& event) {
        const int place = (event.point.y * 4096 + event.point.x) * 4 + blank(event).amount;
        return static_cast<std::uint32_t>(place) * 4 + static_cast<std::uint32_t>(slot_of(event.kind));
    }
    void change(Mark& mark, const Event& event) {
        mark.now = event;
        if (!mark.changed) changed_.push_back(&mark);
        mark.changed = true;
    }

    std::unordered_map<std::uint32_t, Mark> marks_;
    std::array<std::vector<Mark*>, 4> listed_;  ///< By kind, the marks that may not be blank.
    std::vector<Mark*> changed_;
    std::size_t flushed_ = 0;
};

}  // namespace micromouse
