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

    /// Calls `put` with the UTF-8 bytes of the text from `first` to `last`. No token holds a
    /// surrogate, so each is converted alone.
    template <class Put>
    constexpr void to_utf8(size_t first, size_t last, Put put) const {
        const auto put_byte = [&](unsigned byte) { put(static_cast<char>(byte)); };
        for (; first < last; first += utf16_ ? 2 : 1) {
            const unsigned unit = unit_at(first);
            if (unit < 0x80 || !utf16_) {
                put_byte(unit);
                continue;
            }
            if (unit < 0x800) {
                put_byte(0xC0U | unit >> 6U);
            } else {
                put_byte(0xE0U | unit >> 12U);
                put_byte(0x80U | (unit >> 6U & 0x3FU));
            }
            put_byte(0x80U | (unit & 0x3FU));
        }
    }

private:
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
