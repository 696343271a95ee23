"""Outside bots for tests."""

import shlex
import sys
import textwrap
import time

import psutil


def scripted(folder, step="pass"):
    """A bot that runs `step` for each view, and then answers the last legal action. It logs its pid."""
    script = folder / "my bot.py"
    script.write_text(
        "import json, os, subprocess, sys, time\n"
        f"log = open({str(folder / 'log')!r}, 'a', buffering=1)\n"
        "for line in sys.stdin:\n"
        "    view = json.loads(line)\n"
        "    log.write(f\"{os.getpid()} {view['seat']}\\n\")\n"
        f"{textwrap.indent(step, '    ')}\n"
        "    print(view['legal'][-1], flush=True)\n"
    )
    return "cmd:" + shlex.join([sys.executable, "-S", str(script)])


def logged(folder):
    """Each process and seat that was asked."""
    return {tuple(map(int, line.split())) for line in (folder / "log").read_text().splitlines()}


def wait_until(condition):
    while not condition():
        time.sleep(0.02)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
