"""The manual says what the product does."""

import re

from support import PROGRAM, ROOT, ScratchTest, compile_source, must, slow

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("include/**/*.md"))]


class Docs(ScratchTest):
    @slow
    def test_cpp_examples_compile_and_run(self):
        examples = [
            code for page in PAGES for code in re.findall(r"(?s)```cpp\n(.*?)```", page.read_text())
        ]
        self.assertGreater(len(examples), 2)
        for code in examples:
            if "int main(" in code:
                self.assert_succeeds(compile_source(code, "-o", self.scratch / "example"))
                must(self.scratch / "example")
            else:
                self.assert_succeeds(compile_source(code))

    def test_the_readme_shows_the_real_output(self):
        self.assertIn(must(PROGRAM), (ROOT / "README.md").read_text())

    def test_links_lead_somewhere(self):
        link = r"\]\((?!http)([^)#]*)#?([^)]*)\)"
        prose = {page: re.sub(r"(?s)```.*?```", "", page.read_text()) for page in PAGES}
        links = [(page, *found) for page in PAGES for found in re.findall(link, prose[page])]
        self.assertGreater(len(links), len(PAGES))
        for page, file, anchor in links:
            target = page.parent / (file or page.name)
            self.assertTrue(target.exists(), f"{page.name}: {file}")
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
                anchors = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
                self.assertIn(anchor, anchors, page.name)
