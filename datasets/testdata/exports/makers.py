"""Writes the maker-*.jsonl files with the libraries of LangChain, Google and OpenTelemetry themselves."""

import datetime as dt
import json
import uuid
from pathlib import Path

from google.genai import types
from google.protobuf.json_format import MessageToDict
from langchain_core.load import dumpd
from langchain_core.messages import AIMessage, HumanMessage, messages_to_dict
from langsmith import RunTree
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

TALK = [
    ("2025-03-03T11:06:40+00:00", "I live in Turin and train for a 10k.", "Great goal!"),
    ("2025-03-26T14:40:00+00:00", "I moved to Geneva last week.", "Congrats on the move."),
]
files: dict[str, list[object]] = {}
spans = InMemorySpanExporter()
provider = TracerProvider()
provider.add_span_processor(SimpleSpanProcessor(spans))
tracer = provider.get_tracer("app")

for i, (when, asked, replied) in enumerate(TALK):
    start = dt.datetime.fromisoformat(when)
    head = {"user_id": "noor", "timestamp": when}
    messages = [HumanMessage(asked), AIMessage(replied)]
    contents = [types.UserContent(asked), types.ModelContent([types.Part(text="Hmm.", thought=True), types.Part(text=replied)])]
    run = RunTree(
        id=uuid.UUID(int=i), name="chat", run_type="llm", start_time=start, inputs={"messages": [dumpd(messages[:1])]},
        outputs={"generations": [[{"text": replied, "message": dumpd(messages[1])}]]},
        extra={"metadata": {"thread_id": f"t{i}", "user_id": "noor"}},
    )
    for name, record in {
        "langchain-dict": head | {"messages": messages_to_dict(messages)},
        "langchain-dumps": head | {"messages": dumpd(messages)},
        "gemini": head | {"contents": [c.model_dump(exclude_none=True) for c in contents]},
        "langsmith": run.model_dump(exclude={"ls_client"}, exclude_none=True),
    }.items():
        files.setdefault(name, []).append(record)
    nanos = int(start.timestamp()) * 10**9
    with tracer.start_as_current_span("request", attributes={"user.id": "noor"}, start_time=nanos):
        tracer.start_span("chat", start_time=nanos, attributes={
            "gen_ai.conversation.id": f"t{i}",
            "gen_ai.input.messages": json.dumps([{"role": "user", "parts": [{"type": "text", "content": asked}]}]),
            "gen_ai.output.messages": json.dumps([{"role": "assistant", "parts": [{"type": "text", "content": replied}]}]),
        }).end()

files["otlp"] = [MessageToDict(encode_spans(spans.get_finished_spans()))]
for name, records in files.items():
    Path(f"maker-{name}.jsonl").write_text("".join(json.dumps(r, default=str) + "\n" for r in records))
