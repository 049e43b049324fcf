"""The manual says what the product does: each example is compiled or run, in a copy of the tree."""

import json
import os
import re
import shutil

from support import CXX, HANA, ROOT, ScratchTest, compile_source, run, slow

MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
MANUAL.remove(ROOT / "docs/changelog.md")  # its examples are of earlier releases
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("[it]*/**/*.md")]

BLOCK = re.compile(r"(?s)```(\S*)\n(.*?)```")
NAMES_ITS_FILE = re.compile(r"(?://|#) (\S+\.\w+)\n")


def shape_of(text):
    """Without what a machine or a random sample changes."""
    return " ".join(re.sub(r"\d+%", "N%", text).split())


@slow
class Examples(ScratchTest):
    def setUp(self):
        super().setUp()
        self.clone = self.scratch / "aoc21"
        shutil.copytree(ROOT, self.clone, ignore=shutil.ignore_patterns(".*", "build", "personal"))
        self.inputs = self.scratch / "inputs"
        shutil.copytree(self.clone / "inputs", self.inputs)
        self.output = ""

    def shell(self, commands):
        commands = re.sub(r".*--preset test.*", "", commands)  # which is running now
        settings = {"HOME": str(self.scratch), "CXX": CXX, "BOOST_ROOT": HANA}
        done = run("bash", "-ec", commands, cwd=self.clone, env={**os.environ, **settings})
        self.assert_succeeds(done)
        self.output = done.stdout + done.stderr

    def try_block(self, language, code):
        if named := NAMES_ITS_FILE.match(code):
            self.write(self.clone / named[1], code)
        elif language == "cpp":
            self.assert_succeeds(compile_source(code))
        elif language == "sh":
            self.shell(code)
        elif language == "json":
            self.assertEqual(json.loads(code), json.loads(self.output))
        elif language == "text":
            for line in code.splitlines():
                self.assertIn(shape_of(line.removesuffix("…")), shape_of(self.output))
        else:
            self.assertEqual(language, "log", "only test_mutation.py tries such a block")

    def test_each_in_its_order(self):
        for page in MANUAL:
            text = page.read_text().replace("/path/to/inputs", str(self.inputs))
            for language, code in BLOCK.findall(text):
                with self.subTest(page.name, code=code[:60]):
                    self.try_block(language, code)
        record = json.loads((self.clone / "build/ci/answers.json").read_text())
        self.assertEqual([day["proved"][0] for day in record["days"]], [True] * 5)


class Links(ScratchTest):
    def test_each_leads_somewhere(self):
        link = r"\]\((?!http)([^)#]*)#?([^)]*)\)"
        prose = {page: BLOCK.sub("", page.read_text()) for page in PAGES}
        links = [(page, *found) for page in PAGES for found in re.findall(link, prose[page])]
        self.assertGreater(len(links), len(PAGES))
        for page, file, anchor in links:
            target = page.parent / (file or page.name)
            self.assertTrue(target.exists(), f"{page}: {file}")
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
                anchors = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
                self.assertIn(anchor, anchors, page)
