#pragma once

#include <aoc21/core/error.hpp>

#include <string_view>

namespace aoc21 {

/// A word of up to eight letters as one integer, so that it is compared in one operation.
using keyword = std::uint64_t;

namespace detail {

/// Not constexpr, so that its name shows in the compiler's message.
void a_word_has_at_most_eight_letters_in_lower_case();

} // namespace detail

consteval keyword word(std::string_view letters) {
    keyword packed = 0;
    for (const char letter : letters) {
        if (letters.size() > sizeof packed || letter < 'a' || letter > 'z') {
            detail::a_word_has_at_most_eight_letters_in_lower_case();
        }
        packed = packed << 8U | static_cast<std::uint8_t>(letter);
    }
    return packed;
}

namespace detail {

/// ASCII text with at least one line break.
struct passage {
    std::string_view text;
    size_t breaks = 0;
    size_t last_line = text.rfind('\n') + 1;

    consteval explicit passage(std::string_view lines) : text{lines} {
        for (const char letter : lines) {
            breaks += letter == '\n' ? 1 : 0;
        }
    }
};

} // namespace detail

/// Reads the tokens of one line of UTF-8, in any letter case and with any blanks between them.
/// The first failure is kept and later ones are ignored, so a parser is straight-line code.
class scanner {
public:
    /// The line starts at `first` and ends at a line break, or at `last`.
    constexpr scanner(const char* first, const char* last, std::size_t line, bool hash_comments,
                      error& failure)
        : at_{first}, token_{first}, first_{first}, last_{last}, line_{line},
          hash_comments_{hash_comments}, failure_{&failure} {}

    [[nodiscard]] constexpr bool failed() const { return failure_->kind != error_kind::ok; }

    /// Where the latest token starts.
    [[nodiscard]] constexpr place where() const {
        return {line_, static_cast<std::size_t>(token_ - first_) - extra_bytes_ + 1};
    }

    /// The first byte of the next token, which is not consumed. '\n' at the end of the line.
    [[gnu::always_inline]] constexpr char peek() {
        if (last_ - at_ >= 2) {
            char next = *at_;
            if (next == ' ') {
                next = *++at_;
            }
            token_ = at_;
            if (static_cast<signed char>(next) > ' ' || next == '\n') {
                return next;
            }
        }
        return peek_past_blanks();
    }

    /// True if nothing but a comment is left.
    [[gnu::always_inline]] constexpr bool at_end() {
        const char next = peek();
        return next == '\n' ||
               (((next == ';' && semicolon_starts_a_comment()) || (next == '#' && hash_comments_) ||
                 (next == '/' && last_ - at_ > 1 && at_[1] == '/')) &&
                !is_raw_);
    }

    /// The text is one line without its line break, and nothing in it starts a comment.
    constexpr void take_as_raw() { is_raw_ = true; }

    /// The format has no ';' of its own, so one may start a comment even right after a token.
    constexpr void take_any_semicolon_for_a_comment() { takes_any_semicolon_ = true; }

    /// Consumes the rest of the line, blanks and comments too. Like that of `rest`, the view lasts
    /// until the parser's `read` returns.
    constexpr std::string_view read_rest() {
        token_ = at_;
        for (at_ = is_raw_ ? last_ : at_; at_ != last_ && *at_ != '\n' && *at_ != '\r'; ++at_) {
        }
        return {token_, at_};
    }

    /// What is left of the text, up to and beyond the line's end, for a parser's own tight loop.
    [[nodiscard]] constexpr std::string_view rest() const {
        return {at_, static_cast<std::size_t>(last_ - at_)};
    }

    /// In bytes, from the start of the line.
    [[nodiscard]] constexpr std::size_t consumed() const {
        return static_cast<std::size_t>(at_ - first_);
    }

    constexpr void skip(std::size_t bytes) { token_ = at_ += bytes; }

    /// Consumes it if it is next, and says so.
    [[gnu::always_inline]] constexpr bool accept(char symbol) {
        if (peek() != symbol) {
            return false;
        }
        ++at_;
        return true;
    }

    constexpr bool accept(std::string_view symbols) {
        peek();
        if (!rest().starts_with(symbols)) {
            return false;
        }
        at_ += symbols.size();
        return true;
    }

    /// Consumes text that runs over line breaks, if it follows byte for byte.
    [[gnu::always_inline]] constexpr bool accept(const detail::passage& lines) {
        // Not `starts_with`, which GCC may leave a call, and then does not know the size.
        const std::size_t size = lines.text.size();
        const char* const wanted = lines.text.data();
        if (rest().size() < size || std::char_traits<char>::compare(at_, wanted, size) != 0) {
            return false;
        }
        line_ += lines.breaks;
        extra_bytes_ = consumed() + lines.last_line;
        skip(size);
        return true;
    }

    /// As for the `..` of a range.
    constexpr bool accept_twice(char symbol) {
        if (peek() != symbol || last_ - at_ < 2 || at_[1] != symbol) {
            return false;
        }
        at_ += 2;
        return true;
    }

    /// Consumes it, or fails.
    constexpr void expect(char symbol) {
        if (peek() == symbol) {
            ++at_;
        } else {
            fail_expecting(message::of('\'', symbol, '\'').view());
        }
    }

    /// Consumes a run of letters, as if they were in lower case. One of more than eight equals no
    /// keyword.
    [[gnu::always_inline]] constexpr keyword read_word() {
        peek();
        keyword packed = 0;
        const char* end = at_;
        for (std::uint8_t letter = 0;
             end != last_ && (letter = static_cast<std::uint8_t>(*end | lower_case)) >= 'a' &&
             letter <= 'z';
             ++end) {
            packed = packed << 8U | letter;
        }
        at_ = end;
        return at_ - token_ > 8 ? ~keyword{0} : packed;
    }

    /// A digit or a sign is next.
    [[gnu::always_inline]] constexpr bool at_number() {
        const char next = peek();
        return (next >= '0' && next <= '9') || next == '-' || next == '+';
    }

    /// With an optional sign. Fails, and gives 0, if there is none or it is too large.
    [[gnu::always_inline]] constexpr int128 read_number() {
        const char sign = peek();
        const char* const digits = sign == '-' || sign == '+' ? at_ + 1 : at_;
        std::uint64_t magnitude = 0;
        const char* end = digits;
        for (std::uint8_t digit = 0;
             end != last_ && (digit = static_cast<std::uint8_t>(*end - '0')) < 10; ++end) {
            magnitude = magnitude * 10 + digit;
        }
        at_ = end;
        if (at_ == digits || at_ - digits > 19) {
            return read_unusual_number(digits, sign == '-');
        }
        return sign == '-' ? -int128{magnitude} : int128{magnitude};
    }

    [[gnu::cold]] constexpr void fail(place at, const message& cause,
                                      error_kind kind = error_kind::bad_input) {
        if (!failed()) {
            *failure_ = {kind, at, cause};
        }
        token_ = last_ = at_;
    }

    /// Blames the latest token.
    [[gnu::cold]] constexpr void fail(const message& cause,
                                      error_kind kind = error_kind::bad_input) {
        fail(where(), cause, kind);
    }

    /// Says "expected <wanted>, found <the latest token>".
    [[gnu::cold]] constexpr void fail_expecting(std::string_view wanted) {
        fail(message::of("expected ", wanted, ", found ", described_token()));
    }

private:
    static constexpr char lower_case = 0x20;

    [[gnu::noinline]] constexpr char peek_past_blanks() {
        for (token_ = at_; at_ != last_ && *at_ != '\n' && *at_ != '\r'; token_ = at_) {
            if (*at_ == ' ' || *at_ == '\t') {
                ++at_;
            } else if (const std::size_t bytes = no_break_space_bytes(); bytes != 0) {
                at_ += bytes;
                extra_bytes_ += bytes - 1;
            } else {
                return *at_;
            }
        }
        return '\n';
    }

    /// Not if it comes right after a token and more follows, as in "3 blue; 2 red".
    [[gnu::cold]] [[nodiscard]] constexpr bool semicolon_starts_a_comment() const {
        const bool follows_a_token = at_ != first_ && at_[-1] > ' ' && at_[-1] <= '~';
        scanner rest = *this;
        rest.skip(1);
        return takes_any_semicolon_ || !follows_a_token || rest.peek() == '\n';
    }

    /// U+00A0 and its narrow and figure-width kin.
    [[gnu::cold]] [[nodiscard]] constexpr std::size_t no_break_space_bytes() const {
        if (last_ - at_ >= 2 && at_[0] == '\xC2' && at_[1] == '\xA0') {
            return 2;
        }
        const bool narrow = last_ - at_ >= 3 && at_[0] == '\xE2' && at_[1] == '\x80' &&
                            (at_[2] == '\xAF' || at_[2] == '\x87');
        return narrow ? 3 : 0;
    }

    [[gnu::cold]] constexpr int128 read_unusual_number(const char* digits, bool negative) {
        if (at_ == digits) {
            fail_expecting("a number");
            return 0;
        }
        const uint128 largest = uint128{detail::int128_max} + (negative ? 1 : 0);
        uint128 magnitude = 0;
        for (; digits != at_; ++digits) {
            if (!detail::append_digit(magnitude, *digits, largest)) {
                fail(message::of("the number is too large: it does not fit in 128 bits"));
                return 0;
            }
        }
        return static_cast<int128>(negative ? -magnitude : magnitude);
    }

    [[nodiscard]] constexpr message described_token() const {
        if (token_ == last_ || *token_ == '\n' || *token_ == '\r') {
            return message::of("the end of the line");
        }
        if (*token_ < ' ' || *token_ > '~') {
            const auto byte = static_cast<std::uint8_t>(*token_);
            constexpr std::string_view hex = "0123456789ABCDEF";
            return byte < 0x80
                       ? message::of("the control character 0x", hex[byte / 16U], hex[byte % 16U])
                       : message::of("a character that is not ASCII");
        }
        const auto is_word_part = [](char letter) {
            return (letter >= '0' && letter <= '9') ||
                   ((letter | lower_case) >= 'a' && (letter | lower_case) <= 'z');
        };
        constexpr int longest_quote = 20;
        const char* end = token_ + 1;
        while (is_word_part(*token_) && end != last_ && is_word_part(*end) &&
               end - token_ < longest_quote) {
            ++end;
        }
        return message::of('\'', std::string_view{token_, end}, '\'');
    }

    const char* at_;
    const char* token_;
    const char* first_;
    const char* last_;
    std::size_t line_;
    std::size_t extra_bytes_ = 0; // bytes passed that began no character of this line
    bool hash_comments_;
    bool is_raw_ = false;
    bool takes_any_semicolon_ = false;
    error* failure_;
};

} // namespace aoc21
