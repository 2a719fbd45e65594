"""Writes sdks.json: what each maker's SDK sends to a loopback recorder, and the reply that it accepted.

    pip install supermemory==5.0.1 mem0ai==2.2.1 zep-cloud==4.0.1 letta-client==1.12.1
    python record_sdks.py > sdks.json

The replies are made up, in the shapes of the SDKs' own types. The assertions read them through those.
"""

import json
import os
import tempfile
import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

KEY, AT, STAMP = "key-1234", "2023-05-08T13:56:00Z", "[Monday 8 May 2023] "
METADATA = {"source": "s1", "said": AT}
replies: list[Any] = []
calls: list[dict[str, Any]] = []


class Recorder(BaseHTTPRequestHandler):
    def record(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        reply = replies.pop(0)
        streamed = isinstance(reply, str)
        text = reply if streamed else json.dumps(reply)
        sent = json.dumps(json.loads(body), sort_keys=True, separators=(",", ":")) if body else ""
        calls.append({"request": f"{self.command} {self.path} {sent}".strip(), "key": self.headers["Authorization"], "reply": text})
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream" if streamed else "application/json")
        self.end_headers()
        self.wfile.write(text.encode())

    do_GET = do_POST = do_DELETE = record


def supermemory(url: str) -> None:
    from supermemory import Supermemory

    states = [("queued", "done"), ("done", "dreaming"), ("done", "done")]
    replies.append({"id": "d1", "status": "queued"})
    replies.extend({"id": "d1", "system": {"status": a, "dreamingStatus": b}} for a, b in states)
    replies.extend([{"results": [{"id": "m", "memory": "Bees", "metadata": METADATA}], "searchTime": 1}, {}])
    client: Any = Supermemory(api_key=KEY, base_url=url)
    added = client.add("u", id="s1", content=STAMP + "user: Bees", date=AT, metadata=METADATA, dreaming="instant")
    for state in states:
        system = client.documents.get("u", added.id).system
        assert (system.status, system.dreaming_status) == state
    assert client.search("u", query="What?", limit=4, search_mode="hybrid").results[0].memory == "Bees"
    client.namespaces.delete("u")


def mem0_platform(url: str) -> None:
    os.environ.update(MEM0_TELEMETRY="false", MEM0_DIR=tempfile.mkdtemp())
    from mem0 import MemoryClient

    replies.extend([{"org_id": "o", "project_id": "p"}, {"status": "PENDING", "event_id": "e1"}, {"status": "SUCCEEDED"}])
    replies.extend([{"results": [{"memory": "Bees", "metadata": METADATA}]}, {}])
    client: Any = MemoryClient(api_key=KEY, host=url)
    calls.clear()  # The SDK's own check of its key.
    client.add([{"role": "user", "content": STAMP + "user: Bees"}], user_id="u", timestamp=1683554160, metadata=METADATA)
    client.client.get("/v1/event/e1/")  # The SDK has no method for this route of the API reference.
    client.search("What?", filters={"user_id": "u"}, top_k=4)
    client.delete_all(user_id="u")


def zep(url: str) -> None:
    from zep_cloud import AddMessage
    from zep_cloud.client import Zep

    replies.extend([{"uuid": "u1", "graph_uuid": "g1"}, {"uuid": "t1"}, {"task": {"uuid": "k1"}}, {"status": "succeeded"}])
    replies.extend([{"items": [{"fact": "Bees", "valid_at": AT}]}, {}])
    client: Any = Zep(api_key=KEY, base_url=url + "/api/v4")
    user = client.user.create(user_id="u")
    thread = client.thread.create(user_uuid=user.uuid_)
    added = client.thread.add_messages(thread.uuid_, messages=[AddMessage(role="user", name="user", content="Bees", reference_time=AT)])
    assert client.task.get(added.task.uuid_).status == "succeeded"
    assert client.graph.search_edges(user.graph_uuid, query="What?", page_size=4).items[0].fact == "Bees"
    client.user.delete(user.uuid_)


def letta(url: str) -> None:
    from letta_client import Letta

    events = [
        {"message_type": "reasoning_message", "reasoning": "Hm."},
        {"message_type": "user_message", "content": "Wasps"},
        {"message_type": "assistant_message", "content": "Be"},
        {"message_type": "assistant_message", "content": [{"type": "text", "text": "es"}]},
        {"message_type": "usage_statistics", "prompt_tokens": 7, "completion_tokens": 2},
    ]
    stream = "".join(f"data: {json.dumps(event)}\n\n" for event in events) + "data: [DONE]\n\n"
    replies.extend([{"id": "a1"}, {"id": "c1"}, stream, {"id": "c2"}, stream, {}])
    client: Any = Letta(api_key=KEY, base_url=url)
    persona = "I am an assistant who remembers what the user tells me."
    blocks = [{"label": "human", "value": ""}, {"label": "persona", "value": persona}]
    agent = client.agents.create(name="u", model="openai/gpt-4o-mini", memory_blocks=blocks)
    for text in (STAMP + "Bees", "What?"):
        conversation = client.conversations.create(agent_id=agent.id)
        got = client.conversations.messages.create(conversation.id, input=text, stream_tokens=True)
        assert [event.message_type for event in got].count("assistant_message") == 2
    client.agents.delete(agent.id)


def main() -> None:
    server = HTTPServer(("127.0.0.1", 0), Recorder)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    sdks: dict[str, Callable[[str], None]] = {"supermemory": supermemory, "mem0-platform": mem0_platform, "zep": zep, "letta": letta}
    recorded = {}
    for name, use in sdks.items():
        use(f"http://127.0.0.1:{server.server_port}")
        recorded[name] = calls.copy()
        calls.clear()
    print(json.dumps(recorded, indent=1))


if __name__ == "__main__":
    main()
