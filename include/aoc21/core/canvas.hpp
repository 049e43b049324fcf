#pragma once

#include <aoc21/core/message.hpp>

#include <string>
#include <string_view>

namespace aoc21::detail {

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
        const message text = message::of(piece);
        return tab(column > text.size() ? column - text.size() : 0).write(text);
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
    [[gnu::noinline]] void put(std::string_view piece) {
        text_ += piece;
        column_ += piece.size();
    }

    void put(const char* piece) { put(std::string_view{piece}); }
    void put(const message& piece) { put(piece.view()); }
    void put(char symbol) { repeat(symbol, 1); }

    template <class Integer>
        requires requires(Integer number) { number % 10; }
    [[gnu::noinline]] void put(Integer number) {
        put(message::of(number));
    }

    [[gnu::noinline]] void put(ink next) {
        constexpr const char* codes[] = {"0", "0;1", "0;2", "0;31", "0;32", "0;33", "0;34"};
        if (colour_ && next != ink_) {
            text_.append("\033[").append(codes[static_cast<size_t>(next)]).push_back('m');
        }
        ink_ = next;
    }

    [[gnu::noinline]] canvas& end_line() {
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

/// Specialised by each day: `explain(canvas&, puzzle, solution)`.
template <class Day>
struct explainer;

} // namespace aoc21::detail
