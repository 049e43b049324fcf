#pragma once

#include <aoc21/core/list.hpp>

namespace aoc21::detail::burrow {

/// A hash set of keys other than 0, for as many as the queue has positions.
template <storage S>
class key_set {
public:
    /// A fixed table starts at full size, since growing would be too long a step.
    constexpr void clear(size_t slots = S == storage::fixed ? table::capacity : 8192) {
        slots_.assign_zeros(slots);
        size_ = 0;
    }

    /// Keys differ in few bits. A product with 2^64 over the golden ratio spreads each bit upwards.
    /// So the high bits are first copied lower, and the hash is the product's top 28 bits.
    static constexpr size_t hash(uint64_t key) {
        return (key ^ key >> 29U) * 0x9E3779B97F4A7C15U >> (64U - 28U);
    }

    /// True if the key is new.
    constexpr bool insert(uint64_t key) {
        const size_t last = slots_.size() - 1;
        size_t index = hash(key) & last;
        for (uint64_t held = 0; (held = slots_.at(index)) != 0; index = (index + 1) & last) {
            if (held == key) {
                return false;
            }
        }
        slots_.set(index, key);
        if (S == storage::growing && 2 * ++size_ > last) {
            grow();
        }
        return true;
    }

private:
    constexpr void grow() {
        const table old = slots_;
        clear(4 * old.size());
        for (const uint64_t held : old) {
            if (held != 0) {
                insert(held);
            }
        }
    }

    using table = list<S, uint64_t, 32'768, size_t{1} << 27U>;

    table slots_;
    size_t size_ = 0;
};

} // namespace aoc21::detail::burrow
