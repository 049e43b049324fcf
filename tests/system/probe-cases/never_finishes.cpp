// Takes 2^40 calls, unless the compiler remembers their results as GCC 16 does.
#include <type_traits>
#include <utility>

template <int>
struct tag;

template <class A, class... Rest>
struct distinct {
    static constexpr bool check() { return true; }
};
template <class A, class B, class... Rest>
struct distinct<A, B, Rest...> {
    static constexpr bool check() { // 2^n calls
        return !std::is_same_v<A, B> && distinct<A, Rest...>::check() &&
               distinct<B, Rest...>::check();
    }
};

template <int... I>
constexpr bool all_distinct(std::integer_sequence<int, I...>) {
    return distinct<tag<I>...>::check();
}
static_assert(all_distinct(std::make_integer_sequence<int, 40>{}));
