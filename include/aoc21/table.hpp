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

/// `Holder` is an array of `Count` entries. They are all to be overwritten.
template <class Holder, auto Function, std::size_t Count>
constexpr Holder placeholders() {
    if constexpr (std::is_default_constructible_v<entry_of<Function>>) {
        return Holder{};
    } else {
        return []<std::size_t... At>(std::index_sequence<At...>, const auto& entry) {
            return Holder{{(static_cast<void>(At), entry)...}};
        }(std::make_index_sequence<Count>{}, Function(std::size_t{0}));
    }
}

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

    constexpr void copy_into(entry_of<Function>* table) const {
#ifdef __clang__
        if constexpr (std::is_trivially_copyable_v<entry_of<Function>>) {
            // One step of Clang's limit, and not one for each entry.
            __builtin_memcpy(table + first, slice.entries, count * sizeof *table);
            return;
        }
#endif
        const room from = slice;
        entry_of<Function>* const to = table + first;
        for (std::size_t at = 0, end = count; at < end; ++at) {
            to[at] = from.entries[at];
        }
    }
};

template <class Table, auto Function, class Link, std::size_t... Index>
consteval Table joined(std::index_sequence<Index...> /*links*/) {
    Table all = placeholders<Table, Function, std::tuple_size_v<Table>>();
    for (const Link* const link : {&link_at<Link, Index, slice_at<Link, Index>>...}) {
        link->copy_into(all.data());
    }
    return all;
}

template <std::size_t Size, auto Function>
consteval auto tabulate() {
    using link = table_link<Size, Function>;
    using table = std::array<entry_of<Function>, Size>;
    constexpr std::size_t last = last_index<link>();
    if constexpr (Size == 0) {
        return table{};
    } else if constexpr (chain_holds<link>) {
        return joined<table, Function, link>(std::make_index_sequence<last + 1>{});
    } else {
        enum : bool { one_entry_of_the_table = (link::after(link_before<link, last>(), 1), true) };
        static_assert(!one_entry_of_the_table, "one entry passes a limit, or owns heap memory");
        return table{};
    }
}

} // namespace detail

/// A `std::array` of `Function(0)` to `Function(Size - 1)`.
template <std::size_t Size, auto Function>
inline constexpr auto table = detail::tabulate<Size, Function>();

} // namespace aoc21
