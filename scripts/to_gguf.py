"""Convert a small Llama-architecture model from Hugging Face to GGUF, without PyTorch.

Usage: to_gguf.py MODEL OUTPUT.gguf

It handles what the integration tests need: one safetensors file of BF16 weights and the
SmolLM tokenizer. Matrices are stored as Q8_0.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

Weights = NDArray[np.float32]


def read_json(model: str, name: str) -> Any:
    return json.loads(Path(hf_hub_download(model, name)).read_text(encoding="utf-8"))


def read_tensors(path: str) -> Iterator[tuple[str, Weights]]:
    """Yield each tensor of a safetensors file. NumPy has no BF16: it is the top half of a float32."""
    data = np.memmap(path, dtype=np.uint8, mode="r")
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header = json.loads(data[8:start].tobytes())
    header.pop("__metadata__", None)
    for name, entry in header.items():
        if entry["dtype"] != "BF16":
            sys.exit(f"{name} is {entry['dtype']}: only BF16 weights are supported")
        low, high = entry["data_offsets"]
        halves = data[start + low : start + high].view("<u2")
        yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])


def pair_rotary_rows(weights: Weights, heads: int) -> Weights:
    """Reorder each head's rows: Transformers rotates row i with i + half, llama.cpp with i + 1."""
    order = np.arange(len(weights)).reshape(heads, 2, -1).transpose(0, 2, 1).ravel()
    return weights[order]


def write_shape(out: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    out.add_block_count(config["num_hidden_layers"])
    out.add_context_length(config["max_position_embeddings"])
    out.add_embedding_length(config["hidden_size"])
    out.add_feed_forward_length(config["intermediate_size"])
    out.add_head_count(config["num_attention_heads"])
    out.add_head_count_kv(config["num_key_value_heads"])
    out.add_layer_norm_rms_eps(config["rms_norm_eps"])
    out.add_rope_freq_base(config["rope_theta"])


def write_tokenizer(out: gguf.GGUFWriter, model: str, config: dict[str, Any]) -> None:
    tokenizer = read_json(model, "tokenizer.json")
    ids = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    tokens = sorted(ids, key=ids.get)
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_token_list(tokens)
    out.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens])
    out.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    out.add_bos_token_id(config["bos_token_id"])
    out.add_eos_token_id(config["eos_token_id"])
    out.add_add_bos_token(False)
    out.add_chat_template(read_json(model, "tokenizer_config.json")["chat_template"])


def write_weights(out: gguf.GGUFWriter, model: str, config: dict[str, Any]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    q8 = gguf.GGMLQuantizationType.Q8_0
    for name, weights in read_tensors(hf_hub_download(model, "model.safetensors")):
        target = names.get_name(name, try_suffixes=(".weight",))
        if target is None:
            sys.exit(f"{name} is not a tensor of the Llama architecture")
        if "q_proj" in name:
            weights = pair_rotary_rows(weights, config["num_attention_heads"])
        elif "k_proj" in name:
            weights = pair_rotary_rows(weights, config["num_key_value_heads"])
        if weights.ndim == 1:
            out.add_tensor(target, weights)
        else:
            out.add_tensor(target, gguf.quantize(weights, q8), raw_dtype=q8)


def convert(model: str, output: Path) -> None:
    config = read_json(model, "config.json")
    if config["model_type"] != "llama":
        sys.exit(f"{model} is a {config['model_type']} model: only llama is supported")
    partial = output.with_suffix(".partial")
    out = gguf.GGUFWriter(partial, "llama")
    out.add_name(model)
    write_shape(out, config)
    write_tokenizer(out, model, config)
    write_weights(out, model, config)
    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()
    partial.replace(output)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    convert(sys.argv[1], Path(sys.argv[2]))
