#pragma once

#include <aoc21/core/integers.hpp>

#include <cstdlib>
#include <type_traits>

namespace aoc21 {

/// Heap memory cannot outlive a constant evaluation, so a job that spans several keeps its data in
/// fixed arrays. At run time the same job keeps it on the heap.
enum class storage : std::uint8_t { fixed, growing };

namespace detail {

/// Not constexpr, so that its name shows in the compiler's message.
[[noreturn]] inline void list_is_full() {
    std::abort();
}

/// Compilers store only the elements that were written, so unused capacity costs them nothing.
template <class T, size_t Capacity>
class fixed_list {
    static_assert(std::is_trivially_default_constructible_v<T>,
                  "a list's item cannot have a constructor or member initializers, as std::pair "
                  "and std::tuple do, or Clang would run them for all unused room. Use a plain "
                  "struct");

public:
    static constexpr size_t capacity = Capacity;

    [[nodiscard]] constexpr size_t size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr size_t room() const { return Capacity - size_; }

    [[nodiscard]] constexpr T* begin() { return items_; }
    [[nodiscard]] constexpr T* end() { return items_ + size_; }
    [[nodiscard]] constexpr const T* begin() const { return items_; }
    [[nodiscard]] constexpr const T* end() const { return items_ + size_; }
    [[nodiscard]] constexpr T& operator[](size_t index) { return items_[index]; }
    [[nodiscard]] constexpr const T& operator[](size_t index) const { return items_[index]; }
    [[nodiscard]] constexpr T& back() { return items_[size_ - 1]; }
    [[nodiscard]] constexpr const T& back() const { return items_[size_ - 1]; }

    /// A compiler reads and writes a value at half the cost of a reference to it. Either is a call,
    /// so in a hot loop take `begin()` once and index that.
    [[nodiscard]] constexpr T at(size_t index) const { return items_[index]; }
    constexpr void set(size_t index, T item) { items_[index] = item; }

    constexpr void push_back(const T& item) {
        if (size_ == Capacity) {
            list_is_full();
        }
        items_[size_++] = item;
    }

    constexpr void append(const T* first, size_t count) {
        if (count > Capacity - size_) {
            list_is_full();
        }
        const size_t end = size_;
        for (size_t index = 0; index < count; ++index) {
            items_[end + index] = first[index];
        }
        size_ = end + count;
    }

    /// A hint for run time.
    static constexpr void reserve(size_t /*size*/) {}

    constexpr T pop_back() { return items_[--size_]; }
    constexpr void truncate(size_t size) { size_ = size; }

    /// Makes it `size` items that are all `T{}`.
    constexpr void assign_zeros(size_t size) {
        if (size > Capacity) {
            list_is_full();
        }
        *this = fixed_list{};
        size_ = size;
    }

private:
    // Not std::array: its operator[] is one more call, which triples the cost of a short loop.
    T items_[Capacity]{};
    size_t size_ = 0;
};

/// Defined in growing_list.hpp, which a unit that only evaluates does not need.
template <class T, size_t Capacity>
class growing_list;

} // namespace detail

/// A sequence with one capacity for each storage. Ask `room()` before adding to it.
template <storage S, class T, std::size_t FixedCapacity, std::size_t GrowingCapacity>
using list = std::conditional_t<S == storage::fixed, detail::fixed_list<T, FixedCapacity>,
                                detail::growing_list<T, GrowingCapacity>>;

} // namespace aoc21
