#pragma once

#include <aoc21/core/integers.hpp>

#include <concepts>
#include <string_view>

namespace aoc21 {

/// A short text that owns no heap memory, so it can leave a constant evaluation and be a template
/// argument. What does not fit is cut off.
struct message {
    static constexpr std::size_t capacity = 200;

    char text[capacity]{};
    std::size_t length = 0;

    /// Joins texts, characters and integers.
    template <class... Pieces>
    [[gnu::cold]] static constexpr message of(const Pieces&... pieces) {
        message joined;
        (joined.append(pieces), ...);
        return joined;
    }

    [[nodiscard]] constexpr const char* data() const { return text; }
    [[nodiscard]] constexpr std::size_t size() const { return length; }
    [[nodiscard]] constexpr std::string_view view() const { return {text, length}; }
    [[nodiscard]] constexpr bool is_full() const { return length + 1 == capacity; }

    constexpr void append(std::same_as<char> auto letter) {
        if (length + 1 < capacity) {
            text[length++] = letter;
        }
    }

    [[gnu::cold, gnu::noinline]] constexpr void append(std::string_view piece) {
        for (const char letter : piece) {
            append(letter);
        }
    }

    constexpr void append(const message& piece) { append(piece.view()); }

    template <detail::exact_integer Integer>
        requires(!std::same_as<Integer, char>)
    constexpr void append(const Integer& number) {
        const auto bits = static_cast<uint128>(number);
        append_number(bits, !detail::fits_in<Integer, uint128> && static_cast<int128>(bits) < 0);
    }

private:
    [[gnu::cold, gnu::noinline]] constexpr void append_number(uint128 bits, bool negative) {
        const uint128 magnitude = negative ? -bits : bits;
        if (negative) {
            append('-');
        }
        if (magnitude >= 10) {
            append_number(magnitude / 10, false);
        }
        append(static_cast<char>('0' + (magnitude % 10)));
    }
};

} // namespace aoc21
