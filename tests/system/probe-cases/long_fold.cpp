// Needs -fbracket-depth=300 where the stock value is 256, as on Clang 19.
#include <utility>
template <std::size_t... I>
constexpr std::size_t sum(std::index_sequence<I...>) {
    return (I + ...);
}
static_assert(sum(std::make_index_sequence<300>{}) == 44850);
