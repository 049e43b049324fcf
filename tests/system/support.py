"""What the system tests share. CTest tells them about the build through the environment."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
import unittest
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("AOC21_BUILD", ROOT / "build/test"))
CXX = os.environ.get("AOC21_CXX", "c++")
CMAKE = os.environ.get("AOC21_CMAKE", "cmake")
FLAGS = shlex.split(os.environ.get("AOC21_FLAGS", ""))
HANA = (BUILD / "hana-include-dir.txt").read_text()
DOCTEST = os.environ.get("AOC21_DOCTEST", "")
PROGRAM = Path(os.environ.get("AOC21_PROGRAM", BUILD / "aoc21"))  # has the shipped inputs
EVERYTHING = bool(os.environ.get("AOC21_EVERYTHING"))
_STANDARD = ["-std=c++20", "-isystem", HANA]
WITH_HANA = f"-DAOC21_HANA_INCLUDE_DIR={HANA}"

# For a test that takes many compilations, so that the test preset stays quick.
HAS_TIME = EVERYTHING or bool(os.environ.get("AOC21_SLOW"))
slow = unittest.skipUnless(HAS_TIME, "needs AOC21_SLOW=1")

# Make starts CMake twenty times for each build. Most users have it, so the slow tests take it.
GENERATOR = "Ninja" if shutil.which("ninja") and not HAS_TIME else "Unix Makefiles"

# Objects that depend on no input. They fit another build tree if no flag asks for a library.
_RUNTIME = "" if HAS_TIME or FLAGS else os.environ.get("AOC21_RUNTIME", "").replace("|", ";")


def run(*command, **options):
    """Merges nothing: `stdout` and `stderr` are texts, and `output` is both."""
    options = {"capture_output": True, "timeout": 1500, **options}
    done = subprocess.run([str(word) for word in command], errors="surrogateescape", **options)
    done.output = (done.stdout or "") + (done.stderr or "")
    return done


def must(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.output
    return done.stdout


def first_error_in(output):
    return next(line for line in output.splitlines() if "error" in line)


def shipped(day):
    return (ROOT / f"inputs/day{day}.txt").read_text()


def shipped_answers(day):
    lines = (ROOT / "inputs/answers.txt").read_text().splitlines()
    return next(line.split()[1:] for line in lines if line.startswith(f"{day}:"))


def generated(day, *options):
    return must(BUILD / "aoc21-generate", day, *options)


def days_of(program, *arguments):
    return {day["day"]: day for day in json.loads(must(program, "--json", *arguments))["days"]}


def literal(data):
    return '"' + "".join(f"\\x{byte:02x}" for byte in data) + '"'


@cache
def _precompiled_engine():
    """A folder in which GCC finds it. Any other compiler passes it over."""
    folder = tempfile.TemporaryDirectory(prefix="aoc21-test-")
    (Path(folder.name) / "aoc21").mkdir()
    output = f"{folder.name}/aoc21/engine.hpp.gch"
    flags = [*_STANDARD, f"-I{ROOT}/include", "-include", "vector"]  # which jobs.py adds
    must(CXX, *flags, "-xc++-header", ROOT / "include/aoc21/engine.hpp", "-o", output)
    return folder


def compile_source(source, *flags, include=ROOT / "include", file=None):
    """With nothing but the standard and the include paths, unless `flags` say more. The source is
    written to `file`, if that is given."""
    paths = [f"-I{include}"]
    if source.startswith("#include <aoc21/engine.hpp>\n") and include == ROOT / "include":
        paths.insert(0, f"-I{_precompiled_engine().name}")
    if file:
        file.write_text(source)
    command = [CXX, *_STANDARD, *paths, *(flags or ["-fsyntax-only"]), "-xc++", file or "-"]
    return run(*command, input=source)


@cache
def has_embed():
    return compile_source("#ifndef __has_embed\n#error\n#endif\n").returncode == 0


def configure(source, build, *options):
    """A debug build, which compiles the run-time solvers in half the time."""
    settings = [
        f"-DCMAKE_CXX_COMPILER={CXX}",
        "-DCMAKE_BUILD_TYPE=Debug",
        "-DCMAKE_CXX_FLAGS_DEBUG=",
        "-DCMAKE_TARGET_MESSAGES=OFF",
    ]
    return run(CMAKE, "-S", source, "-B", build, *settings, *options)


class ScratchTest(unittest.TestCase):
    """Has one folder for the class and a fresh one for each test."""

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="aoc21-test-")
        cls.addClassCleanup(folder.cleanup)
        cls.shared = Path(folder.name)

    def setUp(self):
        self.scratch = Path(tempfile.mkdtemp(dir=self.shared))

    def write(self, name, content):
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def assert_succeeds(self, done):
        self.assertEqual(done.returncode, 0, done.output)

    def assert_fails_saying(self, done, *phrases):
        self.assertNotEqual(done.returncode, 0, done.output)
        for phrase in phrases:
            self.assertIn(phrase, done.output)


class ProjectTest(ScratchTest):
    """Has one build tree of the project, which each test configures anew."""

    tree = BUILD / f"tests/project tree for {GENERATOR}"

    def configure(self, *for_cmake, **options):
        options = {"INPUT_DIR": ROOT / "inputs", **options}
        settings = [f"-DAOC21_{name}={value}" for name, value in options.items()]
        settings += [WITH_HANA, "-G", GENERATOR, "-DCMAKE_SKIP_INSTALL_RULES=ON"]
        if _RUNTIME:
            settings.append(
                f"-DCMAKE_PROJECT_aoc21_INCLUDE={ROOT}/tests/system/borrowed_runtime.cmake"
            )
            settings.append(f"-DBORROWED_RUNTIME={_RUNTIME}")
        afresh = ["-UAOC21_*", "-UCMAKE_PROJECT_*INCLUDE", "-UCMAKE_CROSSCOMPILING_EMULATOR"]
        return configure(ROOT, self.tree, *afresh, *for_cmake, *settings)

    def reconfigure(self, **options):
        """Keeps the other options."""
        done = run(CMAKE, self.tree, *(f"-DAOC21_{name}={each}" for name, each in options.items()))
        self.assert_succeeds(done)
        return done

    def build(self):
        return run(
            CMAKE,
            "--build",
            self.tree,
            "--parallel",
            2,
            stderr=subprocess.STDOUT,
            stdout=subprocess.PIPE,
            capture_output=False,
        )

    def attempt(self, **options):
        self.assert_succeeds(self.configure(**options))
        return self.build()

    def built(self, **options):
        """The days that the program then reports."""
        self.assert_succeeds(self.attempt(**options))
        return days_of(self.tree / "aoc21")

    def embed_ways(self):
        return ["header", "embed"] if has_embed() else ["header"]


class OwnProjectTest(ScratchTest):
    """Has one build tree of a user's project, whose only day is the type `mine` in mine.hpp."""

    def setUp(self):
        super().setUp()
        self.tree = self.shared / "project/build"
        self.program = self.tree / "mine"

    def build(self, source, input=500, keywords="", then=""):
        project = self.tree.parent
        project.mkdir(exist_ok=True)
        header = project / "mine.hpp"
        if not header.exists() or header.read_text() != source:
            header.write_text(source)
        (project / "input.txt").write_text(f"{input}\n")
        (project / "CMakeLists.txt").write_text(f"""cmake_minimum_required(VERSION 3.25)
            project(mine CXX)
            add_subdirectory("{ROOT.as_posix()}" aoc21)
            aoc21_add_solver(mine DAY1_HEADER mine.hpp DAY1_TYPE mine DAY1_INPUT input.txt
                             {keywords})
            {then}""")
        self.assert_succeeds(configure(project, self.tree, WITH_HANA))
        return run(CMAKE, "--build", self.tree, "--parallel", 2)
