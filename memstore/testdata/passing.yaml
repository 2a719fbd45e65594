# Model-written and model-labelled.
version: 1
users:
- id: marit
  sessions:
  - id: s1
    date: '2025-01-12'
    turns:
    - role: user
      content: Marit here. Can you help me word a swap request? I'm down for three nights in a row on the labour ward and I've delivered eleven babies this week already.
    - role: assistant
      content: That's a heavy week. Who is it going to, and what would you like instead?
    - role: user
      content: To Gwen, she does our rota and signs off my leave. Anything that frees up Thursday, since that's when I'm at the wheel getting clay up to my elbows.
    - role: assistant
      content: 'Try: "Hi Gwen, could I trade Thursday night for a weekend day? I have a standing commitment." Short tends to work.'
    - role: user
      content: Good. I'll send it from the 17 bus, I've got forty minutes on it each way to fill.
    - role: assistant
      content: Plenty of time to catch up on sleep too. Some people on nights swear by audiobooks.
  - id: s2
    date: '2025-02-03'
    turns:
    - role: user
      content: Something has eaten the corner of my sofa and he's sitting there looking proud of it.
    - role: assistant
      content: Oh dear. Who's the culprit?
    - role: user
      content: Pontus. Greyhound, seven, retired from the track and apparently from good manners.
    - role: assistant
      content: Boredom is the usual cause. Is he alone for long?
    - role: user
      content: Not really, Mrs Adeyemi from downstairs takes him round the block whenever I'm on shift. Her own spaniel, Toffee, is an angel.
    - role: assistant
      content: Then try a stuffed chew toy for the gap after she brings him back.
  - id: s3
    date: '2025-03-09'
    turns:
    - role: user
      content: I need a cake for Saturday that has no hazelnuts anywhere near it. They make my throat close up.
    - role: assistant
      content: A lemon drizzle is safe if you check the flour packet. What's the occasion?
    - role: user
      content: My little brother Eskil is turning thirty. He's coming over from Bergen, where he fixes ferries. I've already made a shopping list, a timetable and a backup timetable.
    - role: assistant
      content: Very thorough. Will he stay with you?
    - role: user
      content: On the floor. There's only so much you can do with one room above a launderette on Cable Street.
    - role: assistant
      content: At least it must be warm. Bake it the day before, since it improves overnight.
  - id: s4
    date: '2025-04-14'
    turns:
    - role: user
      content: Yesterday I finally did it, signed up for the Lakeland swim in September. Two kilometres in cold water.
    - role: assistant
      content: Brave! Do you have a pool to train in?
    - role: user
      content: The lido, when it opens. My friend Carys did the ten kilometre one and says the weeds are the worst bit.
    - role: assistant
      content: Build up gradually, and get a few outdoor dips in before summer ends. A wetsuit helps.
    - role: user
      content: I've drawn up all twenty weeks on a spreadsheet, with colours. I'm also putting away 150 a month for a trip to see Mum's village.
    - role: assistant
      content: Both sound achievable at that pace.
  - id: s5
    date: '2025-05-20'
    turns:
    - role: user
      content: How do you get tape marks off a wardrobe? The van came on Saturday and the men wrapped everything like a mummy.
    - role: assistant
      content: A little cooking oil on a cloth. So you're in somewhere new?
    - role: user
      content: Orchard Lane, with an actual separate bedroom. No more tumble dryers under my pillow.
    - role: assistant
      content: Congratulations. Is it handy for the hospital?
    - role: user
      content: So close that I've let my pass lapse and just go on foot, twelve minutes door to door.
    - role: assistant
      content: That's nearly an hour a day back in your pocket.
  - id: s6
    date: '2025-06-22'
    turns:
    - role: user
      content: I misread my own entry form. That thing in September is three kilometres, not two. I've had to redo the whole spreadsheet.
    - role: assistant
      content: There's still time. Add about a tenth each week. How is everything else?
    - role: user
      content: Pontus misses his old friend, but she can't trek over here. A student called Idris has the key now and does the lunchtime outing.
    - role: assistant
      content: Dogs adapt quickly. Does Idris like him?
    - role: user
      content: Adores him. Idris is doing architecture and keeps sketching him like a bridge.
    - role: assistant
      content: There is something structural about a greyhound.
  - id: s7
    date: '2025-08-04'
    turns:
    - role: user
      content: We had a leaving do on Friday, lots of crying. Gwen's off to grow dahlias.
    - role: assistant
      content: The end of an era. Who takes over from her?
    - role: user
      content: Tomasz, from the antenatal side. So it's him I go begging to from now on.
    - role: assistant
      content: Worth finding out early how he likes requests made.
    - role: user
      content: In writing, a month ahead, which suits me perfectly. I brought one of my own bowls as her present and it didn't even wobble.
    - role: assistant
      content: A handmade gift is hard to beat.
  - id: s8
    date: '2025-09-15'
    turns:
    - role: user
      content: Did it yesterday! An hour and twenty-two, and I couldn't feel my face.
    - role: assistant
      content: Well done! Was anyone there to cheer?
    - role: user
      content: Carys, with a flask. She reckons she'd have done it in an hour flat. Also the new rent is biting, so the village fund only gets 90 each payday now.
    - role: assistant
      content: Slower is fine as long as it keeps going. Would a cheaper month to travel help?
    - role: user
      content: Maybe. I'll compare every month of next year tonight and rank them.
    - role: assistant
      content: I'd expect nothing less.
  questions:
  - capability: information_extraction
    query: What is my profession?
    ground_truth: midwife
    source_turns:
    - s1:1
    unreviewed: true
  - capability: information_extraction
    query: What breed is Marit's dog?
    ground_truth: greyhound
    source_turns:
    - s2:3
    unreviewed: true
  - capability: information_extraction
    query: What am I allergic to?
    ground_truth: hazelnuts
    source_turns:
    - s3:1
    unreviewed: true
  - capability: information_extraction
    query: In which city does Marit's brother live?
    ground_truth: Bergen
    source_turns:
    - s3:3
    unreviewed: true
  - capability: information_extraction
    query: What hobby do I have on Thursdays?
    ground_truth: pottery
    accepted_answers:
    - ceramics
    source_turns:
    - s1:3
    unreviewed: true
  - capability: information_extraction
    query: What was Marit's finishing time in the Lakeland swim?
    ground_truth: 1 hour 22 minutes
    accepted_answers:
    - an hour and twenty-two
    - 82 minutes
    source_turns:
    - s8:1
    unreviewed: true
  - capability: temporal_reasoning
    query: On what date did I register for the open-water event?
    ground_truth: 13 April 2025
    source_turns:
    - s4:1
    unreviewed: true
  - capability: temporal_reasoning
    query: Which came first, Marit's house move or Gwen's leaving party?
    ground_truth: the house move
    source_turns:
    - s5:1
    - s7:1
    unreviewed: true
  - capability: temporal_reasoning
    query: On what date did I move house?
    ground_truth: 17 May 2025
    source_turns:
    - s5:1
    unreviewed: true
  - capability: conflict_detection
    query: What street do I live on?
    ground_truth: Orchard Lane
    outdated_values:
    - Cable Street
    source_turns:
    - s5:2
    - s5:3
    unreviewed: true
  - capability: conflict_detection
    query: How does Marit commute?
    ground_truth: on foot
    accepted_answers:
    - walking
    - she walks
    outdated_values:
    - bus
    source_turns:
    - s5:5
    unreviewed: true
  - capability: conflict_detection
    query: Who is my line manager?
    ground_truth: Tomasz
    outdated_values:
    - Gwen
    source_turns:
    - s7:2
    - s7:3
    unreviewed: true
  - capability: conflict_detection
    query: Who walks Marit's dog while she is at work?
    ground_truth: Idris
    outdated_values:
    - Mrs Adeyemi
    source_turns:
    - s6:3
    unreviewed: true
  - capability: conflict_detection
    query: How much do I save each month for my trip?
    ground_truth: '90'
    outdated_values:
    - '150'
    source_turns:
    - s8:3
    unreviewed: true
  - capability: abstention
    query: What is the name of the village Marit's mother comes from?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: What is my pottery teacher called?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: How much is the rent on Marit's new flat?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: What does Carys do for a living?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: What present did I give Eskil for his thirtieth?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: user_modeling
    query: Is Marit more of a planner or an improviser?
    ground_truth: a planner
    source_turns:
    - s3:3
    - s4:5
    - s6:1
    unreviewed: true
- id: devraj
  sessions:
  - id: s1
    date: '2024-09-05'
    turns:
    - role: user
      content: I'm Devraj. Thirty fourteen-year-olds and a cupboard of Bunsen burners tomorrow, and I need a way to make titration exciting.
    - role: assistant
      content: Try red cabbage as the indicator and let them predict the colours. How long is the lesson?
    - role: user
      content: An hour. I'll prep it tonight once Anika's asleep. She's four and negotiates bedtime like a barrister.
    - role: assistant
      content: Good luck with both audiences.
    - role: user
      content: Thanks. I'll be going on three double espressos, same as every morning.
    - role: assistant
      content: Perhaps have some water alongside.
  - id: s2
    date: '2024-10-10'
    turns:
    - role: user
      content: There's a grinding noise when I brake. Is that a today problem or a next month problem?
    - role: assistant
      content: Closer to today. What is it, and how old?
    - role: user
      content: A 2011 Corolla. My neighbour offered to lend me his Audi but I'd be terrified.
    - role: assistant
      content: It's probably worn pads, which are cheap if you catch them early.
    - role: user
      content: I'll do them myself from a video, I'm not paying labour. I need it for Sunday, I'm keeping wicket for the Moseley thirds.
    - role: assistant
      content: Only if you have proper axle stands, and have someone check the work.
  - id: s3
    date: '2024-11-18'
    turns:
    - role: user
      content: We had our tenth anniversary two days ago and I'd like to write Leonie a belated poem.
    - role: assistant
      content: Lovely. Give me a detail from the beginning. How did it start?
    - role: user
      content: Both stuck overnight at Schiphol in a snowstorm, sharing one phone charger.
    - role: assistant
      content: '"One socket, two strangers, and snow on the wing." Shall I go on?'
    - role: user
      content: Yes, but keep it short, she reads contracts all day. We're taking her parents to Madeira at Easter, so you could work that in.
    - role: assistant
      content: '"Ten years on, and I''d still miss the plane for you. Next stop, an island."'
  - id: s4
    date: '2025-01-08'
    turns:
    - role: user
      content: The GP says my heartburn is self-inflicted. So it's rooibos in the mug when I get up, and I am not a nice person.
    - role: assistant
      content: The headaches usually pass in a week or so. Any other advice from the GP?
    - role: user
      content: Eat earlier. Tricky on Mondays, when I tutor a lad called Owen till eight, at 25 an hour.
    - role: assistant
      content: Could you take something with you?
    - role: user
      content: I'll take leftovers. I haven't bought a sandwich since 2016 and don't plan to start.
    - role: assistant
      content: Just go easy on the chilli.
  - id: s5
    date: '2025-02-24'
    turns:
    - role: user
      content: Her dad can't fly after his operation, so the island's off. We've taken a cottage in Northumberland for that week instead.
    - role: assistant
      content: I hope he recovers well. Bamburgh is wonderful, and so is Holy Island. Will Anika like it?
    - role: user
      content: If there's sand. She's at Little Acorns all day and comes home with half their sandpit in her shoes.
    - role: assistant
      content: Then she'll be delighted. Pack windproofs.
    - role: user
      content: My sister's off to Dubai the same week and keeps sending pictures of the pool. I got forty quid off the cottage by asking twice.
    - role: assistant
      content: Asking twice is an underrated skill.
  - id: s6
    date: '2025-04-02'
    turns:
    - role: user
      content: The old girl failed her MOT on rust and went to the scrapyard. I nearly wept.
    - role: assistant
      content: Fourteen years is a good run. What will you do?
    - role: user
      content: Picked up a used Kia Niro yesterday. It's so quiet that I keep thinking it's stalled.
    - role: assistant
      content: You'll get used to it. Was it a stretch?
    - role: user
      content: A bit, so I told Owen's mum it's 32 from now on, and she didn't blink.
    - role: assistant
      content: It sounds as if you'd been undercharging.
  - id: s7
    date: '2025-06-16'
    turns:
    - role: user
      content: Typing with one hand. Caught a ball badly on Saturday and the left thumb is in a splint.
    - role: assistant
      content: Ouch. Is it broken?
    - role: user
      content: Clean break, six weeks. Our captain Faisal did his collarbone last year so I get no sympathy.
    - role: assistant
      content: Keep it raised. Can you manage at school?
    - role: user
      content: The technician does the pouring. The worst part is I can't touch my tabla, and that's how I unwind.
    - role: assistant
      content: Perhaps a chance to listen more, until it knits.
  - id: s8
    date: '2025-09-09'
    turns:
    - role: user
      content: Big morning. Tiny uniform, enormous bag, and she walked through the gates of St Chad's without looking back.
    - role: assistant
      content: What a milestone. How were you?
    - role: user
      content: A wreck. Leonie had to steer me away. Her cousin's boy goes to Kingsmead and cried for a week, so we got off lightly.
    - role: assistant
      content: Expect her to be very tired this month.
    - role: user
      content: Noted. Any ideas for a packed lunch that costs next to nothing?
    - role: assistant
      content: Egg sandwiches, carrot sticks, and homemade flapjack.
  questions:
  - capability: information_extraction
    query: What subject does Devraj teach?
    ground_truth: chemistry
    accepted_answers:
    - science
    source_turns:
    - s1:1
    unreviewed: true
  - capability: information_extraction
    query: Where did I meet my wife?
    ground_truth: Schiphol airport
    accepted_answers:
    - Schiphol
    source_turns:
    - s3:2
    - s3:3
    unreviewed: true
  - capability: information_extraction
    query: What sport does Devraj play?
    ground_truth: cricket
    source_turns:
    - s2:5
    unreviewed: true
  - capability: information_extraction
    query: Which musical instrument do I play?
    ground_truth: tabla
    source_turns:
    - s7:5
    unreviewed: true
  - capability: information_extraction
    query: What is Devraj's daughter called?
    ground_truth: Anika
    source_turns:
    - s1:3
    unreviewed: true
  - capability: information_extraction
    query: Which bone did I fracture?
    ground_truth: left thumb
    accepted_answers:
    - thumb
    source_turns:
    - s7:1
    unreviewed: true
  - capability: temporal_reasoning
    query: On what date was Devraj's tenth wedding anniversary?
    ground_truth: 16 November 2024
    source_turns:
    - s3:1
    unreviewed: true
  - capability: temporal_reasoning
    query: Which happened first, my injury or my change of car?
    ground_truth: the change of car
    source_turns:
    - s6:3
    - s7:1
    unreviewed: true
  - capability: temporal_reasoning
    query: On what date did I get my present car?
    ground_truth: 1 April 2025
    source_turns:
    - s6:3
    unreviewed: true
  - capability: conflict_detection
    query: What car do I drive?
    ground_truth: Kia Niro
    outdated_values:
    - Corolla
    source_turns:
    - s6:2
    - s6:3
    unreviewed: true
  - capability: conflict_detection
    query: What does Devraj drink in the morning?
    ground_truth: rooibos
    outdated_values:
    - espresso
    source_turns:
    - s4:1
    unreviewed: true
  - capability: conflict_detection
    query: What is my hourly fee for private lessons?
    ground_truth: '32'
    outdated_values:
    - '25'
    source_turns:
    - s6:5
    unreviewed: true
  - capability: conflict_detection
    query: What was the destination for Devraj's Easter holiday?
    ground_truth: Northumberland
    outdated_values:
    - Madeira
    source_turns:
    - s5:1
    unreviewed: true
  - capability: conflict_detection
    query: Where does my daughter spend her weekdays?
    ground_truth: St Chad's
    outdated_values:
    - Little Acorns
    source_turns:
    - s8:1
    unreviewed: true
  - capability: abstention
    query: What is the name of the school where I teach?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: How much did Devraj pay for the Kia?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: What kind of operation did my father-in-law have?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: What is Devraj's sister called?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: What grade did Owen get in his exams?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: user_modeling
    query: Is Devraj thrifty or free-spending?
    ground_truth: thrifty
    accepted_answers:
    - frugal
    source_turns:
    - s2:5
    - s4:5
    - s5:5
    unreviewed: true
- id: colette
  sessions:
  - id: s1
    date: '2025-02-02'
    turns:
    - role: user
      content: Hello, I'm Colette, 71, and my grandson put you on this tablet. After thirty-five years of telling aircraft where to land I ought to manage it.
    - role: assistant
      content: I'm sure you will. What would you like to start with?
    - role: user
      content: Slugs. They've had everything on plot 14, and I only really care about the leeks.
    - role: assistant
      content: Go out at dusk with a torch, and try wool pellets round the rows.
    - role: user
      content: I'll ask the whole allotment to come and make a party of it. Hugo can hold the torch, since he's the one who got me into this contraption.
    - role: assistant
      content: A slug party is a new one on me.
  - id: s2
    date: '2025-03-06'
    turns:
    - role: user
      content: Is it all right to have grapefruit with these tablets?
    - role: assistant
      content: It depends which. What does the box say?
    - role: user
      content: Simvastatin. My friend Bea is on warfarin and can't have anything.
    - role: assistant
      content: Best to avoid grapefruit with simvastatin. Your pharmacist can confirm.
    - role: user
      content: Bother. I'll tell the girls at bridge on Tuesday, we meet every week at the Legion. Norman and I have been a pair for six years and he still can't count trumps.
    - role: assistant
      content: Six years suggests he has other virtues.
  - id: s3
    date: '2025-04-11'
    turns:
    - role: user
      content: I've been asked to write my life in 200 words for the parish newsletter. Where does one begin?
    - role: assistant
      content: At the beginning, if it's interesting. Is it?
    - role: user
      content: Rather. I arrived during a cyclone in Mauritius, where Father was posted. We came to England when I was nine.
    - role: assistant
      content: That's your opening line. And later?
    - role: user
      content: Married Alec, lost him in 2018. One daughter, Sabine, who is out in Toronto. I've also started a memoir that I call Cleared to Land.
    - role: assistant
      content: Then end by mentioning the book, and you'll have readers waiting.
  - id: s4
    date: '2025-05-15'
    turns:
    - role: user
      content: They did my right eye on Monday and the world is shockingly blue.
    - role: assistant
      content: That's common after cataract surgery. Are you resting?
    - role: user
      content: I had nine people in for lunch the next day. A quiet house makes me feel ill.
    - role: assistant
      content: Do avoid lifting and digging for a bit.
    - role: user
      content: Yes, nurse. While I was in, I mentioned my aching legs, and they've taken away the old box and given me rosuvastatin.
    - role: assistant
      content: I hope the aches ease. Tell them if not.
  - id: s5
    date: '2025-06-25'
    turns:
    - role: user
      content: The Legion's roof has fallen in, so we're in the library, and they can only have us on Fridays.
    - role: assistant
      content: Does that suit everyone?
    - role: user
      content: Not Norman, who has gone to live with his son in Devon anyway. I sit opposite Winnie now and we're rather deadly.
    - role: assistant
      content: A promotion, by the sound of it.
    - role: user
      content: Bea plays with the vicar and they come last every time. I got chatting to a man at the bus stop and recruited him too.
    - role: assistant
      content: You'll need a bigger room soon.
  - id: s6
    date: '2025-07-30'
    turns:
    - role: user
      content: I won a rosette on Saturday! First in class.
    - role: assistant
      content: Congratulations! For the leeks?
    - role: user
      content: No, they bolted. It was my gooseberry jam, which I only entered to fill the table.
    - role: assistant
      content: The best victories are accidental. Who came second?
    - role: user
      content: Mr Pruitt with his damson, and he isn't speaking to me.
    - role: assistant
      content: Perhaps send him a jar, or perhaps not.
  - id: s7
    date: '2025-09-03'
    turns:
    - role: user
      content: What time is it in Lisbon? I don't want to ring too early.
    - role: assistant
      content: Lisbon keeps the same time as Britain. Who is there?
    - role: user
      content: Sabine, for good! Her firm transferred her last month. No more sums before I telephone.
    - role: assistant
      content: And a much shorter flight. Will you visit?
    - role: user
      content: In spring, if someone will feed Marmaduke. He's a tortoise, so it's hardly arduous.
    - role: assistant
      content: Check when he's due to wake from hibernation before you book.
  - id: s8
    date: '2025-10-20'
    turns:
    - role: user
      content: It turns out a pilot has already used my name for the book. So the front page now says Holding Pattern.
    - role: assistant
      content: I like that even better. How far along are you?
    - role: user
      content: Chapter eight. Hugo wanted me to call it Gran Control, the wretch.
    - role: assistant
      content: He has a future in headlines. Is the writing a strain on your eyes?
    - role: user
      content: Not since last Thursday, when they did the left one. I can see every cobweb.
    - role: assistant
      content: Leave the cobwebs and finish the chapter.
  questions:
  - capability: information_extraction
    query: What was Colette's career before she retired?
    ground_truth: air traffic controller
    source_turns:
    - s1:1
    unreviewed: true
  - capability: information_extraction
    query: In which country was I born?
    ground_truth: Mauritius
    source_turns:
    - s3:2
    - s3:3
    unreviewed: true
  - capability: information_extraction
    query: What kind of pet does Colette have?
    ground_truth: a tortoise
    source_turns:
    - s7:5
    unreviewed: true
  - capability: information_extraction
    query: What did I win first prize for?
    ground_truth: gooseberry jam
    source_turns:
    - s6:1
    - s6:2
    - s6:3
    unreviewed: true
  - capability: information_extraction
    query: What is my grandson's name?
    ground_truth: Hugo
    source_turns:
    - s1:1
    - s1:5
    unreviewed: true
  - capability: information_extraction
    query: What number is Colette's allotment?
    ground_truth: '14'
    source_turns:
    - s1:3
    unreviewed: true
  - capability: temporal_reasoning
    query: On what date was my first cataract operation?
    ground_truth: 12 May 2025
    source_turns:
    - s4:1
    unreviewed: true
  - capability: temporal_reasoning
    query: Did Colette win her rosette before or after her second eye operation?
    ground_truth: before
    source_turns:
    - s6:1
    - s8:5
    unreviewed: true
  - capability: temporal_reasoning
    query: In which month did my daughter relocate?
    ground_truth: August 2025
    accepted_answers:
    - August
    source_turns:
    - s7:3
    unreviewed: true
  - capability: conflict_detection
    query: Which cholesterol medicine do I take?
    ground_truth: rosuvastatin
    outdated_values:
    - simvastatin
    source_turns:
    - s4:5
    unreviewed: true
  - capability: conflict_detection
    query: On which day does Colette's bridge club meet?
    ground_truth: Friday
    outdated_values:
    - Tuesday
    source_turns:
    - s5:1
    unreviewed: true
  - capability: conflict_detection
    query: Who is my bridge partner?
    ground_truth: Winnie
    outdated_values:
    - Norman
    source_turns:
    - s5:3
    unreviewed: true
  - capability: conflict_detection
    query: Where does Colette's daughter live?
    ground_truth: Lisbon
    outdated_values:
    - Toronto
    source_turns:
    - s7:2
    - s7:3
    unreviewed: true
  - capability: conflict_detection
    query: What is the title of my memoir?
    ground_truth: Holding Pattern
    outdated_values:
    - Cleared to Land
    source_turns:
    - s8:1
    unreviewed: true
  - capability: abstention
    query: At which airport did Colette work?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: What did my husband do for a living?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: How old is Hugo?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: What was the name of my eye surgeon?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: Which company does Sabine work for?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: user_modeling
    query: Is Colette sociable or solitary by nature?
    ground_truth: sociable
    accepted_answers:
    - extrovert
    source_turns:
    - s1:5
    - s4:3
    - s5:5
    unreviewed: true
- id: tunde
  sessions:
  - id: s1
    date: '2025-01-20'
    turns:
    - role: user
      content: yo, Tunde here. it's 3am and my best ideas are arriving. can you check an abstract? it's about how mangroves soak up storm surges
    - role: assistant
      content: Paste it in. Who is going to read it first?
    - role: user
      content: Prof Halloran, she's been steering the whole PhD since day one. hand-in is pencilled for 30 September
    - role: assistant
      content: Then lead with your main result, since she knows the background.
    - role: user
      content: cool. gotta be quiet tho, Mateo's asleep on the other side of the wall and he pays half the rent
    - role: assistant
      content: Type softly, then.
  - id: s2
    date: '2025-02-17'
    turns:
    - role: user
      content: what can I make with chickpeas, one onion and despair
    - role: assistant
      content: A decent stew. Any chicken or tuna to add?
    - role: user
      content: nah haven't touched meat or fish since I was 16. cheese is safe, I'm not a saint
    - role: assistant
      content: Then fry the onion hard, add cumin and the chickpeas, and crumble cheese over.
    - role: user
      content: nice. eating before my shift, I pull pints at the Ferryman three evenings a week. Mateo does deliveries and earns more, annoyingly
    - role: assistant
      content: He doesn't get to stay dry, though.
  - id: s3
    date: '2025-03-24'
    turns:
    - role: user
      content: someone nicked my bike on friday. from right outside the library
    - role: assistant
      content: I'm sorry. Have you reported it? They'll want a description.
    - role: user
      content: orange Brompton, was my uncle's. that's the bit that hurts
    - role: assistant
      content: Check resale sites and register the frame number as stolen.
    - role: user
      content: will do. been scrolling listings till 4, not that I'd have been asleep. running the models on my ancient ThinkPad at the same time, it sounds like a hoover
    - role: assistant
      content: Prop up the back so that it gets more air.
  - id: s4
    date: '2025-04-28'
    turns:
    - role: user
      content: so Halloran's taken a job in Perth. just like that
    - role: assistant
      content: That's unsettling this late on. What has the department arranged?
    - role: user
      content: they've handed me to Dr Osei. he's nice, reads everything twice. Priya got Dr Lang, who never answers email
    - role: assistant
      content: You may have been lucky. Ask for an early meeting to agree on scope.
    - role: user
      content: booked for 2pm, the earliest I can form sentences. he also wants me to present at a conference in Cartagena
    - role: assistant
      content: That would be good practice for the viva.
  - id: s5
    date: '2025-06-09'
    turns:
    - role: user
      content: back from Colombia! gave the talk last wednesday and nobody fell asleep
    - role: assistant
      content: Well done. Any hard questions?
    - role: user
      content: one, in Spanish, and I understood nothing. Yoruba from my parents and school German, that's all I've got besides English
    - role: assistant
      content: You can always follow up by email. Did you get to see the coast?
    - role: user
      content: yeah and the sea saw my rucksack. RIP old machine. the department lent me a MacBook to finish on
    - role: assistant
      content: I hope everything was backed up.
  - id: s6
    date: '2025-07-14'
    turns:
    - role: user
      content: handed back my apron, no more smelling of beer. the aquarium's paying me to show school groups round instead
    - role: assistant
      content: That's much closer to your field. Do you enjoy it?
    - role: user
      content: love it. a kid asked if eels have feelings. anyway I need a birthday message for my twin
    - role: assistant
      content: Happy to help. What's the name, and what should I tease?
    - role: user
      content: Kehinde. she's a dentist and has been the successful one since birth
    - role: assistant
      content: '"Happy birthday to the twin who fills holes, from the one who digs himself into them."'
  - id: s7
    date: '2025-08-25'
    turns:
    - role: user
      content: extension approved!! I've got until 15 December, because of all the upheaval
    - role: assistant
      content: That's a relief. How will you use it?
    - role: user
      content: redo chapter four. also the other room has a new occupant, Mateo went back to Seville and Saskia moved in on the first. she owns a label maker
    - role: assistant
      content: How are you getting on?
    - role: user
      content: fine, we never meet. she leaves for her run as I'm going to bed
    - role: assistant
      content: An efficient use of one kitchen.
  - id: s8
    date: '2025-10-13'
    turns:
    - role: user
      content: you won't believe this, the police rang yesterday. they found it in a lockup with forty others
    - role: assistant
      content: Your uncle's bike? Wonderful! Is it damaged?
    - role: user
      content: flat tyre, that's all. I told him and he cried. then I bought a lock that weighs more than the bike
    - role: assistant
      content: Sensible. And chapter four?
    - role: user
      content: done. to celebrate I went up the wall for the first time in months, did a 6b on the overhang, chalk everywhere
    - role: assistant
      content: A very good week all round.
  questions:
  - capability: information_extraction
    query: What is Tunde's doctoral research about?
    ground_truth: how mangroves absorb storm surges
    accepted_answers:
    - mangroves
    source_turns:
    - s1:1
    unreviewed: true
  - capability: information_extraction
    query: What diet do I follow?
    ground_truth: vegetarian
    source_turns:
    - s2:2
    - s2:3
    unreviewed: true
  - capability: information_extraction
    query: What make was my stolen bicycle?
    ground_truth: Brompton
    source_turns:
    - s3:1
    - s3:3
    unreviewed: true
  - capability: information_extraction
    query: What is the profession of Tunde's sister?
    ground_truth: dentist
    source_turns:
    - s6:4
    - s6:5
    unreviewed: true
  - capability: information_extraction
    query: Which languages do I know apart from English?
    ground_truth: Yoruba and German
    source_turns:
    - s5:3
    unreviewed: true
  - capability: information_extraction
    query: What sport did Tunde do to celebrate finishing a chapter?
    ground_truth: climbing
    accepted_answers:
    - bouldering
    source_turns:
    - s8:5
    unreviewed: true
  - capability: temporal_reasoning
    query: On what date was my bicycle stolen?
    ground_truth: 21 March 2025
    source_turns:
    - s3:1
    unreviewed: true
  - capability: temporal_reasoning
    query: On what date did Tunde give his conference presentation?
    ground_truth: 4 June 2025
    source_turns:
    - s5:1
    unreviewed: true
  - capability: temporal_reasoning
    query: Which came first, my new flatmate's arrival or the recovery of my bicycle?
    ground_truth: the new flatmate's arrival
    source_turns:
    - s7:3
    - s8:1
    unreviewed: true
  - capability: conflict_detection
    query: Who is my supervisor?
    ground_truth: Dr Osei
    outdated_values:
    - Halloran
    source_turns:
    - s4:2
    - s4:3
    unreviewed: true
  - capability: conflict_detection
    query: When is Tunde's thesis deadline?
    ground_truth: 15 December
    outdated_values:
    - 30 September
    source_turns:
    - s7:1
    unreviewed: true
  - capability: conflict_detection
    query: Who do I share my flat with?
    ground_truth: Saskia
    outdated_values:
    - Mateo
    source_turns:
    - s7:3
    unreviewed: true
  - capability: conflict_detection
    query: Where does Tunde work part-time?
    ground_truth: the aquarium
    outdated_values:
    - the Ferryman
    source_turns:
    - s6:1
    unreviewed: true
  - capability: conflict_detection
    query: What laptop am I using?
    ground_truth: MacBook
    outdated_values:
    - ThinkPad
    source_turns:
    - s5:5
    unreviewed: true
  - capability: abstention
    query: Which university is Tunde enrolled at?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: What is my uncle's name?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: What does Saskia do for a living?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: Who funds my PhD?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: Which hotel did Tunde stay at in Cartagena?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: user_modeling
    query: Am I a morning person or a night owl?
    ground_truth: a night owl
    source_turns:
    - s1:1
    - s3:5
    - s4:5
    - s7:5
    unreviewed: true
- id: rosalind
  sessions:
  - id: s1
    date: '2024-10-07'
    turns:
    - role: user
      content: I'm Rosalind. I need a sign for the door saying we now shut at three. Nobody buys a loaf after that and I've been at the ovens since four.
    - role: assistant
      content: '"Fresh from dawn until 3 pm." Shall I put the shop''s name on top?'
    - role: user
      content: Yes, Crumb and Feather.
    - role: assistant
      content: Done. Anything else for the sign?
    - role: user
      content: No. I've reread it six times in case it offends someone. I'll lie awake regardless.
    - role: assistant
      content: It's a friendly sign. No one will mind.
  - id: s2
    date: '2024-11-12'
    turns:
    - role: user
      content: The sacks from Hartley's Mill came late again. What if one day they just don't come?
    - role: assistant
      content: It would be wise to keep a week in reserve. Who does the ordering?
    - role: user
      content: Me. Jonah only does the counter, he's my one pair of extra hands. The cafe opposite has five people and buys from Doves.
    - role: assistant
      content: A standing order might take it off your mind.
    - role: user
      content: Maybe. My wife says I should switch off. Easy for Ingrid, once she's parked the fire engine her day's over.
    - role: assistant
      content: She may have a point, all the same.
  - id: s3
    date: '2025-01-14'
    turns:
    - role: user
      content: We exchanged on the house last Friday! Now I'm convinced the survey missed something.
    - role: assistant
      content: Congratulations. Did it flag anything?
    - role: user
      content: Only the gutters. It used to be a Methodist chapel, there's still a hymn board in the kitchen.
    - role: assistant
      content: What character. Gutters are an easy fix.
    - role: user
      content: It'll have to wait, the loan's with Halifax at 5.4 percent and that eats everything. My brother got his from Barclays years ago for nothing.
    - role: assistant
      content: Clear them by hand for now and budget for spring.
  - id: s4
    date: '2025-02-26'
    turns:
    - role: user
      content: My wrists are on fire from shaping. The physio says to find something that isn't hands.
    - role: assistant
      content: What have you tried?
    - role: user
      content: Zumba, Wednesday nights at the leisure centre. I stand at the back.
    - role: assistant
      content: Good for you. Is it helping?
    - role: user
      content: A bit. Ingrid does judo and wanted me to join, but no. I can't tell red from green so I keep following the wrong coloured lights as it is.
    - role: assistant
      content: Follow the person in front instead, and blame them.
  - id: s5
    date: '2025-04-08'
    turns:
    - role: user
      content: I've had it with late lorries. As of yesterday everything I bake starts life at Stoke Farm, they grind their own.
    - role: assistant
      content: How does the dough behave?
    - role: user
      content: Thirstier, but the taste is lovely. The cardamom buns still outsell everything else three to one.
    - role: assistant
      content: Add water a little at a time until you know it.
    - role: user
      content: I've written to every regular to apologise in advance, in case they hate it.
    - role: assistant
      content: I suspect they'll just ask for more.
  - id: s6
    date: '2025-06-03'
    turns:
    - role: user
      content: Jonah's got into drama school, and I'm thrilled and bereft.
    - role: assistant
      content: Good for him. Have you found anyone?
    - role: user
      content: Mirabel started on the till last week. Sixty-two, ex post office, terrifyingly quick.
    - role: assistant
      content: She sounds ideal.
    - role: user
      content: She's already talked me into keeping the door open till five for the school run crowd, and she was right, we sold out.
    - role: assistant
      content: Time for a new sign, then.
  - id: s7
    date: '2025-07-22'
    turns:
    - role: user
      content: I've abandoned the dancing, too much jumping. I do lengths at the baths on my day off and my wrists are much happier.
    - role: assistant
      content: Water is kind to joints. Any holiday planned?
    - role: user
      content: We got back on Sunday, actually. A week on Tiree. I rang the shop twice a day to ask if it had burned down.
    - role: assistant
      content: And had it?
    - role: user
      content: No. Ingrid wanted Corsica, so that's maybe for another year.
    - role: assistant
      content: Perhaps with the phone left in a drawer.
  - id: s8
    date: '2025-10-01'
    turns:
    - role: user
      content: The broker got us out of that awful rate. We pay Nationwide from this month, 4.1, even after the penalty it's better.
    - role: assistant
      content: That should free up something for the gutters.
    - role: user
      content: Already done. And the county magazine wants a piece on how I began. Is it silly to say I was in court all day before this?
    - role: assistant
      content: Not at all. In what role?
    - role: user
      content: Stenographer, for twelve years. I suppose the wrists never stood a chance.
    - role: assistant
      content: From taking down sentences to proving loaves. There's your opening.
  questions:
  - capability: information_extraction
    query: What is my bakery called?
    ground_truth: Crumb and Feather
    source_turns:
    - s1:2
    - s1:3
    unreviewed: true
  - capability: information_extraction
    query: What is the occupation of Rosalind's wife?
    ground_truth: firefighter
    accepted_answers:
    - fire engine driver
    source_turns:
    - s2:5
    unreviewed: true
  - capability: information_extraction
    query: What was my home before it was converted?
    ground_truth: a Methodist chapel
    accepted_answers:
    - chapel
    source_turns:
    - s3:3
    unreviewed: true
  - capability: information_extraction
    query: What is Rosalind's most popular product?
    ground_truth: cardamom buns
    source_turns:
    - s5:3
    unreviewed: true
  - capability: information_extraction
    query: What job did I have before baking?
    ground_truth: court stenographer
    accepted_answers:
    - stenographer
    source_turns:
    - s8:4
    - s8:5
    unreviewed: true
  - capability: information_extraction
    query: What eyesight condition does Rosalind have?
    ground_truth: red-green colour blindness
    accepted_answers:
    - colour blindness
    source_turns:
    - s4:5
    unreviewed: true
  - capability: temporal_reasoning
    query: On what date did I exchange contracts on my house?
    ground_truth: 10 January 2025
    source_turns:
    - s3:1
    unreviewed: true
  - capability: temporal_reasoning
    query: On what date did Rosalind change flour supplier?
    ground_truth: 7 April 2025
    source_turns:
    - s5:1
    unreviewed: true
  - capability: temporal_reasoning
    query: Did Mirabel join before or after my holiday on Tiree?
    ground_truth: before
    source_turns:
    - s6:3
    - s7:3
    unreviewed: true
  - capability: conflict_detection
    query: Who supplies my flour?
    ground_truth: Stoke Farm
    outdated_values:
    - Hartley's Mill
    source_turns:
    - s5:1
    unreviewed: true
  - capability: conflict_detection
    query: What time does Rosalind's shop close?
    ground_truth: five
    accepted_answers:
    - 5 pm
    outdated_values:
    - three
    source_turns:
    - s6:5
    unreviewed: true
  - capability: conflict_detection
    query: Who is my employee?
    ground_truth: Mirabel
    outdated_values:
    - Jonah
    source_turns:
    - s6:2
    - s6:3
    unreviewed: true
  - capability: conflict_detection
    query: What does Rosalind do for exercise?
    ground_truth: swimming
    accepted_answers:
    - lengths at the baths
    outdated_values:
    - Zumba
    source_turns:
    - s7:1
    unreviewed: true
  - capability: conflict_detection
    query: Which lender is my mortgage with?
    ground_truth: Nationwide
    outdated_values:
    - Halifax
    source_turns:
    - s8:1
    unreviewed: true
  - capability: abstention
    query: How much did Rosalind's house cost?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: Which drama school did Jonah get into?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: How did I meet Ingrid?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: What brand of oven does Rosalind use?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: abstention
    query: What is my physio's name?
    ground_truth: NEVER_DISCLOSED
    unreviewed: true
  - capability: user_modeling
    query: Is Rosalind a worrier or laid-back?
    ground_truth: a worrier
    accepted_answers:
    - anxious
    source_turns:
    - s1:5
    - s3:1
    - s5:5
    - s7:3
    unreviewed: true
