// Fills a lookup table while compiling, under the compiler's stock limits. Needs only split.hpp.
//
// No entry depends on another, so no link of the chain copies the one before it. Each holds its own
// slice of the entries, and one cheap evaluation joins them.
#pragma once

#include <aoc21/split.hpp>

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace aoc21 {
namespace detail {

template <auto Function>
using entry_of = std::remove_cvref_t<decltype(Function(std::size_t{0}))>;

/// Braces refuse an index that would be cut short. A parameter that is `auto` takes no braces.
template <std::size_t Size, auto Function>
inline constexpr bool takes_every_index =
    Size == 0 || requires { Function({Size - 1}); } || !requires { Function({std::size_t{0}}); };

/// `Holder` is an array of `Count` entries. They are all to be overwritten.
template <class Holder, auto Function, std::size_t Count>
constexpr Holder placeholders() {
    if constexpr (std::is_default_constructible_v<entry_of<Function>>) {
        return Holder();
    } else {
        return []<std::size_t... At>(std::index_sequence<At...>, const auto& entry) {
            return Holder{{(static_cast<void>(At), entry)...}};
        }(std::make_index_sequence<Count>{}, Function(std::size_t{0}));
    }
}

/// Clang refuses a longer array, and GCC could not join one.
template <std::size_t Size>
struct accepted {
    static constexpr bool fits = Size <= 1'048'576;
    static_assert(fits, "a table has at most 1,048,576 entries: split it into several");
    static constexpr std::size_t size = fits ? Size : 0;
};

template <std::size_t Size, auto Function>
struct table_link {
    /// Links are cheap here, and tries that fail are dear. So there are many from the start.
    static constexpr std::size_t longest_slice = Size / 64 + 1;

    struct room {
        entry_of<Function> entries[longest_slice];
    };

    room slice = placeholders<room, Function, longest_slice>();
    std::size_t first = 0;
    std::size_t count = 0;

    static constexpr table_link after(std::nullptr_t, std::size_t /*most*/) { return {}; }

    static constexpr table_link after(const table_link* previous, std::size_t most) {
        const std::size_t first = previous->first + previous->count;
        const std::size_t count = Size - first < most ? Size - first : most;
        room made = placeholders<room, Function, longest_slice>();
        for (std::size_t at = 0; at < count; made.entries[at] = Function(first + at), ++at) {
        }
        return {made, first, count};
    }

    [[nodiscard]] constexpr bool goes_on() const { return first + count < Size; }
};

/// Not being a tuple, it lets a structured binding reach the built-in array within. GCC stores into
/// that faster than through a pointer.
template <class Array>
struct opened : Array {};

template <class Entry, std::size_t Size, class Link>
constexpr void copy_slice(const Link& link, Entry (&table)[Size]) {
#ifdef __clang__
    if constexpr (std::is_trivially_copyable_v<Entry>) {
        // One step of Clang's limit, and not one for each entry.
        __builtin_memcpy(table + link.first, link.slice.entries, link.count * sizeof(Entry));
        return;
    }
#endif
    // With plain locals, an entry costs 27 of GCC's operations: the largest table just fits.
    const auto slice = link.slice;
    const std::size_t first = link.first;
    const std::size_t count = link.count;
    for (std::size_t at = 0; at < count; ++at) {
        table[first + at] = slice.entries[at];
    }
}

template <std::size_t Size, auto Function>
using array_of = std::array<entry_of<Function>, Size>;

template <std::size_t Size, auto Function, std::size_t... Index>
constexpr array_of<Size, Function> joined(std::index_sequence<Index...> /*links*/) {
    using link = table_link<Size, Function>;
    opened<array_of<Size, Function>> all{placeholders<array_of<Size, Function>, Function, Size>()};
    if constexpr (Size != 0) {
        auto& [entries] = all;
        for (const link* const each : {&link_at<link, Index, slice_at<link, Index>>...}) {
            copy_slice(*each, entries);
        }
    }
    return all;
}

template <std::size_t Size, auto Function>
using links_of = std::make_index_sequence<last_index<table_link<Size, Function>>() + 1>;

/// An entry with a constructor or an assignment of its own costs a call, so fewer of those fit.
template <std::size_t Size, auto Function>
concept can_be_joined =
    (std::is_trivially_default_constructible_v<entry_of<Function>> &&
     std::is_trivially_copyable_v<entry_of<Function>>) ||
    requires {
        typename std::bool_constant<(joined<Size, Function>(links_of<Size, Function>{}), true)>;
    };

template <std::size_t Size, auto Function>
consteval auto filled() {
    using link = table_link<Size, Function>;
    static_assert(takes_every_index<Size, Function>, "the function's parameter is too narrow");
    if constexpr (!chain_holds<link>) {
        constexpr std::size_t last = last_index<link>();
        enum : bool { one_entry_of_the_table = make_and_destroy<link, last>(1) };
        static_assert(!one_entry_of_the_table, "one entry passes a limit, or owns heap memory");
        return placeholders<array_of<Size, Function>, Function, Size>();
    } else if constexpr (constexpr bool fits = can_be_joined<Size, Function>; !fits) {
        static_assert(fits, "too many entries of this type: make it a plain struct with no "
                            "default values, or split the table into several");
        return array_of<0, Function>{};
    } else {
        return joined<Size, Function>(links_of<Size, Function>{});
    }
}

template <std::size_t Size, auto Function>
using table_cursor = chain_cursor<table_link<accepted<Size>::size, Function>>;

} // namespace detail

/// A `std::array` of `Function(0)` to `Function(Size - 1)`.
template <std::size_t Size, auto Function>
inline constexpr auto table = detail::filled<detail::accepted<Size>::size, Function>();

} // namespace aoc21

/// `AOC21_TABLE(name, size, function);` at namespace scope makes `name` a reference to
/// `table<size, function>`, for which GCC then needs less memory.
#define AOC21_TABLE(name, size, ...)                                                               \
    static constexpr auto aoc21_entry_of_##name = __VA_ARGS__;                                     \
    AOC21_ROUNDS(name, ::aoc21::detail::table_cursor<(size), aoc21_entry_of_##name>)               \
    [[maybe_unused]] static constexpr const auto& name =                                           \
        ::aoc21::table<(size), aoc21_entry_of_##name>
