"""Days of one's own with a slip in them, as source text. The input of each is one number."""

HEAD = """#include <aoc21/engine.hpp>
#include <vector>
using aoc21::progress, aoc21::storage, aoc21::work_meter;
struct found { aoc21::answer answers[2]; };
void outside();
"""


def metered(solve="return progress::done();", members="", read="", check=None):
    """The type `mine`. Its solver has a `count`, which `give` makes the answer."""
    checks = f"""
        template <storage> struct is_the_input {{
            static constexpr std::string_view name = "is-the-input", claim = "that is the input";
            static constexpr aoc21::proof level = aoc21::proof::standard;
            static constexpr aoc21::parts proves = aoc21::parts::first;
            aoc21::bookmark mark;
            int count = 0;
            constexpr progress advance(std::size_t input, const found& claimed, work_meter& work) {{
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
            aoc21::bookmark mark;
            int count = 0;
            {members}
            constexpr progress advance(std::size_t input, work_meter& work) {{
                const auto give = [&] {{ solution.answers[0] = count; }};
                {solve}
            }}
        }};{checks if check else ""}
    }};
    """


def in_each_turn(turn, weight=1):
    loop = f"work.for_each(mark, input, {weight}, [&](std::size_t turn) {{ {turn} }})"
    return f"return work.in_order(mark, [&] {{ return {loop}; }}, give);"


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


def nested_loops(depth):
    """Each loop takes two turns if the input is 2."""
    nest = """
        constexpr progress nest(int depth, std::size_t turns, work_meter& work) {
            if (depth == 0) { return solution.answers[0] = ++count, progress::done(); }
            return work.for_each(mark, turns, 1, [&](std::size_t) {
                return nest(depth - 1, turns, work);
            });
        }"""
    return metered(f"return nest({depth}, input, work);", nest)


COUNTS = in_each_turn("++count;", 1000)
RESETS_BEFORE_A_LOOP = metered(f"count = 0; {COUNTS}")
TWO_LOOPS_IN_A_ROW = metered("""
    const progress first = work.for_each(mark, input, 100, [](std::size_t) {});
    if (!first.is_done()) { return first; }
    const progress second = work.for_each(mark, input, 100, [&](std::size_t) { ++count; });
    return give(), second;""")
STARTS_AFRESH = metered("""
    for (count = 0; std::size_t(count) < input; ++count, work.spend(1000)) {
        if (!work.has_time()) { return progress::paused(); }
    }
    return give(), progress::done();""")
A_CHECK_THAT_FORGETS = metered(
    COUNTS,
    check="""
    bool has_seen_a_fault = false;
    return work.in_order(mark, [&] {
        return work.for_each(mark, input, 1000, [&](std::size_t n) { has_seen_a_fault |= n == 0; });
    }, [&] { return progress::verdict(!has_seen_a_fault); });""",
)
