"""`finished`, `table` and their macros. With AOC21_EVERYTHING=1 the dear cases run too."""

import unittest

from explorer import COMPILER, IS_CLANG, Caps, measure
from failures import DIVISION_BY_ZERO, LOW_LIMIT, NOT_CONSTEXPR, TOO_DEAR, Failures, dear
from support import CXX, ROOT, compile_source, must

SPLIT = "#include <aoc21/split.hpp>\n"
TABLE = "#include <aoc21/table.hpp>\n"


def job(members, body):
    return f"""{SPLIT}struct job {{
        {members}
        unsigned long steps = 0;
        constexpr bool step() {{ ++steps; {body} }}
    }};
    """


class Finished(Failures):
    USE = "static_assert(aoc21::finished<job>.steps == 5);"

    def test_stops_at_the_last_step_wherever_in_a_link_it_falls(self):
        source = f"""{SPLIT}#include <utility>
            template <std::size_t Steps, std::size_t PerLink> struct job {{
                static constexpr std::size_t steps_per_link = PerLink, max_steps = Steps;
                std::size_t steps = 0;
                constexpr bool step() {{ return ++steps != Steps; }}
            }};
            template <std::size_t... N> constexpr bool all(std::index_sequence<N...>) {{
                return ((aoc21::finished<job<N + 1, 19>>.steps == N + 1) && ...);
            }}
            static_assert(all(std::make_index_sequence<40>{{}}));
            static_assert(aoc21::finished<job<1100, 1>>.steps == 1100); // over the template depth
            """
        self.assert_succeeds(compile_source(source))

    def test_steps_of_100_statements_need_no_setting(self):
        source = job("unsigned x = 0;", "x = (x + 3) % 7; " * 98 + "return steps < 2001;")
        self.assert_succeeds(compile_source(source + "auto done = aoc21::finished<job>;"))

    @dear
    def test_a_million_steps(self):
        source = job("", "return steps < 1'000'000;")
        claim = "static_assert(aoc21::finished<job>.steps == 1'000'000);"
        self.assert_succeeds(compile_source(source + claim))

    def test_dear_steps_need_no_setting_and_leave_no_code(self):
        source = job("", "for (int turn = 0; turn < 100; ++turn) {} return steps < 2100;")
        source += "static_assert(aoc21::finished<job>.steps == 2100);"
        assembly = compile_source(source, "-S", "-o-", LOW_LIMIT)
        self.assert_succeeds(assembly)
        self.assertNotIn("link_at", assembly.stdout)

    def test_links_grow_again_after_a_dear_stretch(self):
        source = job("", "for (int n = 0; n < 2000 && steps < 99; ++n) {} return steps < 50'000;")
        source += """static_assert(aoc21::finished<job>.steps == 50'000);
            static_assert(aoc21::detail::last_index<aoc21::detail::stepping_link<job>>() < 300);"""
        self.assert_succeeds(compile_source(source, "-fsyntax-only", LOW_LIMIT))

    def test_a_step_that_is_no_constant_shows_the_reason(self):
        for fault, reason in {
            "for (int turn = 0; turn < 2'000'000; ++turn) {}": TOO_DEAR,
            "steps /= steps - 3;": DIVISION_BY_ZERO,
            "outside();": NOT_CONSTEXPR,
        }.items():
            with self.subTest(fault):
                source = job("void outside();", f"if (steps == 3) {fault} return true; /* FAULT */")
                self.assert_shows_the_reason(source + self.USE, reason)

    def test_a_job_with_a_destructor(self):
        source = job("constexpr ~job() {}", "return steps < 10'000;")
        claim = "static_assert(aoc21::finished<job>.steps == 10'000);"
        self.assert_succeeds(compile_source(source + claim))

    def test_a_job_that_owns_heap_memory(self):
        source = job("std::vector<int> seen;", "seen.push_back(1); return steps < 5;")
        self.assert_stops_briefly(f"#include <vector>\n{source}{self.USE}", "use an array")

    def test_a_pointer_into_the_job_is_never_read_when_it_is_stale(self):
        source = job("int x = 0; const int* view = &x;", "x = *view + 1; return steps < 5;")
        self.assertRegex(compile_source(source + self.USE).output, "into the job|not a constant")

    def test_a_job_that_never_ends(self):
        source = job("static constexpr std::size_t max_steps = 5000;", "return true;")
        output = self.errors_of(source + self.USE, 20, 2048)
        self.assert_first_error_says(output, "a larger static constexpr max_steps")
        self.assertRegex(output, "ends_within_max_steps<job, 5000")

    @dear
    def test_a_job_that_never_ends_and_says_nothing(self):
        output = self.errors_of(job("", "return true;") + self.USE, 20, 2048)
        self.assertRegex(output, "ends_within_max_steps<job, 1048576")

    @dear
    def test_the_examples_run_and_fail_as_one_evaluation(self):
        unsplit = """#include <array>
            namespace aoc21 {
            template <class Job> constexpr Job finished = [] {
                Job job{}; while (job.step()) {} return job; }();
            template <std::size_t Size, auto Function> constexpr auto table = [] {
                std::array<decltype(Function(0)), Size> all{};
                for (std::size_t at = 0; at < Size; ++at) { all[at] = Function(at); }
                return all; }();
            }
            """
        for name in ("prime_sieve", "crc_table"):
            with self.subTest(name):
                source = (ROOT / f"tests/examples/{name}.cpp").read_text()
                self.assert_succeeds(compile_source(source, "-o", self.scratch / name))
                must(self.scratch / name)
                if name == "crc_table" and not IS_CLANG and COMPILER.major > 12:
                    continue  # GCC 16 counts less work for it, and fits it into one evaluation
                done = compile_source(source.replace(SPLIT, unsplit).replace(TABLE, unsplit))
                self.assertRegex(done.output, "-fconstexpr-|step limit")


class Table(Failures):
    def test_entries_of_any_kind_and_number(self):
        source = f"""{TABLE}#include <string_view>
            using aoc21::table, std::size_t;
            struct boxed {{ int value; constexpr explicit boxed(int given) : value{{given}} {{}} }};
            struct lax {{ int value; constexpr explicit lax(int n = 0) : value{{n}} {{}} }};
            static_assert(table<9, [](int n) {{ return lax{{n}}; }}>[8].value == 8);
            constexpr std::string_view letters = "abc";
            constexpr size_t square(size_t n) {{ return n * n; }}
            template <size_t Size> constexpr bool has_all_squares() {{
                size_t n = 0;
                for (; n < Size && table<Size, square>[n] == n * n; ++n) {{}}
                return n == Size;
            }}
            static_assert(has_all_squares<0>() && has_all_squares<1>() && has_all_squares<63>() &&
                          has_all_squares<64>() && has_all_squares<65>() && has_all_squares<999>());
            static_assert(std::is_same_v<decltype(table<5, square>), const std::array<size_t, 5>>);
            static_assert(table<99, [](int n) {{ return boxed{{n}}; }}>[98].value == 98);
            static_assert(table<99, [](auto n) {{ return letters.substr(n % 3); }}>[98] == "c");
            static_assert(table<99, [](auto n) {{ return std::pair{{n, -1}}; }}>[98].first == 98);
            int main(int argc, char**) {{ return table<999, square>[argc + 30] != 961; }}
            """
        self.assert_succeeds(compile_source(source, "-o", self.scratch / "table"))
        must(self.scratch / "table")

    def test_a_slice_that_is_too_dear_shrinks(self):
        source = f"""{TABLE}
            constexpr int count(std::size_t n) {{
                int turns = 0;
                for (; turns < (n / 8 == 20 ? 20'000 : 1); ++turns) {{}}
                return turns;
            }}
            constexpr auto& counts = aoc21::table<1000, count>;
            static_assert(counts[159] == 1 && counts[167] == 20'000 && counts[999] == 1);"""
        self.assert_succeeds(compile_source(source, "-fsyntax-only", LOW_LIMIT))

    def test_an_index_is_never_cut_short(self):
        use = TABLE + "auto& all = aoc21::table<SIZE, [](unsigned char n) { return n; }>;"
        self.assert_succeeds(compile_source(use.replace("SIZE", "256")))
        self.assert_stops_briefly(use.replace("SIZE", "257"), "parameter is too narrow")

    def test_a_faulty_entry_gets_one_error_with_the_reason(self):
        source = f"""{TABLE}
            constexpr int share(std::size_t n) {{ return 100 / int(n % 700 - 699); }} // FAULT
            constexpr auto& shares = aoc21::table<5000, share>;"""
        self.assert_shows_the_reason(source, DIVISION_BY_ZERO)

    def test_a_table_that_is_too_long_is_refused_before_any_entry_is_computed(self):
        source = TABLE + "constexpr int faulty(std::size_t n) { return 1 / int(n & 0); }\n"
        for use in ("auto& all = aoc21::table<SIZE, faulty>;", "AOC21_TABLE(all, SIZE, faulty);"):
            done = compile_source(source + use, "-fsyntax-only", "-w", "-DSIZE=1048577")
            self.assert_first_error_says(done.output, "at most 1,048,576 entries")
            self.assertEqual(done.output.count("error:"), 1, done.output)

    def test_too_many_entries_that_take_a_call_to_copy(self):
        use = "auto& all = aoc21::table<25'000, [](int n) { return std::pair{n, n}; }>;"
        done = compile_source(TABLE + use, "-fsyntax-only", LOW_LIMIT)
        self.assert_first_error_says(done.output, "too many entries of this type")

    @dear
    def test_many_entries_and_dear_ones(self):
        for size, turns in ((1 << 20, 1), (2_000, 2_500)):
            source = f"""{TABLE}
                constexpr std::size_t count(std::size_t n) {{
                    for (int turn = 0; turn < {turns}; ++turn) {{ n += 3; n -= 2; }}
                    return n;
                }}
                static_assert(aoc21::table<{size}, count>[{size - 1}] == {size - 1 + turns});"""
            self.assert_succeeds(compile_source(source))


class Macros(Failures):
    def test_they_name_what_the_templates_give_in_each_unit(self):
        source = f"""{TABLE}
            template <int A, int B> constexpr int line(int n) {{ return A * n + B; }}
            template <int From, int To> struct count {{
                int n = From;
                constexpr bool step() {{ return ++n < To; }}
            }};
            AOC21_TABLE(values, 9 > 1 ? 300 : 0, line<UNIT, 1>);
            AOC21_FINISHED(counted, count<0, 5000 * UNIT>);
            static_assert(&values == &aoc21::table<300, line<UNIT, 1>>);
            static_assert(&counted == &aoc21::finished<count<0, 5000 * UNIT>>);
            namespace inner {{
            AOC21_TABLE(values, 3, [](int n) {{ return std::pair{{n, -n}}; }});
            AOC21_TABLE(none, 0, line<0, 0>);
            }}
            static_assert(inner::values[2].second == -2 && inner::none.empty());
            """
        first = self.write(
            "1.cpp", f"#define UNIT 1\n{source} int one(int n) {{ return values[n]; }}"
        )
        second = f"""#define UNIT 2\n{source} int one(int);
            int main(int n, char**) {{ return one(n) != 2 || values[n] != 3; }}"""
        program = self.scratch / "program"
        self.assert_succeeds(compile_source(second, "-Wunused", "-Werror", first, "-o", program))
        must(program)

    def test_a_fault_is_shown_as_without_them(self):
        source = job("", "steps /= 3 - steps; return steps = 2; /* FAULT */")
        self.assert_shows_the_reason(source + "AOC21_FINISHED(done, job);", DIVISION_BY_ZERO)

    def megabytes(self, source):
        """With a small heap, so that a little work shows what much work would."""
        flags = ["-std=c++20", f"-I{ROOT}/include", "--param=ggc-min-heapsize=4096", "-S", "-o-"]
        done = measure([CXX, *flags, str(self.write("main.cpp", source))], Caps())
        self.assertTrue(done.succeeded, done.output)
        return done.peak_megabytes

    @unittest.skipIf(IS_CLANG, "Clang's memory is flat anyway")
    def test_gcc_frees_its_garbage_however_many_links_there_are(self):
        churn = "double x = 0; for (int turn = 0; turn < 300; ++turn) { x = x * 0.5 + turn; }"
        entry = f"{TABLE} constexpr double entry(std::size_t n) {{ {churn} return x + n; }}"
        steps = job(
            "static constexpr std::size_t steps_per_link = 1;", churn + "return steps < 2000;"
        )
        for source, plain, macro in (
            (entry, "auto& all = aoc21::table<2000, entry>;", "AOC21_TABLE(all, 2000, entry);"),
            (steps, "auto& done = aoc21::finished<job>;", "AOC21_FINISHED(done, job);"),
        ):
            self.assertLess(self.megabytes(source + macro), 0.75 * self.megabytes(source + plain))
