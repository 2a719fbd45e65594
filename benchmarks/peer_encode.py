"""Embeds texts with ONNX Runtime or PyTorch, as ./encode does with memeval's encoder.

TEXTS is a JSON list, and VECTORS gets their embeddings as raw float32. It prints, as JSON, how long
that took once the model was loaded and warm.
"""

import argparse
import json
import time
from pathlib import Path

from engines import ONNX_FILES, open_engine, open_tokenizer
from huggingface_hub import hf_hub_download

WARM_UP = 32


def operations(model: str, lengths: list[int]) -> int:
    """Counts the multiplications and additions in the matrix products of texts with no padding."""
    config = json.loads(Path(hf_hub_download(model, "config.json")).read_bytes())
    hidden, inner = config["hidden_size"], config["intermediate_size"]
    dense = 4 * hidden * hidden + 2 * hidden * inner
    return 2 * config["num_hidden_layers"] * sum(n * (dense + 2 * n * hidden) for n in lengths)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", choices=["torch", *ONNX_FILES])
    parser.add_argument("texts", type=Path)
    parser.add_argument("vectors", type=Path)
    parser.add_argument("--model", required=True)
    parser.add_argument("--batch", type=int, required=True)
    args = parser.parse_args()

    texts = json.loads(args.texts.read_bytes())
    embed = open_engine(args.engine, args.model, args.batch)
    embed(texts[:WARM_UP])
    start = time.perf_counter()
    vectors = embed(texts)
    seconds = time.perf_counter() - start
    vectors.astype("<f4").tofile(args.vectors)
    lengths = [len(encoding.ids) for encoding in open_tokenizer(args.model).encode_batch_fast(texts)]
    print(json.dumps({"seconds": seconds, "tokens": sum(lengths), "operations": operations(args.model, lengths)}))


if __name__ == "__main__":
    main()
