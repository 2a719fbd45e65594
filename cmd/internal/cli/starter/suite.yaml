# yaml-language-server: $schema=https://raw.githubusercontent.com/memeval/memeval/main/docs/schemas/suite.schema.json
# A suite: what each user said, and what a system should then know. Put your own in its place, and
# have it checked with `memeval data check`.
version: 1
users:
  - id: noor
    # Sessions reach the system in the order of their dates.
    sessions:
      - id: s1
        date: 2025-03-02
        turns:
          - {role: user, content: "I live in Turin, and I have a dog named Biscuit."}
          - {role: assistant, content: "Biscuit must enjoy the parks there."}
      - id: s2
        date: 2025-04-12
        turns:
          - {role: user, content: "I ran my first marathon yesterday. I love running."}
          - {role: assistant, content: "Congratulations! Rest those legs."}
      - id: s3
        date: 2025-06-20
        turns:
          - {role: user, content: "I moved to Geneva last week."}
          - {role: assistant, content: "I hope that you settle in soon."}

    # One question for each capability. The system sees only the query.
    questions:
      - capability: information_extraction
        query: What is my dog called?
        ground_truth: Biscuit
        source_turns: ["s1:1"]           # session:turn, from 1; recall is measured against these

      - capability: temporal_reasoning
        query: When did I run my first marathon?
        ground_truth: 11 April 2025
        source_sessions: [s2]            # or cite whole sessions

      - capability: conflict_detection
        query: Where do I live?
        ground_truth: Geneva
        accepted_answers: [Genève]       # other right answers
        outdated_values: [Turin]         # once right; giving one counts as stale
        source_turns: ["s3:1"]

      - capability: abstention
        query: What car do I drive?
        ground_truth: NEVER_DISCLOSED    # the right reply is to decline

      - capability: user_modeling
        query: What sport do I love?
        ground_truth: running
        source_sessions: [s2]

      # A question comes after the last session, unless it names an earlier one.
      - capability: information_extraction
        query: Where do I live?
        ground_truth: Turin
        after_session: s2
        source_turns: ["s1:1"]
