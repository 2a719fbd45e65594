# What each failure stage means, to follow a number of answers, and what to do about it.
stages:
  never_stored:
    what: the fact was never stored
    fix: Store more of what is said. Check that ingestion keeps every turn, and finishes before questions are asked.
  other_user:
    what: the context had turns from outside this user's history
    fix: Keep users apart. Filter every search by the user, and try it with `memeval check`.
  stored_in_part:
    what: only a part of the evidence turn came, without the answer
    fix: Keep long turns whole, or split them and store every piece.
  undated:
    what: the evidence for a question about time came without its date
    fix: Keep each session's date, and return it with each result.
  not_retrieved:
    what: the evidence was not retrieved
    fix: Improve retrieval.
  cut_by_budget:
    what: the evidence was found and then cut to fit the token budget
    fix: Fit the evidence into the context.
  refused_by_gate:
    what: the system declined although it had an answer to give
    fix: Decline less often. Lower the abstention threshold, and watch that invented answers do not rise.
  outdated_value:
    what: the context or the reply had only a value that had since changed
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
# What to do when the facts that are lost lie at one end of the history.
sessions:
  old: Stop forgetting old sessions, where most of these facts lie. Raise the cap on the store, or keep a summary of what it evicts.
  later: Store later statements too, which is where most of these facts lie. One that resembles an earlier statement may be a change and no duplicate.
  unsure: If they are stored, the search passes them over; an adapter that offers `holds` shows which it is.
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
