"""The docs, the man page and the completions say what the program does."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from harness import PATIENCE, ROOT, WEND, Case

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def pattern_of(shown: str) -> str:
    """A line of three dots stands for any lines."""
    return "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line.rstrip()) + r" *\n"
                   for line in shown.splitlines())


class Shell(Case):
    def shell(self, *command: str, folder: Path | None = None) -> str:
        """What a user sees: output and errors together."""
        return subprocess.run(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            cwd=folder or self.folder, encoding="utf-8", timeout=PATIENCE, check=False,
            env={**os.environ, "PATH": f"{Path(WEND).parent}:{os.environ['PATH']}"}).stdout


class Docs(Shell):
    def test_console_examples_print_what_they_show(self) -> None:
        tried = 0
        for page in PAGES:
            folder = self.folder / page.stem
            shutil.copytree(ROOT / "examples", folder / "examples")
            for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
                for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
                    command, shown = example.split("\n", 1)
                    with self.subTest(page=page.name, command=command):
                        printed = self.shell("bash", "-c", command, folder=folder)
                        self.assertTrue(re.fullmatch(pattern_of(shown), printed), printed[:3000])
                    tried += 1
        self.assertGreater(tried, 10)

    def test_links_lead_somewhere(self) -> None:
        for page in PAGES:
            for target in re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text()):
                with self.subTest(page=page.name, target=target):
                    self.assertTrue((page.parent / target).exists())

    def test_the_readme_lists_every_page(self) -> None:
        readme = PAGES[0].read_text()
        self.assertEqual([page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme], [])

    def test_the_library_page_shows_the_program_that_is_built(self) -> None:
        self.assertIn((ROOT / "tests/consumer/main.cpp").read_text(),
                      (ROOT / "docs/library.md").read_text())


class Tables(Shell):
    def setUp(self) -> None:
        super().setUp()
        listing = self.wend("--help").out.split("Commands:\n")[1].split("\n\n")[0]
        self.options = {
            command: re.findall(r"^  (?:-\w, )?(--[\w-]+)", self.wend(command, "-h").out, re.M)
            for command in re.findall(r"^  (\w+)", listing, re.M)}
        self.assertIn("--both", self.options["solve"])

    def test_the_man_page_has_every_command_and_option(self) -> None:
        self.write("wend.1", self.wend("manual").out)
        self.assertEqual(self.shell("groff", "-k", "-man", "-ww", "-z", "wend.1"), "")
        page = self.shell("groff", "-man", "-Tascii", "-P-cbou", "wend.1")
        for command, options in self.options.items():
            for words in (f"wend {command}", *options):
                self.assertIn(words, page)

    def test_the_docs_have_every_command_and_option(self) -> None:
        docs = "".join(page.read_text() for page in PAGES)
        for command, options in self.options.items():
            self.assertIn(f"`{command}", (ROOT / "docs/commands.md").read_text())
            self.assertEqual([option for option in options if option not in docs], [])

    def bash_offers(self, line: str) -> set[str]:
        script = ('source <(wend completions bash); COMP_LINE=$1 COMP_POINT=${#1} '
                  'COMP_WORDBREAKS=" =:"; _wend; echo "${COMPREPLY[@]}"')
        return set(self.shell("bash", "-c", script, "bash", line).split())

    def test_bash_completions(self) -> None:
        self.assertEqual(self.bash_offers("wend "), set(self.options))
        for command, options in self.options.items():
            self.assertEqual(self.bash_offers(f"wend {command} --"), {"--help", *options})
        self.write("maze.txt", "")
        self.assertEqual(self.bash_offers("wend solve ma"), {"maze.txt"})
        self.assertEqual(self.bash_offers("wend solve example:pi"), {"pilgrim"})
        self.assertEqual(self.bash_offers("wend solve --target=m"), {"min", "max"})

    def zsh_line_after_tab(self, typed: str) -> str:
        """Presses Tab in a real zsh, and then has it print the line in place of running it."""
        script = r"""zmodload zsh/zpty; zpty shell zsh -f -i
            zpty -w shell 'bindkey -e; fpath=($PWD $fpath); autoload compinit; compinit -u -D'
            zpty -w shell $1$'\t\C-aprint -r -- LI""NE \C-e EN""D'
            zpty -r shell seen '*LINE*END*'; print -r -- $seen"""
        seen = self.shell("zsh", "-f", "-c", script, "zsh", typed)
        return str(re.findall(r"LINE (.*) END", seen)[0])

    def test_zsh_completions(self) -> None:
        script = self.wend("completions", "zsh").out
        for command, options in self.options.items():
            branch = script.split(f"    {command}) ")[1].split(";;")[0]
            self.assertEqual(re.findall(r"'\*(--[\w-]+)", branch), ["--help", *options])
        self.write("_wend", script)
        for typed, completed in (("wend dist", "wend distances"),
                                 ("wend solve --bo", "wend solve --both"),
                                 ("wend solve --goal d", "wend solve --goal doors"),
                                 ("wend count example:p", "wend count example:pilgrim")):
            self.assertEqual(self.zsh_line_after_tab(typed), completed)
