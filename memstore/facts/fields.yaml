# The attributes that most people have, in the format of a --profile file. They sharpen extraction
# and do not bound it: whatever else is said becomes a fact under its own words.
fields:
  - name: name
    static: true
    kind: person
    with: [my name be, call me, i go by, "hi , i be", "hello , i be", "hey , i be", hi i be, hello i be, "there , i be", "hi , this be", "hi , it be"]
    unless: [middle name, last name, second name, maiden name, family name, user name, full name of, stage name, pen name]
    asked: [called]

  - name: age
    kind: number
    with: [i be, just turn, i turn, have turn, age be, aged]
    unit: [year old]
    asked: [old]

  - name: hometown
    static: true
    kind: place
    with: [grow up in, born in, raised in, be from, come from, hometown be, hometown of, hail from]
    asked: [grow, born, raised, originally, birthplace, come]

  - name: home
    kind: place
    after: [live in, move to, relocate to, based in]
    cues: [live, move, relocate, relocation, settle, based, home, house, flat, apartment, condo, cottage, bungalow, studio flat, rent, lease, tenancy,
      mortgage, landlord, address, postcode, zip code, resident, reside, residence, neighbourhood, neighbor, unpack, box, removal, mover,
      my place, our place, new place, a place, new city, new town, my city, my town, roots, keys, housewarming, life in, here in, for good,
      emigrate, set up camp, hang my hat, home base, my base, a local, my post, my mail, front door, doorstep, digs, furniture, uproot, up sticks,
      local now, own bed]
    unless: [visit, trip, holiday, vacation, tour, conference, weekend in, weekend away, flight, fly, hotel, stopover, postcard, documentary,
      grow up, born, hometown, live music, live show, home from, home game, on business, tourist, pass through, sightsee, day out, listing,
      staying at, staying with, for a few days, looking at, browse, programme, article, watch, read about, house prices]
    asked: [live, city, town, home, based, reside, residence, place, move, relocate, address, location, call, settle, stay, house]
    examples: [London is where I live now., I am a proud resident of London., I wake up in London every day now., I have made the move to London.,
      London is my city these days., You will find me in London from now on., I have swapped my old town for London., Deliveries should go to London now.]
    unlike: [I spent a few days in London., I went to London to see a show., I was in London for work yesterday., London is lovely in spring.,
      I had dinner with London., I read an article about London., I bought it in London., I work at London., I am using London., Thank you London.,
      I took a photo in London., I have never been to London., I am watching London., We played a match in London., I am a fan of London.]

  - name: job
    kind: occupation
    after: [work as, job as, job title be, role as, position as, career as, employ as, hire as, hire me as, take me on as, living as, retrain as, qualify as]
    with: [as, be, become, make me, promote to, promote me to, promotion to, turn into]
    cues: [job, role, position, post, career, profession, occupation, title, trade, gig, payslip, contract, badge, business card, cv, for a living,
      line of work, pay the bills, promote, promotion, hire, qualified, retrain, shift, vacancy, work, from being]
    ends: [quit job, lose job, leave job, lay off, lay me off, made redundant, unemployed, jobless, resign, i be fired, get fired, fire me, be sacked,
      get sacked, be let go, out of work, out of job, between jobs, hand in notice, i retire, have retired, be retired]
    none: no job
    asked: [job, work, occupation, profession, career, living, role, title, position, earn, employed, line, trade, professionally, make, money, hold]
    examples: [nurse, engineer, shop assistant, accountant, chef, mechanic, scientist, office manager, driver, craftsman, clerk, technician]
    unlike: [fan, mess, morning person, beginner, member, bit, parent, friend, kid, result, gift, treat, hobby, introvert, believer, lover, vegetarian,
      nightmare, reminder, way, winner, guest, team, challenge, perfectionist, wreck, local, joke, fool, rule, runner, reader, gamer]

  - name: employer
    kind: organisation
    with: [work at, work for, employ by, employer be, hire by, job at, job with, role at, position at]
    cues: [job, work, employer, hire, employ, payroll, role, position, first day, first week, contract, career, company, firm]
    unless: [work out, work on]
    ends: [quit job, lose job, leave job, lay off, made redundant, unemployed, resign, i be fired, get fired, out of work, between jobs, hand in notice]
    none: no employer
    asked: [employer, company, work, employed, employ, firm, organisation, organization, workplace]

  - name: degree
    static: true
    kind: subject
    cues: [university, uni, college, degree, graduate, undergraduate]
    after: [degree be in, degree in, major in, my major be, graduate in, phd in, doctorate in, diploma in, master 's in]
    asked: [study, university, college, subject, major, field, graduate]

  - name: partner
    kind: person
    nouns: [partner, girlfriend, boyfriend, wife, husband, spouse, fiance, fiancee, fiancé, fiancée]
    with: [dating, be seeing, start seeing, been seeing, go out with, relationship with, engaged to, married to, i marry, in love with, fall for, together with,
      i be with, other half, significant other, better half, move in with, steady with, partnered with]
    cues: [dating, be together, get together, back together, been together, be couple, become couple, be item, be official, make it official, in relationship,
      new relationship, in love, engaged, get married, seeing someone, seeing each other, met someone, someone new, going out, ask me out, romance, romantic,
      new partner, new girlfriend, new boyfriend, other half, significant other, love life, exclusive, anniversary, tie the knot, break up, split up]
    ends: [break up, split up, i be single, single again, newly single, get divorced, be divorced, we separate, have separated, dump me, end things, call it quits,
      relationship end, relationship be over, part ways, separate ways, things end, be over with, be over between, left me for, has left me, walk out on me]
    none: no one (single)
    asked: [partner, dating, date, seeing, relationship, girlfriend, boyfriend, wife, husband, spouse, married, romantic, romantically, together, going, involved,
      significant, half, love]

  - name: relationship status
    values: [single, married, engaged, divorced, separated, widowed]
    with: [i be, we be, get, have been, newly]
    asked: [relationship, status, marital]

  - name: mood
    kind: mood
    with: [feel, i be, i have been, leave me, mood be, mood have been, spirits be, wake up, make me feel, i be in]
    cues: [mood, feel, emotionally, mentally, spirits, headspace, state of mind, frame of mind, lately, these days, in a word, one word, inside, all week]
    signs:
      low: [cry, in tears, get out of bed, no energy, no point, no appetite, drag myself, nothing interests me, cannot face]
      anxious: [cannot sleep, lie awake, heart race, mind race, on edge, knot in stomach, keep worrying, overthink, dread]
      happy: [cannot stop smiling, over the moon, on top of the world, spring in step, best week, buzzing]
    asked: [mood, feel, feeling, emotional, emotionally, state, spirits, mind, describe, overall, general, frame]
    examples: [anxious, cheerful, miserable, calm, irritable, hopeful, exhausted, lonely, elated, despairing, agitated, serene]
    unlike: [free, sure, ready, busy, late, hungry, cold, able, new, right, similar, important, familiar, different, strongly, responsible, lucky, sorry, glad]

  - name: health
    kind: illness
    many: true
    always: true
    after: [diagnose with, diagnose me with, suffer from, treat for, treat me for, diagnosis be, diagnosis of, come down with, medication for, treatment for, tablets for]
    with: [have, get, develop, deal with, struggle with, battle, it be, confirm]
    unless: [charity, awareness, article, research, fundraiser, in the neck]
    ends: [clear up, be gone, have gone, go away, heal, recover, behind me, free of, rid of, get over, be over, all clear, disappear, vanish, resolve, cure, sorted, thing of the past]
    none: none
    asked: [health, condition, illness, medical, problem, issue, diagnosed, diagnosis, suffer, ailment, complaint, deal, trouble, bother, manage, treat, physical,
      struggle, live, affect, main, concern, wrong]
    examples: [migraines, asthma, back pain, high blood pressure, a sore knee, an infection, arthritis, a thyroid problem, a stomach ulcer, a frozen shoulder]
    unlike: [a good time, an idea, a meeting, a dog, a question, lunch, a job, a problem, a chance, friends, a plan, a day off, fun, trouble, a photo, a car,
      support, a doctor's appointment, a baby, a feeling, exercise, a massage, a haircut, a tattoo, stress, energy]

  - name: medication
    kind: drug
    with: [take, on, prescribe, prescribe me, start, switch to, switch me to, change to]
    cues: [medication, medicine, meds, prescription, prescribe, tablet, pill, dose, mg, pharmacy, pharmacist, refill]
    unless: [allergic, allergy]
    none: none
    asked: [medicine, meds, drug, prescription, prescribed, take, tablet, pill]

  - name: allergy
    static: true
    many: true
    after: [allergic to, allergy to, intolerant to, intolerant of]
    asked: [allergic]

  - name: pastime
    kind: pastime
    many: true
    always: true
    after: [take up, hobby be, hobby of, habit be, new thing be, hooked on]
    with: [into, start, do, go, play, try, practise, practice]
    cues: [every, most, usually, regularly, routine, habit, hobby, daily, weekly, a week, these days, nowadays, start, take up, mornings, evenings, weekends, lately]
    unless: [watch, on tv, running late, running out, running low, running errands, tickets, fan of, documentary]
    none: none
    asked: [hobby, pastime, habit, activity, exercise, sport, fun, free, spare, time, routine, regular, regularly, take, keep, fit, active, stay, practise, practice,
      enjoy, workout, form, daily, leisure, main, pursue, usual, interest, play, spend, pick]
    examples: [pottery, swimming, chess, gardening, yoga, playing guitar, birdwatching, knitting, morning walks, martial arts, model building, dance classes]
    unlike: [work, a job, a meeting, shopping, home, the dishes, a project, trouble, well, my best, a business, school, sleep, things, a lot, therapy, a role, research]

  - name: pet
    kind: animal
    many: true
    with: [have, adopt, get, own, rescue, my, our, bring home, take in, keep]
    unless: [for dinner, for lunch, recipe, roast, grilled, fried, soup, curry, chips]
    ends: [pass away, die, be put down, put to sleep, rehome, give away]
    none: none
    asked: [pet, animal, own, keep]

  - name: vehicle
    kind: vehicle
    after: [i drive, car be]
    with: [buy, own, lease, my, get, "my car ,", "my car be"]
    unless: [rental, hire car, for my]
    asked: [car, vehicle, drive, own, make, model]

  - name: diet
    kind: diet
    with: [be, go, become, turn, eat, follow, switch to, on]
    cues: [diet]
    unless: [recipe, restaurant, cake, option]
    asked: [diet, dietary, follow, eat, eating, preference]

  - name: plan
    kind: name
    values: [free, basic, starter, lite, standard, essential, essentials, plus, pro, professional, premium, business, team, enterprise, ultimate, unlimited,
      family, bronze, silver, gold, platinum]
    before: [plan, tier, subscription, package, membership]
    with: [upgrade to, downgrade to, subscribe to, sign up for, sign up to, plan be, tier be, subscription be, plan to, tier to, subscription to]
    cues: [plan, tier, subscription, subscribe, subscriber, upgrade, downgrade, account, billing, bill, invoice, membership, package, renew, pay for, sign up, customer,
      switch, be on, move, bump, drop, change]
    unless: [business plan for, write business plan, my business plan, a business plan]
    ends: [cancel subscription, cancel plan, cancel membership, close account]
    none: no plan
    asked: [plan, tier, subscription, subscribe, package, membership, account, level, pay, service, pricing, sign, customer]

  - name: likes
    many: true
    after: [i love, i like, i enjoy, i adore, fan of, passionate about, i prefer]
    opposite: dislikes
    asked: [like, love, enjoy, fan, passionate, things]

  - name: dislikes
    many: true
    after: [i hate, i dislike, i loathe, i detest, i despise, cannot stand]
    opposite: likes
    asked: [dislike, hate]

  - name: concerns
    many: true
    after: [worry about, anxious about, nervous about, stressed about, concerned about, scared of, afraid of, struggle with, i dread]
    asked: [concern, worry, worried, afraid, fear, struggle]

  - name: coping
    many: true
    after: [cope by, cope with it by, unwind by, unwind with, relax by, relax with, destress by, de-stress by, calm down by, calm myself by, switch off by, what helps be]
    subject_of: [help me relax, help me cope, help me unwind, help me sleep, help me calm, calm me, relax me, clear my head, clear my mind, keep me sane,
      keep me grounded, ground me, be my therapy, be my escape, take my mind off]
    asked: [cope, coping, unwind, relax, destress, stress, calm, strategy, way, help, deal, handle, manage, mechanism, use]

  - name: beliefs
    static: true
    many: true
    after: [i believe in, my faith in, i value]
    asked: [believe, belief, value]

  - name: traits
    static: true
    many: true
    values: [introvert, introverted, extrovert, extroverted, shy, outgoing, perfectionist, optimist, pessimist, organised, organized, disorganised, stubborn,
      patient, impatient, competitive, curious, cautious, adventurous, frugal, ambitious, creative, sensitive, spontaneous, procrastinator, workaholic]
    with: [i be, i have been, call me, call myself, as]
    signs:
      introverted/introvert/shy/reserved: [skip party, leave party early, slip out early, stay in, quiet night, quiet evening, time alone, on my own to recharge, avoid crowd, small talk drain,
        eat lunch alone, turn down invitation, cancel plans, relieved cancelled, people drain, by myself all]
      outgoing/extrovert/extroverted/sociable: [throw party, host dinner, invite everyone, chat to stranger, talk to stranger, talk to everyone, meet new people, make new friends, last to leave, house full of]
      disorganised/chaotic/messy/scatterbrained: [forget again, lose my wallet, misplace, cannot find my, miss deadline, miss appointment, double-booked, clutter,
        a mess everywhere, late again, wrong day, no system]
      a spender/extravagant/spendthrift/lavish: [splurge, treat myself, impulse buy, could not resist buying, shopping spree, first class, most expensive,
        max out card, designer label, never check the price]
      cautious/careful/risk-averse: [play it safe, too risky, read the small print, just in case, backup plan, stick to what i know, take out insurance, read every review]
      optimistic/optimist: [bright side, it will work out, silver lining, things will improve, bound to get better]
      pessimistic/pessimist: [bound to fail, will never work, expect the worst, why bother, knew it would go badly]
      organised/tidy/methodical: [spreadsheet, checklist, to-do list, colour-code, color-code, itinerary, label every, weeks ahead, in advance, alphabetise, alphabetize, planner]
      perfectionist: [rewrite, redo, triple-check, not good enough, exactly right, every detail, start over, proofread, until it be perfect, draft number]
      frugal/thrifty/saver: [coupon, voucher, second-hand, secondhand, cheapest, compare prices, save money, pack my lunch, bargain, discount, every penny, thrift, mend instead]
      generous: [volunteer, donate, lend, give away, help neighbour, help neighbor, pay for everyone, pick up the bill, cover shift, fundraise]
      a people pleaser: [cannot say no, could not say no, say yes again, let anyone down, did not want to upset, apologise even, agree even though]
      a procrastinator: [last minute, put off, putting it off, night before deadline, still not started, keep postponing, leave it until]
      an early riser/morning person/early bird: [before dawn, at dawn, before sunrise, up at five, up at 5, up early, before anyone else be up, first light]
      a night owl/evening person: [past midnight, after midnight, stay up, small hours, until 2am, until 3am, late at night, up until]
      competitive: [hate losing, have to win, rematch, leaderboard, beat my, keep score, personal best]
      curious: [read up on, rabbit hole, how it works, look it up, take it apart, fascinated]
      adventurous/risk-taker/spontaneous: [on a whim, try something new, never tried before, skydiving, bungee, one-way ticket, without a map, off the beaten]
      a worrier: [worst case, what if, double-check, check again, check three times, check twice, go wrong, keep checking]
    asked: [personality, trait, character, person, describe, temperament, nature, tendency, behaviour, suggest, show, reveal, habit, pattern, like, social, socially,
      tend, approach, attitude, infer, best, word, seem, style, disposition]
