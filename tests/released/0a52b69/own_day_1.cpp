#include <aoc21/engine.hpp>

// Each line holds a number. The answer is the least product of two of them.
struct products {
    static constexpr int number = 1;
    static constexpr std::string_view title = "Products";

    template <aoc21::storage S>
    using numbers = aoc21::list<S, int, 1'000, 100'000>;

    template <aoc21::storage S>
    struct parser {
        numbers<S> puzzle;

        constexpr void read(aoc21::scanner& line) {
            const aoc21::int128 value = line.read_number();
            if (value < -999 || value > 999) {
                line.fail(aoc21::message::of(value, " has more than three digits"));
            } else if (puzzle.room() == 0) {
                line.fail(aoc21::message::of("too many lines"), aoc21::error_kind::limit);
            } else {
                puzzle.push_back(static_cast<int>(value));
            }
        }

        constexpr void finish(aoc21::scanner& end) {
            if (puzzle.size() < 2) {
                end.fail_expecting("a second number");
            }
        }
    };

    template <aoc21::storage S>
    struct solver {
        struct {
            aoc21::answer answers[2];
        } solution;
        std::size_t last = 0;
        int least = 1'000'000;

        constexpr aoc21::progress step(const numbers<S>& puzzle, aoc21::work_meter& work) {
            if (last == puzzle.size()) {
                solution.answers[0] = least;
                return aoc21::progress::done();
            }
            for (std::size_t first = 0; first < last; ++first) {
                const int product = puzzle[first] * puzzle[last];
                least = product < least ? product : least;
            }
            work.spend(last);
            ++last;
            return aoc21::progress::more();
        }
    };
};

static_assert(aoc21::solves_to<products, "3\n-4\n5", -20>);
