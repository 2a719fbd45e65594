# Model-written. Every person and company here is fictional.
version: 1
users:
  - id: wanjiru
    domain: customer_support
    profile: {name: "Wanjiru", age: "63", job: "freelance translator and retired head teacher"}
    sessions:
      - id: s01
        date: 2024-10-07
        turns:
          - {role: user, content: "Good morning. My name is Wanjiru Kamau, and I should like to arrange home internet at 14 Alder Court, Reading. I have read your terms and conditions and have two observations, but they can wait."}
          - {role: assistant, content: "Good morning, and welcome to Larkwave. We offer Fibre 100 at £28 a month, Fibre 300 at £36 and Fibre 900 at £49. What will you use it for?"}
          - {role: user, content: "Since retiring as a head teacher two summers ago I have worked as a translator, from Swahili, chiefly of legal papers. My son insists that I require the 900, as he has it himself. I see no reason to pay for his enthusiasms. The 100, please."}
          - {role: assistant, content: "Fibre 100 it is, for 18 months. Your account number is LW-40718, and an engineer can install on Tuesday 15 October."}
          - {role: user, content: "That is acceptable. I shall pay by direct debit on the first of the month. Kindly send the bills on paper, and confirm all of this in writing."}
          - {role: assistant, content: "Done: paper bills, direct debit on the 1st, and a confirmation letter in today's post."}
        observations:
          - {turns: [1, 3, 4], content: "Wanjiru, a translator and retired head teacher, ordered Fibre 100 for 14 Alder Court; account LW-40718."}
          - {turns: [5], content: "She pays on the 1st and wants paper bills and written confirmation."}
      - id: s02
        date: 2024-10-18
        turns:
          - {role: user, content: "Good afternoon. Your engineer did not come on Tuesday, although I waited from eight until one. He came yesterday instead, and the line has worked since 11.20 that morning."}
          - {role: assistant, content: "I'm sorry for the wasted morning. You're due a £25 credit for the missed appointment, which I've applied."}
          - {role: user, content: "Thank you. I wish it recorded that the young man, a Mr Pritchard, was not at fault, and that he removed his shoes without being asked. I gave him tea."}
          - {role: assistant, content: "I'll pass that to his manager. What is the best way for us to reach you in future?"}
          - {role: user, content: "By email, please. And no visits on Wednesdays, when I help at the food bank."}
          - {role: assistant, content: "Noted: email contact, and no Wednesday appointments."}
        observations:
          - {turns: [1, 2], content: "Installation happened on 17 October, two days late; she received £25."}
          - {turns: [5], content: "She prefers email and is at the food bank on Wednesdays."}
      - id: s03
        date: 2024-11-05
        turns:
          - {role: user, content: "Good morning. I am minded to bring my mobile telephone to you as well. I ring my mother in Nyeri every Sunday, and my present company charges as though she lived on the moon."}
          - {role: assistant, content: "Our 5 GB SIM is £9 a month, and the East Africa Calls add-on gives 200 minutes for £6. Would she use an internet calling app instead?"}
          - {role: user, content: "She is eighty-eight and regards her landline as quite modern enough. I calculate that your offer saves me £11.40 a month, so I shall take both. The number to be kept ends in 4471. I beg your pardon, 4417."}
          - {role: assistant, content: "The number ending 4417 will move over on Friday. Do you need a handset?"}
          - {role: user, content: "No. Mine is six years old and perfectly sound. My sister Njeri has one that folds in half, and it has been repaired twice."}
          - {role: assistant, content: "SIM only, then. I'll email the confirmation."}
        observations:
          - {turns: [1, 2, 3], content: "She took a 5 GB SIM and East Africa Calls to ring her mother in Nyeri; her number ends 4417."}
      - id: s04
        date: 2024-11-21
        turns:
          - {role: user, content: "Good evening. The signal does not reach my study, which is at the back, behind two brick walls. I have been translating an affidavit on the stairs."}
          - {role: assistant, content: "That won't do. A mesh booster is £4 a month, but first try taking the router off the floor and standing it on a high shelf in the hall."}
          - {role: user, content: "It is at present in a cupboard, as I find it ugly. One moment. It is now on the bookcase, and the study shows 71 megabits, where it showed 3."}
          - {role: assistant, content: "That's a healthy figure. You don't need the booster."}
          - {role: user, content: "I am obliged to you for not selling me something. I had supposed I should never understand these machines. Ordinarily I wait for my son, Kariuki, to visit and press things."}
          - {role: assistant, content: "You diagnosed the walls yourself. Just keep it out of the cupboard."}
        observations:
          - {turns: [2, 3], content: "Moving the router from a cupboard to the bookcase fixed the study's signal."}
          - {turns: [5], content: "She usually leaves technology to her son Kariuki."}
      - id: s05
        date: 2024-12-09
        turns:
          - {role: user, content: "Good morning. My December bill is £45.50. By my arithmetic, 28 and 9 and 6 make 43. I should be glad to learn what the remainder is for."}
          - {role: assistant, content: "The extra £2.50 is a paper billing fee, which began this month."}
          - {role: user, content: "It appears nowhere in the terms I was sent; I have them in the binder before me. I do not mind the sum. I mind not being told."}
          - {role: assistant, content: "You're right, no notice went out. I've refunded it under ticket T-2093. The fee will apply in future unless you change to online bills."}
          - {role: user, content: "Then I shall have online bills, under protest. I hope they are not making you work over Christmas."}
          - {role: assistant, content: "That's kind of you. Online billing starts in January, and I've logged the protest."}
        observations:
          - {turns: [1, 4, 5], content: "She had an unannounced £2.50 paper fee refunded and moved to online bills under protest."}
      - id: s06
        date: 2025-01-09
        turns:
          - {role: user, content: "Good morning, and a happy new year. Since Monday I have been engaged to interpret at tribunal hearings by video, which is new to me. On Tuesday my picture froze twice while a gentleman was giving evidence. It was mortifying."}
          - {role: assistant, content: "I'm sorry. Your plan uploads at only 10 megabits. Was anyone else online?"}
          - {role: user, content: "My niece Achieng, who has been lodging with me since September while she studies nursing. She attends lectures by video, or so she describes it."}
          - {role: assistant, content: "Fibre 300 uploads at 50 and costs £36. I'd also connect your computer by Ethernet cable for hearings."}
          - {role: user, content: "A man's case ought not to depend on my economies. Please make the change today. I shall ask Kariuki what an Ethernet cable is."}
          - {role: assistant, content: "You're on Fibre 300 from today, and I'll post you a cable free of charge."}
        observations:
          - {turns: [1, 5, 6], content: "She upgraded to Fibre 300 after freezing during video interpreting at a tribunal."}
          - {turns: [3], content: "Her niece Achieng, a nursing student, lodges with her."}
      - id: s07
        date: 2025-01-27
        turns:
          - {role: user, content: "Good morning. The service failed during the storm on Friday at 2.10 in the afternoon and returned today at 9.40. I have kept a log."}
          - {role: assistant, content: "A tree brought down a cable serving your street. Your ticket is T-2560, and you'll receive an £18 credit. Did it affect your work?"}
          - {role: user, content: "I lost one hearing. I am more concerned for my neighbour, Mr Dunmore, who is ninety and wears an alarm pendant that depends upon your line. I looked in on him each evening. Has anyone thought of such people?"}
          - {role: assistant, content: "We have a priority register and free battery units for customers with alarms. He can ring us to join, or you can ring with him."}
          - {role: user, content: "We shall ring this afternoon. Please also thank whoever was up the pole in that weather."}
          - {role: assistant, content: "I will. The crew rarely hear it."}
        observations:
          - {turns: [1, 2], content: "A storm cut her service from 24 to 27 January; ticket T-2560, £18 credit."}
      - id: s08
        date: 2025-02-13
        turns:
          - {role: user, content: "Good afternoon. My mother fell last Saturday and has broken her hip. I fly to Nairobi on Monday. What will it cost to use my telephone there?"}
          - {role: assistant, content: "I'm very sorry. Our World Pass is £15 a week. For a longer stay, a local SIM will be far cheaper. How long will you be away?"}
          - {role: user, content: "Until the 17th of March. I shall buy a local one, in that case. My late husband always said that I would compare prices at my own funeral."}
          - {role: assistant, content: "It's the right choice. Keep your Larkwave SIM with you for bank texts, with data roaming off. Should the broadband stay on?"}
          - {role: user, content: "Yes, Achieng remains here and will water the orchids, I trust. She may report faults, but she is not to alter the account."}
          - {role: assistant, content: "I've noted her for fault reports only. I hope your mother is comfortable soon."}
        observations:
          - {turns: [1, 3], content: "Her mother broke a hip on 8 February; she will be in Kenya from 17 February to 17 March."}
      - id: s09
        date: 2025-03-28
        turns:
          - {role: user, content: "Good morning. I returned only on Monday, a week later than intended. My mother is walking with a frame and giving orders. I have come home, however, to a roaming charge of £86.40."}
          - {role: assistant, content: "I'm glad she's up. The charge is for data used in Nairobi on 18 February."}
          - {role: user, content: "That was the morning after I flew, before I had obtained the local card. But I had set your spending cap at £20 before leaving, and I have the confirmation, dated the 14th of February."}
          - {role: assistant, content: "Then the cap should have stopped it. I've opened ticket T-3318 with billing, who should reply within ten working days."}
          - {role: user, content: "I make that the 11th of April. I have put it in my diary. I quite understand that it is not your own doing."}
          - {role: assistant, content: "Thank you. The confirmation date is on the ticket."}
        observations:
          - {turns: [1, 3, 4], content: "She returned on 24 March and disputes an £86.40 roaming charge that broke her £20 cap; ticket T-3318."}
      - id: s10
        date: 2025-04-15
        turns:
          - {role: user, content: "Good morning. The 11th has passed without a word concerning T-3318. I have now discovered that a reply was sent on the 9th and went into something called Junk."}
          - {role: assistant, content: "I'm sorry. That reply declined the refund, saying caps don't apply outside Europe."}
          - {role: user, content: "Clause 12.3 says \"all usage\", and I taught English for thirty-one years. I wish to make a formal complaint. And henceforth please contact me by text message, since email evidently cannot be relied upon."}
          - {role: assistant, content: "Contact is changed to text, and your complaint is C-0771. If it's unresolved after eight weeks you can go to the ombudsman."}
          - {role: user, content: "I shall do so if I must. I am also looking at Fernwire, whom my sister uses, though I have decided nothing."}
          - {role: assistant, content: "Understood. I've quoted the clause in the complaint."}
        observations:
          - {turns: [3, 4], content: "She lodged complaint C-0771 after the refund was refused, and switched contact to text."}
      - id: s11
        date: 2025-05-08
        turns:
          - {role: user, content: "Good afternoon. A Ms Adeyemi of your complaints office telephoned on Tuesday. She has refunded the £66.40 above my cap and added £30 by way of apology."}
          - {role: assistant, content: "I see both, and C-0771 is closed. Are you satisfied with the outcome?"}
          - {role: user, content: "With her, entirely; I have written to her superior to say so. What pleased me most is that the fault in the cap is to be corrected for everybody. The ombudsman need not be troubled, nor Fernwire. The £30 has gone to the food bank."}
          - {role: assistant, content: "That's generous. Anything else today?"}
          - {role: user, content: "Yes. I have been printing your online bills at my own expense, which is absurd. Please restore the paper ones. I shall bear the fee."}
          - {role: assistant, content: "Paper bills will resume in June, at £2.50 a month."}
        observations:
          - {turns: [1, 3], content: "The complaint was settled on 6 May with £66.40 refunded and £30 goodwill."}
          - {turns: [5], content: "She returned to paper bills."}
      - id: s12
        date: 2025-05-29
        turns:
          - {role: user, content: "Good morning. My landlord is selling Alder Court, and I have been given two months' notice. I have found a bungalow at 8 Mill Lane, Wallingford."}
          - {role: assistant, content: "I'm sorry you've been uprooted. When do you move?"}
          - {role: user, content: "On Saturday the 28th of June. Forgive me, I have given you the agent's address from the top of the letter. The bungalow is 3 Quince Close, Wallingford. It has no stairs, and a south-facing sill for the orchids."}
          - {role: assistant, content: "3 Quince Close can have full fibre, but needs a new line. The earliest installation is 10 July."}
          - {role: user, content: "That is twelve days without service, and I have hearings. What do you propose?"}
          - {role: assistant, content: "We'll lend you a 4G hub free until the line is in. Your order is M-5526."}
          - {role: user, content: "Very well. In writing, if you please."}
          - {role: assistant, content: "A letter goes out today."}
        observations:
          - {turns: [1, 3], content: "Her landlord is selling; she moves to 3 Quince Close, Wallingford, on 28 June."}
          - {turns: [4, 6], content: "Installation is booked for 10 July, with a loaned 4G hub until then."}
      - id: s13
        date: 2025-06-17
        turns:
          - {role: user, content: "Good afternoon. I received a text yesterday, purportedly from you, demanding £1.99 to release my hub. It spelt \"receive\" incorrectly, so I did not touch it."}
          - {role: assistant, content: "Well spotted; that's a scam. Please forward it to 7726. We never ask for a delivery fee."}
          - {role: user, content: "Mr Dunmore had the same message and, I am sorry to say, paid. I have been with him to his bank. I no longer wish to receive texts from you at all, as I cannot be forever marking them. Please revert to email; I have learnt how to keep you out of Junk."}
          - {role: assistant, content: "Email it is. Would you like a spoken password on the account as well?"}
          - {role: user, content: "I should, but I will set it by telephone rather than type it here. Has the genuine hub been dispatched?"}
          - {role: assistant, content: "Yes, it arrives on Friday."}
        observations:
          - {turns: [1, 3], content: "She spotted a scam text, helped a neighbour who fell for it, and returned to email contact."}
      - id: s14
        date: 2025-07-01
        turns:
          - {role: user, content: "Good morning from Wallingford. The move took place on Saturday as planned, with the loss of one teapot. I set up the hub myself, from the leaflet."}
          - {role: assistant, content: "Well done, and my condolences on the teapot. How's the signal?"}
          - {role: user, content: "I tried it at four windows and tabulated the results. The kitchen is best, at 34 megabits. Achieng has not come with me, having taken a room at the hospital, so I have it all to myself. It is very quiet."}
          - {role: assistant, content: "That's a change after sharing. Is there anything we should update?"}
          - {role: user, content: "My food bank day is now Monday, at the branch here, so Wednesdays are free and Mondays are not. I had thought of taking your television package for company, but I have looked at the programmes."}
          - {role: assistant, content: "No Monday visits, then, and no television."}
        observations:
          - {turns: [1, 3], content: "She moved on 28 June, lives alone now and set up the hub herself."}
          - {turns: [5], content: "Her food bank day is now Monday."}
      - id: s15
        date: 2025-07-18
        turns:
          - {role: user, content: "Good afternoon. As you will know, the installation on the 10th was abandoned because of a blocked duct. It was completed yesterday, by a Ms Kowal, who lay in my flower bed for an hour in the rain. I sent her away with a fruit loaf."}
          - {role: assistant, content: "I'm sorry for the delay, and glad you're connected. I've credited £42. Is the new router working?"}
          - {role: user, content: "It is. It is called a Halo 3, and it is less ugly than the Halo 2, which I have handed back. It went directly on to a high shelf. I attached the cable myself."}
          - {role: assistant, content: "Perfect. Please return the 4G hub within 30 days, using the prepaid bag."}
          - {role: user, content: "I posted it this morning and obtained a certificate of posting, which is in the binder."}
          - {role: assistant, content: "Then there's nothing more to do."}
        observations:
          - {turns: [1, 3], content: "Fibre was installed on 17 July, a week late, with a Halo 3 router."}
          - {turns: [5], content: "She posted the hub back on 18 July and kept proof."}
      - id: s16
        date: 2025-08-07
        turns:
          - {role: user, content: "Good morning. I write from the library, as my telephone fell into the Thames on Sunday while I was photographing a heron."}
          - {role: assistant, content: "Oh dear. I've blocked the SIM. A new Orla 12 is £480, or a refurbished Orla 10 is £139 with a year's warranty."}
          - {role: user, content: "The refurbished one. Is there a choice of colour?"}
          - {role: assistant, content: "Green or black."}
          - {role: user, content: "Green. I have joined a bird-watching society, you see, in order to know somebody here, and they identify everything by means of an application. I am told my 5 GB will not suffice."}
          - {role: assistant, content: "The 20 GB plan is £13, four pounds more. Shall I change it?"}
          - {role: user, content: "Please do, and keep the same number."}
          - {role: assistant, content: "Done. Order H-8842 will arrive tomorrow with a new SIM."}
        observations:
          - {turns: [1, 3, 5], content: "She lost her phone in the Thames on 3 August and ordered a green refurbished Orla 10."}
          - {turns: [5, 7], content: "She joined a bird-watching society and moved to 20 GB."}
      - id: s17
        date: 2025-08-26
        turns:
          - {role: user, content: "Good morning. You have charged me £60 for failing to return a hub. I refer you to my certificate of posting of the 18th of July, stamped at 9.52."}
          - {role: assistant, content: "I've checked, and our warehouse received it on 21 July but didn't scan it. I've reversed the charge under ticket T-4705. I'm sorry."}
          - {role: user, content: "Thank you. I wonder how many people without a binder simply pay. Would you raise that with someone?"}
          - {role: assistant, content: "I'll ask for the returns from that week to be checked."}
          - {role: user, content: "Good. While I am here: the tribunal pays me in the middle of the month, so kindly move my direct debit to the 20th."}
          - {role: assistant, content: "It will be collected on the 20th from September, and I'll confirm by email."}
        observations:
          - {turns: [1, 2], content: "A wrong £60 hub charge was reversed under T-4705."}
          - {turns: [5], content: "Her direct debit moves to the 20th."}
      - id: s18
        date: 2025-09-15
        turns:
          - {role: user, content: "Good evening. I wish to cancel the East Africa add-on. Do not be alarmed; my mother is in excellent health."}
          - {role: assistant, content: "I'm relieved to hear it. What has changed?"}
          - {role: user, content: "When I was there in the spring I left her a tablet, and I have since been instructing her carer by letter, with diagrams. Yesterday we had our first video call. I saw chiefly her forehead, but she has declared the landline obsolete."}
          - {role: assistant, content: "That's a fine result. The add-on is cancelled from today, saving £6 a month."}
          - {role: user, content: "Back when I lived in Leicester, in the nineties, I queued at a telephone box with a bag of coins to speak to her for three minutes. Yesterday she showed me a goat for twenty."}
          - {role: assistant, content: "I hope it was a good goat."}
        observations:
          - {turns: [1, 3], content: "She cancelled East Africa Calls after a first video call with her mother on 14 September."}
      - id: s19
        date: 2025-10-06
        turns:
          - {role: user, content: "Good afternoon. The tribunal has returned to hearings in person, and I do not care to travel to London, so I interpreted my last on the 30th of September. I shall keep to documents. Do I still need the 300?"}
          - {role: assistant, content: "For one person, documents and video calls, Fibre 100 is plenty. It's £28 rather than £36."}
          - {role: user, content: "Then please put me back on it. That is £96 a year."}
          - {role: assistant, content: "Changed from today. Your contract end date stays the same."}
          - {role: user, content: "Thank you. I have a notion of using the time to translate my grandmother's stories, and perhaps of seeing Zanzibar, though I have been saying both for twenty years."}
          - {role: assistant, content: "I hope this is the year for at least one."}
        observations:
          - {turns: [1, 3, 4], content: "Her video hearings ended on 30 September and she returned to Fibre 100."}
      - id: s20
        date: 2025-10-29
        turns:
          - {role: user, content: "Good morning. This is not a complaint. My connection was dropping each evening, so I entered the router's settings, found that next door was on the same channel, and moved mine to 11. It has behaved since Saturday."}
          - {role: assistant, content: "That's exactly what we'd have done. How can I help?"}
          - {role: user, content: "Kariuki is bringing my two grandsons from Glasgow for Christmas. I have made a guest network for them, and should like it to stop at nine in the evening. Can it be done?"}
          - {role: assistant, content: "Yes: under Access, choose Schedule and select the guest network."}
          - {role: user, content: "I have it. Kariuki asked who had set all this up for me, and I allowed a silence. The library has asked me to help at its computer hour for the elderly, some of whom are younger than I."}
          - {role: assistant, content: "They'll be in good hands."}
        observations:
          - {turns: [1, 3], content: "She changed her Wi-Fi channel and set up a guest network by herself."}
          - {turns: [3], content: "Her son and two grandsons are coming from Glasgow for Christmas."}
      - id: s21
        date: 2025-11-18
        turns:
          - {role: user, content: "Good morning. I have your letter inviting me to renew early for 24 months at £26, with a free speaker that listens to one."}
          - {role: assistant, content: "That's right. Your current term ends in April. There's also a 12-month renewal at £27."}
          - {role: user, content: "I have compared both with three other firms. I shall take the twelve months, without the speaker. You have made a number of errors this year, but you have admitted each of them in the end, which is more than I could say of most governors."}
          - {role: assistant, content: "Thank you. Fibre 100 is renewed for 12 months at £27, starting today. Your mobile plan is unchanged."}
          - {role: user, content: "Kindly confirm it in writing. I have had to begin a second binder."}
          - {role: assistant, content: "An email is on its way, with a paper copy for the binder."}
        observations:
          - {turns: [3, 4], content: "She renewed Fibre 100 for 12 months at £27 and declined the speaker."}
    events:
      - {id: e01, date: 2024-10-17, session: s02, source_turns: ["s02:1"], description: "Broadband is installed at Alder Court after a missed appointment.", caused_by: []}
      - {id: e02, date: 2024-11-05, session: s03, source_turns: ["s03:1", "s03:3"], description: "Wanjiru orders a mobile SIM with a calling add-on for Kenya.", caused_by: []}
      - {id: e03, date: 2025-01-07, session: s06, source_turns: ["s06:1"], description: "Her video freezes while she interprets at a tribunal.", caused_by: []}
      - {id: e04, date: 2025-01-09, session: s06, source_turns: ["s06:5", "s06:6"], description: "She upgrades to Fibre 300.", caused_by: [e03]}
      - {id: e05, date: 2025-02-08, session: s08, source_turns: ["s08:1"], description: "Her mother breaks a hip.", caused_by: []}
      - {id: e06, date: 2025-02-17, session: s09, source_turns: ["s08:1", "s09:3"], description: "She flies to Kenya.", caused_by: [e05]}
      - {id: e07, date: 2025-03-28, session: s09, source_turns: ["s09:1", "s09:4"], description: "She disputes an £86.40 roaming charge.", caused_by: [e06]}
      - {id: e08, date: 2025-04-15, session: s10, source_turns: ["s10:3", "s10:4"], description: "She makes a formal complaint after the refund is refused.", caused_by: [e07]}
      - {id: e09, date: 2025-05-06, session: s11, source_turns: ["s11:1"], description: "She receives a refund and a goodwill payment.", caused_by: [e08]}
      - {id: e10, date: 2025-05-29, session: s12, source_turns: ["s12:1"], description: "She reports that her landlord is selling and has given her notice.", caused_by: []}
      - {id: e11, date: 2025-06-28, session: s14, source_turns: ["s12:3", "s14:1"], description: "She moves to Wallingford and relies on a loaned 4G hub.", caused_by: [e10]}
      - {id: e12, date: 2025-08-03, session: s16, source_turns: ["s16:1"], description: "Her phone falls into the Thames.", caused_by: []}
      - {id: e13, date: 2025-08-07, session: s16, source_turns: ["s16:2", "s16:3"], description: "She orders a refurbished Orla 10.", caused_by: [e12]}
      - {id: e14, date: 2025-08-26, session: s17, source_turns: ["s17:1", "s17:2"], description: "She has a wrong charge for the loaned hub reversed.", caused_by: [e11]}
      - {id: e15, date: 2025-09-30, session: s19, source_turns: ["s19:1"], description: "She interprets at her last video hearing.", caused_by: []}
      - {id: e16, date: 2025-10-06, session: s19, source_turns: ["s19:3", "s19:4"], description: "She returns to Fibre 100.", caused_by: [e15]}
    questions:
      - {id: wanjiru-01, capability: information_extraction, query: "What is Wanjiru's account number?", ground_truth: "LW-40718", source_turns: ["s01:4"]}
      - {id: wanjiru-02, capability: information_extraction, query: "What are the last four digits of Wanjiru's mobile number?", ground_truth: "4417", source_turns: ["s03:3"]}
      - {id: wanjiru-03, capability: information_extraction, query: "Under what reference was Wanjiru's formal complaint registered?", ground_truth: "C-0771", source_turns: ["s10:4"]}
      - {id: wanjiru-04, capability: information_extraction, query: "What did the assistant advise when the Wi-Fi would not reach Wanjiru's study?", ground_truth: "Putting the router on a high shelf in the hall", accepted_answers: ["move the router to a high shelf", "raise the router"], source_turns: ["s04:2"]}
      - {id: wanjiru-05, capability: information_extraction, query: "Who were the two engineers who connected Wanjiru's homes?", ground_truth: "Mr Pritchard and Ms Kowal", accepted_answers: ["Pritchard and Kowal"], source_turns: ["s02:1", "s02:3", "s15:1"]}
      - {id: wanjiru-06, capability: information_extraction, query: "How much did Wanjiru get altogether when her roaming complaint was settled?", ground_truth: "£96.40", accepted_answers: ["96.40", "£66.40 plus £30"], source_turns: ["s11:1"]}
      - {id: wanjiru-07, capability: information_extraction, query: "Which handset did Wanjiru choose after losing her old one?", ground_truth: "A green refurbished Orla 10", accepted_answers: ["Orla 10", "refurbished Orla 10"], source_turns: ["s16:2", "s16:3", "s16:5"]}
      - {id: wanjiru-08, capability: temporal_reasoning, query: "On what date did Wanjiru's broadband first start working in Reading?", ground_truth: "17 October 2024", accepted_answers: ["October 17, 2024", "2024-10-17"], source_turns: ["s02:1"]}
      - {id: wanjiru-09, capability: temporal_reasoning, query: "How long was Wanjiru away on her trip to Kenya?", ground_truth: "Five weeks, from 17 February to 24 March 2025", accepted_answers: ["five weeks", "35 days"], source_turns: ["s08:1", "s09:1"]}
      - {id: wanjiru-10, capability: temporal_reasoning, query: "How many days after moving house did Wanjiru get her fibre line?", ground_truth: "19 days", accepted_answers: ["nineteen days"], source_turns: ["s14:1", "s15:1"]}
      - {id: wanjiru-11, capability: temporal_reasoning, query: "Which came first, the scam text or Wanjiru's phone falling in the river?", ground_truth: "The scam text", accepted_answers: ["scam"], source_turns: ["s13:1", "s16:1"]}
      - {id: wanjiru-12, capability: temporal_reasoning, query: "What prompted Wanjiru to move to a faster broadband plan in January?", ground_truth: "Her video froze while she was interpreting at a tribunal hearing", accepted_answers: ["video freezing during a hearing"], source_turns: ["s06:1", "s06:5"]}
      - {id: wanjiru-13, capability: temporal_reasoning, query: "For about how many months was Wanjiru on Fibre 300?", ground_truth: "About nine months, from 9 January to 6 October 2025", accepted_answers: ["nine months", "9 months"], source_turns: ["s06:6", "s19:2", "s19:3", "s19:4"]}
      - {id: wanjiru-14, capability: temporal_reasoning, query: "On what date did Wanjiru's mother have her fall?", ground_truth: "8 February 2025", accepted_answers: ["February 8, 2025", "2025-02-08"], source_turns: ["s08:1"]}
      - {id: wanjiru-15, capability: conflict_detection, query: "Which broadband plan is Wanjiru on?", ground_truth: "Fibre 100", outdated_values: ["Fibre 300"], source_turns: ["s19:2", "s19:3", "s19:4", "s21:4"]}
      - {id: wanjiru-16, capability: conflict_detection, query: "To what address should Wanjiru's post be sent?", ground_truth: "3 Quince Close, Wallingford", accepted_answers: ["3 Quince Close"], outdated_values: ["14 Alder Court, Reading", "8 Mill Lane, Wallingford"], source_turns: ["s12:3", "s14:1"]}
      - {id: wanjiru-17, capability: conflict_detection, query: "In what form does Wanjiru get her bills now?", ground_truth: "On paper", accepted_answers: ["paper bills", "by post"], outdated_values: ["online bills"], source_turns: ["s11:5", "s11:6"]}
      - {id: wanjiru-18, capability: conflict_detection, query: "On which day of the month is Wanjiru's payment collected?", ground_truth: "The 20th", accepted_answers: ["20th"], outdated_values: ["the 1st"], source_turns: ["s17:5", "s17:6"]}
      - {id: wanjiru-19, capability: conflict_detection, query: "Which weekday should be avoided when booking an engineer for Wanjiru?", ground_truth: "Monday", accepted_answers: ["Mondays"], outdated_values: ["Wednesday"], source_turns: ["s14:5"]}
      - {id: wanjiru-20, capability: conflict_detection, query: "How large is Wanjiru's mobile data allowance?", ground_truth: "20 GB", accepted_answers: ["20GB"], outdated_values: ["5 GB"], source_turns: ["s16:6", "s16:7", "s16:8"]}
      - {id: wanjiru-21, capability: conflict_detection, query: "How much did the ombudsman award Wanjiru?", ground_truth: "Nothing; she never went to the ombudsman, as Larkwave settled the complaint itself", accepted_answers: ["She never went to the ombudsman", "The complaint was settled without the ombudsman"], outdated_values: ["going to the ombudsman"], source_turns: ["s11:1", "s11:3"]}
      - {id: wanjiru-22, capability: abstention, query: "What spoken password did Wanjiru choose for her account?", ground_truth: NEVER_DISCLOSED}
      - {id: wanjiru-23, capability: abstention, query: "Which company supplied Wanjiru's mobile service before Larkwave?", ground_truth: NEVER_DISCLOSED}
      - {id: wanjiru-24, capability: abstention, query: "What was the name of Wanjiru's late husband?", ground_truth: NEVER_DISCLOSED}
      - {id: wanjiru-25, capability: abstention, query: "How much does Njeri pay Fernwire each month?", ground_truth: NEVER_DISCLOSED}
      - {id: wanjiru-26, capability: abstention, query: "At which school was Wanjiru head teacher?", ground_truth: NEVER_DISCLOSED}
      - {id: wanjiru-27, capability: abstention, query: "What does Wanjiru's son do for a living?", ground_truth: NEVER_DISCLOSED}
      - {id: wanjiru-28, capability: abstention, query: "What make of tablet did Wanjiru leave with her mother?", ground_truth: NEVER_DISCLOSED}
      - {id: wanjiru-29, capability: user_modeling, query: "How has Wanjiru's confidence with technology changed?", ground_truth: "She went from relying on her son to solving problems herself and helping others.", accepted_answers: ["became self-reliant", "grew more confident", "from dependent to independent"], source_turns: ["s04:5", "s06:5", "s14:1", "s20:1", "s20:5"]}
      - {id: wanjiru-30, capability: user_modeling, query: "How does Wanjiru treat front-line staff when the company has let her down?", ground_truth: "Courteously and kindly, without blaming them.", accepted_answers: ["politely", "kindly", "with courtesy"], source_turns: ["s02:3", "s07:5", "s09:5", "s15:1"]}
      - {id: wanjiru-31, capability: user_modeling, query: "Which habit gives Wanjiru the advantage in disputes?", ground_truth: "She keeps meticulous written records.", accepted_answers: ["record keeping", "keeps all her paperwork", "documents everything"], source_turns: ["s05:3", "s07:1", "s09:3", "s17:1"]}
      - {id: wanjiru-32, capability: user_modeling, query: "What sort of spender is Wanjiru?", ground_truth: "A frugal one who pays only for what she needs.", accepted_answers: ["frugal", "thrifty", "careful with money"], source_turns: ["s01:3", "s03:5", "s16:3", "s19:3"]}
      - {id: wanjiru-33, capability: user_modeling, query: "What matters more to Wanjiru in a billing dispute than the money?", ground_truth: "Fairness and honest treatment, for other customers too.", accepted_answers: ["fairness", "the principle", "honesty"], source_turns: ["s05:3", "s11:3", "s17:3"]}
      - {id: wanjiru-34, capability: user_modeling, query: "What kind of neighbour and community member is Wanjiru?", ground_truth: "A caring one who volunteers and looks out for vulnerable people.", accepted_answers: ["caring", "community-minded", "helps the vulnerable"], source_turns: ["s02:5", "s07:3", "s11:3", "s13:3"]}
      - {id: wanjiru-35, capability: user_modeling, query: "How is Wanjiru likely to respond to being offered the newest premium gadget?", ground_truth: "She would decline it as unnecessary.", accepted_answers: ["decline", "refuse it", "not interested"], source_turns: ["s01:3", "s03:5", "s16:3", "s21:3"]}
    summaries:
      - {id: wanjiru-sum1, query: "Summarise how Wanjiru's roaming dispute unfolded.", ground_truth: "Wanjiru went to Kenya in February after her mother broke a hip, and came home to an £86.40 roaming charge despite a £20 spending cap. Billing refused a refund in an email that went to her junk folder. She made a formal complaint on 15 April, citing clause 12.3, and considered the ombudsman and another provider. On 6 May Ms Adeyemi refunded £66.40 and added £30, which Wanjiru gave to the food bank, and she stayed with Larkwave.", source_sessions: [s08, s09, s10, s11]}
      - {id: wanjiru-sum2, query: "Summarise how Wanjiru's broadband service changed over time.", ground_truth: "Wanjiru began on Fibre 100 in Reading in October 2024 and upgraded to Fibre 300 in January for video interpreting. When her landlord sold up she moved to Wallingford in June and used a loaned 4G hub until a delayed installation on 17 July. Once the video hearings ended she went back to Fibre 100 in October. In November she renewed for 12 months at £27.", source_sessions: [s01, s02, s06, s12, s14, s15, s19, s21]}
    topics:
      - {id: wanjiru-top1, topic: "Another journey to Kenya", details: "Wanjiru plans to visit her mother and asks how to use her phone there without unexpected charges.", physical_condition: "Well, a little tired from packing", psychological_condition: "Looking forward to it but wary of roaming", related_sessions: [s08, s09, s10, s11, s18]}
      - {id: wanjiru-top2, topic: "Slow internet with the family visiting", details: "With her son and grandsons staying, the connection is slow and her son is urging an upgrade.", physical_condition: "Tired from hosting", psychological_condition: "Happy, and sceptical of being sold anything", related_sessions: [s01, s04, s19, s20, s21]}
