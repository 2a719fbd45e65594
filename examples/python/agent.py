"""A memeval adapter that finds turns by shared words. Swap in your own memory."""

import json
import re
import sys
from typing import Any

Message = dict[str, Any]
users: dict[str, list[Message]] = {}


def words(text: str) -> set[str]:
    return set(re.findall(r"\w{3,}", text.lower()))


def handle(request: Message) -> Message:
    op, user = request["op"], request.get("user", "")
    if op == "hello":
        return {"name": "python", "version": "1", "ops": ["ingest", "retrieve"], "cites": True}
    if op == "open":
        users[user] = []
    elif op == "close":
        users.pop(user, None)
    elif user not in users:
        return {"error": "no such user", "code": "lost"}
    elif op == "ingest":
        session = request["session"]
        for turn in session["turns"]:
            text = f"{turn.get('speaker', turn['role'])}: {turn['content']}"
            users[user].append({"text": text, "sources": [turn["id"]], "time": session.get("time")})
    elif op == "retrieve":
        asked = words(request["text"])
        ranked = sorted(users[user], key=lambda memory: -len(asked & words(memory["text"])))
        return {"results": ranked[: request.get("k", 4)]}
    return {}


for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"id": request["id"], **handle(request)}), flush=True)
