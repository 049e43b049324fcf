"""The build behaves as CMake's own documentation says."""

import os
import shutil
from pathlib import Path

from support import (
    BUILD,
    CMAKE,
    CXX,
    HANA,
    ROOT,
    WITH_HANA,
    ScratchTest,
    configure,
    days_of,
    must,
    run,
    slow,
)

NO_SYSTEM_HEADERS = ["-DCMAKE_FIND_ROOT_PATH=/nowhere", "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY"]


class Dependencies(ScratchTest):
    def configure(self, *options):
        """With tools for downloading that only say that they were called."""
        for tool in ("apt-get", "git"):
            self.write(f"bin/{tool}", f'#!/bin/sh\ntouch "{self.scratch}/called"\nexit 1').chmod(
                0o755
            )
        path = f"{self.scratch}/bin{os.pathsep}{os.environ['PATH']}"
        shutil.rmtree(self.scratch / "build", ignore_errors=True)
        command = [CMAKE, "-S", ROOT, "-B", self.scratch / "build", f"-DCMAKE_CXX_COMPILER={CXX}"]
        options = [*options, *NO_SYSTEM_HEADERS, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
        return run(*command, *options, env={**os.environ, "PATH": path})

    def test_offline_means_no_download_and_a_message_that_says_what_to_install(self):
        for option in ("AOC21_FETCH_DEPS=OFF", "FETCHCONTENT_FULLY_DISCONNECTED=ON"):
            self.assert_fails_saying(self.configure(f"-D{option}"), "libboost-dev")
            self.assertFalse((self.scratch / "called").exists())
        self.assert_fails_saying(self.configure(), "libboost-dev")
        self.assertTrue((self.scratch / "called").exists())

    def test_a_copy_that_is_named_is_used(self):
        shutil.copytree(HANA, self.scratch / "mine/include")
        for option in ("Boost_ROOT", "FETCHCONTENT_SOURCE_DIR_AOC21_HANA"):
            self.assert_succeeds(self.configure(f"-D{option}={self.scratch}/mine"))
            commands = (self.scratch / "build/compile_commands.json").read_text()
            self.assertIn(f"{self.scratch}/mine/include", commands)
        self.assertFalse((self.scratch / "called").exists())

    def test_the_installed_hana_is_whole_even_if_it_was_made_of_links(self):
        self.write("Cellar/hana.hpp", "the whole library")
        self.write("Cellar/tuple.hpp", "a part")
        (self.scratch / "links/boost/hana").mkdir(parents=True)
        (self.scratch / "links/boost/hana.hpp").symlink_to("../../Cellar/hana.hpp")
        (self.scratch / "links/boost/hana/tuple.hpp").symlink_to("../../../Cellar/tuple.hpp")
        self.assert_succeeds(self.configure(f"-DAOC21_HANA_INCLUDE_DIR={self.scratch}/links"))
        shutil.copy(BUILD / "aoc21", self.scratch / "build")
        must(CMAKE, "--install", self.scratch / "build", "--prefix", self.scratch / "prefix")
        boost = self.scratch / "prefix/share/aoc21/hana/boost"
        self.assertEqual((boost / "hana.hpp").read_text(), "the whole library")
        self.assertEqual((boost / "hana/tuple.hpp").read_text(), "a part")


class Projects(ScratchTest):
    def project(self, body, *options, name="mine"):
        self.write(
            "CMakeLists.txt", f"cmake_minimum_required(VERSION 3.25)\nproject({name} CXX)\n{body}"
        )
        return configure(self.scratch, self.scratch / "build", WITH_HANA, *options)

    def test_a_package_that_cannot_serve_is_not_found(self):
        must(CMAKE, "--install", BUILD, "--prefix", self.scratch / "prefix")
        for before, arguments, found in (
            ("", "QUIET", "1"),
            ("", "QUIET COMPONENTS tea", "0"),
            ("find_package(aoc21)", "QUIET COMPONENTS tea", "0"),
            ("", "QUIET OPTIONAL_COMPONENTS tea", "1"),
        ):
            body = f'{before}\nfind_package(aoc21 {arguments})\nmessage("found: ${{aoc21_FOUND}}")'
            done = self.project(body, f"-DCMAKE_PREFIX_PATH={self.scratch}/prefix")
            self.assertEqual((done.returncode, done.stderr), (0, f"found: {found}\n"), arguments)
        done = self.project("find_package(aoc21 REQUIRED COMPONENTS tea)")
        self.assert_fails_saying(done, "no components")

    def test_tables_need_neither_hana_nor_64_bits(self):
        must(CMAKE, "--install", BUILD, "--prefix", self.scratch / "prefix")
        narrow = self.write("narrow.cmake", "set(CMAKE_SIZEOF_VOID_P 4)")
        narrow = f"-DCMAKE_PROJECT_INCLUDE={narrow}"
        for way, (lack, *options) in enumerate(
            (
                ("128-bit", narrow),
                ("128-bit", narrow, f"-DCMAKE_PREFIX_PATH={self.scratch}/prefix"),
                ("hana/tuple.hpp", "-DAOC21_FETCH_DEPS=OFF", *NO_SYSTEM_HEADERS),
            )
        ):
            tree = self.scratch / f"tables-{way}"
            done = configure(ROOT / "tests/tables", tree, *options)
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            self.assertRegex(done.stdout, f"only aoc21::split can be used: .*{lack}")
            must(CMAKE, "--build", tree)
            must(tree / "tables")

        body = f'add_subdirectory("{ROOT.as_posix()}" ours)\naoc21_add_solver(mine)'
        self.assert_fails_saying(self.project(body, narrow), "aoc21: the solvers need 128-bit")

    @slow
    def test_a_users_project_may_have_our_name(self):
        self.write("inputs/day21.txt", "4 8")
        body = f"""add_subdirectory("{ROOT.as_posix()}" ours)
            aoc21_add_solver(aoc21)
            target_compile_options(aoc21 PRIVATE -fno-rtti -fPIC -DMINE)"""
        self.assert_succeeds(self.project(body, name="aoc21"))
        done = run(CMAKE, "--build", self.scratch / "build", "--parallel", 2)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual(days_of(self.scratch / "build/aoc21")[21]["answers"][0], "739785")

    @slow
    def test_hardened_and_without_exceptions(self):
        flags = "-O2 -D_FORTIFY_SOURCE=2 -fno-exceptions"
        if run(CXX, "-O2", "-fhardened", "-xc++", "-E", "-", input="").returncode == 0:
            flags = "-O2 -fhardened -fno-exceptions"
        tree = self.scratch / "build"
        options = [
            f"-DCMAKE_CXX_FLAGS={flags}",
            "-DAOC21_DAYS=21",
            f"-DAOC21_INPUT_DIR={ROOT}/inputs",
        ]
        self.assert_succeeds(configure(ROOT, tree, WITH_HANA, *options))
        done = run(CMAKE, "--build", tree, "--parallel", 2)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual(
            days_of(tree / "aoc21", 21, self.write("x", "4 8"))[21]["answers"][0], "739785"
        )

    def test_a_compiler_that_does_not_know_march_native_is_not_given_it(self):
        script = f'#!/bin/sh\ncase "$*" in *-march=native*) exit 1;; esac\nexec {CXX} "$@"\n'
        for compiler, is_given in ((self.write("picky++", script), False), (Path(CXX), True)):
            self.scratch.joinpath("picky++").chmod(0o755)
            tree = self.scratch / f"build-{is_given}"
            options = ["-DAOC21_NATIVE=ON", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", WITH_HANA]
            done = configure(ROOT, tree, f"-DCMAKE_CXX_COMPILER={compiler}", *options)
            self.assert_succeeds(done)
            self.assertEqual(
                "-march=native" in (tree / "compile_commands.json").read_text(), is_given
            )
            self.assertEqual("does not know -march=native" in done.output, not is_given)
