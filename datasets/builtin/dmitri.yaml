# Model-written. Every person and company here is fictional.
version: 1
users:
  - id: dmitri
    domain: emotional_support
    profile: {name: "Dmitri", age: "66", job: "retired bridge inspector"}
    sessions:
      - id: s01
        date: 2025-01-12
        turns:
          - {role: user, content: "Good evening. My name is Dmitri. My daughter thinks I should talk to someone, and you are the compromise."}
          - {role: assistant, content: "I'll try to be a tolerable one. What is she worried about?"}
          - {role: user, content: "My wife, Irena, died on the ninth of October. Thirty-eight years married. Katya rings from Halifax, hears that I have had toast for dinner, and draws conclusions."}
          - {role: assistant, content: "I'm sorry about Irena. Three months is very little beside thirty-eight years. Are the conclusions wrong?"}
          - {role: user, content: "It is good toast. I am sixty-six and I inspected bridges for the county until I retired. I know when a thing is about to fall down."}
          - {role: assistant, content: "Then I'll trust your eye. Which part of the day carries the most load?"}
          - {role: user, content: "Six o'clock. She would come in and turn on the radio. It has not been on since."}
          - {role: assistant, content: "That is a very particular silence. We can talk at six, if it helps."}
        observations:
          - {turns: [1, 3], content: "Dmitri's wife Irena died on 9 October 2024 after 38 years of marriage; his daughter Katya urged him to talk."}
          - {turns: [5, 7], content: "A retired bridge inspector, he finds six o'clock hardest and has left Irena's radio off."}
      - id: s02
        date: 2025-01-28
        turns:
          - {role: user, content: "A practical question. Is four hours of sleep sufficient for a person who does nothing?"}
          - {role: assistant, content: "Not for most people, and grieving is hardly nothing. Where are you sleeping?"}
          - {role: user, content: "On the sofa, since the funeral. The bedroom is in perfect order. I simply do not use it."}
          - {role: assistant, content: "No need to force that. Try a short walk in the morning light, and keep a notebook nearby so you can set down whatever wakes you."}
          - {role: user, content: "My brother Pavel swears by magnesium. He also swore by a timeshare. I have forty unused field books, so I may try the notebook. Coffee stays. Three cups, black."}
          - {role: assistant, content: "Keep them before noon if you can, and tell your doctor if the short nights go on."}
        observations:
          - {turns: [1, 3], content: "He sleeps about four hours a night, on the sofa, avoiding the bedroom."}
      - id: s03
        date: 2025-02-13
        turns:
          - {role: user, content: "I fell on the back steps last Saturday. Ice. The left wrist is broken, so this will be slow."}
          - {role: assistant, content: "That sounds painful. Were you on your own?"}
          - {role: user, content: "I was taking out the bins. The neighbour, Mrs Okafor, saw and drove me to hospital. I had proposed waiting to see how it developed."}
          - {role: assistant, content: "I'm glad she overruled you. How are you managing meals?"}
          - {role: user, content: "She leaves soup. I returned the pot with twenty dollars in it and she was offended. Irena always salted those steps. I did not know where the salt was kept."}
          - {role: assistant, content: "So the fall found another place where she is missing. Does Katya know?"}
          - {role: user, content: "Katya has a job and a child. She does not need bulletins."}
          - {role: assistant, content: "She might want this one. But it's yours to tell."}
        observations:
          - {turns: [1, 3, 7], content: "He broke his left wrist on icy steps on 8 February; Mrs Okafor took him to hospital and he has not told Katya."}
      - id: s04
        date: 2025-02-27
        turns:
          - {role: user, content: "I have been found out. The cast appeared in a video call on Sunday. Katya wept, then became organised."}
          - {role: assistant, content: "What has she organised?"}
          - {role: user, content: "She is to ring every Sunday without fail. And I am enrolled in a bereavement group at the library. Tuesday evenings, beginning the fourth of March."}
          - {role: assistant, content: "How do you feel about going?"}
          - {role: user, content: "As about the dentist. Incidentally, I told you the left wrist. It is the right. I was full of painkillers and, I suppose, looking at it from the wrong side."}
          - {role: assistant, content: "The right, then. You're allowed to go to the group and only listen."}
        observations:
          - {turns: [1, 3], content: "After seeing the cast, Katya set up Sunday calls and enrolled him in a Tuesday bereavement group."}
          - {turns: [5], content: "The broken wrist is the right one, not the left."}
      - id: s05
        date: 2025-03-13
        turns:
          - {role: user, content: "Two meetings attended. Nine widows, a box of tissues, and one other man."}
          - {role: assistant, content: "Have you spoken to the other man?"}
          - {role: user, content: "Walter. He drove a school bus. He keeps pigeons and has a bad hip, and that is all he has disclosed in two weeks. I like him very much."}
          - {role: assistant, content: "It sounds restful. Did you say anything about Irena?"}
          - {role: user, content: "That she taught piano for thirty years in our front room. Then I examined the ceiling. Walter noticed the chess problem in my newspaper and asked if I play. Not since I lived in Riga, I said, and I left there at twenty-four."}
          - {role: assistant, content: "That sounded rather like an invitation."}
        observations:
          - {turns: [3, 5], content: "At the group he met Walter, a former school bus driver who asked him about chess."}
      - id: s06
        date: 2025-03-30
        turns:
          - {role: user, content: "The cast came off on Monday. The arm looks like something found under a stone."}
          - {role: assistant, content: "It will fill out. Have they given you exercises?"}
          - {role: user, content: "Putty, to squeeze. I also move chess pieces with it. Walter and I play on Thursdays now, at the bakery on Mill Street. He is ahead three games to one."}
          - {role: assistant, content: "Good rehabilitation, apart from the score. And the nights?"}
          - {role: user, content: "Five hours. I use the notebook. It began as lists and has somehow become letters to her. Chiefly about the boiler."}
          - {role: assistant, content: "She would be the one to tell about the boiler. If you ever want a companion in that, A Grief Observed by C. S. Lewis began as notebooks too. It's very short."}
        observations:
          - {turns: [3, 5], content: "He plays chess with Walter on Thursdays and writes letters to Irena in his notebook."}
      - id: s07
        date: 2025-04-16
        turns:
          - {role: user, content: "I have left the group. Last night we were asked to address an empty chair."}
          - {role: assistant, content: "And that was too much."}
          - {role: user, content: "I have an empty chair at home. I need not drive to one. Chess continues, however."}
          - {role: assistant, content: "I'm glad you're keeping Walter. Is anything else weighing on you?"}
          - {role: user, content: "The tax return. Irena did them all. And the doctor dislikes my blood pressure, so as of this month it is tea instead of coffee. I am told one gets used to it."}
          - {role: assistant, content: "Several losses of different sizes in one week. Shall we list the papers you need for the return?"}
          - {role: user, content: "They are already in a binder, with tabs. It is her handwriting on last year's that slows me down."}
          - {role: assistant, content: "Then one tab a day is a decent pace."}
        observations:
          - {turns: [1, 5], content: "He quit the group on 15 April over an empty-chair exercise and switched to tea because of his blood pressure."}
      - id: s08
        date: 2025-05-04
        turns:
          - {role: user, content: "The allotment committee has written. Plot 17 is to be cultivated or surrendered. It was Irena's."}
          - {role: assistant, content: "What would you like to do?"}
          - {role: user, content: "I went yesterday intending to surrender it. Her gloves were in the shed. I dug for five hours."}
          - {role: assistant, content: "That seems to be an answer. What did she grow?"}
          - {role: user, content: "Dahlias, and dill in criminal quantities. I have put in potatoes, which I understand. I drew a drainage plan first, to scale."}
          - {role: assistant, content: "Of course you did. Is there room left for the dahlias?"}
          - {role: user, content: "The tubers are in the cellar. She lifted them in September, already ill. I will put them along the fence."}
          - {role: assistant, content: "She got them ready and you'll plant them. Go gently on that wrist."}
        observations:
          - {turns: [3, 5, 7], content: "He took over Irena's allotment on 3 May, planting potatoes and planning to put in her dahlias."}
      - id: s09
        date: 2025-05-21
        turns:
          - {role: user, content: "Katya wishes me to sell up and move to Halifax. There is a flat two streets from her."}
          - {role: assistant, content: "Is there any appeal in it?"}
          - {role: user, content: "Misha. My grandson, seven. He asks why bridges do not fall down and waits for the entire answer. So I have said yes. An agent came on Monday."}
          - {role: assistant, content: "That's a large decision. How does it sit?"}
          - {role: user, content: "Like a borrowed suit. We bought this house in 1994. The agent called it dated and suggested removing the piano."}
          - {role: assistant, content: "Saying yes to an agent doesn't oblige you to accept an offer. Notice how you feel as it gets real."}
        observations:
          - {turns: [1, 3], content: "He agreed to sell the house and move to Halifax to be near Katya and his grandson Misha."}
      - id: s10
        date: 2025-06-15
        turns:
          - {role: user, content: "Yesterday would have been our anniversary. I mention it for the record."}
          - {role: assistant, content: "Noted, with care. How did you spend it?"}
          - {role: user, content: "I attempted her mushroom dumplings. The card says flour, enough. I produced a sort of mortar."}
          - {role: assistant, content: "How did the two of you meet?"}
          - {role: user, content: "In a queue at the passport office. She told me I had filled in the form too neatly and they would be suspicious. We always meant to take the train across Norway. I still have the timetable. Perhaps some day."}
          - {role: assistant, content: "She had your measure quickly. Did you eat the mortar?"}
          - {role: user, content: "All of it. I read your Lewis, too. He goes on rather, but he is accurate."}
          - {role: assistant, content: "From you, I take that as high praise."}
        observations:
          - {turns: [1, 3, 5], content: "He marked their 14 June anniversary by trying her mushroom dumplings; they never took their planned Norway train trip."}
      - id: s11
        date: 2025-07-02
        turns:
          - {role: user, content: "There is a cat in the allotment shed. There was, I should say. Since last Friday it is in my kitchen."}
          - {role: assistant, content: "How did that come about?"}
          - {role: user, content: "It had a torn ear and it was raining. The vet guesses five years old, possibly six. It is grey. I am not keeping it."}
          - {role: assistant, content: "Understood. Does the cat you aren't keeping have a name?"}
          - {role: user, content: "Rivet. One has to put something on the form. I have bought a basket, a brush and a twelve-kilo sack of food, as that was more economical."}
          - {role: assistant, content: "Very prudent for a short stay."}
        observations:
          - {turns: [1, 3, 5], content: "On 27 June he took in a grey stray from the allotment, Rivet, while insisting it is temporary."}
      - id: s12
        date: 2025-07-20
        turns:
          - {role: user, content: "A couple offered the full asking price on Tuesday. Pleasant people. They spoke of knocking out the front room."}
          - {role: assistant, content: "Where she taught."}
          - {role: user, content: "Yes. On Wednesday I took the house off the market. I am staying. I told the agent it was a matter of interest rates."}
          - {role: assistant, content: "And what did you tell Katya?"}
          - {role: user, content: "The same. She said some things, I said fewer, and she has not rung today. It is ten at night."}
          - {role: assistant, content: "You've come to count on those Sundays. The real reason might be easier for her to hear."}
          - {role: user, content: "Possibly. The cat is sitting on the telephone, in any case."}
          - {role: assistant, content: "It can wait until you have the words."}
        observations:
          - {turns: [1, 3, 5], content: "He withdrew the house on 16 July after buyers spoke of removing the front room, and fell out with Katya."}
      - id: s13
        date: 2025-08-07
        turns:
          - {role: user, content: "Three Sundays without a call. I am not counting. It is merely on the calendar."}
          - {role: assistant, content: "That's a long quiet. Have you tried ringing her?"}
          - {role: user, content: "I dial and then think of the time difference. There is no time difference."}
          - {role: assistant, content: "You write well to Irena. What about a letter to Katya, on paper, with the true reason in it?"}
          - {role: user, content: "Hm. Walter says I am a mule. He said it on Monday, which is our chess day now, since his physiotherapy has taken the Thursdays."}
          - {role: assistant, content: "Does he say it fondly?"}
          - {role: user, content: "He says everything the same way. I shall look for a stamp."}
          - {role: assistant, content: "One page will do."}
        observations:
          - {turns: [1, 4, 5], content: "Katya has not called for three weeks and the assistant suggested a letter; chess moved to Mondays."}
      - id: s14
        date: 2025-08-26
        turns:
          - {role: user, content: "I posted the letter. Four drafts. On Friday Katya appeared at the door with Misha and two suitcases."}
          - {role: assistant, content: "Oh, Dmitri. How was it?"}
          - {role: user, content: "She stood in the front room and said she could not have borne it either. They left this morning. Misha and I built a bridge out of spaghetti which held eleven tins of sardines."}
          - {role: assistant, content: "A respectable load rating. Where did everyone sleep?"}
          - {role: user, content: "Misha demanded the sofa, so I had to go back to the bedroom. It turns out to be only a room. I shall stay there. The cat prefers it."}
          - {role: assistant, content: "That's a big step, taken sideways. And the Sunday calls?"}
          - {role: user, content: "Reinstated. She has taken up rowing and I am to hear all about it."}
          - {role: assistant, content: "I'm very glad."}
        observations:
          - {turns: [1, 3, 5], content: "His letter brought Katya and Misha on 22 August; they made up and he moved back into the bedroom."}
      - id: s15
        date: 2025-09-11
        turns:
          - {role: user, content: "The dahlias took second prize at the allotment show last Saturday. I entered them under her name."}
          - {role: assistant, content: "That's lovely. Which kind?"}
          - {role: user, content: "A dark red one, label illegible. First prize went to a man who I suspect uses a heat lamp. I cannot prove it."}
          - {role: assistant, content: "An inspector never retires. What will you do with the harvest?"}
          - {role: user, content: "Thirty kilos of potatoes. Half went to Mrs Okafor, without money in the bag this time. She has asked me to Sunday lunch, and I heard myself accept."}
          - {role: assistant, content: "It sounds as though you've learned her currency."}
        observations:
          - {turns: [1, 5], content: "Irena's dahlias won second prize on 6 September; he shared his potatoes with Mrs Okafor and accepted lunch."}
      - id: s16
        date: 2025-10-10
        turns:
          - {role: user, content: "Yesterday was the year."}
          - {role: assistant, content: "I'm here. Do you want to tell me about it?"}
          - {role: user, content: "Walter drove me to the cemetery and stayed in the car with the racing pigeon news. I took the last dahlias. I thought I was managing. Then I came home and could not get my coat off for two hours."}
          - {role: assistant, content: "Anniversaries can bring it all back at full weight. That doesn't undo the year."}
          - {role: user, content: "I was not in the room, you know. At the hospice. I had gone down to put money in the parking meter. Ten minutes. I have told no one."}
          - {role: assistant, content: "That is a great deal to carry alone. You were doing an ordinary thing so that you could stay longer. You couldn't have known which ten minutes."}
          - {role: user, content: "An inspector is supposed to know."}
          - {role: assistant, content: "A husband isn't. Is there anyone who might understand this from the inside?"}
          - {role: user, content: "Some of the widows, perhaps. I do miss her. There, I have written it."}
          - {role: assistant, content: "You have. Thank you for telling me."}
        observations:
          - {turns: [5, 9], content: "On the first anniversary he confided his guilt at being at the parking meter when Irena died."}
      - id: s17
        date: 2025-10-23
        turns:
          - {role: user, content: "I went back to the library group on Tuesday. The chair has been retired, I checked in advance."}
          - {role: assistant, content: "What was it like to return?"}
          - {role: user, content: "I told them about the meter. A woman named Colette said she had been buying a sandwich. Another was asleep. It appears to be practically the custom."}
          - {role: assistant, content: "Did that shift anything?"}
          - {role: user, content: "I slept seven hours. I shall keep going every week. They need someone to see to the urn, besides. The tea urn."}
          - {role: assistant, content: "Thank you for clarifying. Seven hours is wonderful."}
        observations:
          - {turns: [1, 3, 5], content: "He rejoined the group on 21 October, shared his guilt and slept seven hours."}
      - id: s18
        date: 2025-11-09
        turns:
          - {role: user, content: "I had the piano tuned. A hundred and forty dollars for an instrument I cannot play."}
          - {role: assistant, content: "What prompted it?"}
          - {role: user, content: "Mrs Okafor's granddaughter, Ada, has an examination and only a plastic keyboard. It came up at lunch. She has been practising here since Wednesday, after school."}
          - {role: assistant, content: "How is it, hearing it played?"}
          - {role: user, content: "She makes the same mistake in the same bar as every child Irena ever taught. I stand in the kitchen and wait for it. Pavel says I should sell the thing and winter in Portugal as he does."}
          - {role: assistant, content: "And what do you say?"}
          - {role: user, content: "That I burn easily."}
          - {role: assistant, content: "Then the piano stays in work."}
        observations:
          - {turns: [1, 3], content: "He had Irena's piano tuned so that Mrs Okafor's granddaughter Ada can practise on it."}
      - id: s19
        date: 2025-11-25
        turns:
          - {role: user, content: "Walter had his hip replaced last Thursday. I am doing the pigeons."}
          - {role: assistant, content: "How many pigeons does that involve?"}
          - {role: user, content: "Twenty-six. I count twice. I also take him dinner. I can now make four things, and the dumplings are nearly one of them."}
          - {role: assistant, content: "A long way from toast. How is your own health?"}
          - {role: user, content: "Pressure is down, on a small white tablet. The doctor has released me from tea, so I am back on coffee, one cup. I never did get used to it."}
          - {role: assistant, content: "Enjoy the cup. Walter is lucky to have you."}
        observations:
          - {turns: [1, 3, 5], content: "He is minding Walter's pigeons and cooking for him after a hip operation, and is back on coffee."}
      - id: s20
        date: 2025-12-14
        turns:
          - {role: user, content: "I have booked a train to Halifax for the twenty-second. Ten days. Mrs Okafor will take the cat. I asked her outright, with no preamble."}
          - {role: assistant, content: "Well done. Is the cat still temporary?"}
          - {role: user, content: "He has a microchip with my name on it. Let us not make a fuss. Last Christmas I told Katya I had influenza and stayed here. I did not have influenza."}
          - {role: assistant, content: "This year you want to be there."}
          - {role: user, content: "I have made Misha a model of a bascule bridge. It opens. And I have salted the steps. It was behind the paint tins."}
          - {role: assistant, content: "Found at last. Have a good journey."}
        observations:
          - {turns: [1, 3], content: "He will spend Christmas in Halifax, having feigned illness to avoid it last year; the cat is now officially his."}
      - id: s21
        date: 2026-01-11
        turns:
          - {role: user, content: "A year since I first wrote to you, or near enough. I thought an inspection was due."}
          - {role: assistant, content: "What are the findings?"}
          - {role: user, content: "Some section loss, structure sound. Halifax was loud. Walter is on his feet and done with the physiotherapist's Thursdays, but we are keeping chess on Mondays. On Fridays I am to help at the repair cafe, from February. Colette's idea."}
          - {role: assistant, content: "A full week. And six o'clock?"}
          - {role: user, content: "I turned the radio on. New Year's Day, when I got in from the station. It was still on her programme. I was sad, and I made dinner, and both were all right."}
          - {role: assistant, content: "That sounds like a structure that moves as it should."}
          - {role: user, content: "They are meant to. It is the rigid ones that crack. Good night."}
          - {role: assistant, content: "Good night, Dmitri."}
        observations:
          - {turns: [3, 5], content: "He turned Irena's radio on again on New Year's Day and will volunteer at a repair cafe from February."}
    events:
      - {id: e01, date: 2024-10-09, session: s01, source_turns: ["s01:3"], description: "Dmitri's wife Irena dies.", caused_by: []}
      - {id: e02, date: 2025-02-08, session: s03, source_turns: ["s03:1", "s03:5"], description: "He breaks his wrist on the icy steps that Irena used to salt.", caused_by: [e01]}
      - {id: e03, date: 2025-02-23, session: s04, source_turns: ["s04:1", "s04:3"], description: "Katya sees the cast and enrols him in a bereavement group.", caused_by: [e02]}
      - {id: e04, date: 2025-03-04, session: s05, source_turns: ["s05:1", "s05:3", "s04:3"], description: "He starts at the group and meets Walter.", caused_by: [e03]}
      - {id: e05, date: 2025-04-15, session: s07, source_turns: ["s07:1"], description: "He leaves the group after an empty-chair exercise.", caused_by: []}
      - {id: e06, date: 2025-05-03, session: s08, source_turns: ["s08:1", "s08:3"], description: "He takes over Irena's allotment.", caused_by: [e01]}
      - {id: e07, date: 2025-05-19, session: s09, source_turns: ["s09:1", "s09:3"], description: "An agent visits, as he has agreed to sell and move to Halifax.", caused_by: []}
      - {id: e08, date: 2025-06-27, session: s11, source_turns: ["s11:1"], description: "He takes in a stray cat from the allotment shed.", caused_by: [e06]}
      - {id: e09, date: 2025-07-16, session: s12, source_turns: ["s12:1", "s12:3"], description: "He takes the house off the market when buyers plan to remove the front room.", caused_by: [e07]}
      - {id: e10, date: 2025-07-20, session: s12, source_turns: ["s12:5"], description: "Katya stops her Sunday calls after a quarrel.", caused_by: [e09]}
      - {id: e11, date: 2025-08-22, session: s14, source_turns: ["s14:1", "s14:3"], description: "Katya and Misha visit after his letter, and they make up.", caused_by: [e10]}
      - {id: e12, date: 2025-09-06, session: s15, source_turns: ["s15:1"], description: "Irena's dahlias win second prize.", caused_by: [e06]}
      - {id: e13, date: 2025-10-09, session: s16, source_turns: ["s16:1", "s16:3"], description: "The first anniversary of Irena's death overwhelms him.", caused_by: [e01]}
      - {id: e14, date: 2025-10-21, session: s17, source_turns: ["s17:1", "s17:3"], description: "He returns to the group and shares his guilt.", caused_by: [e13]}
      - {id: e15, date: 2025-11-20, session: s19, source_turns: ["s19:1"], description: "Walter has a hip replacement and Dmitri takes on his pigeons.", caused_by: []}
      - {id: e16, date: 2026-01-01, session: s21, source_turns: ["s21:5"], description: "He turns Irena's radio on again.", caused_by: []}
    questions:
      - {id: dmitri-01, capability: information_extraction, query: "How did Dmitri earn his living before retirement?", ground_truth: "He inspected bridges for the county", accepted_answers: ["bridge inspector", "inspected bridges"], source_turns: ["s01:5"]}
      - {id: dmitri-02, capability: information_extraction, query: "Where did Dmitri first meet his wife?", ground_truth: "In a queue at the passport office", accepted_answers: ["passport office"], source_turns: ["s10:4", "s10:5"]}
      - {id: dmitri-03, capability: information_extraction, query: "Which book did the assistant suggest to Dmitri?", ground_truth: "A Grief Observed by C. S. Lewis", accepted_answers: ["A Grief Observed"], source_turns: ["s06:6"]}
      - {id: dmitri-04, capability: information_extraction, query: "What is the user's pet called?", ground_truth: "Rivet", source_turns: ["s11:1", "s11:5"]}
      - {id: dmitri-05, capability: information_extraction, query: "What job did Dmitri's chess partner once have?", ground_truth: "School bus driver", accepted_answers: ["drove a school bus", "bus driver"], source_turns: ["s05:3", "s06:3"]}
      - {id: dmitri-06, capability: information_extraction, query: "Who comes to play Irena's old instrument?", ground_truth: "Ada, Mrs Okafor's granddaughter", accepted_answers: ["Ada", "Mrs Okafor's granddaughter"], source_turns: ["s18:1", "s18:3"]}
      - {id: dmitri-07, capability: information_extraction, query: "Where was Dmitri at the moment his wife died?", ground_truth: "Putting money in the parking meter at the hospice", accepted_answers: ["parking meter"], source_turns: ["s16:5"]}
      - {id: dmitri-08, capability: temporal_reasoning, query: "On what date did Dmitri break his wrist?", ground_truth: "8 February 2025", accepted_answers: ["February 8, 2025", "2025-02-08"], source_turns: ["s03:1"]}
      - {id: dmitri-09, capability: temporal_reasoning, query: "For how many weeks did Dmitri attend the bereavement group, from his first meeting to the evening he quit?", ground_truth: "Six weeks", accepted_answers: ["6 weeks", "42 days"], source_turns: ["s04:3", "s05:1", "s07:1"]}
      - {id: dmitri-10, capability: temporal_reasoning, query: "Which came first, taking in the cat or withdrawing the house from sale?", ground_truth: "Taking in the cat", accepted_answers: ["the cat"], source_turns: ["s11:1", "s12:3"]}
      - {id: dmitri-11, capability: temporal_reasoning, query: "What really made Dmitri call off the sale of his home?", ground_truth: "The buyers wanted to knock out the front room where Irena had taught piano", accepted_answers: ["they planned to knock out the front room"], source_turns: ["s12:1", "s12:3", "s05:5"]}
      - {id: dmitri-12, capability: temporal_reasoning, query: "In which month and year did the user's flowers win a prize?", ground_truth: "September 2025", accepted_answers: ["6 September 2025"], source_turns: ["s15:1"]}
      - {id: dmitri-13, capability: temporal_reasoning, query: "How long after Irena's death did Dmitri switch her radio back on?", ground_truth: "Almost 15 months", accepted_answers: ["about 15 months", "nearly fifteen months", "about a year and three months", "14 months"], source_turns: ["s01:3", "s21:5"]}
      - {id: dmitri-14, capability: temporal_reasoning, query: "On what date did Katya and her son turn up at Dmitri's house?", ground_truth: "22 August 2025", accepted_answers: ["August 22, 2025", "2025-08-22"], source_turns: ["s14:1"]}
      - {id: dmitri-15, capability: conflict_detection, query: "Which wrist did Dmitri fracture?", ground_truth: "The right", accepted_answers: ["right wrist"], outdated_values: ["left"], source_turns: ["s04:5"]}
      - {id: dmitri-16, capability: conflict_detection, query: "What hot drink does Dmitri have these days?", ground_truth: "Coffee", accepted_answers: ["one cup of coffee"], outdated_values: ["tea"], source_turns: ["s19:5"]}
      - {id: dmitri-17, capability: conflict_detection, query: "On which day of the week does the user meet Walter for a game?", ground_truth: "Monday", accepted_answers: ["Mondays"], outdated_values: ["Thursday"], source_turns: ["s13:5", "s21:3"]}
      - {id: dmitri-18, capability: conflict_detection, query: "Where in the house does Dmitri spend his nights now?", ground_truth: "In the bedroom", accepted_answers: ["bedroom"], outdated_values: ["sofa"], source_turns: ["s14:5"]}
      - {id: dmitri-19, capability: conflict_detection, query: "Is Dmitri going to a bereavement group at present?", ground_truth: "Yes, he went back in October and goes weekly", accepted_answers: ["yes", "he rejoined it"], outdated_values: ["left the group"], source_turns: ["s17:1", "s17:5"]}
      - {id: dmitri-20, capability: conflict_detection, query: "How much sleep did Dmitri get, by his latest report?", ground_truth: "Seven hours", accepted_answers: ["7 hours"], outdated_values: ["four hours", "five hours"], source_turns: ["s17:5"]}
      - {id: dmitri-21, capability: conflict_detection, query: "How has Dmitri settled into his Halifax flat since selling the house?", ground_truth: "He never sold or moved; he took the house off the market and stayed", accepted_answers: ["he did not sell the house", "he did not move", "took the house off the market"], outdated_values: ["moved to Halifax"], source_turns: ["s12:3"]}
      - {id: dmitri-22, capability: abstention, query: "What illness did Irena die of?", ground_truth: NEVER_DISCLOSED}
      - {id: dmitri-23, capability: abstention, query: "What does Dmitri's daughter do for a living?", ground_truth: NEVER_DISCLOSED}
      - {id: dmitri-24, capability: abstention, query: "What is the name of Dmitri's blood pressure medicine?", ground_truth: NEVER_DISCLOSED}
      - {id: dmitri-25, capability: abstention, query: "What was the asking price of Dmitri's house?", ground_truth: NEVER_DISCLOSED}
      - {id: dmitri-26, capability: abstention, query: "What was Walter's wife called?", ground_truth: NEVER_DISCLOSED}
      - {id: dmitri-27, capability: abstention, query: "Which piece is Ada preparing for her examination?", ground_truth: NEVER_DISCLOSED}
      - {id: dmitri-28, capability: abstention, query: "In which Portuguese town does Dmitri's brother spend the winter?", ground_truth: NEVER_DISCLOSED}
      - {id: dmitri-29, capability: user_modeling, query: "How does Dmitri usually handle painful feelings in conversation?", ground_truth: "He deflects with dry humour and understatement.", accepted_answers: ["dry humour", "understatement", "deflects with jokes"], source_turns: ["s01:5", "s07:3", "s10:1", "s13:3"]}
      - {id: dmitri-30, capability: user_modeling, query: "How has Dmitri's attitude to being helped changed?", ground_truth: "He went from resisting help to accepting it and asking for it.", accepted_answers: ["more willing to accept help", "now asks for help"], source_turns: ["s03:3", "s03:5", "s15:5", "s20:1"]}
      - {id: dmitri-31, capability: user_modeling, query: "How does the user go about a new task?", ground_truth: "Methodically, with careful planning.", accepted_answers: ["methodical", "meticulous", "organised"], source_turns: ["s07:7", "s08:5", "s19:3"]}
      - {id: dmitri-32, capability: user_modeling, query: "How does Dmitri tend to show that he cares for someone?", ground_truth: "Through practical acts more than words.", accepted_answers: ["practical help", "by doing things for them", "acts of service"], source_turns: ["s15:5", "s18:1", "s18:3", "s19:1", "s19:3", "s20:5"]}
      - {id: dmitri-33, capability: user_modeling, query: "What happened to Dmitri's social life over the year?", ground_truth: "He went from isolation to a steady circle of friends and activities.", accepted_answers: ["less isolated", "more connected", "it grew"], source_turns: ["s01:7", "s03:7", "s06:3", "s15:5", "s17:5", "s21:3"]}
      - {id: dmitri-34, capability: user_modeling, query: "What kind of company puts Dmitri at ease?", ground_truth: "Quiet, undemanding people who do not push him to talk.", accepted_answers: ["quiet company", "reserved people", "undemanding"], source_turns: ["s05:3", "s07:1", "s07:3", "s16:3"]}
      - {id: dmitri-35, capability: user_modeling, query: "What drives Dmitri's choices about the house, the plot and the piano?", ground_truth: "Attachment to Irena's memory.", accepted_answers: ["Irena's memory", "loyalty to his late wife", "sentimental attachment"], source_turns: ["s08:3", "s12:1", "s12:3", "s15:1", "s18:5"]}
    summaries:
      - {id: dmitri-sum1, query: "Summarise how Dmitri's relationship with his daughter developed.", ground_truth: "Dmitri hid his broken wrist from Katya, and when she found out she began Sunday calls and enrolled him in a bereavement group. In May he agreed to move near her in Halifax, but he withdrew the house in July and she stopped calling. He wrote her a letter, and she came with Misha in August and made peace. He then spent Christmas in Halifax, which he had avoided the year before.", source_sessions: [s03, s04, s09, s12, s13, s14, s20, s21]}
      - {id: dmitri-sum2, query: "Summarise Dmitri's experience of the bereavement group.", ground_truth: "Katya enrolled him and he began reluctantly in March, meeting Walter, who became his chess partner. He left in April over an empty-chair exercise. After the first anniversary of Irena's death he admitted his guilt at having been out of the room when she died. He returned in October, learned that others had missed the moment too, and decided to go weekly.", source_sessions: [s04, s05, s06, s07, s16, s17]}
    topics:
      - {id: dmitri-top1, topic: "Spring at the allotment", details: "Dmitri is wondering whether to plant Irena's dahlias again and enter the show under his own name.", physical_condition: "The wrist he broke aches in the cold; otherwise well.", psychological_condition: "Wistful and guarded, but looking ahead.", related_sessions: [s04, s08, s15]}
      - {id: dmitri-top2, topic: "An invitation to travel", details: "Katya has offered to join him on the train journey that he and Irena never made, and he has not answered.", physical_condition: "Sleeping better, with blood pressure under control.", psychological_condition: "Tempted, and afraid it would be disloyal.", related_sessions: [s10, s14, s16, s20]}
