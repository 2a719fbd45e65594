"""Opens the peers' encoders. Each batches texts in order of length, to spare padding.

An engine's library is imported when it is opened, as that takes seconds.
"""

import os
from collections.abc import Callable
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

MAX_TOKENS = 256
ONNX_MODEL = "Xenova/all-MiniLM-L6-v2"
ONNX_FILES = {"onnx": "onnx/model.onnx", "onnx-int8": "onnx/model_quantized.onnx"}

Embed = Callable[[list[str]], NDArray[np.float32]]


def open_engine(engine: str, model: str, batch: int) -> Embed:
    if engine == "torch":
        return open_torch(model, batch)
    return open_onnx(hf_hub_download(ONNX_MODEL, ONNX_FILES[engine]), open_tokenizer(model), batch)


def open_tokenizer(model: str) -> Tokenizer:
    tokenizer = Tokenizer.from_file(hf_hub_download(model, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer


def open_torch(model: str, batch: int) -> Embed:
    from sentence_transformers import SentenceTransformer

    encoder = SentenceTransformer(model, device="cpu")
    return lambda texts: encoder.encode(texts, batch_size=batch, normalize_embeddings=True)


def open_session(path: str) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_ALL
    options.intra_op_num_threads = len(os.sched_getaffinity(0))
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def open_onnx(path: str, tokenizer: Tokenizer, batch: int) -> Embed:
    session = open_session(path)

    def embed(texts: list[str]) -> NDArray[np.float32]:
        tokens = [encoding.ids for encoding in tokenizer.encode_batch_fast(texts)]
        order = np.argsort([len(ids) for ids in tokens], kind="stable")
        sums = []
        for start in range(0, len(order), batch):
            chosen = [tokens[i] for i in order[start : start + batch]]
            ids: NDArray[np.int64] = np.zeros((len(chosen), len(chosen[-1])), dtype=np.int64)
            mask = np.zeros_like(ids)
            for row, own in enumerate(chosen):
                ids[row, : len(own)], mask[row, : len(own)] = own, 1
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
            sums.append((mask[:, None, :].astype(np.float32) @ session.run(None, inputs)[0])[:, 0])
        vectors = np.concatenate(sums)[np.argsort(order)]
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    return embed
