#pragma once

#include <aoc21/core/integers.hpp>
#include <aoc21/core/message.hpp>

#include <string_view>
#include <type_traits>

namespace aoc21 {
namespace detail {

/// An answer as a text. It is like a `message`, but has room for a picture.
struct spelling {
    static constexpr std::size_t longest = 1'024;

    char text[longest + 1];
    std::size_t length;

    /// What does not fit is cut off.
    static constexpr spelling of(std::string_view letters) {
        spelling made{};
        for (const char letter : letters.substr(0, longest)) {
            made.text[made.length++] = letter;
        }
        return made;
    }

    [[nodiscard]] constexpr const char* data() const { return text; }
    [[nodiscard]] constexpr std::size_t size() const { return length; }
    [[nodiscard]] constexpr std::string_view view() const { return {text, length}; }

    constexpr operator message() const { return message::of(view()); }
};

/// A spelling or none. Unlike a `std::optional`, it is not copied if there is none, so a number
/// does not pay for the room.
class letters_if_any {
public:
    constexpr letters_if_any() : nothing_{} {}
    constexpr explicit letters_if_any(std::string_view text)
        : letters_{spelling::of(text)}, size_{letters_.size()} {}
    constexpr letters_if_any(const letters_if_any& other) : nothing_{} { *this = other; }

    constexpr letters_if_any& operator=(const letters_if_any& other) {
        if (other.size_ != 0 && this != &other) {
            letters_ = other.letters_;
        }
        size_ = other.size_;
        return *this;
    }

    [[nodiscard]] constexpr std::string_view view() const {
        return {size_ == 0 ? "" : letters_.data(), size_};
    }

private:
    union {
        char nothing_;
        spelling letters_;
    };
    std::size_t size_ = 0;
};

} // namespace detail

/// One part's answer: a number, a text, `none`, or absent when the input has no such part.
class answer {
    using spelling = detail::spelling;

public:
    /// In bytes. The engine refuses a longer answer as a limit.
    static constexpr std::size_t longest_text = spelling::longest;

    // NOLINTNEXTLINE(modernize-use-equals-default): `answer{}` would then zero the room for letters
    constexpr answer() {}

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
    constexpr answer(const Text& text)
        : kind_{std::string_view{text}.size() > longest_text ? kind::too_long : kind::text},
          letters_{text} {}

    /// One that is full may have been cut off.
    constexpr answer(const message& text) : answer{text.view()} {
        kind_ = text.is_full() ? kind::too_long : kind_;
    }

    constexpr answer(const spelling& text) : answer{text.view()} {}

    static constexpr answer no_solution() {
        answer result;
        result.kind_ = kind::unsolvable;
        return result;
    }

    /// What a person means by "12", "-12", "none" or any other text. "?" and "" are absent.
    static constexpr answer spelled(std::string_view written) {
        if (written.empty() || written == "?") {
            return {};
        }
        answer meant{written}; // keeps the letters, for `describes`
        if (written == "none") {
            meant.kind_ = kind::unsolvable;
        } else {
            meant.become_number(written);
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
    [[nodiscard]] constexpr spelling text() const {
        switch (kind_) {
        case kind::natural:
            return spelling::of(message::of(number_).view());
        case kind::negative:
            return spelling::of(message::of(signed_number()).view());
        case kind::text:
        case kind::too_long:
            return spelling::of(letters());
        default:
            return spelling::of(is_absent() ? "absent" : "none");
        }
    }

    /// As `==`, but an answer that was `spelled` "007" stands for that text as well as for 7.
    [[nodiscard]] constexpr bool describes(const answer& other) const {
        return *this == other || (other.is_text() && !is_too_long() && !letters().empty() &&
                                  letters() == other.letters());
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

    [[nodiscard]] constexpr std::string_view letters() const { return letters_.view(); }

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
    detail::letters_if_any letters_;
};

/// The answer to a puzzle that has no solution.
inline constexpr answer none = answer::no_solution();

} // namespace aoc21
