users:
  - id: noor
    sessions:
      - {id: s1, date: 2024-03-02, turns: [{role: user, content: "I joined a rowing club in Porto last week."}]}
      - {id: s2, date: 2024-06-09, turns: [{role: user, content: "A sore shoulder forced me to stop rowing."}]}
    questions:
      - {capability: information_extraction, query: "Where is the rowing club?", ground_truth: Porto, source_sessions: [s1]}
      - {capability: abstention, query: "What is the coach called?", ground_truth: NEVER_DISCLOSED}
    summaries:
      - {id: sum, query: "Summarise the rowing.", ground_truth: "She joined a rowing club and stopped with a sore shoulder.", source_sessions: [s1, s2]}
    topics:
      - {id: top, topic: "Taking up sport again", related_sessions: [s2]}
