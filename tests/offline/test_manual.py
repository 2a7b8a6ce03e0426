"""The manual stays short, its links lead somewhere, and its reference is what the program says."""

import re

from cli import ROOT, CliCase

PAGES = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]


def anchors_of(page) -> set[str]:
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


class Manual(CliCase):
    def test_the_reference_of_commands_is_up_to_date(self):
        self.assertEqual((ROOT / "docs/reference/commands.md").read_text(), self.ctl("__reference").stdout)

    def test_it_has_at_most_12000_words_outside_the_reference(self):
        words = sum(len(page.read_text().split()) for page in PAGES if "reference" not in page.relative_to(ROOT).parts)
        self.assertLessEqual(words, 12_000)

    def test_every_link_leads_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / path if path else page
                self.assertTrue(target.exists() and (not anchor or anchor in anchors_of(target)), (page, path, anchor))
