"""Offer an agent to memeval: subclass Agent, and pass the class to serve."""

from memeval._agent import Agent, Answer, Message, Question, Result, Session, Turn
from memeval._serve import serve

__all__ = ["Agent", "Answer", "Message", "Question", "Result", "Session", "Turn", "serve"]
