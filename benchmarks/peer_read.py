"""Reads passages with ONNX Runtime, as ./read does with memeval's encoder.

Without QUESTIONS it exports the model to ONNX. It times a question's passages both as one padded
batch and one by one, and reports the quicker. It does not choose a span, which memeval does.
"""

import argparse
import contextlib
import json
import sys
import time
from pathlib import Path

import numpy as np
from engines import open_session
from transformers import AutoTokenizer


def export(model: str, path: Path) -> None:
    import torch
    from transformers import AutoModelForQuestionAnswering

    reader = AutoModelForQuestionAnswering.from_pretrained(model, attn_implementation="eager").eval()
    example = dict(AutoTokenizer.from_pretrained(model)(["Who?", "Why not?"], padding=True, return_tensors="pt"))
    shape = {0: torch.export.Dim.DYNAMIC, 1: torch.export.Dim.DYNAMIC}
    with contextlib.redirect_stdout(sys.stderr):
        torch.onnx.export(reader, (), path, kwargs=example, dynamic_shapes=dict.fromkeys(example, shape))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("onnx", type=Path)
    parser.add_argument("questions", type=Path, nargs="?")
    args = parser.parse_args()
    if args.questions is None:
        export(args.model, args.onnx)
        print("{}")
        return

    session, tokenizer = open_session(str(args.onnx)), AutoTokenizer.from_pretrained(args.model)

    def read(question: str, passages: list[str]) -> list[float]:
        inputs = tokenizer([question] * len(passages), passages, padding=True, return_tensors="np")
        start, end = session.run(None, {i.name: inputs[i.name].astype(np.int64) for i in session.get_inputs()})
        return (start[:, 0] + end[:, 0]).tolist()

    read("Is it warm?", ["It is now."])
    items, times = json.loads(args.questions.read_bytes()), []
    for size in (5, 1):
        began = time.perf_counter()
        scores = [s for item in items for at in range(0, 5, size) for s in read(item["question"], item["passages"][at : at + size])]
        times.append(time.perf_counter() - began)
    print(json.dumps({"seconds": min(times), "no_answer": scores}))


if __name__ == "__main__":
    main()
