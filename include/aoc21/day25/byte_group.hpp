#pragma once

#include <aoc21/core/integers.hpp>

namespace aoc21::detail::seafloor {

/// Eight bytes of text in one word, the first lowest, so that one operation looks at them all.
class byte_group {
public:
    static constexpr size_t size = 8;

    /// Bytes past those that are `available` read as 0.
    constexpr byte_group(const char* text, size_t available) {
        if (available >= size) { // an optimiser makes one load of this
            bytes_ = uint64_t{static_cast<uint8_t>(text[0])} |
                     uint64_t{static_cast<uint8_t>(text[1])} << 8U |
                     uint64_t{static_cast<uint8_t>(text[2])} << 16U |
                     uint64_t{static_cast<uint8_t>(text[3])} << 24U |
                     uint64_t{static_cast<uint8_t>(text[4])} << 32U |
                     uint64_t{static_cast<uint8_t>(text[5])} << 40U |
                     uint64_t{static_cast<uint8_t>(text[6])} << 48U |
                     uint64_t{static_cast<uint8_t>(text[7])} << 56U;
            return;
        }
        while (available-- > 0) {
            bytes_ = bytes_ << 8U | static_cast<uint8_t>(text[available]);
        }
    }

    /// Right for letters only.
    [[nodiscard]] constexpr byte_group in_lower_case() const {
        return byte_group{bytes_ | in_each_byte * 0x20};
    }

    /// Bit n is set if byte n is the symbol, which must be ASCII.
    [[nodiscard]] constexpr uint64_t places_of(char symbol) const {
        const uint64_t differences = bytes_ ^ in_each_byte * static_cast<uint8_t>(symbol);
        // The sum carries into a byte's top bit unless its low bits are all 0.
        const uint64_t differs = ((differences & low_bits) + low_bits) | differences;
        return ~(differs | low_bits) * gather >> 56U;
    }

private:
    static constexpr uint64_t in_each_byte = 0x0101010101010101; // a factor that repeats a byte
    static constexpr uint64_t low_bits = in_each_byte * 0x7F;
    static constexpr uint64_t gather = 0x0002040810204081; // brings the top bits into the top byte

    constexpr explicit byte_group(uint64_t bytes) : bytes_{bytes} {}

    uint64_t bytes_ = 0;
};

} // namespace aoc21::detail::seafloor
