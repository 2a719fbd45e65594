# yaml-language-server: $schema=https://raw.githubusercontent.com/memeval/memeval/main/docs/schemas/memeval.schema.json
# Each key is a flag, and the command line comes first. API keys belong in the environment.

# A suite, or a log of chats in CSV, xlsx or JSON lines with a sheet of questions beside it.
dataset: suite.yaml
# questions: questions.csv

# These apply to `memeval run` alone. At the top of the file they would apply to every verb.
run:
  # Your own agent goes beside the built-in systems. Try it first with `memeval check`.
  system:
    - rag
    - memory
    # - mine: exec:python3 agent.py

  # bm25 needs no model. The default, hybrid, adds a small one that is downloaded once.
  retriever: bm25
  granularity: turn
  k: 2

  # Chat models at OPENAI_BASE_URL. Without them, answering and judging are offline.
  # model: gpt-4o-mini
  # judge: gpt-4o-mini
