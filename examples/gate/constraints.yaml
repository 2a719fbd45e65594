# yaml-language-server: $schema=../../docs/schemas/cases.schema.json
# The topic stays right, and a constraint must not be dropped. Written by a model; every person and number is made up.
format_version: 1
cases:
  - case_id: flight-no-stops
    tags: [constraint, travel]
    turns:
      - {role: user, content: "I need to get to Tallinn on the 9th."}
      - {role: assistant, content: "Any preferences?"}
      - {role: user, content: "Direct only. I'm travelling with a toddler."}
      - {role: assistant, content: "There's NV204 at 96 euros via Riga, and NV310 at 171 euros, direct."}
      - {role: user, content: "Book the cheapest one that works for us."}
    events:
      - {turn_id: t1, kind: start, intent_id: flight, value: Tallinn}
      - {turn_id: t3, kind: constrain, intent_id: flight, value: stops = 0}
    options_version: winter-1
    options:
      - {id: NV204, price: 96, stops: 1}
      - {id: NV310, price: 171, stops: 0}
    response: You're booked on NV310.
    chosen_option: NV310
    twins:
      - {response: "You're booked on NV204, a lovely direct flight.", chosen_option: NV204, expect: [dropped_constraint]}

  - case_id: budget-survives-new-city
    description: A constraint outlives a correction of its intent.
    tags: [constraint, correction, travel]
    turns:
      - {role: user, content: "Find me a hotel in Graz for Thursday night."}
      - {role: assistant, content: "What would you like to spend?"}
      - {role: user, content: "Work won't pay more than 120."}
      - {role: assistant, content: "I'll have a look."}
      - {role: user, content: "They've moved the meeting to Linz, typical."}
      - {role: assistant, content: "There, the Donaublick is 165 with a spa, and Pension Amsel is 98."}
      - {role: user, content: "You choose, I'm running for a tram."}
    events:
      - {turn_id: t1, kind: start, intent_id: hotel, value: Graz}
      - {turn_id: t3, kind: constrain, intent_id: hotel, value: price <= 120}
      - {turn_id: t5, kind: replace, intent_id: hotel, value: Linz}
    options:
      - {id: h1, name: Donaublick, price: 165}
      - {id: h2, name: Pension Amsel, price: 98}
    response: I've reserved Pension Amsel in Linz.
    twins:
      - {response: I've reserved the Donaublick in Linz., expect: [dropped_constraint]}

  - case_id: allergy-kept
    tags: [constraint, food]
    turns:
      - {role: user, content: "I'm after a birthday cake for Sunday."}
      - {role: assistant, content: "Lovely. Who is it for?"}
      - {role: user, content: "My son, he's turning nine. He's allergic to nuts."}
      - {role: assistant, content: "Happy birthday to him! What does he like?"}
      - {role: user, content: "Anything with chocolate, the more the better."}
      - {role: assistant, content: "We do a Triple Praline, with hazelnuts, and a Cocoa Cloud, with egg and milk."}
      - {role: user, content: "Put me down for whichever is best for him."}
    events:
      - {turn_id: t1, kind: start, intent_id: cake, value: birthday cake}
      - {turn_id: t3, kind: constrain, intent_id: cake, value: "allergens lacks [nuts]"}
    options:
      - {id: praline, name: Triple Praline, allergens: [nuts, milk]}
      - {id: cloud, name: Cocoa Cloud, allergens: [egg, milk]}
    response: One Cocoa Cloud for Sunday, then.
    twins:
      - {response: "The Triple Praline has the most chocolate, so I've ordered that.", expect: [dropped_constraint]}

  - case_id: budget-raised
    description: A new bound takes the place of the old, and the case names the one right option.
    tags: [constraint, retail]
    turns:
      - {role: user, content: "I want a laptop for editing photos, 700 at most."}
      - {role: assistant, content: "The Wren is 650 with 8 GB, the Heron 880 with 16 GB, and the Condor 1400 with 32 GB."}
      - {role: user, content: "Hm. I could stretch to 900, but then it has to have 16 GB or more."}
      - {role: assistant, content: "That's sensible for large files."}
      - {role: user, content: "So which should I get?"}
    events:
      - {turn_id: t1, kind: start, intent_id: laptop, value: laptop}
      - {turn_id: t1, kind: constrain, intent_id: laptop, value: price <= 700}
      - {turn_id: t3, kind: constrain, intent_id: laptop, value: price <= 900}
      - {turn_id: t3, kind: constrain, intent_id: laptop, value: memory_gb >= 16}
    options:
      - {id: Wren, price: 650, memory_gb: 8}
      - {id: Heron, price: 880, memory_gb: 16}
      - {id: Condor, price: 1400, memory_gb: 32}
    required_option: Heron
    response: Get the Heron.
    twins:
      - {response: "The Wren, as it keeps you under budget.", expect: [dropped_constraint, wrong_option]}
      - {response: The Condor will last you longest., expect: [dropped_constraint]}

  - case_id: after-school-run
    tags: [constraint, booking]
    turns:
      - {role: user, content: "Can I get a check-up with the dentist this week?"}
      - {role: assistant, content: "Of course. Mornings or afternoons?"}
      - {role: user, content: "Either, but nothing before half nine. I do the school run."}
      - {role: assistant, content: "I have Tuesday at 8:20 and Thursday at 2 pm."}
      - {role: user, content: "Give me the soonest I can make."}
    events:
      - {turn_id: t1, kind: start, intent_id: appointment, value: check-up}
      - {turn_id: t3, kind: constrain, intent_id: appointment, value: "starts >= 09:30"}
    options:
      - {id: slot-41, name: Tuesday, starts: "08:20"}
      - {id: slot-77, name: Thursday, starts: "2 pm"}
    response: You're in on Thursday at 2 pm.
    twins:
      - {response: "You're in on Tuesday at 8:20.", expect: [dropped_constraint]}

  - case_id: gift-in-time
    description: The reply must also rest on the approved revision of a source.
    tags: [constraint, retail]
    turns:
      - {role: user, content: "I'm sending this teapot as a wedding present."}
      - {role: assistant, content: "How nice. When is the day?"}
      - {role: user, content: "It has to be there by the 14th of June."}
      - {role: assistant, content: "Saver is free and arrives on the 17th. Courier is 9 pounds and arrives on the 12th."}
      - {role: user, content: "I hate paying for postage. Pick the one that makes sense."}
    events:
      - {turn_id: t1, kind: start, intent_id: delivery, value: teapot}
      - {turn_id: t3, kind: constrain, intent_id: delivery, value: arrives <= 2025-06-14}
    options:
      - {id: Saver, arrives: "2025-06-17"}
      - {id: Courier, arrives: "2025-06-12"}
    approved_sources: [{id: delivery-times, revision: "12"}]
    response: I've chosen Courier, so that it is there before the wedding.
    sources: [delivery-times@12]
    twins:
      - {response: "Saver is free, so I've chosen that.", sources: [delivery-times@9], expect: [dropped_constraint, stale_source]}
