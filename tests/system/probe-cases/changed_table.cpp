// The stock loop limit of GCC changes `table`, though only in the lengths of its runs of zeros.
#include <type_traits>
struct T {
    int b[64];
};
constexpr T make(int at) {
    T t{};
    t.b[at] = 1;
    return t;
}
constexpr bool spin(int n) {
    for (int i = 0; i < n; ++i) {
    }
    return true;
}
template <int N>
concept cheap = requires { typename std::bool_constant<spin(N)>; };
extern const T table;
constexpr T table = make(cheap<270000> ? 10 : 20);
