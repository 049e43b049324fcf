#pragma once

#include <aoc21/core/integers.hpp>

#include <string>
#include <string_view>

namespace aoc21::detail {

/// The first character of a text that is not empty, or its first byte if that starts none.
struct utf8_character {
    std::string_view bytes;
    bool is_valid = true;
    uint32_t code;

    explicit utf8_character(std::string_view text)
        : bytes{text.substr(0, 1)}, code{static_cast<uint8_t>(text[0])} {
        if (code < 0x80) {
            return;
        }
        const size_t length = code < 0xE0 ? 2 : (code < 0xF0 ? 3 : 4);
        uint32_t decoded = code & 0xFFU >> (length + 1);
        is_valid = code >= 0xC2 && code <= 0xF4 && text.size() >= length;
        for (size_t at = 1; at < length && is_valid; ++at) {
            const auto next = static_cast<uint8_t>(text[at]);
            is_valid = (next & 0xC0U) == 0x80;
            decoded = decoded << 6U | (next & 0x3FU);
        }
        constexpr uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
        is_valid = is_valid && decoded >= least[length] && decoded <= 0x10FFFF &&
                   (decoded < 0xD800 || decoded > 0xDFFF);
        if (is_valid) {
            bytes = text.substr(0, length);
            code = decoded;
        }
    }

    /// Whether a terminal would act on it, or show nothing.
    [[nodiscard]] bool is_control() const {
        return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x200B && code <= 0x200F) ||
               (code >= 0x2028 && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069) ||
               code == 0xFEFF;
    }

    /// As "\x1B" or "\u202E".
    [[nodiscard]] std::string escaped(char marker, unsigned digits) const {
        std::string text{'\\', marker};
        while (digits-- > 0) {
            text += "0123456789ABCDEF"[code >> 4 * digits & 0xFU];
        }
        return text;
    }

    /// Safe to print.
    [[nodiscard]] std::string shown() const {
        if (code == '\t') {
            return "\\t";
        }
        if (is_valid && !is_control()) {
            return std::string{bytes};
        }
        return code <= 0xFF ? escaped('x', 2) : escaped('u', 4);
    }
};

template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
    while (!text.empty()) {
        const utf8_character next{text};
        visit(next);
        text.remove_prefix(next.bytes.size());
    }
}

inline std::string printable(std::string_view text) {
    std::string safe;
    for_each_character(text, [&](const utf8_character& next) { safe += next.shown(); });
    return safe;
}

} // namespace aoc21::detail
