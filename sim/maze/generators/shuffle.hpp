// Random choices from a list, the same on every standard library.
#pragma once

#include <utility>
#include <vector>

#include <micromouse/random.hpp>

namespace micromouse {

template <class List>
std::size_t random_index(const List& items, Random& random) {
    return static_cast<std::size_t>(random.below(static_cast<int>(items.size())));
}

template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
    for (std::size_t count = items.size(); count > 1; --count) {
        std::swap(items[count - 1], items[static_cast<std::size_t>(random.below(static_cast<int>(count)))]);
    }
}

}  // namespace micromouse
