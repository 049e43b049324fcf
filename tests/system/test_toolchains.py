"""Other compilers, linkers and systems than the one at hand."""

import re
import shutil
import unittest

from explorer import IS_CLANG
from support import (
    CMAKE,
    CXX,
    ROOT,
    WITH_HANA,
    ScratchTest,
    compile_source,
    configure,
    days_of,
    must,
    run,
)

PREDEFINED = must(CXX, "-xc++", "-dM", "-E", "-", input="")


def has_lld():
    linker = must(CXX, "-print-prog-name=ld.lld").strip()
    return IS_CLANG and shutil.which(linker)


class Toolchains(ScratchTest):
    def script(self, text):
        return run(CMAKE, "-P", self.write("script.cmake", f"cmake_policy(VERSION 3.25)\n{text}"))

    def as_compiler(self, name, version, then, **facts):
        facts = {"CXX_COMPILER_ID": name, "CXX_COMPILER_VERSION": version, **facts}
        settings = "".join(f"set(CMAKE_{key} {value})\n" for key, value in facts.items())
        return self.script(f'include("{ROOT}/cmake/Compiler.cmake")\n{settings}{then}')

    def test_a_compiler_that_cannot_build_us_gets_one_sentence(self):
        check = '_aoc21_judge_compiler(fault)\nif(fault)\nmessage(FATAL_ERROR " ${fault}")\nendif()'
        for name, version, facts, phrase in [
            ("GNU", "11.4.0", {}, "GCC 11.4.0 is too old"),
            ("Clang", "13.0.1", {}, "Clang 13.0.1 is too old"),
            ("AppleClang", "13.1.6", {}, "AppleClang 13.1.6 is too old"),
            ("Clang", "19.1.0", {"CXX_SIMULATE_ID": "MSVC"}, "Clang for MSVC's targets"),
            ("MSVC", "19.40", {}, "128-bit integers"),
            ("NVHPC", "24.1", {}, "NVHPC 24.1 is untried"),
        ]:
            done = self.as_compiler(name, version, check, **facts)
            self.assert_fails_saying(done, phrase, "use GCC 12 or Clang 14 or later")
        for name, version in [("GNU", "12.1.0"), ("Clang", "14.0.0"), ("AppleClang", "15.0.0")]:
            self.assert_succeeds(self.as_compiler(name, version, check))

        narrow = self.write("narrow.cmake", "set(CMAKE_SIZEOF_VOID_P 4)")
        done = configure(ROOT, self.scratch / "build", f"-DCMAKE_PROJECT_INCLUDE={narrow}")
        self.assert_fails_saying(done, "128-bit integers", "GCC 12")

    def test_a_native_build_has_no_avx_on_mingw(self):
        show = 'set(_AOC21_HAS_MARCH_NATIVE 1)\n_aoc21_processor_flags(ON x)\nmessage("${x}")'
        for system, flags in {
            "WIN32": "-march=native;-mno-avx\n",
            "UNIX": "-march=native\n",
        }.items():
            self.assertEqual(self.as_compiler("GNU", 12, f"set({system} 1)\n{show}").stderr, flags)

    def test_headers_that_are_installed_as_links_are_copied(self):
        self.write("Cellar/doctest/doctest.h", "the header")
        (self.scratch / "by-file/doctest").mkdir(parents=True)
        (self.scratch / "by-file/doctest/doctest.h").symlink_to("../../Cellar/doctest/doctest.h")
        (self.scratch / "by-folder").mkdir()
        (self.scratch / "by-folder/doctest").symlink_to("../Cellar/doctest")
        for way in ("by-file", "by-folder"):
            own = self.scratch / "build" / way
            copy = f'_aoc21_copy_headers("{self.scratch / way}" doctest "{own}")'
            self.assert_succeeds(self.script(f'include("{ROOT}/cmake/Dependencies.cmake")\n{copy}'))
            self.assertEqual((own / "doctest/doctest.h").read_text(), "the header")

    @unittest.skipUnless("__x86_64__" in PREDEFINED, "AVX is x86's")
    def test_units_for_two_processors_share_no_function_of_day_25s_solver(self):
        source = "#include <aoc21/day25.hpp>\n"
        source += 'auto solved = aoc21::solve<aoc21::day25>(">.");'
        portable, wide = (
            set(re.findall(r"(?m)^(_Z\w+):", compile_source(source, flag, "-S", "-o-").stdout))
            for flag in ("-mno-avx", "-mavx2")
        )
        depends_on_lanes = re.compile("5day25|8seafloor6solver")
        self.assertTrue(any(map(depends_on_lanes.search, portable)))
        self.assertEqual([*filter(depends_on_lanes.search, portable & wide)], [])

    @unittest.skipUnless(has_lld(), "needs Clang and lld")
    def test_a_thinlto_cache_serves_no_old_input(self):
        padding = "\n" * (1 << 20)
        path, tree = self.write("day21.txt", "4 8" + padding), self.scratch / "build"
        linking = f"-fuse-ld=lld -Wl,--thinlto-cache-dir={self.scratch}/cache"
        options = ["-DCMAKE_CXX_FLAGS=-flto=thin", f"-DCMAKE_EXE_LINKER_FLAGS={linking}"]
        options += ["-DAOC21_DAYS=21", f"-DAOC21_DAY21_INPUT={path}", WITH_HANA]
        self.assert_succeeds(configure(ROOT, tree, *options))
        for starts, answer in {"4 8": "739785", "7 5": "798147"}.items():
            path.write_text(starts + padding)
            must(CMAKE, "--build", tree, "--parallel", 2)
            self.assertEqual(days_of(tree / "aoc21")[21]["answers"][0], answer)
