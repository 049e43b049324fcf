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
        aoc21::bookmark mark;
        int least = 1'000'000;

        constexpr aoc21::progress advance(const numbers<S>& puzzle, aoc21::work_meter& work) {
            const auto pair_with_earlier = [&](std::size_t last) {
                return work.for_each(mark, last, 1, [&](std::size_t first) {
                    const int product = puzzle[first] * puzzle[last];
                    least = product < least ? product : least;
                });
            };
            return work.in_order(
                mark, [&] { return work.for_each(mark, puzzle.size(), 1, pair_with_earlier); },
                [&] { solution.answers[0] = least; });
        }
    };
};

static_assert(aoc21::solves_to<products, "3\n-4\n5", -20>);
