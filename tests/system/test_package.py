"""Another project that builds on this one."""

import json
import shutil
import unittest

from support import CMAKE, HANA, ROOT, ScratchTest, configure, days_of, must

CONSUMER = """
cmake_minimum_required(VERSION 3.20)
project(consumer CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
enable_testing()
{bring}
aoc21_add_solver(mine INPUT_DIR mine DAYS 21 25 DAY21_EXPECT 739785 444356092776315)
add_subdirectory(nested)
add_executable(app app.cpp)
target_link_libraries(app PRIVATE aoc21::aoc21)
"""
APP = """
#include <aoc21/day21.hpp>
static_assert(aoc21::solved<aoc21::day21, "4 8">.part1 == 739785);
int main() { return aoc21::solve<aoc21::day21>("7 5").part1 == 798147 ? 0 : 1; }
"""


class Consumer(ScratchTest):
    def build_consumer(self, bring, *options):
        self.write("consumer/CMakeLists.txt", CONSUMER.format(bring=bring))
        self.write("consumer/app.cpp", APP)
        self.write("consumer/mine/day21.txt", "4 8")
        self.write("consumer/mine/day25.txt", ">.v\n..v")
        self.write(
            "consumer/nested/CMakeLists.txt", "aoc21_add_solver(yours DAYS 21 DAY21_EXPECT 995904)"
        )
        self.write("consumer/nested/inputs/21.txt", "3 1")
        tree = self.scratch / "build"
        self.assert_succeeds(configure(self.scratch / "consumer", tree, *options))
        must(CMAKE, "--build", tree, "--parallel", 2)

        mine = days_of(tree / "mine")
        self.assertEqual([day["answers"][0] for day in mine.values()], ["739785", "2"])
        self.assertEqual(mine[25]["evaluated"], "compile-time")
        self.assertEqual(days_of(tree / "nested/yours")[21]["answers"][0], "995904")
        must(tree / "app")

        # A personal input wins as soon as it appears, and inherits no expected answers.
        self.write("consumer/nested/inputs/personal/21.txt", "7 5")
        must(CMAKE, "--build", tree, "--target", "yours")
        self.assertEqual(days_of(tree / "nested/yours")[21]["answers"][0], "798147")

        commands = json.loads((tree / "compile_commands.json").read_text())
        self.assertEqual([entry for entry in commands if " -W" in entry["command"]], [])
        self.assertNotIn("AOC21_PROOF", (tree / "CMakeCache.txt").read_text())
        self.assertEqual(
            [path.read_text().count("add_test") for path in tree.glob("CTestTestfile.cmake")], [0]
        )
        must(CMAKE, "--install", tree, "--prefix", self.scratch / "theirs")
        self.assertFalse((self.scratch / "theirs").exists())

    def test_from_an_installed_copy_that_was_moved(self):
        tree = self.scratch / "ours"
        options = [f"-DAOC21_HANA_INCLUDE_DIR={HANA}", f"-DAOC21_INPUT_DIR={ROOT}/inputs"]
        self.assert_succeeds(configure(ROOT, tree, "-DAOC21_DAYS=21", *options))
        must(CMAKE, "--build", tree, "--parallel", 2)
        must(CMAKE, "--install", tree, "--prefix", self.scratch / "first")
        shutil.rmtree(tree)
        moved = (self.scratch / "first").rename(self.scratch / "moved here")
        for file in moved.rglob("*.cmake"):
            self.assertNotIn(f"{ROOT}/", file.read_text(), "it would need the source tree")
        self.assertEqual(days_of(moved / "bin/aoc21")[21]["answers"][0], "798147")
        options = [f"-DCMAKE_PREFIX_PATH={moved}", "-DAOC21_FETCH_DEPS=OFF"]
        self.build_consumer("find_package(aoc21 1.0 REQUIRED)", *options)

    @unittest.skipUnless(shutil.which("git"), "git is not installed")
    def test_from_a_git_url(self):
        origin = self.scratch / "origin"
        for folder in ("cmake", "include"):
            shutil.copytree(ROOT / folder, origin / folder)
        shutil.copy(ROOT / "CMakeLists.txt", origin)
        git = ["git", "-C", origin, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        must(*git, "init", "--initial-branch=main")
        must(*git, "add", ".")
        must(*git, "commit", "--no-gpg-sign", "--message=copy")
        self.build_consumer(  # FetchContent ends in add_subdirectory, so this covers both
            "include(FetchContent)\n"
            f'FetchContent_Declare(aoc21 GIT_REPOSITORY "{origin.as_uri()}" GIT_TAG main)\n'
            "FetchContent_MakeAvailable(aoc21)",
            f"-DAOC21_HANA_INCLUDE_DIR={HANA}",
        )
