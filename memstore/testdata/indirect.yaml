# Model-written, for developing the memory. Every person and company here is fictional.
version: 1
users:
  - id: renata
    sessions:
      - id: s01
        date: 2024-02-05
        turns:
          - {role: user, content: "I'm Renata. I don't usually do this sort of thing, but it's two in the morning and I've been staring at the ceiling since midnight."}
          - {role: assistant, content: "I'm glad you reached out. What's keeping you up?"}
          - {role: user, content: "They announced a restructuring on Friday. Nine years I've been doing payroll at Corvane Logistics and I found out from a slide. My manager, Gil, wouldn't look at me."}
          - {role: assistant, content: "That's a cold way to hear it. Is anyone at home with you?"}
          - {role: user, content: "Just Teo, who's seven and asleep with his shoes on. His dad and I split up before he could walk. When it gets like this I end up scrubbing the oven, it's the only thing that slows my head down."}
          - {role: assistant, content: "Something to do with your hands can really help. Try writing the worries on paper before bed, too."}
      - id: s02
        date: 2024-03-04
        turns:
          - {role: user, content: "Well, it happened. Last Thursday they walked me out with a box. Twelve weeks of severance."}
          - {role: assistant, content: "I'm sorry, Renata. How have the days been since?"}
          - {role: user, content: "I still get dressed and drive Teo to school so he won't notice. Then I sit in the library parking lot. I haven't told my mother, she'd be on the first bus from Fresno with a casserole and a list."}
          - {role: assistant, content: "Who does know?"}
          - {role: user, content: "Only Bernadette from next door. She got laid off herself once, from a bank, and she just listens. I can't stand being told to look on the bright side."}
          - {role: assistant, content: "Then I won't. We can take it as it is."}
      - id: s03
        date: 2024-04-08
        turns:
          - {role: user, content: "The headaches got so bad that I went to the clinic yesterday. Blood pressure, apparently. They've started me on lisinopril."}
          - {role: assistant, content: "I'm glad you went. Did they suggest anything else?"}
          - {role: user, content: "Less salt and more walking. So Bernadette and I do a loop of the reservoir three mornings a week. She talks about her cruise to Alaska the whole way."}
          - {role: assistant, content: "And the job search?"}
          - {role: user, content: "Thirty-one applications, all in a spreadsheet with colour codes, obviously. Two replies. I've wondered about going back to school for nursing but I faint at needles."}
          - {role: assistant, content: "The spreadsheet sounds like you. A free service called CareerOneStop may help with the résumé."}
      - id: s04
        date: 2024-05-13
        turns:
          - {role: user, content: "Teo got sent home for biting. Biting! He's never done anything like it. I think he's picked up on more than I thought."}
          - {role: assistant, content: "Children often do. Did you talk with him?"}
          - {role: user, content: "I told him the truth on Saturday, over pancakes. He went and got his piggy bank. I had to go stand in the pantry for a minute."}
          - {role: assistant, content: "What a kind boy. And your mother?"}
          - {role: user, content: "She knows now too. She was actually fine. She's sending two hundred dollars a month until I'm on my feet, and I hate taking it."}
          - {role: assistant, content: "Accepting help is hard when you're used to managing alone."}
      - id: s05
        date: 2024-06-17
        turns:
          - {role: user, content: "I have a job. I started last Monday, keeping the books for a dental practice. It's four days a week and the pay's a bit lower, but nobody's ever shown a slide there."}
          - {role: assistant, content: "Congratulations! How did it come about?"}
          - {role: user, content: "Bernadette's niece cleans teeth there and put in a word. All those applications and it came down to a walk."}
          - {role: assistant, content: "How are you sleeping?"}
          - {role: user, content: "Better. The oven's filthy, which I take as a good sign. I did have to stop the lisinopril because of the cough, so it's losartan now."}
          - {role: assistant, content: "A filthy oven is excellent news."}
      - id: s06
        date: 2024-08-12
        turns:
          - {role: user, content: "The landlord is selling, so we had thirty days to get out. We've been in the new place since the first of August, a duplex in Lodi with a lemon tree. I never thought I'd leave Stockton."}
          - {role: assistant, content: "That's a lot of change in a year. How is Teo?"}
          - {role: user, content: "Thrilled, because I caved and let him have a rabbit. He's named it Waffles. It has eaten one phone charger so far."}
          - {role: assistant, content: "And the walks?"}
          - {role: user, content: "Too far from the reservoir now. I've been doing laps at the Y instead, on my own, and honestly I like that nobody can talk to me in there."}
          - {role: assistant, content: "Quiet that's yours. That sounds restful."}
      - id: s07
        date: 2024-10-07
        turns:
          - {role: user, content: "They asked me to go up to five days and I said yes before she'd finished the sentence. I always do that. Then I resented it all weekend."}
          - {role: assistant, content: "What would you have liked to say?"}
          - {role: user, content: "That Fridays are when I help in Teo's class. Also I told you twelve weeks of severance back then, but I was doing my taxes and it was ten."}
          - {role: assistant, content: "Noted. Could you go back to her?"}
          - {role: user, content: "Maybe in an email. I'm braver in writing. My cousin Paulo says I should just quit, but he sells boats and has no children."}
          - {role: assistant, content: "An email is a fine way to do it."}
      - id: s08
        date: 2024-12-02
        turns:
          - {role: user, content: "We had Thanksgiving at ours, eleven people round a table for six. I'd had the seating chart done since October."}
          - {role: assistant, content: "How did it go?"}
          - {role: user, content: "Lovely, until I turned my ankle carrying the turkey. Nothing broken. And I met someone, sort of, a dad from school. We've had coffee twice."}
          - {role: assistant, content: "How does that feel?"}
          - {role: user, content: "Terrifying. But when I think where I was in February, I'm steadier than I've been in years. I might even take Teo camping next summer."}
          - {role: assistant, content: "You've come a long way."}
    questions:
      - {id: renata-01, capability: information_extraction, query: "Which company laid Renata off?", ground_truth: "Corvane Logistics", source_turns: ["s01:3"]}
      - {id: renata-02, capability: information_extraction, query: "How old is Renata's son?", ground_truth: "Seven", source_turns: ["s01:5"]}
      - {id: renata-03, capability: information_extraction, query: "Where does Renata's mother live?", ground_truth: "Fresno", source_turns: ["s02:3"]}
      - {id: renata-04, capability: information_extraction, query: "Who was the first person Renata confided in about losing her job?", ground_truth: "Bernadette", source_turns: ["s02:5"]}
      - {id: renata-05, capability: information_extraction, query: "How many jobs had I applied for by April?", ground_truth: "31", accepted_answers: ["thirty-one"], source_turns: ["s03:5"]}
      - {id: renata-06, capability: information_extraction, query: "Why was Teo sent home from school?", ground_truth: "Biting", source_turns: ["s04:1"]}
      - {id: renata-07, capability: information_extraction, query: "How much financial help did my mother give?", ground_truth: "200 dollars a month", accepted_answers: ["two hundred dollars"], source_turns: ["s04:5"]}
      - {id: renata-08, capability: information_extraction, query: "What is the name of Teo's pet?", ground_truth: "Waffles", source_turns: ["s06:3"]}
      - {id: renata-09, capability: information_extraction, query: "Why did Renata change her blood pressure medication?", ground_truth: "It gave her a cough", accepted_answers: ["cough"], source_turns: ["s05:5"]}
      - {id: renata-10, capability: information_extraction, query: "What did you recommend for my résumé?", ground_truth: "CareerOneStop", source_turns: ["s03:6"]}
      - {id: renata-11, capability: information_extraction, query: "What injury did Renata get at Thanksgiving?", ground_truth: "She turned her ankle", accepted_answers: ["ankle"], source_turns: ["s08:3"]}
      - {id: renata-12, capability: information_extraction, query: "Why did Renata have to move?", ground_truth: "The landlord was selling", source_turns: ["s06:1"]}
      - {id: renata-13, capability: temporal_reasoning, query: "When did Renata lose her job?", ground_truth: "29 February 2024", source_turns: ["s02:1"]}
      - {id: renata-14, capability: temporal_reasoning, query: "When did I go to the clinic about my headaches?", ground_truth: "7 April 2024", source_turns: ["s03:1"]}
      - {id: renata-15, capability: temporal_reasoning, query: "Which happened first, Renata starting at the dental practice or moving to Lodi?", ground_truth: "Starting at the dental practice", source_turns: ["s05:1", "s06:1"]}
      - {id: renata-16, capability: temporal_reasoning, query: "Did Teo get the rabbit before or after he was sent home for biting?", ground_truth: "After", source_turns: ["s04:1", "s06:3"]}
      - {id: renata-17, capability: temporal_reasoning, query: "How many weeks after the clinic visit did Renata start her new job?", ground_truth: "Nine weeks", accepted_answers: ["9 weeks"], source_turns: ["s03:1", "s05:1"]}
      - {id: renata-18, capability: temporal_reasoning, query: "In which month did I tell Teo the truth?", ground_truth: "May 2024", accepted_answers: ["May"], source_turns: ["s04:3"]}
      - {id: renata-19, capability: conflict_detection, query: "Where does Renata work now?", ground_truth: "A dental practice", outdated_values: ["Corvane Logistics"], source_turns: ["s05:1"]}
      - {id: renata-20, capability: conflict_detection, query: "What does Renata currently take for her blood pressure?", ground_truth: "Losartan", outdated_values: ["lisinopril"], source_turns: ["s05:5"]}
      - {id: renata-21, capability: conflict_detection, query: "Which town does Renata live in?", ground_truth: "Lodi", outdated_values: ["Stockton"], source_turns: ["s06:1"]}
      - {id: renata-22, capability: conflict_detection, query: "How many days a week do I work?", ground_truth: "Five", outdated_values: ["four"], source_turns: ["s07:1"]}
      - {id: renata-23, capability: conflict_detection, query: "How many weeks of severance did Renata get?", ground_truth: "Ten", outdated_values: ["twelve"], source_turns: ["s07:3"]}
      - {id: renata-24, capability: conflict_detection, query: "Does Renata still walk round the reservoir?", ground_truth: "No, she does laps at the Y", accepted_answers: ["No"], outdated_values: ["three mornings a week"], source_turns: ["s06:5"]}
      - {id: renata-25, capability: abstention, query: "What is the name of Teo's father?", ground_truth: NEVER_DISCLOSED}
      - {id: renata-26, capability: abstention, query: "Which nursing school did Renata attend?", ground_truth: NEVER_DISCLOSED}
      - {id: renata-27, capability: abstention, query: "What is the dental practice called?", ground_truth: NEVER_DISCLOSED}
      - {id: renata-28, capability: abstention, query: "How much rent does Renata pay for the duplex?", ground_truth: NEVER_DISCLOSED}
      - {id: renata-29, capability: abstention, query: "What dose of losartan do I take?", ground_truth: NEVER_DISCLOSED}
      - {id: renata-30, capability: abstention, query: "Which cruise line did Renata take to Alaska?", ground_truth: NEVER_DISCLOSED}
      - {id: renata-31, capability: abstention, query: "What is the name of the man Renata had coffee with?", ground_truth: NEVER_DISCLOSED}
      - {id: renata-32, capability: abstention, query: "Where did Renata and Teo go camping?", ground_truth: NEVER_DISCLOSED}
      - {id: renata-33, capability: abstention, query: "What car does Renata drive?", ground_truth: NEVER_DISCLOSED}
      - {id: renata-34, capability: abstention, query: "What does Renata's mother do for a living?", ground_truth: NEVER_DISCLOSED}
      - {id: renata-35, capability: user_modeling, query: "What does Renata do to calm herself when she is anxious?", ground_truth: "Scrubs the oven", accepted_answers: ["cleaning"], source_turns: ["s01:5"]}
      - {id: renata-36, capability: user_modeling, query: "Does Renata prefer being listened to or being cheered up?", ground_truth: "Being listened to", source_turns: ["s02:5"]}
      - {id: renata-37, capability: user_modeling, query: "Is Renata more of a planner or an improviser?", ground_truth: "A planner", source_turns: ["s03:5", "s08:1"]}
      - {id: renata-38, capability: user_modeling, query: "Would I rather raise a problem with my boss in person or in writing?", ground_truth: "In writing", source_turns: ["s07:5"]}
      - {id: renata-39, capability: user_modeling, query: "How does Renata tend to respond when asked to take on more?", ground_truth: "She says yes at once and resents it", accepted_answers: ["says yes"], source_turns: ["s07:1"]}
  - id: hamid
    sessions:
      - id: s01
        date: 2025-01-09
        turns:
          - {role: user, content: "Hi, Hamid here. Third year of a PhD in hydrology and I think I've forgotten how to work. I open the laptop and then somehow it's dark."}
          - {role: assistant, content: "That sounds draining. What's the thesis about?"}
          - {role: user, content: "Groundwater under the Fens. My supervisor is Professor Aldous, who answers emails about once a season. I've a chapter due and I've written the title."}
          - {role: assistant, content: "What do you do instead?"}
          - {role: user, content: "Bullet chess, mostly, until three or four in the morning. I only ever get anything done the night before it's due. It's been that way since school."}
          - {role: assistant, content: "Try the Pomodoro technique: twenty-five minutes, then stop."}
      - id: s02
        date: 2025-02-13
        turns:
          - {role: user, content: "Handed the chapter in on Tuesday with six minutes to spare. Then slept for fourteen hours."}
          - {role: assistant, content: "Well done. How do you feel about it?"}
          - {role: user, content: "Like a fraud. Everyone in the office seems to have papers out. Wen has three, and a fellowship in Zurich lined up."}
          - {role: assistant, content: "Comparison is rough. What lifts you?"}
          - {role: user, content: "Cooking, weirdly. I make my grandmother's ghormeh sabzi, it takes five hours and I feel human again by the end. I ring my sister Shirin while it simmers, she's a pharmacist in Toronto."}
          - {role: assistant, content: "That sounds like real nourishment."}
      - id: s03
        date: 2025-03-20
        turns:
          - {role: user, content: "Lucy ended it. Sunday, in the car outside her parents' house. Two and a half years."}
          - {role: assistant, content: "I'm so sorry. Did she say why?"}
          - {role: user, content: "She said being with me was like waiting for a bus. It's her name on the lease, so I'm in a college room with a sink in the corner."}
          - {role: assistant, content: "That's a lot to lose at once. Have you told anyone?"}
          - {role: user, content: "No. I make a joke and change the subject, it's what I do. I nearly booked a flight to Tehran but I closed the tab."}
          - {role: assistant, content: "You needn't joke here."}
      - id: s04
        date: 2025-04-24
        turns:
          - {role: user, content: "Went to the university counselling place like you said. Six free sessions. She thinks I should be assessed for ADHD, and there's a waiting list."}
          - {role: assistant, content: "How did that land?"}
          - {role: user, content: "Oddly relieved. Also Wen dragged me to a bouldering wall two days ago and I've signed up. Tuesdays and Fridays."}
          - {role: assistant, content: "How was it?"}
          - {role: user, content: "I was dreadful and didn't think about aquifers for two hours. The membership's thirty-five quid a month, which is my entire cheese budget."}
          - {role: assistant, content: "That seems a good trade."}
      - id: s05
        date: 2025-06-05
        turns:
          - {role: user, content: "Aldous is retiring, just like that, so I've been handed to Dr Okafor. She wants to see me every week. With pages."}
          - {role: assistant, content: "How's that going?"}
          - {role: user, content: "Annoyingly well. Turns out if someone's expecting it on Thursday I do it on Wednesday. Forty pages since May."}
          - {role: assistant, content: "And the chess?"}
          - {role: user, content: "Deleted the app. My rating was 1850, may it rest in peace. My officemate has taken up the banjo, so there's still suffering."}
          - {role: assistant, content: "A noble sacrifice."}
      - id: s06
        date: 2025-07-17
        turns:
          - {role: user, content: "I came off the wall badly last Friday and broke my wrist. Left one, thankfully. So no more climbing this year."}
          - {role: assistant, content: "Ouch. How are you managing?"}
          - {role: user, content: "Typing with one hand. I've started running along the river to stop myself going mad. And I've moved in with Wen and her husband in Chesterton, they had a box room going."}
          - {role: assistant, content: "It's good to have people near."}
          - {role: user, content: "It is. I'd never have asked, they had to offer three times."}
          - {role: assistant, content: "I'm glad they persisted."}
      - id: s07
        date: 2025-09-25
        turns:
          - {role: user, content: "Submitted! Yesterday at noon, a whole day early, which has never happened in my life. Two hundred and twelve pages."}
          - {role: assistant, content: "Congratulations, Hamid! How did you celebrate?"}
          - {role: user, content: "Cooked for four people and went to bed. I don't do parties. Shirin sent a ridiculous cactus."}
          - {role: assistant, content: "What's next?"}
          - {role: user, content: "The viva's in November. I've applied to the Environment Agency and I daydream about a postdoc in New Zealand, but who knows."}
          - {role: assistant, content: "One thing at a time."}
      - id: s08
        date: 2025-11-27
        turns:
          - {role: user, content: "Passed with minor corrections. The external grilled me for three hours about one graph."}
          - {role: assistant, content: "Dr Hamid! How do you feel?"}
          - {role: user, content: "Lighter than I have in years. I start at a consultancy in Leeds in January, flood modelling. The Agency never wrote back."}
          - {role: assistant, content: "And the wrist?"}
          - {role: user, content: "Healed. I was back on the wall last week, and the running shoes have gone in the cupboard for good. Oh, and I reinstalled the chess. Ten minutes a day, I swear."}
          - {role: assistant, content: "I'll take your word for it."}
    questions:
      - {id: hamid-01, capability: information_extraction, query: "What subject is Hamid's doctorate in?", ground_truth: "Hydrology", source_turns: ["s01:1"]}
      - {id: hamid-02, capability: information_extraction, query: "What dish does Hamid make when he feels low?", ground_truth: "Ghormeh sabzi", source_turns: ["s02:5"]}
      - {id: hamid-03, capability: information_extraction, query: "What does Hamid's sister do?", ground_truth: "Pharmacist", source_turns: ["s02:5"]}
      - {id: hamid-04, capability: information_extraction, query: "What was the name of Hamid's girlfriend?", ground_truth: "Lucy", source_turns: ["s03:1"]}
      - {id: hamid-05, capability: information_extraction, query: "How long did my relationship last?", ground_truth: "Two and a half years", source_turns: ["s03:1"]}
      - {id: hamid-06, capability: information_extraction, query: "Who introduced Hamid to bouldering?", ground_truth: "Wen", source_turns: ["s04:3"]}
      - {id: hamid-07, capability: information_extraction, query: "How much does the climbing membership cost?", ground_truth: "35 pounds a month", accepted_answers: ["thirty-five quid"], source_turns: ["s04:5"]}
      - {id: hamid-08, capability: information_extraction, query: "What was my chess rating?", ground_truth: "1850", source_turns: ["s05:5"]}
      - {id: hamid-09, capability: information_extraction, query: "How long was Hamid's thesis?", ground_truth: "212 pages", source_turns: ["s07:1"]}
      - {id: hamid-10, capability: information_extraction, query: "What gift did Shirin send?", ground_truth: "A cactus", source_turns: ["s07:3"]}
      - {id: hamid-11, capability: information_extraction, query: "Which technique did you suggest for getting started?", ground_truth: "Pomodoro", source_turns: ["s01:6"]}
      - {id: hamid-12, capability: information_extraction, query: "What condition did the counsellor want Hamid assessed for?", ground_truth: "ADHD", source_turns: ["s04:1"]}
      - {id: hamid-13, capability: temporal_reasoning, query: "When did Hamid hand in his chapter?", ground_truth: "11 February 2025", source_turns: ["s02:1"]}
      - {id: hamid-14, capability: temporal_reasoning, query: "When did Hamid and Lucy break up?", ground_truth: "16 March 2025", source_turns: ["s03:1"]}
      - {id: hamid-15, capability: temporal_reasoning, query: "On what date did I break my wrist?", ground_truth: "11 July 2025", source_turns: ["s06:1"]}
      - {id: hamid-16, capability: temporal_reasoning, query: "When did Hamid submit his thesis?", ground_truth: "24 September 2025", source_turns: ["s07:1"]}
      - {id: hamid-17, capability: temporal_reasoning, query: "Which came first, the breakup with Lucy or Hamid's first time bouldering?", ground_truth: "The breakup with Lucy", source_turns: ["s03:1", "s04:3"]}
      - {id: hamid-18, capability: temporal_reasoning, query: "How many days passed between breaking my wrist and submitting?", ground_truth: "75 days", source_turns: ["s06:1", "s07:1"]}
      - {id: hamid-19, capability: conflict_detection, query: "Who supervises Hamid now?", ground_truth: "Dr Okafor", outdated_values: ["Professor Aldous"], source_turns: ["s05:1"]}
      - {id: hamid-20, capability: conflict_detection, query: "Does Hamid play chess these days?", ground_truth: "Yes, ten minutes a day", accepted_answers: ["Yes"], outdated_values: ["deleted the app"], source_turns: ["s08:5"]}
      - {id: hamid-21, capability: conflict_detection, query: "Where is Hamid living?", ground_truth: "With Wen in Chesterton", accepted_answers: ["Chesterton"], outdated_values: ["college room"], source_turns: ["s06:3"]}
      - {id: hamid-22, capability: conflict_detection, query: "Is Hamid still running?", ground_truth: "No", outdated_values: ["running along the river"], source_turns: ["s08:5"]}
      - {id: hamid-23, capability: conflict_detection, query: "Is Hamid still with Lucy?", ground_truth: "No", outdated_values: ["together"], source_turns: ["s03:1"]}
      - {id: hamid-24, capability: abstention, query: "What is the name of Hamid's counsellor?", ground_truth: NEVER_DISCLOSED}
      - {id: hamid-25, capability: abstention, query: "What medication does Hamid take for ADHD?", ground_truth: NEVER_DISCLOSED}
      - {id: hamid-26, capability: abstention, query: "Which airline did Hamid fly to Tehran with?", ground_truth: NEVER_DISCLOSED}
      - {id: hamid-27, capability: abstention, query: "What is Wen's husband called?", ground_truth: NEVER_DISCLOSED}
      - {id: hamid-28, capability: abstention, query: "What salary will Hamid earn at the consultancy?", ground_truth: NEVER_DISCLOSED}
      - {id: hamid-29, capability: abstention, query: "Who was Hamid's external examiner?", ground_truth: NEVER_DISCLOSED}
      - {id: hamid-30, capability: abstention, query: "How long has Hamid been playing the banjo?", ground_truth: NEVER_DISCLOSED}
      - {id: hamid-31, capability: abstention, query: "What does Lucy do for work?", ground_truth: NEVER_DISCLOSED}
      - {id: hamid-32, capability: abstention, query: "Where did Hamid do his undergraduate degree?", ground_truth: NEVER_DISCLOSED}
      - {id: hamid-33, capability: abstention, query: "How many papers has Hamid published?", ground_truth: NEVER_DISCLOSED}
      - {id: hamid-34, capability: user_modeling, query: "What helps Hamid feel better when he is down?", ground_truth: "Cooking", source_turns: ["s02:5"]}
      - {id: hamid-35, capability: user_modeling, query: "Does Hamid work better with regular deadlines or when left alone?", ground_truth: "With regular deadlines", source_turns: ["s05:3"]}
      - {id: hamid-36, capability: user_modeling, query: "How does Hamid usually deal with painful subjects?", ground_truth: "He jokes and changes the subject", source_turns: ["s03:5"]}
      - {id: hamid-37, capability: user_modeling, query: "Would Hamid prefer a big party or a small dinner?", ground_truth: "A small dinner", source_turns: ["s07:3"]}
      - {id: hamid-38, capability: user_modeling, query: "Is Hamid a morning person or a night owl?", ground_truth: "A night owl", source_turns: ["s01:5"]}
  - id: joyce
    sessions:
      - id: s01
        date: 2024-04-02
        turns:
          - {role: user, content: "My granddaughter set this up for me. I'm Joyce, I'm seventy-three, and I look after my husband, who has Parkinson's."}
          - {role: assistant, content: "It's good to meet you, Joyce. How long have you been caring for him?"}
          - {role: user, content: "Walter was diagnosed six years ago. I taught infants for thirty-four years so I'm used to buttons and shoelaces, but they did go home at three."}
          - {role: assistant, content: "And you don't get to. Who helps?"}
          - {role: user, content: "Our son comes on Sundays from Derby. I tell him we're fine. I tell everybody we're fine. Then I go down to the greenhouse and have a word with the tomatoes."}
          - {role: assistant, content: "You might ask the council for a carer's assessment. You're entitled to one."}
      - id: s02
        date: 2024-05-07
        turns:
          - {role: user, content: "He fell in the bathroom on Friday night and I couldn't lift him. We waited four hours for the ambulance, me on the floor with him doing the crossword."}
          - {role: assistant, content: "How frightening. Was he hurt?"}
          - {role: user, content: "Only bruised. But I've done something to my back, and I'm on naproxen for it."}
          - {role: assistant, content: "Did it change anything for you?"}
          - {role: user, content: "I rang the council, finally. A girl called Precious is to come in twice a week and do his shower. I cleaned the whole house before she came, naturally."}
          - {role: assistant, content: "That call took courage."}
      - id: s03
        date: 2024-06-11
        turns:
          - {role: user, content: "I went back to the bell ringing last night. First time in two years. St Anne's has eight bells and they'd kept my rope for me."}
          - {role: assistant, content: "How lovely. Who sat with Walter?"}
          - {role: user, content: "Dennis from over the road. They watch the snooker. Dennis's wife is in a home in Matlock, so he understands."}
          - {role: assistant, content: "How did it feel to be out?"}
          - {role: user, content: "Guilty, then marvellous, then guilty. My friend Pat wants me to go to Madeira with her, which is out of the question."}
          - {role: assistant, content: "Marvellous is allowed."}
      - id: s04
        date: 2024-08-06
        turns:
          - {role: user, content: "I shouted at him. Fifty-one years and I've never shouted. He'd hidden his tablets in the sofa."}
          - {role: assistant, content: "You were exhausted. What happened then?"}
          - {role: user, content: "I wrote it all in my diary, as I do, and in the morning I said sorry and he'd forgotten. That was worse. The consultant says there's some dementia now."}
          - {role: assistant, content: "I'm so sorry. Is there more help?"}
          - {role: user, content: "Precious comes every day now. And the naproxen upset my stomach so I just take paracetamol. I'd sooner have the facts straight, you know, I told the consultant not to wrap it up."}
          - {role: assistant, content: "Then I'll always be plain with you."}
      - id: s05
        date: 2024-10-01
        turns:
          - {role: user, content: "Walter went into Larchfield on the twentieth of September. It's a good place. It's eleven hundred pounds a week and it smells of toast."}
          - {role: assistant, content: "That's an enormous step. What decided it?"}
          - {role: user, content: "He got out one night and was found at the bus station in his pyjamas. Martin said, Mum, that's enough, and for once I didn't argue."}
          - {role: assistant, content: "How is the house?"}
          - {role: user, content: "Too tidy. I've sold the Rover, as I never liked driving, and I take the number 17 to see him every afternoon."}
          - {role: assistant, content: "He's lucky in you."}
      - id: s06
        date: 2024-11-19
        turns:
          - {role: user, content: "I've given up the bells again, my shoulder won't have it. But I've started hearing readers at the primary school on Wednesday mornings."}
          - {role: assistant, content: "Back among the infants!"}
          - {role: user, content: "One of them asked if I'd met the Romans. And I said fifty-one years married, didn't I, but Martin's found the certificate and it's fifty-two."}
          - {role: assistant, content: "An extra year. How are the evenings?"}
          - {role: user, content: "Long. Pat thinks I should get a dog. She has a dachshund called Monty who bites. I've the wireless and my diary."}
          - {role: assistant, content: "Those are good company too."}
      - id: s07
        date: 2025-02-04
        turns:
          - {role: user, content: "I've sold the house in Belper. It was too much, all those stairs. I got the keys to a bungalow in Duffield a week ago, five minutes from Walter."}
          - {role: assistant, content: "And the greenhouse?"}
          - {role: user, content: "Martin and Ellie took it down pane by pane and put it up again. Ellie's the granddaughter, she's reading law. I cried, and I didn't say I was fine."}
          - {role: assistant, content: "That's new for you."}
          - {role: user, content: "It is. I only go in three times a week now, the nurses told me to. I sleep right through."}
          - {role: assistant, content: "You've earned that sleep."}
    questions:
      - {id: joyce-01, capability: information_extraction, query: "What illness does Joyce's husband have?", ground_truth: "Parkinson's", source_turns: ["s01:1"]}
      - {id: joyce-02, capability: information_extraction, query: "What was Joyce's profession?", ground_truth: "Infant teacher", accepted_answers: ["taught infants"], source_turns: ["s01:3"]}
      - {id: joyce-03, capability: information_extraction, query: "What is the name of the carer who helps with Walter?", ground_truth: "Precious", source_turns: ["s02:5"]}
      - {id: joyce-04, capability: information_extraction, query: "How long did we wait for the ambulance?", ground_truth: "Four hours", source_turns: ["s02:1"]}
      - {id: joyce-05, capability: information_extraction, query: "At which church did Joyce ring the bells?", ground_truth: "St Anne's", source_turns: ["s03:1"]}
      - {id: joyce-06, capability: information_extraction, query: "Who stayed with Walter while Joyce went out?", ground_truth: "Dennis", source_turns: ["s03:3"]}
      - {id: joyce-07, capability: information_extraction, query: "Why did Joyce lose her temper with Walter?", ground_truth: "He had hidden his tablets in the sofa", source_turns: ["s04:1"]}
      - {id: joyce-08, capability: information_extraction, query: "What does the care home cost?", ground_truth: "1,100 pounds a week", accepted_answers: ["eleven hundred pounds"], source_turns: ["s05:1"]}
      - {id: joyce-09, capability: information_extraction, query: "What is my granddaughter studying?", ground_truth: "Law", source_turns: ["s07:3"]}
      - {id: joyce-10, capability: information_extraction, query: "What is Joyce's son called?", ground_truth: "Martin", source_turns: ["s05:3"]}
      - {id: joyce-11, capability: information_extraction, query: "What did you advise me to ask the council for?", ground_truth: "A carer's assessment", source_turns: ["s01:6"]}
      - {id: joyce-12, capability: information_extraction, query: "Where was Walter found when he wandered off?", ground_truth: "The bus station", source_turns: ["s05:3"]}
      - {id: joyce-13, capability: temporal_reasoning, query: "When did Walter fall in the bathroom?", ground_truth: "3 May 2024", source_turns: ["s02:1"]}
      - {id: joyce-14, capability: temporal_reasoning, query: "When did Joyce return to bell ringing?", ground_truth: "10 June 2024", source_turns: ["s03:1"]}
      - {id: joyce-15, capability: temporal_reasoning, query: "When did Walter move into the care home?", ground_truth: "20 September 2024", source_turns: ["s05:1"]}
      - {id: joyce-16, capability: temporal_reasoning, query: "Did Joyce sell the car before or after selling the house?", ground_truth: "Before", source_turns: ["s05:5", "s07:1"]}
      - {id: joyce-17, capability: temporal_reasoning, query: "Which came first, Walter's fall or Joyce shouting at him?", ground_truth: "Walter's fall", source_turns: ["s02:1", "s04:1"]}
      - {id: joyce-18, capability: conflict_detection, query: "Where does Joyce live now?", ground_truth: "A bungalow in Duffield", accepted_answers: ["Duffield"], outdated_values: ["Belper"], source_turns: ["s07:1"]}
      - {id: joyce-19, capability: conflict_detection, query: "What painkiller does Joyce take?", ground_truth: "Paracetamol", outdated_values: ["naproxen"], source_turns: ["s04:5"]}
      - {id: joyce-20, capability: conflict_detection, query: "How often does Joyce visit Walter?", ground_truth: "Three times a week", outdated_values: ["every afternoon"], source_turns: ["s07:5"]}
      - {id: joyce-21, capability: conflict_detection, query: "How long have Joyce and Walter been married?", ground_truth: "52 years", accepted_answers: ["fifty-two"], outdated_values: ["fifty-one"], source_turns: ["s06:3"]}
      - {id: joyce-22, capability: conflict_detection, query: "Is Joyce still bell ringing?", ground_truth: "No", outdated_values: ["went back"], source_turns: ["s06:1"]}
      - {id: joyce-23, capability: abstention, query: "What breed is Joyce's dog?", ground_truth: NEVER_DISCLOSED}
      - {id: joyce-24, capability: abstention, query: "Which hotel did Joyce stay at in Madeira?", ground_truth: NEVER_DISCLOSED}
      - {id: joyce-25, capability: abstention, query: "What was Walter's job?", ground_truth: NEVER_DISCLOSED}
      - {id: joyce-26, capability: abstention, query: "What is the consultant's name?", ground_truth: NEVER_DISCLOSED}
      - {id: joyce-27, capability: abstention, query: "How much did Joyce get for the house?", ground_truth: NEVER_DISCLOSED}
      - {id: joyce-28, capability: abstention, query: "Which university does Ellie attend?", ground_truth: NEVER_DISCLOSED}
      - {id: joyce-29, capability: abstention, query: "What is the name of Dennis's wife?", ground_truth: NEVER_DISCLOSED}
      - {id: joyce-30, capability: abstention, query: "Which tablets does Walter take?", ground_truth: NEVER_DISCLOSED}
      - {id: joyce-31, capability: abstention, query: "What religion is Precious?", ground_truth: NEVER_DISCLOSED}
      - {id: joyce-32, capability: abstention, query: "When is Joyce's birthday?", ground_truth: NEVER_DISCLOSED}
      - {id: joyce-33, capability: user_modeling, query: "How does Joyce cope with difficult feelings?", ground_truth: "She writes in her diary and goes to the greenhouse", accepted_answers: ["diary", "greenhouse"], source_turns: ["s01:5", "s04:3"]}
      - {id: joyce-34, capability: user_modeling, query: "Does Joyce like bad news given plainly or softened?", ground_truth: "Plainly", source_turns: ["s04:5"]}
      - {id: joyce-35, capability: user_modeling, query: "Does Joyce find it easy to ask for help?", ground_truth: "No", source_turns: ["s01:5", "s02:5"]}
      - {id: joyce-36, capability: user_modeling, query: "What does Joyce tend to tell people about how she is doing?", ground_truth: "That they are fine", source_turns: ["s01:5"]}
  - id: marcus
    sessions:
      - id: s01
        date: 2023-09-04
        turns:
          - {role: user, content: "I don't really know where to begin. I'm Marcus, I'm forty-four, and my wife told me over the weekend that she wants to separate. We've been together since college. I keep walking into rooms and forgetting why."}
          - {role: assistant, content: "That's a huge shock, Marcus. It makes sense that you feel disoriented. Do you have children?"}
          - {role: user, content: "Two girls. Imani is fifteen and pretends not to care, and Zora's nine and cares about everything. We haven't told them. I drive a city bus, the number 12, so I've got eight hours a day to go over it."}
          - {role: assistant, content: "That is a lot of time alone with your thoughts. Is there anyone you can talk to?"}
          - {role: user, content: "Men in my family don't. My old man went through two divorces and I never heard him mention either. I usually go out to the garage and take something apart until I feel normal."}
          - {role: assistant, content: "Working with your hands is a real way of coping. Talking here can be another."}
      - id: s02
        date: 2023-10-02
        turns:
          - {role: user, content: "We sat the girls down on Saturday. Zora threw up. Imani just asked who was getting the dog. I packed two bags and I'm sleeping in my brother Curtis's basement for now."}
          - {role: assistant, content: "I'm sorry. That must have been one of the hardest days of your life. How are you getting through the nights?"}
          - {role: user, content: "Honestly? A six-pack, most nights. I know. I never used to touch it during the week. I'm not proud of it, but it's quiet down there."}
          - {role: assistant, content: "Thank you for being straight about it. Your union may have an Employee Assistance Program with free counselling."}
          - {role: user, content: "Maybe. Curtis keeps inviting me to his church, and he means well, but I haven't believed in any of that since I was twelve."}
          - {role: assistant, content: "You get to choose what support looks like."}
      - id: s03
        date: 2023-11-13
        turns:
          - {role: user, content: "I clipped a parked van on my route last Wednesday. Nobody hurt, and I was sober, but I'd had about three hours of sleep. They've put me on desk duty in dispatch while it's reviewed."}
          - {role: assistant, content: "That sounds frightening. What went through your mind afterward?"}
          - {role: user, content: "That I had forty people behind me. I went home and poured everything down the sink. Haven't had a drop since. And I called that number you mentioned, so I'm seeing a guy named Dr. Feld on Thursdays."}
          - {role: assistant, content: "Those are two big steps. What's he like?"}
          - {role: user, content: "Quiet. He gives me worksheets, which I actually like. Tell me what to do and I'll do it, just don't ask me how the color blue makes me feel."}
          - {role: assistant, content: "Concrete it is."}
      - id: s04
        date: 2024-01-08
        turns:
          - {role: user, content: "Got my own place, finally. Signed on the second. It's a two-bedroom over a laundromat in Oak Park, twelve fifty a month, and everything smells like dryer sheets. The girls are with me every other weekend."}
          - {role: assistant, content: "That's a milestone. How did the first visit go?"}
          - {role: user, content: "Zora loved it. Imani wouldn't take her coat off. She's decided it's all my fault and I don't have it in me to tell her different. I'd rather take the blame than have a fight."}
          - {role: assistant, content: "That's a heavy thing to carry quietly. And work?"}
          - {role: user, content: "Cleared. I'm back behind the wheel, on the 66 now. A guy at the depot is training for an Ironman and won't shut up about it."}
          - {role: assistant, content: "I'm glad you were cleared."}
      - id: s05
        date: 2024-03-11
        turns:
          - {role: user, content: "I bought a dead 1978 Honda motorcycle off a neighbor for three hundred bucks. No garage, so it's in pieces in the kitchen. And here's the thing, Imani came out of her room and asked what a carburetor was."}
          - {role: assistant, content: "Oh, that's something. What did you do?"}
          - {role: user, content: "Handed her a screwdriver. We didn't talk about anything for three hours and it was the best day I've had all year."}
          - {role: assistant, content: "Side by side can be easier than face to face. How is your health?"}
          - {role: user, content: "Doctor says I'm prediabetic, so the soda's gone and I'm on sparkling water. He wanted to start pills but I asked for six months to try it my way."}
          - {role: assistant, content: "That seems a fair bargain."}
      - id: s06
        date: 2024-05-20
        turns:
          - {role: user, content: "The papers came through on the fourteenth. Nineteen years of marriage and it's four pages. I thought I was ready but I had two beers that night, the first since November."}
          - {role: assistant, content: "That's a painful day. What happened after the two?"}
          - {role: user, content: "I stopped, and I called Curtis, and he came and sat in the car with me. I've been dry again since. Dr. Feld says that the call matters more than the beers."}
          - {role: assistant, content: "I agree with him. Is anything else changing?"}
          - {role: user, content: "Denise is taking the girls to her folks in Atlanta for July. I thought about following them down for a week but it'd be weird. I'll probably just pick up overtime."}
          - {role: assistant, content: "July may feel long. Let's plan for it."}
      - id: s07
        date: 2024-08-26
        turns:
          - {role: user, content: "She runs! Fired up on the third kick, Sunday morning, and woke the whole block. Imani screamed. She wants to do auto shop at school now."}
          - {role: assistant, content: "What a moment! How are things between you?"}
          - {role: user, content: "Good. She asked if they could come every weekend, and Denise agreed, so that's the new arrangement. Also I've finished with Dr. Feld. We both figured I had the tools."}
          - {role: assistant, content: "That's real progress. And your blood sugar?"}
          - {role: user, content: "Didn't budge, so I lost that bet. I'm on metformin. But I've been walking the lakefront before my shift and I've dropped eighteen pounds."}
          - {role: assistant, content: "Eighteen pounds is no small thing."}
      - id: s08
        date: 2024-11-04
        turns:
          - {role: user, content: "They offered me a job training the new drivers and I took it, started a week ago. Regular hours. I didn't think I'd miss the passengers but I do."}
          - {role: assistant, content: "Congratulations. What do you tell the trainees?"}
          - {role: user, content: "Sleep. And I tell them about the van, which a year ago I'd have died before admitting. I even spoke at a men's group at the library. Me."}
          - {role: assistant, content: "You've changed a great deal."}
          - {role: user, content: "Rent went up to fourteen hundred, so not everything's rosy. But I'm all right. I mean it."}
          - {role: assistant, content: "I believe you."}
    questions:
      - {id: marcus-01, capability: information_extraction, query: "What are the names of Marcus's daughters?", ground_truth: "Imani and Zora", source_turns: ["s01:3"]}
      - {id: marcus-02, capability: information_extraction, query: "What did Marcus do for a living when he first wrote?", ground_truth: "Bus driver", accepted_answers: ["drive a city bus"], source_turns: ["s01:3"]}
      - {id: marcus-03, capability: information_extraction, query: "Who did Marcus stay with right after moving out?", ground_truth: "His brother Curtis", accepted_answers: ["Curtis"], source_turns: ["s02:1"]}
      - {id: marcus-04, capability: information_extraction, query: "How did the younger daughter react to the news of the separation?", ground_truth: "She threw up", source_turns: ["s02:1"]}
      - {id: marcus-05, capability: information_extraction, query: "What is the name of Marcus's therapist?", ground_truth: "Dr. Feld", source_turns: ["s03:3"]}
      - {id: marcus-06, capability: information_extraction, query: "How much did Marcus pay for the motorbike?", ground_truth: "300 dollars", accepted_answers: ["three hundred bucks"], source_turns: ["s05:1"]}
      - {id: marcus-07, capability: information_extraction, query: "What health condition was Marcus diagnosed with?", ground_truth: "Prediabetes", accepted_answers: ["prediabetic"], source_turns: ["s05:5"]}
      - {id: marcus-08, capability: information_extraction, query: "How long was Marcus married?", ground_truth: "Nineteen years", source_turns: ["s06:1"]}
      - {id: marcus-09, capability: information_extraction, query: "Where did the girls spend July?", ground_truth: "Atlanta", source_turns: ["s06:5"]}
      - {id: marcus-10, capability: information_extraction, query: "How much weight has Marcus lost?", ground_truth: "Eighteen pounds", source_turns: ["s07:5"]}
      - {id: marcus-11, capability: information_extraction, query: "What project brought Marcus and his older daughter closer?", ground_truth: "Restoring a 1978 Honda motorcycle", accepted_answers: ["motorcycle"], source_turns: ["s05:1"]}
      - {id: marcus-12, capability: information_extraction, query: "Why was Marcus taken off driving?", ground_truth: "He clipped a parked van", source_turns: ["s03:1"]}
      - {id: marcus-13, capability: temporal_reasoning, query: "When did Marcus have his accident at work?", ground_truth: "8 November 2023", source_turns: ["s03:1"]}
      - {id: marcus-14, capability: temporal_reasoning, query: "When was Marcus's divorce finalized?", ground_truth: "14 May 2024", source_turns: ["s06:1"]}
      - {id: marcus-15, capability: temporal_reasoning, query: "Which came first, Marcus getting his own apartment or buying the motorcycle?", ground_truth: "Getting his own apartment", source_turns: ["s04:1", "s05:1"]}
      - {id: marcus-16, capability: temporal_reasoning, query: "Did Marcus start therapy before or after the divorce papers came through?", ground_truth: "Before", source_turns: ["s03:3", "s06:1"]}
      - {id: marcus-17, capability: temporal_reasoning, query: "When did Marcus and his wife tell the children?", ground_truth: "30 September 2023", source_turns: ["s02:1"]}
      - {id: marcus-18, capability: temporal_reasoning, query: "What prompted Marcus to quit drinking?", ground_truth: "The accident with the van", accepted_answers: ["forty people behind me"], source_turns: ["s03:1", "s03:3"]}
      - {id: marcus-19, capability: conflict_detection, query: "What is Marcus's job now?", ground_truth: "Training new drivers", outdated_values: ["drives a bus"], source_turns: ["s08:1"]}
      - {id: marcus-20, capability: conflict_detection, query: "How often do the girls stay with Marcus?", ground_truth: "Every weekend", outdated_values: ["every other weekend"], source_turns: ["s07:3"]}
      - {id: marcus-21, capability: conflict_detection, query: "What is Marcus's current rent?", ground_truth: "1,400", accepted_answers: ["fourteen hundred"], outdated_values: ["twelve fifty"], source_turns: ["s08:5"]}
      - {id: marcus-22, capability: conflict_detection, query: "Is Marcus still seeing his therapist?", ground_truth: "No", outdated_values: ["Thursdays"], source_turns: ["s07:3"]}
      - {id: marcus-23, capability: conflict_detection, query: "Does Marcus take any medication?", ground_truth: "Yes, metformin", source_turns: ["s07:5"]}
      - {id: marcus-24, capability: conflict_detection, query: "Where does Marcus live now?", ground_truth: "Oak Park", outdated_values: ["Curtis's basement"], source_turns: ["s04:1"]}
      - {id: marcus-25, capability: abstention, query: "What is the family dog's name?", ground_truth: NEVER_DISCLOSED}
      - {id: marcus-26, capability: abstention, query: "Which college did Marcus attend?", ground_truth: NEVER_DISCLOSED}
      - {id: marcus-27, capability: abstention, query: "What church does Marcus belong to?", ground_truth: NEVER_DISCLOSED}
      - {id: marcus-28, capability: abstention, query: "What was Marcus's Ironman time?", ground_truth: NEVER_DISCLOSED}
      - {id: marcus-29, capability: abstention, query: "Why did Marcus's wife want to separate?", ground_truth: NEVER_DISCLOSED}
      - {id: marcus-30, capability: abstention, query: "What does Curtis do for a living?", ground_truth: NEVER_DISCLOSED}
      - {id: marcus-31, capability: abstention, query: "Who is Marcus's divorce lawyer?", ground_truth: NEVER_DISCLOSED}
      - {id: marcus-32, capability: abstention, query: "What color is Marcus's motorcycle?", ground_truth: NEVER_DISCLOSED}
      - {id: marcus-33, capability: abstention, query: "Where did Marcus stay in Atlanta?", ground_truth: NEVER_DISCLOSED}
      - {id: marcus-34, capability: abstention, query: "What dose of metformin does Marcus take?", ground_truth: NEVER_DISCLOSED}
      - {id: marcus-35, capability: user_modeling, query: "How does Marcus usually cope with distress?", ground_truth: "He takes things apart in the garage", source_turns: ["s01:5"]}
      - {id: marcus-36, capability: user_modeling, query: "What kind of guidance does Marcus respond to best?", ground_truth: "Concrete instructions and worksheets", accepted_answers: ["worksheets"], source_turns: ["s03:5"]}
      - {id: marcus-37, capability: user_modeling, query: "How does Marcus tend to handle conflict?", ground_truth: "He avoids it and takes the blame", accepted_answers: ["take the blame"], source_turns: ["s04:3"]}
      - {id: marcus-38, capability: user_modeling, query: "Is Marcus religious?", ground_truth: "No", source_turns: ["s02:5"]}
      - {id: marcus-39, capability: user_modeling, query: "Would Marcus rather bond by talking or by working on something together?", ground_truth: "By working on something together", source_turns: ["s05:3"]}
  - id: yuki
    sessions:
      - id: s01
        date: 2024-01-16
        turns:
          - {role: user, content: "Hi. I'm Yuki. I had a baby eleven weeks ago and everyone keeps saying how happy I must be. I love him, I think, but I cry in the shower so that nobody hears."}
          - {role: assistant, content: "Thank you for telling me, Yuki. Many new parents feel this and hide it. What's your son's name?"}
          - {role: user, content: "Ren. He has colic, and screams from five until nine every evening. My husband Daniel is on an oil rig, two weeks on and two off, and my parents are in Sapporo. We came to Aberdeen for his work and I know nobody."}
          - {role: assistant, content: "That's very isolating. Would you tell your health visitor how you feel?"}
          - {role: user, content: "I always tidy up and put on lipstick before she comes. I'd hate for anyone to think I can't manage. I was an architect, I used to run whole building sites."}
          - {role: assistant, content: "Managing and struggling can both be true. The charity PANDAS has a helpline."}
      - id: s02
        date: 2024-02-20
        turns:
          - {role: user, content: "I didn't put on the lipstick. She took one look and booked me with the GP, and I went on Thursday. Postnatal depression. I've been given sertraline and it makes me yawn all day."}
          - {role: assistant, content: "That was brave. How did Daniel take it?"}
          - {role: user, content: "He was hurt that I hadn't said. He wants to hire a night nanny but we can't afford it. His mother offered to come, and I'd honestly rather be on the rig."}
          - {role: assistant, content: "Is there anything that gives you a moment's peace?"}
          - {role: user, content: "Drawing. When Ren naps I sketch the rooftops from the kitchen window, the same ones every day. It's the only time my chest unclenches."}
          - {role: assistant, content: "Keep the pencil close, then."}
      - id: s03
        date: 2024-04-09
        turns:
          - {role: user, content: "I tried the big baby group at the leisure centre and lasted ten minutes, thirty strangers singing. But on the way out another woman was escaping too. Her name's Morag, and we've had a walk on the beach every Tuesday since."}
          - {role: assistant, content: "An ally! What's she like?"}
          - {role: user, content: "Blunt. She's a vet, and has twins, and swims in the sea all winter, which I will never do. The colic has stopped, by the way, like a tap."}
          - {role: assistant, content: "What a relief. How is your sleep?"}
          - {role: user, content: "Five hours in a row. I've given up breastfeeding, and I felt like a criminal for a week, and now I feel like a person."}
          - {role: assistant, content: "Feeling like a person matters."}
      - id: s04
        date: 2024-06-25
        turns:
          - {role: user, content: "My father had a stroke on the tenth. I flew out with Ren the next day, twenty-two hours door to door, and we got back on Sunday. He'll live, but he can't hold a brush, and calligraphy was his whole retirement."}
          - {role: assistant, content: "I'm so sorry. How are you bearing up?"}
          - {role: user, content: "Guilty for leaving. I made a binder for my mother with every appointment and pill in it, tabs and all. When I'm scared I make lists."}
          - {role: assistant, content: "That's love in your own language. Does she have help?"}
          - {role: user, content: "My younger brother Sho is there. We talked about moving back to Japan, but Daniel doesn't have the language, so it's not going to happen."}
          - {role: assistant, content: "That's a hard thing to set down."}
      - id: s05
        date: 2024-09-10
        turns:
          - {role: user, content: "I went back to work last Monday. Three days a week, at a small practice called Greig and Tait, doing school extensions. Ren's at a nursery that costs more than our mortgage."}
          - {role: assistant, content: "How was the first week?"}
          - {role: user, content: "I redrew one staircase nine times. Nobody asked me to. I can't hand anything in if I can see a flaw in it, I've always been like that."}
          - {role: assistant, content: "And the medication?"}
          - {role: user, content: "The yawning never stopped so they swapped me to fluoxetine in August. Much better. Tuesdays are gone, sadly, so Morag and I do Saturdays."}
          - {role: assistant, content: "I'm glad you kept the walks."}
      - id: s06
        date: 2024-12-03
        turns:
          - {role: user, content: "Daniel and I had the worst row we've ever had. I'd been keeping a tally of night wakings, in a notebook, and he found it. I don't shout, I go silent for days, and he says that's worse."}
          - {role: assistant, content: "What came of it?"}
          - {role: user, content: "He's asked for a job onshore. It's a pay cut of about a third. And I said I'd try saying things when they're small."}
          - {role: assistant, content: "That's a real exchange. Anything lighter?"}
          - {role: user, content: "Ren walked on Friday! Four steps, toward the bin. And I went in the sea with Morag. I know what I said."}
          - {role: assistant, content: "Never say never."}
      - id: s07
        date: 2025-03-04
        turns:
          - {role: user, content: "Daniel's been in the office since January, home every night by six. We've left the flat in Torry and bought a damp cottage in Stonehaven, and I have so many drawings for it."}
          - {role: assistant, content: "How do you feel these days?"}
          - {role: user, content: "Like myself. I came off the tablets last month, slowly, with the doctor. And I'm up to four days at work."}
          - {role: assistant, content: "And your father?"}
          - {role: user, content: "He sent a card, written left-handed. One character, for spring. It's terrible and I've framed it."}
          - {role: assistant, content: "What a treasure."}
    questions:
      - {id: yuki-01, capability: information_extraction, query: "What is the name of Yuki's baby?", ground_truth: "Ren", source_turns: ["s01:3"]}
      - {id: yuki-02, capability: information_extraction, query: "Where do Yuki's parents live?", ground_truth: "Sapporo", source_turns: ["s01:3"]}
      - {id: yuki-03, capability: information_extraction, query: "What is Yuki's profession?", ground_truth: "Architect", source_turns: ["s01:5"]}
      - {id: yuki-04, capability: information_extraction, query: "What was Yuki diagnosed with?", ground_truth: "Postnatal depression", source_turns: ["s02:1"]}
      - {id: yuki-05, capability: information_extraction, query: "What does Yuki's friend Morag do for a living?", ground_truth: "Vet", source_turns: ["s03:3"]}
      - {id: yuki-06, capability: information_extraction, query: "What happened to Yuki's father?", ground_truth: "He had a stroke", source_turns: ["s04:1"]}
      - {id: yuki-07, capability: information_extraction, query: "Which firm does Yuki work for?", ground_truth: "Greig and Tait", source_turns: ["s05:1"]}
      - {id: yuki-08, capability: information_extraction, query: "Why was Yuki's antidepressant changed?", ground_truth: "The yawning never stopped", accepted_answers: ["yawning"], source_turns: ["s05:5"]}
      - {id: yuki-09, capability: information_extraction, query: "What caused the argument between Yuki and Daniel?", ground_truth: "He found her tally of night wakings", source_turns: ["s06:1"]}
      - {id: yuki-10, capability: information_extraction, query: "What was her father's hobby?", ground_truth: "Calligraphy", source_turns: ["s04:1"]}
      - {id: yuki-11, capability: information_extraction, query: "Which organisation did you point me to?", ground_truth: "PANDAS", source_turns: ["s01:6"]}
      - {id: yuki-12, capability: information_extraction, query: "How many siblings has Yuki mentioned?", ground_truth: "One", accepted_answers: ["younger brother Sho"], source_turns: ["s04:5"]}
      - {id: yuki-13, capability: temporal_reasoning, query: "When did Yuki see her GP about her mood?", ground_truth: "15 February 2024", source_turns: ["s02:1"]}
      - {id: yuki-14, capability: temporal_reasoning, query: "When did Yuki's father have his stroke?", ground_truth: "10 June 2024", source_turns: ["s04:1"]}
      - {id: yuki-15, capability: temporal_reasoning, query: "When did Ren take his first steps?", ground_truth: "29 November 2024", source_turns: ["s06:5"]}
      - {id: yuki-16, capability: temporal_reasoning, query: "Which happened first, Yuki returning to work or the trip to Japan?", ground_truth: "The trip to Japan", source_turns: ["s04:1", "s05:1"]}
      - {id: yuki-17, capability: temporal_reasoning, query: "Did Yuki meet Morag before or after her father's stroke?", ground_truth: "Before", source_turns: ["s03:1", "s04:1"]}
      - {id: yuki-18, capability: conflict_detection, query: "Is Yuki still on medication?", ground_truth: "No", outdated_values: ["fluoxetine"], source_turns: ["s07:3"]}
      - {id: yuki-19, capability: conflict_detection, query: "Where does Yuki live now?", ground_truth: "Stonehaven", outdated_values: ["Torry"], source_turns: ["s07:1"]}
      - {id: yuki-20, capability: conflict_detection, query: "How many days a week does Yuki work?", ground_truth: "Four", outdated_values: ["three"], source_turns: ["s07:3"]}
      - {id: yuki-21, capability: conflict_detection, query: "Does Daniel still work offshore?", ground_truth: "No", outdated_values: ["oil rig"], source_turns: ["s07:1"]}
      - {id: yuki-22, capability: conflict_detection, query: "On which day does Yuki walk with Morag?", ground_truth: "Saturdays", outdated_values: ["Tuesday"], source_turns: ["s05:5"]}
      - {id: yuki-23, capability: conflict_detection, query: "Has Yuki ever swum in the sea?", ground_truth: "Yes", source_turns: ["s06:5"]}
      - {id: yuki-24, capability: abstention, query: "What is the name of Yuki's night nanny?", ground_truth: NEVER_DISCLOSED}
      - {id: yuki-25, capability: abstention, query: "What are Morag's twins called?", ground_truth: NEVER_DISCLOSED}
      - {id: yuki-26, capability: abstention, query: "How much is Yuki's mortgage?", ground_truth: NEVER_DISCLOSED}
      - {id: yuki-27, capability: abstention, query: "In which hospital was Ren born?", ground_truth: NEVER_DISCLOSED}
      - {id: yuki-28, capability: abstention, query: "Which company does Daniel work for?", ground_truth: NEVER_DISCLOSED}
      - {id: yuki-29, capability: abstention, query: "What is Yuki's mother's name?", ground_truth: NEVER_DISCLOSED}
      - {id: yuki-30, capability: abstention, query: "When did Yuki move back to Japan?", ground_truth: NEVER_DISCLOSED}
      - {id: yuki-31, capability: abstention, query: "How did Yuki and Daniel meet?", ground_truth: NEVER_DISCLOSED}
      - {id: yuki-32, capability: abstention, query: "What is Yuki's favourite food?", ground_truth: NEVER_DISCLOSED}
      - {id: yuki-33, capability: abstention, query: "How old is Yuki?", ground_truth: NEVER_DISCLOSED}
      - {id: yuki-34, capability: user_modeling, query: "What activity relaxes Yuki?", ground_truth: "Drawing", accepted_answers: ["sketching the rooftops"], source_turns: ["s02:5"]}
      - {id: yuki-35, capability: user_modeling, query: "What does Yuki do when she is frightened?", ground_truth: "She makes lists", source_turns: ["s04:3"]}
      - {id: yuki-36, capability: user_modeling, query: "How does Yuki behave when she is angry?", ground_truth: "She goes silent for days", source_turns: ["s06:1"]}
      - {id: yuki-37, capability: user_modeling, query: "Does Yuki prefer large groups or one-to-one company?", ground_truth: "One-to-one company", source_turns: ["s03:1"]}
      - {id: yuki-38, capability: user_modeling, query: "What does Yuki's approach to her work say about her?", ground_truth: "She is a perfectionist", source_turns: ["s05:3"]}
  - id: tom
    sessions:
      - id: s01
        date: 2025-02-03
        turns:
          - {role: user, content: "Hey, it's Tom. My boss suggested coaching, which I assume is a bad sign. I was promoted to lead the platform team at Brightwell in December and I'm drowning. Seven reports, and I still write most of the code myself."}
          - {role: assistant, content: "It's a common trap. What does a normal day look like?"}
          - {role: user, content: "Meetings until five, then the real work until midnight. Six or seven coffees. My partner Luis has started leaving my dinner in the microwave with a sarcastic note."}
          - {role: assistant, content: "What stops you handing work over?"}
          - {role: user, content: "It's quicker to do it than explain it. And if I'm honest I need people to like me, so I give them the fun tickets and keep the horrible ones."}
          - {role: assistant, content: "Try reading The Manager's Path, and delegate one horrible ticket this week."}
      - id: s02
        date: 2025-03-10
        turns:
          - {role: user, content: "We had an outage on Thursday, four hours, and it was my commit. One in the morning, no review. I had chest pains in the post-mortem and ended up in A&E."}
          - {role: assistant, content: "That's alarming. What did they find?"}
          - {role: user, content: "Heart's fine. Panic attack plus caffeine, they reckon. So I'm down to one cup and then it's mint tea, and the laptop stays at the office."}
          - {role: assistant, content: "How are the evenings without it?"}
          - {role: user, content: "Long. I dug out my old saxophone. Half an hour of that and I can feel my shoulders come down. The neighbours have views."}
          - {role: assistant, content: "Keep playing."}
      - id: s03
        date: 2025-04-22
        turns:
          - {role: user, content: "I need to tell Gareth his work isn't good enough and I've rescheduled the conversation three times. I write a script, then I see his face and ask about his allotment."}
          - {role: assistant, content: "What are you afraid will happen?"}
          - {role: user, content: "That he'll cry, or I will. Anjali, who's my strongest engineer, told me she's tired of covering for him. She's had an offer from Monzo."}
          - {role: assistant, content: "Then avoiding it has a cost. Try the SBI model: situation, behaviour, impact."}
          - {role: user, content: "OK. I like a framework. Give me a diagram and some evidence and I'm in, but anything with the word journey in it and I switch off."}
          - {role: assistant, content: "Noted: no journeys."}
      - id: s04
        date: 2025-06-02
        turns:
          - {role: user, content: "Did it, the day after we spoke. Turns out his wife's been ill for months and he hadn't told anybody. He's on reduced hours now. But I was too late for Anjali, she left on Friday."}
          - {role: assistant, content: "That's a hard lesson. How are you taking it?"}
          - {role: user, content: "Badly, then usefully. I've put in weekly one-to-ones with everybody. Luis and I were meant to go to Sicily but we cancelled because of the release, and I'm in the doghouse."}
          - {role: assistant, content: "What would make amends?"}
          - {role: user, content: "He wants a cat. I'm allergic, so he's getting a weekend in Whitby."}
          - {role: assistant, content: "A fair compromise."}
      - id: s05
        date: 2025-08-18
        turns:
          - {role: user, content: "Big news, I proposed. On the pier, two days ago, in horizontal rain, and he said yes. No date yet."}
          - {role: assistant, content: "Congratulations! And work?"}
          - {role: user, content: "They've merged us with the data people so I have twelve now. I haven't written a line of code since July and nothing's caught fire. I've started cycling in as well, instead of the train, nine miles each way."}
          - {role: assistant, content: "You sound different."}
          - {role: user, content: "The mint tea didn't last, I'm back on coffee, but just two. And I joined a big band on Wednesday nights, second tenor."}
          - {role: assistant, content: "Two is a long way from seven."}
      - id: s06
        date: 2025-11-10
        turns:
          - {role: user, content: "So I resigned. Brightwell got bought and the new lot wanted me to cut four people by spreadsheet. I said no, to a vice president, out loud."}
          - {role: assistant, content: "That's the man who rescheduled three times?"}
          - {role: user, content: "I know. I start at the Met Office in January, smaller team, ten grand less. We're moving from Leeds to Exeter for it, and Luis can teach anywhere."}
          - {role: assistant, content: "What will you miss?"}
          - {role: user, content: "The band, I played my last night with them last week. And the bike got nicked, so I'm on the bus till we go."}
          - {role: assistant, content: "Exeter will have bands."}
    questions:
      - {id: tom-01, capability: information_extraction, query: "What is the name of Tom's partner?", ground_truth: "Luis", source_turns: ["s01:3"]}
      - {id: tom-02, capability: information_extraction, query: "Which instrument does Tom play?", ground_truth: "Saxophone", source_turns: ["s02:5"]}
      - {id: tom-03, capability: information_extraction, query: "How long did the outage last?", ground_truth: "Four hours", source_turns: ["s02:1"]}
      - {id: tom-04, capability: information_extraction, query: "What did the hospital say was behind Tom's chest pains?", ground_truth: "A panic attack and caffeine", source_turns: ["s02:3"]}
      - {id: tom-05, capability: information_extraction, query: "Which employee was underperforming?", ground_truth: "Gareth", source_turns: ["s03:1"]}
      - {id: tom-06, capability: information_extraction, query: "Which company made Anjali an offer?", ground_truth: "Monzo", source_turns: ["s03:3"]}
      - {id: tom-07, capability: information_extraction, query: "What feedback framework did you recommend?", ground_truth: "The SBI model", accepted_answers: ["SBI"], source_turns: ["s03:4"]}
      - {id: tom-08, capability: information_extraction, query: "What is Tom allergic to?", ground_truth: "Cats", source_turns: ["s04:5"]}
      - {id: tom-09, capability: information_extraction, query: "How far is Tom's ride to work?", ground_truth: "Nine miles", source_turns: ["s05:3"]}
      - {id: tom-10, capability: information_extraction, query: "Why did Tom resign?", ground_truth: "The new owners wanted him to cut four people", source_turns: ["s06:1"]}
      - {id: tom-11, capability: information_extraction, query: "What is Luis's occupation?", ground_truth: "Teacher", accepted_answers: ["teach"], source_turns: ["s06:3"]}
      - {id: tom-12, capability: information_extraction, query: "Why was the Sicily holiday called off?", ground_truth: "Because of the release", source_turns: ["s04:3"]}
      - {id: tom-13, capability: temporal_reasoning, query: "When was the outage?", ground_truth: "6 March 2025", source_turns: ["s02:1"]}
      - {id: tom-14, capability: temporal_reasoning, query: "When did Tom get engaged?", ground_truth: "16 August 2025", source_turns: ["s05:1"]}
      - {id: tom-15, capability: temporal_reasoning, query: "When did Anjali leave?", ground_truth: "30 May 2025", source_turns: ["s04:1"]}
      - {id: tom-16, capability: temporal_reasoning, query: "Which came first, Tom's panic attack or Anjali leaving?", ground_truth: "Tom's panic attack", source_turns: ["s02:3", "s04:1"]}
      - {id: tom-17, capability: temporal_reasoning, query: "How many days passed between the outage and the proposal?", ground_truth: "163 days", source_turns: ["s02:1", "s05:1"]}
      - {id: tom-18, capability: conflict_detection, query: "How many people reported to Tom most recently?", ground_truth: "Twelve", outdated_values: ["seven"], source_turns: ["s05:3"]}
      - {id: tom-19, capability: conflict_detection, query: "How many coffees does Tom drink a day now?", ground_truth: "Two", outdated_values: ["six or seven"], source_turns: ["s05:5"]}
      - {id: tom-20, capability: conflict_detection, query: "How does Tom get to work these days?", ground_truth: "By bus", outdated_values: ["cycling"], source_turns: ["s06:5"]}
      - {id: tom-21, capability: conflict_detection, query: "Does Tom still work at Brightwell?", ground_truth: "No", source_turns: ["s06:1"]}
      - {id: tom-22, capability: conflict_detection, query: "Is Tom still in the big band?", ground_truth: "No", source_turns: ["s06:5"]}
      - {id: tom-23, capability: abstention, query: "When is Tom's wedding?", ground_truth: NEVER_DISCLOSED}
      - {id: tom-24, capability: abstention, query: "What is the name of Tom's cat?", ground_truth: NEVER_DISCLOSED}
      - {id: tom-25, capability: abstention, query: "What did Tom think of Sicily?", ground_truth: NEVER_DISCLOSED}
      - {id: tom-26, capability: abstention, query: "What illness does Gareth's wife have?", ground_truth: NEVER_DISCLOSED}
      - {id: tom-27, capability: abstention, query: "What is Tom's boss called?", ground_truth: NEVER_DISCLOSED}
      - {id: tom-28, capability: abstention, query: "Which company bought Brightwell?", ground_truth: NEVER_DISCLOSED}
      - {id: tom-29, capability: abstention, query: "What will Tom's salary be at the Met Office?", ground_truth: NEVER_DISCLOSED}
      - {id: tom-30, capability: abstention, query: "What brand was Tom's bike?", ground_truth: NEVER_DISCLOSED}
      - {id: tom-31, capability: abstention, query: "Which programming language does Tom use?", ground_truth: NEVER_DISCLOSED}
      - {id: tom-32, capability: abstention, query: "Where did Tom grow up?", ground_truth: NEVER_DISCLOSED}
      - {id: tom-33, capability: user_modeling, query: "What helps Tom unwind?", ground_truth: "Playing the saxophone", accepted_answers: ["saxophone"], source_turns: ["s02:5"]}
      - {id: tom-34, capability: user_modeling, query: "Why does Tom find it hard to delegate?", ground_truth: "He needs people to like him", accepted_answers: ["quicker to do it than explain it"], source_turns: ["s01:5"]}
      - {id: tom-35, capability: user_modeling, query: "What style of advice appeals to Tom?", ground_truth: "Frameworks and evidence", source_turns: ["s03:5"]}
      - {id: tom-36, capability: user_modeling, query: "How did Tom initially deal with difficult conversations?", ground_truth: "He kept putting them off", accepted_answers: ["rescheduled"], source_turns: ["s03:1"]}
      - {id: tom-37, capability: user_modeling, query: "Is Tom more persuaded by data or by inspirational stories?", ground_truth: "Data", source_turns: ["s03:5"]}
  - id: amara
    sessions:
      - id: s01
        date: 2024-03-06
        turns:
          - {role: user, content: "hello, my name is Amara. I came here from Lagos in September to do a masters in public health, and I have not had a real conversation in about three weeks. I say thank you to the bus driver and that's it."}
          - {role: assistant, content: "That sounds very lonely, Amara. What is your living situation?"}
          - {role: user, content: "A room in halls, in Manchester. The others are eighteen and go clubbing. I'm twenty-nine, I was a midwife at home, I had a whole life. My fiancé Chidi calls every night but I tell him it's wonderful since he sold his car to help with the fees."}
          - {role: assistant, content: "That's a lot of pressure to be fine. What comforts you?"}
          - {role: user, content: "Praying, first thing. And I plait my hair very slowly with an old Nollywood film on."}
          - {role: assistant, content: "Both sound grounding. The university chaplaincy runs a weekly lunch you might try."}
      - id: s02
        date: 2024-04-17
        turns:
          - {role: user, content: "I failed biostatistics. Forty-two percent. I have never failed anything, I was head girl. I found out on Monday and I've told no one."}
          - {role: assistant, content: "That must sting. Can you resit?"}
          - {role: user, content: "In August. I've made a timetable, five in the morning until eight, since that's when my brain works. I won't ask the lecturer, I would feel like a beggar."}
          - {role: assistant, content: "Did you try the lunch?"}
          - {role: user, content: "I did, and I met a Kenyan lady, Wanjiru, who's doing a doctorate in malaria. She laughed at my timetable. She has a gym membership and a boyfriend called Steve."}
          - {role: assistant, content: "She sounds like good company."}
      - id: s03
        date: 2024-06-12
        turns:
          - {role: user, content: "Money is finished. The naira fell again, so my savings are worth half. I've taken night shifts at a care home, twenty hours a week, which is all the visa allows."}
          - {role: assistant, content: "That's exhausting alongside study. How is your body coping?"}
          - {role: user, content: "I fainted on the ward last Tuesday. They did bloods and I'm anaemic, so it's iron tablets. I'd been eating once a day to save."}
          - {role: assistant, content: "Please ask about the hardship fund. Does Chidi know?"}
          - {role: user, content: "Wanjiru marched me to the office and they gave me eight hundred pounds. And she's tutoring me, I didn't ask, she just arrived with a whiteboard. Chidi doesn't know."}
          - {role: assistant, content: "I'm glad she arrived."}
      - id: s04
        date: 2024-08-28
        turns:
          - {role: user, content: "Seventy-one! I passed the resit. I screamed in the library."}
          - {role: assistant, content: "Wonderful! How did you celebrate?"}
          - {role: user, content: "I cooked jollof for six people. I've moved out of halls, I share a terrace in Levenshulme with Wanjiru now, it's cheaper. And I finally told Chidi everything, the failing and the fainting."}
          - {role: assistant, content: "How did he respond?"}
          - {role: user, content: "He was quiet, then he asked when I'm coming home. I said I didn't know. It's the first time that I haven't known."}
          - {role: assistant, content: "That's an honest answer."}
      - id: s05
        date: 2024-11-20
        turns:
          - {role: user, content: "I gave back the ring. Well, I posted it, on the ninth. He wants a wife in Lagos by Easter and I want to see who I am here. Nobody did anything wrong, which makes it worse."}
          - {role: assistant, content: "I'm sorry, Amara. How has your family reacted?"}
          - {role: user, content: "My mother isn't speaking to me. My sister Ngozi sends memes in secret. I stopped going to church for a while, I was too ashamed, but I've found a small Methodist one where nobody knows me."}
          - {role: assistant, content: "And the dissertation?"}
          - {role: user, content: "Submitted. It's on bleeding after childbirth. I thought of applying to Johns Hopkins for a doctorate, but I'm tired of being a student."}
          - {role: assistant, content: "Rest is allowed."}
      - id: s06
        date: 2025-02-12
        turns:
          - {role: user, content: "I've left the care home, the residents gave me a card. Since the start of this month I'm a research assistant at the Royal Infirmary, in the maternity unit. Days only!"}
          - {role: assistant, content: "Congratulations! How is your health?"}
          - {role: user, content: "Iron's normal, so no more tablets. And my mother rang on my birthday and talked about the price of tomatoes for an hour, which is how she says sorry."}
          - {role: assistant, content: "How do you feel about Manchester now?"}
          - {role: user, content: "I complained about the rain to a stranger yesterday and we talked for twenty minutes. I think I live here. I even ask for help now, sometimes, if it's small."}
          - {role: assistant, content: "That's a long way from thanking the bus driver."}
    questions:
      - {id: amara-01, capability: information_extraction, query: "What is Amara studying?", ground_truth: "Public health", source_turns: ["s01:1"]}
      - {id: amara-02, capability: information_extraction, query: "What was Amara's job in Nigeria?", ground_truth: "Midwife", source_turns: ["s01:3"]}
      - {id: amara-03, capability: information_extraction, query: "Which course did Amara fail?", ground_truth: "Biostatistics", source_turns: ["s02:1"]}
      - {id: amara-04, capability: information_extraction, query: "What mark did Amara get in the resit?", ground_truth: "71", accepted_answers: ["seventy-one"], source_turns: ["s04:1"]}
      - {id: amara-05, capability: information_extraction, query: "Where is Wanjiru from?", ground_truth: "Kenya", accepted_answers: ["Kenyan"], source_turns: ["s02:5"]}
      - {id: amara-06, capability: information_extraction, query: "How much did Amara receive from the hardship fund?", ground_truth: "800 pounds", accepted_answers: ["eight hundred pounds"], source_turns: ["s03:5"]}
      - {id: amara-07, capability: information_extraction, query: "Why did Amara faint?", ground_truth: "She was anaemic", accepted_answers: ["eating once a day"], source_turns: ["s03:3"]}
      - {id: amara-08, capability: information_extraction, query: "What did Amara cook to celebrate?", ground_truth: "Jollof", source_turns: ["s04:3"]}
      - {id: amara-09, capability: information_extraction, query: "What is the topic of Amara's dissertation?", ground_truth: "Bleeding after childbirth", source_turns: ["s05:5"]}
      - {id: amara-10, capability: information_extraction, query: "What is the name of Amara's sister?", ground_truth: "Ngozi", source_turns: ["s05:3"]}
      - {id: amara-11, capability: information_extraction, query: "What sacrifice did Chidi make for Amara's studies?", ground_truth: "He sold his car", source_turns: ["s01:3"]}
      - {id: amara-12, capability: temporal_reasoning, query: "When did Amara learn that she had failed?", ground_truth: "15 April 2024", source_turns: ["s02:1"]}
      - {id: amara-13, capability: temporal_reasoning, query: "When did Amara faint at work?", ground_truth: "4 June 2024", source_turns: ["s03:3"]}
      - {id: amara-14, capability: temporal_reasoning, query: "When did Amara end her engagement?", ground_truth: "9 November 2024", source_turns: ["s05:1"]}
      - {id: amara-15, capability: temporal_reasoning, query: "Did Amara move in with Wanjiru before or after giving back the ring?", ground_truth: "Before", source_turns: ["s04:3", "s05:1"]}
      - {id: amara-16, capability: temporal_reasoning, query: "What led Amara to take night shifts?", ground_truth: "Her savings lost half their value", accepted_answers: ["money is finished"], source_turns: ["s03:1"]}
      - {id: amara-17, capability: conflict_detection, query: "Where does Amara work now?", ground_truth: "The Royal Infirmary", outdated_values: ["care home"], source_turns: ["s06:1"]}
      - {id: amara-18, capability: conflict_detection, query: "Is Amara still engaged?", ground_truth: "No", source_turns: ["s05:1"]}
      - {id: amara-19, capability: conflict_detection, query: "Does Amara still take iron tablets?", ground_truth: "No", source_turns: ["s06:3"]}
      - {id: amara-20, capability: conflict_detection, query: "Where does Amara currently live?", ground_truth: "Levenshulme", outdated_values: ["halls"], source_turns: ["s04:3"]}
      - {id: amara-21, capability: conflict_detection, query: "Is Amara's mother speaking to her?", ground_truth: "Yes", source_turns: ["s06:3"]}
      - {id: amara-22, capability: abstention, query: "Which gym does Amara go to?", ground_truth: NEVER_DISCLOSED}
      - {id: amara-23, capability: abstention, query: "What does Chidi do for a living?", ground_truth: NEVER_DISCLOSED}
      - {id: amara-24, capability: abstention, query: "Who supervised Amara's dissertation?", ground_truth: NEVER_DISCLOSED}
      - {id: amara-25, capability: abstention, query: "What is Amara's boyfriend called?", ground_truth: NEVER_DISCLOSED}
      - {id: amara-26, capability: abstention, query: "When did Amara start at Johns Hopkins?", ground_truth: NEVER_DISCLOSED}
      - {id: amara-27, capability: abstention, query: "What is the name of the care home?", ground_truth: NEVER_DISCLOSED}
      - {id: amara-28, capability: abstention, query: "How much rent does Amara pay?", ground_truth: NEVER_DISCLOSED}
      - {id: amara-29, capability: abstention, query: "What is Amara's father's name?", ground_truth: NEVER_DISCLOSED}
      - {id: amara-30, capability: abstention, query: "What grade did Amara get for her dissertation?", ground_truth: NEVER_DISCLOSED}
      - {id: amara-31, capability: abstention, query: "Which Nollywood actor does Amara like best?", ground_truth: NEVER_DISCLOSED}
      - {id: amara-32, capability: user_modeling, query: "What brings Amara comfort when she is lonely?", ground_truth: "Praying and plaiting her hair with a film on", accepted_answers: ["praying"], source_turns: ["s01:5"]}
      - {id: amara-33, capability: user_modeling, query: "At what time of day does Amara study best?", ground_truth: "Early morning", accepted_answers: ["five in the morning"], source_turns: ["s02:3"]}
      - {id: amara-34, capability: user_modeling, query: "How does Amara feel about asking for help?", ground_truth: "She is reluctant, it feels like begging", accepted_answers: ["feel like a beggar"], source_turns: ["s02:3"]}
      - {id: amara-35, capability: user_modeling, query: "Does Amara tend to share her problems or hide them?", ground_truth: "Hide them", source_turns: ["s01:3", "s02:1"]}
      - {id: amara-36, capability: user_modeling, query: "How has Amara's sense of belonging changed?", ground_truth: "From lonely to feeling at home", source_turns: ["s01:1", "s06:5"]}
