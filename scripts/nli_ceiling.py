"""Score DECODE with a natural-language-inference model, to set beside `memeval consistency`.

The last turn of the bot is tested against each of its earlier turns. The chat is
flagged when some pair's probability of contradiction reaches the threshold. Only the held-out
chats are read: those whose id has a SHA-256 that starts with an odd byte.
"""

import argparse
import hashlib
import json
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

THRESHOLDS = (0.5, 0.9, 0.99)
BATCH = 16


def held_out(path: Path) -> list[tuple[list[str], bool]]:
    """Return the turns of whoever speaks last in each held-out chat, with its label."""
    chats = []
    for line in path.read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        if hashlib.sha256(row["id"].encode()).digest()[0] % 2 == 1:
            role = row["messages"][-1]["role"]
            turns = [m["content"] for m in row["messages"] if m["role"] == role]
            chats.append((turns, row["last_turn_contradicts"]))
    return chats


def contradiction(name: str, pairs: list[tuple[str, str]]) -> dict[tuple[str, str], float]:
    """Return the model's probability that the second text of each pair contradicts the first."""
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSequenceClassification.from_pretrained(name).eval()
    column = {label.lower(): i for label, i in model.config.label2id.items()}["contradiction"]
    ordered = sorted(set(pairs), key=lambda pair: (len(pair[0]) + len(pair[1]), pair))
    found: dict[tuple[str, str], float] = {}
    for start in range(0, len(ordered), BATCH):
        batch = ordered[start : start + BATCH]
        inputs = tokenizer([p[0] for p in batch], [p[1] for p in batch], padding=True, truncation=True, return_tensors="pt")
        with torch.inference_mode():
            found.update(zip(batch, model(**inputs).logits.softmax(-1)[:, column].tolist(), strict=True))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--model", default="cross-encoder/nli-MiniLM2-L6-H768")
    args = parser.parse_args()
    for path in args.files:
        chats = held_out(path)
        pairs = [[(earlier, turns[-1]) for earlier in turns[:-1]] for turns, _ in chats]
        found = contradiction(args.model, [pair for chat in pairs for pair in chat])
        best = [max((found[pair] for pair in chat), default=0.0) for chat in pairs]
        for threshold in THRESHOLDS:
            line = f"{path.name} n={len(chats)} threshold={threshold}"
            rates = {}
            for label, name in ((True, "found"), (False, "false alarms")):
                flags = [p >= threshold for p, (_, truth) in zip(best, chats, strict=True) if truth == label]
                if flags:
                    rates[label] = sum(flags) / len(flags)
                    line += f", {name} {rates[label]:.3f}"
            if len(rates) == 2:
                line += f", balanced accuracy {(rates[True] + 1 - rates[False]) / 2:.3f}"
            print(line, flush=True)


if __name__ == "__main__":
    main()
