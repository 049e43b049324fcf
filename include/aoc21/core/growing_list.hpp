#pragma once

#include <aoc21/core/list.hpp>

#include <vector>

namespace aoc21::detail {

/// `fixed_list` for run time. The capacity bounds the memory that an input can claim.
template <class T, size_t Capacity>
class growing_list {
public:
    static constexpr size_t capacity = Capacity;

    [[nodiscard]] size_t size() const { return items_.size(); }
    [[nodiscard]] bool empty() const { return items_.empty(); }
    [[nodiscard]] size_t room() const { return Capacity - size(); }

    [[nodiscard]] T* begin() { return items_.data(); }
    [[nodiscard]] T* end() { return begin() + size(); }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return begin() + size(); }
    [[nodiscard]] T& operator[](size_t index) { return items_[index]; }
    [[nodiscard]] const T& operator[](size_t index) const { return items_[index]; }
    [[nodiscard]] T& back() { return items_.back(); }

    [[nodiscard]] T at(size_t index) const { return items_[index]; }
    void set(size_t index, T item) { items_[index] = item; }

    void push_back(const T& item) {
        if (size() == Capacity) {
            list_is_full();
        }
        items_.push_back(item);
    }

    void append(const T* first, size_t count) {
        if (count > room()) {
            list_is_full();
        }
        items_.insert(items_.end(), first, first + count);
    }

    void reserve(size_t size) { items_.reserve(size); }

    T pop_back() {
        const T last = items_.back();
        items_.pop_back();
        return last;
    }

    void truncate(size_t size) {
        items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(size), items_.end());
    }

    void assign_zeros(size_t size) {
        if (size > Capacity) {
            list_is_full();
        }
        items_.clear();
        items_.resize(size);
    }

private:
    std::vector<T> items_;
};

} // namespace aoc21::detail
