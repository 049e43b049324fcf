#pragma once

#include <aoc21/core/list.hpp>

namespace aoc21::detail {

/// A binary heap of words. In a constant evaluation `std::push_heap` and `std::pop_heap` cost
/// several times as much, since each comparison and each move is a chain of calls.
template <storage S, size_t FixedCapacity, size_t GrowingCapacity>
class min_heap {
public:
    [[nodiscard]] constexpr bool empty() const { return words_.empty(); }
    constexpr void clear() { words_.truncate(0); }

    constexpr void push(uint64_t word) {
        size_t hole = words_.size();
        words_.push_back(word);
        uint64_t* const heap = words_.begin();
        for (; hole > 0 && heap[(hole - 1) / 2] > word; hole = (hole - 1) / 2) {
            heap[hole] = heap[(hole - 1) / 2];
        }
        heap[hole] = word;
    }

    constexpr uint64_t pop() {
        uint64_t* const heap = words_.begin();
        const uint64_t least = heap[0];
        const uint64_t last = words_.pop_back();
        const size_t size = words_.size();
        size_t hole = 0;
        for (size_t child = 1; child < size; child = 2 * hole + 1) {
            child += child + 1 < size && heap[child + 1] < heap[child] ? 1U : 0U;
            if (last <= heap[child]) {
                break;
            }
            heap[hole] = heap[child];
            hole = child;
        }
        if (size != 0) {
            heap[hole] = last;
        }
        return least;
    }

private:
    list<S, uint64_t, FixedCapacity, GrowingCapacity> words_;
};

} // namespace aoc21::detail
