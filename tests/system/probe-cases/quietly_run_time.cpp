// `total` passes a stock limit of GCC, and is therefore computed at start-up.
constexpr long sum(int n) {
    long total = 0;
    for (int i = 0; i < n; ++i) {
        total += i;
    }
    return total;
}
extern const long total = sum(300'000);
