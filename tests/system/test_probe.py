"""The explorer's `probe`."""

import json
import os
import random
import shutil
import sys
import unittest
from pathlib import Path
from unittest import mock

from explorer import CASES, EXPLORER, IS_CLANG, PACKAGE, WORK
from support import CXX, ScratchTest, must, run, slow

# isort: split
from limits import compilers, flags, measure, search
from limits.errors import RunawayError
from limits.probe import assembly
from limits.unit import Overrun

HUNGRY = """
template <int N> struct nest { static constexpr int depth = nest<N - 1>::depth + 1; };
template <> struct nest<0> { static constexpr int depth = 0; };
constexpr int recurse(int n) { return n == 0 ? 0 : 1 + recurse(n - 1); }
constexpr int loop(int n) { int sum = 0; for (int i = 0; i < n; ++i) sum += i % 3; return sum; }
static_assert(nest<40>::depth + recurse(DEPTH) + loop(700) > 0);
"""


class CountingTest(ScratchTest):
    def script(self, name, body):
        path = self.write(name, f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)
        return path

    def counting_compiler(self):
        return self.script("counting", f'echo "$@" >> "{self.scratch}/runs"\nexec "{CXX}" "$@"')

    def runs(self):
        return (self.scratch / "runs").read_text().count("file.cpp")


class Probe(CountingTest):
    def probe(self, source, *options):
        file = source if isinstance(source, Path) else self.write("file.cpp", source)
        return run(*EXPLORER, "probe", file, "--compiler", CXX, *options)

    def found(self, source, *options):
        done = self.probe(source, "--json", *options)
        self.assert_succeeds(done)
        return json.loads(done.stdout)

    def compiles(self, file, *options, stack=8192):
        command = [CXX, "-std=c++20", "-fsyntax-only", file, *options]
        script = f'ulimit -c 0; ulimit -S -s {stack}; exec "$@"'
        environment = {**os.environ, "TMPDIR": str(self.scratch)}  # for Clang's crash reports
        return run("sh", "-c", script, "sh", *command, env=environment).returncode == 0

    def test_each_limit_is_exact_or_within_the_tolerance(self):
        found = self.found(HUNGRY, "--", "-DDEPTH=600")
        exact = found["limits"]
        self.assertGreaterEqual(len(exact), 3)
        self.assertEqual(found["flags"], [f"-fconstexpr-depth={exact['-fconstexpr-depth']}"])

        def compiles(limits):
            settings = (f"{flag}={value}" for flag, value in limits.items())
            return self.compiles(self.scratch / "file.cpp", "-DDEPTH=600", *settings)

        self.assertTrue(compiles(exact))
        for flag, value in exact.items():
            self.assertFalse(compiles({**exact, flag: value - 1}), flag)

        options = ["--compiler", self.counting_compiler(), "--tolerance", "5%"]
        for flag, value in self.found(HUNGRY, *options, "--", "-DDEPTH=600")["limits"].items():
            self.assertTrue(exact[flag] <= value <= 1.05 * exact[flag], flag)
        self.assertLessEqual(self.runs(), 20)

    def test_a_floor_on_the_headroom(self):
        options = ["--compiler", self.counting_compiler(), "--min-headroom"]
        done = self.probe(HUNGRY, *options, "10%", "--", "-DDEPTH=400")
        self.assert_succeeds(done)
        self.assertIn("it fits the stock limits", done.stdout)
        self.assertLessEqual(self.runs(), 2)
        done = self.probe(HUNGRY, *options, "0.5", "--tolerance", "50%", "--", "-DDEPTH=260")
        self.assertEqual(done.returncode, 1, done.output)

    def test_flags_from_a_database(self):
        file = self.write("file.cpp", HUNGRY)
        self.script("tools/c++", f'exec "{CXX}" "$@"')
        self.write("more.rsp", "-DDEPTH=400 -ftemplate-depth-5")
        scanning = "-fmodule-mapper=x.modmap @x.modmap -fdeps-format=p1689r5 -x c++"
        command = f"ccache tools/c++ @more.rsp -MD -MF file.d {scanning} -o file.o -c file.cpp"
        entry = {"directory": str(self.scratch), "file": "file.cpp", "command": command}
        self.write("compile_commands.json", json.dumps([entry]))
        before = set(self.scratch.iterdir())
        done = run(*EXPLORER, "probe", file, "-p", self.scratch, "--min-headroom", "10%")
        self.assert_succeeds(done)
        self.assertIn("Your flags set -ftemplate-depth-5", done.stdout)
        self.assertEqual(set(self.scratch.iterdir()), before)

    def test_what_is_no_limit_gets_its_own_message(self):
        for source in ("int x = ;", 'static_assert(false, "use -fconstexpr-depth= to increase");'):
            done = self.probe(source)
            self.assert_fails_saying(done, "ordinary compile error", "file.cpp:1")
            self.assertEqual(done.returncode, 2)
        self.assert_fails_saying(self.probe("", "--compiler", "no-such-c++"), "was not found")
        greedy = "".join(f"#define A{n + 1} A{n} A{n}\n" for n in range(30))
        greedy += "#define A0 1, 1, 1, 1, 1, 1, 1, 1,\nint ones[] = {A30};"
        self.assert_fails_saying(self.probe(greedy, "--memory", 500, "--timeout", 2), "memory cap")

    def test_a_runaway_template_is_a_limit_however_long_its_log(self):
        name = "a" * 200
        bottomless = f"template <long N> struct {name} : {name}<N + 1> {{}};\n{name}<0> x;"
        done = self.probe(bottomless, "--timeout", 5, "--", "-ftemplate-backtrace-limit=0")
        self.assert_fails_saying(done, "endless")
        self.assertEqual(done.returncode, 3)

    @unittest.skipUnless(IS_CLANG, "-Xclang is Clang's")
    def test_a_limit_in_the_flags(self):
        own = ["--", "-Xclang", "-fconstexpr-steps=5000000"]
        found = self.found(CASES / "limit_in_the_flags.cpp", "--tolerance", "50%", *own)
        self.assertTrue(1_100_004 <= found["limits"][WORK] <= 1.5 * 1_100_004, found)
        self.assertIn("-Xclang -fconstexpr-steps=5000000", found["notes"][0])

    @unittest.skipUnless(IS_CLANG, "GCC has no such limits")
    def test_further_limits_are_learned_from_the_messages(self):
        fold = CASES / "long_fold.cpp"
        wanted = [] if self.compiles(fold) else ["-fbracket-depth=300"]
        self.assertEqual(self.found(fold, "--tolerance", "20%")["flags"], wanted)
        arrows = """template <int N> struct a { a<N - 1> operator->(); };
            template <> struct a<0> { a* operator->(); int x; };
            int f(a<300> v) { return v->x; }"""
        [flag] = self.found(arrows, "--tolerance", "20%")["flags"]
        self.assertRegex(flag, r"-foperator-arrow-depth=3\d\d")
        self.assertTrue(self.compiles(self.scratch / "file.cpp", flag))

    def test_the_advice_works_when_it_is_followed(self):
        file = CASES / "advice_that_crashes.cpp"
        found = self.found(file)
        self.assertEqual(found["flags"], ["-fconstexpr-depth=2001"])
        self.assertTrue(self.compiles(file, *found["flags"], stack=found["stack_kilobytes"]))
        said = any("ulimit -s" in note for note in found["notes"])
        self.assertEqual(said, not self.compiles(file, *found["flags"]))

    @unittest.skipIf(IS_CLANG, "it fits Clang's limit")
    @slow
    def test_a_variable_that_is_quietly_left_to_run_time(self):
        found = self.found(CASES / "quietly_run_time.cpp", "--tolerance", "100%")
        self.assertRegex(found["notes"][0], "loop-limit.*`total` is computed at start-up")
        self.assertGreaterEqual(found["limits"]["-fconstexpr-loop-limit"], 300_000)
        self.assertLess(found["headroom"], 0)

    def test_a_test_for_a_constant_that_quietly_fails(self):
        source = """constexpr int count(int n) { return n == 0 ? 0 : 1 + count(n - 1); }
            template <int> struct tag {};
            template <int N> concept constant = requires { typename tag<count(N)>; };
            bool answer = constant<600>;"""
        done = self.probe(source, "--min-headroom", "0", "--tolerance", "100%")
        self.assert_fails_saying(done, "Flags to add: -fconstexpr-depth=", "`answer`")

    def test_a_file_that_compiles_only_because_an_evaluation_is_given_up(self):
        source = """constexpr int count(int n) { return n == 0 ? 0 : 1 + count(n - 1); }
            template <int> struct tag {};
            template <int N> concept constant = requires { typename tag<count(N)>; };
            static_assert(constant<100> && !constant<700>);"""
        found = self.found(source, "--tolerance", "50%")
        self.assertEqual(found["flags"], [])
        self.assertTrue(100 <= found["limits"]["-fconstexpr-depth"] <= 160, found)
        self.assertRegex(found["notes"][0], "limits lifted, it does not compile: .*file.cpp:4")

    def test_the_values_keep_the_program_the_same(self):
        source = (CASES / "quietly_run_time.cpp").read_text().replace("300'000", "3000")
        found = self.found(source, "--tolerance", "50%")
        self.assertGreater(found["limits"][WORK], 3000)
        self.assertRegex(found["notes"][0], f"a lower {WORK}.*`total` is computed at start-up")

    def test_a_table_that_changes_only_in_its_zeros(self):
        found = self.found(CASES / "changed_table.cpp", "--tolerance", "100%")
        limit = WORK if IS_CLANG else "-fconstexpr-loop-limit"
        self.assertGreaterEqual(found["limits"][limit], 270_000)
        self.assertEqual(found["headroom"] < 0, not IS_CLANG)
        self.assertRegex(found["notes"][0], f"{limit}.*`table` compiles differently")

    def test_a_warning_that_the_probes_own_flags_cause_is_no_error(self):
        source = "#ifndef __OPTIMIZE__\n#warning as under -fhardened\n#endif\n"
        self.assert_succeeds(self.probe(source, "--min-headroom", "10%", "--", "-O2", "-Werror"))

    def test_a_limit_that_is_ignored(self):
        deaf = self.script("deaf", f'exec "{CXX}" "$@" {WORK}=9999999')
        found = self.found(HUNGRY, "--compiler", deaf, "--tolerance", "100%", "--", "-DDEPTH=3")
        self.assertEqual(found["ignored"], [WORK])
        self.assertIn(f"ignores {WORK}", found["notes"][0])


class Parts(CountingTest):
    def test_the_search_is_right_and_quick_for_needs_of_any_size(self):
        dice = random.Random(1)
        counts = []
        for limits in (compilers.GCC_LIMITS, compilers.CLANG_LIMITS) * 50:
            needs = {each: round((2 * each.stock) ** dice.random()) for each in limits}
            order = dice.sample(limits, len(limits))
            attempts = []

            def attempt(values, needs=needs, order=order, attempts=attempts):
                attempts.append(values)
                passed = (Overrun(each.flag, "") for each in order if values[each] < needs[each])
                return next(passed, True)

            found = search.least_values(attempt, limits, 0.05)
            counts.append(len(attempts) + 1)  # one has the limits lifted
            for each, need in needs.items():
                self.assertTrue(need <= found[each] <= 1.05 * need, needs)
                self.assertEqual(found[each] > each.stock, need > each.stock)
        self.assertLessEqual(sorted(counts)[90], 21)

    def test_where_evaluation_takes_the_time_cheap_refusals_save_whole_compilations(self):
        dice = random.Random(1)
        costs = []
        for limits in (compilers.GCC_LIMITS, compilers.CLANG_LIMITS) * 20:
            work, *others = limits
            needs = {each: dice.randrange(1, 40) for each in others}
            needs[work] = round(work.stock * dice.uniform(0.2, 3))
            spent = [1.0]

            def attempt(values, needs=needs, work=work, spent=spent):
                """The other limits are reached at once. What fails is evaluated twice."""
                passed = next((each for each in needs if values[each] < needs[each]), None)
                evaluating = 2 * values[work] / needs[work] if passed == work else 0
                spent.append(0.02 + evaluating if passed else 1)
                return Overrun(passed.flag, "", spent[-1]) if passed else True

            found = search.least_values(attempt, limits, 0.05)
            costs.append(sum(spent))
            for each, need in needs.items():
                self.assertTrue(need <= found[each] <= 1.05 * need, needs)
        self.assertLessEqual(sum(costs) / len(costs), 10)

    def test_a_search_from_a_guess(self):
        limit = compilers.CLANG_LIMITS[0]
        for guess in (1, 900, 1000, 1100, 10**6):
            found = search.least_near(lambda values: values[limit] >= 1000, guess, limit, 0.2)
            self.assertTrue(1000 <= found <= 1200, (guess, found))

    def test_limits_are_found_in_every_spelling(self):
        for spelling in (
            "-fconstexpr-steps=5",
            "--constexpr-depth=5",
            "-ftemplate-depth-5",
            "-Xclang -fconstexpr-steps=5",
            "-Xclang=-fbracket-depth=5",
            "-Xclang -fconstexpr-steps -Xclang 5",
            "-Xpreprocessor -fconstexpr-ops-limit=5",
            "-Wp,-fconstexpr-loop-limit=5",
        ):
            found = flags.sort_out(["-DA", *spelling.split(), "-I", "x"], self.scratch)
            self.assertEqual(found, (["-DA", "-I", "x"], [spelling]))

    def test_any_kind_of_data_counts_in_a_program(self):
        for data in (".zero 4{}", '.base64 "AAA{}"', ".comm x,{},8", ".not_known_here {}"):
            one, other = (assembly.program_in(f"table:\n\t{data.format(n)}") for n in (1, 2))
            self.assertNotEqual(one, other, data)

    def test_an_interrupt_ends_the_next_command_wherever_it_comes(self):
        script = """import signal, threading
from limits import interrupts, measure
class Finalised:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)
interrupts.listen()
with threading.Lock():
    signal.raise_signal(signal.SIGTERM)
    Finalised()
    print("undisturbed")
measure.measure(["sleep", "60"], measure.Caps())"""
        done = run(sys.executable, "-B", "-c", script, cwd=PACKAGE.parent, timeout=30)
        self.assertEqual(done.stdout, "undisturbed\n")
        self.assertRegex(done.stderr, r"\ATraceback(.*\n)+KeyboardInterrupt")

    def test_an_interrupt_that_also_ends_a_tool_is_no_error(self):
        compiler = self.script("c++", "kill -INT $PPID $$")
        done = run(*EXPLORER, "probe", self.write("file.cpp", ""), "--compiler", compiler)
        self.assertEqual((done.returncode, done.stderr), (130, "limits: interrupted\n"))

    def test_an_old_python_gets_a_sentence(self):
        old = "import runpy, sys; sys.version_info = (3, 9, 2); "
        done = run(sys.executable, "-c", f"{old}runpy.run_path({str(PACKAGE)!r}, None, '__main__')")
        self.assertEqual(done.stderr, "limits: the explorer needs Python 3.10 or later, not 3.9.\n")
        self.assertEqual(done.returncode, 2)

    def test_apple_clang_is_named_as_such(self):
        macros = {"clang": 1, "clang_major": 17, "clang_minor": 0, "clang_patchlevel": 0}
        listing = [f"echo '#define __{name}__ {value}'" for name, value in macros.items()]
        apple = self.script(
            "c++", "\n".join([*listing, "echo '#define __apple_build_version__ 1'"])
        )
        self.assertEqual(compilers.identify(str(apple)).name, "Apple Clang 17")

    @unittest.skipUnless(sys.platform == "linux" and shutil.which("ps"), "acts macOS on Linux")
    def test_on_macos_memory_is_watched_and_counted_in_bytes(self):
        greedy = [sys.executable, "-c", "import time; x = b'x' * (200 << 20); time.sleep(30)"]
        with mock.patch.object(measure, "_ON_MACOS", True):
            with self.assertRaisesRegex(RunawayError, "memory cap"):
                measure.measure(greedy, measure.Caps(megabytes=100))
            unlimited = measure.measure(["sh", "-c", "ulimit -v"], measure.Caps(megabytes=100))
        self.assertEqual(unlimited.output, must("sh", "-c", "ulimit -v"))
        self.assertLess(unlimited.peak_megabytes, 1)  # kilobytes, read as bytes
