#pragma once

#include <aoc21/core/list.hpp>

namespace aoc21::detail::burrow {

/// A hash set of keys other than 0, for as many as the queue has positions.
template <storage S>
class key_set {
public:
    /// A fixed table starts at full size, since growing could not pause.
    constexpr void clear() {
        slots_.assign_zeros(S == storage::fixed ? table::capacity : 2048);
        last_ = slots_.size() - 1;
        size_ = 0;
    }

    /// True if the key is new.
    constexpr bool insert(uint64_t key) {
        size_t index = ((key ^ key >> 29U) * 0x9E3779B97F4A7C15U >> 36U) & last_;
        for (uint64_t held = 0; (held = slots_.at(index)) != 0; index = (index + 1) & last_) {
            if (held == key) {
                return false;
            }
        }
        slots_.set(index, key);
        if (S == storage::growing && 2 * ++size_ > last_) {
            grow();
        }
        return true;
    }

private:
    using table = list<S, uint64_t, 32'768, size_t{1} << 27U>;

    constexpr void grow() {
        const table old = slots_;
        slots_.assign_zeros(4 * old.size());
        last_ = slots_.size() - 1;
        size_ = 0;
        for (const uint64_t key : old) {
            static_cast<void>(key != 0 && insert(key));
        }
    }

    table slots_;
    size_t last_ = 0;
    size_t size_ = 0;
};

} // namespace aoc21::detail::burrow
