"""Times memeval beside the Python stack on LoCoMo, and prints Markdown tables.

The contenders take turns on the same cores, and the order reverses in every other round. Each
figure is the median of the rounds, with its range. A ratio is taken within each round.
"""

import argparse
import json
import math
import os
import random
import re
import subprocess
import sys
import tempfile
from array import array
from collections import defaultdict
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

import locomo
from measure import Run, print_table, run, spread

HERE = Path(__file__).resolve().parent
MODEL = "sentence-transformers/all-MiniLM-L6-v2"
READER = "deepset/tinyroberta-squad2"
PEERS = ("torch", "sentence-transformers", "onnxruntime", "faiss-cpu", "bm25s")
ONNX, TORCH = "ONNX Runtime, fp32", "PyTorch, fp32"
# The quickest of 4 to 64 texts a batch on one Zen 3 core. All of LoCoMo sorts into evener batches
# than a sample does, so there PyTorch can take more.
BATCH = {"onnx": 8, "onnx-int8": 8, "torch": 16}
SWEEP_BATCH = {"onnx": 8, "torch": 64}

T = TypeVar("T")


def alternate(rounds: int, contenders: dict[str, Callable[[Path], T]], work: Path) -> dict[str, list[T]]:
    """Calls each contender once a round, with a new folder."""
    results: dict[str, list[T]] = {name: [] for name in contenders}
    for i in range(rounds):
        for name in list(contenders)[:: -1 if i % 2 else 1]:
            print(f"round {i + 1} of {rounds}: {name}", file=sys.stderr)
            results[name].append(contenders[name](Path(tempfile.mkdtemp(dir=work))))
    return results


class Encoders:
    """Embeds the same turns with each engine."""

    def __init__(self, texts: list[str], work: Path, batch: int | None) -> None:
        self.count, self.work, self.batch = len(texts), work, batch
        (work / "texts.json").write_text(json.dumps(texts))

    def ours(self, kernel: str, model: str = MODEL) -> Callable[[Path], tuple[Run, Path]]:
        command: list[str | Path] = [self.work / "encode", model, self.work / "texts.json"]
        return lambda folder: (run([*command, folder / "vectors"], MEMEVAL_KERNEL=kernel), folder / "vectors")

    def peer(self, engine: str) -> Callable[[Path], tuple[Run, Path]]:
        command: list[str | Path] = [sys.executable, HERE / "peer_encode.py", engine, self.work / "texts.json"]
        options = ["--model", MODEL, "--batch", str(self.batch or BATCH[engine])]
        return lambda folder: (run([*command, folder / "vectors", *options]), folder / "vectors")

    def contenders(self) -> dict[str, Callable[[Path], tuple[Run, Path]]]:
        own = self.ours("")(self.work)[0].printed
        kernels = dict.fromkeys([own["kernel"], own["float_kernel"]])
        peers = {ONNX: self.peer("onnx"), TORCH: self.peer("torch"), "ONNX Runtime, int8": self.peer("onnx-int8")}
        return {f"memeval, `{kernel}`": self.ours(kernel) for kernel in kernels} | {"memeval, `int8:`": self.ours("", f"int8:{MODEL}")} | peers

    def worst_cosine(self, ours: Path, reference: Path) -> float:
        a, b = array("f", ours.read_bytes()), array("f", reference.read_bytes())
        products = [x * y for x, y in zip(a, b, strict=True)]
        size = len(a) // self.count
        return min(math.fsum(products[i : i + size]) for i in range(0, len(a), size))

    def compare(self, rounds: int) -> None:
        results = alternate(rounds, self.contenders(), self.work)
        work = results[ONNX][0][0].printed
        peak = max(r.printed.get("peak_gflops", 0) for runs in results.values() for r, _ in runs)
        seconds = {name: [r.printed["seconds"] for r, _ in runs] for name, runs in results.items()}
        print(f"{self.count:,} turns of {work['tokens']:,} tokens. Peak fp32 rate: {f'{peak:.0f} GFLOPS' if peak else 'n/a'}.\n")
        print_table(
            ["encoder", "texts a second", "against ONNX fp32", "share of fp32 peak, %", "lowest cosine to PyTorch", "peak MB"],
            (
                [
                    name,
                    spread((self.count / s for s in seconds[name]), 0),
                    spread((theirs / s for s, theirs in zip(seconds[name], seconds[ONNX], strict=True)), 2),
                    spread((100 * work["operations"] / s / 1e9 / peak for s in seconds[name]), 0) if peak else "n/a",
                    f"{self.worst_cosine(runs[0][1], results[TORCH][0][1]):.6f}",
                    f"{max(r.peak_mb for r, _ in runs):,.0f}",
                ]
                for name, runs in results.items()
            ),
        )


def compare_readers(talks: list[locomo.Conversation], work: Path, rounds: int, count: int) -> None:
    """Gives each of so many questions five turns of its conversation, one question at a time."""
    draw = random.Random(1)
    asked = [(talk, q) for talk in talks for q in talk.questions]
    items = [
        {"question": q.text, "passages": [turn.line for turn in draw.sample(talk.turns, 5)]}
        for talk, q in draw.sample(asked, min(count, len(asked)))
    ]
    file = work / "questions.json"
    file.write_text(json.dumps(items))
    contenders: dict[str, Callable[[Path], Run]] = {
        "memeval": lambda _: run([work / "read", READER, file]),
        "memeval, `int8:`": lambda _: run([work / "read", f"int8:{READER}", file]),
        ONNX: lambda _: run([sys.executable, HERE / "peer_read.py", READER, work / "reader.onnx", file]),
    }
    results = alternate(rounds, contenders, work)
    seconds = {name: [r.printed["seconds"] for r in runs] for name, runs in results.items()}
    reference = results[ONNX][0].printed["no_answer"]
    print_table(
        ["reader", "questions a second", "against ONNX fp32", "largest gap in a no-answer score"],
        (
            [
                name,
                spread((len(items) / s for s in seconds[name]), 1),
                spread((theirs / s for s, theirs in zip(seconds[name], seconds[ONNX], strict=True)), 2),
                f"{max(abs(a - b) for a, b in zip(runs[0].printed['no_answer'], reference, strict=True)):.3f}",
            ]
            for name, runs in results.items()
        ),
    )


def our_sweeps(data: Path, work: Path, folder: Path) -> dict[str, Run]:
    def sweep(out: str, *flags: str, model: str = MODEL, cache: str = "cache") -> Run:
        command: list[str | Path] = [work / "memeval", "sweep", data, "--system", "rag", "--retrieval-only", "--format", "json"]
        return run([*command, "--embedder", model, "--out", folder / out, *flags], MEMEVAL_CACHE=str(folder / cache))

    return {
        "memeval, empty cache": sweep("cold"),
        "memeval, empty cache, `int8:`": sweep("coarse", model=f"int8:{MODEL}", cache="coarse-cache"),
        "memeval, repeated": sweep("repeated"),
        "memeval, repeated with `--index exact`": sweep("exact", "--index", "exact"),
    }


def peer_sweeps(data: Path, batch: int | None, folder: Path) -> dict[str, Run]:
    def sweep(engine: str) -> Run:
        command: list[str | Path] = [sys.executable, HERE / "peer_sweep.py", data, folder / "records.jsonl", "--engine", engine]
        return run([*command, "--model", MODEL, "--batch", str(batch or SWEEP_BATCH[engine]), "--embeddings", folder / engine])

    return {"script": sweep("torch"), "script, embeddings on disk": sweep("torch"), "script on ONNX Runtime": sweep("onnx")}


def recalls(sweep: Run) -> dict[str, str]:
    return {
        f"{row['params']['granularity']}, k = {row['params']['k']}": f"{row['value']:.3f} (n = {row['n']:,})"
        for row in sweep.printed["rows"]
        if (row["slice"], row["metric"]) == ("all", "recall")
    }


def compare_sweeps(data: Path, work: Path, rounds: int, batch: int | None) -> None:
    contenders: dict[str, Callable[[Path], dict[str, Run]]] = {
        "memeval's sweeps": lambda folder: our_sweeps(data, work, folder),
        "the script's sweeps": lambda folder: peer_sweeps(data, batch, folder),
    }
    results: dict[str, list[Run]] = defaultdict(list)
    for of_contender in alternate(rounds, contenders, work).values():
        for of_round in of_contender:
            for name, sweep in of_round.items():
                results[name].append(sweep)
    script = results["script"]
    print_table(
        ["sweep", "seconds", "CPU seconds", "peak MB", "times as fast as the script", "share of its memory"],
        (
            [
                name,
                spread((r.seconds for r in runs), 1),
                spread((r.cpu_seconds for r in runs), 1),
                spread((r.peak_mb for r in runs), 0),
                spread((theirs.seconds / r.seconds for r, theirs in zip(runs, script, strict=True)), 2),
                spread((r.peak_mb / theirs.peak_mb for r, theirs in zip(runs, script, strict=True)), 2),
            ]
            for name, runs in results.items()
        ),
    )
    ours, theirs = recalls(results["memeval, empty cache"][0]), recalls(script[0])
    coarse = recalls(results["memeval, empty cache, `int8:`"][0])
    print_table(["recall", "memeval", "`int8:`", "script"], ([cell, ours[cell], coarse[cell], theirs[cell]] for cell in theirs))


def print_machine() -> None:
    named = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    go = subprocess.run(["go", "env", "GOVERSION"], capture_output=True, text=True, check=True).stdout.strip()
    peers = ", ".join(f"{name} {version(name)}" for name in PEERS)
    print(f"{named[1] if named else os.uname().machine}, {len(os.sched_getaffinity(0))} cores. {go}, {peers}.\n")


def first_sessions(data: Path, work: Path) -> Path:
    """Writes the first conversation's first three sessions, with its first 30 questions."""
    sample = json.loads(data.read_bytes())[0]
    talk = {key: value for key, value in sample["conversation"].items() if re.match(r"speaker|session_[123](_|$)", key)}
    (work / "small.json").write_text(json.dumps([{**sample, "conversation": talk, "qa": sample["qa"][:30]}]))
    return work / "small.json"


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("use a whole number from 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks/run", description=__doc__)
    parser.add_argument("locomo", type=Path, help="locomo10.json, which `memeval data get locomo` fetches")
    parser.add_argument("--rounds", type=positive, default=3, help="runs of each contender (default 3)")
    parser.add_argument("--only", choices=["encoder", "reader", "sweep"], help="leave out the other comparisons")
    parser.add_argument("--turns", type=positive, default=1000, help="size of the encoders' seeded sample (default 1000)")
    parser.add_argument("--batch", type=positive, help="texts in a peer's batch (default: each one's best)")
    parser.add_argument("--quick", action="store_true", help="one round on three sessions, to see that it works")
    args = parser.parse_args()
    try:
        locomo.read(args.locomo)[0]
    except (OSError, ValueError, LookupError, TypeError) as error:
        parser.error(f"cannot read {args.locomo} as LoCoMo: {error!r}")

    with tempfile.TemporaryDirectory(prefix="memeval-benchmark-") as folder:
        work = Path(folder)
        subprocess.run(["go", "build", "-o", work, "./cmd/memeval", "./benchmarks/encode", "./benchmarks/read"], cwd=HERE.parent, check=True)
        data, rounds = (first_sessions(args.locomo, work), 1) if args.quick else (args.locomo, args.rounds)
        turns = [turn.line for talk in locomo.read(data) for turn in talk.turns]

        print("fetching the models, and reading every library once", file=sys.stderr)
        alternate(1, Encoders(turns[:1], work, args.batch).contenders(), work)
        if args.only in (None, "reader"):
            run([sys.executable, HERE / "peer_read.py", READER, work / "reader.onnx"])
            (work / "none.json").write_text("[]")
            run([work / "read", READER, work / "none.json"])
        os.environ["HF_HUB_OFFLINE"] = "1"
        subprocess.run([sys.executable, "-c", "import peer_sweep"], cwd=HERE, check=True)

        print_machine()
        if args.only in (None, "encoder"):
            Encoders(random.Random(1).sample(turns, min(args.turns, len(turns))), work, args.batch).compare(rounds)
        if args.only in (None, "reader"):
            compare_readers(locomo.read(data), work, rounds, 100)
        if args.only in (None, "sweep"):
            compare_sweeps(data, work, rounds, args.batch)


if __name__ == "__main__":
    main()
