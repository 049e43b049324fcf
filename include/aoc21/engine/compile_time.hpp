#pragma once

#include <aoc21/engine/verdict.hpp>

#include <string_view>

namespace aoc21 {
namespace detail {

/// A string literal as a template argument.
template <size_t Size>
struct literal {
    char bytes[Size]{};

    // Each compiler has one way to copy in a single step. A loop would meet its limit on long text.
#ifdef __clang__
    consteval literal(const char (&text)[Size]) { __builtin_memcpy(bytes, text, Size); }
#else
    consteval literal(const char (&text)[Size]) : literal{__builtin_bit_cast(literal, text)} {}
#endif
};

template <literal Text>
inline constexpr std::string_view view_of{
    Text.bytes, sizeof Text.bytes - (Text.bytes[sizeof Text.bytes - 1] == '\0' ? 1 : 0)};

inline constexpr expectation nothing_expected{};

template <class Problem>
consteval result verified() {
    static_assert(verdict<Problem, nothing_expected, false>());
    return result_for<Problem>;
}

} // namespace detail

/// The answers to `Text`, computed and checked by the compiler. Any error stops the compilation.
template <puzzle_day Day, detail::literal Text, compile_options Options = compile_options{}>
inline constexpr result solved =
    detail::verified<detail::problem<Day, detail::view_of<Text>, Options>>();

} // namespace aoc21
