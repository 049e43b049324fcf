// GCC 16 nests the errors of a template argument. The work is mostly in is_prime.
constexpr bool is_prime(int n) {
    for (int d = 2; d * d <= n; ++d) {
        if (n % d == 0) {
            return false;
        }
    }
    return true;
}
constexpr int primes(int m) {
    int c = 0;
    for (int n = 2; n < m; ++n) {
        c += is_prime(n);
    }
    return c;
}
template <int N>
int show() {
    return N;
}
int main() {
    return show<primes(1500)>();
}
