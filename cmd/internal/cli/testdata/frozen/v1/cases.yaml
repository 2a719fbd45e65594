format_version: 1
cases:
  - case_id: moved-booking
    owner: bookings
    ticket: B-12
    turns:
      - {role: user, content: "Book a table for Monday."}
      - {role: user, content: "Make that Friday."}
    events:
      - {turn_id: t1, kind: start, intent_id: table, value: Monday}
      - {turn_id: t2, kind: replace, intent_id: table, value: Friday}
    required_evidence: [Friday]
    response: Your table is booked for Monday.
