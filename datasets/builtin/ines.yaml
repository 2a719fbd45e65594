# Model-written. Every person and company here is fictional.
version: 1
users:
  - id: ines
    domain: emotional_support
    profile: {name: "Ines", age: "34", job: "hospital pharmacy technician"}
    sessions:
      - id: s01
        date: 2025-01-14
        turns:
          - {role: user, content: "Hello, I'm Ines, and I've never done this, so stop me if I go on, everybody says I go on. It's one in the morning and I've just reorganised the spice drawer because Callum moved out on Friday and I can't make myself lie down in that bed."}
          - {role: assistant, content: "Go on as long as you need. That's only a few days ago. Had you been together long?"}
          - {role: user, content: "Six years. Nobody did anything, that's the stupid part, there's no villain. He finally said out loud that he doesn't want children and I do, and we sat there with the pasta going cold. And then I ironed his shirts so they wouldn't crease in the boxes, who does that?"}
          - {role: assistant, content: "Someone who was still used to caring for him. It can be hard to grieve when there's nobody to be angry with. Is anyone with you?"}
          - {role: user, content: "Only Sardinha, the cat, who keeps sitting where his shoes used to be. And I'm on at the hospital pharmacy at eight, I'm a technician, so I have to count things correctly on no sleep."}
          - {role: assistant, content: "Would the sofa be easier tonight? Resting with your eyes shut still helps, and you could ask a colleague to double-check anything you're unsure of tomorrow."}
        observations:
          - {turns: [1, 3], content: "Callum, Ines's partner of six years, moved out on 10 January; she wants children and he does not."}
          - {turns: [5], content: "She is a hospital pharmacy technician and has a cat, Sardinha."}
      - id: s02
        date: 2025-01-29
        turns:
          - {role: user, content: "So I did the sums on the back of an envelope, a real envelope, and the flat is 1,150 a month and on one wage that just isn't a thing that can happen. I love Headingley, I love the horrible students, but there it is."}
          - {role: assistant, content: "So you're facing losing your home as well. Have you been able to talk it over with anyone?"}
          - {role: user, content: "My sister Marta, sort of. She's in Lyon with the twins and she's an architect, so she always has a plan, and her plan is that I should see someone, she's been on sertraline since the boys were born and says there's no shame in it. I told her I was fine. I said fine about nine times."}
          - {role: assistant, content: "And if you didn't have to say fine?"}
          - {role: user, content: "I'd say I sleep four hours and lie there having arguments with him that I win. Anyway I've asked to go on nights from February, off days altogether, since it pays more and I'm awake regardless."}
          - {role: assistant, content: "Watch how nights affect you. For the arguments, try a worry notebook: fifteen minutes of writing well before bed, then shut it and leave it in another room."}
        observations:
          - {turns: [1, 5], content: "She cannot afford the Headingley flat alone and asked to move from day to night shifts for the pay."}
          - {turns: [3, 6], content: "She told her sister Marta she was fine despite sleeping four hours; the assistant suggested a worry notebook."}
      - id: s03
        date: 2025-02-16
        turns:
          - {role: user, content: "Two weeks of nights and I've become a sort of moth. I did buy the notebook, it's yellow, it mostly says CALLUM and then shopping lists."}
          - {role: assistant, content: "That counts as using it. How is the work itself?"}
          - {role: user, content: "Quiet, and there's Noor, who's on with me and brings dal in a margarine tub and makes me eat half. She's terrified of lifts so we take the stairs to every ward. I've also ended up covering two Saturdays for Gareth, I had plans, but he asked so nicely and I heard myself say no problem."}
          - {role: assistant, content: "Noor sounds like good company. What did you give up for those Saturdays?"}
          - {role: user, content: "Flat viewings, ha. And a pottery taster, I've always thought I'd be a pottery person, one day I will. Oh and I'm off coffee, completely, since Monday, my heart was going like a washing machine. It's rooibos now, which tastes of a shed."}
          - {role: assistant, content: "A shed without caffeine, at least. If the racing heart continues, please mention it to your GP."}
        observations:
          - {turns: [3], content: "Her night colleague Noor shares food with her; Ines covered Gareth's Saturdays despite having plans."}
          - {turns: [5], content: "She replaced coffee with rooibos on 10 February because of a racing heart."}
      - id: s04
        date: 2025-03-04
        turns:
          - {role: user, content: "I'm typing this from on top of a box. Moved on Saturday! It's an attic in Armley, 750 a month, and you can stand up in about a third of it."}
          - {role: assistant, content: "That's a big thing done. How did the day go?"}
          - {role: user, content: "Noor's brother had a van. I'd told everyone I didn't need help and they came anyway, thank God. Sardinha was sick on the handbrake. Sorry, I said 750, it's 715, I always swap things round when I'm tired, which is a great quality in a pharmacy."}
          - {role: assistant, content: "715, then. And how was it closing the old door?"}
          - {role: user, content: "I cleaned the oven for three hours so I wouldn't find out. Then I cried at the bus stop. The one thing I carried on my knees the whole way was my grandmother's blue soup tureen, it came with me from Portugal and I've never once put soup in it."}
          - {role: assistant, content: "It makes sense to keep hold of something from before him. Has it found a place?"}
          - {role: user, content: "On the windowsill. The lady downstairs, Mrs Okafor, has already been up to tell me about the bins and stayed an hour."}
          - {role: assistant, content: "Then you have a tureen, a cat and an authority on bins. The rest of the boxes can wait."}
        observations:
          - {turns: [1, 3], content: "She moved to an Armley attic on 1 March; the rent is 715 a month."}
          - {turns: [5, 7], content: "She treasures her grandmother's blue tureen; Mrs Okafor lives downstairs."}
      - id: s05
        date: 2025-03-21
        turns:
          - {role: user, content: "Something happened and I haven't told anyone outside work. On Tuesday night I put the wrong strength on a label, and the pharmacist caught it, it never left the room, nobody was hurt. But I'd been up twenty-six hours because I can't sleep in daylight, and afterwards I was in the stockroom and couldn't breathe and my hands went all fizzy."}
          - {role: assistant, content: "That sounds very frightening. Did anyone check you over?"}
          - {role: user, content: "Noor marched me to the duty doctor, who did an ECG and said panic attack. My first. I apologised to him for the bother, and to Noor, and I think to a trolley."}
          - {role: assistant, content: "You were unwell, and you were allowed to need them. What's been going through your mind since?"}
          - {role: user, content: "That I'm dangerous. That eleven years without one incident were luck. I've been checking every label five times."}
          - {role: assistant, content: "One error, caught, after twenty-six hours awake tells us a lot about exhaustion. Please see your GP and talk to your manager about the rota. If the panic returns, try box breathing: in for four, hold for four, out for four, hold for four."}
        observations:
          - {turns: [1, 3], content: "On 18 March, badly short of sleep, she made a labelling error and had her first panic attack."}
          - {turns: [5, 6], content: "She blames herself harshly; the assistant suggested her GP and box breathing."}
      - id: s06
        date: 2025-04-10
        turns:
          - {role: user, content: "I did the things! Saw the GP, who offered tablets, and I said I'd rather try talking first and she was fine with that. And I had my first proper session yesterday, with a counsellor called Judith who has a box of tissues on every surface."}
          - {role: assistant, content: "That took some doing. What was it like?"}
          - {role: user, content: "She asked what I wanted and I told her what my sister wants, what my dad wants and what the cat wants, and she just waited. Awful. I'm going every Wednesday."}
          - {role: assistant, content: "A good question, and an uncomfortable one. Any news about the rota?"}
          - {role: user, content: "Occupational health put me back on days as of Monday just gone, because of the stockroom business. Less money, but I saw a daffodil. The square breathing makes me dizzy, by the way, no offence, what works is holding something out of the freezer. Usually peas."}
          - {role: assistant, content: "None taken. Drop the breathing and keep the peas."}
        observations:
          - {turns: [1, 5], content: "She began counselling with Judith on 9 April and returned to days on 7 April."}
          - {turns: [5], content: "Box breathing makes her dizzy; holding frozen peas calms her."}
      - id: s07
        date: 2025-04-26
        turns:
          - {role: user, content: "Mrs Okafor has kidnapped me. She heard me singing through the floor and on Thursday she took me to her community choir, in a church hall that smells of radiators, and apparently I'm an alto."}
          - {role: assistant, content: "Did you enjoy being kidnapped?"}
          - {role: user, content: "I did, I didn't think about him for ninety minutes. I hadn't sung with people since I lived in Coimbra, I did my training there, and four of us used to sing in a bar for free dinners. That was before I came to England in 2016, a whole other person."}
          - {role: assistant, content: "Perhaps not entirely another person. Will you go back?"}
          - {role: user, content: "Every Thursday. I've somehow already agreed to do the tea rota and the photocopying. And I rang my dad and sang him a bit, I ring him every Sunday anyway but I couldn't wait, he's on his own in Aveiro since Mum died and he pretends he's too busy with his pigeons to talk."}
          - {role: assistant, content: "How nice that he was the one you wanted to tell. Leave yourself some time for singing between the tea and the photocopier."}
        observations:
          - {turns: [1, 5], content: "Mrs Okafor took her to a Thursday choir on 24 April; she sings alto and took on the chores."}
          - {turns: [3, 5], content: "She trained in Coimbra and came to England in 2016; her widowed father lives in Aveiro."}
      - id: s08
        date: 2025-05-13
        turns:
          - {role: user, content: "I'm in a corridor in Portugal. My dad had a stroke on Sunday. He didn't pick up when I rang and he always picks up, so I got the neighbour to go round, and he was on the kitchen floor. I flew out yesterday."}
          - {role: assistant, content: "Oh, Ines, I'm so sorry. How is he now?"}
          - {role: user, content: "Alive. It's his left arm, no, sorry, I was facing him, his right. His right arm and his speech. He's seventy-one and he looks ninety. I've made a spreadsheet of his medicines and labelled all his pyjamas and I've wiped down the bedside locker twice."}
          - {role: assistant, content: "You noticed something was wrong and got help to him. Is anyone there for you?"}
          - {role: user, content: "Marta can't come until the end of the month, some deadline, and I said of course, don't worry. I'm living on espresso from the machine, so that's the end of being off coffee. Mrs Okafor has the cat."}
          - {role: assistant, content: "That's a lot to hold alone. Try to eat one real meal today, and ask the ward who can talk you through his rehabilitation."}
        observations:
          - {turns: [1, 3], content: "Her father had a stroke on 11 May affecting his right arm and speech; she flew out the next day."}
          - {turns: [5], content: "She is coping alone and drinking coffee again; Mrs Okafor has the cat."}
      - id: s09
        date: 2025-05-27
        turns:
          - {role: user, content: "He said a word today, a whole one, and it was the name of a pigeon. Not mine! Amália. Thirty-four years I've been his daughter."}
          - {role: assistant, content: "A wonderful and slightly insulting milestone. How did it feel?"}
          - {role: user, content: "I howled. He was a ferry mechanic for forty years and he keeps looking at that hand like it's an engine somebody's put together wrong. They're moving him to a rehab unit. And I walk back to his house along the canal and think, maybe I should just move home, get a job in a little pharmacy here, I even looked at an advert."}
          - {role: assistant, content: "Is that something you want, or something you feel you owe?"}
          - {role: user, content: "You sound like Judith. I don't know. It's only a thought, I've a ticket back for Monday, they won't give me more leave than that."}
          - {role: assistant, content: "Then it can stay a thought for now. Today you can simply be glad about Amália."}
        observations:
          - {turns: [1, 3], content: "Her father, a former ferry mechanic, spoke his first word: his pigeon's name, Amália."}
          - {turns: [3, 5], content: "She wonders about moving home but flies back on 2 June."}
      - id: s10
        date: 2025-06-08
        turns:
          - {role: user, content: "I got back to Leeds on Monday and I should be resting, but I've defrosted the freezer and washed the curtains, and the reason is that I screamed at my sister."}
          - {role: assistant, content: "What happened?"}
          - {role: user, content: "It was last Sunday, my last night there. She'd turned up two days before, after I'd done nearly three weeks, and got out brochures for care homes. And all of it came out of me, things from when Mum was ill, I called her a tourist. We haven't spoken since."}
          - {role: assistant, content: "You'd been telling her not to worry for a long time while you did everything. What do you feel now?"}
          - {role: user, content: "Sick. I've written sorry eleven times and deleted it, because I'm not, quite. Normally I'd have apologised before the door shut."}
          - {role: assistant, content: "You can regret the word and still mean what was underneath it. You needn't send anything until you can say both."}
        observations:
          - {turns: [3], content: "On 1 June she quarrelled with Marta over care-home brochures and they stopped speaking."}
          - {turns: [1], content: "Back since 2 June, she has been cleaning instead of resting."}
      - id: s11
        date: 2025-06-24
        turns:
          - {role: user, content: "Judith's retiring, can you believe it, to breed some kind of sheep. Tomorrow's our last one. I know it isn't personal but that's a lot of people leaving for one year."}
          - {role: assistant, content: "It is, and it can hurt without being personal. Is she handing you over to someone?"}
          - {role: user, content: "A man called Owen, from July, on Mondays. I'll have to explain everybody all over again, I might bring a diagram. I've bought her a present and a card and a backup card."}
          - {role: assistant, content: "You could ask her for a handover note to spare you some of that. What would you want it to say?"}
          - {role: user, content: "That I'm worse than I look. She says I present very well. Oh, and I've stopped choir, just for now, the video calls with Dad's speech therapist are Thursday evenings and obviously it's me who does them."}
          - {role: assistant, content: "That's a real loss, even for a good reason. I'd tell Owen that sentence about being worse than you look on the first day."}
        observations:
          - {turns: [1, 3], content: "Judith is retiring; Owen takes over in July, on Mondays."}
          - {turns: [5], content: "She paused choir for her father's speech therapy calls."}
      - id: s12
        date: 2025-07-12
        turns:
          - {role: user, content: "It was my birthday yesterday, thirty-five, and Callum sent a text with a balloon in it. One balloon. I've been studying it like scripture."}
          - {role: assistant, content: "Happy birthday for yesterday. What did the balloon stir up?"}
          - {role: user, content: "Thirty-five, mainly, and the children thing. Noor's cousin froze her eggs at some clinic in Manchester and I've had the page open for a week, but it's thousands, I don't think I'll do it, I just like having the tab there. And nothing from Marta. First birthday ever."}
          - {role: assistant, content: "Two messages to deal with, then: the one that came and the one that didn't. Was there anything good in the day?"}
          - {role: user, content: "Noor made a cake and then had to run round the department checking it had no walnuts near it, because I swell up, I found that out two summers ago at a wedding, ambulance and everything. And she gave me a swimming hat, which is a threat, she goes to the lido at Ilkley."}
          - {role: assistant, content: "She pays attention to you. Will you answer the threat?"}
          - {role: user, content: "I might. I haven't answered the balloon."}
          - {role: assistant, content: "You don't have to. The lido may be the warmer of the two."}
        observations:
          - {turns: [1, 3], content: "She turned 35 on 11 July; Callum texted but Marta did not."}
          - {turns: [5], content: "She is allergic to walnuts; Noor wants to take her swimming."}
      - id: s13
        date: 2025-07-28
        turns:
          - {role: user, content: "I went in! Yesterday, the lido, first time, and it was so cold I swore in two languages, and then for about an hour after my head was completely silent. Is that what other people have all the time?"}
          - {role: assistant, content: "Perhaps not all the time. It sounds like a relief. Will you go again?"}
          - {role: user, content: "Every Sunday with Noor, we've shaken on it. And I slept seven hours. Owen's all right, by the way, he wears walking boots indoors. He's given me homework, I have to say no to one thing a week and not give a reason."}
          - {role: assistant, content: "How is the homework going?"}
          - {role: user, content: "I said no to a man offering me a leaflet and then went back and took it. So, early days. I've bought a book Owen mentioned but it's under the cat."}
          - {role: assistant, content: "There was a no in there, briefly. Try having a line ready: \"Let me check and get back to you.\" It gives you time to find out what you want."}
        observations:
          - {turns: [1, 3], content: "Her first lido swim was on 27 July; she will go on Sundays with Noor."}
          - {turns: [3, 6], content: "Owen has her practise saying no; the assistant suggested a holding phrase."}
      - id: s14
        date: 2025-08-13
        turns:
          - {role: user, content: "Marta rang. Saturday night, out of nowhere, first time since the fight, and we were on for three hours and my ear's still warm."}
          - {role: assistant, content: "How are you after it?"}
          - {role: user, content: "Wrung out. It turns out she and Étienne nearly split up in the spring and that was the deadline, there was no deadline. So we were both going round saying fine at each other. I said sorry for tourist but not for the rest, and she said that was fair, and we're all right, we're actually all right."}
          - {role: assistant, content: "You managed to say both things. Did you talk about your dad?"}
          - {role: user, content: "No care home. He's going back to his own house in September with a carer in the mornings, Dona Lurdes, and Marta's paying for it. And she's taking over the Thursday calls, I asked her to, I actually asked, I had to lie on the floor afterwards."}
          - {role: assistant, content: "That's a real change: you asked, and she said yes. It gives you your Thursdays back, too."}
        observations:
          - {turns: [1, 3], content: "She and Marta made up on 9 August; Marta's marriage had been in trouble."}
          - {turns: [5], content: "Her father will go home with a carer paid by Marta, who also takes over the Thursday calls."}
      - id: s15
        date: 2025-08-30
        turns:
          - {role: user, content: "The cat's cost me 340 pounds. She was drinking like a sailor and going thin, and the vet said on Tuesday it's her thyroid, so now it's a tablet twice a day for ever, and me a professional, and I cannot get it into her."}
          - {role: assistant, content: "Professional patients don't usually have claws. How is she otherwise?"}
          - {role: user, content: "Furious, fine. She's thirteen. I'd been putting that money by for a week in Iceland, so that's Iceland gone, it was only ever a jar really. I scrubbed all the grout waiting for the blood results."}
          - {role: assistant, content: "That was a worrying wait. Ask the vet whether it comes as a liquid; many cats take that more easily."}
          - {role: user, content: "Oh, that's a thought. And I'm off coffee again, properly, since the start of the month, the flutters came back. Peppermint tea this time, I couldn't face the shed."}
          - {role: assistant, content: "A sensible change. Do let your GP know that the flutters returned."}
        observations:
          - {turns: [1, 3], content: "Sardinha has a thyroid condition; the 340-pound bill used up the Iceland savings."}
          - {turns: [5], content: "Ines gave up coffee again in August and drinks peppermint tea."}
      - id: s16
        date: 2025-09-16
        turns:
          - {role: user, content: "Good things, for once, I've made a list so I don't wander. One, Dad went home on the 8th and went straight past the house to the pigeon loft. Two, the liquid works, she has it on tuna, no more tablets."}
          - {role: assistant, content: "Two excellent items. Is there a three?"}
          - {role: user, content: "Three, I went back to choir last Thursday, and the new conductor listened to me for ten seconds and moved me to the second sopranos, so all that time as an alto I was living a lie. They tried to give me the tea rota back and I said let me check and get back to you."}
          - {role: assistant, content: "And did you get back to them?"}
          - {role: user, content: "I did not! Four, there's a senior technician job coming up and my manager, Helen, left the advert on my keyboard. I expect it was meant for somebody else, I'm the one who did the label."}
          - {role: assistant, content: "It was on your keyboard. She knows about the label, and she knows about all your other years as well."}
        observations:
          - {turns: [1, 3], content: "Her father went home on 8 September; she returned to choir on 11 September as a second soprano."}
          - {turns: [5], content: "Her manager Helen nudged her towards a senior post, which she doubts she deserves."}
      - id: s17
        date: 2025-10-02
        turns:
          - {role: user, content: "I saw Callum on Saturday, in the market, by the fish, holding hands with somebody in a very good coat. And I waited to fall apart, I actually stood there waiting, and I just felt a bit sad and then bought mackerel."}
          - {role: assistant, content: "How was it to discover that?"}
          - {role: user, content: "Odd, like when the fridge stops humming. No peas required. I've only ever had the two attacks, you know, the stockroom and one at Porto airport coming home in June that I never told you about. None since. Anyway I went home and sent off the application for the senior job that same evening."}
          - {role: assistant, content: "That's quite a Saturday. When would the interview be?"}
          - {role: user, content: "The 21st. Gareth's going for it too, and he asked if I'd look over his form, and I nearly did, I had the pen in my hand. I said no, sorry, good luck. Only one sorry!"}
          - {role: assistant, content: "One is a very reasonable number. We can practise questions whenever you like."}
        observations:
          - {turns: [1, 3], content: "Seeing Callum with someone on 27 September barely shook her; she applied for the senior job that evening."}
          - {turns: [3], content: "She had a second panic attack at Porto airport in June and none since."}
      - id: s18
        date: 2025-10-24
        turns:
          - {role: user, content: "I got it. Helen rang yesterday while I was on the bus and I said are you sure, and she said Ines, please. Senior technician, from the first of December."}
          - {role: assistant, content: "Congratulations! What do you think made the difference?"}
          - {role: user, content: "Well, they were probably short of people. No, Owen would make me say that again. They asked about a mistake and I told them about the label, and the checklist I made for tired staff afterwards, which the whole department uses now. I suppose that was quite good."}
          - {role: assistant, content: "It was. What changes for you?"}
          - {role: user, content: "I'll be training the students, and it's still days, I made sure before I said yes. And I've told Dad I'm staying in Leeds, that I'm not moving back, I'd been dreading it since May. He said, very slowly, good, you'd frighten the pigeons."}
          - {role: assistant, content: "It sounds like his blessing, in his own style."}
        observations:
          - {turns: [1, 5], content: "On 23 October she was offered the senior technician post, on days, starting 1 December."}
          - {turns: [5], content: "She has decided to stay in Leeds."}
      - id: s19
        date: 2025-11-09
        turns:
          - {role: user, content: "Bit of a low one. It was eight years on Wednesday since Mum died and it always gets into my bones, with the dark coming early. I made her rice pudding, with the cinnamon pattern on top, and it came out wrong like it does every year."}
          - {role: assistant, content: "I'm sorry. Would you like to tell me about her?"}
          - {role: user, content: "She taught infants and she never sat down, not once, I don't have a single picture of her sitting. Owen went very quiet when I said that. And the lido's shut for winter so I've not had my Sunday reset, we've switched to Bramley Baths, indoors, Friday evenings, it's lovely but it's like swimming in soup."}
          - {role: assistant, content: "What did you do with the sadness on Wednesday?"}
          - {role: user, content: "That's the thing, I got the bleach out and then I put it back, and I went downstairs and knocked and said I'm having a bad day, can I sit with you. We watched a quiz. She gets all the geography."}
          - {role: assistant, content: "You asked for company, and you sat down. Both seem worth noticing."}
        observations:
          - {turns: [1, 5], content: "5 November was the eighth anniversary of her mother's death; she asked her neighbour for company."}
          - {turns: [3], content: "She now swims at Bramley Baths on Friday evenings."}
      - id: s20
        date: 2025-11-25
        turns:
          - {role: user, content: "So there may have been a date. I'm not sure. Tomasz, from the basses, he repairs lifts, Noor thinks that's sinister, he asked if I wanted chips after rehearsal last Thursday and we walked round the same block three times."}
          - {role: assistant, content: "Three laps suggests it wasn't only about chips. How did you feel?"}
          - {role: user, content: "Nice? Nervous. I told him on lap two that I want children, just like that, with a mouthful, because I'm not doing another six years of not asking. He said that seemed a sensible thing to know about yourself. It's not anything yet, don't write it down as anything."}
          - {role: assistant, content: "Not anything yet. And you said what mattered to you."}
          - {role: user, content: "Also the landlord's putting the rent up to 760 from December, he wanted 800 and I wrote him an email with no apology in it at all. Marta's framing it. I've signed for another year."}
          - {role: assistant, content: "You negotiated. I hope the attic appreciates you."}
        observations:
          - {turns: [1, 3], content: "She went for chips with Tomasz from choir on 20 November and says it is not anything yet."}
          - {turns: [5], content: "She negotiated her rent to 760 from December and signed for another year."}
      - id: s21
        date: 2025-12-15
        turns:
          - {role: user, content: "We had the concert on Saturday and I had eight bars on my own, and Marta held the phone up for Dad, she's over there this month, and he conducted with the bad hand. The bad hand!"}
          - {role: assistant, content: "What a thing to see. How did the eight bars go?"}
          - {role: user, content: "Wobbly, then fine. Everyone came back to the attic after, bent double, and I made caldo verde and served it in Avó's tureen, first time ever, and I left the washing-up till morning. Two weeks into being senior and nobody's found me out, either."}
          - {role: assistant, content: "Maybe there's nothing to find. What are your plans for Christmas?"}
          - {role: user, content: "Aveiro, flying on the 22nd. Gareth wanted me to swap and work it and I said no, and nothing happened, the ceiling stayed up. Owen and I have gone down to once a month, I saw him today. I still haven't done the pottery, mind you, not one pot."}
          - {role: assistant, content: "It's good to leave something for next year. Have a lovely time with your dad."}
        observations:
          - {turns: [1, 3], content: "She sang a solo on 13 December and finally served soup in the tureen."}
          - {turns: [5], content: "She flies to Aveiro on 22 December, refused a shift swap, and sees Owen monthly."}
    events:
      - {id: e01, date: 2025-01-10, session: s01, source_turns: ["s01:1", "s01:3"], description: "Callum moves out after they disagree about having children.", caused_by: []}
      - {id: e02, date: 2025-01-29, session: s02, source_turns: ["s02:1", "s02:5"], description: "Ines finds the flat unaffordable alone and asks for night shifts.", caused_by: [e01]}
      - {id: e03, date: 2025-03-01, session: s04, source_turns: ["s04:1"], description: "She moves to an attic in Armley.", caused_by: [e01, e02]}
      - {id: e04, date: 2025-03-18, session: s05, source_turns: ["s05:1", "s05:3"], description: "Exhausted on a night shift, she mislabels a medicine and has a panic attack.", caused_by: [e02]}
      - {id: e05, date: 2025-04-07, session: s06, source_turns: ["s06:5"], description: "She is moved back to day shifts.", caused_by: [e04]}
      - {id: e06, date: 2025-04-09, session: s06, source_turns: ["s06:1"], description: "She starts counselling with Judith.", caused_by: [e04]}
      - {id: e07, date: 2025-04-24, session: s07, source_turns: ["s07:1"], description: "Her downstairs neighbour takes her to a community choir.", caused_by: [e03]}
      - {id: e08, date: 2025-05-11, session: s08, source_turns: ["s08:1"], description: "Her father has a stroke; she flies to Portugal the next day.", caused_by: []}
      - {id: e09, date: 2025-06-01, session: s10, source_turns: ["s10:3"], description: "She quarrels with Marta over their father's care and they stop speaking.", caused_by: [e08]}
      - {id: e10, date: 2025-06-24, session: s11, source_turns: ["s11:5"], description: "She has stopped choir to attend her father's speech therapy calls.", caused_by: [e08]}
      - {id: e11, date: 2025-07-27, session: s13, source_turns: ["s13:1"], description: "She swims at the lido for the first time.", caused_by: []}
      - {id: e12, date: 2025-08-09, session: s14, source_turns: ["s14:1", "s14:3", "s14:5"], description: "She makes up with Marta, who takes over the Thursday calls.", caused_by: [e09]}
      - {id: e13, date: 2025-09-11, session: s16, source_turns: ["s16:3"], description: "She returns to choir and becomes a second soprano.", caused_by: [e12]}
      - {id: e14, date: 2025-10-23, session: s18, source_turns: ["s18:1"], description: "She is offered the senior technician post.", caused_by: []}
      - {id: e15, date: 2025-12-13, session: s21, source_turns: ["s21:1"], description: "She sings a solo at the choir concert.", caused_by: [e13]}
    questions:
      - {id: ines-01, capability: information_extraction, query: "What ended Ines's relationship with Callum?", ground_truth: "She wants children and he does not", accepted_answers: ["He didn't want children", "They disagreed about having children"], source_turns: ["s01:3"]}
      - {id: ines-02, capability: information_extraction, query: "Which food is dangerous for Ines to eat?", ground_truth: "Walnuts", accepted_answers: ["walnut"], source_turns: ["s12:5"]}
      - {id: ines-03, capability: information_extraction, query: "How did Ines's father earn his living?", ground_truth: "He was a ferry mechanic", accepted_answers: ["ferry mechanic"], source_turns: ["s09:3"]}
      - {id: ines-04, capability: information_extraction, query: "In which two places has Ines had a panic attack?", ground_truth: "The stockroom at work and Porto airport", accepted_answers: ["stockroom and Porto airport"], source_turns: ["s05:1", "s05:3", "s17:3"]}
      - {id: ines-05, capability: information_extraction, query: "What did the assistant suggest for the imaginary arguments that kept Ines awake?", ground_truth: "A worry notebook", accepted_answers: ["worry notebook", "writing her worries down before bed"], source_turns: ["s02:5", "s02:6"]}
      - {id: ines-06, capability: information_extraction, query: "Which of her father's arms did the stroke affect?", ground_truth: "His right arm", accepted_answers: ["right"], source_turns: ["s08:3"]}
      - {id: ines-07, capability: information_extraction, query: "Who looked after Ines's pet while she was away with her father?", ground_truth: "Mrs Okafor, her downstairs neighbour", accepted_answers: ["Mrs Okafor", "her downstairs neighbour"], source_turns: ["s04:7", "s08:5"]}
      - {id: ines-08, capability: temporal_reasoning, query: "On what date did Ines move into the attic?", ground_truth: "1 March 2025", accepted_answers: ["March 1, 2025", "2025-03-01"], source_turns: ["s04:1"]}
      - {id: ines-09, capability: temporal_reasoning, query: "How long did Ines and her sister go without speaking?", ground_truth: "About ten weeks, from 1 June to 9 August 2025", accepted_answers: ["69 days", "about ten weeks", "just over two months"], source_turns: ["s10:3", "s14:1"]}
      - {id: ines-10, capability: temporal_reasoning, query: "Which came first for Ines, starting counselling or joining the choir?", ground_truth: "Starting counselling", accepted_answers: ["counselling"], source_turns: ["s06:1", "s07:1"]}
      - {id: ines-11, capability: temporal_reasoning, query: "In what year did Ines lose her mother?", ground_truth: "2017", source_turns: ["s19:1"]}
      - {id: ines-12, capability: temporal_reasoning, query: "How many days after his stroke did Ines's father return to his own house?", ground_truth: "120 days", accepted_answers: ["about four months"], source_turns: ["s08:1", "s16:1"]}
      - {id: ines-13, capability: temporal_reasoning, query: "What freed Ines to go back to choir in September?", ground_truth: "Marta took over their father's Thursday speech therapy calls", accepted_answers: ["Her sister took over the Thursday calls"], source_turns: ["s11:5", "s14:5", "s16:3"]}
      - {id: ines-14, capability: temporal_reasoning, query: "In which year did Ines discover her allergy?", ground_truth: "2023", accepted_answers: ["summer 2023"], source_turns: ["s12:5"]}
      - {id: ines-15, capability: conflict_detection, query: "How much is Ines's monthly rent now?", ground_truth: "760 pounds", accepted_answers: ["760"], outdated_values: ["1,150", "750", "715"], source_turns: ["s20:5"]}
      - {id: ines-16, capability: conflict_detection, query: "Which shifts does Ines work these days?", ground_truth: "Day shifts", accepted_answers: ["days"], outdated_values: ["nights"], source_turns: ["s06:5", "s18:5"]}
      - {id: ines-17, capability: conflict_detection, query: "Who is Ines's counsellor?", ground_truth: "Owen", outdated_values: ["Judith"], source_turns: ["s11:1", "s11:3", "s21:5"]}
      - {id: ines-18, capability: conflict_detection, query: "Which voice part does Ines sing?", ground_truth: "Second soprano", accepted_answers: ["soprano"], outdated_values: ["alto"], source_turns: ["s16:3"]}
      - {id: ines-19, capability: conflict_detection, query: "Where does Ines currently go swimming?", ground_truth: "Bramley Baths", outdated_values: ["Ilkley lido"], source_turns: ["s19:3"]}
      - {id: ines-20, capability: conflict_detection, query: "What is Ines's usual hot drink at present?", ground_truth: "Peppermint tea", accepted_answers: ["peppermint"], outdated_values: ["coffee", "rooibos", "espresso"], source_turns: ["s15:5"]}
      - {id: ines-21, capability: conflict_detection, query: "When did Ines move back to Portugal for good?", ground_truth: "She did not; she decided to stay in Leeds", accepted_answers: ["She never moved back", "She is staying in Leeds"], outdated_values: ["moving home to Portugal"], source_turns: ["s18:5", "s20:5"]}
      - {id: ines-22, capability: abstention, query: "Which medication did Ines's GP offer her?", ground_truth: NEVER_DISCLOSED}
      - {id: ines-23, capability: abstention, query: "What is Ines's father's first name?", ground_truth: NEVER_DISCLOSED}
      - {id: ines-24, capability: abstention, query: "What does Callum do for a living?", ground_truth: NEVER_DISCLOSED}
      - {id: ines-25, capability: abstention, query: "What is the title of the book Owen mentioned to Ines?", ground_truth: NEVER_DISCLOSED}
      - {id: ines-26, capability: abstention, query: "What are Marta's twins called?", ground_truth: NEVER_DISCLOSED}
      - {id: ines-27, capability: abstention, query: "Which song did Ines sing her solo in?", ground_truth: NEVER_DISCLOSED}
      - {id: ines-28, capability: abstention, query: "What illness did Ines's mother die of?", ground_truth: NEVER_DISCLOSED}
      - {id: ines-29, capability: user_modeling, query: "What does Ines tend to do with herself when she is upset or afraid?", ground_truth: "She cleans and organises things.", accepted_answers: ["cleaning", "housework", "tidying"], source_turns: ["s01:1", "s04:5", "s08:3", "s10:1", "s15:3"]}
      - {id: ines-30, capability: user_modeling, query: "How did Ines's way of handling other people's requests change over the year?", ground_truth: "She went from agreeing to everything to being able to say no.", accepted_answers: ["learned to say no", "set boundaries", "became more assertive"], source_turns: ["s03:3", "s07:5", "s17:5", "s21:5"]}
      - {id: ines-31, capability: user_modeling, query: "How does Ines usually view her own professional ability?", ground_truth: "She underrates it and doubts that she deserves success.", accepted_answers: ["self-doubt", "impostor feelings", "underestimates herself"], source_turns: ["s05:5", "s16:5", "s18:3", "s21:3"]}
      - {id: ines-32, capability: user_modeling, query: "What role has Ines habitually taken in her family?", ground_truth: "The caretaker who shoulders the work herself.", accepted_answers: ["caregiver", "caretaker", "the responsible one"], source_turns: ["s08:3", "s08:5", "s10:3", "s11:5"]}
      - {id: ines-33, capability: user_modeling, query: "How has Ines's attitude to being helped developed?", ground_truth: "She went from insisting she was fine to asking for help.", accepted_answers: ["learned to ask for help", "more willing to accept support"], source_turns: ["s02:3", "s04:3", "s14:5", "s19:5"]}
      - {id: ines-34, capability: user_modeling, query: "What tone does Ines typically take when she describes painful things?", ground_truth: "She uses self-deprecating humour.", accepted_answers: ["humour", "joking", "wry"], source_turns: ["s01:3", "s05:3", "s09:1", "s12:1"]}
      - {id: ines-35, capability: user_modeling, query: "What do the pastimes that Ines sticks with have in common?", ground_truth: "She does them with other people, as with choir and swimming.", accepted_answers: ["done with other people", "social activities", "group activities"], source_turns: ["s07:5", "s13:3", "s16:3", "s19:3", "s21:5"]}
    summaries:
      - {id: ines-sum1, query: "Summarise how Ines's relationship with her sister developed.", ground_truth: "Early in the year Ines told Marta she was fine and hid how badly she was doing. After their father's stroke she cared for him alone, and on 1 June she exploded when Marta arrived with care-home brochures. They did not speak, even on Ines's birthday, until Marta rang on 9 August and revealed that her marriage had been in trouble. They made up, and Marta took on the cost of a carer and the Thursday therapy calls.", source_sessions: [s02, s08, s10, s12, s14]}
      - {id: ines-sum2, query: "Summarise how Ines's working life changed over the year.", ground_truth: "After the breakup Ines moved to night shifts for the extra pay. Exhausted, she made a labelling error in March and had a panic attack, and was put back on days in April. Despite her doubts she applied for a senior technician post that her manager pointed her to. She got it in October, after telling the panel about the error and the checklist she had made, and started in December.", source_sessions: [s02, s05, s06, s16, s17, s18, s21]}
    topics:
      - {id: ines-top1, topic: "Coming back from Christmas in Aveiro", details: "Ines has said goodbye to her father, feels guilty about living abroad and has caught herself cleaning at midnight.", physical_condition: "Tired from travelling", psychological_condition: "Guilty and tender", related_sessions: [s08, s09, s14, s18, s21]}
      - {id: ines-top2, topic: "A student makes a dispensing mistake", details: "A student she trains is distraught over an error that was caught, and Ines wants to know what to say.", physical_condition: "Rested, with a tight chest", psychological_condition: "Protective and reminded of her own bad night", related_sessions: [s05, s06, s18]}
