# What each failure stage means, to follow a number of answers, and what to do about it.
stages:
  never_stored:
    what: the fact was never stored
    fix: Store more of what is said. Check that ingestion keeps every turn, and finishes before questions are asked.
  not_retrieved:
    what: the evidence was not retrieved
    fix: Improve retrieval. Try a larger k, another granularity or another retriever; `memeval sweep` compares them.
  cut_by_budget:
    what: the evidence was found and then cut to fit the token budget
    fix: Fit the evidence into the context. Raise the budget, or retrieve smaller units.
  refused_by_gate:
    what: the system declined although it had an answer to give
    fix: Decline less often. Lower the abstention threshold, and watch that invented answers do not rise.
  outdated_value:
    what: the reply gave a value that had since changed
    fix: Track changes. Let a later statement end an earlier one, and show dates to the reader.
  misread:
    what: the evidence was in view and the reader still got it wrong
    fix: Improve the reader. Try a stronger model (`--model`) or a better prompt; more retrieval will not help these.
  invented:
    what: the system answered a question about something that it was never told
    fix: Decline when memory holds no answer. Add or tighten an abstention gate, and watch the false refusals.
  unknown:
    what: the system does not show enough to tell why
    fix: Return source ids and the context used, so that failures can be traced.
# What a low score in each capability means, what to do when no stage is known, and how to find more
# of its evidence in a retrieval-only run.
capabilities:
  information_extraction:
    what: misses facts that it was told
    fix: Improve recall of stated facts, above all those spread over several sessions.
    find: Retrieve more units or smaller ones, since a fact may be spread over several sessions.
  temporal_reasoning:
    what: gets dates, order and durations wrong
    fix: Keep each session's date, and resolve phrases such as "last week" against it.
    find: Index each session's date, and favour those in the period that a question names.
  conflict_detection:
    what: loses track of facts that change
    fix: Track changes. Let a later statement end an earlier one.
    find: Retrieve the later statement too. It often shares few words with the question.
  abstention:
    what: answers questions about things that it was never told
    fix: Decline when memory holds no answer, and watch the false refusals.
    find: Retrieve the passage that a question only seems to be about, so that a reader can see the mismatch.
  user_modeling:
    what: fails to infer traits that were shown and never stated
    fix: Keep a model of the user that is updated after each session.
    find: Search by meaning, or index summaries, since such questions share few words with their evidence.
