"""A cross-built program under its emulator. It stands in for the other system tests."""

import json
import os
import subprocess

from support import BUILD, PROGRAM, ScratchTest, run, shipped, shipped_answers

EMULATOR = os.environ["AOC21_EMULATOR"].split("|")
GENERATE = BUILD / f"aoc21-generate{PROGRAM.suffix}"


def emulated(program, *arguments, data=b""):
    command = [*EMULATOR, program, *map(str, arguments)]
    return subprocess.run(command, input=data, capture_output=True, check=True, timeout=600).stdout


def days(*arguments, data=b""):
    return json.loads(emulated(PROGRAM, "--json", *arguments, data=data))["days"]


class Emulated(ScratchTest):
    def test_the_compiler_proved_all_nine(self):
        built = days()
        self.assertEqual([day["answers"] for day in built], [*map(shipped_answers, range(21, 26))])
        self.assertEqual(
            [fact for day in built for fact in day["proved_while_compiling"]], [True] * 9
        )

    def test_files_with_any_name_are_solved_and_proved(self):
        for number in range(21, 26):
            path = self.write(f"caf\u00e9 \u65e5{number}.txt", shipped(number))
            [day] = days("--require-proof", number, path)
            self.assertEqual((day["input"], day["answers"]), (str(path), shipped_answers(number)))

    def test_the_standard_streams_carry_bytes(self):
        text = "// \x1a \u0a0d\r\n4 8".encode("utf-16")  # in text mode, Windows stops at 0x1A
        self.assertEqual(days(21, "-", data=text)[0]["answers"][0], "739785")
        self.assertEqual(emulated(GENERATE, 22), shipped(22).encode())

    def test_a_refusal_has_its_place_and_status(self):
        done = run(*EMULATOR, PROGRAM, 21, "-", input="4 11")
        self.assertEqual(done.returncode, 2)
        self.assertIn("<stdin>:1:3: ", done.stderr)
