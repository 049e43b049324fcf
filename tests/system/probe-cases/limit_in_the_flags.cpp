// Needs 1,100,004 steps on Clang, whatever limit the flags already set.
constexpr bool spin(int turns) {
    for (int i = 0; i < turns; ++i)
        ;
    return true;
}
static_assert(spin(1'100'000));
