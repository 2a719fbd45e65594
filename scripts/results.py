"""Measures again the tables of docs/results.md that need no peer, and rewrites them.

    python3 scripts/results.py DATA [TABLE...]

DATA is the folder of public data, and memeval and jq must be on the path. In the page, a table and its
commands stand between <!-- TABLE --> and <!-- end -->. All of them take about half an hour on two cores.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

PAGE = Path(__file__).resolve().parent.parent / "docs" / "results.md"
LOCOMO = "$D/locomo/locomo10.json"
Report = dict[str, Any]
Table = Iterator[list[str]]


class Shell:
    """Runs commands in a folder of their own, and remembers them for the page."""

    def __init__(self, data: Path, folder: str) -> None:
        self.environment, self.folder = os.environ | {"D": str(data.resolve())}, folder
        self.shown: list[str] = []

    def run(self, command: str, shown: str | None = None) -> bytes:
        print(command, file=sys.stderr)
        if (shown := shown or command) not in self.shown:
            self.shown.append(shown)
        return subprocess.run(command, shell=True, cwd=self.folder, env=self.environment, stdout=subprocess.PIPE, check=True).stdout

    def report(self, command: str, shown: str | None = None) -> Report:
        return json.loads(self.run(f"memeval {command} --format json", f"memeval {shown or command}"))


def find(report: Report, metric: str, part: str = "all", system: str | None = None, **params: object) -> dict[str, Any]:
    (row,) = [
        row
        for row in report["rows"]
        if (row["metric"], row["slice"]) == (metric, part)
        and system in (None, row["system"])
        and params.items() <= (row["params"] or {}).items()
    ] or [{"value": None}]
    return row


def plain(row: dict[str, Any], digits: int = 2) -> str:
    return "n/a" if row["value"] is None else f"{row['value']:.{digits}f}"


def ranged(row: dict[str, Any], digits: int = 2) -> str:
    return plain(row, digits) + ("" if row.get("low") is None else f" ({row['low']:.{digits}f}–{row['high']:.{digits}f})")


def by_system(report: Report, lines: Iterable[tuple[str, str, str]], **params: object) -> Table:
    systems = list(dict.fromkeys(row["system"] for row in report["rows"]))
    yield ["", "n", *(f"`{system}`" for system in systems)]
    for title, metric, part in lines:
        rows = [find(report, metric, part, system, **params) for system in systems]
        yield [title, f"{max(row.get('n', 0) for row in rows):,}", *map(ranged, rows)]


ACCURACIES = [
    ("accuracy", "accuracy", "all"),
    ("extraction", "accuracy", "information_extraction"),
    ("time", "accuracy", "temporal_reasoning"),
    ("conflicts", "accuracy", "conflict_detection"),
    ("`supplied`", "supplied", "all"),
    ("unanswerable, declined", "abstention_rate", "abstention"),
    ("answerable, declined", "false_refusal_rate", "all"),
    ("abstention gate's AUROC", "gate_auroc", "all"),
]


def built_in(sh: Shell) -> Table:
    return by_system(sh.report("run"), ACCURACIES)


def locomo(sh: Shell) -> Table:
    sh.run(f"jq '.[5:] | .[].qa |= map(select(.category < 5))' {LOCOMO} > last-five.json")
    report = sh.report("run last-five.json --system rag --system memory --protocol official")
    names = ["multi-hop", "temporal", "open-domain", "single-hop"]
    return by_system(report, [("official F1", "f1", "all"), *((name, "f1", f"category_{i}") for i, name in enumerate(names, 1))])


def recall(sh: Shell) -> Table:
    sh.run(f"jq '.[5:]' {LOCOMO} > last-five.json")
    report = sh.report("run last-five.json --system rag --system memory --retrieval-only --granularity turn,session --k 4,10")
    yield ["recall", "`rag`", "`memory`"]
    for unit, k in (("turn", 10), ("session", 4)):
        yield [f"{k} {unit}s", *(ranged(find(report, "recall", "all", s, granularity=unit, k=k), 3) for s in ("rag", "memory"))]


def halumem(sh: Shell) -> Table:
    sh.run("head -1 $D/halumem/HaluMem-Medium.sample.jsonl > whole-user.jsonl")
    return by_system(sh.report("run whole-user.jsonl --system rag --system memory"), [ACCURACIES[0], *ACCURACIES[4:]])


def stress(sh: Shell) -> Table:
    yield ["wording", "sessions", "extraction", "conflicts", "unanswerable, declined"]
    for wording in ("plain", "natural"):
        report = sh.report(f"stress --system memory --sessions 20,50 --users 9 --wording {wording}")
        for length in (20, 50):
            yield [wording, str(length), *(ranged(find(report, *ACCURACIES[i][1:], sessions=length)) for i in (1, 3, 5))]


def retrieval(sh: Shell) -> Table:
    report = sh.report(f"run {LOCOMO} --system rag --retrieval-only --granularity turn,session --k 4,10 --retriever bm25,dense,hybrid")
    yield ["retriever", "10 turns", "4 sessions"]
    for name in ("bm25", "dense", "hybrid"):
        rows = (find(report, "recall", retriever=name, granularity=unit, k=k) for unit, k in (("turn", 10), ("session", 4)))
        yield [f"`{name}`", *(ranged(row, 3) for row in rows)]


def judges(sh: Shell) -> Table:
    yield ["labels", "figure", "`local`", "`rules`"]
    for file in ("evouna-nq.json", "human-labelled.jsonl", "planted-wrong.jsonl"):
        command = f"audit-judge $D/judge/{file} --half held-out --judge"
        reports = [sh.report(f"{command} {judge}", f"{command} JUDGE") for judge in ("local", "rules")]
        figures = [("κ", "kappa", "all"), ("false rejects", "false_reject_rate", "all")]
        if file.startswith("planted"):
            figures = [(f"{kind} answers accepted", "false_accept_rate", kind) for kind in ("specific", "vague")]
        for title, metric, part in figures:
            yield [f"`{file}`", title, *(plain(find(report, metric, part), 3) for report in reports)]


def published(sh: Shell) -> Table:
    yield ["answers", "publisher's judge", "`local`", "`rules`"]
    files = [Path(sh.environment["D"], "locomo/predictions.jsonl"), *sorted(Path(sh.environment["D"], "locomo/published").glob("*.jsonl"))]
    for file in files:
        labels = [json.loads(line)["llm_verdict"] for line in file.read_text().splitlines()]
        command = f"score {LOCOMO} --predictions"
        reports = (sh.report(f"{command} '{file}' --judge {judge}", f"{command} FILE --judge JUDGE") for judge in ("local", "rules"))
        yield [f"`{file.name}`", f"{sum(labels) / len(labels):.3f}", *(plain(find(report, "accuracy"), 3) for report in reports)]


def audits(sh: Shell) -> Table:
    def finding(defect: dict[str, Any]) -> str:
        if defect.get("cannot_show"):
            return "cannot show"
        if defect["harmful"]:
            return ("caught" if defect["caught"] else "**unseen**") + (", named" if defect["named"] else "")
        return "**false alarm**" if defect["caught"] else "passes"

    columns = {
        f"{name}, `{system}`": sh.report(f"audit-suite {data}--system {system}")["defects"]
        for name, data in (("built-in", ""), ("LoCoMo", f"{LOCOMO} --limit 400 "))
        for system in ("rag", "memory")
    }
    yield ["change", *columns]
    for defects in zip(*columns.values(), strict=True):
        yield [f"`{defects[0]['name']}`", *map(finding, defects)]


def benchmarks(sh: Shell) -> Table:
    systems = ("full", "rag", "memory")
    flags = "--system full --system rag --system memory --retriever bm25 --granularity round --k 10 --limit 20"
    sets = ["beam", "personamem", "halumem", "memoryagentbench", "locomo-plus", "prefeval", "memdaily"]
    paths = " ".join(f"$D/{name}" for name in sets)
    report = sh.report(f"run {LOCOMO} $D/longmemeval/oracle-half.json \\\n  {paths} \\\n  {flags}")
    yield ["`supplied` / accuracy", *(f"`{system}`" for system in systems)]
    for name in dict.fromkeys(row["params"]["dataset"] for row in report["rows"]):
        if name != "all":
            yield [name, *(" / ".join(plain(find(report, m, "all", s, dataset=name)) for m in ("supplied", "accuracy")) for s in systems)]


TABLES: dict[str, Callable[[Shell], Table]] = {
    f.__name__: f for f in (built_in, locomo, recall, halumem, stress, retrieval, judges, published, audits, benchmarks)
}


def rewrite(name: str, data: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        sh = Shell(data, folder)
        header, *rows = TABLES[name](sh)
    if any("n/a" in row and not any(re.search(r"\d\.\d", cell) for cell in row) for row in rows):
        sys.exit(f"a row of {name} has no figure: {rows}")
    table = "".join(f"| {' | '.join(cells)} |\n".replace(" --- ", "---") for cells in (header, ["---"] * len(header), *rows))
    commands = "\n".join(sh.shown)
    block = f"<!-- {name} -->\n```sh\n{commands}\n```\n\n{table}<!-- end -->"
    page, places = re.subn(rf"<!-- {name} -->.*?<!-- end -->", lambda _: block, PAGE.read_text("utf-8"), flags=re.DOTALL)
    if places != 1:
        sys.exit(f"{PAGE} must have one place for this:\n{block}")
    PAGE.write_text(page, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"any of {', '.join(TABLES)} (default all)")
    args = parser.parse_args()
    if unknown := set(args.tables) - set(TABLES):
        parser.error(f"there is no table {', '.join(sorted(unknown))}")
    for name in args.tables or TABLES:
        rewrite(name, args.data)


if __name__ == "__main__":
    main()
