"""Runs each verb on an input and on ten times as much, and then stops it in the middle with SIGTERM.

    python3 benchmarks/tenfold.py [VERB...]

memeval must be on the path. Models are left out, since their cost per text would hide all else.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import print_table

PLAIN = "--retriever bm25 --reader rules --judge rules"
# Each works in a folder that holds the inputs, and what the verbs above it have left. N is the number of sessions.
VERBS = {
    "data generate": "--users 4 --sessions N --out lives.json",
    "data check": "lives.json",
    "data convert": "lives.json --out converted.json",
    "data draft": "chats.jsonl --embedder none --out draft.json",
    "run": f"lives.json --system rag --system memory {PLAIN} --out OUT",
    "sweep": "lives.json --system rag --retrieval-only --retriever bm25",
    "stress": f"--users 4 --sessions N --system memory {PLAIN}",
    "score": "first --judge rules",
    "report": "first --format html",
    "inspect": "lives.json --user u1 --retriever bm25 --reader rules",
    "ablate": f"lives.json --parts facts,time {PLAIN}",
    "calibrate": "lives.json --retriever bm25 --reader rules",
    "audit-suite": f"lives.json --defects forgets-old,mixes-users {PLAIN}",
    "audit-judge": "--dataset lives.json --judge rules",
    "repair": "chats.jsonl",
    "consistency": "chats.jsonl --embedder none",
    "relapse": "--stand-in 0.2 --repeats REPEATS",
}
SESSIONS = 40


def start(verb: str, folder: Path, out: str = "first") -> subprocess.Popen[bytes]:
    values = {"N": folder.name, "REPEATS": str(int(folder.name) // SESSIONS), "OUT": out}
    command = ["memeval", *verb.split(), *(values.get(word, word) for word in VERBS[verb].split())]
    with (folder / "errors").open("wb") as errors:
        return subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors)


def measure(verb: str, folder: Path) -> tuple[float, float]:
    """Returns processor seconds and seconds."""
    before, began = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
    if start(verb, folder).wait() not in (0, 1):
        sys.exit(f"{verb}: {(folder / 'errors').read_text()}")
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, time.perf_counter() - began


def stopping(verb: str, folder: Path, after: float) -> str:
    child = start(verb, folder, "stopped")
    time.sleep(after)
    if child.poll() is not None:
        return "had ended"
    child.terminate()
    began = time.perf_counter()
    child.wait()
    return f"{time.perf_counter() - began:.1f}"


def write_chats(folder: Path) -> None:
    """Writes one conversation in which the user corrects a figure every fourth turn."""
    talk = []
    for i in range(5 * int(folder.name) // 4):
        talk += [f"Book {i + 2} seats for show {i}.", f"I booked {i + 2} seats.", f"Sorry, I meant {i + 3} seats.", f"It is now {i + 3} seats."]
    messages = [{"role": ("user", "assistant")[i % 2], "content": text} for i, text in enumerate(talk)]
    (folder / "chats.jsonl").write_text(json.dumps({"id": "c", "messages": messages}))


def main() -> None:
    rows = []
    with tempfile.TemporaryDirectory() as work:
        small, large = (Path(work, str(n)) for n in (SESSIONS, 10 * SESSIONS))
        for folder in (small, large):
            folder.mkdir()
            write_chats(folder)
        for verb in VERBS:
            if sys.argv[1:] and verb not in ("data generate", "run", *sys.argv[1:]):
                continue
            (usual, _), (tenfold, seconds) = measure(verb, small), measure(verb, large)
            rows.append([f"`{verb}`", f"{usual:.2f}", f"{tenfold:.2f}", f"{tenfold / usual:.1f}", stopping(verb, large, seconds / 3)])
            print(*rows[-1], file=sys.stderr)
    print_table(["verb", "processor seconds", "at ten times", "ratio", "seconds to stop"], rows)


if __name__ == "__main__":
    main()
