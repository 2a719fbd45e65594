"""What an agent is given, and what it returns."""

from __future__ import annotations

from collections.abc import Awaitable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar


@dataclass(frozen=True)
class Turn:
    id: str
    role: str
    content: str
    speaker: str | None = None
    """Set when two named people talk."""
    time: datetime | None = None
    """When it was written: its own time if the dataset has one, and else its session's."""


@dataclass(frozen=True)
class Session:
    id: str
    time: datetime | None
    """On the dataset's clock. Never use the wall clock in its place."""
    turns: Sequence[Turn]


@dataclass(frozen=True)
class Question:
    text: str
    time: datetime | None
    k: int
    """The most results to return."""
    params: dict[str, str]
    summary: bool = False
    """Asks for three to five sentences, and not for a short answer."""


@dataclass(frozen=True)
class Message:
    text: str
    time: datetime | None
    session_id: str
    """Names the conversation, among this user's. Keep each in a thread of its own."""
    opens_session: bool
    params: dict[str, str]


@dataclass(frozen=True)
class Result:
    text: str
    sources: Sequence[str] = ()
    """The ids of the turns, or of the session, that it comes from."""
    time: datetime | None = None


@dataclass(frozen=True)
class Answer:
    text: str = ""
    declined: bool = False
    results: Sequence[Result] | None = None
    """What the agent's model saw."""
    input_tokens: int = 0
    output_tokens: int = 0


class Agent:
    """One user's memory: memeval makes an instance for each user.

    Write ingest with retrieve or answer, or else chat. Any method may be async.
    """

    name: ClassVar[str | None] = None
    """The label in reports. The default is the class's name."""
    version: ClassVar[str] = "1"
    """Change it with the agent's behaviour: a run does not resume under another."""
    cites: ClassVar[bool] = False
    """Results name their sources, so finding nothing is a miss from the first question on."""
    learns: ClassVar[bool] = False
    """retrieve or answer changes the memory."""
    defaults: ClassVar[dict[str, str]] = {}
    """The parameters that --param may set. Each value gets a fresh user."""

    user: str
    """An id that is never used twice. It is set before __init__ runs, and so are params."""
    params: dict[str, str]

    def ingest(self, session: Session) -> Awaitable[None] | None:
        """Store a session, and return once it can be found."""
        raise NotImplementedError

    def retrieve(self, question: Question) -> Iterable[Result | str] | Awaitable[Iterable[Result | str]]:
        """Return what bears on a question, best first. Remember nothing."""
        raise NotImplementedError

    def answer(self, question: Question) -> Answer | str | Awaitable[Answer | str]:
        """Answer a question. Remember nothing."""
        raise NotImplementedError

    def chat(self, message: Message) -> Answer | str | Awaitable[Answer | str]:
        """Reply to a live message, and remember both."""
        raise NotImplementedError

    def session_end(self, session_id: str) -> Awaitable[None] | None:
        """Write the memories of a conversation that has ended."""
        raise NotImplementedError

    def holds(self) -> Iterable[str] | Awaitable[Iterable[str]]:
        """Return the ids of the sessions or turns of which anything is still kept."""
        raise NotImplementedError

    def close(self) -> Awaitable[None] | None:
        """Delete whatever is stored of this user outside the instance."""
        return None
