"""The explorer's `profile`, on files whose shares are known: all work is turns of one loop."""

import json
import re
import signal
import subprocess
import unittest
from xml.etree import ElementTree

from explorer import CASES, COMPILER, EXPLORER, IS_CLANG, WORK
from support import CXX, ROOT, ScratchTest, must, run, slow

LOOP = "{ for (int i = 0; i < n; ++i) x = x * 31 + 7; return x; }"
WORKERS = "".join(
    f"constexpr unsigned {name}(unsigned x, int n) {LOOP}\n"
    for name in ("heavy", "medium", "light")
)


class Profile(ScratchTest):
    def run_profile(self, source, *options, name="file.cpp"):
        counting = self.write("c++", f'#!/bin/sh\necho >> "{self.scratch}/runs"\nexec "{CXX}" "$@"')
        counting.chmod(0o755)
        return run(*EXPLORER, "profile", self.write(name, source), "--compiler", counting, *options)

    def profile(self, source, *options):
        done = self.run_profile(WORKERS + source, "--json", *options)
        self.assert_succeeds(done)
        self.assertLessEqual(len((self.scratch / "runs").read_text()), 40)
        return json.loads(done.stdout)

    def assert_shares(self, found, wanted, key="name", share="share", within=0.08):
        """`wanted` is in the order of its rank."""
        shares = {entry[key]: entry[share] for entry in found if entry[key] in wanted}
        self.assertEqual(sorted(shares, key=shares.get, reverse=True), list(wanted), found)
        for name, value in wanted.items():
            self.assertAlmostEqual(shares[name], value, delta=within, msg=found)

    def test_phases_of_one_evaluation(self):
        found = self.profile("""
            constexpr unsigned all() {
                unsigned first = light(1, 1000); // GCC would fold these when it reads them
                unsigned second = heavy(2, 6000);
                return medium(first + second, 3000);
            }
            static_assert(all() != 1, "all");""")
        self.assert_shares(found["constants"], {"static_assert": 1})
        self.assert_shares(
            found["functions"], {"all": 1, "heavy": 0.6, "medium": 0.3, "light": 0.1}
        )
        self.assert_shares(found["functions"], {"heavy": 0.6, "all": 0}, share="self")
        self.assert_shares(found["lines"], {1: 0.6, 2: 0.3, 3: 0.1}, key="line")

    def test_functions_that_take_turns(self):
        found = self.profile("""
            constexpr unsigned all(unsigned x) {
                for (int i = 0; i < 100; ++i) x = light(heavy(x, 75), 25);
                return x;
            }
            constexpr unsigned value = all(1);""")
        self.assert_shares(found["functions"], {"heavy": 0.75, "light": 0.25}, within=0.15)

    def test_cheaper_constants_behind_a_dear_one(self):
        source = """
            constexpr unsigned first = heavy(1, 5000), second = medium(first, 3000);
            struct box { unsigned x; constexpr box() : x{light(second, 1500)} {} };
            int main() {
                static constexpr box third;
                const unsigned fourth = light(4, 500);
                return third.x + fourth;
            }"""
        found = self.profile(source, "--", "-std=c++17")
        wanted = {"first": 0.5, "second": 0.3, "third": 0.15, "fourth": 0.05}
        self.assert_shares(found["constants"], wanted)
        self.assertEqual(found["constants"][2]["line"], 8)

    def test_many_small_instantiations_outweigh_one_large_constant(self):
        found = self.profile("""
            template <int N> struct cell { static constexpr unsigned small = heavy(N, 100); };
            template <int N> constexpr unsigned sum = cell<N>::small + sum<N - 1>;
            template <> constexpr unsigned sum<0> = 0;
            constexpr unsigned large = medium(sum<60>, 2500);
            template <unsigned> struct tag {};
            tag<light(1, 1500)> argument;""")
        self.assert_shares(found["constants"], {"small": 0.6, "large": 0.25, "call of light": 0.15})

    def test_the_links_of_a_chain_add_up(self):
        found = self.profile(
            """
            struct job {
                unsigned x = 1;
                int turn = 0;
                constexpr void step() { x = turn++ < 3 ? light(x, 1000) : heavy(x, 1000); }
            };
            constexpr job advanced(job state) { return state.step(), state; }
            template <int N> constexpr job link = advanced(link<N - 1>);
            template <> constexpr job link<0>{};
            static_assert(link<10>.turn == 10);""",
            "--hide",
            "^advanced$",
        )
        self.assertNotIn("advanced", [function["name"] for function in found["functions"]])
        self.assert_shares(found["constants"], {"link": 1})
        self.assert_shares(found["functions"], {"job::step": 1, "heavy": 0.7, "light": 0.3})

    def test_a_job_that_split_hpp_runs(self):
        source = """#include <aoc21/split.hpp>
            struct job {
                static constexpr std::size_t steps_per_link = 10;
                unsigned x = 1;
                int turn = 0;
                constexpr bool step() {
                    const int n = 80 + turn * 7 % 40; // or all links would be sampled at one spot
                    x = turn < 20 ? light(x, n) : heavy(x, n);
                    return ++turn < 80;
                }
            };
            static_assert(aoc21::finished<job>.turn == 80);"""
        found = self.profile(source, "--samples", 32, "--", f"-I{ROOT}/include")
        self.assert_shares(found["constants"], {"link_at": 1})
        self.assert_shares(found["functions"], {"job::step": 1, "heavy": 0.75, "light": 0.25})

    def test_lambdas_and_constants_that_cannot_be_rewritten(self):
        found = self.profile(f"""
            constexpr auto twist = [](unsigned x, int n) {LOOP};
            struct knot {{
                const knot* self = this;
                unsigned x = light(1, 1000);
            }};
            constexpr knot tied{{}};
            constexpr unsigned table[] = {{medium(1, 3000)}};
            constexpr unsigned twisted = [] {{ return twist(1, 6000); }}();""")
        self.assert_shares(found["constants"], {"twisted": 0.6, "table": 0.3, "tied": 0.1})
        self.assert_shares(found["functions"], {"lambda twist": 0.6})

    @unittest.skipUnless(IS_CLANG, "GCC keeps their values")
    def test_a_long_text_or_an_array_does_not_hide_what_uses_it(self):
        view = """struct view {
                int size = 0;
                constexpr view(const char* text) { while (text[size] != 0) ++size; }
            };"""
        for first, use in (
            (f'{view} constexpr view first = "{"x" * 40_000}";', "first.size"),
            ("constexpr unsigned first[] = {light(1, 40'000)};", "first[0]"),
        ):
            source = f"{first}\nconstexpr unsigned second = heavy({use}, 120'000);"
            found = self.profile(source, "--samples", 12)
            self.assert_shares(found["constants"], {"second": 0.75, "first": 0.25}, within=0.2)

    def test_the_report_the_flame_graph_and_the_folded_stacks(self):
        source = f"""struct a {{ constexpr unsigned operator<(int n) {{ unsigned x = 0; // \x1b[2J
            {LOOP} }} }}; // \x1b[2J
            constexpr unsigned value = a{{}} < 1000;"""
        svg, folded = self.scratch / "out.svg", self.scratch / "out.txt"
        options = ["--samples", 10, "--svg", svg, "--folded", folded]
        done = self.run_profile(source, *options, name='<é> & ";.cpp')
        self.assert_succeeds(done)
        self.assertRegex(done.stdout, r"100%  a::operator< (.*\n)+.*cpp:2 +{ for \(int i")
        self.assertIn("Shares are of the", done.stdout)
        self.assertNotIn("\x1b", done.stdout)
        titles = [each.text for each in ElementTree.parse(svg).findall(".//{*}title")]
        self.assertEqual(titles[0], 'value (<é> & ";.cpp:3): 100.0%')
        self.assertRegex(folded.read_text(), r'(?m)^value \(<é> & ",.cpp:3\);a::operator< \d+$')

    def test_files_with_nothing_to_profile(self):
        self.assertIn("no evaluation is long enough", self.run_profile("int x;").stdout)
        self.assert_fails_saying(self.run_profile("int x = ;"), "ordinary compile error")
        deaf = self.write("deaf", f'#!/bin/sh\nexec "{CXX}" "$@" {WORK}=9999999')
        deaf.chmod(0o755)
        self.assert_fails_saying(self.run_profile("int x;", "--compiler", deaf), f"ignores {WORK}")

    def test_messages_are_read_in_any_form(self):
        source = (CASES / "nested_errors.cpp").read_text()
        flags = ["--", "-fno-show-source-location"] if IS_CLANG else []
        done = self.run_profile(source, "--json", "--samples", 20, *flags)
        self.assert_shares(json.loads(done.stdout)["functions"], {"is_prime": 0.85}, within=0.2)

        sed = "s/^[^ ]*:[0-9]*:[0-9]*: /  * /"
        odd = self.write("odd", f'#!/bin/bash\nset -o pipefail\n"{CXX}" "$@" 2>&1 | sed "{sed}"')
        odd.chmod(0o755)
        self.assertIn("no call stack that can", self.run_profile(source, "--compiler", odd).stdout)

    def test_a_librarys_work_counts_as_the_calling_lines(self):
        self.write("system/theirs.hpp", f"constexpr unsigned theirs(unsigned x, int n) {LOOP}")
        source = """#include <numeric>
            #include <theirs.hpp>
            constexpr int all[1000]{};
            constexpr unsigned adder() { return std::accumulate(all, all + 1000, 0); }
            constexpr unsigned borrower(unsigned x) { return theirs(x, 400); }
            constexpr unsigned driver() { return borrower(adder()); }
            constexpr unsigned value = driver();"""
        options = ["--samples", 16, "--", "-isystem", self.scratch / "system"]

        def rows(text):
            return set(re.findall(r"(?m)^ *\d+% +\d+%  (\S+) +(\S*)$", text))

        said = self.run_profile(source, *options).stdout
        self.assertEqual(rows(said), {("adder", "file.cpp"), ("borrower", "file.cpp")})
        self.assertRegex(said, r"self  line\n.*file.cpp:4 .*% in accumulate.*\n.*:5 .*% in theirs")
        inside = rows(self.run_profile(source, "--inside-libraries", *options).stdout)
        self.assertIn(("theirs", "theirs.hpp"), inside)
        self.assertIn("accumulate", dict(inside))
        self.assertNotIn("file.cpp", dict(inside).values())

    def test_work_in_the_argument_of_a_built_in(self):
        found = self.profile("""
            constexpr unsigned hidden(unsigned x) { return __builtin_expect(heavy(x, 3000), 0); }
            constexpr unsigned value = hidden(light(1, 1000));""")
        self.assertAlmostEqual(
            sum(line["share"] for line in found["lines"] if line["line"] == 3), 0.25, delta=0.1
        )

    def test_names_with_any_letters(self):
        found = self.profile(
            f"""
            struct maß {{ constexpr unsigned größe(unsigned x, int n) {LOOP} }};
            constexpr unsigned übrig = maß{{}}.größe(1, 2000);""",
            "--samples",
            8,
        )
        names = [found[kind][0]["name"] for kind in ("constants", "functions")]
        self.assertEqual(names, ["übrig", "maß::größe"])

    def test_no_flag_leaves_a_file_behind(self):
        file = self.write("file.cpp", WORKERS + "constexpr unsigned value = heavy(1, 500);")
        flags = ["--", "-g", "-gsplit-dwarf", "--coverage", "-fstack-usage"]
        for command in (["profile", "--samples", 8], ["probe", "--tolerance", "100%"]):
            must(*EXPLORER, *command, file, "--compiler", CXX, *flags, cwd=self.scratch)
            self.assertEqual([*self.scratch.iterdir()], [file])

    @slow
    def test_it_says_when_evaluation_is_not_the_problem(self):
        templates = "".join(f"template struct node<{n}, 10>;" for n in range(150))
        source = f"""template <int Id, int N> struct node {{
                node<Id, N - 1>* next() {{ return new node<Id, N - 1>; }}
                virtual long get() {{ return next()->get(); }}
            }};
            template <int Id> struct node<Id, 0> {{ long get() {{ return Id; }} }};
            {templates}"""
        said = self.run_profile(source, "--samples", 8).stdout
        if COMPILER.is_clang and COMPILER.major < 16:
            self.assertIn("The compilation takes", said)
        else:
            self.assertRegex(said, r"It is not the problem: -ftime-(report|trace) shows the rest")

    @slow
    def test_it_stops_when_the_leader_is_clear(self):
        turns = 1_000_000  # well past the time below which a file gets all its samples
        found = self.profile(f"constexpr unsigned value = heavy(1, {turns});")
        self.assertEqual(found["functions"][0]["name"], "heavy")
        self.assertLess(found["compilations"], 25)
        self.assertGreater(found["evaluation_share"] or 1, 0.5)

    def test_an_interrupt_prints_what_there_is(self):
        file = self.write("file.cpp", WORKERS + "constexpr unsigned value = heavy(1, 20'000);")
        command = [*EXPLORER, "profile", file, "--compiler", CXX, "--json", "--samples", "999"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, **pipes) as process:
            line = next(line for line in process.stderr if line.startswith("sampling: 12 "))
            process.send_signal(signal.SIGTERM)
            found = json.loads(process.communicate()[0])
        self.assertRegex(line, r"up to about \d+ s left")
        self.assertEqual((process.returncode, found["complete"]), (130, False))
        self.assertEqual(found["functions"][0]["name"], "heavy")
        self.assertGreater(found["margin"], 0)
