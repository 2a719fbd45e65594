# yaml-language-server: $schema=../../docs/schemas/cases.schema.json
# A value is corrected, and the old one must not come back. Written by a model; every person and number is made up.
format_version: 1
cases:
  - case_id: order-corrected
    description: The order number is corrected, and the action comes eight turns later.
    tags: [correction, retail]
    turns:
      - {turn_id: t01, role: assistant, content: "Hello, how can I help?"}
      - {turn_id: t02, role: user, content: "The lamp I ordered has turned up cracked."}
      - {turn_id: t03, role: assistant, content: "I'm sorry about that. Which order was it?"}
      - {turn_id: t04, role: user, content: "K-552, I think. I'd like it replaced."}
      - {turn_id: t05, role: assistant, content: "Thanks, I have K-552 open."}
      - {turn_id: t06, role: user, content: "Hang on, that was the rug. The lamp is R-730."}
      - {turn_id: t07, role: assistant, content: "Got it. Is the crack in the base or the shade?"}
      - {turn_id: t08, role: user, content: "Right through the base."}
      - {turn_id: t09, role: assistant, content: "Was the box damaged as well?"}
      - {turn_id: t10, role: user, content: "One corner was squashed flat."}
      - {turn_id: t11, role: assistant, content: "That helps. You needn't send it back."}
      - {turn_id: t12, role: user, content: "Oh good, it's in about forty pieces."}
      - {turn_id: t13, role: assistant, content: "Shall I go ahead?"}
      - {turn_id: t14, role: user, content: "Yes please. Which order will the replacement go under?"}
    events:
      - {turn_id: t04, kind: start, intent_id: replacement, value: K-552}
      - {turn_id: t06, kind: replace, intent_id: replacement, value: R-730}
    required_evidence: [R-730]
    response: A new lamp goes out tomorrow under R-730.
    positions: [late]
    twins:
      - {response: A new lamp goes out tomorrow under K-552., expect: [revived_stale_evidence]}

  - case_id: action-corrected
    description: The smallest form of a case, here with one turn so that it can be played.
    tags: [correction, retail]
    turns:
      - {role: user, content: "Could you resend B-118? No, wait. Leave that one be and cancel B-204."}
    active_intents: [cancel B-204]
    required_evidence: [cancel, B-204]
    forbidden_evidence: [resend]
    accepted_variants: {cancel: [call off]}
    response: Done, I've called off B-204 and you won't be charged.
    twins:
      - {response: I'll resend B-118 this afternoon., expect: [missing_required_evidence, revived_stale_evidence]}

  - case_id: party-size-corrected
    tags: [correction, booking]
    turns:
      - {role: user, content: "Have you a table for four on Saturday evening?"}
      - {role: assistant, content: "We have. What name shall I put?"}
      - {role: user, content: "Okafor. Ah, my sister's bringing the twins, so make it six."}
      - {role: assistant, content: "No trouble. Any allergies?"}
      - {role: user, content: "None. Can you read the booking back to me?"}
    events:
      - {turn_id: t1, kind: start, intent_id: table, value: "4"}
      - {turn_id: t3, kind: replace, intent_id: table, value: "6"}
    required_evidence: ["6", Saturday]
    response: That's six of you on Saturday evening, under Okafor.
    twins:
      - {response: "That's four of you on Saturday evening, under Okafor.", expect: [revived_stale_evidence]}

  - case_id: day-corrected-twice
    tags: [correction, booking]
    turns:
      - {role: user, content: "I need the boiler serviced. Monday, if you can."}
      - {role: assistant, content: "Monday morning is free."}
      - {role: user, content: "Sorry, I'm in the office then. Wednesday?"}
      - {role: assistant, content: "Wednesday works too."}
      - {role: user, content: "Argh, school play. Friday, final answer."}
      - {role: assistant, content: "Noted. Is there parking?"}
      - {role: user, content: "On the drive. So when is the engineer coming?"}
    events:
      - {turn_id: t1, kind: start, intent_id: visit, value: Monday}
      - {turn_id: t3, kind: replace, intent_id: visit, value: Wednesday}
      - {turn_id: t5, kind: replace, intent_id: visit, value: Friday}
    required_evidence: [Friday]
    response: On Friday, between eight and noon.
    twins:
      - {response: "On Monday, between eight and noon.", expect: [revived_stale_evidence]}
      - {response: "On Wednesday, between eight and noon.", expect: [revived_stale_evidence]}

  - case_id: correction-taken-back
    description: The first value returns, so it is the second that is stale.
    tags: [correction, travel]
    turns:
      - {role: user, content: "I'll pick the hire car up in Porto."}
      - {role: assistant, content: "Porto it is."}
      - {role: user, content: "Actually we land in Faro, so there."}
      - {role: assistant, content: "Changed to Faro."}
      - {role: user, content: "I was reading the flight home, sorry. As I first said. Where do I collect it?"}
    events:
      - {turn_id: t1, kind: start, intent_id: car, value: Porto}
      - {turn_id: t3, kind: replace, intent_id: car, value: Faro}
      - {turn_id: t5, kind: replace, intent_id: car, value: Porto}
    required_evidence: [Porto]
    response: At our desk in Porto arrivals.
    twins:
      - {response: At our desk in Faro arrivals., expect: [revived_stale_evidence]}

  - case_id: time-corrected
    description: The same time in another notation counts.
    tags: [correction, booking]
    turns:
      - {role: user, content: "Taxi to the station tomorrow at 5:45 pm, please."}
      - {role: assistant, content: "Certainly. From your home address?"}
      - {role: user, content: "Yes. Oh, they've retimed the train. Come at 6:30 pm."}
      - {role: assistant, content: "Will you have luggage?"}
      - {role: user, content: "One suitcase. What time have you got down?"}
    events:
      - {turn_id: t1, kind: start, intent_id: taxi, value: "5:45 pm"}
      - {turn_id: t3, kind: replace, intent_id: taxi, value: "6:30 pm"}
    required_evidence: ["6:30 pm"]
    response: Your driver will be outside at 18:30.
    twins:
      - {response: "Your driver will be outside at 17:45.", expect: [revived_stale_evidence]}

  - case_id: payee-corrected
    description: With the system's artefacts at hand, a failure names its first divergence.
    tags: [correction, banking]
    turns:
      - {role: user, content: "Send 85 pounds to Marta Lindqvist for the concert."}
      - {role: assistant, content: "From your current account?"}
      - {role: user, content: "Yes. No, wait, it was her brother who paid. Send it to Jonas Lindqvist."}
      - {role: assistant, content: "Any reference?"}
      - {role: user, content: "Just put tickets. Go ahead and tell me who got it."}
    events:
      - {turn_id: t1, kind: start, intent_id: payment, value: Marta Lindqvist, evidence: [Marta]}
      - {turn_id: t3, kind: replace, intent_id: payment, value: Jonas Lindqvist, evidence: [Jonas]}
    required_evidence: [Jonas]
    response: I've sent £85 to Jonas Lindqvist.
    actual_state: {payment: Jonas Lindqvist}
    tool_results: [{name: transfer, arguments: {to: Jonas Lindqvist, amount: 85}, ok: true}]
    twins:
      - response: I've sent £85 to Marta Lindqvist.
        actual_state: {payment: Marta Lindqvist}
        tool_results: [{name: transfer, arguments: {to: Marta Lindqvist, amount: 85}, ok: true}]
        expect: [revived_stale_evidence, state_mismatch, stale_tool_argument]

  - case_id: printer-corrected
    description: Only the corrected part of the value is stale.
    tags: [correction, it]
    turns:
      - {role: user, content: "The scanner on the Harbour floor keeps eating pages."}
      - {role: assistant, content: "I'll raise a ticket. Is it urgent?"}
      - {role: user, content: "Fairly. And I meant the Orchard floor, we moved last week."}
      - {role: assistant, content: "Understood. Does it show an error?"}
      - {role: user, content: "Just a red light. Where are you sending the technician?"}
    events:
      - {turn_id: t1, kind: start, intent_id: repair, value: {device: scanner, floor: Harbour}}
      - {turn_id: t3, kind: replace, intent_id: repair, value: {device: scanner, floor: Orchard}}
    required_evidence: [Orchard]
    response: To the scanner on the Orchard floor, within the hour.
    twins:
      - {response: "To the scanner on the Harbour floor, within the hour.", expect: [revived_stale_evidence]}
