"""Serves graph.py as agents are deployed: the server issues thread ids, and streams its replies.

    pip install langgraph fastapi uvicorn
    python app.py                  # add --forgetful for the twin that remembers only within a thread
    memeval run --system agent.yaml --voice user
"""

import argparse
import json
import uuid
from collections.abc import AsyncIterator
from typing import Annotated

import uvicorn
from fastapi import Body, FastAPI, HTTPException
from fastapi.responses import StreamingResponse
from graph import MOST_NOTES, Context, builder
from langchain_core.messages import HumanMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.store.memory import InMemoryStore

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--port", type=int, default=8000)
parser.add_argument("--forgetful", action="store_true")
options = parser.parse_args()

store, saver = InMemoryStore(), InMemorySaver()
agent = builder.compile(checkpointer=saver, store=store)
owners: dict[str, str] = {}
app = FastAPI()


@app.post("/threads")
async def create_thread(user: Annotated[str, Body(embed=True)]) -> dict[str, dict[str, str]]:
    thread = str(uuid.uuid4())
    owners[thread] = user
    return {"thread": {"id": thread}}


@app.post("/threads/{thread}/messages")
async def send_message(thread: str, message: Annotated[str, Body(embed=True)]) -> StreamingResponse:
    if thread not in owners:
        raise HTTPException(404, "no such thread")

    async def events() -> AsyncIterator[str]:
        async for token in agent.astream(
            {"messages": [HumanMessage(message)]},
            {"configurable": {"thread_id": thread}},
            context=Context(owners[thread], use_store=not options.forgetful),
            stream_mode="custom",
        ):
            yield f"data: {json.dumps({'delta': token})}\n\n"
        yield "event: end\ndata: {}\n\n"

    return StreamingResponse(events(), media_type="text/event-stream")


@app.delete("/users/{user}")
async def delete_user(user: str) -> None:
    for note in store.search((user, "notes"), limit=MOST_NOTES):
        store.delete(note.namespace, note.key)
    for thread in [thread for thread, owner in owners.items() if owner == user]:
        saver.delete_thread(thread)
        del owners[thread]


uvicorn.run(app, host="127.0.0.1", port=options.port, access_log=False)
