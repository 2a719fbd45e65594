"""Embeds texts with ONNX Runtime or PyTorch, as ./encode does with memeval's encoder.

TEXTS is a JSON list, and VECTORS gets their embeddings as raw float32. It prints, as JSON, how long
that took once the model was loaded and warm. Texts are batched in order of length, to spare padding.
"""

import argparse
import json
import os
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

MAX_TOKENS = 256
WARM_UP = 32
ONNX_FILES = {"onnx": "onnx/model.onnx", "onnx-int8": "onnx/model_quantized.onnx"}

Embed = Callable[[list[str]], NDArray[np.float32]]


def open_tokenizer(model: str) -> Tokenizer:
    tokenizer = Tokenizer.from_file(hf_hub_download(model, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer


def open_torch(model: str, batch: int) -> Embed:
    from sentence_transformers import SentenceTransformer

    encoder = SentenceTransformer(model, device="cpu")
    return lambda texts: encoder.encode(texts, batch_size=batch, normalize_embeddings=True)


def open_onnx(path: str, tokenizer: Tokenizer, batch: int) -> Embed:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_ALL
    options.intra_op_num_threads = len(os.sched_getaffinity(0))
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])

    def embed(texts: list[str]) -> NDArray[np.float32]:
        tokens = [encoding.ids for encoding in tokenizer.encode_batch_fast(texts)]
        order = np.argsort([len(ids) for ids in tokens], kind="stable")
        sums = []
        for start in range(0, len(order), batch):
            chosen = [tokens[i] for i in order[start : start + batch]]
            ids = np.zeros((len(chosen), len(chosen[-1])), dtype=np.int64)
            mask = np.zeros_like(ids)
            for row, own in enumerate(chosen):
                ids[row, : len(own)], mask[row, : len(own)] = own, 1
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
            sums.append((mask[:, None, :].astype(np.float32) @ session.run(None, inputs)[0])[:, 0])
        vectors = np.concatenate(sums)[np.argsort(order)]
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    return embed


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
    parser.add_argument("--onnx-model", required=True)
    parser.add_argument("--batch", type=int, required=True)
    args = parser.parse_args()

    texts = json.loads(args.texts.read_bytes())
    tokenizer = open_tokenizer(args.model)
    if args.engine == "torch":
        embed = open_torch(args.model, args.batch)
    else:
        embed = open_onnx(hf_hub_download(args.onnx_model, ONNX_FILES[args.engine]), tokenizer, args.batch)
    embed(texts[:WARM_UP])
    start = time.perf_counter()
    vectors = embed(texts)
    seconds = time.perf_counter() - start
    vectors.astype("<f4").tofile(args.vectors)
    lengths = [len(encoding.ids) for encoding in tokenizer.encode_batch_fast(texts)]
    print(json.dumps({"seconds": seconds, "tokens": sum(lengths), "operations": operations(args.model, lengths)}))


if __name__ == "__main__":
    main()
