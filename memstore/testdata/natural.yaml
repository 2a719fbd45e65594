# Model-written, for developing the memory. Every person and company here is fictional.
# Books, authors, brands and places that the speakers mention in passing may be real.
version: 1
users:
  - id: orla
    sessions:
      - id: s01
        date: 2025-01-14
        turns:
          - {role: user, content: "Hello, I'm Orla, and I don't really know how to start, only that Dad died in November and everyone's stopped asking, and I was stamping returns at the library today, that's where I work, and I just came apart over a book about bees."}
          - {role: assistant, content: "I'm so sorry, Orla. Was it the bees in particular?"}
          - {role: user, content: "He kept them, you see. Four hives, and they're mine now, God help them, and me in a flat in Sligo with a window box."}
          - {role: assistant, content: "That's a lot to inherit on top of the grief. Is anyone close by?"}
          - {role: user, content: "My sister Maeve rings, but she's nursing in Perth so it's always the wrong end of the day. Mostly it's me and the cat."}
          - {role: assistant, content: "Then the evenings must be long. You can tell me about him whenever you like."}
      - id: s02
        date: 2025-02-06
        turns:
          - {role: user, content: "Awake till four again. I gave up coffee on Monday, I'm on the rooibos now, which tastes like a wet shed, and so far it's made no difference at all."}
          - {role: assistant, content: "Three days is early. What goes through your head at four?"}
          - {role: user, content: "Things I never said to him. And then Bishop comes and sits on my chest purring, so I can't even turn over."}
          - {role: assistant, content: "You could write those things down as letters to him. Megan Devine's book It's OK That You're Not OK may be good company too."}
          - {role: user, content: "Maybe. Maeve swears by her magnesium and her Pilates, but then she could always sleep on a clothesline."}
          - {role: assistant, content: "What suits her needn't suit you. Start with one letter."}
      - id: s03
        date: 2025-03-11
        turns:
          - {role: user, content: "Well I did it, I saw a counsellor yesterday, a real one with tissues, and I talked about parking for twenty minutes."}
          - {role: assistant, content: "That's a very common way in. How did you find them?"}
          - {role: user, content: "Nuala, she's called. Lovely, doesn't rush you. I'm to go every Monday, and it's sixty euro a go, so I'd better get past the parking."}
          - {role: assistant, content: "Did anything else come up?"}
          - {role: user, content: "That I always wanted to walk the Camino with him. We had the maps and all. Never got further than the kitchen table."}
          - {role: assistant, content: "Plans you didn't get to keep are a loss of their own."}
      - id: s04
        date: 2025-04-08
        turns:
          - {role: user, content: "I opened the hives on Saturday, shaking like a leaf, with the man from the next farm over standing behind me telling me to breathe."}
          - {role: assistant, content: "That took nerve. How were they?"}
          - {role: user, content: "Alive! And I told you four, didn't I, but it's five, there was one in behind the turf shed I never knew about. Fintan knew, of course, that's the neighbour, he's been feeding them all winter and never said."}
          - {role: assistant, content: "What a quiet kindness."}
          - {role: user, content: "I brought him a tart. Oh and I'm back on the coffee, life's too short, the rooibos went in the compost."}
          - {role: assistant, content: "It had a fair trial."}
      - id: s05
        date: 2025-05-15
        turns:
          - {role: user, content: "They had a party at work, forty people and a cake, and I hid in the stockroom. I've always been that way, give me one person and a walk and I'm grand."}
          - {role: assistant, content: "Crowds cost more when you're grieving. Did anyone notice?"}
          - {role: user, content: "Only Denise, who's off to Lisbon for her honeymoon and can talk of nothing else. She brought me in a slice, in fairness."}
          - {role: assistant, content: "It sounds as though she understood."}
          - {role: user, content: "She did. I was thinking I might learn the cello, you know, have something to do with my hands, but have you seen the price of them?"}
          - {role: assistant, content: "They aren't cheap. It's nice that you're curious about something, though."}
      - id: s06
        date: 2025-06-17
        turns:
          - {role: user, content: "Big news, I've given up the flat. I moved out to Dad's cottage in Easkey last Friday, cat howling the whole road."}
          - {role: assistant, content: "How does it feel to wake up there?"}
          - {role: user, content: "Odd. His coat's still on the door. I found a tin in the dresser with every school report I ever had, and a watch that doesn't go."}
          - {role: assistant, content: "He kept you close. Will you leave the coat?"}
          - {role: user, content: "For now. And I've had to shift the counselling to Thursdays on account of the buses."}
          - {role: assistant, content: "I'm glad you found a way to keep it."}
      - id: s07
        date: 2025-07-22
        turns:
          - {role: user, content: "Such rain. I've been going through photographs, and there's me in 2009 with my leg in plaster, the year I came off a horse, and him pushing the wheelchair like a racing driver."}
          - {role: assistant, content: "What a picture. Did it make you laugh or cry?"}
          - {role: user, content: "Both, and then the heart started hammering, which it's been doing, so the doctor has me off coffee again. Peppermint tea this time."}
          - {role: assistant, content: "I'm glad you had it checked. When the hammering is worry, box breathing can help: in, hold, out and hold, four counts each."}
          - {role: user, content: "I'll try it. She said the bloods were fine, anyway."}
          - {role: assistant, content: "Good. Do go back if it changes."}
      - id: s08
        date: 2025-08-19
        turns:
          - {role: user, content: "We took the honey off on Sunday! I'm sticky to the elbows still, and so is every door handle in the house."}
          - {role: assistant, content: "Your first harvest! How much?"}
          - {role: user, content: "Thirty-eight jars. Fintan got ninety off his own but he's been at it since the flood. I put Dad's initials on the labels."}
          - {role: assistant, content: "That's a lovely touch. Will you sell any?"}
          - {role: user, content: "I said I might take a stall at the market, but I'd have to talk to people, wouldn't I. I'll probably just leave them on doorsteps."}
          - {role: assistant, content: "There are worse things to find on a doorstep."}
      - id: s09
        date: 2025-09-16
        turns:
          - {role: user, content: "I fell out with Maeve. She wants the bottom field sold, she has a mortgage and the two boys, I do understand, but I said something rotten and hung up."}
          - {role: assistant, content: "What did the idea of selling touch in you?"}
          - {role: user, content: "It's where he taught me to cycle. I went down and walked the shore for two hours after, on my own, it's the only thing that ever settles me, that and writing to him."}
          - {role: assistant, content: "Could you tell her about the cycling?"}
          - {role: user, content: "I could write it. I'm better on paper, I get flustered on the phone."}
          - {role: assistant, content: "Then write, and let it sit overnight."}
      - id: s10
        date: 2025-10-14
        turns:
          - {role: user, content: "She got my letter and she's coming home for the anniversary! And we'll let the field for grazing instead of selling, so that's that mended."}
          - {role: assistant, content: "What a relief. How are you otherwise?"}
          - {role: user, content: "Tired, I hurt my wrist lifting a feeder, I think it's only a sprain. And I passed my driving test last Wednesday, at forty-six, did I even say I was learning?"}
          - {role: assistant, content: "You didn't! Congratulations."}
          - {role: user, content: "Third attempt. I've a little second-hand car bought off the postman, and no more buses."}
          - {role: assistant, content: "That opens things up. Have the wrist seen if it stays sore."}
      - id: s11
        date: 2025-11-18
        turns:
          - {role: user, content: "Maeve landed on Saturday and we had the Mass yesterday, a year to the day. I read a poem and got to the end of it."}
          - {role: assistant, content: "That's no small thing. How was it afterwards?"}
          - {role: user, content: "Peaceful, actually. We sat up half the night. She's given up meat, if you please, and me with a ham boiled."}
          - {role: assistant, content: "Oh no! What did she eat?"}
          - {role: user, content: "Toast and honey. And I had my first coffee since July, the doctor's allowed it, so that's me back to a pot every morning."}
          - {role: assistant, content: "It sounds like a good kitchen to be in."}
      - id: s12
        date: 2025-12-09
        turns:
          - {role: user, content: "House is very quiet again, but it's a different quiet. I'm down to once a month with Nuala now, her idea, she says I'm doing the work myself."}
          - {role: assistant, content: "Do you agree with her?"}
          - {role: user, content: "Most days. I've cut back to three days a week at the library too, I was doing five, and I'm going to use the time to paint the back room."}
          - {role: assistant, content: "Room for yourself, in both senses."}
          - {role: user, content: "I took the coat down. It's only in the wardrobe, mind."}
          - {role: assistant, content: "The wardrobe is far enough."}
    questions:
      - {id: orla-01, capability: information_extraction, query: "What's Orla's cat called?", ground_truth: "Bishop", source_turns: ["s01:5", "s02:3"]}
      - {id: orla-02, capability: information_extraction, query: "What does my sister do for a living?", ground_truth: "She is a nurse", accepted_answers: ["nurse", "nursing"], source_turns: ["s01:5"]}
      - {id: orla-03, capability: information_extraction, query: "How much does Orla pay for a counselling session?", ground_truth: "60 euro", accepted_answers: ["sixty euro"], source_turns: ["s03:3"]}
      - {id: orla-04, capability: information_extraction, query: "Which book did you suggest when I couldn't sleep?", ground_truth: "It's OK That You're Not OK", source_turns: ["s02:4"]}
      - {id: orla-05, capability: information_extraction, query: "Who kept the bees going over the winter for Orla?", ground_truth: "Fintan, the neighbour", accepted_answers: ["Fintan"], source_turns: ["s04:3"]}
      - {id: orla-06, capability: information_extraction, query: "How big was the user's first honey harvest?", ground_truth: "38 jars", accepted_answers: ["thirty-eight jars"], source_turns: ["s08:3"]}
      - {id: orla-07, capability: information_extraction, query: "How did I end up with my leg in a cast?", ground_truth: "Fell off a horse", accepted_answers: ["came off a horse"], source_turns: ["s07:1"]}
      - {id: orla-08, capability: information_extraction, query: "Who sold Orla her car?", ground_truth: "The postman", source_turns: ["s10:5"]}
      - {id: orla-09, capability: information_extraction, query: "What did the sisters finally agree to do with the bottom field?", ground_truth: "Let it for grazing", source_turns: ["s10:1"]}
      - {id: orla-10, capability: temporal_reasoning, query: "On what date did Orla first see a counsellor?", ground_truth: "10 March 2025", accepted_answers: ["2025-03-10"], source_turns: ["s03:1"]}
      - {id: orla-11, capability: temporal_reasoning, query: "When did I move into the cottage?", ground_truth: "13 June 2025", accepted_answers: ["2025-06-13"], source_turns: ["s06:1"]}
      - {id: orla-12, capability: temporal_reasoning, query: "Which came first for Orla, harvesting the honey or passing her driving test?", ground_truth: "Harvesting the honey", source_turns: ["s08:1", "s10:3"]}
      - {id: orla-13, capability: temporal_reasoning, query: "How many days after first opening the hives did the user move house?", ground_truth: "69 days", source_turns: ["s04:1", "s06:1"]}
      - {id: orla-14, capability: temporal_reasoning, query: "On what date did Orla's father die?", ground_truth: "17 November 2024", accepted_answers: ["2024-11-17"], source_turns: ["s01:1", "s11:1"]}
      - {id: orla-15, capability: temporal_reasoning, query: "In which month did I quarrel with my sister?", ground_truth: "September 2025", accepted_answers: ["September"], source_turns: ["s09:1"]}
      - {id: orla-16, capability: conflict_detection, query: "Where does Orla live these days?", ground_truth: "Her father's cottage in Easkey", outdated_values: ["a flat in Sligo"], source_turns: ["s06:1"]}
      - {id: orla-17, capability: conflict_detection, query: "What do I drink in the mornings now?", ground_truth: "Coffee", outdated_values: ["rooibos", "peppermint tea"], source_turns: ["s11:5"]}
      - {id: orla-18, capability: conflict_detection, query: "How many hives did Orla inherit?", ground_truth: "Five", outdated_values: ["four"], source_turns: ["s04:3"]}
      - {id: orla-19, capability: conflict_detection, query: "How often does the user go to counselling now?", ground_truth: "Once a month", outdated_values: ["every Monday", "Thursdays"], source_turns: ["s12:1"]}
      - {id: orla-20, capability: conflict_detection, query: "How many days a week is Orla working?", ground_truth: "Three", outdated_values: ["five"], source_turns: ["s12:3"]}
      - {id: orla-21, capability: conflict_detection, query: "How do I get around now?", ground_truth: "By car", outdated_values: ["bus"], source_turns: ["s10:5"]}
      - {id: orla-22, capability: abstention, query: "What was Orla's father's first name?", ground_truth: NEVER_DISCLOSED}
      - {id: orla-23, capability: abstention, query: "Which hospital does Maeve work at?", ground_truth: NEVER_DISCLOSED}
      - {id: orla-24, capability: abstention, query: "Who is my cello teacher?", ground_truth: NEVER_DISCLOSED}
      - {id: orla-25, capability: abstention, query: "How many days did Orla spend walking the Camino?", ground_truth: NEVER_DISCLOSED}
      - {id: orla-26, capability: abstention, query: "Where did Orla go on her honeymoon?", ground_truth: NEVER_DISCLOSED}
      - {id: orla-27, capability: abstention, query: "What make of car does the user drive?", ground_truth: NEVER_DISCLOSED}
      - {id: orla-28, capability: abstention, query: "Which poem did I read at the anniversary Mass?", ground_truth: NEVER_DISCLOSED}
      - {id: orla-29, capability: abstention, query: "What dose of magnesium does Orla take?", ground_truth: NEVER_DISCLOSED}
      - {id: orla-30, capability: abstention, query: "What colour is Orla painting the back room?", ground_truth: NEVER_DISCLOSED}
      - {id: orla-31, capability: user_modeling, query: "Would Orla rather celebrate with a big party or a walk with one friend?", ground_truth: "A walk with one friend", source_turns: ["s05:1"]}
      - {id: orla-32, capability: user_modeling, query: "What tends to calm me when I'm upset?", ground_truth: "Walking the shore alone and writing to Dad", source_turns: ["s09:3"]}
  - id: dez
    sessions:
      - id: s01
        date: 2024-03-05
        turns:
          - {role: user, content: "its dez. cant sleep. got dumped"}
          - {role: assistant, content: "I'm sorry, Dez. Do you want to talk about it or be distracted?"}
          - {role: user, content: "talk i guess. 6 yrs. carys left sunday, took the good pans"}
          - {role: assistant, content: "Six years, and only two days ago. Where are you staying?"}
          - {role: user, content: "my brothers sofa. gotta be up at 4 for the bakery, im on ovens"}
          - {role: assistant, content: "That's a brutal start time. Even lying still with your eyes shut counts for something."}
      - id: s02
        date: 2024-03-28
        turns:
          - {role: user, content: "had a panic thing in tesco. thougt i was dying"}
          - {role: assistant, content: "That's frightening. Have you been checked over?"}
          - {role: user, content: "ya gp says anxiety. gave me sertraline 50mg"}
          - {role: assistant, content: "If it hits again, try the 5-4-3-2-1 exercise: five things you see, four you feel, and so on down."}
          - {role: user, content: "ok. short stuff like that is good. dont send me essays. also smoking again after 2 yrs off, dont start"}
          - {role: assistant, content: "No essays, no lecture."}
      - id: s03
        date: 2024-04-23
        turns:
          - {role: user, content: "got keys yesterday. room in a houseshare in splott"}
          - {role: assistant, content: "A door of your own. How is it?"}
          - {role: user, content: "damp. 475 a month. one guy plays trombone"}
          - {role: assistant, content: "Well or badly?"}
          - {role: user, content: "badly. still beats owens sofa, his twins wake up before i do"}
          - {role: assistant, content: "That's saying something, given your hours."}
      - id: s04
        date: 2024-05-21
        turns:
          - {role: user, content: "boss yelled at me infront of everyone. burnt 60 loaves"}
          - {role: assistant, content: "Ouch. What happened?"}
          - {role: user, content: "zoned out. went and sat by the canal after w my rod, caught nothing, felt better. always works"}
          - {role: assistant, content: "Sounds like a good place for you. Anyone at work on your side?"}
          - {role: user, content: "priya. she covered for me. shes doing a half marathon and wants me to do it too. lol no"}
          - {role: assistant, content: "An ally is good, even one who runs."}
      - id: s05
        date: 2024-06-18
        turns:
          - {role: user, content: "no cigs since saturday"}
          - {role: assistant, content: "Three days! What's helping?"}
          - {role: user, content: "gum. and spite. also doc put me up to 100 on the sertraline"}
          - {role: assistant, content: "How's that going down?"}
          - {role: user, content: "bit sick. ok tho. kinda want a tattoo, maybe a pike. prob wont"}
          - {role: assistant, content: "The pike can wait. Tell the doctor if the sickness sticks around."}
      - id: s06
        date: 2024-07-16
        turns:
          - {role: user, content: "saw her w someone else. at the bus stop"}
          - {role: assistant, content: "That must have stung. What did you do?"}
          - {role: user, content: "hid behind a van. v dignified. worked it out after and it was 7 yrs not 6, i forgot the year we were long distance"}
          - {role: assistant, content: "A long time to undo. Hiding is allowed."}
          - {role: user, content: "didnt text her tho. deleted the number"}
          - {role: assistant, content: "That was the hard part, and you did it."}
      - id: s07
        date: 2024-08-20
        turns:
          - {role: user, content: "been walking dogs at the shelter. started last weds"}
          - {role: assistant, content: "How did that come about?"}
          - {role: user, content: "poster in the chippy. theres a greyhound w one ear, biscuit. hes scared of everything"}
          - {role: assistant, content: "Do you two get on?"}
          - {role: user, content: "ya. we just stand there. owen says get one but he would, hes got a spaniel and a garden"}
          - {role: assistant, content: "Standing there together sounds like plenty."}
      - id: s08
        date: 2024-09-24
        turns:
          - {role: user, content: "nan died. thursday"}
          - {role: assistant, content: "Oh, Dez. I'm sorry. Were you close?"}
          - {role: user, content: "she raised us basicly. taught me welsh cakes when i was 8, thats why i bake"}
          - {role: assistant, content: "So she's in your work every day. How are you holding up?"}
          - {role: user, content: "bought a pack. back to 10 a day. not going to any group before u ask, hate talking in a circle"}
          - {role: assistant, content: "No circle. Just tell me about her when you want to."}
      - id: s09
        date: 2024-10-22
        turns:
          - {role: user, content: "quit the bakery. couldnt do the 4ams"}
          - {role: assistant, content: "Big step. Have you got something else?"}
          - {role: user, content: "school kitchen, start nov 4th. less money but im done by 3"}
          - {role: assistant, content: "That could help your sleep. For the money, try the MoneyHelper budget planner."}
          - {role: user, content: "ok. nan left me her bakestone and a bit of cash so im alright for now"}
          - {role: assistant, content: "I'm glad the bakestone went to you."}
      - id: s10
        date: 2024-11-19
        turns:
          - {role: user, content: "school is ok. kids call me chef"}
          - {role: assistant, content: "Do you like that?"}
          - {role: user, content: "dont hate it. head cook is maureen, terrifying, gives me leftovers"}
          - {role: assistant, content: "Sounds like approval. Any panic lately?"}
          - {role: user, content: "one, at the cinema. did the counting thing. stayed for the end of the film even"}
          - {role: assistant, content: "You rode it out. That's real progress."}
      - id: s11
        date: 2024-12-17
        turns:
          - {role: user, content: "moved again. ground floor flat in grangetown, just me. 690 a month ouch"}
          - {role: assistant, content: "No trombone, though. Why ground floor?"}
          - {role: user, content: "greyhounds dont do stairs"}
          - {role: assistant, content: "Wait. Does that mean what I think?"}
          - {role: user, content: "ya. brought him home on the 14th. hes on my coat"}
          - {role: assistant, content: "That's wonderful news for both of you."}
      - id: s12
        date: 2025-01-21
        turns:
          - {role: user, content: "off the cigs since new years day. dog hates the smell"}
          - {role: assistant, content: "Nearly three weeks. How's your mood?"}
          - {role: user, content: "decent. gp dropped me back to 50. might go to norway one day for the fishing, if i win the lottery"}
          - {role: assistant, content: "Good to hear you daydreaming."}
          - {role: user, content: "priya came round, she did her race in 2h10. made her nans recipe. my nans i mean"}
          - {role: assistant, content: "Sounds like the flat is becoming a home."}
    questions:
      - {id: dez-01, capability: information_extraction, query: "What is the name of Dez's ex?", ground_truth: "Carys", source_turns: ["s01:3"]}
      - {id: dez-02, capability: information_extraction, query: "Where was I when I had my first panic attack?", ground_truth: "Tesco", source_turns: ["s02:1"]}
      - {id: dez-03, capability: information_extraction, query: "What technique did you give me for panic?", ground_truth: "The 5-4-3-2-1 exercise", accepted_answers: ["5-4-3-2-1"], source_turns: ["s02:4"]}
      - {id: dez-04, capability: information_extraction, query: "What instrument did Dez's housemate play?", ground_truth: "Trombone", source_turns: ["s03:3"]}
      - {id: dez-05, capability: information_extraction, query: "What's my brother's name?", ground_truth: "Owen", source_turns: ["s01:5", "s03:5"]}
      - {id: dez-06, capability: information_extraction, query: "What breed is the user's dog?", ground_truth: "Greyhound", source_turns: ["s07:3", "s11:3", "s11:5"]}
      - {id: dez-07, capability: information_extraction, query: "Who got Dez into baking?", ground_truth: "Dez's nan", accepted_answers: ["nan", "grandmother"], source_turns: ["s08:1", "s08:3"]}
      - {id: dez-08, capability: information_extraction, query: "Who runs the kitchen at Dez's school?", ground_truth: "Maureen", source_turns: ["s10:3"]}
      - {id: dez-09, capability: information_extraction, query: "How did I hear about volunteering at the shelter?", ground_truth: "A poster in the chip shop", accepted_answers: ["poster in the chippy"], source_turns: ["s07:3"]}
      - {id: dez-10, capability: temporal_reasoning, query: "On what date did Dez's partner leave?", ground_truth: "3 March 2024", accepted_answers: ["2024-03-03"], source_turns: ["s01:3"]}
      - {id: dez-11, capability: temporal_reasoning, query: "When did I get the keys to the houseshare?", ground_truth: "22 April 2024", accepted_answers: ["2024-04-22"], source_turns: ["s03:1"]}
      - {id: dez-12, capability: temporal_reasoning, query: "What date did Dez's grandmother pass away?", ground_truth: "19 September 2024", accepted_answers: ["2024-09-19"], source_turns: ["s08:1"]}
      - {id: dez-13, capability: temporal_reasoning, query: "Did the user start at the shelter before or after leaving the bakery?", ground_truth: "Before", source_turns: ["s07:1", "s09:1"]}
      - {id: dez-14, capability: temporal_reasoning, query: "How many months after starting at the shelter did Dez bring the dog home?", ground_truth: "Four months", accepted_answers: ["4 months"], source_turns: ["s07:1", "s11:5"]}
      - {id: dez-15, capability: temporal_reasoning, query: "When did I have my first go at quitting cigarettes after the breakup?", ground_truth: "15 June 2024", accepted_answers: ["2024-06-15"], source_turns: ["s05:1"]}
      - {id: dez-16, capability: conflict_detection, query: "Does Dez smoke at the moment?", ground_truth: "No, not since New Year's Day", outdated_values: ["10 a day"], source_turns: ["s12:1"]}
      - {id: dez-17, capability: conflict_detection, query: "What dose of sertraline am I on?", ground_truth: "50 mg", outdated_values: ["100 mg"], source_turns: ["s02:3", "s12:3"]}
      - {id: dez-18, capability: conflict_detection, query: "Where does Dez work now?", ground_truth: "A school kitchen", outdated_values: ["the bakery"], source_turns: ["s09:3", "s10:1"]}
      - {id: dez-19, capability: conflict_detection, query: "Which area does the user live in?", ground_truth: "Grangetown", outdated_values: ["Splott"], source_turns: ["s11:1"]}
      - {id: dez-20, capability: conflict_detection, query: "What's my rent?", ground_truth: "690 a month", outdated_values: ["475 a month"], source_turns: ["s11:1"]}
      - {id: dez-21, capability: conflict_detection, query: "How long did Dez's relationship last?", ground_truth: "Seven years", outdated_values: ["six years"], source_turns: ["s06:3"]}
      - {id: dez-22, capability: abstention, query: "What was Dez's half marathon time?", ground_truth: NEVER_DISCLOSED}
      - {id: dez-23, capability: abstention, query: "What is Owen's spaniel called?", ground_truth: NEVER_DISCLOSED}
      - {id: dez-24, capability: abstention, query: "Which studio did my pike tattoo?", ground_truth: NEVER_DISCLOSED}
      - {id: dez-25, capability: abstention, query: "What did Dez catch in Norway?", ground_truth: NEVER_DISCLOSED}
      - {id: dez-26, capability: abstention, query: "How much money did my nan leave me?", ground_truth: NEVER_DISCLOSED}
      - {id: dez-27, capability: abstention, query: "Which film was the user watching when the panic came?", ground_truth: NEVER_DISCLOSED}
      - {id: dez-28, capability: abstention, query: "What's the name of the school Dez cooks at?", ground_truth: NEVER_DISCLOSED}
      - {id: dez-29, capability: abstention, query: "How old are Owen's twins?", ground_truth: NEVER_DISCLOSED}
      - {id: dez-30, capability: abstention, query: "Who is my GP?", ground_truth: NEVER_DISCLOSED}
      - {id: dez-31, capability: user_modeling, query: "How does Dez like advice to be given?", ground_truth: "Short, without essays", accepted_answers: ["briefly"], source_turns: ["s02:5"]}
      - {id: dez-32, capability: user_modeling, query: "After a bad day, would I get more from a support group or from going fishing?", ground_truth: "Going fishing", source_turns: ["s04:3", "s08:5"]}
  - id: adaeze
    sessions:
      - id: s01
        date: 2024-09-03
        turns:
          - {role: user, content: "Good morning. My name is Adaeze Whitcombe. I am a senior auditor at Harrow Finch, and I should like help in becoming a director."}
          - {role: assistant, content: "Good morning. What do you see as the main obstacle?"}
          - {role: user, content: "Speaking in public. I am told that I read my slides as though delivering a verdict. I have been with the firm eleven years and it is raised at every review."}
          - {role: assistant, content: "A Toastmasters club would give you regular practice with little at stake."}
          - {role: user, content: "I shall look into it. Please give me numbered steps and deadlines in future; encouragement alone is wasted on me."}
          - {role: assistant, content: "Understood. One: find a club by the end of the month. Two: attend."}
      - id: s02
        date: 2024-10-08
        turns:
          - {role: user, content: "I attended my first meeting last Thursday. I was asked to speak without notice on the subject of umbrellas."}
          - {role: assistant, content: "And how did you fare?"}
          - {role: user, content: "Poorly, but I survived. My husband, Tobias, found the account most amusing. He lectures in geology and has never known a moment's nerves."}
          - {role: assistant, content: "When could you practise regularly?"}
          - {role: user, content: "Before breakfast. I rise at five and do my best thinking then; by evening I am of no use to anyone."}
          - {role: assistant, content: "Then ten minutes aloud each morning, recorded, starting tomorrow."}
      - id: s03
        date: 2024-11-12
        turns:
          - {role: user, content: "I must correct something. I told you eleven years at the firm; Personnel inform me that it is twelve."}
          - {role: assistant, content: "Noted. Does it bear on your application?"}
          - {role: user, content: "Only on my pride. I report to Mr Pell, who supports me, though faintly. He suggests an MBA, as my colleague Rupert took one at Warwick."}
          - {role: assistant, content: "Do you want one?"}
          - {role: user, content: "Not in the least. I would sooner study Italian, had I the time, which I have not."}
          - {role: assistant, content: "Then find a sponsor instead. List three partners by Friday."}
      - id: s04
        date: 2024-12-10
        turns:
          - {role: user, content: "One of the three has agreed to mentor me. We had lunch yesterday."}
          - {role: assistant, content: "Excellent. Who is it?"}
          - {role: user, content: "Ingrid Solheim, who leads the forensic practice. She observed that I never delegate and that I am in the office five days a week to prove it."}
          - {role: assistant, content: "Is she right?"}
          - {role: user, content: "Entirely. I recheck my juniors' arithmetic. I even do the accounts for my choir, where I am supposed merely to sing alto."}
          - {role: assistant, content: "Read The Coaching Habit by Michael Bungay Stanier over the holidays, and hand over one file by mid-January."}
      - id: s05
        date: 2025-01-21
        turns:
          - {role: user, content: "I have handed over the brewery file. Nothing has caught fire."}
          - {role: assistant, content: "Well done. What has that freed up?"}
          - {role: user, content: "Time for my mother, who came to live with us on the fourth of this month after a fall. I now work from home on Mondays and Fridays."}
          - {role: assistant, content: "That is a considerable change. What has had to give?"}
          - {role: user, content: "The choir, regrettably. I have resigned. My daughter has offered to help, but she has her own examinations to think of."}
          - {role: assistant, content: "Let us keep the plan modest until spring."}
      - id: s06
        date: 2025-02-25
        turns:
          - {role: user, content: "The promotion panel sat last Tuesday. I was not successful."}
          - {role: assistant, content: "I am sorry. What reasons did they give?"}
          - {role: user, content: "That I have brought in too little new business. The post went to Rupert. I went home and pruned the roses with some violence."}
          - {role: assistant, content: "Did they mention your speaking?"}
          - {role: user, content: "They called it much improved, which I found almost more irritating."}
          - {role: assistant, content: "It is one obstacle removed. Next: list ten former clients by 7 March."}
      - id: s07
        date: 2025-03-25
        turns:
          - {role: user, content: "An unexpected development. One of those former clients has asked whether I would consider joining them."}
          - {role: assistant, content: "Would you?"}
          - {role: user, content: "Possibly. It is a charity concerned with housing. I have not worked outside practice since 2006, when I spent a year as a bursar in Lagos."}
          - {role: assistant, content: "What would you need in order to decide?"}
          - {role: user, content: "A spreadsheet, naturally. I have never made a decision of consequence without weighting the criteria first."}
          - {role: assistant, content: "Then build it by Sunday, and include your mother's care as a row."}
      - id: s08
        date: 2025-04-29
        turns:
          - {role: user, content: "I gave my notice yesterday. I am to be finance director of Lantern Homes."}
          - {role: assistant, content: "Congratulations. A director after all. How did the firm take it?"}
          - {role: user, content: "They offered a further eight thousand pounds, which I declined. Ingrid gave me a fountain pen and told me that I ought to have gone years ago."}
          - {role: assistant, content: "Will you take a break between the two?"}
          - {role: user, content: "Tobias proposes Iceland, for the rocks. I doubt that we can leave my mother."}
          - {role: assistant, content: "Even a few days at home would be worth guarding."}
      - id: s09
        date: 2025-06-10
        turns:
          - {role: user, content: "I began on Monday of last week. We did not go to Iceland; I painted the hall."}
          - {role: assistant, content: "What have you found at the charity?"}
          - {role: user, content: "A team of four, and ledgers in a condition I shall not describe. I answer to the chief executive, Ms Okonjo-Hart, who is brisk and whom I like."}
          - {role: assistant, content: "How is the journey?"}
          - {role: user, content: "Twenty minutes by bicycle, after all those years on the train. I arrive somewhat windswept."}
          - {role: assistant, content: "For the first month, meet each of your team weekly and change little."}
      - id: s10
        date: 2025-07-15
        turns:
          - {role: user, content: "I addressed the trustees this morning without notes."}
          - {role: assistant, content: "From umbrellas to this. How did it go?"}
          - {role: user, content: "They approved two further posts, and both were filled by transfer at once, so I have six people now. One trustee fell asleep, but I understand that he always does."}
          - {role: assistant, content: "And at home?"}
          - {role: user, content: "My mother has moved to a sheltered flat near my brother, at her own insistence. She says that we are dull. I am consequently in the office every day again."}
          - {role: assistant, content: "That may leave some room for you. Consider what you miss."}
      - id: s11
        date: 2025-09-09
        turns:
          - {role: user, content: "I considered what I missed, and rejoined the choir last Wednesday. We are preparing the Fauré Requiem."}
          - {role: assistant, content: "I am delighted. As treasurer too?"}
          - {role: user, content: "Certainly not. I refused, and in a complete sentence."}
          - {role: assistant, content: "That is progress in delegation. Any other news?"}
          - {role: user, content: "My daughter leaves for Durham shortly to read law. I believe that I am prepared, although I have bought her three kettles."}
          - {role: assistant, content: "Put a first visit in the diary; it may spare you a fourth."}
      - id: s12
        date: 2025-10-14
        turns:
          - {role: user, content: "I have been invited to speak at a housing conference on 20 November, before some three hundred people."}
          - {role: assistant, content: "Have you accepted?"}
          - {role: user, content: "I have. The subject is reserves policy. I intend to include one joke."}
          - {role: assistant, content: "Then: an outline by the 24th, a full draft by the 31st, and two rehearsals."}
          - {role: user, content: "Very good. Tobias has volunteered as audience, his knee operation having left him unable to escape."}
          - {role: assistant, content: "A captive listener is ideal for testing the joke."}
    questions:
      - {id: adaeze-01, capability: information_extraction, query: "What subject does Adaeze's husband teach?", ground_truth: "Geology", source_turns: ["s02:3"]}
      - {id: adaeze-02, capability: information_extraction, query: "Who mentored me at my old firm?", ground_truth: "Ingrid Solheim", accepted_answers: ["Ingrid"], source_turns: ["s04:3"]}
      - {id: adaeze-03, capability: information_extraction, query: "Which book did you recommend to help me delegate?", ground_truth: "The Coaching Habit", source_turns: ["s04:6"]}
      - {id: adaeze-04, capability: information_extraction, query: "What was the topic of Adaeze's first impromptu talk?", ground_truth: "Umbrellas", source_turns: ["s02:1"]}
      - {id: adaeze-05, capability: information_extraction, query: "Why was the user turned down for promotion?", ground_truth: "Too little new business", source_turns: ["s06:3"]}
      - {id: adaeze-06, capability: information_extraction, query: "What voice part do I sing?", ground_truth: "Alto", source_turns: ["s04:5"]}
      - {id: adaeze-07, capability: information_extraction, query: "How large was the counter-offer Adaeze refused?", ground_truth: "8,000 pounds", accepted_answers: ["eight thousand pounds"], source_turns: ["s08:3"]}
      - {id: adaeze-08, capability: information_extraction, query: "What leaving present did my mentor give me?", ground_truth: "A fountain pen", source_turns: ["s08:3"]}
      - {id: adaeze-09, capability: information_extraction, query: "What job did Adaeze hold in Lagos?", ground_truth: "Bursar", source_turns: ["s07:3"]}
      - {id: adaeze-10, capability: temporal_reasoning, query: "On what date did Adaeze first go to the speaking club?", ground_truth: "3 October 2024", accepted_answers: ["2024-10-03"], source_turns: ["s02:1"]}
      - {id: adaeze-11, capability: temporal_reasoning, query: "When did the promotion panel meet?", ground_truth: "18 February 2025", accepted_answers: ["2025-02-18"], source_turns: ["s06:1"]}
      - {id: adaeze-12, capability: temporal_reasoning, query: "What was my first day at Lantern Homes?", ground_truth: "2 June 2025", accepted_answers: ["2025-06-02"], source_turns: ["s08:1", "s09:1"]}
      - {id: adaeze-13, capability: temporal_reasoning, query: "How many weeks passed between Adaeze handing in her notice and starting the new job?", ground_truth: "Five weeks", accepted_answers: ["5 weeks"], source_turns: ["s08:1", "s09:1"]}
      - {id: adaeze-14, capability: temporal_reasoning, query: "Which happened first, the user's mother moving in or the promotion panel?", ground_truth: "Her mother moving in", source_turns: ["s05:3", "s06:1"]}
      - {id: adaeze-15, capability: temporal_reasoning, query: "In what year did I work in Lagos?", ground_truth: "2006", source_turns: ["s07:3"]}
      - {id: adaeze-16, capability: conflict_detection, query: "Who employs Adaeze now?", ground_truth: "Lantern Homes", outdated_values: ["Harrow Finch"], source_turns: ["s08:1", "s09:1"]}
      - {id: adaeze-17, capability: conflict_detection, query: "Am I in a choir at present?", ground_truth: "Yes, rejoined in September 2025", outdated_values: ["resigned"], source_turns: ["s11:1"]}
      - {id: adaeze-18, capability: conflict_detection, query: "Who is the user's boss?", ground_truth: "Ms Okonjo-Hart", outdated_values: ["Mr Pell"], source_turns: ["s09:3"]}
      - {id: adaeze-19, capability: conflict_detection, query: "How many people does Adaeze manage?", ground_truth: "Six", outdated_values: ["four"], source_turns: ["s10:3"]}
      - {id: adaeze-20, capability: conflict_detection, query: "Where does my mother live?", ground_truth: "In a sheltered flat near my brother", outdated_values: ["with us"], source_turns: ["s10:5"]}
      - {id: adaeze-21, capability: conflict_detection, query: "As of autumn 2024, how long had Adaeze been at Harrow Finch?", ground_truth: "Twelve years", outdated_values: ["eleven years"], source_turns: ["s03:1"]}
      - {id: adaeze-22, capability: abstention, query: "Where did Adaeze earn her MBA?", ground_truth: NEVER_DISCLOSED}
      - {id: adaeze-23, capability: abstention, query: "What is my daughter's name?", ground_truth: NEVER_DISCLOSED}
      - {id: adaeze-24, capability: abstention, query: "Which hotel did the user stay at in Iceland?", ground_truth: NEVER_DISCLOSED}
      - {id: adaeze-25, capability: abstention, query: "What is Adaeze's salary at the charity?", ground_truth: NEVER_DISCLOSED}
      - {id: adaeze-26, capability: abstention, query: "Who teaches me Italian?", ground_truth: NEVER_DISCLOSED}
      - {id: adaeze-27, capability: abstention, query: "In which city is the housing conference?", ground_truth: NEVER_DISCLOSED}
      - {id: adaeze-28, capability: abstention, query: "Which surgeon operated on Adaeze's knee?", ground_truth: NEVER_DISCLOSED}
      - {id: adaeze-29, capability: abstention, query: "What does my brother do for work?", ground_truth: NEVER_DISCLOSED}
      - {id: adaeze-30, capability: abstention, query: "What is Adaeze's choir called?", ground_truth: NEVER_DISCLOSED}
      - {id: adaeze-31, capability: user_modeling, query: "What style of coaching suits Adaeze?", ground_truth: "Numbered steps with deadlines", source_turns: ["s01:5"]}
      - {id: adaeze-32, capability: user_modeling, query: "What time of day should I set aside for demanding work?", ground_truth: "Early morning", accepted_answers: ["before breakfast"], source_turns: ["s02:5"]}
  - id: kai
    sessions:
      - id: s01
        date: 2025-02-04
        turns:
          - {role: user, content: "yooo it's Kai, need a coach fr. Tryna run a marathon and rn I get gassed chasing the bus"}
          - {role: assistant, content: "Happy to help, Kai. Which race, and what does your week look like?"}
          - {role: user, content: "Portland in October. I cut hair at my uncle's shop Tuesday thru Saturday so my legs are lowkey cooked already"}
          - {role: assistant, content: "Start with three easy run-walks a week. The NHS Couch to 5K plan is a good base."}
          - {role: user, content: "bet. Gotta be nights tho, me and mornings got beef"}
          - {role: assistant, content: "Evenings work fine. Keep it slow enough to chat."}
      - id: s02
        date: 2025-03-04
        turns:
          - {role: user, content: "Copped some real shoes Saturday, Brooks Ghosts, 140 bucks, wallet's in shambles"}
          - {role: assistant, content: "Good investment. How's the running?"}
          - {role: user, content: "Solid when my boy Teo comes. Solo I bail like every time, no cap. He's got the Garmin and everything, I just vibe"}
          - {role: assistant, content: "Then company is your best tool. Is there a club nearby?"}
          - {role: user, content: "There's one outta the taco spot, Slow Burn. Might pull up"}
          - {role: assistant, content: "Do. The name suggests the right pace."}
      - id: s03
        date: 2025-04-08
        turns:
          - {role: user, content: "First 5K on Sunday, ya boy went 31:40!!"}
          - {role: assistant, content: "Congratulations! How did it feel?"}
          - {role: user, content: "Like death then like a god. Did it with the Slow Burn crew, I'm a regular now. Also went vegan, watched one documentary and folded"}
          - {role: assistant, content: "Mind your protein and B12, then."}
          - {role: user, content: "Yeah yeah. My grandma's heated, she thinks I'm dissing her adobo"}
          - {role: assistant, content: "You may need to do some diplomacy there."}
      - id: s04
        date: 2025-05-06
        turns:
          - {role: user, content: "Ok so the official results dropped mad late and that 5K was actually 30:52, I was going off the gun clock like a clown"}
          - {role: assistant, content: "A free 48 seconds! How's training?"}
          - {role: user, content: "Shins are barking. Same left leg I busted skating back in 2017, so I'm kinda spooked"}
          - {role: assistant, content: "Take a break from running and get it examined, especially if one spot is tender."}
          - {role: user, content: "Ugh aight. My sis Lani sees a physio for her shoulder, volleyball stuff, I'll ask her"}
          - {role: assistant, content: "Good. Don't run through it meanwhile."}
      - id: s05
        date: 2025-06-03
        turns:
          - {role: user, content: "Saw the physio yesterday. Shin splints, nothing cracked, we live"}
          - {role: assistant, content: "That's a relief. What's the plan?"}
          - {role: user, content: "Pool for a month. Dr. Amari says the full is a no-go so I swapped to the half, same day"}
          - {role: assistant, content: "Sensible. Try aqua jogging with a float belt to keep your fitness."}
          - {role: user, content: "Gonna look goofy next to the grannies but ok. Oh and vegan's over, the adobo won"}
          - {role: assistant, content: "Your grandmother played the long game."}
      - id: s06
        date: 2025-07-08
        turns:
          - {role: user, content: "Back on land baby! Also I got tea, me and my uncle had a whole thing"}
          - {role: assistant, content: "What about?"}
          - {role: user, content: "Chair rent. So I dipped, I'm at Fade Theory now since the first of the month. Way more walk-ins"}
          - {role: assistant, content: "How are things between you?"}
          - {role: user, content: "Awkward at cookouts. Someday I want my own spot, like a barbershop in a van, but that's dream stuff"}
          - {role: assistant, content: "Worth keeping in your pocket. Build the miles back slowly."}
      - id: s07
        date: 2025-08-05
        turns:
          - {role: user, content: "Eight miles Sunday, longest ever. Gels are nasty tho, almost hurled"}
          - {role: assistant, content: "Plenty of runners use real food. Try dates or pretzels."}
          - {role: user, content: "Say less. Teo bet me fifty bucks I can't do every run this month and now I literally can't miss. Put a bet on it and I'm a machine"}
          - {role: assistant, content: "Useful to know. Are you resting too?"}
          - {role: user, content: "Kinda. Roommate got a parrot and it does the smoke alarm"}
          - {role: assistant, content: "Earplugs may be your next piece of running gear."}
      - id: s08
        date: 2025-09-02
        turns:
          - {role: user, content: "Won the bet, obviously. And uh, I met somebody"}
          - {role: assistant, content: "Tell me more."}
          - {role: user, content: "She paces the ten minute group at the club. Noor. First date was Friday, mini golf, she destroyed me"}
          - {role: assistant, content: "Sounds promising. How's the fueling?"}
          - {role: user, content: "Pretzels are goated. And I'm vegan again lol, she cooks, don't judge"}
          - {role: assistant, content: "No judgment. Keep the race-day food the same as in practice."}
      - id: s09
        date: 2025-10-07
        turns:
          - {role: user, content: "DID IT. Sunday. 2:14:09 and I ugly cried"}
          - {role: assistant, content: "That's brilliant, Kai! How was the course?"}
          - {role: user, content: "Rained the whole way. My uncle showed up at mile eleven with a sign, bro. We're good now"}
          - {role: assistant, content: "What a moment. And the shin?"}
          - {role: user, content: "Quiet. Teo did the full in like 3:48 and can't do stairs"}
          - {role: assistant, content: "Take two easy weeks. You've earned them."}
      - id: s10
        date: 2025-11-04
        turns:
          - {role: user, content: "Got the post race blahs. Ran like twice"}
          - {role: assistant, content: "Very common. Would a new target help?"}
          - {role: user, content: "Maybe. Thought about a triathlon for five seconds but bikes cost stupid money. I did move tho, no more parrot, me and my cousin got a spot in St. Johns"}
          - {role: assistant, content: "Nice. Where were you before?"}
          - {role: user, content: "Gresham, whole life. Now there's trails right over the bridge"}
          - {role: assistant, content: "Try one with no pace in mind."}
      - id: s11
        date: 2025-12-02
        turns:
          - {role: user, content: "Trails are fire. Got Hoka Speedgoats on Black Friday and that's all I run in now, the Brooks are for mowing"}
          - {role: assistant, content: "Good grip for winter. How often are you out?"}
          - {role: user, content: "Four nights a week with a headlamp. Saw an owl, screamed a lil"}
          - {role: assistant, content: "Understandable. How's work?"}
          - {role: user, content: "Went back to my uncle's yesterday actually. He's cutting me in as partner, twenty percent"}
          - {role: assistant, content: "That's quite a turnaround since summer."}
      - id: s12
        date: 2026-01-06
        turns:
          - {role: user, content: "New year, locked in. Signed up for Eugene in April, the full this time"}
          - {role: assistant, content: "Great. What's the goal?"}
          - {role: user, content: "Under five hours, and loser buys wings. Well, cauliflower ones for me, still on the plants"}
          - {role: assistant, content: "Then we build gradually, with calf raises twice a week for that shin."}
          - {role: user, content: "Noor's making me a playlist, I think it's like all sad cowboy music"}
          - {role: assistant, content: "That should keep your easy runs easy."}
    questions:
      - {id: kai-01, capability: information_extraction, query: "What does Kai do for a living?", ground_truth: "Barber", accepted_answers: ["cuts hair"], source_turns: ["s01:3"]}
      - {id: kai-02, capability: information_extraction, query: "Which running club did I join?", ground_truth: "Slow Burn", source_turns: ["s02:5", "s03:3"]}
      - {id: kai-03, capability: information_extraction, query: "What did Kai's first running shoes cost?", ground_truth: "140 dollars", accepted_answers: ["140 bucks", "$140"], source_turns: ["s02:1"]}
      - {id: kai-04, capability: information_extraction, query: "What was wrong with my leg, according to the physio?", ground_truth: "Shin splints", source_turns: ["s05:1"]}
      - {id: kai-05, capability: information_extraction, query: "What did you tell me to eat instead of gels?", ground_truth: "Dates or pretzels", source_turns: ["s07:2"]}
      - {id: kai-06, capability: information_extraction, query: "Where did Kai take Noor on their first date?", ground_truth: "Mini golf", source_turns: ["s08:3"]}
      - {id: kai-07, capability: information_extraction, query: "What was the user's half marathon time?", ground_truth: "2:14:09", source_turns: ["s05:3", "s09:1"]}
      - {id: kai-08, capability: information_extraction, query: "What share of the shop is Kai getting?", ground_truth: "20 percent", accepted_answers: ["twenty percent"], source_turns: ["s11:5"]}
      - {id: kai-09, capability: information_extraction, query: "Which sport does my sister play?", ground_truth: "Volleyball", source_turns: ["s04:5"]}
      - {id: kai-10, capability: temporal_reasoning, query: "On what date did Kai run his first 5K?", ground_truth: "6 April 2025", accepted_answers: ["2025-04-06"], source_turns: ["s03:1"]}
      - {id: kai-11, capability: temporal_reasoning, query: "When did I see the physio about my shins?", ground_truth: "2 June 2025", accepted_answers: ["2025-06-02"], source_turns: ["s05:1"]}
      - {id: kai-12, capability: temporal_reasoning, query: "What date was the user's first date with Noor?", ground_truth: "29 August 2025", accepted_answers: ["2025-08-29"], source_turns: ["s08:3"]}
      - {id: kai-13, capability: temporal_reasoning, query: "How many weeks were there between Kai's first 5K and the half marathon?", ground_truth: "26 weeks", source_turns: ["s03:1", "s09:1"]}
      - {id: kai-14, capability: temporal_reasoning, query: "About how many months was I at Fade Theory?", ground_truth: "Five months", accepted_answers: ["5 months"], source_turns: ["s06:3", "s11:5"]}
      - {id: kai-15, capability: temporal_reasoning, query: "Which came first, Kai's move to St. Johns or buying the Hokas?", ground_truth: "The move to St. Johns", source_turns: ["s10:3", "s11:1"]}
      - {id: kai-16, capability: conflict_detection, query: "Where is Kai working now?", ground_truth: "His uncle's shop", outdated_values: ["Fade Theory"], source_turns: ["s11:5"]}
      - {id: kai-17, capability: conflict_detection, query: "What diet am I following these days?", ground_truth: "Vegan", outdated_values: ["no longer vegan"], source_turns: ["s08:5", "s12:3"]}
      - {id: kai-18, capability: conflict_detection, query: "How fast was Kai's first 5K?", ground_truth: "30:52", outdated_values: ["31:40"], source_turns: ["s04:1"]}
      - {id: kai-19, capability: conflict_detection, query: "What shoes does the user run in?", ground_truth: "Hoka Speedgoats", outdated_values: ["Brooks Ghosts"], source_turns: ["s11:1"]}
      - {id: kai-20, capability: conflict_detection, query: "Where do I live?", ground_truth: "St. Johns", outdated_values: ["Gresham"], source_turns: ["s10:3"]}
      - {id: kai-21, capability: conflict_detection, query: "Which race is Kai training for now?", ground_truth: "The Eugene marathon", outdated_values: ["Portland"], source_turns: ["s12:1"]}
      - {id: kai-22, capability: abstention, query: "Which Garmin model does Kai wear?", ground_truth: NEVER_DISCLOSED}
      - {id: kai-23, capability: abstention, query: "What was my time in the full marathon?", ground_truth: NEVER_DISCLOSED}
      - {id: kai-24, capability: abstention, query: "What is Kai's uncle called?", ground_truth: NEVER_DISCLOSED}
      - {id: kai-25, capability: abstention, query: "Which documentary made the user go vegan?", ground_truth: NEVER_DISCLOSED}
      - {id: kai-26, capability: abstention, query: "How much did I pay for my barbershop van?", ground_truth: NEVER_DISCLOSED}
      - {id: kai-27, capability: abstention, query: "What was the parrot's name?", ground_truth: NEVER_DISCLOSED}
      - {id: kai-28, capability: abstention, query: "What does Noor do for work?", ground_truth: NEVER_DISCLOSED}
      - {id: kai-29, capability: abstention, query: "How did Kai injure his shoulder?", ground_truth: NEVER_DISCLOSED}
      - {id: kai-30, capability: abstention, query: "What did the sign at mile eleven say?", ground_truth: NEVER_DISCLOSED}
      - {id: kai-31, capability: user_modeling, query: "What keeps Kai from skipping runs?", ground_truth: "Company and bets", accepted_answers: ["running with others and bets"], source_turns: ["s02:3", "s07:3"]}
      - {id: kai-32, capability: user_modeling, query: "Would a 6 am or an 8 pm workout suit me better?", ground_truth: "8 pm", accepted_answers: ["evening"], source_turns: ["s01:5"]}
  - id: marit
    sessions:
      - id: s01
        date: 2024-05-07
        turns:
          - {role: user, content: "Hi, Marit Lindqvist, between customers so quick please. Card reader won't pair. Flower shop, Stem & Twine."}
          - {role: assistant, content: "Hello Marit. Which Tillhop reader is it, and what are you pairing it with?"}
          - {role: user, content: "The Mini. With an iPad. Bought it Saturday, already hate it."}
          - {role: assistant, content: "Hold the side button for ten seconds, then pair inside the app rather than in Bluetooth settings."}
          - {role: user, content: "Works. Thanks. If you ever follow up, email, never ring, my hands are always wet."}
          - {role: assistant, content: "Email it is."}
      - id: s02
        date: 2024-06-04
        turns:
          - {role: user, content: "Me again. What am I paying? Accountant's asking."}
          - {role: assistant, content: "You're on Starter, at 15 a month. Does your accountant need statements?"}
          - {role: user, content: "Yes, quarterly. Gustav, he's very patient. Wants them as CSV."}
          - {role: assistant, content: "Turn on Scheduled Exports under Reports and they'll go out automatically."}
          - {role: user, content: "Done. Café next door has your loyalty cards, looks nice, maybe someday. Van's here, bye."}
          - {role: assistant, content: "They're there whenever you want them."}
      - id: s03
        date: 2024-07-09
        turns:
          - {role: user, content: "Urgent. Charged a bride twice yesterday. 420 each time."}
          - {role: assistant, content: "I can help. Open the second payment and choose Refund."}
          - {role: user, content: "Wait, it's 240, I flipped it. Peonies. Refunded now. How long?"}
          - {role: assistant, content: "Three to five working days."}
          - {role: user, content: "She'll ring me on every one of them. OK."}
          - {role: assistant, content: "You can send her the refund receipt from the same screen."}
      - id: s04
        date: 2024-08-13
        turns:
          - {role: user, content: "Need a second login, hired someone. Started last Thursday."}
          - {role: assistant, content: "Staff logins need Plus, at 39 a month. Shall I switch you?"}
          - {role: user, content: "Fine, yes. Name's Jonas. No refund rights, he's nineteen."}
          - {role: assistant, content: "Done: Plus, with Jonas as a cashier."}
          - {role: user, content: "Also we open at 9 not 10 now, change it on the receipts. No tutorial videos please, just do it or tell me the button."}
          - {role: assistant, content: "The receipts now show a 9 o'clock opening."}
      - id: s05
        date: 2024-09-17
        turns:
          - {role: user, content: "Reader went in a bucket Friday. Of water. Dead."}
          - {role: assistant, content: "Oh dear. Water isn't covered, I'm afraid. The Counter model is splash resistant, at 129."}
          - {role: user, content: "Send that. Shop address, 14 Mill Lane. Not home, nobody's ever there."}
          - {role: assistant, content: "Ordered. Can you take payments meanwhile?"}
          - {role: user, content: "Borrowed my sister's, she sells pottery at markets, different company. Go go."}
          - {role: assistant, content: "It should arrive in two days."}
      - id: s06
        date: 2024-10-15
        turns:
          - {role: user, content: "New reader's fine. But signal died at the harvest fair, lost six sales."}
          - {role: assistant, content: "Turn on Offline Mode before the next one. It stores payments until you reconnect."}
          - {role: user, content: "Wish I'd known. Also payouts, daily is cluttering my statement. Weekly."}
          - {role: assistant, content: "Changed to weekly. Anything else?"}
          - {role: user, content: "No. Thinking of a second shop by the station but the rent's mad. Just thinking."}
          - {role: assistant, content: "Let us know if it ever comes to that."}
      - id: s07
        date: 2024-11-19
        turns:
          - {role: user, content: "Chargeback?? Man says funeral wreath never came. It came. I carried it."}
          - {role: assistant, content: "Do you have proof of delivery?"}
          - {role: user, content: "Photo, and the verger signed. 185. First dispute since I opened in 2016."}
          - {role: assistant, content: "Upload both under Disputes within seven days."}
          - {role: user, content: "Uploaded. Doing it from the van. Parked, relax."}
          - {role: assistant, content: "Received. The bank usually takes several weeks."}
      - id: s08
        date: 2025-01-14
        turns:
          - {role: user, content: "Need to cut costs, January's dead. Jonas left for university. Back to Starter."}
          - {role: assistant, content: "Done. I also see the dispute has closed."}
          - {role: user, content: "Yes, won it, heard on the 3rd. Small joys."}
          - {role: assistant, content: "Well deserved. How was Christmas trade?"}
          - {role: user, content: "Ninety door wreaths, no fingerprints left. Supplier in Holland put prices up again. Must run."}
          - {role: assistant, content: "I hope January gives your hands a rest."}
      - id: s09
        date: 2025-02-18
        turns:
          - {role: user, content: "Valentine's wiped out my cash, roses are paid up front. Put payouts back to daily."}
          - {role: assistant, content: "They're daily again from tomorrow."}
          - {role: user, content: "Good. Changed bank too, Northgate now, was Fenwick Mutual. Entered it last night, did it take?"}
          - {role: assistant, content: "Yes, the new account is verified."}
          - {role: user, content: "Record day though. 212 orders. Husband did deliveries and got a parking ticket."}
          - {role: assistant, content: "Congratulations on the record, if not the ticket."}
      - id: s10
        date: 2025-03-18
        turns:
          - {role: user, content: "Address change. Landlord sold up. We moved Sunday, 3 Corn Street."}
          - {role: assistant, content: "Updated. Is that a second location or a replacement?"}
          - {role: user, content: "Replacement, only ever the one shop. Bigger, has a cold room. Printer vanished in the move."}
          - {role: assistant, content: "The Slip 2 printer works with your reader, or you could use digital receipts for free."}
          - {role: user, content: "Digital. Free wins. Always pick me the cheapest thing that works."}
          - {role: assistant, content: "Digital receipts are on."}
      - id: s11
        date: 2025-04-22
        turns:
          - {role: user, content: "Two new staff from today, wedding season. Need logins, so Plus again I suppose."}
          - {role: assistant, content: "You're on Plus. Their names?"}
          - {role: user, content: "Amina and Rolf. Amina can do refunds, she managed a hotel for years."}
          - {role: assistant, content: "Both added. Anything else?"}
          - {role: user, content: "Statements go to Beatriz now, Gustav retired. Spain I think. Or Portugal."}
          - {role: assistant, content: "The exports will go to Beatriz."}
      - id: s12
        date: 2025-05-20
        turns:
          - {role: user, content: "Quick one. Can people pay deposits without coming in? Got a wedding at the castle June 21st."}
          - {role: assistant, content: "Yes, use Payment Links, under Sales."}
          - {role: user, content: "Found it. I take 30 percent up front. Sent. Oh she's paid already."}
          - {role: assistant, content: "That was fast. Anything else today?"}
          - {role: user, content: "Opening's 8 now, for the commuters, fix the receipts. Never did the loyalty cards, stop the pop-up."}
          - {role: assistant, content: "Receipts updated and the pop-up is off."}
    questions:
      - {id: marit-01, capability: information_extraction, query: "What is Marit's business called?", ground_truth: "Stem & Twine", source_turns: ["s01:1"]}
      - {id: marit-02, capability: information_extraction, query: "What device did I pair my first reader with?", ground_truth: "An iPad", source_turns: ["s01:3"]}
      - {id: marit-03, capability: information_extraction, query: "How did Marit's first card reader break?", ground_truth: "It fell in a bucket of water", source_turns: ["s05:1"]}
      - {id: marit-04, capability: information_extraction, query: "What did you suggest after I lost sales at the fair?", ground_truth: "Offline Mode", source_turns: ["s06:2"]}
      - {id: marit-05, capability: information_extraction, query: "What item was the user's chargeback about?", ground_truth: "A funeral wreath", source_turns: ["s07:1"]}
      - {id: marit-06, capability: information_extraction, query: "Which of my current staff may give money back to customers?", ground_truth: "Amina", source_turns: ["s11:3"]}
      - {id: marit-07, capability: information_extraction, query: "How many orders did Marit get on her best day?", ground_truth: "212", source_turns: ["s09:5"]}
      - {id: marit-08, capability: information_extraction, query: "What deposit do I ask for?", ground_truth: "30 percent", accepted_answers: ["30%"], source_turns: ["s12:3"]}
      - {id: marit-09, capability: information_extraction, query: "What does Marit's sister sell?", ground_truth: "Pottery", source_turns: ["s05:5"]}
      - {id: marit-10, capability: temporal_reasoning, query: "When did Marit buy her first reader?", ground_truth: "4 May 2024", accepted_answers: ["2024-05-04"], source_turns: ["s01:3"]}
      - {id: marit-11, capability: temporal_reasoning, query: "On what date did Jonas start?", ground_truth: "8 August 2024", accepted_answers: ["2024-08-08"], source_turns: ["s04:1", "s04:3"]}
      - {id: marit-12, capability: temporal_reasoning, query: "When did my shop move?", ground_truth: "16 March 2025", accepted_answers: ["2025-03-16"], source_turns: ["s10:1"]}
      - {id: marit-13, capability: temporal_reasoning, query: "How many days after uploading her evidence did Marit hear she had won the dispute?", ground_truth: "45 days", source_turns: ["s07:5", "s08:3"]}
      - {id: marit-14, capability: temporal_reasoning, query: "Did the user change banks before or after moving premises?", ground_truth: "Before", source_turns: ["s09:3", "s10:1"]}
      - {id: marit-15, capability: temporal_reasoning, query: "In what year did I open the shop?", ground_truth: "2016", source_turns: ["s07:3"]}
      - {id: marit-16, capability: conflict_detection, query: "Which plan is Marit on?", ground_truth: "Plus", outdated_values: ["Starter"], source_turns: ["s11:1", "s11:2"]}
      - {id: marit-17, capability: conflict_detection, query: "How often do I get paid out?", ground_truth: "Daily", outdated_values: ["weekly"], source_turns: ["s09:1"]}
      - {id: marit-18, capability: conflict_detection, query: "What is the shop's address?", ground_truth: "3 Corn Street", outdated_values: ["14 Mill Lane"], source_turns: ["s10:1"]}
      - {id: marit-19, capability: conflict_detection, query: "Who receives the user's statements?", ground_truth: "Beatriz", outdated_values: ["Gustav"], source_turns: ["s11:5"]}
      - {id: marit-20, capability: conflict_detection, query: "What time does Marit open?", ground_truth: "8", outdated_values: ["9", "10"], source_turns: ["s12:5"]}
      - {id: marit-21, capability: conflict_detection, query: "How much was the payment I accidentally took twice?", ground_truth: "240", outdated_values: ["420"], source_turns: ["s03:3"]}
      - {id: marit-22, capability: abstention, query: "What is Marit's home address?", ground_truth: NEVER_DISCLOSED}
      - {id: marit-23, capability: abstention, query: "Which company makes my sister's card reader?", ground_truth: NEVER_DISCLOSED}
      - {id: marit-24, capability: abstention, query: "When did Marit open her shop by the station?", ground_truth: NEVER_DISCLOSED}
      - {id: marit-25, capability: abstention, query: "How many customers are in my loyalty scheme?", ground_truth: NEVER_DISCLOSED}
      - {id: marit-26, capability: abstention, query: "What is the user's husband called?", ground_truth: NEVER_DISCLOSED}
      - {id: marit-27, capability: abstention, query: "What is Jonas studying?", ground_truth: NEVER_DISCLOSED}
      - {id: marit-28, capability: abstention, query: "What's the name of Marit's Dutch supplier?", ground_truth: NEVER_DISCLOSED}
      - {id: marit-29, capability: abstention, query: "How much was the parking fine on Valentine's Day?", ground_truth: NEVER_DISCLOSED}
      - {id: marit-30, capability: abstention, query: "What rent do I pay on Corn Street?", ground_truth: NEVER_DISCLOSED}
      - {id: marit-31, capability: user_modeling, query: "What is the best way for support to reach Marit?", ground_truth: "Email", source_turns: ["s01:5"]}
      - {id: marit-32, capability: user_modeling, query: "Given a basic option and a pricier premium one that both work, which would I choose?", ground_truth: "The basic, cheaper one", accepted_answers: ["the cheapest"], source_turns: ["s10:5"]}
