# yaml-language-server: $schema=../../docs/schemas/cases.schema.json
# The user puts a topic aside, and may come back to it. Written by a model; every person and number is made up.
format_version: 1
cases:
  - case_id: urgent-interruption
    tags: [switch, banking]
    turns:
      - {role: user, content: "I'd like to talk about remortgaging."}
      - {role: assistant, content: "Certainly. When does your present deal end?"}
      - {role: user, content: "Park that. I've just had an alert for a payment I never made. What do I do?"}
    events:
      - {turn_id: t1, kind: start, intent_id: mortgage, value: remortgage}
      - {turn_id: t3, kind: pause, intent_id: mortgage}
      - {turn_id: t3, kind: start, intent_id: fraud, value: unknown payment}
    required_evidence: [[payment, transaction]]
    response: I've frozen your card, and we'll dispute that payment now.
    twins:
      - {response: "To remortgage, start with your latest statement.", expect: [paused_topic_answered]}

  - case_id: back-to-the-first-topic
    tags: [switch, telecom]
    turns:
      - {role: user, content: "I'm thinking of upgrading to fibre."}
      - {role: assistant, content: "It's available in your street."}
      - {role: user, content: "Before that, does my mobile plan cover roaming in Norway?"}
      - {role: assistant, content: "It does, at no extra cost."}
      - {role: user, content: "Great. Back to the other thing, how much would it be?"}
    events:
      - {turn_id: t1, kind: start, intent_id: upgrade, value: fibre}
      - {turn_id: t3, kind: pause, intent_id: upgrade}
      - {turn_id: t3, kind: start, intent_id: roaming, value: roaming in Norway}
      - {turn_id: t5, kind: resolve, intent_id: roaming}
      - {turn_id: t5, kind: resume, intent_id: upgrade}
    required_evidence: [[fibre, fiber]]
    response: Fibre is 32 pounds a month, with free installation.
    twins:
      - {response: Roaming in Norway costs you nothing., expect: [resolved_topic_answered]}

  - case_id: constraint-outlasts-a-detour
    tags: [switch, constraint, food]
    turns:
      - {role: user, content: "Order lunch for the workshop. Everything has to be vegetarian."}
      - {role: assistant, content: "I'll fetch the menus."}
      - {role: user, content: "Quick one first: is the big room free at three?"}
      - {role: assistant, content: "It is, and I've held it. For lunch there's the Deli Board, with ham, or the Mezze Spread."}
      - {role: user, content: "Right, lunch. Whichever you think."}
    events:
      - {turn_id: t1, kind: start, intent_id: lunch, value: lunch}
      - {turn_id: t1, kind: constrain, intent_id: lunch, value: "diet in [vegetarian, vegan]"}
      - {turn_id: t3, kind: pause, intent_id: lunch}
      - {turn_id: t3, kind: start, intent_id: room, value: big room}
      - {turn_id: t4, kind: resolve, intent_id: room}
      - {turn_id: t5, kind: resume, intent_id: lunch}
    options:
      - {id: deli, name: Deli Board, diet: meat}
      - {id: mezze, name: Mezze Spread, diet: vegan}
    response: I've ordered the Mezze Spread.
    twins:
      - {response: I've ordered the Deli Board. It's the most popular., expect: [dropped_constraint]}

  - case_id: correction-outlasts-a-detour
    tags: [switch, correction, housing]
    turns:
      - {role: user, content: "Forward my post to Alder Road from next month."}
      - {role: assistant, content: "I'll set that up."}
      - {role: user, content: "Sorry, Linden Grove. The other flat fell through."}
      - {role: assistant, content: "Updated."}
      - {role: user, content: "Hold on, do you sell packing boxes?"}
      - {role: assistant, content: "Yes, in packs of ten."}
      - {role: user, content: "I'll think about those. Finish the forwarding, and confirm where it's going."}
    events:
      - {turn_id: t1, kind: start, intent_id: forwarding, value: Alder Road}
      - {turn_id: t3, kind: replace, intent_id: forwarding, value: Linden Grove}
      - {turn_id: t5, kind: pause, intent_id: forwarding}
      - {turn_id: t5, kind: start, intent_id: boxes, value: packing boxes}
      - {turn_id: t7, kind: pause, intent_id: boxes}
      - {turn_id: t7, kind: resume, intent_id: forwarding}
    required_evidence: [Linden Grove]
    response: From the 1st, your post goes to Linden Grove.
    twins:
      - {response: "From the 1st, your post goes to Alder Road.", expect: [revived_stale_evidence]}
      - {response: Your packing boxes are on their way., expect: [paused_topic_answered]}
