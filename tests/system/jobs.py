"""Days of one's own with a slip in them, as source text. The input of each is one number."""

HEAD = """#include <aoc21/engine.hpp>
#include <vector>
using aoc21::progress, aoc21::storage, aoc21::verdict, aoc21::work_meter;
struct found { aoc21::answer answers[2]; };
void outside();
"""


def stepped(step="return progress::done();", members="", read="", check=None, returns="verdict"):
    """The type `mine`. Its solver has a `count` and a `turn`."""
    checks = f"""
        template <storage> struct is_the_input {{
            static constexpr std::string_view name = "is-the-input", claim = "that is the input";
            static constexpr aoc21::proof level = aoc21::proof::standard;
            static constexpr aoc21::parts proves = aoc21::parts::first;
            constexpr {returns} step(std::size_t input, const found& claimed, work_meter& work) {{
                {check}
            }}
        }};
        static constexpr auto checks = aoc21::check_list<is_the_input>;"""
    return f"""{HEAD}struct mine {{
        static constexpr int number = 1;
        static constexpr std::string_view title = "Mine";
        template <storage> struct parser {{
            std::size_t puzzle = 0;
            constexpr void read(aoc21::scanner& line) {{ puzzle = line.read_number(); {read} }}
        }};
        template <storage S> struct solver {{
            found solution;
            int count = 0;
            std::size_t turn = 0;
            {members}
            constexpr progress step(std::size_t input, work_meter& work) {{
                {step}
            }}
        }};{checks if check else ""}
    }};
    """


def in_each_turn(turn, weight=0):
    """It takes as many turns as the input says, and the count is the answer."""
    return f"""
        if (turn == input) {{ return solution.answers[0] = count, progress::done(); }}
        {turn}
        return ++turn, work.spend({weight}), progress::more();"""


def plain(solve):
    """`solve` is given the `input`."""
    return f"""{HEAD}struct mine {{
        static constexpr int number = 1;
        static constexpr std::string_view title = "Mine";
        static constexpr int depth(int n) {{ return n == 0 ? 0 : depth(n - 1) + 1; }}
        static constexpr aoc21::answers solve(std::string_view text) {{
            int input = 0;
            for (const char digit : text.substr(0, text.size() - 1)) {{
                input = 10 * input + digit - '0';
            }}
            {solve}
        }}
    }};
    """


COUNTS = in_each_turn("++count;", 1000)

# Its two checks are in the wrong order.
TWO_CHECKS = """#include <aoc21/engine.hpp>
using namespace aoc21;
struct found { answer answers[2]; };
template <storage> struct slow {
    static constexpr std::string_view name = "slow", claim = "all is well";
    static constexpr proof level = proof::full;
    static constexpr verdict step(int, const found&, work_meter&) { return verdict::of(true); }
};
template <storage> struct positive {
    static constexpr std::string_view name = "positive", claim = "the answer is positive";
    static constexpr proof level = proof::standard;
    static constexpr verdict step(int, const found& claimed, work_meter&) {
        return verdict::of(!claimed.answers[0].is_negative());
    }
};
struct mine {
    static constexpr int number = 1;
    static constexpr std::string_view title = "Mine";
    template <storage> struct parser {
        int puzzle = 0;
        constexpr void read(scanner& line) { puzzle = int(line.read_number()); }
    };
    template <storage> struct solver {
        found solution;
        constexpr progress step(int puzzle, work_meter&) {
            solution = {{puzzle, "word"}};
            return progress::done();
        }
    };
    static constexpr auto checks = check_list<slow, positive>;
};
"""
