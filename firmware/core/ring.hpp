#pragma once

#include <stdint.h>

namespace firmware {

/// A queue of up to `Capacity` items, a power of two below 256.
template <class Item, uint8_t Capacity> class Ring {
    static_assert(256 % Capacity == 0, "the counters wrap at 256");

public:
    bool is_empty() const { return added_ == taken_; }
    uint8_t room() const { return Capacity - static_cast<uint8_t>(added_ - taken_); }
    const Item& front() const { return items_[taken_ % Capacity]; }

    /// There must be room.
    void push(const Item& item) { items_[added_++ % Capacity] = item; }
    Item pop() { return items_[taken_++ % Capacity]; }
    void clear() { taken_ = added_; }

private:
    Item items_[Capacity] = {};
    uint8_t added_ = 0;
    uint8_t taken_ = 0;
};

} // namespace firmware
