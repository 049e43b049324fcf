#pragma once

#include <aoc21/core/integers.hpp>
#include <aoc21/core/message.hpp>

#include <string_view>
#include <type_traits>

namespace aoc21 {

/// One part's answer: a number, a short text, `none`, or absent when the input has no such part.
class answer {
public:
    /// In bytes. The engine refuses a longer answer as a limit.
    static constexpr std::size_t longest_text = 64;

    constexpr answer() = default;

    template <detail::fits_in<uint128> Unsigned>
    constexpr answer(const Unsigned& number) : number_{number}, kind_{kind::natural} {}

    template <detail::fits_in<int128> Signed>
        requires(!detail::fits_in<Signed, uint128>)
    constexpr answer(const Signed& number)
        : number_{static_cast<uint128>(int128{number})},
          kind_{int128{number} < 0 ? kind::negative : kind::natural} {}

    /// A `double`, say, could lose its value. GCC's error shows the message, and Clang's the line.
    template <class Inexact, message = message::of("an answer is an integer or a text")>
        requires std::is_convertible_v<const Inexact&, uint128> && (!detail::exact_integer<Inexact>)
    answer(const Inexact&) = delete; // an answer is an integer or a text

    template <class Text>
        requires std::is_convertible_v<const Text&, std::string_view>
    constexpr answer(const Text& text) : kind_{kind::text} {
        const std::string_view letters = text;
        if (letters.size() > longest_text) {
            kind_ = kind::too_long;
        }
        for (const char letter : letters.substr(0, longest_text)) {
            letters_[length_++] = letter;
        }
    }

    constexpr answer(const message& text) : answer{text.view()} {}

    static constexpr answer no_solution() {
        answer result;
        result.kind_ = kind::unsolvable;
        return result;
    }

    /// What a person means by "12", "-12", "none" or any other text. "?" and "" are absent.
    static constexpr answer spelled(std::string_view spelling) {
        if (spelling.empty() || spelling == "?") {
            return {};
        }
        answer meant{spelling}; // keeps the letters, for `describes`
        if (spelling == "none") {
            meant.kind_ = kind::unsolvable;
        } else {
            meant.become_number(spelling);
        }
        return meant;
    }

    [[nodiscard]] constexpr bool is_absent() const { return kind_ == kind::absent; }
    [[nodiscard]] constexpr bool is_number() const { return kind_ >= kind::natural; }
    [[nodiscard]] constexpr bool is_negative() const { return kind_ == kind::negative; }
    [[nodiscard]] constexpr bool is_text() const { return kind_ == kind::text; }
    [[nodiscard]] constexpr bool is_too_long() const { return kind_ == kind::too_long; }

    /// Zero unless `is_number()`. Read a number that may be negative with `signed_number()`.
    [[nodiscard]] constexpr uint128 number() const { return number_; }
    [[nodiscard]] constexpr int128 signed_number() const { return static_cast<int128>(number_); }

    /// The number in decimal, the text, "none" or "absent".
    [[nodiscard]] constexpr message text() const {
        switch (kind_) {
        case kind::natural:
            return message::of(number_);
        case kind::negative:
            return message::of(signed_number());
        case kind::text:
            return message::of(letters());
        case kind::too_long:
            return message::of(letters(), std::string_view{"..."});
        default:
            return message::of(std::string_view{is_absent() ? "absent" : "none"});
        }
    }

    /// As `==`, but an answer that was `spelled` "007" stands for that text as well as for 7.
    [[nodiscard]] constexpr bool describes(const answer& other) const {
        return *this == other ||
               (other.is_text() && !is_too_long() && length_ != 0 && letters() == other.letters());
    }

    friend constexpr bool operator==(const answer& left, const answer& right) {
        return left.kind_ == right.kind_ && left.number_ == right.number_ &&
               left.kind_ != kind::too_long &&
               (left.kind_ != kind::text || left.letters() == right.letters());
    }

private:
    // From 1: GCC 12 leaves an answer that is all zeros out of a constant array, and then cannot
    // read it.
    enum class kind : std::uint8_t { absent = 1, unsolvable, text, too_long, natural, negative };

    [[nodiscard]] constexpr std::string_view letters() const { return {letters_, length_}; }

    /// Changes nothing unless `digits` is a number that an answer can hold.
    constexpr void become_number(std::string_view digits) {
        const bool minus = digits.size() > 1 && digits[0] == '-';
        const uint128 largest = minus ? uint128{1} << 127U : ~uint128{0};
        uint128 magnitude = 0;
        for (const char letter : digits.substr(minus ? 1 : 0)) {
            if (!detail::append_digit(magnitude, letter, largest)) {
                return;
            }
        }
        number_ = minus ? -magnitude : magnitude;
        kind_ = minus && magnitude != 0 ? kind::negative : kind::natural;
    }

    uint128 number_ = 0;
    kind kind_ = kind::absent;
    std::uint8_t length_ = 0;
    char letters_[longest_text]{}; // costs an evaluator nothing until it is written
};

/// The answer to a puzzle that has no solution.
inline constexpr answer none = answer::no_solution();

} // namespace aoc21
