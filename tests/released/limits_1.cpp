struct sum {
    long next = 0;
    long total = 0;
};

constexpr sum advanced(sum state) {
    for (int turn = 0; turn < 100'000; ++turn) {
        state.total += state.next++;
    }
    return state;
}

template <int N>
constexpr sum link = advanced(link<N - 1>);
template <>
constexpr sum link<0>{};

static_assert(link<6>.total == 179'999'700'000); // too much for one evaluation
