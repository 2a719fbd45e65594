"""Write the samples of BEAM and MemoryAgentBench in benchmarks.txtar as their authors' Parquet.

Run it with pyarrow installed. The Go tests need only its output.
"""

import json
import re
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

HERE = Path(__file__).parent


def main() -> None:
    text = (HERE / "benchmarks.txtar").read_text(encoding="utf-8")
    parts = re.split(r"(?m)^-- (.*) --$", text)
    files = dict(zip(parts[1::2], parts[2::2]))
    chat = json.loads(files["beam/chats/100K/7/chat.json"])
    asked = files["beam/chats/100K/7/probing_questions/probing_questions.json"]
    row = {
        "conversation_id": "7",
        "conversation_plan": "SECRET",
        "chat": [[m for turn in batch["turns"] for m in turn] for batch in chat],
        "probing_questions": repr(json.loads(asked)),
    }
    pq.write_table(pa.Table.from_pylist([row]), HERE / "beam.parquet")
    facts = json.loads(files["memoryagentbench/Conflict_Resolution.json"])
    pq.write_table(pa.Table.from_pylist(facts), HERE / "memoryagentbench.parquet")


if __name__ == "__main__":
    main()
