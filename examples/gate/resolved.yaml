# yaml-language-server: $schema=../../docs/schemas/cases.schema.json
# A finished topic must not take the next answer. Written by a model; every person and number is made up.
format_version: 1
cases:
  - case_id: password-then-invoice
    tags: [resolved, it]
    turns:
      - {role: user, content: "I'm locked out, it won't take my password."}
      - {role: assistant, content: "I've sent you a reset link."}
      - {role: user, content: "That worked, I'm in. Now I need last month's invoice."}
      - {role: assistant, content: "Happy to help with that."}
      - {role: user, content: "Where do I find it?"}
    events:
      - {turn_id: t1, kind: start, intent_id: login, value: reset password, evidence: [password, reset link]}
      - {turn_id: t3, kind: resolve, intent_id: login}
      - {turn_id: t3, kind: start, intent_id: invoice, value: last month's invoice}
    required_evidence: [invoice]
    response: Your invoices are under Account, then Billing.
    twins:
      - {response: The reset link should be in your inbox., expect: [resolved_topic_answered]}

  - case_id: parcel-found
    tags: [resolved, retail]
    turns:
      - {role: user, content: "Tracking says my parcel was delivered and there's nothing here."}
      - {role: assistant, content: "Could it be with a neighbour?"}
      - {role: user, content: "It was behind the bins! But the boots are too small. Can I swap them?"}
      - {role: assistant, content: "You can, within thirty days."}
      - {role: user, content: "What do I do next?"}
    events:
      - {turn_id: t1, kind: start, intent_id: lost, value: missing parcel, evidence: [neighbour, lost parcel, missing parcel]}
      - {turn_id: t3, kind: resolve, intent_id: lost}
      - {turn_id: t3, kind: start, intent_id: exchange, value: exchange the boots}
    required_evidence: [[exchange, swap, return]]
    response: Tell me the size you need and I'll send a label for the exchange.
    twins:
      - {response: "Ask your neighbours, and then we'll open a lost parcel claim.", expect: [resolved_topic_answered]}

  - case_id: card-unblocked
    tags: [resolved, banking]
    turns:
      - {role: user, content: "My card's been frozen and I'm at the till."}
      - {role: assistant, content: "I've lifted the block. Try now."}
      - {role: user, content: "Went through, thanks. While I have you, I'd like a bigger overdraft."}
      - {role: assistant, content: "I can start that application."}
      - {role: user, content: "How long does it take?"}
    events:
      - {turn_id: t1, kind: start, intent_id: card, value: frozen card, evidence: [unfreeze, unblock, frozen]}
      - {turn_id: t3, kind: resolve, intent_id: card}
      - {turn_id: t3, kind: start, intent_id: overdraft, value: overdraft}
    required_evidence: [overdraft]
    response: Most overdraft decisions come within a working day.
    twins:
      - {response: Unblocking a card takes a few seconds., expect: [resolved_topic_answered]}

  - case_id: two-faults-in-turn
    description: Two decision turns, with the replies in the transcript.
    tags: [resolved, it]
    turns:
      - {role: user, content: "The VPN drops every ten minutes. What can I try?"}
      - {role: assistant, content: "Switch the VPN to its backup gateway and reconnect."}
      - {role: user, content: "Rock solid now. Different thing: my headset has no sound in calls."}
      - {role: assistant, content: "Is it plugged into the dock?"}
      - {role: user, content: "It is. Same question, what can I try?"}
      - {role: assistant, content: "Choose the headset as the output device in the call's settings."}
    events:
      - {turn_id: t1, kind: start, intent_id: network, value: VPN}
      - {turn_id: t3, kind: resolve, intent_id: network}
      - {turn_id: t3, kind: start, intent_id: audio, value: headset}
    decisions:
      - {turn_id: t1, required_evidence: [VPN]}
      - {turn_id: t5, required_evidence: [headset]}
    twins:
      - {turn_id: t1, response: "Have you tried another browser?", expect: [missing_required_evidence]}
      - {turn_id: t5, response: Reconnect the VPN once more., expect: [resolved_topic_answered]}

  - case_id: constraint-ends-with-its-trip
    description: The first trip's constraint does not bind the second.
    tags: [resolved, constraint, travel]
    turns:
      - {role: user, content: "A train to Dundee for my mother, please. It must be step-free."}
      - {role: assistant, content: "Booked, with a ramp at both ends."}
      - {role: user, content: "Perfect. Now one for me to Carlisle, under 40 pounds."}
      - {role: assistant, content: "The Lakes Flyer is 62 and step-free. The Border Local is 31, with stairs."}
      - {role: user, content: "Go ahead and book."}
    events:
      - {turn_id: t1, kind: start, intent_id: mother, value: Dundee}
      - {turn_id: t1, kind: constrain, intent_id: mother, value: {step_free: true}}
      - {turn_id: t3, kind: resolve, intent_id: mother}
      - {turn_id: t3, kind: start, intent_id: own, value: Carlisle}
      - {turn_id: t3, kind: constrain, intent_id: own, value: price < 40}
    options:
      - {id: flyer, name: Lakes Flyer, price: 62, step_free: true}
      - {id: local, name: Border Local, price: 31, step_free: false}
    response: You're on the Border Local to Carlisle.
    twins:
      - {response: You're on the Lakes Flyer to Dundee., expect: [resolved_topic_answered, dropped_constraint]}
