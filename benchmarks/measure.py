"""Runs a command and measures it, and prints tables of measurements.

A child's peak memory counts that of its parent at the fork, so this side imports nothing large.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass
class Run:
    seconds: float  # from the start of the process to its end
    cpu_seconds: float
    peak_mb: float
    printed: Any  # standard output, decoded as JSON


def run(command: Sequence[str | Path], **environment: str) -> Run:
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        child = subprocess.Popen(command, stdout=out, stderr=errors, env=os.environ | environment)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            errors.seek(0)
            said = errors.read().decode(errors="replace")[-2000:]
            sys.exit(f"{' '.join(map(str, command))} ended with status {child.returncode}:\n{said}")
        out.seek(0)
        return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6, json.load(out))


def spread(values: Iterable[float], digits: int) -> str:
    """Gives the median, and the range if there is more than one value."""
    low, *_, high = ordered = sorted(list(values) * 2)
    text = f"{statistics.median(ordered):,.{digits}f}"
    return text if len(ordered) == 2 else f"{text} ({low:,.{digits}f}–{high:,.{digits}f})"


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for cells in (header, ["---"] + ["--:"] * (len(header) - 1), *rows):
        print(f"| {' | '.join(cells)} |")
    print(flush=True)
