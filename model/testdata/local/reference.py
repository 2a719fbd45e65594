"""Write reference.json.gz: what Hugging Face's libraries make of inputs.json.

Run it with sentence-transformers installed. The Go tests need only its output.
"""

import base64
import gzip
import json
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch
from sentence_transformers import CrossEncoder, SentenceTransformer
from transformers import AutoModel, AutoModelForQuestionAnswering, AutoTokenizer

HERE = Path(__file__).parent
EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
READER = "distilbert/distilbert-base-cased-distilled-squad"
BERT = "google-bert/bert-base-uncased"


def expand(entry: dict[str, Any]) -> str:
    return str(entry["text"] * entry.get("times", 1) + entry.get("tail", ""))


def fixed_point(values: Any) -> str:
    """Encode as bytes of 16-bit fixed point; the values lie between -1 and 1."""
    scaled = (torch.as_tensor(values) * 32767).round().numpy().astype("<i2")
    return base64.b64encode(scaled.tobytes()).decode()


def byte_offset(text: str, index: int) -> int:
    return len(text[:index].encode())


def tokens(name: str, texts: list[str]) -> list[list[int]]:
    """Give each text's id, start and end of every token, in one flat list."""
    tokenizer = AutoTokenizer.from_pretrained(name)
    out = []
    for text in texts:
        e = tokenizer(text, add_special_tokens=False).encodings[0]
        spans = [[byte_offset(text, i) for i in span] for span in e.offsets]
        out.append([n for i, span in zip(e.ids, spans) for n in (i, *span)])
    return out


def embeddings(name: str, texts: list[str]) -> list[str]:
    model = SentenceTransformer(name)
    vectors = model.encode(texts, batch_size=4, normalize_embeddings=True)
    return [fixed_point(v) for v in vectors]


def extracts(pairs: list[tuple[str, str]]) -> list[dict[str, float] | None]:
    """Find the best span of up to 30 tokens over windows of 384 that overlap by 128."""
    tokenizer = AutoTokenizer.from_pretrained(READER)
    model = AutoModelForQuestionAnswering.from_pretrained(READER)
    out: list[dict[str, float] | None] = []
    for question, passage in pairs:
        asked = tokenizer(question, add_special_tokens=False)["input_ids"][:64]
        whole = tokenizer(passage, add_special_tokens=False).encodings[0]
        if not whole.ids:
            out.append(None)
            continue
        head = [tokenizer.cls_token_id, *asked, tokenizer.sep_token_id]
        cut = tokenizer(passage, add_special_tokens=False).encodings[0]
        cut.truncate(384 - len(head) - 1, stride=128)
        spans, nulls = [], []
        for window in [cut, *cut.overflowing]:
            y = model(torch.tensor([[*head, *window.ids, tokenizer.sep_token_id]]))
            starts, ends = y.start_logits[0].tolist(), y.end_logits[0].tolist()
            nulls.append(starts[0] + ends[0])
            words = window.word_ids
            spans += [
                (starts[len(head) + i] + ends[len(head) + j], words[i], words[j])
                for i in range(len(words))
                for j in range(i, min(i + 30, len(words)))
            ]
        score, first, last = max(spans)
        start = byte_offset(passage, whole.word_to_chars(first)[0])
        end = byte_offset(passage, whole.word_to_chars(last)[1])
        out.append({"Start": start, "End": end, "Score": score, "NoAnswer": min(nulls)})
    return out


def states(texts: list[str]) -> list[str]:
    tokenizer, model = (
        AutoTokenizer.from_pretrained(BERT),
        AutoModel.from_pretrained(BERT),
    )
    out = []
    for text in texts:
        y = model(**tokenizer(text, return_tensors="pt"), output_hidden_states=True)
        out.append(
            fixed_point(torch.nn.functional.normalize(y.hidden_states[9][0], dim=1))
        )
    return out


def main() -> None:
    torch.set_grad_enabled(False)
    inputs = json.loads((HERE / "inputs.json").read_text(encoding="utf-8"))
    texts = [expand(t) for t in inputs["texts"]]
    pairs = [(p["question"], expand(p)) for p in inputs["pairs"]]
    reranker = CrossEncoder("cross-encoder/ms-marco-MiniLM-L6-v2")
    reference = {
        "versions": {
            p: version(p)
            for p in ("sentence-transformers", "transformers", "tokenizers")
        },
        "uncased": tokens(EMBEDDER, texts),
        "cased": tokens(READER, texts),
        "embeddings": embeddings(EMBEDDER, texts),
        "e5": embeddings("intfloat/e5-small-v2", texts[:8]),
        "scores": reranker.predict(pairs, batch_size=1).tolist(),
        "extracts": extracts(pairs),
        "states": states(texts[9:12]),
    }
    packed = gzip.compress(
        json.dumps(reference, separators=(",", ":")).encode(), mtime=0
    )
    (HERE / "reference.json.gz").write_bytes(packed)


if __name__ == "__main__":
    main()
