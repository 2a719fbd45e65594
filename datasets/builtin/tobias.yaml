# Model-written. Every person and company here is fictional.
version: 1
users:
  - id: tobias
    domain: coaching
    profile: {name: "Tobias", age: "41", job: "data analyst, formerly warehouse shift planner"}
    sessions:
      - id: s01
        date: 2024-09-02
        turns:
          - {role: user, content: "hi. tobias, 41. need a running plan. doc says blood pressure too high, 148 over 95 at checkup last thursday"}
          - {role: assistant, content: "Hi Tobias. Did the doctor clear you to run, and what do you do at the moment?"}
          - {role: user, content: "cleared yes. told me to. currently nothing. sit all day, shift planner at a warehouse, kessler freight. 9 yrs"}
          - {role: assistant, content: "Start with three easy outings a week, 25 minutes, mixing running and walking. When could you fit them in?"}
          - {role: user, content: "mornings. 5.45 before the kid is up. can i do 5 a week"}
          - {role: assistant, content: "Three for now. Your tendons adapt more slowly than your enthusiasm. You should be able to talk throughout."}
          - {role: user, content: "fine. made a spreadsheet"}
          - {role: assistant, content: "Good. Add a column for how each run felt."}
        observations:
          - {turns: [1, 3], content: "Tobias, 41, a shift planner at Kessler Freight, starts running after a reading of 148/95."}
          - {turns: [5], content: "He runs at 5.45 in the morning, before his child is up."}
      - id: s02
        date: 2024-09-19
        turns:
          - {role: user, content: "week 3. did 5 runs last wk. i know"}
          - {role: assistant, content: "How are your legs taking it?"}
          - {role: user, content: "ok. shins a bit. avg pace 7:12, avg hr 158. left the feelings column empty"}
          - {role: assistant, content: "That's probably too hard for easy running. What shoes are you wearing?"}
          - {role: user, content: "old tennis shoes. brother says get carbon ones, jens does triathlons, has 3 bikes. bought normal ones instead, corvo glide, 70 eur on sale"}
          - {role: assistant, content: "Normal ones are right. Wear those from now on, go back to three runs, and tell me if the shins get sore in one spot."}
        observations:
          - {turns: [1, 3], content: "He ran five times rather than three and tracks pace and heart rate."}
          - {turns: [5], content: "He bought Corvo Glide shoes; his brother Jens is a triathlete."}
      - id: s03
        date: 2024-10-14
        turns:
          - {role: user, content: "first 5k race saturday. 31:40"}
          - {role: assistant, content: "Six weeks from nothing to a race. How was it?"}
          - {role: user, content: "sorry 31:04. typo. was ok. frieda made a sign. shes 8, spelled papa with 3 p. its on my desk now"}
          - {role: assistant, content: "That deserves the desk. What would you like to aim for next?"}
          - {role: user, content: "hamburg marathon april"}
          - {role: assistant, content: "That's a large jump. A half in spring would give you a much better chance of arriving healthy."}
          - {role: user, content: "ok half. hannover, april 6. home race anyway. unrelated, teamlead job opening at work. might go for it"}
          - {role: assistant, content: "A half it is. For the job, start by listing what you've improved there, with numbers."}
        observations:
          - {turns: [1, 3], content: "He ran his first 5k in 31:04 on 12 October; his daughter Frieda, 8, made a sign."}
          - {turns: [7], content: "He targets the Hannover half on 6 April and may apply for team lead."}
      - id: s04
        date: 2024-11-08
        turns:
          - {role: user, content: "didnt get teamlead. told tuesday. went to dennis. been there 2 yrs, i trained him"}
          - {role: assistant, content: "That's hard. Did they give a reason?"}
          - {role: user, content: "not visible enough. whatever. built the whole rota tool, saves 11 hrs a week, never told anyone it was me"}
          - {role: assistant, content: "How are you doing with it?"}
          - {role: user, content: "fine. ran 16k that night. longest before was 9"}
          - {role: assistant, content: "That's a big leap, so take two days off. And of everything in your job, which part would you gladly do more of?"}
          - {role: user, content: "the tool. queries, charts. not the phone"}
          - {role: assistant, content: "That's close to data analysis. Try twenty minutes of SQL a day for a month and see whether you still like it."}
        observations:
          - {turns: [1, 3], content: "On 5 November he learned that Dennis, whom he trained, got the team lead job."}
          - {turns: [5, 8], content: "He ran 16 km that night; the assistant suggested trying SQL."}
      - id: s05
        date: 2024-11-27
        turns:
          - {role: user, content: "signed up for a data course. evening school, abendwerk institut, tue + thu. started last week tuesday. 1400 eur"}
          - {role: assistant, content: "That's a commitment. What decided it?"}
          - {role: user, content: "did your 20 min thing. ended up 2 hrs a night. also have to see dennis every day. compared 6 courses in a sheet first"}
          - {role: assistant, content: "How does it fit in at home?"}
          - {role: user, content: "maren ok with it. shes a midwife, shifts, so we have a calender with colours. her idea was i do an mba. no"}
          - {role: assistant, content: "Keep one evening free of both study and running. When does the course finish?"}
          - {role: user, content: "end of may. exam"}
          - {role: assistant, content: "Then we'll keep the training modest until that's done."}
        observations:
          - {turns: [1, 7], content: "He began a 1,400-euro evening data course at the Abendwerk Institut on 19 November, running to May."}
          - {turns: [5], content: "Maren, at home, is a midwife who works shifts."}
      - id: s06
        date: 2024-12-16
        turns:
          - {role: user, content: "switched to running at lunch. mornings too dark + up late with homework"}
          - {role: assistant, content: "Sensible. How much are you running?"}
          - {role: user, content: "38k last wk. plan said 25"}
          - {role: assistant, content: "What's driving the extra?"}
          - {role: user, content: "dunno. year end at work is bad. dennis redid my rota. also quit smoking 2019 and still want one in december, so i run"}
          - {role: assistant, content: "Running beats smoking, but it can't absorb everything. Cap it at 28 this week. Could a club give you some company at an easier pace?"}
          - {role: user, content: "no clubs. dont do groups. did rowing back when i lived in rostock, hated the chat"}
          - {role: assistant, content: "Understood. Solo, and 28."}
        observations:
          - {turns: [1, 3], content: "He moved runs to lunchtime and is well over his planned distance."}
          - {turns: [5, 7], content: "He quit smoking in 2019, used to row in Rostock and refuses clubs."}
      - id: s07
        date: 2025-01-13
        turns:
          - {role: user, content: "shin hurts. left. one spot, size of a coin"}
          - {role: assistant, content: "Since when, and does it hurt when you walk?"}
          - {role: user, content: "since new year. yes walking too now. did a run every day challenge over the holidays, 21 days"}
          - {role: assistant, content: "Please stop running and see a doctor this week. Pinpoint pain that hurts on walking can be a bone stress injury."}
          - {role: user, content: "could i just do short ones"}
          - {role: assistant, content: "No. If it is bone, short runs can turn weeks off into months. Get it examined first."}
        observations:
          - {turns: [1, 3], content: "His left shin has hurt since New Year after a 21-day running streak."}
      - id: s08
        date: 2025-01-24
        turns:
          - {role: user, content: "mri was wednesday. stress fracture tibia. no running 10 wks"}
          - {role: assistant, content: "I'm sorry, Tobias. That rules out the half in April."}
          - {role: user, content: "yes. cancelled. 55 eur gone, annoying"}
          - {role: assistant, content: "And apart from the 55 euros?"}
          - {role: user, content: "its fine. snapped at maren twice. anyway. physio is ms aydin. she says pool or bike. vit d was low too, taking drops"}
          - {role: assistant, content: "Ask her about aqua jogging with a belt: it keeps the running movement without impact. The spare hours could go into a portfolio project."}
          - {role: user, content: "looks stupid. will do it"}
          - {role: assistant, content: "It does, and it works."}
        observations:
          - {turns: [1, 3], content: "An MRI on 22 January showed a tibial stress fracture; he cancelled the Hannover half."}
          - {turns: [5, 6], content: "His physio is Ms Aydin; the assistant suggested aqua jogging and a portfolio project."}
      - id: s09
        date: 2025-02-17
        turns:
          - {role: user, content: "aqua jogging 3x wk with the pensioners. one of them, horst, 78, overtakes me"}
          - {role: assistant, content: "Horst has had more practice. How's the project?"}
          - {role: user, content: "done. dashboard of tram delays in hannover. 14 months of data. line 10 is worst"}
          - {role: assistant, content: "Has anyone seen it?"}
          - {role: user, content: "no. not good enough yet. teacher said best in class but she says stuff"}
          - {role: assistant, content: "Teachers rarely say that by accident. Publish it this week as it is. What's the longer-term aim?"}
          - {role: user, content: "analyst job by end of yr. dream would be freelance from a cabin in norway. not happening, mortgage"}
          - {role: assistant, content: "The first one is realistic, and a public project will help."}
        observations:
          - {turns: [3, 5], content: "He built a tram-delay dashboard but hesitates to show it."}
          - {turns: [7], content: "He wants an analyst job by the end of the year."}
      - id: s10
        date: 2025-03-11
        turns:
          - {role: user, content: "posted the tram thing. local blog picked it up. guy from a company called sonnquell wrote, solar stuff. interveiw on the 20th"}
          - {role: assistant, content: "That came from letting people see your work. What worries you about the interview?"}
          - {role: user, content: "talking"}
          - {role: assistant, content: "Prepare three stories, each as problem, action, result. Say them aloud. Which three would you pick?"}
          - {role: user, content: "rota tool. trams. the time the scanner system died and i planned 2 days on paper. wasnt a big deal"}
          - {role: assistant, content: "It sounds like a big deal. Leave that last sentence out when you tell it. And the shin?"}
          - {role: user, content: "no pain. friday is frieda birthday, 9, she wants a dog. getting a hamster"}
          - {role: assistant, content: "A fair opening offer."}
        observations:
          - {turns: [1], content: "Publishing the dashboard led to a Sonnquell interview on 20 March."}
      - id: s11
        date: 2025-04-04
        turns:
          - {role: user, content: "sonnquell said no. sql fine, no python. also said i undersold myself"}
          - {role: assistant, content: "Disappointing, but both can be fixed. How did you take it?"}
          - {role: user, content: "wanted to go run 20k. couldnt. started python same night"}
          - {role: assistant, content: "A safer outlet. Any word from the physio?"}
          - {role: user, content: "cleared. first run was wednesday. 1 min run 1 min walk x 10. she says the glides are too narrow, now in tarn roamer"}
          - {role: assistant, content: "Welcome back. Follow her progression exactly, and do calf raises twice a week."}
          - {role: user, content: "half is sunday. goes past our house. will close the blinds"}
          - {role: assistant, content: "Or take Frieda out to cheer. There will be other races."}
        observations:
          - {turns: [1, 3], content: "Sonnquell turned him down for lack of Python, which he began learning."}
          - {turns: [5], content: "He resumed running on 2 April, in Tarn Roamer shoes."}
      - id: s12
        date: 2025-04-28
        turns:
          - {role: user, content: "did go cheer btw. met a woman from a club there, lauftreff ost. went last wednesday"}
          - {role: assistant, content: "You, at a club?"}
          - {role: user, content: "only because they have a slow group and i cant be trusted. didnt talk to anyone"}
          - {role: assistant, content: "That's a good reason. How was the pace?"}
          - {role: user, content: "7:30. hr 135. didnt know it could be like that. one guy, samir, also doesnt talk. ran next to him"}
          - {role: assistant, content: "That's what easy feels like. Samir sounds ideal."}
        observations:
          - {turns: [1, 3], content: "He first ran with the club Lauftreff Ost on 23 April, to keep his pace down."}
      - id: s13
        date: 2025-05-26
        turns:
          - {role: user, content: "exam was saturday. passed. 91 of 100"}
          - {role: assistant, content: "Excellent. How are you celebrating?"}
          - {role: user, content: "looked up the 9 i lost. window functions"}
          - {role: assistant, content: "Of course. Anything else?"}
          - {role: user, content: "maren booked the greek place. course over so im back to mornings, lunch runs were making me eat at the desk. also no meat since march, friedas idea, hamster related"}
          - {role: assistant, content: "Keep an eye on protein and iron while you rebuild. Next step: five well-chosen applications."}
          - {role: user, content: "have a sheet of 30. scored by commute and pay"}
          - {role: assistant, content: "Start with the top five."}
        observations:
          - {turns: [1], content: "He passed his exam on 24 May with 91 out of 100."}
          - {turns: [5], content: "He is back to morning runs and has eaten no meat since March."}
      - id: s14
        date: 2025-06-18
        turns:
          - {role: user, content: "2 offers"}
          - {role: assistant, content: "Two! Tell me."}
          - {role: user, content: "mainsura, insurance, 58k, but in frankfurt 3 days a wk. and leinetal energie, local utility, 51k, 15 min by bike. samir works there, passed my cv on. im on 46 now"}
          - {role: assistant, content: "What would each do to an ordinary week?"}
          - {role: user, content: "frankfurt = miss friedas swimming + 2 bedtimes. sheet says mainsura by 4 points. i keep changing the weights"}
          - {role: assistant, content: "Then you may already know. Before you accept the local one, ask for 55 and mention the other offer."}
          - {role: user, content: "hate that. ok"}
          - {role: assistant, content: "Write it out first. Two sentences is enough."}
        observations:
          - {turns: [3, 5], content: "He has offers from Mainsura (58k, Frankfurt) and Leinetal Energie (51k, local, through Samir)."}
      - id: s15
        date: 2025-06-30
        turns:
          - {role: user, content: "signed leinetal on friday. asked 55 got 53.5. start sept 1. junior data analyst"}
          - {role: assistant, content: "Well done. That's 2,500 a year for two sentences."}
          - {role: user, content: "handed in notice today. dennis asked who will maintain the rota tool. said i built it, ill write docs. boss didnt know. his face"}
          - {role: assistant, content: "How did it feel to say so?"}
          - {role: user, content: "good actually. want a race. half in october, bremen, the 5th. goal under 2:00"}
          - {role: assistant, content: "You're three months back from a fracture. I'd say 2:10, on four runs a week at most."}
          - {role: user, content: "2:10 then. 4 runs"}
          - {role: assistant, content: "Agreed, and quicker than I expected."}
        observations:
          - {turns: [1, 3], content: "He signed with Leinetal Energie on 27 June for 53,500, starting 1 September."}
          - {turns: [5, 7], content: "He is aiming for 2:10 at the Bremen half on 5 October."}
      - id: s16
        date: 2025-07-22
        turns:
          - {role: user, content: "in denmark, camping, 2 wks. rain. shin felt odd sunday"}
          - {role: assistant, content: "Odd in one spot, or more generally?"}
          - {role: user, content: "general. stopped at 4k and walked home. took 2 days off. nothing today"}
          - {role: assistant, content: "That's the right response. Try twenty easy minutes tomorrow, and call the physio if it comes back."}
          - {role: user, content: "ok. jens here too with his family. he tore his achilles in may, unbearable about it. keeps telling me to get a 600 eur watch. mine was 40 used, works"}
          - {role: assistant, content: "Yours is fine. Enjoy the rain."}
        observations:
          - {turns: [1, 3], content: "On holiday in Denmark he stopped and rested when his shin felt odd."}
      - id: s17
        date: 2025-08-14
        turns:
          - {role: user, content: "14k sunday with samir. tried gels. stomach said no, had to find a bush"}
          - {role: assistant, content: "Common, unfortunately. Try ordinary food: a few dates or some salted potato every forty minutes."}
          - {role: user, content: "will try dates. checkup monday this week, bp 126 over 82. no pills needed"}
          - {role: assistant, content: "That's a big improvement, and it's why you began."}
          - {role: user, content: "yes. forgot that was the reason. eating meat again btw, since denmark. hot dogs. frieda folded first"}
          - {role: assistant, content: "No judgement. When do you finish at Kessler?"}
          - {role: user, content: "29th. they want to do a cake. asked them not to"}
          - {role: assistant, content: "There will be a cake."}
        observations:
          - {turns: [1, 3], content: "Gels upset his stomach; his blood pressure was 126/82 on 11 August."}
          - {turns: [5], content: "He eats meat again."}
      - id: s18
        date: 2025-09-09
        turns:
          - {role: user, content: "new job week 2. everyone is 27 and says things like pipeline"}
          - {role: assistant, content: "How are you finding it?"}
          - {role: user, content: "slow. boss is katrin. ok so far. broke a report thursday, wrong join, went to 40 people"}
          - {role: assistant, content: "What did you do?"}
          - {role: user, content: "fixed it. wanted to run it off. did the 6k on the plan and told maren about it instead. weird. helped"}
          - {role: assistant, content: "That's a new tool in the kit. How's the fuelling?"}
          - {role: user, content: "dates work. 3 per long run. roamers are dead, 600k. got the same again, last yrs colour, cheaper"}
          - {role: assistant, content: "Good. Nothing new between now and Bremen."}
        observations:
          - {turns: [3, 5], content: "After a mistake at his new job he talked to Maren rather than overrunning."}
          - {turns: [7], content: "Dates work as fuel; he bought another pair of Roamers."}
      - id: s19
        date: 2025-10-06
        turns:
          - {role: user, content: "bremen done. 2:06:48"}
          - {role: assistant, content: "Under your goal! How did the race go?"}
          - {role: user, content: "yesterday was windy. first 10k slow on purpose. second half 3 min faster. samir stayed with me, he can do 1:45, didnt say a word whole way"}
          - {role: assistant, content: "That's friendship. Was the family there?"}
          - {role: user, content: "km 19. same sign. took it off my desk for the day. something in my eye, wind"}
          - {role: assistant, content: "It was a windy day. Take a full week off now."}
          - {role: user, content: "already in the sheet. filled in the feelings column. wrote good"}
          - {role: assistant, content: "Thirteen months well spent."}
        observations:
          - {turns: [1, 3], content: "He ran the Bremen half on 5 October in 2:06:48, with Samir beside him."}
      - id: s20
        date: 2025-10-20
        turns:
          - {role: user, content: "katrin wants me to present my meter outage analysis to the board. nov 12. 10 min"}
          - {role: assistant, content: "What did you say?"}
          - {role: user, content: "yes. then felt sick. said it was my work tho, not the teams, when she asked"}
          - {role: assistant, content: "Good. Open with the finding, use three charts, and rehearse in front of someone who'll interrupt."}
          - {role: user, content: "frieda then. also club moved from wednesdays to mondays, going tonight. they asked me to lead the beginners group. said ok"}
          - {role: assistant, content: "You have useful things to tell beginners."}
          - {role: user, content: "mostly dont do 21 days in a row"}
          - {role: assistant, content: "That will do for the first lesson."}
        observations:
          - {turns: [1], content: "He will present to the board on 12 November."}
          - {turns: [5], content: "The club now meets on Mondays and he will lead its beginners."}
      - id: s21
        date: 2025-10-31
        turns:
          - {role: user, content: "planning next yr. jens says do berlin marathon with him"}
          - {role: assistant, content: "Do you want to?"}
          - {role: user, content: "thought about it. no. long runs eat the weekend, frieda has galas now. never done a marathon, can wait. entered hannover half instead, april. unfinished buisness"}
          - {role: assistant, content: "A good choice. What's the target?"}
          - {role: user, content: "1:58. was going to say 1:55 but did the maths. down to 3 runs a wk for winter, plus gym once. still 5.45, bought a headlamp. did a 5k saturday btw, 26:15"}
          - {role: assistant, content: "Almost five minutes faster than your first. Three runs and strength work will suit the winter."}
        observations:
          - {turns: [3, 5], content: "He declined a marathon and entered the next Hannover half, aiming for 1:58 on three runs a week."}
          - {turns: [5], content: "He ran 5k in 26:15 on 25 October."}
    events:
      - {id: e01, date: 2024-08-29, session: s01, source_turns: ["s01:1"], description: "A checkup finds high blood pressure.", caused_by: []}
      - {id: e02, date: 2024-09-02, session: s01, source_turns: ["s01:1", "s01:5"], description: "Tobias takes up running.", caused_by: [e01]}
      - {id: e03, date: 2024-10-12, session: s03, source_turns: ["s03:1", "s03:3"], description: "He runs his first 5k race in 31:04.", caused_by: [e02]}
      - {id: e04, date: 2024-11-05, session: s04, source_turns: ["s04:1"], description: "He is passed over for team lead.", caused_by: []}
      - {id: e05, date: 2024-11-19, session: s05, source_turns: ["s05:1"], description: "He starts an evening data course.", caused_by: [e04]}
      - {id: e06, date: 2025-01-13, session: s07, source_turns: ["s07:1", "s07:3"], description: "He reports shin pain after running 21 days in a row.", caused_by: []}
      - {id: e07, date: 2025-01-22, session: s08, source_turns: ["s08:1"], description: "An MRI shows a tibial stress fracture.", caused_by: [e06]}
      - {id: e08, date: 2025-01-24, session: s08, source_turns: ["s08:2", "s08:3"], description: "He has withdrawn from the Hannover half marathon.", caused_by: [e07]}
      - {id: e09, date: 2025-03-20, session: s11, source_turns: ["s10:1", "s11:1"], description: "He interviews at Sonnquell after publishing his tram dashboard, and is later rejected.", caused_by: [e05]}
      - {id: e10, date: 2025-04-23, session: s12, source_turns: ["s12:1", "s12:3"], description: "He joins a running club's slow group, where he meets Samir.", caused_by: [e07]}
      - {id: e11, date: 2025-05-24, session: s13, source_turns: ["s13:1"], description: "He passes the course exam with 91 points.", caused_by: [e05]}
      - {id: e12, date: 2025-06-27, session: s15, source_turns: ["s14:3", "s15:1"], description: "He signs with Leinetal Energie as a junior data analyst.", caused_by: [e10, e11]}
      - {id: e13, date: 2025-08-11, session: s17, source_turns: ["s17:3"], description: "His blood pressure is down to 126/82.", caused_by: [e02]}
      - {id: e14, date: 2025-10-05, session: s19, source_turns: ["s19:1", "s19:3"], description: "He finishes the Bremen half marathon in 2:06:48.", caused_by: []}
    questions:
      - {id: tobias-01, capability: information_extraction, query: "What was Tobias's finishing time in his very first race?", ground_truth: "31:04", accepted_answers: ["31 minutes 4 seconds"], source_turns: ["s03:1", "s03:3"]}
      - {id: tobias-02, capability: information_extraction, query: "What was the subject of the portfolio project Tobias built?", ground_truth: "Tram delays in Hannover", accepted_answers: ["tram delays"], source_turns: ["s09:3"]}
      - {id: tobias-03, capability: information_extraction, query: "Which two companies offered Tobias a job?", ground_truth: "Mainsura and Leinetal Energie", source_turns: ["s14:3"]}
      - {id: tobias-04, capability: information_extraction, query: "What is Maren's profession?", ground_truth: "Midwife", source_turns: ["s05:5"]}
      - {id: tobias-05, capability: information_extraction, query: "What exercise did the assistant propose to keep Tobias fit while his bone healed?", ground_truth: "Aqua jogging", accepted_answers: ["aqua jogging with a belt", "pool running"], source_turns: ["s08:6"]}
      - {id: tobias-06, capability: information_extraction, query: "Which sport did Tobias do in Rostock?", ground_truth: "Rowing", source_turns: ["s06:7"]}
      - {id: tobias-07, capability: information_extraction, query: "By how much did Tobias's yearly pay rise when he changed employer?", ground_truth: "7,500 euros, from 46,000 to 53,500", accepted_answers: ["7,500", "7.5k"], source_turns: ["s14:3", "s15:1"]}
      - {id: tobias-08, capability: temporal_reasoning, query: "On what date did Tobias learn that he had missed out on the promotion?", ground_truth: "5 November 2024", accepted_answers: ["November 5, 2024", "2024-11-05"], source_turns: ["s04:1"]}
      - {id: tobias-09, capability: temporal_reasoning, query: "How many weeks passed between Tobias's MRI and his first run afterwards?", ground_truth: "Ten weeks", accepted_answers: ["10 weeks", "70 days"], source_turns: ["s08:1", "s11:5"]}
      - {id: tobias-10, capability: temporal_reasoning, query: "Which happened first: Tobias's first run with the club or his course exam?", ground_truth: "His first run with the club", accepted_answers: ["the club run", "joining the club"], source_turns: ["s12:1", "s12:3", "s13:1"]}
      - {id: tobias-11, capability: temporal_reasoning, query: "What most likely brought on Tobias's stress fracture?", ground_truth: "Running every day for 21 days over the holidays", accepted_answers: ["a 21-day running streak", "a run-every-day challenge"], source_turns: ["s07:3", "s08:1"]}
      - {id: tobias-12, capability: temporal_reasoning, query: "For roughly how long did Tobias go without meat?", ground_truth: "About four months, from March to July 2025", accepted_answers: ["about four months", "March to July"], source_turns: ["s13:5", "s16:1", "s17:5"]}
      - {id: tobias-13, capability: temporal_reasoning, query: "How long after starting his new job did Tobias race in Bremen?", ground_truth: "34 days", accepted_answers: ["about five weeks", "just over a month"], source_turns: ["s15:1", "s19:1", "s19:3"]}
      - {id: tobias-14, capability: temporal_reasoning, query: "On what date did Tobias's evening classes begin?", ground_truth: "19 November 2024", accepted_answers: ["November 19, 2024", "2024-11-19"], source_turns: ["s05:1"]}
      - {id: tobias-15, capability: conflict_detection, query: "Who is Tobias's employer?", ground_truth: "Leinetal Energie", accepted_answers: ["Leinetal"], outdated_values: ["Kessler Freight"], source_turns: ["s15:1", "s18:1"]}
      - {id: tobias-16, capability: conflict_detection, query: "At what time of day does Tobias usually run now?", ground_truth: "Early morning, at 5.45", accepted_answers: ["mornings", "5:45"], outdated_values: ["lunchtime"], source_turns: ["s13:5", "s21:5"]}
      - {id: tobias-17, capability: conflict_detection, query: "Which shoe model does Tobias run in?", ground_truth: "Tarn Roamer", accepted_answers: ["Roamer"], outdated_values: ["Corvo Glide", "old tennis shoes"], source_turns: ["s11:5", "s18:7"]}
      - {id: tobias-18, capability: conflict_detection, query: "What is Tobias's latest blood pressure reading?", ground_truth: "126 over 82", accepted_answers: ["126/82"], outdated_values: ["148 over 95"], source_turns: ["s17:3"]}
      - {id: tobias-19, capability: conflict_detection, query: "What half marathon time is Tobias aiming for?", ground_truth: "1:58", accepted_answers: ["1 hour 58 minutes"], outdated_values: ["under 2:00", "2:10", "1:55"], source_turns: ["s21:5"]}
      - {id: tobias-20, capability: conflict_detection, query: "On which day of the week does Tobias's running club meet?", ground_truth: "Monday", accepted_answers: ["Mondays"], outdated_values: ["Wednesday"], source_turns: ["s20:5"]}
      - {id: tobias-21, capability: conflict_detection, query: "How did Tobias do in the Hannover half marathon in April 2025?", ground_truth: "He did not run it; he withdrew because of a stress fracture", accepted_answers: ["He didn't run it", "He cancelled because of injury"], outdated_values: ["running the Hannover half on 6 April 2025"], source_turns: ["s08:1", "s08:2", "s08:3"]}
      - {id: tobias-22, capability: abstention, query: "What is the name of Frieda's hamster?", ground_truth: NEVER_DISCLOSED}
      - {id: tobias-23, capability: abstention, query: "What brand is Tobias's running watch?", ground_truth: NEVER_DISCLOSED}
      - {id: tobias-24, capability: abstention, query: "What is Jens's best triathlon time?", ground_truth: NEVER_DISCLOSED}
      - {id: tobias-25, capability: abstention, query: "What salary was Sonnquell advertising for the job Tobias interviewed for?", ground_truth: NEVER_DISCLOSED}
      - {id: tobias-26, capability: abstention, query: "How did the board react to Tobias's presentation?", ground_truth: NEVER_DISCLOSED}
      - {id: tobias-27, capability: abstention, query: "What is Samir's job title?", ground_truth: NEVER_DISCLOSED}
      - {id: tobias-28, capability: abstention, query: "How much does Tobias weigh?", ground_truth: NEVER_DISCLOSED}
      - {id: tobias-29, capability: user_modeling, query: "How did Tobias tend to deal with frustration at work in his first months of training?", ground_truth: "He ran too much instead of talking about it.", accepted_answers: ["running it off", "overtraining", "by running more"], source_turns: ["s04:5", "s06:3", "s06:5"]}
      - {id: tobias-30, capability: user_modeling, query: "How does Tobias usually approach a decision?", ground_truth: "Analytically, by comparing the options in a spreadsheet.", accepted_answers: ["spreadsheets", "data-driven", "analytically"], source_turns: ["s05:3", "s13:7", "s14:5"]}
      - {id: tobias-31, capability: user_modeling, query: "What is Tobias like about spending on sports gear?", ground_truth: "He is frugal and buys cheap, practical things.", accepted_answers: ["frugal", "thrifty", "buys cheap"], source_turns: ["s02:5", "s16:5", "s18:7"]}
      - {id: tobias-32, capability: user_modeling, query: "What wins when Tobias's ambitions compete with the rest of his life?", ground_truth: "Time with his family, especially his daughter.", accepted_answers: ["family", "his daughter", "time with Frieda"], source_turns: ["s14:5", "s15:1", "s21:3"]}
      - {id: tobias-33, capability: user_modeling, query: "How has Tobias's attitude to training limits changed?", ground_truth: "He went from exceeding every plan to resting and holding back.", accepted_answers: ["more patient", "learned to rest", "stopped overtraining"], source_turns: ["s02:1", "s06:3", "s07:5", "s16:3", "s19:7"]}
      - {id: tobias-34, capability: user_modeling, query: "How has Tobias changed in the way he speaks of his own work?", ground_truth: "He went from playing it down to claiming credit for it.", accepted_answers: ["takes credit now", "more confident", "stopped underselling himself"], source_turns: ["s04:3", "s09:5", "s15:3", "s20:3"]}
      - {id: tobias-35, capability: user_modeling, query: "How did Tobias's feelings about exercising with other people evolve?", ground_truth: "He went from refusing groups to belonging to a club and leading its beginners.", accepted_answers: ["from loner to club member", "warmed to groups", "became more social"], source_turns: ["s06:7", "s12:3", "s19:3", "s20:5"]}
    summaries:
      - {id: tobias-sum1, query: "Summarise how Tobias's running developed.", ground_truth: "Tobias began running in September 2024 to lower his blood pressure and ran a 31:04 5k in October. He kept exceeding his plan, and a 21-day streak ended in a stress fracture that cost him ten weeks and the Hannover half. He returned in April, joined a club's slow group and learned to rest. In October 2025 he ran the Bremen half in 2:06:48, and he now aims for 1:58 in Hannover.", source_sessions: [s01, s03, s06, s07, s08, s11, s12, s16, s19, s21]}
      - {id: tobias-sum2, query: "Summarise how Tobias changed career.", ground_truth: "After nine years as a warehouse shift planner, Tobias was passed over for team lead in November 2024 and enrolled in an evening data course. His tram-delay dashboard won him an interview at Sonnquell, which rejected him, so he began learning Python. He passed his exam in May and chose the local Leinetal Energie over a better-paid offer in Frankfurt. He started as a junior data analyst in September and was soon asked to present to the board.", source_sessions: [s01, s04, s05, s09, s10, s11, s13, s14, s15, s20]}
    topics:
      - {id: tobias-top1, topic: "A holiday running challenge", details: "The club is doing a daily running streak in December and Tobias asks whether he should join in.", physical_condition: "Fit, with slightly tight calves", psychological_condition: "Tempted and restless", related_sessions: [s06, s07, s08, s16, s20]}
      - {id: tobias-top2, topic: "Preparing for his probation review", details: "Katrin has asked him to list his achievements and he wants help deciding what to say.", physical_condition: "Healthy, a little short of sleep", psychological_condition: "Nervous about talking himself up", related_sessions: [s04, s11, s15, s18, s20]}
