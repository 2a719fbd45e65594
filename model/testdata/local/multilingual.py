"""Write multilingual.json.gz: Hugging Face's ids and vectors for 200 texts in ten scripts.

The texts are four forms of each model-written line of multilingual.txt. Run it with
sentence-transformers installed. The Go tests need only its output.
"""

import gzip
import json
import unicodedata

from reference import HERE, fixed_point
from sentence_transformers import SentenceTransformer

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def forms(line: str, other: str) -> list[str]:
    return [
        line,
        unicodedata.normalize("NFD", line.upper()),
        f" \t{line}\u00a0👩‍👧 ﬁ½…\u200b\r\n<mask>{other}</s> a▁b \U000f0000\U000f0001",
        f"{line} {other}\n" * 12,
    ]


def main() -> None:
    lines = (HERE / "multilingual.txt").read_text(encoding="utf-8").splitlines()
    texts = [t for i, line in enumerate(lines) for t in forms(line, lines[i - 7])]
    model = SentenceTransformer(MODEL)
    ids = model.tokenizer(texts, truncation=True, max_length=model.max_seq_length)
    vectors = model.encode(texts, batch_size=4, normalize_embeddings=True)
    reference = {
        "texts": texts,
        "ids": ids["input_ids"],
        "vectors": [fixed_point(v) for v in vectors],
    }
    packed = gzip.compress(json.dumps(reference).encode(), mtime=0)
    (HERE / "multilingual.json.gz").write_bytes(packed)


if __name__ == "__main__":
    main()
