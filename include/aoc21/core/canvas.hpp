#pragma once

#include <aoc21/core/message.hpp>

#include <string>
#include <string_view>

namespace aoc21 {
namespace detail {

/// A column for each UTF-8 character.
inline size_t columns_of(std::string_view text) {
    size_t columns = 0;
    for (const char byte : text) {
        columns += (static_cast<uint8_t>(byte) & 0xC0U) == 0x80 ? 0U : 1U;
    }
    return columns;
}

enum class ink : uint8_t { plain, bold, faint, red, green, yellow, blue };

/// Text for a terminal, which knows its width and whether it may use colour.
class canvas {
public:
    canvas(size_t width, bool colour) : width_{width}, colour_{colour} {}

    [[nodiscard]] size_t width() const { return width_; }
    [[nodiscard]] const std::string& text() const { return text_; }

    /// Takes texts, characters, integers and changes of ink.
    template <class... Pieces>
    canvas& write(const Pieces&... pieces) {
        (put(pieces), ...);
        return *this;
    }

    template <class... Pieces>
    canvas& line(const Pieces&... pieces) {
        return write(pieces...).end_line();
    }

    canvas& heading(std::string_view title) { return line().line(ink::bold, title); }

    /// Writes blanks up to a column, counted from 0.
    canvas& tab(size_t column) { return repeat(' ', column > column_ ? column - column_ : 0); }

    /// Writes a number or text so that it ends before a column.
    template <class Piece>
    canvas& right(size_t column, const Piece& piece) {
        const size_t length = canvas{width_, false}.write(piece).column_;
        return tab(column > length ? column - length : 0).write(piece);
    }

    /// Writes texts with commas between them, from a column on, in as many lines as they need.
    template <class Texts>
    canvas& list(size_t column, const Texts& texts) {
        const char* comma = "";
        for (const std::string_view text : texts) {
            write(comma);
            if (column_ > column && column_ + text.size() >= width_) {
                end_line();
            }
            tab(column).write(text);
            comma = ", ";
        }
        return *this;
    }

    /// A bar that `most` would draw up to the right edge. Only 0 is drawn as nothing.
    canvas& bar(ink colour, uint128 value, uint128 most) {
        const size_t room = width_ > column_ + 1 ? width_ - column_ - 1 : 1;
        const auto length = value == 0 ? 0 : static_cast<size_t>((value * room + most - 1) / most);
        return write(colour).repeat('#', length);
    }

    canvas& repeat(char symbol, size_t count) {
        text_.append(count, symbol);
        column_ += count;
        return *this;
    }

private:
    void put(std::string_view piece) {
        text_ += piece;
        column_ += columns_of(piece);
    }

    void put(const char* piece) { put(std::string_view{piece}); }
    void put(const message& piece) { put(piece.view()); }
    void put(const exact_integer auto& number_or_letter) { put(message::of(number_or_letter)); }

    void put(ink next) {
        constexpr const char* codes[] = {"0", "0;1", "0;2", "0;31", "0;32", "0;33", "0;34"};
        if (colour_ && next != ink_) {
            text_.append("\033[").append(codes[static_cast<size_t>(next)]).push_back('m');
        }
        ink_ = next;
    }

    canvas& end_line() {
        text_.erase(text_.find_last_not_of(' ') + 1);
        put(ink::plain);
        text_ += '\n';
        column_ = 0;
        return *this;
    }

    size_t width_;
    bool colour_;
    std::string text_;
    size_t column_ = 0;
    ink ink_ = ink::plain;
};

/// Has `explain(canvas&, puzzle, solution)` and perhaps `data(puzzle, solution)`. The calendar's
/// days specialise it; a user's day may have those members itself.
template <class Day>
struct explainer : Day {};

} // namespace detail

using detail::canvas, detail::ink;

} // namespace aoc21
