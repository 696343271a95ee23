"""The manual's commands run and its links lead somewhere. Its Python examples run as doctests."""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from marias.cli import app

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text("utf-8") for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])}
pages = pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)


def blocks(text, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```console" in PAGES[page]], ids=lambda path: path.name
)
def test_a_console_block_runs_and_prints_what_it_shows(page, tmp_path, monkeypatch):
    for name, content in blocks(PAGES[ROOT / "docs/formats.md"], r"json title=(\S+)"):
        (tmp_path / name).write_text(content)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    for step in re.split(r"^\$ ", "".join(blocks(PAGES[page], "console")), flags=re.MULTILINE)[1:]:
        command, shown = step.split("\n", 1)
        ran = subprocess.run(
            command, shell=True, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=250
        )
        assert ran.returncode == 0, (command, ran.stderr)
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(shown, ran.stdout, flags), (command, ran.stdout)


@pages
def test_every_other_command_names_real_options_and_files(page):
    """These start servers or run for minutes, so they are read and not run."""
    lines = "".join(blocks(PAGES[page], "sh")).splitlines() + re.findall(r"`([^`\n]+)`", PAGES[page])
    group = typer.main.get_command(app)
    for line in lines:
        for file in re.findall(
            r"(?<![\w/])(?:benchmarks|docs|examples|scripts|tests|training)/[\w./-]+", line
        ):
            assert (ROOT / file).exists(), line
        if re.match("(marias|scripts/play) ", line):
            words = shlex.split(line, comments=True)[1:] or ["--help"]
            command = group if words[0].startswith("-") else group.commands[words[0]]
            known = {name for option in command.params for name in (*option.opts, *option.secondary_opts)}
            assert {word for word in words if word.startswith("--")} <= {"--help", *known}, line


def anchors(text):
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pages
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", PAGES[page]):
        target = (page.parent / file).resolve() if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(PAGES[target]), f"{file}#{anchor}"
