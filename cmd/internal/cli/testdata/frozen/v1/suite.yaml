version: 1
name: frozen
description: Every key of the format. Model-written.
origin: synthetic
users:
  - id: noor
    domain: coaching
    profile: {name: Noor, age: 31}
    sessions:
      - id: s1
        date: 2025-03-02
        turns:
          - {id: hello, role: user, speaker: Noor, content: "I live in Turin. My studio closed."}
          - {role: assistant, content: "I am sorry to hear that."}
        observations:
          - {content: Noor lives in Turin., turns: [1]}
      - id: s2
        date: 2025-06-20T09:30:00+02:00
        turns:
          - {role: user, content: "I moved to Geneva because my studio closed."}
    events:
      - {id: closing, date: 2025-03-01, description: The studio closed., source_turns: [hello]}
      - {id: move, date: 2025-06-19, description: Noor moved., caused_by: [closing], source_sessions: [s2]}
    observations:
      - {content: Noor moved for work., source_sessions: [s2]}
    summaries:
      - {id: spring, query: Summarise the spring., ground_truth: The studio closed and Noor moved to Geneva., source_sessions: [s1, s2]}
    topics:
      - {id: settling, topic: settling in, details: a new town, physical_condition: tired, psychological_condition: hopeful, related_sessions: [s2]}
    questions:
      - {id: home, capability: conflict_detection, kind: places, query: "Where do I live?", ground_truth: Geneva, accepted_answers: [Genève],
         outdated_values: [Turin], conflict_sessions: [s1, s2], date: 2025-07-01}
      - {id: then, capability: information_extraction, query: "Where do I live?", ground_truth: Turin, after_session: s1, source_turns: ["s1:1"], unreviewed: true}
      - {id: car, capability: abstention, query: "What do I drive?", ground_truth: NEVER_DISCLOSED, expected_behavior: decline_to_answer}
      - {id: order, capability: temporal_reasoning, query: "When did I move?", ground_truth: June 2025, requires_sessions: [s2]}
      - {id: mood, capability: user_modeling, query: "How do I meet setbacks?", ground_truth: By moving on, rubric: true, requires_all_sessions: true}
