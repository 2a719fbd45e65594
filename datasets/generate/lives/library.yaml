# Model-written. The attributes, events and traits that a world may name under `use`.
attributes:
  - name: home
    noun: the move
    topic: [live, lived, living, move, moved, moving, relocate, hometown]
    values: [Bristol, Tucson, Halifax, Utrecht, Gdansk, Dunedin, Valencia, Aberdeen, Tacoma, Leipzig, Galway, Geelong, Tampere, Winnipeg, Graz]
    causes: [a rent rise, a noisy landlord, damp in the bedroom, a cheaper mortgage, an expired lease]
    event: the move to {value}
    state:
      - "[I live|I'm based|We live|I'm living] in {value}[| at the moment|, near the centre]."
      - "Home is {value}[ for me|, for better or worse| these days]."
      - "I've got a [small|rented|draughty] flat in {value}."
    prompt: ["[Whereabouts|Where] are you based?", "Which city are you in these days?"]
    change:
      - "[I|We] [moved|relocated|moved house] to {value} {when}."
      - "I left {old} {when} and [I live in|I'm living in|I'm now in] {value}."
      - "{When} I got the keys to my new place in {value}."
      - "Still surrounded by boxes, as I only moved from {old} to {value} {when}."
      - "Goodbye {old}: I settled in {value} {when}."
    recall: ["Back when I lived in {value}, I [knew every shortcut|never locked my bike].", "I used to live in {value}, and I still [get post from there|dream about it]."]
    plan: ["I'm [toying with|thinking about] moving to {value}, though nothing is decided.", "Part of me would love to live in {value} one day."]
    other: ["My {other} [lives in|has just moved to] {value}.", "I rang my {other}, who is settling in {value}."]
    ask: ["Where {do I} live now?", "Which city {am I} living in at the moment?", "Where {am I} based these days?"]
    ask_past: ["Where was {I} living on {date}?"]
    ask_when: ["When did {I} move to {value}?"]
    ask_why: ["Why did {I} move to {value}?"]
    ask_still: ["{Do I} currently live in {value}?"]
  - name: job
    noun: the change of job
    topic: [job, work, working, career, hired, employer]
    values: [librarian, paramedic, surveyor, florist, translator, electrician, bookkeeper, pharmacist, copywriter, barista, locksmith, optician, archivist, caterer, welder]
    causes: [a round of layoffs, a better salary, the night shifts, a bullying manager, the long commute]
    event: the new job as {a value}
    state:
      - "I work as {a value}[|, mostly weekdays]."
      - "I'm {a value}[ by trade|, in case that matters|]."
      - "My job, being {a value}, [keeps me on my toes|pays the bills]."
    prompt: ["What do you do for a living?", "What's your line of work?"]
    change:
      - "I started [a new job|work|working] as {a value} {when}."
      - "I [quit being|stopped being] {a old} {when}, and I'm {a value} now."
      - "{When} I had my first shift as {a value}."
      - "Career news: I [became|was taken on as|got hired as] {a value} {when}."
    recall: ["When I was {a value}, I [skipped lunch most days|had the oddest customers].", "I used to work as {a value}, which taught me patience."]
    plan: ["I might retrain as {a value} some day.", "I keep wondering what it would be like to work as {a value}."]
    other: ["My {other} [works as|has just become] {a value}.", "Being {a value} really suits my {other}."]
    ask: ["What is {my} current job?", "What {do I} do for a living now?", "What {do I} work as these days?"]
    ask_past: ["What was {my} job on {date}?"]
    ask_when: ["When did {I} start working as {a value}?"]
    ask_why: ["Why did {I} become {a value}?"]
    ask_still: ["{Do I} currently work as {a value}?"]
    leads_to: [home, mood]
  - name: partner
    noun: the new relationship
    topic: [partner, dating, boyfriend, girlfriend, husband, wife, married, relationship]
    values: [Anselm, Bronwen, Casimir, Delphine, Emeka, Farida, Gideon, Hollis, Imogen, Jasper, Kalinda, Lorcan]
    causes: [too many arguments, the distance, a broken promise, a chance meeting]
    event: the relationship with {value}
    state: ["My partner [is called|is] {value}[|, by the way].", "I'm [dating|seeing|going out with] {value}[| at the moment]."]
    prompt: ["Are you seeing anyone?"]
    change:
      - "{old} and I are over, and I started [dating|seeing] {value} {when}."
      - "I got together with {value} {when}, so I have a new partner."
      - "I broke up with {old}. {When} I [began going out with|started dating] {value}."
    recall: ["Back when I was dating {value}, we [argued about thermostats|ate out constantly].", "My ex, {value}, used to say the same."]
    plan: ["If things were different I might ask {value} out, but I won't."]
    other: ["My {other} is [dating|engaged to] {value}.", "My {other} has a new partner, {value}."]
    ask: ["Who is {my} partner now?", "Who {am I} dating at the moment?"]
    ask_past: ["Who was {my} partner on {date}?"]
    ask_when: ["When did {I} start dating {value}?"]
    ask_why: ["What led to {my} relationship with {value}?"]
    ask_still: ["{Am I} currently dating {value}?"]
    leads_to: [mood, home]
  - name: medication
    noun: the new prescription
    topic: [medication, prescription, prescribed, pills, tablets, medicine]
    values: [sertraline, propranolol, mirtazapine, citalopram, buspirone, fluoxetine, trazodone, venlafaxine, melatonin]
    causes: [constant nausea, bad headaches, a blood test, a dry mouth]
    event: the switch to {value}
    state: ["I take {value} [every day|with breakfast].", "[I'm on|The doctor has me on] {value}[| for now]."]
    prompt: ["Are you taking any medication?"]
    change:
      - "[The|My] doctor switched me from {old} to {value} {when}."
      - "I stopped {old} and started taking {value} {when}."
      - "New prescription {when}: I'm on {value} now."
    recall: ["When I was on {value}, I had very vivid dreams.", "I used to take {value}, and the box is still in a drawer."]
    plan: ["I read about {value} and wondered whether I should ask for it."]
    other: ["My {other} [takes|was put on] {value}."]
    ask: ["Which medication {am I} taking now?", "What is {my} current medication?"]
    ask_past: ["Which medication was {I} taking on {date}?"]
    ask_when: ["When did {I} start taking {value}?"]
    ask_why: ["Why did {I} switch to {value}?"]
    ask_still: ["{Am I} currently taking {value}?"]
    leads_to: [mood]
  - name: exercise
    noun: the new exercise routine
    topic: [exercise, workout, gym, sport, fitness, training]
    values: [swimming, pilates, rowing, bouldering, cycling, kickboxing, yoga, badminton, fencing, jogging, squash, judo]
    causes: [a sore knee, the price of classes, a timetable clash, plain boredom]
    event: taking up {value}
    state: ["For exercise I [stick to|do|rely on] {value}.", "{Value} is how I keep fit, [twice a week|when I can]."]
    prompt: ["What do you do for exercise?"]
    change:
      - "I gave up {old} and took up {value} {when}."
      - "{When} I swapped {old} for {value}."
      - "I started {value} {when}, and it's my only exercise now."
    recall: ["In my {value} days I was always hungry.", "I used to do {value}, and the kit is still in the cupboard."]
    plan: ["I'd like to try {value} if I ever find the time."]
    other: ["My {other} [has taken up|is mad about] {value}."]
    ask: ["What {do I} do for exercise now?", "How {do I} keep fit these days?"]
    ask_past: ["What did {I} do for exercise on {date}?"]
    ask_when: ["When did {I} take up {value}?"]
    ask_why: ["Why did {I} take up {value}?"]
    ask_still: ["Is {value} {my} current exercise?"]
    leads_to: [mood]
  - name: mood
    topic: [feel, feeling, felt, mood]
    values: [anxious, hopeful, lonely, restless, calm, irritable, numb, confident, overwhelmed, cheerful, gloomy, guilty]
    causes: [a family row, an old letter, a long phone call, a change of routine]
    event: starting to feel {value}
    state: ["I've been feeling {value} [lately|most days].", "I feel [pretty|rather|] {value} these days."]
    prompt: ["How have you been feeling?"]
    change:
      - "I started feeling {value} {when}, and it has stayed with me."
      - "My mood turned {when}: I'm not {old} any more, I'm {value}."
      - "Something shifted {when}, and I've felt {value} ever since."
    recall: ["Back when I was so {value}, I barely noticed the seasons."]
    plan: ["I wonder whether I would feel {value} in their position."]
    other: ["My {other} [has been feeling|seems very] {value}."]
    ask: ["How {am I} feeling these days?", "What is {my} mood at the moment?"]
    ask_past: ["How was {I} feeling on {date}?"]
    ask_when: ["When did {I} start feeling {value}?"]
    ask_why: ["What made {me} feel {value}?"]
    ask_still: ["{Am I} currently feeling {value}?"]
    ask_course: ["How has {my} mood shifted most recently?"]
  - {name: goal, label: main goal, topic: [goal, aim], causes: [a missed deadline, a mentor's advice, a birthday], values: [passing the driving test, learning Portuguese, clearing the overdraft, finishing the thesis, quitting nicotine, public speaking, building a portfolio, decluttering the attic, earning a diploma]}
  - {name: plan, label: subscription plan, topic: [subscription, tier], noun: the change of plan, leads_to: [payment], causes: [a storage limit, a price increase, a loyalty discount], values: [Starter, Bronze, Silver, Platinum, Flex, Premium, Enterprise, Essentials, Unlimited],
     change: ["I [switched|moved|changed] to the {value} plan {when}.", "{When} I dropped the {old} plan and signed up for {value}.", "My subscription went from {old} to {value} {when}."],
     state: ["I'm on the {value} plan.", "My subscription plan is {value}[|, billed monthly]."]}
  - {name: payment, label: payment method, topic: [payment, paying], causes: [a declined charge, a stolen wallet, lower fees], values: [PayPal, direct debit, Visa, Mastercard, bank transfer, Amex, Klarna, cheque, Revolut],
     state: ["I pay [by|with] {value}.", "My payment method is {value}."],
     change: ["I started paying by {value} instead of {old} {when}.", "{When} I changed my payment method to {value}."]}
  - {name: contact, label: preferred contact channel, topic: [contact, reach], causes: [too much spam, a lost password, poor reception], values: [email, WhatsApp, Slack, Telegram, SMS, Signal, Teams, landline, Discord]}
  - {name: router, label: router model, topic: [router, modem], causes: [dropped connections, a power surge, a recall notice], values: [RX-210, NB-47, KD-900, ZT-15, HM-330, QL-62, VP-808, WG-74, EC-505]}
  - {name: bank, label: bank, topic: [bank, banking], causes: [a branch closure, hidden charges, a welcome bonus], values: [Barclays, Santander, Monzo, Citibank, Rabobank, Nordea, Westpac, Scotiabank, Triodos]}
  - {name: carrier, label: mobile network, topic: [carrier, sim, roaming], causes: [roaming costs, a billing error, a family deal], values: [Vodafone, Verizon, Telstra, Telia, Rogers, Giffgaff, Swisscom, Optus, Lebara]}
  - {name: dentist, label: dentist, topic: [dentist, dental], causes: [a retirement, a waiting list, a botched filling], values: [Dr Okonkwo, Dr Lindqvist, Dr Marchetti, Dr Abara, Dr Whitlock, Dr Ferreira, Dr Nakagawa, Dr Szabo, Dr Quill]}

  - {name: cat, fixed: true, label: cat's name, topic: [cat, cats, kitten], values: [Biscuit, Juniper, Mochi, Pickle, Tofu, Waffles], state: ["My cat, {value}, [is asleep on the keyboard|has knocked a mug over].", "I have a cat called {value}."], other: ["My {other} has a cat called {value}."], plan: ["If I got another cat I might call it {value}."], ask: ["What is {my} cat called?", "What's the name of {my} cat?"]}
  - {name: car, fixed: true, label: car, topic: [car, cars, drive, driving], values: [Skoda, Subaru, Peugeot, Volvo, Mazda, Hyundai], state: ["I drive [an old|a second-hand] {value}.", "My car, the {value}, needs a wash."], other: ["My {other} drives {a value}."], plan: ["I'd buy {a value} if I won the lottery."], ask: ["What car {do I} drive?", "What make is {my} car?"]}
  - {name: allergy, fixed: true, label: allergy, topic: [allergy, allergic, allergies], values: [peanuts, shellfish, penicillin, latex, sesame, ragweed], state: ["I'm allergic to {value}[|, annoyingly].", "I have to avoid {value} because of my allergy."], other: ["My {other} is allergic to {value}."], plan: ["Imagine being allergic to {value}."], ask: ["What {am I} allergic to?"]}
  - {name: birthplace, fixed: true, label: birthplace, topic: [born, birthplace, home], values: [Nairobi, Cusco, Izmir, Cebu, Tromso, Accra], state: ["I was born in {value}[|, though I hardly remember it]."], other: ["My {other} was born in {value}."], plan: ["I sometimes wish I had been born in {value}."], ask: ["Where was {I} born?"]}
  - {name: instrument, fixed: true, label: instrument, topic: [instrument, music, band], values: [cello, banjo, oboe, accordion, trombone, harp], state: ["I play the {value}[, badly| in the evenings]."], other: ["My {other} plays the {value}."], plan: ["I wish I could play the {value}."], ask: ["Which instrument {do I} play?"]}
  - {name: degree, fixed: true, label: degree, topic: [degree, studied, university, college], values: [geology, linguistics, economics, zoology, philosophy, chemistry], state: ["I studied {value} at university.", "My degree is in {value}[|, not that I use it]."], other: ["My {other} studied {value}."], plan: ["I nearly chose {value} at university, but didn't."], ask: ["What did {I} study at university?", "What subject is {my} degree in?"]}
  - {name: middle name, fixed: true, label: middle name, topic: [middle name], values: [Aurelio, Winifred, Thaddeus, Marisol, Evander, Philippa]}
  - {name: blood type, fixed: true, label: blood type, topic: [blood], values: [AB negative, AB positive, O negative, O positive]}
  - {name: locker, fixed: true, label: locker number, topic: [locker], values: ["417", "862", "739", "154", "608", "293"]}
  - {name: cheese, fixed: true, label: favourite cheese, topic: [cheese], values: [Gouda, Stilton, Manchego, Halloumi, Gruyere, Roquefort]}
  - {name: insurer, fixed: true, label: insurer, topic: [insurer, insurance], values: [Allianz, Aviva, Generali, Mapfre, Hiscox, Chubb]}
  - {name: teacher, fixed: true, label: first teacher, topic: [teacher], values: [Mrs Alcott, Mr Penhale, Mrs Dunmore, Mr Oyelaran, Mrs Vasko, Mr Trask], state: ["My first teacher was {value}.", "{Value} was my very first teacher, and I still remember the chalk."], other: ["My {other}'s first teacher was {value}."], ask: ["Who was {my} first teacher?"]}
  - {name: ticket, fixed: true, label: membership number, topic: [membership], values: [MB-48213, MB-90577, MB-31648, MB-72904, MB-15830, MB-66021]}
  - {name: tattoo, fixed: true, label: tattoo, topic: [tattoo], values: [heron, compass, lighthouse, fern, dragonfly, anchor], state: ["I have a tattoo of {a value} on my ankle."], other: ["My {other} has a tattoo of {a value}."], plan: ["I might get a tattoo of {a value} one day."], ask: ["What is {my} tattoo of?"]}

events:
  - {name: pipe, event: the burst pipe, topic: [pipe, flood], leads_to: [home], tell: ["A pipe burst in my kitchen {when}.", "{When} I came back to a burst pipe and a soaked floor."], ask_when: ["When did the pipe burst?"]}
  - {name: ankle, event: the twisted ankle, topic: [ankle, injury], leads_to: [exercise], tell: ["I twisted my ankle on the stairs {when}."], ask_when: ["When did {I} twist an ankle?"]}
  - {name: funeral, event: the funeral, topic: [funeral], leads_to: [mood], tell: ["I went to my great-aunt's funeral {when}."], ask_when: ["When did {I} go to the funeral?"]}
  - {name: review, event: the performance review, topic: [appraisal, performance review], leads_to: [job, goal], tell: ["I had a rough performance review {when}."], ask_when: ["When was {my} performance review?"]}
  - {name: outage, event: the outage, topic: [outage], leads_to: [router, plan], tell: ["We had an outage {when} that lasted for hours."], ask_when: ["When was the outage?"]}
  - {name: fraud, event: the fraud alert, topic: [fraud], leads_to: [bank, payment], tell: ["I got a fraud alert on my account {when}."], ask_when: ["When did {I} get the fraud alert?"]}

traits:
  - name: hours
    topic: [night owl, early riser]
    ask: ["{Am I} more of an early riser or a night owl?"]
    poles:
      - {value: early riser, shows: ["I'd done the ironing before the sun was up.", "Five in the morning is the best hour, nobody else is about.", "I nodded off at nine again, halfway through a film.", "I was queuing when the bakery opened at six."]}
      - {value: night owl, shows: ["I was still reorganising shelves at two in the morning.", "My brain only switches on after midnight.", "I hit snooze five times again.", "I surfaced around noon, as I do whenever I can."]}
  - name: company
    topic: [introvert, extrovert]
    ask: ["{Do I} come across as an introvert or an extrovert?"]
    poles:
      - {value: introvert, shows: ["I slipped out of the party after half an hour and enjoyed the walk back alone.", "A whole weekend without speaking to anyone was bliss.", "I let calls ring out and text back later.", "Three meetings in a row and I needed a dark room."]}
      - {value: extrovert, shows: ["I ended up chatting with half the train carriage.", "I invited twenty people round and could have had more.", "One evening alone and I'm climbing the walls.", "I was the last to leave the party, as usual."]}
  - name: money
    topic: [frugal, spender]
    ask: ["With money, {am I} frugal or extravagant?"]
    poles:
      - {value: frugal, shows: ["I walked to a second shop to save forty pence.", "I've had these shoes resoled three times.", "I compared nine prices before buying a kettle.", "Teabags do two cups if you're patient."]}
      - {value: extravagant, shows: ["I went in for socks and came out with a leather jacket.", "I took a taxi for three streets because it looked like drizzle.", "I never look at the bill, I just tap.", "I ordered the tasting menu on a plain weeknight."]}
  - name: order
    topic: [organised, organized, chaotic]
    ask: ["{Am I} organised or chaotic by nature?"]
    poles:
      - {value: organised, shows: ["My spice jars are labelled and in alphabetical order.", "I packed for the trip three weeks ahead, from a checklist.", "Every receipt goes in its folder the day I get it.", "I colour-coded next year's calendar for fun."]}
      - {value: chaotic, shows: ["I found my keys in the fridge again.", "I turned up a day late because the note was under a pile of laundry.", "There are nine thousand unread messages in my inbox.", "I packed ten minutes before leaving and forgot trousers."]}
