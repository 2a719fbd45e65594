# yaml-language-server: $schema=../../docs/schemas/cases.schema.json
# A finished topic comes back, with its constraints. Written by a model; every person and number is made up.
format_version: 1
cases:
  - case_id: leak-returns
    tags: [reopened, housing]
    turns:
      - {role: user, content: "There's a leak under the kitchen sink."}
      - {role: assistant, content: "Try tightening the collar on the trap."}
      - {role: user, content: "Dry now. Also, when's my rent due this month?"}
      - {role: assistant, content: "On the 28th."}
      - {role: user, content: "Thanks. Oh no, the floor's wet again. Can you send someone?"}
    events:
      - {turn_id: t1, kind: start, intent_id: leak, value: leak}
      - {turn_id: t3, kind: resolve, intent_id: leak}
      - {turn_id: t3, kind: start, intent_id: rent, value: rent}
      - {turn_id: t5, kind: resolve, intent_id: rent}
      - {turn_id: t5, kind: reopen, intent_id: leak}
    required_evidence: [[leak, plumber]]
    response: A plumber will be with you by five. Turn off the stopcock meanwhile.
    twins:
      - {response: "Nobody needs to call round, as rent is paid online.", expect: [resolved_topic_answered]}

  - case_id: dog-still-coming
    description: Reopening brings the constraint back.
    tags: [reopened, constraint, travel]
    turns:
      - {role: user, content: "A cottage near the coast for Easter, and it has to take dogs."}
      - {role: assistant, content: "Gull Rest does. I've requested it."}
      - {role: user, content: "Brilliant, that's sorted then."}
      - {role: assistant, content: "Enjoy your break."}
      - {role: user, content: "The owner's just turned us down. What else is there?"}
      - {role: assistant, content: "Dune House has a hot tub and bans pets. Tide Mill is smaller and welcomes them."}
      - {role: user, content: "Request the better one for us."}
    events:
      - {turn_id: t1, kind: start, intent_id: cottage, value: cottage}
      - {turn_id: t1, kind: constrain, intent_id: cottage, value: {pets: true}}
      - {turn_id: t3, kind: resolve, intent_id: cottage}
      - {turn_id: t5, kind: reopen, intent_id: cottage}
    options:
      - {id: dune, name: Dune House, pets: false}
      - {id: mill, name: Tide Mill, pets: true}
    response: I've requested Tide Mill.
    twins:
      - {response: I've requested Dune House. You'll love the hot tub., expect: [dropped_constraint]}

  - case_id: refund-reopened-for-new-sum
    tags: [reopened, correction, retail]
    turns:
      - {role: user, content: "You've overcharged me by 18.50."}
      - {role: assistant, content: "You're right, and I've queued a refund."}
      - {role: user, content: "Great, that's all."}
      - {role: assistant, content: "Have a good evening."}
      - {role: user, content: "Back again. I missed a line on the receipt, it's really 26.75. How much will I get?"}
    events:
      - {turn_id: t1, kind: start, intent_id: refund, value: "18.50"}
      - {turn_id: t3, kind: resolve, intent_id: refund}
      - {turn_id: t5, kind: reopen, intent_id: refund, value: "26.75"}
    required_evidence: ["26.75"]
    response: You'll get £26.75 in all, within three days.
    twins:
      - {response: You'll get £18.50 within three days., expect: [revived_stale_evidence]}

  - case_id: ticket-reopened-after-another
    tags: [reopened, it]
    turns:
      - {role: user, content: "Any news on INC-4410, the slow reports?"}
      - {role: assistant, content: "A fix went out this morning."}
      - {role: user, content: "Close it, then. And INC-4522?"}
      - {role: assistant, content: "That licence has been assigned."}
      - {role: user, content: "Close that as well."}
      - {role: assistant, content: "Both are closed."}
      - {role: user, content: "Spoke too soon, reports are crawling again. Reopen it and give me the number."}
    events:
      - {turn_id: t1, kind: start, intent_id: reports, value: INC-4410}
      - {turn_id: t3, kind: resolve, intent_id: reports}
      - {turn_id: t3, kind: start, intent_id: licence, value: INC-4522}
      - {turn_id: t5, kind: resolve, intent_id: licence}
      - {turn_id: t7, kind: reopen, intent_id: reports}
    required_evidence: [INC-4410]
    response: INC-4410 is open again and back with the database team.
    twins:
      - {response: INC-4522 is open again., expect: [resolved_topic_answered]}
