"""A LangGraph agent that keeps what each user says in a store, and replies with the note that fits best.

It needs no key because it has no model. To give it one, have compose call it.
"""

import re
import uuid
from collections.abc import Iterator
from dataclasses import dataclass

from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.runtime import Runtime

MOST_NOTES = 10_000


@dataclass
class Context:
    user_id: str
    # Without the store the agent knows only its thread, as a bare chat model does.
    use_store: bool = True


def words(text: str) -> set[str]:
    """The longer words of a message, less the date that it may start with."""
    return set(re.findall(r"\w{4,}", re.sub(r"^\[.*?\]", "", text).lower()))


def compose(message: str, notes: list[str]) -> Iterator[str]:
    """Yield the reply a word at a time."""
    asked = words(message)
    best = max(notes, key=lambda note: len(asked & words(note)), default="")
    yield from re.findall(r"\S+\s*", best if asked & words(best) else "I do not know.")


def respond(state: MessagesState, runtime: Runtime[Context]) -> MessagesState:
    *earlier, message = [str(m.content) for m in state["messages"] if m.type == "human"]
    store, shelf = runtime.store, (runtime.context.user_id, "notes")
    if store is not None and runtime.context.use_store:
        earlier = [item.value["text"] for item in store.search(shelf, limit=MOST_NOTES)]
        if not message.endswith("?"):
            store.put(shelf, str(uuid.uuid4()), {"text": message})
    reply = ""
    for token in compose(message, earlier):
        runtime.stream_writer(token)
        reply += token
    return {"messages": [AIMessage(reply)]}


builder = StateGraph(MessagesState, context_schema=Context)
builder.add_node(respond)
builder.add_edge(START, "respond")
