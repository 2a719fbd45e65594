"""The work of `memeval sweep --system rag --retrieval-only`, on sentence-transformers, FAISS and bm25s.

It takes every shortcut that leaves the results alone. Each distinct text is embedded once, all in
one call, which sorts them by length. Each question is searched once for all k, together with the
others of its user. The index is FAISS's flat one, which at this size beats its HNSW. With stored
embeddings, no encoder is imported.

It writes each ranking and its scores to OUT, and prints the means as memeval's JSON rows.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

import bm25s
import faiss
import locomo
import numpy as np
import Stemmer
from numpy.typing import NDArray

GRID = {"turn": (10, 20, 30), "round": (5, 10, 15), "session": (2, 4, 8)}
DEPTH = 100
DENSE_SHARE = 0.35
METRICS = ("recall", "recall_all", "ndcg")

Floats: TypeAlias = NDArray[np.float32]
Positions: TypeAlias = NDArray[np.int64]


def embed(texts: list[str], engine: str, model: str, batch: int, store: Path | None) -> dict[str, Floats]:
    """Returns the vector of each text, taking what it can from the store and adding the rest."""
    known: dict[str, Floats] = {}
    if store and store.with_suffix(".json").exists():
        stored = json.loads(store.with_suffix(".json").read_bytes())
        known = dict(zip(stored, np.load(store.with_suffix(".npy")), strict=True))
    missing = [text for text in dict.fromkeys(texts) if text not in known]
    if missing:
        from engines import open_engine

        known.update(zip(missing, open_engine(engine, model, batch)(missing), strict=True))
        if store:
            np.save(store.with_suffix(".npy"), np.stack(list(known.values())))
            store.with_suffix(".json").write_text(json.dumps(list(known)))
    return known


def units_of(turns: list[locomo.Turn], granularity: str) -> Positions:
    """Returns the unit that holds each turn."""
    if granularity == "turn":
        return np.arange(len(turns))
    if granularity == "round":
        return np.cumsum([turn.starts_round for turn in turns]) - 1
    return np.array([turn.session for turn in turns])


def word_scores(turns: list[locomo.Turn], units: Positions, queries: list[list[str]], stemmer: Any) -> Floats:
    """Returns BM25 by question and unit, as a share of each question's best."""
    texts = [""] * (units[-1] + 1)
    for turn, unit in zip(turns, units, strict=True):
        texts[unit] = f"{texts[unit] or turn.date}\n{turn.line}"
    index = bm25s.BM25(k1=1.2, b=0.75)
    index.index(bm25s.tokenize(texts, stopwords="en_plus", stemmer=stemmer, show_progress=False), show_progress=False)
    scores: Floats = np.zeros((len(queries), len(texts)), dtype=np.float32)
    for row, terms in zip(scores, queries, strict=True):
        if terms:
            row[:] = index.get_scores(sorted(set(terms)))
    return scores / np.maximum(scores.max(axis=1, keepdims=True), 1e-9)


def rank(talk: locomo.Conversation, vectors: dict[str, Floats], stemmer: Any) -> Iterator[tuple[str, Positions, Positions]]:
    """Yields each granularity with the unit of each turn, and each question's best units."""
    passages = np.stack([vectors[turn.line] for turn in talk.turns])
    index = faiss.IndexFlatIP(passages.shape[1])
    index.add(passages)
    asked = [q.text for q in talk.questions]
    cosines, nearest = index.search(np.stack([vectors[text] for text in asked]), min(DEPTH, len(passages)))
    nearness = (cosines - cosines[:, -1:]) / np.maximum(cosines[:, :1] - cosines[:, -1:], 1e-9)
    queries = bm25s.tokenize(asked, stopwords="en_plus", stemmer=stemmer, return_ids=False, show_progress=False)
    for granularity, ks in GRID.items():
        units = units_of(talk.turns, granularity)
        words = word_scores(talk.turns, units, queries, stemmer)
        meaning = np.zeros_like(words)
        np.maximum.at(meaning, (np.arange(len(asked))[:, None], units[nearest]), nearness)
        fused = (1 - DENSE_SHARE) * words + DENSE_SHARE * meaning
        yield granularity, units, np.argsort(-fused, axis=1, kind="stable")[:, : max(ks)]


def score(found: list[int], wanted: set[int], discounts: list[float]) -> dict[str, float]:
    if not wanted:
        return {}
    gains = [discount for unit, discount in zip(found, discounts, strict=False) if unit in wanted]
    recall = len(gains) / len(wanted)
    return dict(zip(METRICS, (recall, float(recall == 1), sum(gains) / sum(discounts[: len(wanted)])), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("locomo", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--engine", choices=["torch", "onnx"], default="torch", help="torch is sentence-transformers")
    parser.add_argument("--model", required=True)
    parser.add_argument("--batch", type=int, required=True)
    parser.add_argument("--embeddings", type=Path, help="keep embeddings in this path's .npy and .json")
    args = parser.parse_args()

    talks = locomo.read(args.locomo)
    texts = [t.line for talk in talks for t in talk.turns] + [q.text for talk in talks for q in talk.questions]
    vectors = embed(texts, args.engine, args.model, args.batch, args.embeddings)
    stemmer = Stemmer.Stemmer("english")
    values: dict[tuple[str, int, str, str], list[float]] = defaultdict(list)
    with args.out.open("w") as out:
        for talk in talks:
            for granularity, units, rankings in rank(talk, vectors, stemmer):
                for k in GRID[granularity]:
                    discounts = (1 / np.log2(np.arange(k) + 2)).tolist()
                    for q, found in zip(talk.questions, rankings[:, :k].tolist(), strict=True):
                        scores = score(found, {int(units[turn]) for turn in q.evidence}, discounts)
                        print(json.dumps({"id": q.id, "granularity": granularity, "k": k, "found": found, **scores}), file=out)
                        for metric, value in scores.items():
                            values[granularity, k, "all", metric].append(value)
                            values[granularity, k, f"category_{q.category}", metric].append(value)
    rows = [
        {"params": {"granularity": g, "k": k}, "slice": part, "metric": metric, "value": sum(v) / len(v), "n": len(v)}
        for (g, k, part, metric), v in values.items()
    ]
    print(json.dumps({"rows": rows}))


if __name__ == "__main__":
    main()
