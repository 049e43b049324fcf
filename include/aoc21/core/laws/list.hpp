// The parser, the solver and the checks all keep their data in lists, so one that lost an item
// would fool them all alike. The fixed list is tried here, in every compilation. The growing list
// is not constexpr, so the run-time driver tries it before it checks anything.
#pragma once

#include <aoc21/core/list.hpp>

#include <initializer_list>

namespace aoc21::detail::laws {

/// Reads the list in every way that there is.
template <class List>
[[gnu::noinline]] constexpr bool holds_just(List& list, std::initializer_list<int> items) {
    const List& constant = list;
    const size_t size = items.size();
    bool holds = list.size() == size && list.empty() == (size == 0) &&
                 list.room() == List::capacity - size && list.end() == list.begin() + size &&
                 constant.begin() == list.begin() && constant.end() == list.end();
    for (size_t at = 0; holds && at < size; ++at) {
        const int item = items.begin()[at];
        holds = list[at] == item && constant[at] == item && list.at(at) == item &&
                list.begin()[at] == item && list.back() == items.end()[-1];
    }
    return holds;
}

template <template <class, size_t> class List>
constexpr bool lists_keep_their_items() {
    List<int, 5> list;
    bool holds = list.capacity == 5 && holds_just(list, {});
    list.push_back(1);
    list.push_back(2);
    list.reserve(1);
    holds = holds && holds_just(list, {1, 2});

    const int more[] = {3, 4, 5};
    list.append(more, 3);
    list.set(1, 7);
    holds = holds && holds_just(list, {1, 7, 3, 4, 5});
    holds = holds && list.pop_back() == 5 && holds_just(list, {1, 7, 3, 4});

    List<int, 5> copy = list;
    list.truncate(2);
    holds = holds && holds_just(list, {1, 7}) && holds_just(copy, {1, 7, 3, 4});
    copy = list;
    copy.append(copy.begin(), 2);
    list.assign_zeros(5);
    return holds && holds_just(list, {0, 0, 0, 0, 0}) && holds_just(copy, {1, 7, 1, 7});
}

static_assert(lists_keep_their_items<fixed_list>(),
              "the laws of list.hpp are broken, so nothing can be proved");

} // namespace aoc21::detail::laws
