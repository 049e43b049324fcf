#pragma once

#include <type_traits>

namespace aoc21::detail {

// Clang defines __GNUC__ too.
#if defined(__GNUC__) && !defined(__clang__)
inline constexpr bool compiler_is_gcc = true;
#else
inline constexpr bool compiler_is_gcc = false;
#endif

/// Under -fsanitize=undefined, GCC cannot tell that an inline constant's address is not null (its
/// bug 71962), and `string_view::find` asks just that. It can tell for a local, so jobs are then
/// shown copies of their inputs.
inline constexpr char any_constant{};

constexpr bool is_null(const char* address) {
    return address == nullptr;
}

template <const char* Address = &any_constant>
concept constants_have_addresses = requires { typename std::bool_constant<is_null(Address)>; };

} // namespace aoc21::detail
