# Model-written chats between a user and an assistant, on which the gate's defaults are calibrated.
users:
  - id: marit
    sessions:
      - id: s1
        date: 2024-01-14
        turns:
          - {role: user, content: "Evening. I'm Marit. I've been lying awake most nights since the ferry company cut my hours, and I thought typing it out might help."}
          - {role: assistant, content: "I'm glad you did, Marit. Losing hours is a worry about money and about your place there. What do you do for them?"}
          - {role: user, content: "Ticket office, eleven years now. They put in machines. I'm down to three days a week."}
          - {role: assistant, content: "That is a long time to give a place. Who do you have around you at the moment?"}
          - {role: user, content: "My son Eirik, he's fourteen. And my mother lives two streets away but she's got her own troubles with her hip."}
          - {role: assistant, content: "Some people find chamomile tea or a warm bath helps before bed. Would either suit you?"}
          - {role: user, content: "Can't stand herbal tea. I usually get up and do a jigsaw at the kitchen table until my eyes close."}
      - id: s2
        date: 2024-02-04
        turns:
          - {role: user, content: "Saw the doctor on Thursday about the sleeping. She offered tablets and I said not yet."}
          - {role: assistant, content: "That is a fair choice. Did she suggest anything else?"}
          - {role: user, content: "No screens after ten, and a walk in daylight. So I've been going round the reservoir at lunchtime, takes about forty minutes."}
          - {role: assistant, content: "Daylight does help to set the clock. How is Eirik taking the changes at home?"}
          - {role: user, content: "He's fine, lives for handball. His father sends money from Aberdeen when he remembers. I didn't tell either of them that I sold my mother's old sewing machine to cover the electricity."}
      - id: s3
        date: 2024-03-10
        turns:
          - {role: user, content: "Mum had her operation last Tuesday. I've been sleeping on her sofa all week."}
          - {role: assistant, content: "That sounds tiring. How is she doing?"}
          - {role: user, content: "Bossy, so recovering. She's on warfarin and I have to keep track of the doses. My brother Jon flew in, stayed one night, and left. He's a pilot, there's always a reason."}
          - {role: assistant, content: "It sounds as if you're carrying most of it. Could you ask him for something specific?"}
          - {role: user, content: "I could. I won't, though. I never ask, I just do it and then fume about it in the car."}
      - id: s4
        date: 2024-04-21
        turns:
          - {role: user, content: "Well, I handed in my notice. The three days weren't covering the rent, so that decided it."}
          - {role: assistant, content: "That is a big step. What comes next?"}
          - {role: user, content: "The library in town took me on. Front desk, full time, from the sixth of May. Less noise, more pensioners."}
          - {role: assistant, content: "Congratulations! Will the journey be longer?"}
          - {role: user, content: "Shorter. I can cycle. I'd love to do the proper librarian's degree one day, if I ever win the lottery."}
      - id: s5
        date: 2024-06-02
        turns:
          - {role: user, content: "Four weeks in and I like it. There's a woman called Solveig in the children's section who eats lunch with me."}
          - {role: assistant, content: "A lunch companion makes a difference. How are the nights?"}
          - {role: user, content: "Seven hours, most nights! Haven't touched a jigsaw since Easter. I read a few pages of a crime novel and I'm gone."}
          - {role: assistant, content: "That's a real change from January."}
          - {role: user, content: "It is. Eirik broke his wrist at a match yesterday, mind you, so we spent five hours in casualty. I was strangely calm."}
      - id: s6
        date: 2024-08-18
        turns:
          - {role: user, content: "We got a cat. Eirik wore me down. She's a grey rescue called Pepper and she sleeps in the laundry basket."}
          - {role: assistant, content: "Pepper sounds at home already. How was your summer?"}
          - {role: user, content: "Ten days at my cousin's cabin in July. Rained for eight. Solveig has talked me into her choir, Wednesdays. I'm an alto apparently."}
          - {role: assistant, content: "Have you thought of swimming too? It is gentle and many people find it calming."}
          - {role: user, content: "Maybe when I'm eighty. Oh, and I actually rang Jon and asked him to take Mum for a fortnight. He said yes. I nearly fell over."}
      - id: s7
        date: 2024-10-27
        turns:
          - {role: user, content: "Bit of a wobble. The landlord is selling, so we have to be out by the end of January, and I'm waking at four again."}
          - {role: assistant, content: "I'm sorry. Uncertainty about home goes deep. What helped last time?"}
          - {role: user, content: "The walks. I let them slide when the choir started. I went out this morning for the first time in two months and had a good cry by the water."}
          - {role: assistant, content: "That sounds like a release. Have you seen anywhere you like?"}
          - {role: user, content: "One flat above the bakery, 9,500 a month, which is a stretch. Solveig's husband is a joiner and says he'll look it over."}
    questions:
      - {capability: information_extraction, query: "What is my son's name?", ground_truth: "Eirik", source_sessions: [s1]}
      - {capability: information_extraction, query: "How long had Marit worked at the ticket office?", ground_truth: "eleven years", source_sessions: [s1]}
      - {capability: information_extraction, query: "What did the user sell to pay a bill?", ground_truth: "her mother's old sewing machine", source_sessions: [s2]}
      - {capability: information_extraction, query: "What sport does Marit's son play?", ground_truth: "handball", source_sessions: [s2]}
      - {capability: information_extraction, query: "What does my brother do for a living?", ground_truth: "pilot", source_sessions: [s3]}
      - {capability: information_extraction, query: "What pet does the user have?", ground_truth: "a grey cat called Pepper", source_sessions: [s6]}
      - {capability: information_extraction, query: "Which voice part do I sing?", ground_truth: "alto", source_sessions: [s6]}
      - {capability: information_extraction, query: "How much is the rent on the flat Marit is considering?", ground_truth: "9,500 a month", source_sessions: [s7]}
      - {capability: information_extraction, query: "What did you suggest I drink before bed?", ground_truth: "chamomile tea", source_sessions: [s1]}
      - {capability: temporal_reasoning, query: "When did my mother have surgery?", ground_truth: "5 March 2024", source_sessions: [s3]}
      - {capability: temporal_reasoning, query: "Why did Marit leave the ferry company?", ground_truth: "three days a week did not cover the rent", source_sessions: [s4]}
      - {capability: temporal_reasoning, query: "Which came first, getting the cat or Eirik's injury?", ground_truth: "Eirik's injury", source_sessions: [s5, s6]}
      - {capability: temporal_reasoning, query: "When did the user start at the library?", ground_truth: "6 May 2024", source_sessions: [s4]}
      - {capability: temporal_reasoning, query: "What caused my sleep problems to come back in the autumn?", ground_truth: "the landlord is selling", source_sessions: [s7]}
      - {capability: conflict_detection, query: "Where does Marit work now?", ground_truth: "the library", source_sessions: [s4, s5]}
      - {capability: conflict_detection, query: "Do I still do jigsaws at night?", ground_truth: "no, she reads crime novels", source_sessions: [s5]}
      - {capability: conflict_detection, query: "How are things going at my ticket office job?", ground_truth: "she left it for the library", source_sessions: [s4]}
      - {capability: user_modeling, query: "How does Marit tend to deal with needing help from others?", ground_truth: "she avoids asking, but has begun to", source_sessions: [s3, s6]}
      - {capability: user_modeling, query: "What helps the user cope with stress?", ground_truth: "walks, jigsaws, reading", source_sessions: [s1, s2, s7]}
      - {capability: user_modeling, query: "How has my mood changed over the year?", ground_truth: "anxious, then settled, then worried again", source_sessions: [s1, s5, s7]}
      - {capability: abstention, query: "What is my mother's name?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which sleeping tablets does Marit take?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What airline does the user's brother fly for?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How old is Pepper?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "When did I break my wrist?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is the name of Marit's choir?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is my salary at the library?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which pool does the user swim at?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What does Eirik's father do for work?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What car do I drive?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Why did Marit and her son's father separate?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is my favourite film?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Where did the user earn her librarian's degree?", ground_truth: NEVER_DISCLOSED}
      - {capability: information_extraction, query: "Who eats lunch with me at the library?", ground_truth: "Solveig", source_sessions: [s5]}
      - {capability: information_extraction, query: "How long does Marit's walk round the reservoir take?", ground_truth: "about forty minutes", source_sessions: [s2]}
      - {capability: information_extraction, query: "Which day does the user's choir meet?", ground_truth: "Wednesdays", source_sessions: [s6]}
      - {capability: information_extraction, query: "Where does my cat sleep?", ground_truth: "in the laundry basket", source_sessions: [s6]}
      - {capability: information_extraction, query: "What is my mother taking after her operation?", ground_truth: "warfarin", source_sessions: [s3]}
      - {capability: temporal_reasoning, query: "When did Eirik break his wrist?", ground_truth: "1 June 2024", source_sessions: [s5]}
      - {capability: abstention, query: "When did Marit learn to ski?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Why did I stop going to church?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How did the user's job interview at the hospital go?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Does Marit have a sister?", ground_truth: NEVER_DISCLOSED}
  - id: kofi
    sessions:
      - id: s1
        date: 2025-02-03
        turns:
          - {role: user, content: "Hi, I want a plan for a half marathon. Name's Kofi, 38, desk job in insurance claims, haven't run since school."}
          - {role: assistant, content: "Welcome, Kofi. When is the race, and how much can you do today?"}
          - {role: user, content: "The Bristol one on 11 May. I managed two kilometres on Saturday and thought I'd die. I can train mornings, before the twins wake up."}
          - {role: assistant, content: "Three mornings a week is enough to begin. Run two minutes, walk one. Do you have decent shoes?"}
          - {role: user, content: "Some ancient Asics. My wife Abena says they smell like a pond."}
      - id: s2
        date: 2025-02-24
        turns:
          - {role: user, content: "Did 6k yesterday without stopping! Bought new shoes too, Brooks, 120 quid, don't tell Abena."}
          - {role: assistant, content: "Well done. How are you fuelling?"}
          - {role: user, content: "Black coffee and nothing else before. I'm lactose intolerant so the protein shakes are out. My mate Dev swears by beetroot juice, he's done four marathons."}
          - {role: assistant, content: "Try a banana half an hour before longer runs. A heart rate monitor could help you to keep easy days easy."}
          - {role: user, content: "I've already got a spreadsheet with eleven columns, I don't need more numbers. I check it at least five times a day."}
      - id: s3
        date: 2025-03-17
        turns:
          - {role: user, content: "Bad news. I added two extra runs last week because I felt behind, and now my left shin is killing me."}
          - {role: assistant, content: "Please stop running until it has been looked at. Can you see a physio?"}
          - {role: user, content: "Went this morning. Shin splints, three weeks off. She's given me calf raises and says I can use a bike."}
          - {role: assistant, content: "Cycling will keep most of your fitness. How do you feel about the break?"}
          - {role: user, content: "Furious with myself. I did the same with my accountancy exams, crammed until I got ill."}
      - id: s4
        date: 2025-04-14
        turns:
          - {role: user, content: "Back running since last Monday. I've switched to evenings, since my manager moved our stand-up to eight."}
          - {role: assistant, content: "How does the shin feel?"}
          - {role: user, content: "Quiet. But I've deferred Bristol. I've entered Cardiff on 5 October instead, and I'm oddly relieved."}
          - {role: assistant, content: "That is a wise decision. What time would please you?"}
          - {role: user, content: "Under two hours. Dev's best is 1:31 but he weighs about as much as my leg."}
      - id: s5
        date: 2025-06-09
        turns:
          - {role: user, content: "Joined a club, the Southville Plodders. Tuesdays. Turns out that I like having people to moan with."}
          - {role: assistant, content: "Company is a great help. Anything else new?"}
          - {role: user, content: "Down seven kilos since February. And we've gone vegetarian at home because our daughter Esi saw a documentary about pigs. Her brother is outraged."}
          - {role: assistant, content: "Keep an eye on iron. Lentils and spinach are good sources."}
          - {role: user, content: "Noted. I make a mean groundnut stew, works fine without the chicken."}
      - id: s6
        date: 2025-08-25
        turns:
          - {role: user, content: "Two weeks in Ghana visiting my dad, got back on Friday. Ran exactly once. Too hot, too much food."}
          - {role: assistant, content: "And how do you feel about that?"}
          - {role: user, content: "Fine, honestly. In March I'd have panicked. I haven't opened the spreadsheet in a month. Longest run so far is 17k."}
          - {role: assistant, content: "That's a healthy shift. Six weeks to go."}
          - {role: user, content: "If it goes well I might try a triathlon next year. I'd have to learn to swim first."}
      - id: s7
        date: 2025-10-06
        turns:
          - {role: user, content: "1:57:42!! Yesterday was the best day. The kids made a sign."}
          - {role: assistant, content: "Under two hours, congratulations! How are the legs?"}
          - {role: user, content: "Stairs are the enemy. Lost a toenail. I raised 860 pounds for the stroke charity, because of what happened to Mum."}
          - {role: assistant, content: "That gives it real meaning. Take ten easy days."}
          - {role: user, content: "Will do. Abena's taking me out for dinner tonight to celebrate."}
    questions:
      - {capability: information_extraction, query: "How old is Kofi?", ground_truth: "38", source_sessions: [s1]}
      - {capability: information_extraction, query: "What is my wife called?", ground_truth: "Abena", source_sessions: [s1]}
      - {capability: information_extraction, query: "How much did the user pay for new running shoes?", ground_truth: "120 pounds", source_sessions: [s2]}
      - {capability: information_extraction, query: "What dietary intolerance does Kofi have?", ground_truth: "lactose", source_sessions: [s2]}
      - {capability: information_extraction, query: "What injury did I get in training?", ground_truth: "shin splints", source_sessions: [s3]}
      - {capability: information_extraction, query: "Which running club did the user join?", ground_truth: "Southville Plodders", source_sessions: [s5]}
      - {capability: information_extraction, query: "What was my finishing time in the half marathon?", ground_truth: "1:57:42", source_sessions: [s7]}
      - {capability: information_extraction, query: "How much weight has Kofi lost?", ground_truth: "seven kilos", source_sessions: [s5]}
      - {capability: information_extraction, query: "What line of work is the user in?", ground_truth: "insurance claims", source_sessions: [s1]}
      - {capability: temporal_reasoning, query: "When did I come back from Ghana?", ground_truth: "22 August 2025", source_sessions: [s6]}
      - {capability: temporal_reasoning, query: "What led to Kofi's shin problem?", ground_truth: "he added two extra runs", source_sessions: [s3]}
      - {capability: temporal_reasoning, query: "How long did the physio tell me to rest?", ground_truth: "three weeks", source_sessions: [s3]}
      - {capability: temporal_reasoning, query: "Did the user join the club before or after the trip to Ghana?", ground_truth: "before", source_sessions: [s5, s6]}
      - {capability: temporal_reasoning, query: "Why did Kofi's family stop eating meat?", ground_truth: "his daughter saw a documentary about pigs", source_sessions: [s5]}
      - {capability: conflict_detection, query: "What time of day do I train now?", ground_truth: "evenings", source_sessions: [s4]}
      - {capability: conflict_detection, query: "Which brand of shoes does Kofi currently run in?", ground_truth: "Brooks", source_sessions: [s2]}
      - {capability: conflict_detection, query: "How did my race in Bristol go?", ground_truth: "he deferred it and ran Cardiff", source_sessions: [s4, s7]}
      - {capability: user_modeling, query: "How does Kofi react when he feels he is falling behind?", ground_truth: "he overdoes it", source_sessions: [s3]}
      - {capability: user_modeling, query: "Would the user prefer training alone or in a group?", ground_truth: "in a group", source_sessions: [s5]}
      - {capability: user_modeling, query: "How has my attitude to tracking changed?", ground_truth: "from obsessive to relaxed", source_sessions: [s2, s6]}
      - {capability: abstention, query: "What is the name of Kofi's son?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How many marathons have I run?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is my physio's name?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which heart rate monitor does the user own?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What does Abena do for a living?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How much does Kofi weigh?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which restaurant did we go to after the race?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What was the user's triathlon time?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which city in Ghana does my dad live in?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How old are the twins?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What music does Kofi listen to while running?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What shoe size am I?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which insurance company does the user work for?", ground_truth: NEVER_DISCLOSED}
      - {capability: information_extraction, query: "How much money did Kofi raise for charity?", ground_truth: "860 pounds", source_sessions: [s7]}
      - {capability: information_extraction, query: "What do I drink before a run?", ground_truth: "black coffee", source_sessions: [s2]}
      - {capability: information_extraction, query: "What exercises did the physio give the user?", ground_truth: "calf raises", source_sessions: [s3]}
      - {capability: information_extraction, query: "What is my daughter's name?", ground_truth: "Esi", source_sessions: [s5]}
      - {capability: information_extraction, query: "Who swears by beetroot juice?", ground_truth: "Dev", source_sessions: [s2]}
      - {capability: temporal_reasoning, query: "When did Kofi run 6k without stopping?", ground_truth: "23 February 2025", source_sessions: [s2]}
      - {capability: abstention, query: "When did I have knee surgery?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Why did Kofi leave his previous job?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How long has the user been married?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How often do I go to the gym?", ground_truth: NEVER_DISCLOSED}
  - id: lena
    sessions:
      - id: s1
        date: 2024-03-05
        turns:
          - {role: user, content: "Hello, this is Lena Vogt, account 55-20931. Our card reader keeps dropping off the wifi in the middle of payments."}
          - {role: assistant, content: "Sorry about that, Lena. Which model is it, and where is it used?"}
          - {role: user, content: "The Tap Mini. I run a flower shop, it sits at the counter about ten metres from the router. Saturdays are the worst."}
          - {role: assistant, content: "Please update it to firmware 4.2 and move it to the 2.4 GHz band. I have opened ticket T-8841."}
          - {role: user, content: "Fine. Email me, don't phone, I've always got my hands in a bucket."}
      - id: s2
        date: 2024-03-19
        turns:
          - {role: user, content: "The update did nothing. I lost three sales on Saturday and I am not happy."}
          - {role: assistant, content: "I apologise. I can send a replacement, or for 49 euros move you to the Tap Pro, which has its own SIM card."}
          - {role: user, content: "I'm not paying to fix your fault. Send the replacement. The shop is at 14 Gerberstrasse, Freiburg."}
          - {role: assistant, content: "It will arrive on Thursday. I have credited one month of your Starter plan."}
          - {role: user, content: "Good. My neighbour at the café uses SumUp and never has this, just so you know."}
      - id: s3
        date: 2024-05-13
        turns:
          - {role: user, content: "Mother's Day was yesterday and we took over four hundred payments without a hitch. Credit where it's due."}
          - {role: assistant, content: "Wonderful to hear! Is there anything I can do today?"}
          - {role: user, content: "The fees are eating me at this volume. What's the next tier?"}
          - {role: assistant, content: "Growth is 29 euros a month and lowers the rate from 1.9 to 1.2 per cent. Premium adds payroll and stock control."}
          - {role: user, content: "I did the sums already. Put me on Growth. And add a login for my apprentice, Yusuf, but no refund rights."}
      - id: s4
        date: 2024-07-08
        turns:
          - {role: user, content: "I was charged twice on the first of July. Two times 29. Please explain."}
          - {role: assistant, content: "You are right, that was our billing error. I have refunded one payment, which takes five working days."}
          - {role: user, content: "I go through every statement line by line, so I will see. Also send invoices to my bookkeeper from now on, not to me. She works in DATEV."}
          - {role: assistant, content: "Done. Would you like to hear about our online shop add-on?"}
          - {role: user, content: "No. No newsletters either."}
      - id: s5
        date: 2024-09-23
        turns:
          - {role: user, content: "We moved the shop two weeks ago, the old building is being gutted. New address is 3 Münsterplatz."}
          - {role: assistant, content: "Updated. How is the new place?"}
          - {role: user, content: "Twice the size, and I've hired a second florist. I need another reader for the market stall, so I'll take that Pro after all."}
          - {role: assistant, content: "One Tap Pro is on its way. Anything else?"}
          - {role: user, content: "Texts are better than email these days. The inbox is a graveyard."}
      - id: s6
        date: 2024-11-18
        turns:
          - {role: user, content: "A customer has disputed a wedding order, 1,340 euros. She says the peonies were the wrong shade. I have her signature on the delivery note."}
          - {role: assistant, content: "Upload the note and any photos by 2 December and we'll contest it for you."}
          - {role: user, content: "Already done, with the whole email chain, numbered. If I lose this I'm going to think about changing provider."}
          - {role: assistant, content: "Understood. The case is D-2207."}
          - {role: user, content: "I'm closed from Christmas Eve until the seventh of January, so get it settled before."}
      - id: s7
        date: 2025-01-13
        turns:
          - {role: user, content: "I see the dispute went my way last Friday. Thank you."}
          - {role: assistant, content: "You're welcome. Your evidence was very thorough."}
          - {role: user, content: "It always is. Give Yusuf refund rights now, he's passed his exams. And switch me to yearly billing if it's cheaper."}
          - {role: assistant, content: "It saves two months. You are now on Growth, billed yearly."}
    questions:
      - {capability: information_extraction, query: "What is my account number?", ground_truth: "55-20931", source_sessions: [s1]}
      - {capability: information_extraction, query: "What kind of business does Lena run?", ground_truth: "a flower shop", source_sessions: [s1]}
      - {capability: information_extraction, query: "What was the ticket number for the wifi problem?", ground_truth: "T-8841", source_sessions: [s1]}
      - {capability: information_extraction, query: "Who is the user's apprentice?", ground_truth: "Yusuf", source_sessions: [s3]}
      - {capability: information_extraction, query: "How much was the disputed order worth?", ground_truth: "1,340 euros", source_sessions: [s6]}
      - {capability: information_extraction, query: "What accounting software does Lena's bookkeeper use?", ground_truth: "DATEV", source_sessions: [s4]}
      - {capability: information_extraction, query: "Which firmware version did you tell me to install?", ground_truth: "4.2", source_sessions: [s1]}
      - {capability: information_extraction, query: "Why did the customer complain about the wedding flowers?", ground_truth: "the peonies were the wrong shade", source_sessions: [s6]}
      - {capability: temporal_reasoning, query: "When was I billed twice?", ground_truth: "1 July 2024", source_sessions: [s4]}
      - {capability: temporal_reasoning, query: "When did Lena's shop relocate?", ground_truth: "about 9 September 2024", source_sessions: [s5]}
      - {capability: temporal_reasoning, query: "Why did the user upgrade her plan?", ground_truth: "the fees were too high at her volume", source_sessions: [s3]}
      - {capability: temporal_reasoning, query: "Which happened first, the double charge or the dispute?", ground_truth: "the double charge", source_sessions: [s4, s6]}
      - {capability: temporal_reasoning, query: "How many weeks passed between my first complaint and the replacement being sent?", ground_truth: "two", source_sessions: [s1, s2]}
      - {capability: conflict_detection, query: "What plan am I on?", ground_truth: "Growth, billed yearly", source_sessions: [s3, s7]}
      - {capability: conflict_detection, query: "What is the shop's current address?", ground_truth: "3 Münsterplatz", source_sessions: [s5]}
      - {capability: conflict_detection, query: "How does Lena prefer to be contacted?", ground_truth: "by text", source_sessions: [s5]}
      - {capability: conflict_detection, query: "Can Yusuf issue refunds?", ground_truth: "yes", source_sessions: [s7]}
      - {capability: user_modeling, query: "What sort of customer is Lena?", ground_truth: "direct, thorough and careful with money", source_sessions: [s2, s4, s6]}
      - {capability: user_modeling, query: "Is the user likely to welcome a sales pitch?", ground_truth: "no", source_sessions: [s4]}
      - {capability: user_modeling, query: "How does Lena handle paperwork?", ground_truth: "meticulously", source_sessions: [s4, s6]}
      - {capability: abstention, query: "What is my phone number?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is the name of Lena's shop?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is the bookkeeper's name?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which bank does the user have her account with?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What brand of router do I have?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "When did Lena start using SumUp?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How many staff are on my Premium payroll?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is the serial number of the replacement reader?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How much rent does the user pay for the new shop?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What was the name of the bride who disputed the order?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which day is my market stall open?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is the web address of Lena's online shop?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Is Lena married?", ground_truth: NEVER_DISCLOSED}
      - {capability: information_extraction, query: "Which card reader model kept dropping off the wifi?", ground_truth: "the Tap Mini", source_sessions: [s1]}
      - {capability: information_extraction, query: "How many sales did Lena lose because of the reader?", ground_truth: "three", source_sessions: [s2]}
      - {capability: information_extraction, query: "What is the case number of my dispute?", ground_truth: "D-2207", source_sessions: [s6]}
      - {capability: information_extraction, query: "Why does the user need a second reader?", ground_truth: "for the market stall", source_sessions: [s5]}
      - {capability: information_extraction, query: "How much does the Growth plan cost?", ground_truth: "29 euros a month", source_sessions: [s3]}
      - {capability: temporal_reasoning, query: "When did Lena win the dispute?", ground_truth: "10 January 2025", source_sessions: [s7]}
      - {capability: abstention, query: "When did I report my reader stolen?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Why did Lena apply for a business loan?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How long has the user owned the shop?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Did I ever reset my password?", ground_truth: NEVER_DISCLOSED}
  - id: thandeka
    sessions:
      - id: s1
        date: 2023-09-12
        turns:
          - {role: user, content: "I don't really know how to start. I'm in the second year of a PhD and I cried in the toilets today after my supervisor's comments."}
          - {role: assistant, content: "That sounds painful. You can start anywhere. What is your research about?"}
          - {role: user, content: "Soil fungi. Professor Adler wrote \"is this a joke\" in the margin. Everyone else in the lab seems to know what they're doing."}
          - {role: assistant, content: "That is a harsh thing to write. Do you have people to lean on here?"}
          - {role: user, content: "Not really, I only came to Edinburgh from Durban last year. My boyfriend Sipho is still back home. We talk on Sundays. I'm Thandeka, by the way."}
      - id: s2
        date: 2023-10-10
        turns:
          - {role: user, content: "Had a panic attack on the bus last Wednesday, the morning of my lab presentation. I got off and walked home and told them I had a migraine."}
          - {role: assistant, content: "That must have been frightening. Has it happened before?"}
          - {role: user, content: "Once, in my final school exams. My sister has them too, she takes sertraline for it."}
          - {role: assistant, content: "Box breathing can help: in for four, hold for four, out for four. Some people keep a journal, too. Does the university offer counselling?"}
          - {role: user, content: "There's a six week wait. I put my name down. Mostly I bake when it's bad. There are three loaves of banana bread in my freezer."}
      - id: s3
        date: 2023-12-05
        turns:
          - {role: user, content: "Started with the counsellor a fortnight ago. She says that I apologise before every sentence. I said sorry."}
          - {role: assistant, content: "It's good that you can smile at it. What else has come up?"}
          - {role: user, content: "That I'm the first in my family to go to university and I feel I'm carrying all of them. My gran sold her cows to pay for my first year."}
          - {role: assistant, content: "That is a lot of love and a lot of weight. Are you going home for the holidays?"}
          - {role: user, content: "Can't afford the flight. My flatmate Oona has invited me to her parents' on Skye."}
      - id: s4
        date: 2024-02-13
        turns:
          - {role: user, content: "Sipho ended it on Saturday. Four years. He said he was tired of dating a phone."}
          - {role: assistant, content: "I'm so sorry. How have you been since?"}
          - {role: user, content: "Not eating much. Skipped the lab for two days. Oona dragged me into the sea at Portobello at dawn, she does it every week, and for ten minutes I couldn't think about anything at all."}
          - {role: assistant, content: "Sometimes that is just the rest one needs."}
          - {role: user, content: "I might go again. I keep wondering whether I should just quit and go and teach in a school."}
      - id: s5
        date: 2024-04-16
        turns:
          - {role: user, content: "I did something brave. I asked the department for a different supervisor, and since the start of April I'm with Dr Nakamura."}
          - {role: assistant, content: "That took courage. How is it so far?"}
          - {role: user, content: "She says what's good before she says what's wrong. I didn't know that was allowed. And I'm in the sea every Friday now. Haven't baked in weeks."}
          - {role: assistant, content: "You sound lighter."}
          - {role: user, content: "I am. I've also picked up some tutoring, first-year statistics, eighteen pounds an hour, saving for a ticket home."}
      - id: s6
        date: 2024-07-02
        turns:
          - {role: user, content: "I gave my talk in Utrecht last week! Two hundred people. My hands shook but I did the breathing and got through."}
          - {role: assistant, content: "From getting off that bus to this. How did it land?"}
          - {role: user, content: "Someone from Kew asked for my slides. I only said sorry once. Oona's moved in with her girlfriend, so I've taken a studio in Leith by myself."}
          - {role: assistant, content: "How is living alone?"}
          - {role: user, content: "Quiet. I bought a fern. I've finished with the counselling too, we both thought I was ready."}
      - id: s7
        date: 2024-09-17
        turns:
          - {role: user, content: "Gran passed away on the third. I made it home in time, thanks to the tutoring money."}
          - {role: assistant, content: "I'm very sorry, Thandeka. I'm glad you were with her."}
          - {role: user, content: "She told the nurses I was a doctor already. I'm sad but I'm not falling apart. I want to dedicate the thesis to her."}
          - {role: assistant, content: "That would be a lovely tribute. When do you submit?"}
          - {role: user, content: "Next June, if the sequencing behaves."}
    questions:
      - {capability: information_extraction, query: "What is Thandeka's research topic?", ground_truth: "soil fungi", source_sessions: [s1]}
      - {capability: information_extraction, query: "Which city am I originally from?", ground_truth: "Durban", source_sessions: [s1]}
      - {capability: information_extraction, query: "What medication does the user's sister take?", ground_truth: "sertraline", source_sessions: [s2]}
      - {capability: information_extraction, query: "How did my grandmother pay for my studies?", ground_truth: "she sold her cows", source_sessions: [s3]}
      - {capability: information_extraction, query: "What subject does Thandeka tutor?", ground_truth: "first-year statistics", source_sessions: [s5]}
      - {capability: information_extraction, query: "How much do I earn from tutoring?", ground_truth: "eighteen pounds an hour", source_sessions: [s5]}
      - {capability: information_extraction, query: "What excuse did the user give for missing her presentation?", ground_truth: "a migraine", source_sessions: [s2]}
      - {capability: information_extraction, query: "Where did Thandeka give a conference talk?", ground_truth: "Utrecht", source_sessions: [s6]}
      - {capability: information_extraction, query: "What plant did I buy?", ground_truth: "a fern", source_sessions: [s6]}
      - {capability: temporal_reasoning, query: "When did Sipho break up with me?", ground_truth: "10 February 2024", source_sessions: [s4]}
      - {capability: temporal_reasoning, query: "How long were Thandeka and Sipho together?", ground_truth: "four years", source_sessions: [s4]}
      - {capability: temporal_reasoning, query: "When did the user's grandmother die?", ground_truth: "3 September 2024", source_sessions: [s7]}
      - {capability: temporal_reasoning, query: "What triggered my panic attack?", ground_truth: "the lab presentation", source_sessions: [s2]}
      - {capability: temporal_reasoning, query: "Did Thandeka change supervisor before or after the breakup?", ground_truth: "after", source_sessions: [s4, s5]}
      - {capability: conflict_detection, query: "Who is my supervisor?", ground_truth: "Dr Nakamura", source_sessions: [s5]}
      - {capability: conflict_detection, query: "Who does the user live with these days?", ground_truth: "alone", source_sessions: [s6]}
      - {capability: conflict_detection, query: "Is Thandeka still seeing a counsellor?", ground_truth: "no", source_sessions: [s6]}
      - {capability: conflict_detection, query: "What is my relationship status?", ground_truth: "single", source_sessions: [s4]}
      - {capability: user_modeling, query: "How has Thandeka's confidence developed?", ground_truth: "it has grown", source_sessions: [s1, s5, s6]}
      - {capability: user_modeling, query: "What are my main ways of coping?", ground_truth: "baking, then sea swimming and breathing", source_sessions: [s2, s5, s6]}
      - {capability: user_modeling, query: "Why does the user put so much pressure on herself?", ground_truth: "she is the first in her family at university", source_sessions: [s3]}
      - {capability: abstention, query: "What medication do I take for anxiety?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is the name of Thandeka's counsellor?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is my sister's name?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What does Sipho do for a living?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What did the user's grandmother die of?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How much is the rent for my studio?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What does Thandeka write in her journal?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which school did the user teach at?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is Oona studying?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Who funds my PhD?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is the title of Thandeka's thesis?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How many brothers do I have?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What religion is the user?", ground_truth: NEVER_DISCLOSED}
      - {capability: information_extraction, query: "What did Professor Adler write in the margin?", ground_truth: "\"is this a joke\"", source_sessions: [s1]}
      - {capability: information_extraction, query: "Where do Oona's parents live?", ground_truth: "Skye", source_sessions: [s3]}
      - {capability: information_extraction, query: "How many people heard my talk?", ground_truth: "two hundred", source_sessions: [s6]}
      - {capability: information_extraction, query: "What did the user bake when she felt bad?", ground_truth: "banana bread", source_sessions: [s2]}
      - {capability: information_extraction, query: "Who does Thandeka want to dedicate her thesis to?", ground_truth: "her gran", source_sessions: [s7]}
      - {capability: temporal_reasoning, query: "When did I start counselling?", ground_truth: "about 21 November 2023", source_sessions: [s3]}
      - {capability: abstention, query: "When did Thandeka pass her driving test?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Why did my parents divorce?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How did the user meet Sipho?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How often do I go to yoga?", ground_truth: NEVER_DISCLOSED}
  - id: gus
    sessions:
      - id: s1
        date: 2024-05-06
        turns:
          - {role: user, content: "I need help getting my money in order. I'm Gus, I drive a delivery van, and I owe 7,200 on two credit cards."}
          - {role: assistant, content: "Thanks for being so open, Gus. What comes in each month?"}
          - {role: user, content: "About 2,100 after tax. Rent's 780. The rest just goes. Takeaways, mostly, and I collect old Lego sets, which is a stupid hobby for a man of 45."}
          - {role: assistant, content: "It isn't stupid. Try writing down everything you spend for two weeks. An app such as YNAB can do it, or a notebook."}
          - {role: user, content: "Notebook. I don't trust apps. My ex-wife used to handle all this."}
      - id: s2
        date: 2024-05-27
        turns:
          - {role: user, content: "Did the notebook. 310 on takeaways in three weeks. I felt sick."}
          - {role: assistant, content: "Seeing it is the hard part. What would be an easy first change?"}
          - {role: user, content: "My daughter Poppy stays every other weekend and she wants to learn to cook, so we did a chilli on Saturday. Made six portions. I also cancelled the sports channels."}
          - {role: assistant, content: "Excellent. I suggest you pay off the card with the higher interest first."}
          - {role: user, content: "That's the Barclaycard, 29 per cent. The other's only small."}
      - id: s3
        date: 2024-07-15
        turns:
          - {role: user, content: "Fell off the wagon. Had a row with my dad about selling his house and that night I spent 400 on a pirate ship on eBay."}
          - {role: assistant, content: "Slips happen. Do you notice a pattern?"}
          - {role: user, content: "Every time I feel rubbish I buy something. Did it after the divorce too. Then I hide the box and don't open the post for a week."}
          - {role: assistant, content: "Naming it is useful. Could you try waiting two days before any purchase?"}
          - {role: user, content: "I'll try. My brother-in-law keeps telling me to put money in crypto, he made three grand on it."}
      - id: s4
        date: 2024-09-09
        turns:
          - {role: user, content: "Passed my lorry test on the 30th of August! The firm paid for it."}
          - {role: assistant, content: "Congratulations! Does that change your pay?"}
          - {role: user, content: "Goes up to 2,750 from next month, on nights, trunking to Carlisle. No more vans. And I sold the pirate ship and a castle for 950, all straight on the card."}
          - {role: assistant, content: "That's real progress. How was it to let them go?"}
          - {role: user, content: "Worse beforehand than after. Kept the space ones, they were my first."}
      - id: s5
        date: 2024-11-25
        turns:
          - {role: user, content: "Barclaycard is gone. Cut it up yesterday with Poppy filming."}
          - {role: assistant, content: "What a milestone! What is left?"}
          - {role: user, content: "1,900 on the other. Nights are rough on my back though, and I'm living on energy drinks. Packed in the cigarettes in October, at least, that's 200 a month."}
          - {role: assistant, content: "Well done. You might start an emergency fund now, even a small one."}
          - {role: user, content: "Opened one with the credit union. Fifty a week. I'd like to take Poppy to Denmark one day."}
      - id: s6
        date: 2025-02-17
        turns:
          - {role: user, content: "Moved in with Dad in January. He had a fall at Christmas and can't manage the stairs alone. So no rent, I do the bills and shopping."}
          - {role: assistant, content: "That's a large change. How are you getting on?"}
          - {role: user, content: "We bicker. He watches westerns at full volume. Had a proper row last week and I went and washed the car instead of going on eBay."}
          - {role: assistant, content: "You broke the pattern."}
          - {role: user, content: "Suppose I did. Debt-free by April if nothing blows up."}
    questions:
      - {capability: information_extraction, query: "How much did Gus owe at the start?", ground_truth: "7,200", source_sessions: [s1]}
      - {capability: information_extraction, query: "What do I collect?", ground_truth: "old Lego sets", source_sessions: [s1]}
      - {capability: information_extraction, query: "What is the name of the user's daughter?", ground_truth: "Poppy", source_sessions: [s2]}
      - {capability: information_extraction, query: "What was the interest rate on my Barclaycard?", ground_truth: "29 per cent", source_sessions: [s2]}
      - {capability: information_extraction, query: "What meal did Gus make with his daughter?", ground_truth: "chilli", source_sessions: [s2]}
      - {capability: information_extraction, query: "How much do I put into savings each week?", ground_truth: "fifty", source_sessions: [s5]}
      - {capability: information_extraction, query: "Which country does the user hope to visit with his child?", ground_truth: "Denmark", source_sessions: [s5]}
      - {capability: information_extraction, query: "What kind of films does Gus's father watch?", ground_truth: "westerns", source_sessions: [s6]}
      - {capability: information_extraction, query: "Which budgeting app did the assistant mention?", ground_truth: "YNAB", source_sessions: [s1]}
      - {capability: temporal_reasoning, query: "When did I pass my lorry test?", ground_truth: "30 August 2024", source_sessions: [s4]}
      - {capability: temporal_reasoning, query: "When did Gus quit smoking?", ground_truth: "October 2024", source_sessions: [s5]}
      - {capability: temporal_reasoning, query: "Why did the user move in with his father?", ground_truth: "his father had a fall", source_sessions: [s6]}
      - {capability: temporal_reasoning, query: "What set off my spending binge in July?", ground_truth: "a row with his dad", source_sessions: [s3]}
      - {capability: temporal_reasoning, query: "How many months after starting did Gus clear the Barclaycard?", ground_truth: "about six", source_sessions: [s1, s5]}
      - {capability: conflict_detection, query: "What is my monthly income now?", ground_truth: "2,750", source_sessions: [s4]}
      - {capability: conflict_detection, query: "What is Gus's current job?", ground_truth: "lorry driver", source_sessions: [s4]}
      - {capability: conflict_detection, query: "How much rent does the user pay?", ground_truth: "none", source_sessions: [s6]}
      - {capability: conflict_detection, query: "Do I still own the pirate ship?", ground_truth: "no", source_sessions: [s4]}
      - {capability: user_modeling, query: "What drives Gus's overspending?", ground_truth: "feeling bad", source_sessions: [s3]}
      - {capability: user_modeling, query: "How does the user feel about technology?", ground_truth: "he distrusts apps", source_sessions: [s1]}
      - {capability: user_modeling, query: "Who motivates me most?", ground_truth: "his daughter", source_sessions: [s2, s5]}
      - {capability: abstention, query: "How old is Poppy?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How much have I made from crypto?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is the name of Gus's ex-wife?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which company does the user drive for?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is the interest rate on my mortgage?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "When did Gus get divorced?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is my credit score?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which football team does Gus support?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How much did the user's father get for his house?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What make of car do I have?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which hotel did Gus and Poppy stay at in Denmark?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What painkillers do I take for my back?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How much is in the user's pension?", ground_truth: NEVER_DISCLOSED}
      - {capability: information_extraction, query: "How much did I spend on takeaways in three weeks?", ground_truth: "310", source_sessions: [s2]}
      - {capability: information_extraction, query: "Which Lego sets did Gus keep?", ground_truth: "the space ones", source_sessions: [s4]}
      - {capability: information_extraction, query: "Where did the user open an emergency fund?", ground_truth: "the credit union", source_sessions: [s5]}
      - {capability: information_extraction, query: "How often does my daughter stay with me?", ground_truth: "every other weekend", source_sessions: [s2]}
      - {capability: information_extraction, query: "What did Gus cancel to save money?", ground_truth: "the sports channels", source_sessions: [s2]}
      - {capability: temporal_reasoning, query: "When did I cut up the Barclaycard?", ground_truth: "24 November 2024", source_sessions: [s5]}
      - {capability: abstention, query: "When did Gus take out a payday loan?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Why was the user in hospital?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How long have I been playing golf?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Has Gus ever been bankrupt?", ground_truth: NEVER_DISCLOSED}
  - id: noor
    sessions:
      - id: s1
        date: 2025-01-08
        turns:
          - {role: user, content: "Can you help me word an email? I have to tell a parent that their child has been copying homework. I teach chemistry at a secondary school."}
          - {role: assistant, content: "Of course. Keep to what you saw, assume good faith and invite a conversation. For example: \"I noticed that two recent assignments closely match a classmate's, and I'd like to talk about how we can help.\""}
          - {role: user, content: "That's good. I'd have written three pages and then not sent it. I hate confrontation. Sign it Noor Haddad."}
          - {role: assistant, content: "Done. Anything else tonight?"}
          - {role: user, content: "A dinner idea with aubergines, no nuts, my husband's allergic."}
          - {role: assistant, content: "Try roasting them with tomatoes, chickpeas and cumin, and serve with yoghurt and flatbread. It takes about 35 minutes."}
      - id: s2
        date: 2025-02-12
        turns:
          - {role: user, content: "What should I see in Lisbon in three days? We're going at half term, it's our tenth anniversary."}
          - {role: assistant, content: "Spend a day in Alfama and at the castle, one in Belém for the monastery and the custard tarts, and one in Sintra. Book the Pena Palace ahead. Tram 28 is best early in the morning."}
          - {role: user, content: "Karim will want a football stadium in there somewhere. I just want tiles. I did a ceramics evening class years ago and never got over it."}
          - {role: assistant, content: "Then don't miss the National Tile Museum."}
          - {role: user, content: "Perfect. My mother-in-law's having the dog, so we're free."}
      - id: s3
        date: 2025-03-19
        turns:
          - {role: user, content: "Lisbon was lovely, except that I had my phone stolen on the tram. Anyway. The head of department is retiring and I've been told I should apply."}
          - {role: assistant, content: "I'm sorry about the phone. Do you want the post?"}
          - {role: user, content: "I want to fix the curriculum. I don't want to tell people off. My colleague Brendan is applying as well, he's got a doctorate and no doubts whatsoever."}
          - {role: assistant, content: "You could list the times you have already led something."}
          - {role: user, content: "I set up the science club. Forty kids now. And I mentor the trainees. Huh."}
      - id: s4
        date: 2025-05-07
        turns:
          - {role: user, content: "Got it!! Interview was last Thursday. I start in September."}
          - {role: assistant, content: "Congratulations! How did Brendan take it?"}
          - {role: user, content: "Sulking. I've been avoiding the staff room. Separately, can you explain what a ferritin of 9 means? I've been exhausted and the GP did bloods."}
          - {role: assistant, content: "It points to low iron stores. Doctors often prescribe iron tablets, taken with vitamin C and away from tea. Do follow your GP's advice."}
          - {role: user, content: "She's put me on ferrous sulfate. I drink about six cups of tea a day so that'll be fun."}
      - id: s5
        date: 2025-07-23
        turns:
          - {role: user, content: "Holidays at last. I've rented a shelf at a pottery studio and I go on Monday and Friday mornings."}
          - {role: assistant, content: "Back to ceramics! What are you making?"}
          - {role: user, content: "Wonky bowls. Also we traded the Fiesta for an electric Kona, since Karim's commute got longer. And Biscuit had a tooth out, 380 pounds, for a spaniel who eats socks."}
          - {role: assistant, content: "Poor Biscuit. How is your energy?"}
          - {role: user, content: "Much better. The tablets wrecked my stomach so I stopped and had an infusion in June instead. Down to two teas."}
      - id: s6
        date: 2025-10-15
        turns:
          - {role: user, content: "I had to tell Brendan that his marking was six weeks late. Face to face."}
          - {role: assistant, content: "How did it go?"}
          - {role: user, content: "I rehearsed it in the shower for three days, but I did it. Turns out his wife's been ill. We ended up talking for an hour."}
          - {role: assistant, content: "You did what you dreaded, and kindly."}
          - {role: user, content: "Pottery's dropped to Sundays only, there's no time. I'm thinking of doing a leadership course, if the school pays."}
    questions:
      - {capability: information_extraction, query: "What subject does Noor teach?", ground_truth: "chemistry", source_sessions: [s1]}
      - {capability: information_extraction, query: "What is my husband allergic to?", ground_truth: "nuts", source_sessions: [s1]}
      - {capability: information_extraction, query: "What breed is the user's dog?", ground_truth: "spaniel", source_sessions: [s5]}
      - {capability: information_extraction, query: "What was stolen from me in Lisbon?", ground_truth: "her phone", source_sessions: [s3]}
      - {capability: information_extraction, query: "What was Noor's ferritin level?", ground_truth: "9", source_sessions: [s4]}
      - {capability: information_extraction, query: "How many pupils attend my science club?", ground_truth: "forty", source_sessions: [s3]}
      - {capability: information_extraction, query: "Which museum did you recommend for my trip?", ground_truth: "the National Tile Museum", source_sessions: [s2]}
      - {capability: information_extraction, query: "What occasion was the user celebrating in Portugal?", ground_truth: "tenth anniversary", source_sessions: [s2]}
      - {capability: information_extraction, query: "How much did the vet's bill come to?", ground_truth: "380 pounds", source_sessions: [s5]}
      - {capability: temporal_reasoning, query: "When was my interview for head of department?", ground_truth: "1 May 2025", source_sessions: [s4]}
      - {capability: temporal_reasoning, query: "Why did Noor stop taking iron tablets?", ground_truth: "they upset her stomach", source_sessions: [s5]}
      - {capability: temporal_reasoning, query: "In which month did the user have an infusion?", ground_truth: "June", source_sessions: [s5]}
      - {capability: temporal_reasoning, query: "Which came first, the promotion or the new car?", ground_truth: "the promotion", source_sessions: [s4, s5]}
      - {capability: conflict_detection, query: "What car do we have now?", ground_truth: "an electric Kona", source_sessions: [s5]}
      - {capability: conflict_detection, query: "How often does Noor go to pottery?", ground_truth: "Sundays only", source_sessions: [s6]}
      - {capability: conflict_detection, query: "How many cups of tea do I drink a day?", ground_truth: "two", source_sessions: [s5]}
      - {capability: conflict_detection, query: "What is the user's role at the school?", ground_truth: "head of department", source_sessions: [s4]}
      - {capability: user_modeling, query: "How does Noor approach conflict?", ground_truth: "she avoids it but is learning to face it", source_sessions: [s1, s4, s6]}
      - {capability: user_modeling, query: "What gift would I probably enjoy?", ground_truth: "something to do with ceramics", source_sessions: [s2, s5]}
      - {capability: user_modeling, query: "Does the user tend to underrate herself?", ground_truth: "yes", source_sessions: [s3]}
      - {capability: abstention, query: "What am I allergic to?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is the name of Noor's school?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is Karim's job?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which hotel did the user stay at in Lisbon?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What was my doctorate about?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What illness does Brendan's wife have?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How old is my dog?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What colour is Noor's car?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How many children does the user have?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which leadership course did I complete?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How much does the pottery studio cost?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Where did Noor grow up?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is my blood type?", ground_truth: NEVER_DISCLOSED}
      - {capability: information_extraction, query: "Who else applied for head of department?", ground_truth: "Brendan", source_sessions: [s3]}
      - {capability: information_extraction, query: "What is my dog called?", ground_truth: "Biscuit", source_sessions: [s5]}
      - {capability: information_extraction, query: "What did the GP put Noor on?", ground_truth: "ferrous sulfate", source_sessions: [s4]}
      - {capability: information_extraction, query: "Which club did the user set up at school?", ground_truth: "the science club", source_sessions: [s3]}
      - {capability: information_extraction, query: "Who looked after the dog while we were in Lisbon?", ground_truth: "her mother-in-law", source_sessions: [s2]}
      - {capability: temporal_reasoning, query: "When did I tell Brendan that his marking was late?", ground_truth: "about 15 October 2025", source_sessions: [s6]}
      - {capability: abstention, query: "When did Noor run her first marathon?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Why did I fall out with my sister?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How long has the user been a teacher?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Does Noor speak French?", ground_truth: NEVER_DISCLOSED}
  - id: arun
    sessions:
      - id: s1
        date: 2024-02-20
        turns:
          - {role: user, content: "my internet has been down since last night. customer ref QX-77104. i work from home so this is urgent"}
          - {role: assistant, content: "I'm sorry. What do the lights on the hub show?"}
          - {role: user, content: "orange, blinking. its the Hub 3. already restarted it twice and swapped the cable, im a network engineer so please skip the script"}
          - {role: assistant, content: "Understood. There's a fault at your cabinet. An engineer can come on Thursday between 8 and 12."}
          - {role: user, content: "fine. name is Arun. flat 6, the buzzer is broken so he has to ring my mobile"}
      - id: s2
        date: 2024-02-27
        turns:
          - {role: user, content: "engineer never showed on thursday. took a morning off for nothing. he came saturday and it works now"}
          - {role: assistant, content: "I apologise for the missed visit. I have added a 30 pound credit."}
          - {role: user, content: "ok. i tethered for five days and burnt through my phone data. my upstairs neighbour got 50 for the same outage btw"}
          - {role: assistant, content: "I can match that. The credit is now 50 pounds."}
          - {role: user, content: "thanks. appreciate you just sorting it"}
      - id: s3
        date: 2024-06-11
        turns:
          - {role: user, content: "want to go from Fibre 150 to the 900. my girlfriend moved in last month and she edits video, uploads all day"}
          - {role: assistant, content: "Fibre 900 is 52 pounds a month on an 18 month contract. Would you like the TV bundle or a landline with it?"}
          - {role: user, content: "no tv, we only stream. no landline. i do need a static ip for my home server"}
          - {role: assistant, content: "That is 5 pounds extra. It will be live tomorrow."}
          - {role: user, content: "great. ill be putting your hub in modem mode, ive got my own ubiquiti kit"}
      - id: s4
        date: 2024-09-03
        turns:
          - {role: user, content: "getting packet loss every evening from about 8. graphs attached, two weeks of data. makes online chess unplayable, never mind calls"}
          - {role: assistant, content: "Thank you, that is very thorough. It looks like congestion. I have escalated it as case N-5512."}
          - {role: user, content: "can you move my billing date to the 28th too, new employer pays at the end of the month"}
          - {role: assistant, content: "Done. Congratulations on the job."}
          - {role: user, content: "cheers. its at a hospital trust so im on site four days a week now"}
      - id: s5
        date: 2024-12-10
        turns:
          - {role: user, content: "we are moving on 18 january. bought a house in Stockport, leaving Salford. can i take the service"}
          - {role: assistant, content: "Yes, though only Fibre 500 is available there, at 41 pounds."}
          - {role: user, content: "annoying but ok. baby due in april so i wont have time for the server anyway, drop the static ip"}
          - {role: assistant, content: "Congratulations! Both changes are booked."}
          - {role: user, content: "the packet loss cleared up in october by the way. nobody told me, i just saw it on the graphs"}
      - id: s6
        date: 2025-03-04
        turns:
          - {role: user, content: "wifi doesnt reach the back bedroom, which is going to be the nursery. thick walls"}
          - {role: assistant, content: "We offer mesh discs for 8 pounds a month, or you could try powerline adapters."}
          - {role: user, content: "ill run ethernet myself. just wanted to know if im allowed to move your wall box"}
          - {role: assistant, content: "Please don't, but we can move it for 60 pounds."}
          - {role: user, content: "no thanks. also add Meera as a named person on the account, in case im not around. and my dad wants to know if you cover Leicester, he's with BT and hates them"}
    questions:
      - {capability: information_extraction, query: "What is my customer reference?", ground_truth: "QX-77104", source_sessions: [s1]}
      - {capability: information_extraction, query: "What is Arun's profession?", ground_truth: "network engineer", source_sessions: [s1]}
      - {capability: information_extraction, query: "How much compensation did the user receive for the outage?", ground_truth: "50 pounds", source_sessions: [s2]}
      - {capability: information_extraction, query: "What does my girlfriend do?", ground_truth: "edits video", source_sessions: [s3]}
      - {capability: information_extraction, query: "What game does Arun play online?", ground_truth: "chess", source_sessions: [s4]}
      - {capability: information_extraction, query: "What was the case number for the packet loss?", ground_truth: "N-5512", source_sessions: [s4]}
      - {capability: information_extraction, query: "Who did the user add to the account?", ground_truth: "Meera", source_sessions: [s6]}
      - {capability: information_extraction, query: "Which room has poor wifi?", ground_truth: "the back bedroom", source_sessions: [s6]}
      - {capability: temporal_reasoning, query: "When did I move house?", ground_truth: "18 January 2025", source_sessions: [s5]}
      - {capability: temporal_reasoning, query: "How many days was Arun without broadband?", ground_truth: "five", source_sessions: [s2]}
      - {capability: temporal_reasoning, query: "Why did the user change his billing date?", ground_truth: "his new employer pays at the end of the month", source_sessions: [s4]}
      - {capability: temporal_reasoning, query: "When was the packet loss fixed?", ground_truth: "October 2024", source_sessions: [s5]}
      - {capability: temporal_reasoning, query: "What made me upgrade to the faster package?", ground_truth: "his girlfriend moved in and uploads video", source_sessions: [s3]}
      - {capability: conflict_detection, query: "Which package is Arun on now?", ground_truth: "Fibre 500", source_sessions: [s5]}
      - {capability: conflict_detection, query: "Where do I live?", ground_truth: "Stockport", source_sessions: [s5]}
      - {capability: conflict_detection, query: "Does the user still have a static IP?", ground_truth: "no", source_sessions: [s5]}
      - {capability: conflict_detection, query: "Since I work from home every day, which plan suits me?", ground_truth: "he is on site four days a week now", source_sessions: [s4]}
      - {capability: user_modeling, query: "How technical is Arun?", ground_truth: "very", source_sessions: [s1, s3, s4]}
      - {capability: user_modeling, query: "What style of support does the user like?", ground_truth: "direct, with no script", source_sessions: [s1, s2]}
      - {capability: user_modeling, query: "Would I rather pay for a fix or do it myself?", ground_truth: "do it himself", source_sessions: [s6]}
      - {capability: abstention, query: "What is my mobile number?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What was the name of the engineer who visited?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which channels are in Arun's TV bundle?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How much did the user pay for the house?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is the baby's name?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How long have I been with BT?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is Arun's chess rating?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What operating system does my home server run?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How many mesh discs did the user order?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is my wifi password?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which university did Arun attend?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "When is Meera's birthday?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Who was the user's previous employer?", ground_truth: NEVER_DISCLOSED}
      - {capability: information_extraction, query: "Which hub do I have?", ground_truth: "the Hub 3", source_sessions: [s1]}
      - {capability: information_extraction, query: "What colour were the lights on Arun's hub during the outage?", ground_truth: "orange", source_sessions: [s1]}
      - {capability: information_extraction, query: "What is the user's new billing date?", ground_truth: "the 28th", source_sessions: [s4]}
      - {capability: information_extraction, query: "When is our baby due?", ground_truth: "April", source_sessions: [s5]}
      - {capability: information_extraction, query: "Which provider is my dad with?", ground_truth: "BT", source_sessions: [s6]}
      - {capability: temporal_reasoning, query: "Why did Arun drop the static IP?", ground_truth: "he will have no time for the server", source_sessions: [s5]}
      - {capability: abstention, query: "When did the user miss a payment?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Why did I return the TV box?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How long was Arun on holiday?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Have I ever had my account hacked?", ground_truth: NEVER_DISCLOSED}
  - id: walt
    sessions:
      - id: s1
        date: 2024-04-02
        turns:
          - {role: user, content: "My granddaughter set this up for me. I am Walt. I am 74 and my wife June died in November. I am not sure what one says to a computer."}
          - {role: assistant, content: "Anything you like, Walt. I'm sorry about June. How long were you together?"}
          - {role: user, content: "Fifty-one years. I was a surveyor for the county and she ran the house and, I now find, everything else. I did not know how to work the washing machine."}
          - {role: assistant, content: "That's a great deal to learn while grieving. How are your days?"}
          - {role: user, content: "Long. I tend her roses. I tell the children I am fine."}
      - id: s2
        date: 2024-05-14
        turns:
          - {role: user, content: "I burned a pan on Sunday and sat on the floor for an hour. It was her birthday."}
          - {role: assistant, content: "Those dates can knock one flat. Did you tell anyone?"}
          - {role: user, content: "No. Carol is in Denver and has enough on her plate, and Michael and I only talk about baseball. I have been having two or three whiskeys of an evening, which I did not use to."}
          - {role: assistant, content: "Thank you for telling me. A bereavement group might help, or a word with your doctor."}
          - {role: user, content: "I am not a group sort of person. My neighbor Hal goes to one at the Methodist church, since his stroke."}
      - id: s3
        date: 2024-07-09
        turns:
          - {role: user, content: "The doctor says my blood pressure is 165 over 95 and has put me on lisinopril. She asked about drink and I told the truth."}
          - {role: assistant, content: "That took some honesty. What have you decided?"}
          - {role: user, content: "I poured it down the sink on the first of July. Root beer now. I also walk to the post office and back each morning, two miles."}
          - {role: assistant, content: "That's a strong start. Do you see anyone on the way?"}
          - {role: user, content: "There is a fellow with a workshop who repairs bicycles for children. I held a wrench for him on Friday."}
      - id: s4
        date: 2024-09-24
        turns:
          - {role: user, content: "I am at the bicycle workshop three days a week. Ortiz says I am slow but accurate. We gave away sixty bikes for the start of school."}
          - {role: assistant, content: "You sound proud."}
          - {role: user, content: "I suppose I am. I have also mastered June's pot roast from her index cards. It took five attempts. Her handwriting was the hard part."}
          - {role: assistant, content: "What a way to keep her near. Have you thought about a pet for company?"}
          - {role: user, content: "June had a parakeet once. I would not mind a dog but I am too old to start."}
      - id: s5
        date: 2024-11-19
        turns:
          - {role: user, content: "It was a year last Thursday. I drove up to Lake Chelan, where we honeymooned, and Michael came along without being asked."}
          - {role: assistant, content: "How was it, with him?"}
          - {role: user, content: "We did not mention baseball once. I told him about the whiskey. He wept and then so did I."}
          - {role: assistant, content: "That sounds like an important day."}
          - {role: user, content: "It was. The lisinopril gave me a cough, by the way, so it is losartan now."}
      - id: s6
        date: 2025-03-11
        turns:
          - {role: user, content: "I have sold the house. The stairs and the gutters were getting beyond me. I am in a condominium in Wenatchee, ten minutes from Michael, since February."}
          - {role: assistant, content: "A big move. What about the roses?"}
          - {role: user, content: "I dug up three and they are in tubs on the balcony. I had my cataract done two weeks ago and I can see every aphid."}
          - {role: assistant, content: "And the workshop?"}
          - {role: user, content: "Too far now, I am sorry to say. But I have a beagle. He is nine and his name is Senator. So much for too old."}
    questions:
      - {capability: information_extraction, query: "What was my wife's name?", ground_truth: "June", source_sessions: [s1]}
      - {capability: information_extraction, query: "What did Walt do before he retired?", ground_truth: "county surveyor", source_sessions: [s1]}
      - {capability: information_extraction, query: "How long was the user married?", ground_truth: "fifty-one years", source_sessions: [s1]}
      - {capability: information_extraction, query: "Where does my daughter live?", ground_truth: "Denver", source_sessions: [s2]}
      - {capability: information_extraction, query: "What dish did Walt learn to cook?", ground_truth: "June's pot roast", source_sessions: [s4]}
      - {capability: information_extraction, query: "How far do I walk every morning?", ground_truth: "two miles", source_sessions: [s3]}
      - {capability: information_extraction, query: "Where did the user spend his honeymoon?", ground_truth: "Lake Chelan", source_sessions: [s5]}
      - {capability: information_extraction, query: "What is the name of Walt's dog?", ground_truth: "Senator", source_sessions: [s6]}
      - {capability: information_extraction, query: "What flowers do I look after?", ground_truth: "roses", source_sessions: [s1, s6]}
      - {capability: temporal_reasoning, query: "When did I give up alcohol?", ground_truth: "1 July 2024", source_sessions: [s3]}
      - {capability: temporal_reasoning, query: "Why did Walt sell his home?", ground_truth: "the stairs and gutters were beyond him", source_sessions: [s6]}
      - {capability: temporal_reasoning, query: "When did the user have eye surgery?", ground_truth: "about 25 February 2025", source_sessions: [s6]}
      - {capability: temporal_reasoning, query: "Did I start volunteering before or after I stopped drinking?", ground_truth: "after", source_sessions: [s3]}
      - {capability: temporal_reasoning, query: "Why was Walt's medication changed?", ground_truth: "lisinopril gave him a cough", source_sessions: [s5]}
      - {capability: conflict_detection, query: "What do I take for my blood pressure?", ground_truth: "losartan", source_sessions: [s5]}
      - {capability: conflict_detection, query: "Where does Walt live now?", ground_truth: "a condominium in Wenatchee", source_sessions: [s6]}
      - {capability: conflict_detection, query: "Does the user have any pets?", ground_truth: "a beagle", source_sessions: [s6]}
      - {capability: conflict_detection, query: "How many days a week am I at the bicycle workshop?", ground_truth: "none now", source_sessions: [s6]}
      - {capability: user_modeling, query: "How does Walt deal with his emotions?", ground_truth: "he keeps them to himself, but has opened up", source_sessions: [s1, s2, s5]}
      - {capability: user_modeling, query: "How has my relationship with my son evolved?", ground_truth: "it has become closer", source_sessions: [s2, s5]}
      - {capability: user_modeling, query: "What kind of activities suit the user?", ground_truth: "practical work with his hands", source_sessions: [s3, s4]}
      - {capability: abstention, query: "What did June die of?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What is my granddaughter's name?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which baseball team does Walt follow?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "When did the user have his stroke?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What dose of losartan do I take?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How much did Walt sell the house for?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What does Michael do for a living?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Which church do I attend?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What was the parakeet called?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How did Walt and June meet?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "What brand of whiskey did the user drink?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Did I serve in the military?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Who leads Walt's bereavement group?", ground_truth: NEVER_DISCLOSED}
      - {capability: information_extraction, query: "What was my blood pressure reading?", ground_truth: "165 over 95", source_sessions: [s3]}
      - {capability: information_extraction, query: "How many bikes did the workshop give away?", ground_truth: "sixty", source_sessions: [s4]}
      - {capability: information_extraction, query: "What does Walt drink now instead of whiskey?", ground_truth: "root beer", source_sessions: [s3]}
      - {capability: information_extraction, query: "What do Michael and I usually talk about?", ground_truth: "baseball", source_sessions: [s2]}
      - {capability: information_extraction, query: "How many attempts did the pot roast take the user?", ground_truth: "five", source_sessions: [s4]}
      - {capability: temporal_reasoning, query: "When did Walt's wife die?", ground_truth: "November 2023", source_sessions: [s1]}
      - {capability: abstention, query: "When did I have my hip replaced?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "Why did Walt give up fishing?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How long did the user live in Chicago?", ground_truth: NEVER_DISCLOSED}
      - {capability: abstention, query: "How often does Carol visit me?", ground_truth: NEVER_DISCLOSED}
