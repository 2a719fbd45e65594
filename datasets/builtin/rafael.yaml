# Model-written. Every person and company here is fictional.
version: 1
users:
  - id: rafael
    domain: customer_support
    profile: {name: "Rafael", age: "41", job: "owner of a small coffee roastery and shop"}
    sessions:
      - id: s01
        date: 2025-02-03
        turns:
          - {role: user, content: "Hi, Rafael here, Tordo Coffee Roasters. Signed up to Tillwren on Saturday, need to be taking cards by Friday. Customer waiting so be quick"}
          - {role: assistant, content: "Will do. Which plan are you on, and do you have a reader?"}
          - {role: user, content: "Starter, the $29 one. No reader. One shop, on Alder Street, plus wholesale to some cafes"}
          - {role: assistant, content: "The Tap Mini is $59 and the Counter Pro, with a built-in printer, is $249. Both ship in two days."}
          - {role: user, content: "Mini. Cheapest. Billing stuff goes to my sister Lucia, she does the books on weekends"}
          - {role: assistant, content: "One Tap Mini ordered, and Lucia is your billing contact."}
        observations:
          - {turns: [1, 3, 5], content: "Rafael of Tordo Coffee Roasters joined on Starter on 1 February, ordered a Tap Mini and named his sister Lucia for billing."}
      - id: s02
        date: 2025-02-18
        turns:
          - {role: user, content: "need invoices for wholesale. how"}
          - {role: assistant, content: "Open Invoices, choose New and pick a customer. What payment terms do you want as the default?"}
          - {role: user, content: "30 days. Biggest account is Marlow Hotel, 40 lbs a week of the house blend, Night Heron. Need to bill them back to Feb 7"}
          - {role: assistant, content: "Net 30 is set. A recurring invoice would suit the hotel. I'd also turn on automatic reminders."}
          - {role: user, content: "no reminders. I know these people, I was at the manager's wedding. sorry 14 lbs not 40, dictating this over the roaster"}
          - {role: assistant, content: "Fourteen pounds weekly, reminders off. There's a short setup guide if you'd like it."}
          - {role: user, content: "won't read it. thx"}
          - {role: assistant, content: "Understood. The draft is ready for you."}
        observations:
          - {turns: [3, 5], content: "He invoices on net 30 without reminders; Marlow Hotel buys 14 lb of Night Heron a week."}
      - id: s03
        date: 2025-03-10
        turns:
          - {role: user, content: "Reader dropped out 6 times Saturday. Line out the door. Lost maybe $300, hard to say"}
          - {role: assistant, content: "Sorry about that. Where is it in relation to your router?"}
          - {role: user, content: "router's in the back behind the roaster. old brick building, used to be a shoe repair"}
          - {role: assistant, content: "Brick and steel both block the signal. Move the router to the front and turn on offline mode, under Settings, Payments."}
          - {role: user, content: "did offline. no time to move anything. Gave the regulars their coffee free, not their fault"}
          - {role: assistant, content: "Offline mode will hold payments until it reconnects. The router is still worth ten minutes when you have them."}
        observations:
          - {turns: [1, 3, 5], content: "The reader failed on 8 March because of weak wifi; he enabled offline mode but did not move the router."}
      - id: s04
        date: 2025-03-25
        turns:
          - {role: user, content: "Mini is dead. Went in the sink yesterday, new kid Owen, not his fault I left it on the edge"}
          - {role: assistant, content: "Water damage isn't covered, I'm afraid. Another Mini, or the Counter Pro? The Pro takes a network cable."}
          - {role: user, content: "cable means no dropouts?"}
          - {role: assistant, content: "Right, it wouldn't depend on wifi."}
          - {role: user, content: "fine. Pro. overnight it I don't care what it costs, can't do another day cash only"}
          - {role: assistant, content: "Order TW-20418, arriving tomorrow: $249 plus $35 shipping. It has a two-year warranty."}
        observations:
          - {turns: [1, 5, 6], content: "The Tap Mini fell in the sink on 24 March and he ordered a Counter Pro overnight."}
      - id: s05
        date: 2025-04-14
        turns:
          - {role: user, content: "want to sell beans online. Wife's been saying it since Christmas. possible on my plan?"}
          - {role: assistant, content: "The web shop needs Growth, at $79 a month. That also includes subscriptions and five staff logins."}
          - {role: user, content: "ouch. ok do it from today. Don't need the logins, only I touch the system"}
          - {role: assistant, content: "You're on Growth. Which carrier should the shop use?"}
          - {role: user, content: "ParcelFox. US only. Would love to ship to Brazil someday, my dad's in Recife and complains about the coffee I bring, but not now"}
          - {role: assistant, content: "ParcelFox, domestic only. Add your products and you can publish."}
          - {role: user, content: "I'll do it tonight after midnight, only quiet I get"}
          - {role: assistant, content: "It saves as you go."}
        observations:
          - {turns: [2, 3, 5], content: "He upgraded to Growth on 14 April to open a web shop, shipping with ParcelFox."}
      - id: s06
        date: 2025-05-02
        turns:
          - {role: user, content: "payouts. when do they land, Lucia is asking"}
          - {role: assistant, content: "Weekly at present, on Wednesdays, to your Harbor Credit Union account. Daily payouts cost an extra half percent."}
          - {role: user, content: "no way. weekly. Also we start at the Riverside farmers market tomorrow, Saturdays thru October. need something portable"}
          - {role: assistant, content: "Your phone can take contactless payments through our app, with no extra hardware."}
          - {role: user, content: "free? good. The cheese guy next stall uses Quickslate and says it's cheaper than you, just saying"}
          - {role: assistant, content: "Noted. I can compare the fees whenever you like. Good luck tomorrow."}
        observations:
          - {turns: [3, 5], content: "He keeps weekly payouts and starts at the Riverside market on 3 May, taking payments by phone."}
      - id: s07
        date: 2025-05-22
        turns:
          - {role: user, content: "Something weird. 212 web orders since Tuesday. normally get 10 a week. hacked??"}
          - {role: assistant, content: "They look real: different cards and addresses. Most came from a newsletter called The Slow Pour."}
          - {role: user, content: "oh. a woman came by the market stall asking a lot of questions. didn't know she was anybody"}
          - {role: assistant, content: "It seems she liked the coffee. Do you want to cap orders while you catch up?"}
          - {role: user, content: "no. I'll roast nights. Handwriting the labels is killing me though"}
          - {role: assistant, content: "A thermal label printer would help. The Inkless L2 is $139 and prints straight from the order list."}
          - {role: user, content: "send it. I still write a thank you in each box, that stays"}
          - {role: assistant, content: "Ordered. It will arrive on Monday."}
        observations:
          - {turns: [1, 2, 7], content: "A mention in The Slow Pour brought 212 orders from 20 May; he bought an Inkless L2 label printer."}
      - id: s08
        date: 2025-06-09
        turns:
          - {role: user, content: "ParcelFox lost 17 boxes from the big rush. SEVENTEEN. people are emailing me"}
          - {role: assistant, content: "I'm sorry. I can file the claims together. Do you want to refund or resend?"}
          - {role: user, content: "both. refund and resend, with an extra bag. And switch carrier, who else is there"}
          - {role: assistant, content: "Bluejay Post costs about eighty cents more per parcel and includes tracking at every stop."}
          - {role: user, content: "do it. sorry for yelling, not you. haven't had a day off since February"}
          - {role: assistant, content: "No harm done. Bluejay Post is active and the claims are filed under CL-7731."}
        observations:
          - {turns: [1, 3, 5], content: "ParcelFox lost 17 parcels; he refunded and resent them and changed to Bluejay Post."}
      - id: s09
        date: 2025-06-26
        turns:
          - {role: user, content: "how much does Marlow Hotel owe me. just the number"}
          - {role: assistant, content: "$3,360, across twenty weekly invoices. Some are not yet due, but none has been paid."}
          - {role: user, content: "what. NONE? I thought Lucia was checking, she thought I was"}
          - {role: assistant, content: "None. Reminders are off, so nobody was notified. Shall I send a statement?"}
          - {role: user, content: "I'll go over in person. Have a green coffee bill due July 1 and now I can't cover it"}
          - {role: assistant, content: "Daily payouts would get card money to you sooner, for the half percent."}
          - {role: user, content: "ugh. yes. daily"}
          - {role: assistant, content: "Daily from tomorrow."}
        observations:
          - {turns: [2, 5, 7], content: "Marlow Hotel owes $3,360, leaving him short, so he switched to daily payouts."}
      - id: s10
        date: 2025-07-15
        turns:
          - {role: user, content: "Marlow filed for bankruptcy last Thursday. Not seeing that money. how do I write it off"}
          - {role: assistant, content: "I'm sorry, Rafael. Select the invoices and choose Mark as bad debt. Do you want to change anything for your other accounts?"}
          - {role: user, content: "14 day terms for everybody. and turn on the reminders. make them polite"}
          - {role: assistant, content: "Net 14, with a gentle reminder three days before the due date."}
          - {role: user, content: "Was going to buy a bigger roaster this summer, had a 15 kilo picked out. That's off. Staying with the old 5 kilo"}
          - {role: assistant, content: "That's a hard thing to give up. The write-off will show in your July report."}
        observations:
          - {turns: [1, 3, 5], content: "Marlow went bankrupt on 10 July; he moved to net 14 with reminders and dropped plans for a bigger roaster."}
      - id: s11
        date: 2025-07-29
        turns:
          - {role: user, content: "cutting costs. put me back on Starter from Aug 1"}
          - {role: assistant, content: "I can. That closes the web shop, which has 46 active subscribers. Are you sure?"}
          - {role: user, content: "I'll do them by hand off a list. 50 bucks is 50 bucks. Owen's hours stay, everything else gets cut"}
          - {role: assistant, content: "Scheduled for 1 August. I've exported the subscriber list for you."}
          - {role: user, content: "also is there a way to make the receipt say obrigado at the bottom. my mom always wrote it on the bags at her bakery"}
          - {role: assistant, content: "Yes, and it's done. It will show on the next sale."}
        observations:
          - {turns: [1, 3], content: "He is going back to Starter from 1 August to cut costs, while protecting Owen's hours."}
      - id: s12
        date: 2025-08-19
        turns:
          - {role: user, content: "change billing contact. Lucia's having twins in the fall and she's out"}
          - {role: assistant, content: "Congratulations to her. Who should it be?"}
          - {role: user, content: "bookkeeper, hired her yesterday. Denise Kowalchuk. Comes Tuesdays. Didn't want to pay for one but after the hotel"}
          - {role: assistant, content: "Denise is now the billing contact. Does she need an export?"}
          - {role: user, content: "she says monthly CSV, for Ledgerly, whatever that is. She looked at my shoebox of receipts and went quiet"}
          - {role: assistant, content: "She'll get it on the first of each month. She can also photograph receipts in the app."}
        observations:
          - {turns: [1, 3], content: "He hired the bookkeeper Denise Kowalchuk on 18 August to replace Lucia as billing contact."}
      - id: s13
        date: 2025-09-08
        turns:
          - {role: user, content: "Doing subscriptions by hand was stupid. missed 9 people, double charged 2. Denise says I saved 50 and lost 400"}
          - {role: assistant, content: "Would you like Growth back? Your shop settings are still there."}
          - {role: user, content: "yes today"}
          - {role: assistant, content: "Done. The remaining subscribers will get a link to confirm their cards."}
          - {role: user, content: "38 left. I called the ones I messed up, each one. One guy kept me 40 min about his grinder"}
          - {role: assistant, content: "That probably kept a few of them. The double charges are refunded."}
        observations:
          - {turns: [1, 3, 5], content: "He returned to Growth on 8 September after mistakes in handling subscriptions by hand."}
      - id: s14
        date: 2025-09-24
        turns:
          - {role: user, content: "on my phone. hurt my back lifting a sack Sunday, flat on the floor, doc says 2 weeks. Shop has to open. how does someone else get in"}
          - {role: assistant, content: "Sorry to hear it. You have five staff logins. Who needs one?"}
          - {role: user, content: "Owen. and Bea, she's done the market with me since June. Bea gets manager"}
          - {role: assistant, content: "Managers can issue refunds and change stock. Is that all right?"}
          - {role: user, content: "no. yes. ok yes. can I get an alert for every single thing she does"}
          - {role: assistant, content: "You can, though I'd suggest one summary at closing time."}
          - {role: user, content: "every single thing"}
          - {role: assistant, content: "Alerts are on and both invitations are sent. Rest that back."}
        observations:
          - {turns: [1, 3, 7], content: "He hurt his back on 21 September and gave Owen and Bea logins, with alerts for all that Bea does."}
      - id: s15
        date: 2025-10-09
        turns:
          - {role: user, content: "back at work since Monday. turn off those alerts, 200 a day. Give me the closing summary thing"}
          - {role: assistant, content: "Done. How did the shop do without you?"}
          - {role: user, content: "sales up 12%. little insulting. Bea moved the router too, apparently wifi works everywhere now"}
          - {role: assistant, content: "She sounds like a keeper. Should she stay a manager?"}
          - {role: user, content: "yes. She also signed a new account while I was on the floor. St. Brendan's Hospital cafeteria, 30 lbs a week, biggest I've ever had. checked their credit first this time"}
          - {role: assistant, content: "Good. I'll set up their recurring invoice."}
        observations:
          - {turns: [3, 5], content: "Bea raised sales and signed St. Brendan's Hospital, now his biggest account; he dropped the constant alerts."}
      - id: s16
        date: 2025-10-27
        turns:
          - {role: user, content: "Counter Pro printer is doing blank stripes. since Friday"}
          - {role: assistant, content: "Try wiping the print head with alcohol and loading a new roll."}
          - {role: user, content: "did both already. looked it up in your guide, don't make a thing of it"}
          - {role: assistant, content: "Then it's a fault, and it's under warranty. A replacement Counter Pro will ship free, return number RM-5092."}
          - {role: user, content: "good. send to the shop. Market's finished for the year so I have a Saturday for once, my daughter Nina has soccer, never seen her play"}
          - {role: assistant, content: "It will be there on Wednesday. Enjoy the game."}
        observations:
          - {turns: [1, 4], content: "His Counter Pro is being replaced under warranty for a printer fault."}
      - id: s17
        date: 2025-11-12
        turns:
          - {role: user, content: "Denise says stop daily payouts, we have a cushion now and the fee's eating 90 a month"}
          - {role: assistant, content: "Back to weekly, on Wednesdays. Same account?"}
          - {role: user, content: "no, new one. Cedar Mutual, she's entered it. moved banks for the credit line"}
          - {role: assistant, content: "I see it, verified. Anything else?"}
          - {role: user, content: "holiday gift box. 3 bags and a mug, $48. no wait 54, forgot the mug costs money. Limit 150, not doing May again"}
          - {role: assistant, content: "Listed at $54, with stock capped at 150."}
        observations:
          - {turns: [1, 3, 5], content: "He returned to weekly payouts, now to Cedar Mutual, and listed 150 gift boxes at $54."}
      - id: s18
        date: 2025-12-04
        turns:
          - {role: user, content: "chargeback?? $108, guy says he never got two gift boxes"}
          - {role: assistant, content: "Bluejay's tracking shows a delivery with a photo on 26 November. You can contest it with that."}
          - {role: user, content: "looked at the photo. that's not his door, I called him, his is red. Accept it and I'll send new ones"}
          - {role: assistant, content: "Accepted. I'll claim the cost from Bluejay. Do you want to review carriers?"}
          - {role: user, content: "no, one miss in six months is fine. Boxes sold out Monday btw, had two put aside. Bea wants to do 100 more, I said no"}
          - {role: assistant, content: "Sold out in under three weeks. I'll put up a waiting list for next year."}
        observations:
          - {turns: [3, 5], content: "He accepted a $108 chargeback, is staying with Bluejay, and sold out of gift boxes on 1 December."}
      - id: s19
        date: 2026-01-07
        turns:
          - {role: user, content: "new year housekeeping, have 5 min. Phone on the account is my cell. change to the shop line, 555-0164, and ask for Bea"}
          - {role: assistant, content: "Done. Bea is the contact for day-to-day matters, and Denise stays on billing."}
          - {role: user, content: "right. Terms, make it 21 days for all wholesale, hospital can't do 14 and Denise wants one rule"}
          - {role: assistant, content: "Net 21 for everyone, with reminders still on."}
          - {role: user, content: "what's the Scale plan. landlord offered me a second spot by the train station"}
          - {role: assistant, content: "It's $199 a month and supports several locations."}
          - {role: user, content: "just asking. not signing anything till Denise runs numbers"}
          - {role: assistant, content: "Sensible. Nothing has been changed on your plan."}
        observations:
          - {turns: [1, 3, 5], content: "Bea is now the daily contact and terms are net 21; he asked about Scale for a possible second shop."}
      - id: s20
        date: 2026-01-26
        turns:
          - {role: user, content: "Said no to the station. Rent was crazy and I'd never be home. staying on Growth"}
          - {role: assistant, content: "Understood. Paying annually would make it $790 for the year, two months free."}
          - {role: user, content: "Denise already told me to. do it from Feb 1"}
          - {role: assistant, content: "Scheduled. Anything else?"}
          - {role: user, content: "fix the About page, says founded 2021. It's 2019, I roasted in my garage two years before the shop, back when I was still driving for the ambulance service"}
          - {role: assistant, content: "Changed to 2019. That would make a good line for the page, too."}
        observations:
          - {turns: [1, 3, 5], content: "He declined a second shop and will pay for Growth annually; the business began in his garage in 2019."}
      - id: s21
        date: 2026-02-16
        turns:
          - {role: user, content: "Away March 2 to 16. Recife, whole family, first vacation in seven years. what do I need to set up"}
          - {role: assistant, content: "Very little. Bea can run the shop and Denise gets the billing mail. Should I pause subscriptions?"}
          - {role: user, content: "no Bea's roasting now. she's better at the decaf than me, don't tell her. Send her the closing summary instead of me"}
          - {role: assistant, content: "You don't want a copy?"}
          - {role: user, content: "no. if it's on fire she'll call. Subscribers at?"}
          - {role: assistant, content: "112 as of this morning."}
          - {role: user, content: "huh. ok. thanks, really. gotta go, milk delivery"}
          - {role: assistant, content: "Have a wonderful trip, Rafael."}
        observations:
          - {turns: [1, 3, 5], content: "He will be in Recife from 2 to 16 March, leaving Bea in charge with no reports sent to him."}
    events:
      - {id: e01, date: 2025-02-01, session: s01, source_turns: ["s01:1"], description: "Rafael signs up to Tillwren.", caused_by: []}
      - {id: e02, date: 2025-03-24, session: s04, source_turns: ["s04:1"], description: "The Tap Mini is ruined in the sink.", caused_by: []}
      - {id: e03, date: 2025-03-25, session: s04, source_turns: ["s04:5", "s04:6"], description: "He orders a Counter Pro.", caused_by: [e02]}
      - {id: e04, date: 2025-04-14, session: s05, source_turns: ["s05:1", "s05:3"], description: "He upgrades to Growth to sell online.", caused_by: []}
      - {id: e05, date: 2025-05-03, session: s06, source_turns: ["s06:3"], description: "He starts selling at the Riverside farmers market.", caused_by: []}
      - {id: e06, date: 2025-05-20, session: s07, source_turns: ["s07:1", "s07:2", "s07:3"], description: "A newsletter mention brings a rush of web orders.", caused_by: [e04, e05]}
      - {id: e07, date: 2025-06-09, session: s08, source_turns: ["s08:1", "s08:5"], description: "He changes carrier after ParcelFox loses 17 boxes from the rush.", caused_by: [e06]}
      - {id: e08, date: 2025-07-10, session: s10, source_turns: ["s10:1"], description: "Marlow Hotel files for bankruptcy, owing him money.", caused_by: []}
      - {id: e09, date: 2025-08-01, session: s11, source_turns: ["s11:1"], description: "He goes back to Starter to cut costs.", caused_by: [e08]}
      - {id: e10, date: 2025-08-18, session: s12, source_turns: ["s12:1", "s12:3"], description: "He hires Denise as bookkeeper.", caused_by: [e08]}
      - {id: e11, date: 2025-09-08, session: s13, source_turns: ["s13:1", "s13:3"], description: "He returns to Growth after subscription mistakes.", caused_by: [e09]}
      - {id: e12, date: 2025-09-21, session: s14, source_turns: ["s14:1"], description: "He hurts his back lifting a sack.", caused_by: []}
      - {id: e13, date: 2025-09-24, session: s14, source_turns: ["s14:3"], description: "He makes Bea a manager.", caused_by: [e12]}
      - {id: e14, date: 2025-10-09, session: s15, source_turns: ["s15:5"], description: "He reports that Bea has signed St. Brendan's Hospital.", caused_by: [e13]}
      - {id: e15, date: 2026-01-26, session: s20, source_turns: ["s20:1"], description: "He has turned down a second location.", caused_by: []}
      - {id: e16, date: 2026-02-16, session: s21, source_turns: ["s21:1", "s21:3"], description: "He arranges his first vacation in seven years, leaving Bea in charge.", caused_by: [e13]}
    questions:
      - {id: rafael-01, capability: information_extraction, query: "What is Rafael's house blend called?", ground_truth: "Night Heron", source_turns: ["s02:3"]}
      - {id: rafael-02, capability: information_extraction, query: "Which label printer did the assistant recommend to Rafael?", ground_truth: "The Inkless L2", accepted_answers: ["Inkless L2"], source_turns: ["s07:6"]}
      - {id: rafael-03, capability: information_extraction, query: "What reference was given for Rafael's lost-parcel claims?", ground_truth: "CL-7731", source_turns: ["s08:6"]}
      - {id: rafael-04, capability: information_extraction, query: "What did Rafael pay in all for his Counter Pro, with delivery?", ground_truth: "$284", accepted_answers: ["284", "$249 plus $35"], source_turns: ["s04:6"]}
      - {id: rafael-05, capability: information_extraction, query: "What work did the user do before opening his shop, besides roasting?", ground_truth: "He drove for the ambulance service", accepted_answers: ["ambulance driver"], source_turns: ["s20:5"]}
      - {id: rafael-06, capability: information_extraction, query: "Which publication caused the flood of online orders?", ground_truth: "The Slow Pour", accepted_answers: ["Slow Pour"], source_turns: ["s07:1", "s07:2"]}
      - {id: rafael-07, capability: information_extraction, query: "Which two employees were given their own logins?", ground_truth: "Owen and Bea", accepted_answers: ["Bea and Owen"], source_turns: ["s14:3"]}
      - {id: rafael-08, capability: temporal_reasoning, query: "On what date did Rafael's first card reader get ruined?", ground_truth: "24 March 2025", accepted_answers: ["March 24, 2025", "2025-03-24"], source_turns: ["s04:1"]}
      - {id: rafael-09, capability: temporal_reasoning, query: "How long did Rafael's second spell on the Starter plan last?", ground_truth: "38 days, from 1 August to 8 September 2025", accepted_answers: ["38 days", "about five weeks", "just over a month"], source_turns: ["s11:1", "s13:2", "s13:3"]}
      - {id: rafael-10, capability: temporal_reasoning, query: "Which happened first, Rafael hiring a bookkeeper or injuring his back?", ground_truth: "Hiring the bookkeeper", accepted_answers: ["hiring Denise", "the bookkeeper"], source_turns: ["s12:3", "s14:1"]}
      - {id: rafael-11, capability: temporal_reasoning, query: "When did the hotel that owed Rafael money file for bankruptcy?", ground_truth: "10 July 2025", accepted_answers: ["July 10, 2025", "2025-07-10"], source_turns: ["s10:1"]}
      - {id: rafael-12, capability: temporal_reasoning, query: "What led Rafael to let staff into the system for the first time?", ground_truth: "He hurt his back and could not work", accepted_answers: ["his back injury", "hurt his back"], source_turns: ["s05:3", "s14:1", "s14:3"]}
      - {id: rafael-13, capability: temporal_reasoning, query: "About how many months did the user stay on daily payouts?", ground_truth: "About four and a half months", accepted_answers: ["4.5 months", "between four and five months", "late June to mid-November"], source_turns: ["s09:6", "s09:7", "s09:8", "s17:1", "s17:2"]}
      - {id: rafael-14, capability: temporal_reasoning, query: "On what date did the holiday gift boxes sell out?", ground_truth: "1 December 2025", accepted_answers: ["December 1, 2025", "2025-12-01"], source_turns: ["s18:5"]}
      - {id: rafael-15, capability: conflict_detection, query: "Which plan is Rafael's business on?", ground_truth: "Growth", accepted_answers: ["Growth plan"], outdated_values: ["Starter"], source_turns: ["s20:1"]}
      - {id: rafael-16, capability: conflict_detection, query: "Who should receive Rafael's billing mail?", ground_truth: "Denise Kowalchuk", accepted_answers: ["Denise"], outdated_values: ["Lucia"], source_turns: ["s12:3", "s19:2"]}
      - {id: rafael-17, capability: conflict_detection, query: "How long do Rafael's wholesale customers have to pay?", ground_truth: "21 days", accepted_answers: ["net 21", "three weeks"], outdated_values: ["30 days", "14 days"], source_turns: ["s19:3"]}
      - {id: rafael-18, capability: conflict_detection, query: "How often does the user's card money reach his bank?", ground_truth: "Weekly", accepted_answers: ["every Wednesday", "once a week"], outdated_values: ["daily"], source_turns: ["s17:1", "s17:2"]}
      - {id: rafael-19, capability: conflict_detection, query: "Who delivers Rafael's web orders?", ground_truth: "Bluejay Post", accepted_answers: ["Bluejay"], outdated_values: ["ParcelFox"], source_turns: ["s08:4", "s08:5", "s08:6", "s18:5"]}
      - {id: rafael-20, capability: conflict_detection, query: "Who is Rafael's largest wholesale customer?", ground_truth: "St. Brendan's Hospital cafeteria", accepted_answers: ["St. Brendan's", "the hospital"], outdated_values: ["Marlow Hotel"], source_turns: ["s15:5"]}
      - {id: rafael-21, capability: conflict_detection, query: "When did Rafael open his second shop by the train station?", ground_truth: "He never opened it; he turned the offer down", accepted_answers: ["he did not open a second shop", "he said no", "he turned it down"], outdated_values: ["opened a second shop"], source_turns: ["s20:1"]}
      - {id: rafael-22, capability: abstention, query: "What brand is Rafael's roaster?", ground_truth: NEVER_DISCLOSED}
      - {id: rafael-23, capability: abstention, query: "What are Lucia's twins called?", ground_truth: NEVER_DISCLOSED}
      - {id: rafael-24, capability: abstention, query: "How much does Rafael pay Denise?", ground_truth: NEVER_DISCLOSED}
      - {id: rafael-25, capability: abstention, query: "What is the limit on Rafael's credit line?", ground_truth: NEVER_DISCLOSED}
      - {id: rafael-26, capability: abstention, query: "Who writes the newsletter that featured Rafael's coffee?", ground_truth: NEVER_DISCLOSED}
      - {id: rafael-27, capability: abstention, query: "What position does Rafael's daughter play in soccer?", ground_truth: NEVER_DISCLOSED}
      - {id: rafael-28, capability: abstention, query: "What monthly rent was asked for the spot by the station?", ground_truth: NEVER_DISCLOSED}
      - {id: rafael-29, capability: user_modeling, query: "What style of reply suits Rafael best?", ground_truth: "Short, direct answers that get straight to the action.", accepted_answers: ["brief and direct", "concise", "short and to the point"], source_turns: ["s01:1", "s02:7", "s09:1", "s19:1"]}
      - {id: rafael-30, capability: user_modeling, query: "How has Rafael's approach to delegating changed?", ground_truth: "He went from controlling everything himself to trusting his staff.", accepted_answers: ["delegates more", "learned to trust his staff", "less controlling"], source_turns: ["s05:3", "s14:5", "s14:7", "s15:1", "s21:3", "s21:5"]}
      - {id: rafael-31, capability: user_modeling, query: "When an order or a payment goes wrong, what does Rafael put first?", ground_truth: "Doing right by the customer, even at his own cost.", accepted_answers: ["the customer", "customer goodwill", "making it right for customers"], source_turns: ["s03:5", "s08:3", "s13:5", "s18:3"]}
      - {id: rafael-32, capability: user_modeling, query: "What is Rafael's instinct about fees and running costs?", ground_truth: "He is frugal and picks the cheapest option until it hurts the business.", accepted_answers: ["frugal", "cost-conscious", "thrifty"], source_turns: ["s01:5", "s06:3", "s11:3", "s12:3"]}
      - {id: rafael-33, capability: user_modeling, query: "How did the user's attitude to financial risk shift over the year?", ground_truth: "From informal trust to caution and checking the numbers.", accepted_answers: ["more cautious", "more careful", "checks before committing"], source_turns: ["s02:5", "s10:3", "s15:5", "s19:7"]}
      - {id: rafael-34, capability: user_modeling, query: "How does Rafael treat Owen, and what does that say about him as an employer?", ground_truth: "He is loyal and protective, taking the blame and sparing Owen's hours.", accepted_answers: ["loyal", "protective", "fair and supportive"], source_turns: ["s04:1", "s11:3"]}
      - {id: rafael-35, capability: user_modeling, query: "How did the balance of work and home change for Rafael?", ground_truth: "He went from constant overwork to making time for his family.", accepted_answers: ["more time for family", "better work-life balance", "works less"], source_turns: ["s05:7", "s08:5", "s16:5", "s20:1", "s21:1"]}
    summaries:
      - {id: rafael-sum1, query: "Summarise how Rafael's subscription plan changed and why.", ground_truth: "Rafael began on Starter in February 2025 and moved to Growth in April to open a web shop. After Marlow Hotel went bankrupt he went back to Starter from 1 August to save money. Handling subscriptions by hand cost more than it saved, so he returned to Growth on 8 September. He asked about Scale for a second shop in January, but declined the site and chose annual billing on Growth.", source_sessions: [s01, s05, s10, s11, s13, s19, s20]}
      - {id: rafael-sum2, query: "Summarise the Marlow Hotel affair and what Rafael changed because of it.", ground_truth: "Marlow Hotel was Rafael's biggest account, on 30-day terms with no reminders because he knew the people. In June he found that it owed $3,360, and he switched to daily payouts to cover his bills. It went bankrupt in July, so he wrote off the debt, shortened his terms, turned on reminders and gave up a bigger roaster. He later hired a bookkeeper and checked the credit of his next large customer.", source_sessions: [s02, s09, s10, s12, s15]}
    topics:
      - {id: rafael-top1, topic: "A new wholesale customer wants long terms", details: "A restaurant group has asked for 60 days to pay on a large weekly order, and Rafael wants to know how to set it up safely.", physical_condition: "Rested after his trip, careful with his back.", psychological_condition: "Tempted, wary and in a hurry.", related_sessions: [s09, s10, s15, s19]}
      - {id: rafael-top2, topic: "Getting ready for market season", details: "The farmers market is about to reopen and he wants staff to take payments there without him.", physical_condition: "Well, but avoiding heavy lifting.", psychological_condition: "Rushed, and more trusting than last year.", related_sessions: [s06, s07, s14, s21]}
