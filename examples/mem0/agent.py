"""A memeval adapter for the mem0ai library, with a local embedder and no key.

With infer=False mem0 stores each message as it is. Its extraction of facts needs a chat model,
and is not used here.
"""

import json
import os
import sys
import tempfile
from importlib.metadata import version
from typing import Any

Message = dict[str, Any]
EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"


def open_memory(folder: str) -> Any:
    # mem0 reads these as it is imported.
    os.environ.update(MEM0_TELEMETRY="false", MEM0_DIR=folder)
    from mem0 import Memory  # type: ignore

    store = {"path": os.path.join(folder, "qdrant"), "embedding_model_dims": 384}
    return Memory.from_config(
        {
            "embedder": {"provider": "huggingface", "config": {"model": EMBEDDER}},
            "vector_store": {"provider": "qdrant", "config": store},
            # mem0 builds a model client even when it never calls one.
            "llm": {"provider": "openai", "config": {"api_key": "unused"}},
            "history_db_path": os.path.join(folder, "history.db"),
        }
    )


def handle(memory: Any, request: Message) -> Message:
    op, user = request["op"], request.get("user")
    if op == "hello":
        parts = {"embedder": EMBEDDER, "extraction": "none (infer=False)"}
        about = {"name": "mem0", "version": version("mem0ai"), "parts": parts}
        return {**about, "ops": ["ingest", "retrieve"], "cites": True}
    if op == "ingest":
        session = request["session"]
        for turn in session["turns"]:
            text = f"{turn.get('speaker', turn['role'])}: {turn['content']}"
            metadata = {"source": turn["id"], "said": session.get("time")}
            message = {"role": turn["role"], "content": text}
            memory.add([message], user_id=user, metadata=metadata, infer=False)
    elif op == "retrieve":
        found = memory.search(request["text"], filters={"user_id": user}, top_k=request["k"])
        return {"results": [result_of(hit) for hit in found["results"]]}
    elif op == "close":
        memory.delete_all(user_id=user)
    return {}


def result_of(hit: Message) -> Message:
    metadata = hit["metadata"]
    return {"text": hit["memory"], "sources": [metadata["source"]], "time": metadata.get("said")}


def main() -> None:
    # Whatever the libraries print must not land among the replies.
    replies, sys.stdout = sys.stdout, sys.stderr
    with tempfile.TemporaryDirectory() as folder:
        memory = open_memory(folder)
        for line in sys.stdin:
            request = json.loads(line)
            reply = {"id": request["id"], **handle(memory, request)}
            print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    main()
