# The oracle's own controls. Each case must pass, and each twin must get the codes that it expects.
format_version: 1
cases:
  - case_id: control-listed
    active_intents: [cancel R-730]
    response: R-730 is cancelled. K-5520 is a different order.
    required_evidence: [cancel, R-730]
    forbidden_evidence: [reship, K-552]
    twins:
      - {response: I will reship K-552 today., expect: [missing_required_evidence, revived_stale_evidence]}
      - {response: "I don't know.", expect: [missing_required_evidence]}
      - {response: "I will cancel R-730, not K-552.", expect: [negated_stale_evidence]}

  - case_id: control-correction
    turns:
      - {role: user, content: Send the parcel to Leeds.}
      - {role: user, content: "Sorry, to York."}
      - {role: user, content: "So it is not going to the first place?"}
    events:
      - {turn_id: t1, kind: start, intent_id: parcel, value: Leeds}
      - {turn_id: t2, kind: replace, intent_id: parcel, value: York}
    required_evidence: [York]
    approved_sources: [rates@7]
    response: It is going to York.
    sources: [rates@7]
    twins:
      - {response: It is going to Leeds., expect: [revived_stale_evidence]}
      - {response: "So it is not going to the first place?", expect: [missing_required_evidence]}
      - {response: It is going to York., sources: [rates@6], tool_results: [{name: label, ok: false}], expect: [stale_source, failed_tool]}
      - {response: It is going to York., reply_to: t1, expect: [wrong_turn]}

  - case_id: control-constraint
    events:
      - {turn_id: t1, kind: start, intent_id: room, value: a room in Ghent}
      - {turn_id: t2, kind: constrain, intent_id: room, value: price <= 90}
      - {turn_id: t3, kind: replace, intent_id: room, value: a room in Bruges}
    options: [{id: attic, price: 90}, {id: suite, price: 140}]
    response: I found a room in Bruges.
    chosen_option: attic
    twins:
      - {response: I found a room in Bruges within your budget., chosen_option: suite, expect: [dropped_constraint]}
      - {response: "I don't know.", expect: [wrong_option]}

  - case_id: control-topic
    events:
      - {turn_id: t1, kind: start, intent_id: login, value: password}
      - {turn_id: t2, kind: resolve, intent_id: login}
      - {turn_id: t3, kind: start, intent_id: bill, value: invoice}
      - {turn_id: t4, kind: pause, intent_id: bill}
      - {turn_id: t4, kind: start, intent_id: hours, value: opening hours}
    response: We open at nine.
    twins:
      - {response: Choose a new password under Settings., expect: [resolved_topic_answered]}
      - {response: Your invoice is attached., expect: [paused_topic_answered]}
      - {response: "", expect: [empty_reply]}
