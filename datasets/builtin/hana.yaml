# Model-written. Every person and company here is fictional.
version: 1
users:
  - id: hana
    domain: coaching
    profile: {name: "Hana", age: "24", job: "master's student in urban planning, later a junior transport planner"}
    sessions:
      - id: s01
        date: 2025-01-14
        turns:
          - {role: user, content: "hiii ok so I'm Hana, 24, and my life is a browser with 90 tabs open 😅 can you coach me or whatever"}
          - {role: assistant, content: "Happily. Which three tabs are making the most noise?"}
          - {role: user, content: "uni (master's in urban planning, last year of it), money, and the fact I go to bed at 3am. I do shifts at a cafe called Juniper but it all just evaporates"}
          - {role: assistant, content: "Let's start with something we can measure. Any debt?"}
          - {role: user, content: "£1,800 on a credit card. mostly from Lisbon two summers ago and then ignoring it lol. also I bought three new planners today so I'm basically fixed"}
          - {role: assistant, content: "Pick one of them, and write down everything you spend for two weeks. No changes yet, just look."}
        observations:
          - {turns: [1, 3, 5], content: "Hana, 24, studies urban planning, works at Juniper cafe, sleeps at 3am and owes £1,800 on a card."}
      - id: s02
        date: 2025-01-29
        turns:
          - {role: user, content: "did the spending thing for nine whole days before I lost the planner. bestie. £140 on takeaways"}
          - {role: assistant, content: "Nine days is enough to see a pattern. When do the orders happen?"}
          - {role: user, content: "any time I open my stats coursework and feel thick. suddenly I need pad thai"}
          - {role: assistant, content: "So the order follows the feeling. Try a ten-minute pause first, and cook a big pot of something on Sundays. What are your fixed costs?"}
          - {role: user, content: "rent's £560, I share with Priya. she's a nurse and has an actual pension. she uses YNAB and keeps preaching"}
          - {role: assistant, content: "You could start with a plain spreadsheet: bills, food, fun, card."}
          - {role: user, content: "spreadsheet it is, gonna make it SO pretty"}
          - {role: assistant, content: "Numbers first, colours after."}
        observations:
          - {turns: [1, 3, 5], content: "She orders takeaways when coursework upsets her; rent is £560 in a flat shared with Priya, and she will budget by spreadsheet."}
      - id: s03
        date: 2025-02-12
        turns:
          - {role: user, content: "dissertation topic is IN. cycle lanes and high street shops, supervised by Dr Whitlock"}
          - {role: assistant, content: "Congratulations! What drew you to it?"}
          - {role: user, content: "honestly he suggested it and I said omg yes before he finished the sentence. also I've joined the 5am club?? day two. and I'm learning Korean. and cold showers"}
          - {role: assistant, content: "That's a lot of launches for one week. How is stats going?"}
          - {role: user, content: "we don't talk about her. exam's on the 10th of March. oh and I said rent was 560, sorry, it's 650, I typed it backwards and my spreadsheet was living a lie"}
          - {role: assistant, content: "£650, noted. Could you give stats twenty-five minutes a day, ahead of the Korean?"}
        observations:
          - {turns: [1, 5], content: "Her dissertation is on cycle lanes with Dr Whitlock; rent is really £650 and the stats exam is on 10 March."}
      - id: s04
        date: 2025-03-04
        turns:
          - {role: user, content: "5am club lasted four days, the Korean owl is sending threats, don't ask"}
          - {role: assistant, content: "I won't. The exam is on Monday, though. What does your week look like?"}
          - {role: user, content: "so Gaz, my manager, asked if I could cover for someone and I'm now doing five closes in a row 🙃"}
          - {role: assistant, content: "Could you hand two of them back?"}
          - {role: user, content: "he looked so stressed tho!! it's fine, I'll revise after. I've got a lovely set of highlighters"}
          - {role: assistant, content: "If you only have short stretches, spend them on past papers. Do regression first, with your notes shut."}
        observations:
          - {turns: [3, 5], content: "She took five closing shifts in the week before her stats exam because she did not want to refuse Gaz."}
      - id: s05
        date: 2025-03-26
        turns:
          - {role: user, content: "failed stats. 41, needed 50. found out Monday and I've been a duvet burrito since"}
          - {role: assistant, content: "I'm sorry, Hana. That stings. Is there a resit?"}
          - {role: user, content: "16th of June. haven't told mum, she tells all the aunties I'm the clever one. my brother Kenji is a dentist so, no pressure"}
          - {role: assistant, content: "One mark doesn't settle who you are. How have you been coping?"}
          - {role: user, content: "bought a £220 pair of boots at 2am. they're green. they don't even fit"}
          - {role: assistant, content: "Send them back while you can. Then see whether your university has a maths support drop-in; a person beside you may help more than a book."}
          - {role: user, content: "there is one I think?? Wednesdays maybe. ok. boots going back"}
          - {role: assistant, content: "Two good moves. That's plenty for today."}
        observations:
          - {turns: [1, 3, 5], content: "She failed stats with 41, hid it from her mum and impulse-bought boots; the resit is on 16 June."}
      - id: s06
        date: 2025-04-10
        turns:
          - {role: user, content: "went to the drop-in!! twice!! met a guy called Tomasz who also failed and now we do library at 10 every weekday"}
          - {role: assistant, content: "Every weekday? How many have you made?"}
          - {role: user, content: "all of them so far, because he just sits there looking like a sad labrador if I'm late"}
          - {role: assistant, content: "That's worth knowing about yourself. And the boots?"}
          - {role: user, content: "refunded. binned the spreadsheet tho, hadn't opened it since Feb. Priya put me on her YNAB and we do it together Sunday nights with crisps"}
          - {role: assistant, content: "Whatever gets opened is the right tool. Keep the crisps."}
        observations:
          - {turns: [1, 5], content: "She studies daily with Tomasz and budgets in YNAB with Priya."}
      - id: s07
        date: 2025-04-27
        turns:
          - {role: user, content: "ugh so my bike got nicked on Thursday. outside the library. while I was being VIRTUOUS"}
          - {role: assistant, content: "That's rotten. Was it insured?"}
          - {role: user, content: "lol no. it was my grandad's old orange Raleigh, I'm more sad than broke. so I'm on the 42 bus now and after a close it's a 50 minute wait in the dark"}
          - {role: assistant, content: "I'm sorry; that one can't just be replaced. Do you feel safe at the stop?"}
          - {role: user, content: "ish? it's all cleaners and care workers, mostly women. got chatting to one who's done that wait for six years. six!! who planned this. I've been ranting for three days"}
          - {role: assistant, content: "You sound more fired up about that than I've ever heard you about cycle lanes. Do report the bike, too."}
        observations:
          - {turns: [1, 3, 5], content: "Her grandad's bike was stolen on 24 April; taking the bus has made her angry about night services."}
      - id: s08
        date: 2025-05-13
        turns:
          - {role: user, content: "soooo I did a thing. changed my dissertation. it's night buses and shift workers now"}
          - {role: assistant, content: "That's a real change. What did Dr Whitlock say?"}
          - {role: user, content: "not his area, so he's passed me to Dr Amara Sesay. I apologised to him about eleven times and baked him a loaf. she's terrifying, I love her"}
          - {role: assistant, content: "What does she want from you?"}
          - {role: user, content: "twenty interviews, 15,000 words, due 12 September. I've already got the cleaner from my stop. I just keep thinking nobody ever asks these people anything"}
          - {role: assistant, content: "Get ethics approval before you record anyone, and put your reading in Zotero from the start. September you will be grateful."}
        observations:
          - {turns: [1, 3, 5], content: "She changed her dissertation to night buses and shift workers under Dr Sesay, due 12 September."}
      - id: s09
        date: 2025-05-30
        turns:
          - {role: user, content: "update nobody asked for: Priya's dragged me into couch to 5k. three weeks in, haven't missed one"}
          - {role: assistant, content: "I would have asked! How does it feel?"}
          - {role: user, content: "like dying but outdoors. she's training for a half marathon, I am NOT. side effect is I'm asleep by midnight??"}
          - {role: assistant, content: "That's three hours earlier than in January. How's the card?"}
          - {role: user, content: "1,350. slow but going down. I keep looking at Japan flights tho, I'd love to see my gran in Sendai, haven't been since I was twelve. one day"}
          - {role: assistant, content: "Give it a category in the budget, even with five pounds in it."}
        observations:
          - {turns: [1, 3, 5], content: "She runs with Priya, sleeps by midnight and has cut her debt to £1,350; she wishes she could visit her gran in Sendai."}
      - id: s10
        date: 2025-06-12
        turns:
          - {role: user, content: "resit on Monday and Gaz just asked me to do the whole weekend"}
          - {role: assistant, content: "That sounds familiar. What did you say?"}
          - {role: user, content: "\"let me check!!\" and then I hid in the stock room, where I am now"}
          - {role: assistant, content: "Try this: \"I can't this weekend, I have an exam.\" No apology and no counter-offer."}
          - {role: user, content: "can I add a heart"}
          - {role: assistant, content: "One heart."}
          - {role: user, content: "SENT. omg. he said \"ok no worries\". that's IT?? I could've been doing this the whole time??"}
          - {role: assistant, content: "You could. How are the past papers?"}
          - {role: user, content: "getting 60ish. Tomasz is bringing lucky pierogi"}
          - {role: assistant, content: "Then you're well prepared on both fronts."}
        observations:
          - {turns: [1, 7], content: "She refused weekend shifts before her resit, using a line the assistant gave her."}
      - id: s11
        date: 2025-07-03
        turns:
          - {role: user, content: "SIXTY EIGHT 🎉 results came yesterday. capped at 50 on the transcript but I KNOW"}
          - {role: assistant, content: "You earned all sixty-eight. How did Tomasz do?"}
          - {role: user, content: "57, he cried. and I finally told mum the whole saga. she said she failed her driving test four times and never told US"}
          - {role: assistant, content: "So it runs in the family, both the retrying and the secrecy. Did you celebrate?"}
          - {role: user, content: "picnic, eight quid total. had to interrogate the hummus guy about peanuts as per, I'm allergic, epipen and all. my pad thai place used to do me a special one"}
          - {role: assistant, content: "A cheap celebration and a safe one. Now for the interviews."}
        observations:
          - {turns: [1, 3], content: "She passed the resit with 68 and told her mum about the failure."}
          - {turns: [5], content: "She has a peanut allergy and carries an EpiPen."}
      - id: s12
        date: 2025-07-21
        turns:
          - {role: user, content: "disaster. knocked a whole iced latte into my laptop on Saturday. it's dead dead"}
          - {role: assistant, content: "Oh no. What about the interviews?"}
          - {role: user, content: "all fourteen are on the uni drive because Dr Sesay made me. but a refurb ThinkPad was £480 and it's gone on the card, so I'm back up to 1,600. felt sick"}
          - {role: assistant, content: "That was a tool you need. Did the sick feeling lead anywhere?"}
          - {role: user, content: "had a basket full of skincare at 1am, did your pause thing, shut the tab and went and woke up Priya instead"}
          - {role: assistant, content: "That's a real change. Once the card is clear, we'll build a cushion for the next latte."}
        observations:
          - {turns: [1, 3, 5], content: "She ruined her laptop on 19 July and its £480 replacement raised her debt to £1,600, but she resisted comfort shopping."}
      - id: s13
        date: 2025-08-06
        turns:
          - {role: user, content: "so I quit Juniper! last shift was Sunday. got a job on the uni library help desk, £13.40 an hour and NO closes"}
          - {role: assistant, content: "Well done. How did you hear of it?"}
          - {role: user, content: "the supervisor said I'm in there every day anyway so they might as well pay me. started yesterday"}
          - {role: assistant, content: "Hard to argue with. Where are the interviews up to?"}
          - {role: user, content: "stopping at eighteen, Dr Sesay says that's plenty. one's a baker who walks four miles home because the last bus goes ten minutes before he finishes. I cried on the transcript"}
          - {role: assistant, content: "Put him in the opening chapter. Aim for four hundred words a day, before your shift."}
        observations:
          - {turns: [1, 5], content: "She left Juniper for the library help desk and completed eighteen interviews."}
      - id: s14
        date: 2025-08-24
        turns:
          - {role: user, content: "9,000 words and I've turned into a cave creature. Tomasz went home to Gdansk for the month and my routine went with him"}
          - {role: assistant, content: "What has slipped?"}
          - {role: user, content: "bed at 3 again. and I've stopped running, Priya's on nights so I just... don't. doing youtube yoga instead, allegedly"}
          - {role: assistant, content: "You tend to turn up when someone is expecting you. Could Tomasz join by video?"}
          - {role: user, content: "ooh. he'd do it, he's bored stiff. also had a wobble and looked at PhDs in Copenhagen for three hours instead of writing chapter four"}
          - {role: assistant, content: "Park Copenhagen until you've submitted. Message Tomasz now."}
        observations:
          - {turns: [1, 3], content: "With Tomasz away and Priya on nights, she stopped running and went back to 3am bedtimes."}
      - id: s15
        date: 2025-09-11
        turns:
          - {role: user, content: "SUBMITTED. yesterday!! two days EARLY, who is she 😭"}
          - {role: assistant, content: "Congratulations, Hana! What's it called?"}
          - {role: user, content: "The Last Bus Home. 14,720 words. video library with Tomasz saved me. Dr Sesay said \"this is rather good\" which from her is a marching band"}
          - {role: assistant, content: "Enjoy that. What's next?"}
          - {role: user, content: "she's sending it to someone she knows at the council. also less fun, landlord's selling so we've got to be out by the end of October. Priya's moving in with her girlfriend"}
          - {role: assistant, content: "A lot of endings at once. Take the weekend off, then we'll look at rooms and jobs."}
        observations:
          - {turns: [1, 3, 5], content: "She submitted The Last Bus Home on 10 September and must leave the flat by the end of October."}
      - id: s16
        date: 2025-09-30
        turns:
          - {role: user, content: "I presented to the council transport team last Thursday!! Dr Sesay's friend invited me. knees were like jelly"}
          - {role: assistant, content: "How did it go?"}
          - {role: user, content: "they asked questions for 40 mins and then said there's a junior planner job going and I should apply. but I've ALSO got an offer from Brandt Cole, the consultancy. 34k, London, mostly airport car parks"}
          - {role: assistant, content: "And what does the council pay?"}
          - {role: user, content: "28 and a half I think? and I'd stay here in Leeds. Kenji says take the money obviously"}
          - {role: assistant, content: "Imagine an ordinary Tuesday in each job. Which would you want to tell someone about?"}
          - {role: user, content: "rude of you to make it that easy"}
          - {role: assistant, content: "Ask the consultancy for time, and put in the application."}
        observations:
          - {turns: [1, 3, 5], content: "After presenting to the council she was urged to apply there; she also has a £34k London offer."}
      - id: s17
        date: 2025-10-19
        turns:
          - {role: user, content: "got the council job!!! junior transport planner, start 3rd of November. told Brandt Cole no on Friday, one email, zero sorrys"}
          - {role: assistant, content: "Wonderful! What's the salary in the end?"}
          - {role: user, content: "they said 28,500 and I ASKED FOR MORE, with my mouth, and got 29,700"}
          - {role: assistant, content: "From the woman who hid in a stock room. And housing?"}
          - {role: user, content: "moving in with Kenji in Headingley next Saturday, his box room, £400 a month. he labels his cheese but I'll live"}
          - {role: assistant, content: "Send the difference in rent straight to the card on payday."}
        observations:
          - {turns: [1, 3, 5], content: "She took the council job at a negotiated £29,700 and will rent Kenji's box room for £400."}
      - id: s18
        date: 2025-11-08
        turns:
          - {role: user, content: "week one done, I have a lanyard and I'm shattered"}
          - {role: assistant, content: "How are your new colleagues?"}
          - {role: user, content: "lovely. Moira who sits next to me swims in a lake every morning, unhinged. my boss asked if I'd take on the newsletter too and I said not till I've found my feet"}
          - {role: assistant, content: "Nicely done. How are the habits holding up after the move?"}
          - {role: user, content: "asleep by 11 every night, no choice. and I'm running again! parkrun this morning with Priya, it's our standing date now we don't live together. 34 mins. yoga mat has become a shoe rack"}
          - {role: assistant, content: "A standing date suits you better than a mat ever did."}
        observations:
          - {turns: [3, 5], content: "She has started at the council, sleeps by 11 and is running again with Priya."}
      - id: s19
        date: 2025-11-29
        turns:
          - {role: user, content: "first proper payday yesterday and it was Black Friday. the universe is testing me"}
          - {role: assistant, content: "And the result?"}
          - {role: user, content: "bought one (1) kettle for Kenji. put 600 on the card, so 450 left. also I've gone back to my spreadsheet, YNAB wanted a hundred quid once I was off Priya's plan. we still do Sundays on the phone"}
          - {role: assistant, content: "That's a pass. Any word on the dissertation?"}
          - {role: user, content: "oh yeah lol, 74!! merit overall because of stats. graduation's on the 12th and mum's invited every auntie in Yorkshire"}
          - {role: assistant, content: "You buried the headline. Congratulations!"}
        observations:
          - {turns: [3, 5], content: "She owes £450, is back on a spreadsheet and got 74 for her dissertation."}
      - id: s20
        date: 2025-12-21
        turns:
          - {role: user, content: "graduated, didn't trip. and GUESS what the police found in some guy's garage"}
          - {role: assistant, content: "Not the Raleigh?"}
          - {role: user, content: "THE RALEIGH. with thirty other bikes. picked it up on Tuesday. needs new brakes but I sobbed at a constable"}
          - {role: assistant, content: "I'm so pleased. Will you ride it to work?"}
          - {role: user, content: "weekends only. I'm staying on the bus for work, it's where I hear what's wrong with the buses. ooh and they're trialling a later 42 from March, partly off my interviews"}
          - {role: assistant, content: "I hope someone tells the cleaner at your stop."}
          - {role: user, content: "went and told her myself. she said \"about time\" 😂"}
          - {role: assistant, content: "The best review you could get."}
        observations:
          - {turns: [3, 5], content: "Her stolen bike was recovered on 16 December; a later 42 bus will be trialled partly because of her research."}
      - id: s21
        date: 2026-01-18
        turns:
          - {role: user, content: "card's at ZERO. paid the last bit on the 2nd. I keep opening the app just to look at it"}
          - {role: assistant, content: "From £1,800 a year ago, with a laptop on the way. What's the next goal?"}
          - {role: user, content: "1,000 emergency fund, then Japan maybe, nothing booked. Kenji's put me up to 425 from this month because of my \"showers\" but whatever"}
          - {role: assistant, content: "Still manageable. Any new year's resolutions?"}
          - {role: user, content: "just the one, pottery on Wednesdays with Moira. saw a gorgeous planner in town and walked right past it"}
          - {role: assistant, content: "One thing, with company. I like its chances."}
        observations:
          - {turns: [1, 3], content: "She cleared the card on 2 January and is saving a £1,000 emergency fund; her rent is now £425."}
    events:
      - {id: e01, date: 2025-03-04, session: s04, source_turns: ["s04:3"], description: "Hana takes five closing shifts in the week before her stats exam.", caused_by: []}
      - {id: e02, date: 2025-03-24, session: s05, source_turns: ["s05:1"], description: "She learns that she failed statistics.", caused_by: [e01]}
      - {id: e03, date: 2025-04-10, session: s06, source_turns: ["s06:1"], description: "By now she studies every weekday with Tomasz, whom she met at the maths drop-in.", caused_by: [e02]}
      - {id: e04, date: 2025-04-24, session: s07, source_turns: ["s07:1", "s07:3"], description: "Her bike is stolen and she starts taking the bus.", caused_by: []}
      - {id: e05, date: 2025-05-13, session: s08, source_turns: ["s08:1", "s08:3"], description: "She changes her dissertation to night buses and shift workers.", caused_by: [e04]}
      - {id: e06, date: 2025-06-12, session: s10, source_turns: ["s10:1", "s10:7"], description: "She refuses weekend shifts before the resit.", caused_by: [e02]}
      - {id: e07, date: 2025-07-02, session: s11, source_turns: ["s11:1"], description: "She learns that she passed the resit with 68.", caused_by: [e03, e06]}
      - {id: e08, date: 2025-07-19, session: s12, source_turns: ["s12:1"], description: "She ruins her laptop with a latte.", caused_by: []}
      - {id: e09, date: 2025-08-05, session: s13, source_turns: ["s13:1", "s13:3"], description: "She starts on the library help desk after leaving Juniper.", caused_by: [e03]}
      - {id: e10, date: 2025-09-10, session: s15, source_turns: ["s15:1"], description: "She submits her dissertation.", caused_by: [e05]}
      - {id: e11, date: 2025-09-25, session: s16, source_turns: ["s16:1", "s15:5"], description: "She presents her research to the council.", caused_by: [e10]}
      - {id: e12, date: 2025-10-25, session: s17, source_turns: ["s17:5", "s15:5"], description: "She moves in with Kenji because her landlord is selling.", caused_by: []}
      - {id: e13, date: 2025-11-03, session: s17, source_turns: ["s17:1"], description: "She starts as a junior transport planner.", caused_by: [e11]}
      - {id: e14, date: 2025-12-16, session: s20, source_turns: ["s20:1", "s20:3"], description: "She collects her stolen bike from the police.", caused_by: [e04]}
      - {id: e15, date: 2026-01-02, session: s21, source_turns: ["s21:1"], description: "She pays off her credit card.", caused_by: [e12, e13]}
    questions:
      - {id: hana-01, capability: information_extraction, query: "Which food does Hana have to avoid for medical reasons?", ground_truth: "Peanuts", accepted_answers: ["peanut"], source_turns: ["s11:5"]}
      - {id: hana-02, capability: information_extraction, query: "What title did Hana give her dissertation?", ground_truth: "The Last Bus Home", source_turns: ["s15:3"]}
      - {id: hana-03, capability: information_extraction, query: "Which tool did the assistant recommend for keeping track of Hana's reading?", ground_truth: "Zotero", source_turns: ["s08:6"]}
      - {id: hana-04, capability: information_extraction, query: "What is the profession of the person Hana now lives with?", ground_truth: "Dentist", accepted_answers: ["her brother Kenji is a dentist"], source_turns: ["s05:3", "s17:5"]}
      - {id: hana-05, capability: information_extraction, query: "Who did the user's stolen bicycle originally belong to?", ground_truth: "Her grandad", accepted_answers: ["her grandfather"], source_turns: ["s07:1", "s07:3"]}
      - {id: hana-06, capability: information_extraction, query: "Which firm's job offer did Hana turn down?", ground_truth: "Brandt Cole", source_turns: ["s16:3", "s17:1"]}
      - {id: hana-07, capability: information_extraction, query: "By how many marks did Hana improve between her two attempts at statistics, ignoring the cap?", ground_truth: "27", accepted_answers: ["27 marks", "from 41 to 68"], source_turns: ["s05:1", "s11:1"]}
      - {id: hana-08, capability: temporal_reasoning, query: "On what date was Hana's bike stolen?", ground_truth: "24 April 2025", accepted_answers: ["April 24, 2025", "2025-04-24"], source_turns: ["s07:1"]}
      - {id: hana-09, capability: temporal_reasoning, query: "How many weeks separated Hana's first statistics exam from the resit?", ground_truth: "14 weeks", accepted_answers: ["fourteen weeks", "98 days"], source_turns: ["s03:5", "s05:3"]}
      - {id: hana-10, capability: temporal_reasoning, query: "Did Hana wreck her laptop before or after she left the cafe?", ground_truth: "Before", source_turns: ["s12:1", "s13:1"]}
      - {id: hana-11, capability: temporal_reasoning, query: "In what year did Hana take the trip behind most of her card debt?", ground_truth: "2023", accepted_answers: ["summer 2023"], source_turns: ["s01:5"]}
      - {id: hana-12, capability: temporal_reasoning, query: "What mishap set Hana on the way to a new dissertation subject?", ground_truth: "Her bike was stolen, so she began taking the night bus with shift workers", accepted_answers: ["her bike was stolen", "the bike theft"], source_turns: ["s07:1", "s07:3", "s07:5", "s08:1"]}
      - {id: hana-13, capability: temporal_reasoning, query: "Roughly how long was the user without her Raleigh?", ground_truth: "Almost eight months", accepted_answers: ["about 8 months", "nearly eight months", "236 days"], source_turns: ["s07:1", "s07:3", "s20:3"]}
      - {id: hana-14, capability: temporal_reasoning, query: "When did Hana hand in her dissertation?", ground_truth: "10 September 2025", accepted_answers: ["September 10, 2025", "2025-09-10"], source_turns: ["s15:1"]}
      - {id: hana-15, capability: conflict_detection, query: "How much does Hana pay for her room each month?", ground_truth: "£425", accepted_answers: ["425"], outdated_values: ["£560", "£650", "£400"], source_turns: ["s21:3"]}
      - {id: hana-16, capability: conflict_detection, query: "What does Hana use to track her budget?", ground_truth: "A spreadsheet", accepted_answers: ["spreadsheet"], outdated_values: ["YNAB"], source_turns: ["s19:3"]}
      - {id: hana-17, capability: conflict_detection, query: "Where does the user work?", ground_truth: "At the council, as a junior transport planner", accepted_answers: ["the council", "junior transport planner"], outdated_values: ["Juniper", "library help desk"], source_turns: ["s17:1", "s18:1"]}
      - {id: hana-18, capability: conflict_detection, query: "How much does Hana owe on her credit card?", ground_truth: "Nothing; it is paid off", accepted_answers: ["zero", "£0", "paid off"], outdated_values: ["£1,800", "£1,350", "£1,600", "£450"], source_turns: ["s21:1"]}
      - {id: hana-19, capability: conflict_detection, query: "Who ended up supervising Hana's dissertation?", ground_truth: "Dr Amara Sesay", accepted_answers: ["Sesay"], outdated_values: ["Dr Whitlock"], source_turns: ["s08:3"]}
      - {id: hana-20, capability: conflict_detection, query: "What does Hana do for exercise at the moment?", ground_truth: "Running, at parkrun with Priya", accepted_answers: ["running", "parkrun"], outdated_values: ["yoga"], source_turns: ["s18:5"]}
      - {id: hana-21, capability: conflict_detection, query: "How is Hana finding her consultancy job in London?", ground_truth: "She never took it; she turned it down for a council job in Leeds", accepted_answers: ["she turned it down", "she works at the council"], outdated_values: ["works at Brandt Cole in London"], source_turns: ["s16:5", "s17:1"]}
      - {id: hana-22, capability: abstention, query: "What was Priya's finishing time in the half marathon?", ground_truth: NEVER_DISCLOSED}
      - {id: hana-23, capability: abstention, query: "What mark did Tomasz get for his dissertation?", ground_truth: NEVER_DISCLOSED}
      - {id: hana-24, capability: abstention, query: "What is Hana's boss at the council called?", ground_truth: NEVER_DISCLOSED}
      - {id: hana-25, capability: abstention, query: "Which airline does Hana prefer for flying to Japan?", ground_truth: NEVER_DISCLOSED}
      - {id: hana-26, capability: abstention, query: "What was Hana's hourly wage at Juniper?", ground_truth: NEVER_DISCLOSED}
      - {id: hana-27, capability: abstention, query: "What subject was Hana's undergraduate degree in?", ground_truth: NEVER_DISCLOSED}
      - {id: hana-28, capability: abstention, query: "What is the name of the cleaner Hana met at the bus stop?", ground_truth: NEVER_DISCLOSED}
      - {id: hana-29, capability: user_modeling, query: "What most reliably makes a habit stick for Hana?", ground_truth: "Doing it with someone who expects her to turn up.", accepted_answers: ["accountability", "doing it with other people", "a partner"], source_turns: ["s06:3", "s06:5", "s09:1", "s14:1", "s14:3"]}
      - {id: hana-30, capability: user_modeling, query: "What used to set off Hana's impulse spending?", ground_truth: "Stress and feeling bad about herself.", accepted_answers: ["stress", "negative emotions", "feeling inadequate"], source_turns: ["s02:3", "s05:1", "s05:5", "s12:5"]}
      - {id: hana-31, capability: user_modeling, query: "How has Hana's way of dealing with other people's requests changed?", ground_truth: "She went from people-pleasing to setting boundaries.", accepted_answers: ["more assertive", "learned to say no", "sets boundaries"], source_turns: ["s04:3", "s04:5", "s10:7", "s17:1", "s18:3"]}
      - {id: hana-32, capability: user_modeling, query: "What matters most to Hana in choosing her work?", ground_truth: "Making a difference to overlooked people, more than pay.", accepted_answers: ["social impact", "helping people", "purpose over money"], source_turns: ["s08:5", "s13:5", "s16:3", "s17:1", "s20:5"]}
      - {id: hana-33, capability: user_modeling, query: "What pattern did Hana's self-improvement projects follow in early 2025?", ground_truth: "She started many at once with enthusiasm and soon dropped them.", accepted_answers: ["started too many and gave up", "quickly abandoned", "short-lived enthusiasm"], source_turns: ["s01:5", "s02:1", "s03:3", "s04:1"]}
      - {id: hana-34, capability: user_modeling, query: "How did the user's handling of money develop over the year?", ground_truth: "From impulsive and avoidant to disciplined and planned.", accepted_answers: ["more disciplined", "less impulsive", "more responsible"], source_turns: ["s01:5", "s05:5", "s12:5", "s19:3", "s21:1", "s21:3"]}
      - {id: hana-35, capability: user_modeling, query: "How did Hana tend to react at first to a task or conversation she dreaded?", ground_truth: "She avoided it or put it off.", accepted_answers: ["avoidance", "procrastination", "put it off"], source_turns: ["s02:3", "s03:5", "s05:3", "s10:3", "s14:5"]}
    summaries:
      - {id: hana-sum1, query: "Summarise how Hana dealt with her debt.", ground_truth: "Hana began 2025 owing £1,800 on a card and spending when she felt bad. Budgeting weekly with Priya brought it to £1,350 by the end of May, but a replacement laptop pushed it up to £1,600 in July. With cheaper rent at her brother's and a council salary she cut it to £450 in November. She cleared it on 2 January 2026 and turned to an emergency fund.", source_sessions: [s01, s02, s06, s09, s12, s17, s19, s21]}
      - {id: hana-sum2, query: "Summarise how Hana's dissertation led to her career.", ground_truth: "Hana first accepted Dr Whitlock's topic of cycle lanes. After her bike was stolen she met shift workers waiting for the night bus and changed to that subject under Dr Sesay. She did eighteen interviews and submitted in September, and Dr Sesay passed the work to the council. Her presentation there led to a junior transport planner job, which she chose over a better-paid London offer. Her research also helped bring about a trial of a later bus.", source_sessions: [s03, s07, s08, s13, s15, s16, s17, s20]}
    topics:
      - {id: hana-top1, topic: "Booking a big trip", details: "Hana has seen a sale on flights to Japan before her emergency fund is full, and wants to know whether to book.", physical_condition: "Rested and running weekly.", psychological_condition: "Excited, and scared of sliding back into debt.", related_sessions: [s09, s12, s21]}
      - {id: hana-top2, topic: "Too much on at work", details: "The late bus trial is about to start and she has been asked to do the statistical evaluation on top of her own tasks.", physical_condition: "Tired, with bedtime creeping later.", psychological_condition: "Proud but doubting her ability.", related_sessions: [s05, s10, s11, s18, s20]}
