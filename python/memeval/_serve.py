"""Speaks memeval's protocol for an Agent, on the process's stdin and stdout."""

from __future__ import annotations

import asyncio
import functools
import inspect
import json
import os
import re
import sys
import traceback
from datetime import datetime
from typing import Any, BinaryIO

from memeval._agent import Agent, Answer, Message, Question, Result, Session, Turn

Json = dict[str, Any]
OPS = ("ingest", "retrieve", "answer", "chat", "session_end", "holds")
DEFAULT_K = 4


@functools.cache
def take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keep stdin and stdout for the protocol.

    The descriptors themselves are moved, so the prints of C libraries and child processes go to stderr too.
    """
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    return requests, replies


# memeval sets this for a process that it starts, whose later imports may print.
if os.environ.pop("MEMEVAL_ADAPTER", None):
    take_streams()


def serve(agent: type[Agent]) -> None:
    """Reply to memeval's requests until it has no more."""
    if not (isinstance(agent, type) and issubclass(agent, Agent)):
        raise TypeError("give serve a subclass of memeval.Agent, not an instance: it makes one for each user")
    if sys.stdin.isatty():
        sys.exit(f'memeval starts this script itself: memeval check "exec:python {sys.argv[0]}"')
    requests, replies = take_streams()
    server = Server(agent)
    for line in requests:
        request = json.loads(line)
        try:
            reply = json.dumps({"id": request["id"], **server.handle(request)})
        except Exception as error:  # noqa: BLE001 - whatever the agent raises fails one request, not the run
            traceback.print_exc()
            reply = json.dumps({"id": request["id"], "error": f"{type(error).__name__}: {error}"})
        replies.write(reply.encode() + b"\n")
        replies.flush()
    server.loop.close()


class Server:
    def __init__(self, agent: type[Agent]) -> None:
        self.agent = agent
        self.users: dict[str, Agent] = {}
        # One loop for all calls, since an async client is bound to the loop that first used it.
        self.loop = asyncio.new_event_loop()

    def settle(self, value: Any) -> Any:
        return self.loop.run_until_complete(value) if inspect.isawaitable(value) else value

    def handle(self, request: Json) -> Json:
        op, user = request["op"], request.get("user", "")
        if op == "hello":
            return hello(self.agent)
        if op == "open":
            agent = self.agent.__new__(self.agent)
            agent.user, agent.params = user, request.get("params", {})
            self.agent.__init__(agent)
            self.users[user] = agent
        elif op == "close":
            if user in self.users:
                self.settle(self.users.pop(user).close())
        elif user in self.users:
            return self.call(self.users[user], request)
        else:
            return {"error": "no such user", "code": "lost"}
        return {}

    def call(self, agent: Agent, request: Json) -> Json:
        op, text, params = request["op"], request.get("text", ""), request.get("params", {})
        time = time_of(request)
        question = Question(text, time, request.get("k", DEFAULT_K), params, request.get("summary", False))
        if op == "retrieve":
            return {"results": results_json(self.settle(agent.retrieve(question)))}
        if op == "answer":
            return answer_json(self.settle(agent.answer(question)))
        if op == "chat":
            message = Message(text, time, request["session_id"], request["opens_session"], params)
            return answer_json(self.settle(agent.chat(message)))
        if op == "holds":
            return {"sources": list(self.settle(agent.holds()))}
        if op == "session_end":
            self.settle(agent.session_end(request["session_id"]))
            return {}
        sent = request["session"]
        began = time_of(sent)
        turns = [
            Turn(t["id"], t["role"], t.get("content", ""), t.get("speaker"), time_of(t) or began) for t in sent["turns"]
        ]
        self.settle(agent.ingest(Session(sent["id"], began, turns)))
        return {}


def hello(agent: type[Agent]) -> Json:
    return {
        "name": agent.name or agent.__name__,
        "version": agent.version,
        "ops": [op for op in OPS if getattr(agent, op) is not getattr(Agent, op)],
        "cites": agent.cites,
        "learns": agent.learns,
        "threads": True,
        "params": [{"name": name, "default": value, "reingest": True} for name, value in agent.defaults.items()],
    }


def time_of(fields: Json) -> datetime | None:
    text = fields.get("time")
    if not text:
        return None
    # Before Python 3.11, fromisoformat reads neither Z nor a fraction of any length.
    text = re.sub(r"\.\d+", lambda fraction: fraction[0].ljust(7, "0")[:7], text)
    return datetime.fromisoformat(text.replace("Z", "+00:00"))


def results_json(results: Any) -> list[Json]:
    if isinstance(results, str) or results is None:
        raise TypeError(f"results must be a list of memeval.Result or str, not {type(results).__name__}")
    return [result_json(Result(r) if isinstance(r, str) else r) for r in results]


def result_json(result: Result) -> Json:
    sources = [result.sources] if isinstance(result.sources, str) else list(result.sources)
    return {"text": result.text, "sources": sources, "time": result.time and result.time.isoformat()}


def answer_json(answer: Any) -> Json:
    if isinstance(answer, str):
        return {"text": answer}
    if not isinstance(answer, Answer):
        raise TypeError(f"an answer must be a str or a memeval.Answer, not {type(answer).__name__}")
    return {
        "text": answer.text,
        "declined": answer.declined,
        "results": None if answer.results is None else results_json(answer.results),
        "usage": {"input_tokens": answer.input_tokens, "output_tokens": answer.output_tokens},
    }
