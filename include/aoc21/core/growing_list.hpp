#pragma once

#include <aoc21/core/list.hpp>

#include <cstdlib>
#include <utility>

namespace aoc21::detail {

/// `fixed_list` for run time. The capacity bounds the memory that an input can claim.
///
/// Not a std::vector: to instantiate and compile one for each type of item that the days have made
/// the first build a sixth longer.
template <class T, size_t Capacity>
class growing_list {
public:
    static constexpr size_t capacity = Capacity;

    growing_list() = default;
    growing_list(const growing_list& other) { append(other.items_, other.size_); }
    growing_list(growing_list&& other) noexcept { swap(other); }
    ~growing_list() { delete[] items_; }

    growing_list& operator=(growing_list other) noexcept {
        swap(other);
        return *this;
    }

    [[nodiscard]] size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] size_t room() const { return Capacity - size_; }

    [[nodiscard]] T* begin() { return items_; }
    [[nodiscard]] T* end() { return items_ + size_; }
    [[nodiscard]] const T* begin() const { return items_; }
    [[nodiscard]] const T* end() const { return items_ + size_; }
    [[nodiscard]] T& operator[](size_t index) { return items_[in_range(index)]; }
    [[nodiscard]] const T& operator[](size_t index) const { return items_[in_range(index)]; }
    [[nodiscard]] T& back() { return items_[in_range(size_ - 1)]; }
    [[nodiscard]] const T& back() const { return items_[in_range(size_ - 1)]; }

    [[nodiscard]] T at(size_t index) const { return items_[in_range(index)]; }
    void set(size_t index, T item) { items_[in_range(index)] = item; }

    void push_back(T item) { // by value, since it may be one of the items that growing moves
        if (size_ == reserved_) {
            grow(size_ + 1);
        }
        items_[size_++] = std::move(item);
    }

    void append(const T* first, size_t count) {
        // The new items may be some of the old, so those go only afterwards.
        const T* const old = size_ + count > reserved_ ? move_to_room_for(size_ + count) : nullptr;
        for (size_t index = 0; index < count; ++index) {
            items_[size_ + index] = first[index];
        }
        size_ += count;
        delete[] old;
    }

    void reserve(size_t size) {
        if (size > reserved_ && size <= Capacity) {
            grow(size);
        }
    }

    T pop_back() {
        size_ = in_range(size_ - 1);
        return items_[size_];
    }

    void truncate(size_t size) { size_ = size; }

    void assign_zeros(size_t size) {
        size_ = 0;
        if (size > reserved_) {
            grow(size);
        }
        for (size_t index = 0; index < size; ++index) {
            items_[index] = T{};
        }
        size_ = size;
    }

private:
    /// A build that has the standard library check its indices has these checked too.
    [[nodiscard, gnu::always_inline]] size_t in_range(size_t index) const {
#ifdef _GLIBCXX_ASSERTIONS
        if (index >= size_) {
            std::abort();
        }
#endif
        return index;
    }

    [[gnu::noinline]] void grow(size_t size) { delete[] move_to_room_for(size); }

    /// At least doubles the room, as far as the capacity allows. Returns the old items.
    [[gnu::noinline]] const T* move_to_room_for(size_t size) {
        if (size > Capacity) {
            list_is_full();
        }
        const size_t doubled = reserved_ > Capacity / 2 ? Capacity : 2 * reserved_;
        const size_t wanted = size > doubled ? size : doubled;
        const T* const old = std::exchange(items_, new T[wanted]);
        reserved_ = wanted;
        for (size_t index = 0; index < size_; ++index) {
            items_[index] = old[index];
        }
        return old;
    }

    void swap(growing_list& other) {
        std::swap(items_, other.items_);
        std::swap(size_, other.size_);
        std::swap(reserved_, other.reserved_);
    }

    T* items_ = nullptr;
    size_t size_ = 0;
    size_t reserved_ = 0;
};

/// For what the program prints, whose length no input can drive far.
template <class T>
using short_list = growing_list<T, 1'000'000>;

} // namespace aoc21::detail
