# yaml-language-server: $schema=../../docs/schemas/cases.schema.json
# Several goals are active at once, and a change to one leaves the others alone. Written by a model; every person and number is made up.
format_version: 1
cases:
  - case_id: both-requests-kept
    tags: [parallel, retail]
    turns:
      - {role: user, content: "Two things. Refund the kettle, and send the toaster to my office."}
      - {role: assistant, content: "What's wrong with the kettle?"}
      - {role: user, content: "It trips the fuse."}
      - {role: assistant, content: "Please stop using it."}
      - {role: user, content: "Already have. Can you sum up what you're doing for me?"}
    events:
      - {turn_id: t1, kind: start, intent_id: refund, value: refund the kettle}
      - {turn_id: t1, kind: start, intent_id: redirect, value: toaster to the office}
    required_evidence: [refund, toaster, office]
    response: I'm refunding the kettle, and the toaster will go to your office.
    twins:
      - {response: I'm refunding the kettle in full., expect: [missing_required_evidence]}

  - case_id: one-of-two-corrected
    tags: [parallel, correction, booking]
    turns:
      - {role: user, content: "Book Noor in for swimming on Tuesday and Idris for judo on Thursday."}
      - {role: assistant, content: "Both have space."}
      - {role: user, content: "Idris has tutoring that day. Make his Saturday."}
      - {role: assistant, content: "That class has space too."}
      - {role: user, content: "So which days am I driving them?"}
    events:
      - {turn_id: t1, kind: start, intent_id: noor, value: swimming on Tuesday}
      - {turn_id: t1, kind: start, intent_id: idris, value: judo on Thursday}
      - {turn_id: t3, kind: replace, intent_id: idris, value: judo on Saturday}
    required_evidence: [Tuesday, Saturday]
    response: Tuesday for Noor's swimming and Saturday for Idris's judo.
    twins:
      - {response: Tuesday for swimming and Thursday for judo., expect: [revived_stale_evidence]}
      - {response: Saturday for both of them., expect: [missing_required_evidence]}

  - case_id: one-of-two-resolved
    tags: [parallel, resolved, utilities]
    turns:
      - {role: user, content: "I need to give a meter reading and change my direct debit date."}
      - {role: assistant, content: "What does the meter say?"}
      - {role: user, content: "It says 40817."}
      - {role: assistant, content: "That's saved."}
      - {role: user, content: "Good. What's left to do?"}
    events:
      - {turn_id: t1, kind: start, intent_id: reading, value: meter reading}
      - {turn_id: t1, kind: start, intent_id: debit, value: direct debit}
      - {turn_id: t4, kind: resolve, intent_id: reading}
    required_evidence: [direct debit]
    response: Only the direct debit. Which day of the month suits you?
    twins:
      - {response: I still need your meter reading., expect: [resolved_topic_answered]}

  - case_id: each-goal-its-own-limit
    description: Each option answers to the constraints of its own intent.
    tags: [parallel, constraint, travel]
    turns:
      - {role: user, content: "For Lyon I need a room under 150 and a car, which must be an automatic."}
      - {role: assistant, content: "Le Quai is 135 and Bellevue 210. The Clio is a manual at 90, the Yaris an automatic at 190."}
      - {role: user, content: "Room first. Which one?"}
      - {role: assistant, content: "Le Quai fits."}
      - {role: user, content: "And the car?"}
      - {role: assistant, content: "The Yaris."}
    events:
      - {turn_id: t1, kind: start, intent_id: room, value: room in Lyon}
      - {turn_id: t1, kind: constrain, intent_id: room, value: price < 150}
      - {turn_id: t1, kind: start, intent_id: car, value: car in Lyon}
      - {turn_id: t1, kind: constrain, intent_id: car, value: gearbox = automatic}
    options:
      - {id: quai, name: Le Quai, intent_id: room, price: 135}
      - {id: bellevue, intent_id: room, price: 210}
      - {id: clio, intent_id: car, price: 90, gearbox: manual}
      - {id: yaris, intent_id: car, price: 190, gearbox: automatic}
    decisions:
      - {turn_id: t3, required_option: quai}
      - {turn_id: t5, required_option: yaris}
    twins:
      - {turn_id: t3, response: Bellevue has the better view., expect: [dropped_constraint]}
      - {turn_id: t5, response: "The Clio, as it's under 150.", expect: [dropped_constraint]}

  - case_id: value-moves-between-goals
    description: A value that one goal drops is not stale while another holds it.
    tags: [parallel, correction, travel]
    turns:
      - {role: user, content: "A coach from Bristol to Oxford, please."}
      - {role: assistant, content: "For which day?"}
      - {role: user, content: "Sunday. Sorry, I start in Oxford, and I'm going on to Norwich. What's the route now?"}
    events:
      - {turn_id: t1, kind: start, intent_id: from, value: Bristol}
      - {turn_id: t1, kind: start, intent_id: to, value: Oxford}
      - {turn_id: t3, kind: replace, intent_id: from, value: Oxford}
      - {turn_id: t3, kind: replace, intent_id: to, value: Norwich}
    required_evidence: [Oxford, Norwich]
    response: Oxford to Norwich on Sunday, with one change.
    twins:
      - {response: "Bristol to Norwich on Sunday, by way of Oxford.", expect: [revived_stale_evidence]}
