// Needs -fconstexpr-depth=2001, with which Clang 19 crashes on the usual stack of 8 MB.
constexpr int count(int n) {
    return n == 0 ? 0 : 1 + count(n - 1);
}
static_assert(count(2000) == 2000);
