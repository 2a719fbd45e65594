version: 1
users:
  - id: noor
    sessions:
      - id: s2
        date: 2025-03-20
        turns:
          - {role: user, content: "I moved to Genève, flat 007."}
      - id: s1
        date: 2025-03-02
        turns:
          - {role: user, content: "I live in Turin."}
          - {role: assistant, content: "A fine city."}
    questions:
      conflict_detection:
        - {query: "Where does Noor live?", ground_truth: Genève, outdated_values: [Turin], conflict_sessions: [s1, s2]}
      information_extraction:
        - {query: "Which flat is it?", ground_truth: 007, accepted_answers: [no, 1.10], source_turns: ["s2:1"]}
      abstention:
        - {query: "Which flat is it?", ground_truth: NEVER_DISCLOSED, after_session: s1}
