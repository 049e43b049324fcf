#pragma once

#include <aoc21/core/integers.hpp>

#include <string_view>

namespace aoc21::detail {

/// An input's bytes, in the encoding that its byte order mark names: UTF-8 if it has none.
class encoded_text {
public:
    constexpr explicit encoded_text(std::string_view bytes)
        : bytes_{bytes}, little_endian_{bytes.starts_with("\xFF\xFE")},
          utf16_{little_endian_ || bytes.starts_with("\xFE\xFF")} {}

    [[nodiscard]] constexpr bool is_utf16() const { return utf16_; }

    /// Where the first line starts.
    [[nodiscard]] constexpr size_t start() const {
        if (utf16_) {
            return 2;
        }
        return bytes_.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    }

    /// Moves `offset` past the next LF, CRLF or CR. Gives up at `limit`, and then says false.
    constexpr bool skip_line(size_t& offset, size_t limit) const {
        const size_t width = utf16_ ? 2 : 1;
        const size_t size = bytes_.size();
        if (!utf16_) {
            offset = first_break(data_, offset, limit);
        }
        for (; offset < limit; offset += width) {
            const unsigned unit = unit_at(offset);
            if (unit == '\n' || unit == '\r') {
                offset += width;
                offset += unit == '\r' && offset < size && unit_at(offset) == '\n' ? width : 0;
                return true;
            }
        }
        return offset >= size;
    }

    /// Calls `put` with the UTF-8 bytes of the characters that start from `first` up to `last`.
    template <class Put>
    constexpr void to_utf8(size_t first, size_t last, Put put) const {
        for (; first < last; first += utf16_ ? 2 : 1) {
            if (!utf16_) {
                put(data_[first]);
            } else if (starts_a_pair(first)) {
                const unsigned upper_bits = unit_at(first) % 0x400;
                put_code(0x10000 + upper_bits * 0x400 + unit_at(first + 2) % 0x400, put);
            } else if (!starts_a_pair(first - 2)) {
                put_code(unit_at(first), put);
            }
        }
    }

private:
    /// A loop on locals, which a compiler runs three times as fast as one that calls `unit_at`.
    static constexpr size_t first_break(const char* bytes, size_t at, size_t limit) {
        for (; at < limit && (bytes[at] > '\r' || (bytes[at] != '\n' && bytes[at] != '\r')); ++at) {
        }
        return at;
    }

    /// A character beyond 16 bits is two units of UTF-16, each with ten of its bits.
    [[nodiscard]] constexpr bool starts_a_pair(size_t offset) const {
        return unit_at(offset) / 0x400 == 0xD800 / 0x400 && offset + 2 < bytes_.size() &&
               unit_at(offset + 2) / 0x400 == 0xDC00 / 0x400;
    }

    /// The first byte tells how many follow, and each of those has six bits.
    template <class Put>
    static constexpr void put_code(unsigned code, Put& put) {
        constexpr unsigned first_marks[] = {0x00, 0xC0, 0xE0, 0xF0};
        unsigned following = unsigned{code >= 0x80} + (code >= 0x800) + (code >= 0x10000);
        put(static_cast<char>(first_marks[following] | code >> 6 * following));
        while (following-- != 0) {
            put(static_cast<char>(0x80U | (code >> 6 * following & 0x3FU)));
        }
    }

    [[nodiscard]] constexpr unsigned unit_at(size_t offset) const {
        const unsigned first = static_cast<uint8_t>(data_[offset]);
        if (!utf16_) {
            return first;
        }
        if (offset + 1 == bytes_.size()) {
            return 0xFFFD; // half a unit reads as the replacement character
        }
        const unsigned second = static_cast<uint8_t>(data_[offset + 1]);
        return little_endian_ ? second << 8U | first : first << 8U | second;
    }

    std::string_view bytes_;
    const char* data_ = bytes_.data();
    bool little_endian_;
    bool utf16_;
};

} // namespace aoc21::detail
