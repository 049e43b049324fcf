#pragma once

#include <aoc21/core/integers.hpp>

#include <string_view>

namespace aoc21::detail {

/// The room for a text whose type does not tell its size. Clang's stock limit allows no more.
inline constexpr size_t longest_view = 1'000'000;

/// A copy of a text, which can be a template argument. Unused room costs a compiler nothing.
template <size_t Capacity>
struct literal {
    struct array {
        char bytes[Capacity];
    } room{};
    size_t size = Capacity;

    // Each compiler has one way to copy in a single step. A loop would meet its limit on long text.
#ifdef __clang__
    consteval literal(const char (&text)[Capacity]) {
        __builtin_memcpy(room.bytes, text, Capacity);
    }
#else
    consteval literal(const char (&text)[Capacity]) : room{__builtin_bit_cast(array, text)} {}
#endif

    template <class Byte>
        requires(sizeof(Byte) == 1)
    consteval literal(const Byte (&text)[Capacity]) {
        copy(text);
    }

    template <class Text>
        requires(sizeof(typename Text::value_type) == 1)
    consteval literal(Text text) : size{text.size()} {
        if (fits()) {
            copy(text.data()); // NOLINT(bugprone-suspicious-stringview-data-usage): `size` bytes
        }
    }

    [[nodiscard]] constexpr bool fits() const { return size <= Capacity; }

    /// Without the nulls that end it, but for one that is half of a UTF-16 unit.
    [[nodiscard]] constexpr std::string_view view() const {
        const std::string_view all{room.bytes, fits() ? size : 0};
        const size_t length = all.find_last_not_of('\0') + 1;
        return all.substr(0, length + (all.starts_with("\xFF\xFE") ? length % 2 : 0));
    }

private:
    template <class Byte>
    consteval void copy(const Byte* from) {
        constexpr size_t stretch = 100'000; // GCC limits the turns of each loop
        for (size_t at = 0; at < size;) {
            const size_t end = size - at < stretch ? size : at + stretch;
            // To Clang, an empty body is one step, and one with a statement is two.
            for (; at < end; room.bytes[at] = static_cast<char>(from[at]), ++at) {
            }
        }
    }
};

template <class Text, class = typename Text::value_type>
literal(Text) -> literal<longest_view>;

} // namespace aoc21::detail
