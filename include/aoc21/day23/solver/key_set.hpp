#pragma once

#include <aoc21/core/list.hpp>

namespace aoc21::detail::burrow {

/// A hash set of keys other than 0, for as many as the queue has positions.
template <storage S>
class key_set {
public:
    /// A fixed table starts at full size, since growing would be too long a step.
    constexpr void clear(size_t slots = S == storage::fixed ? table::capacity : 4096) {
        slots_.assign_zeros(slots);
        size_ = 0;
    }

    /// True if the key is new.
    constexpr bool insert(uint64_t key) {
        const size_t last = slots_.size() - 1;
        size_t index = ((key ^ key >> 29U) * 0x9E3779B97F4A7C15U >> 36U) & last;
        for (uint64_t held = 0; (held = slots_.at(index)) != 0; index = (index + 1) & last) {
            if (held == key) {
                return false;
            }
        }
        slots_.set(index, key);
        if (S == storage::growing && 2 * ++size_ > last) {
            const table old = slots_;
            clear(4 * old.size());
            for (const uint64_t held : old) {
                static_cast<void>(held != 0 && insert(held));
            }
        }
        return true;
    }

private:
    using table = list<S, uint64_t, 32'768, size_t{1} << 27U>;

    table slots_;
    size_t size_ = 0;
};

} // namespace aoc21::detail::burrow
