# Model-written, without sight of any memory system. With --wording natural these take the place of the
# same keys in phrases.yaml and library.yaml. " >> " parts the turns of user, assistant and user.

answer:
  - "{Value}, since you ask."
  - "Oh, {value}. Did I not say?"
  - "Put down {value}."
  - "It's {value}, for my sins."
because:
  - "I have {cause} to thank for that."
  - "It would never have happened without {cause}."
  - "What tipped it was {cause}."
  - "It all goes back to {cause}."
generic:
  state:
    - "I was filling in a form, and under {label} I put {value}, as always."
    - "It came up over lunch, so you may as well know: for {label}, I'm down as {value}."
    - "A form wants my {label}. >> And what will you put? >> {Value}, since that's what it is."
    - "While I was sorting papers I saw {value} listed as my {label}, so at least that's right."
  prompt:
    - "What shall I put down for {label}?"
    - "Remind me of your {label}?"
    - "While we're at it, your {label}?"
    - "And what about your {label}?"
  change:
    - "More paperwork! Wherever it says {old} for {label}, it has been {value} since the swap {when}."
    - "Between errands {when} I finally made {value} my {label}."
    - "I got a different {label} {when}. >> What is it? >> {Value}."
    - "I keep saying {old} out of habit, although {value} took over as my {label} {when}."
  correct:
    - "I was reading back what I wrote and saw {old}. No idea why, it's {value}."
    - "Did I really say {old}? My fingers were ahead of my brain, I meant {value}."
    - "I got something wrong when I told you {old}. >> No harm done. What should it have been? >> {Value}."
    - "That'll teach me to type while cooking: where I put {old}, read {value}."
attributes:
  home:
    state:
      - "The parcel toured three depots before it reached my front door here in {value}."
      - "Bin day is a lottery, though all of us who pay our local taxes in {value} are used to that."
      - "My street is being dug up again. >> That sounds noisy. Which town is doing this to you? >> {Value}. They do love a trench."
      - "I need a plumber who'll come out to my flat, so it has to be someone in {value}."
    prompt:
      - "Which town should I assume for local suggestions?"
      - "Where does your post get delivered?"
      - "What town is on your address?"
      - "And where's home for you?"
    change:
      - "I can't find the tin opener. Everything I own came off a lorry in {value} {when}, and this is home from here on."
      - "Remind me to redirect my post, since my address stopped being in {old} and became one in {value} {when}."
      - "I handed back my old keys {when} and unpacked at the new place. >> A big day. Where have you landed? >> {Value}, for good I hope."
      - "Curtains are next on the list. The windows are all different sizes since I swapped my {old} flat for one in {value} {when}."
  job:
    state:
      - "People at parties always want free advice once they hear I'm {a value}."
      - "The form had a box for occupation so tiny that I could barely squeeze in \"{value}\"."
      - "Sorry, I was held up by a customer. >> No trouble. What is it they pay you for? >> I'm {a value}, so it happens a lot."
      - "Is there a tax allowance for someone who earns a wage as {a value}, like me?"
    prompt:
      - "How do you earn your keep?"
      - "What would you put under occupation?"
      - "What pays the bills?"
      - "What's your trade?"
    change:
      - "My lanyard photo is dreadful. They took it {when}, my first day on the payroll as {a value}."
      - "I'll have to redo my profile, which says {old} when it ought to have said {value} since I changed trades {when}."
      - "So many names to learn! I began somewhere new {when}. >> Congratulations. In the same line? >> No, I'm {a value} from here on."
      - "Excuse the yawning. I left my life as {a old} behind and clocked in as {a value} {when}."
  partner:
    state:
      - "I need a gift idea for {value}, my other half, who claims to want nothing."
      - "We can never agree on a film, {value} and I, but that's being a couple for you."
      - "Help me pick somewhere for a romantic dinner. >> Gladly. Who's the lucky person? >> {Value}, who has put up with me for a while."
      - "That's {value} texting to say I love you and that I've left my scarf behind, in that order."
    prompt:
      - "Is there a special someone?"
      - "Who's your other half?"
      - "Who would be your plus-one?"
      - "Who has your heart?"
    change:
      - "I keep grinning at strangers. It's finished with {old}, and {value} and I became a couple {when}."
      - "Put {value} down as my plus-one instead of {old}; the two of us have been an item since a kiss {when}."
      - "I'm with somebody new, as of a very long walk {when}. >> How lovely. Do I get a name? >> {Value}. Early on, but it's official."
      - "Are tulips too much? They're for {value}, who became my sweetheart {when}, {old} being history."
  medication:
    state:
      - "Remind me to call at the chemist, I'm down to my last three days' worth of {value}."
      - "Is a glass of wine a bad idea on top of my daily {value}?"
      - "I nearly forgot my tablet again. >> An alarm might help. Which one is it? >> {Value}, the only thing I'm prescribed."
      - "Airport security had a good look at my {value}, which I can't skip a dose of."
    prompt:
      - "What has the doctor got you on?"
      - "What does it say on your pill box?"
      - "Which tablets are you prescribed?"
      - "What do you collect from the chemist?"
    change:
      - "What do I do with leftover {old}? The doctor replaced it with {value} {when}."
      - "The leaflet is as long as a novel. I swallowed the first dose of {value} {when}, in place of the old pills."
      - "The surgery put me on different tablets {when}. >> What does the new box say? >> {Value}. No more of the others."
      - "My pill organiser needs refilling, as it's been {value} rather than {old} since my appointment {when}."
  exercise:
    state:
      - "My legs are complaining after {value}, which is the one thing that ever gets me out of breath."
      - "What's a good snack before my twice-weekly {value}?"
      - "The laundry never ends, it's all sweaty kit. >> What are you getting so sweaty at? >> {Value}, three times a week."
      - "I can't stay long, I've got {value} in an hour and it's my only regular workout."
    prompt:
      - "What gets your heart rate going?"
      - "What's your regular workout?"
      - "How do you stay in shape?"
      - "What do you break a sweat at?"
    change:
      - "Anyone want my {old} gear? My workouts have been all {value} since I made the swap {when}."
      - "I ache in brand new places, because {value} replaced {old} in my week {when}."
      - "I ditched my old workout for a different one {when}. >> What gets your pulse going instead? >> {Value}, and I'm sticking with it."
      - "Cross {old} off my calendar. Those slots went to {value} {when}, and that's how it's staying."
  mood:
    state:
      - "Even in the supermarket queue I'm {value}, and it's been that way for weeks."
      - "The word \"{value}\" is on nearly every page of my diary lately, and it's a fair summary of me."
      - "A friend asked how I really am, and I had to think. >> What did you tell them? >> {Value}. That's the truth of it lately."
      - "Suggest some reading for a person who wakes up {value} and goes to bed {value}, meaning me."
    prompt:
      - "How are your spirits lately?"
      - "What's the weather like inside your head?"
      - "In a word, how have you been?"
      - "How are you in yourself?"
    change:
      - "I was peeling potatoes {when} and the {old} spell just ended. I've been {value} from that minute."
      - "That playlist was for when I was {old}. It doesn't suit, as I turned {value} {when} and have stayed so."
      - "Something flipped inside me {when} and hasn't flipped back. >> How would you describe yourself since? >> {Value}, through and through."
      - "People say my voice sounds different, and they're right: {old} gave way to {value} in me {when}."
  goal:
    state:
      - "Everything else can wait, because this year is all about {value} for me."
      - "The note on my mirror says \"{value}\", so I don't forget what I'm striving for above all."
      - "I need to stop spreading myself thin. >> What's the one thing you most want to achieve? >> {Value}. The rest is noise."
      - "I turned down a trip so as to put the time into {value}, my top priority."
    change:
      - "I need a fresh notebook, since {value} pushed {old} off the top of my priorities {when}."
      - "Forget the tips on {old}. I decided {when} that what I'm really striving for is {value}."
      - "I tore up my list of ambitions {when} and wrote a single new one. >> What does it say? >> {Value}. That comes before everything."
      - "Over a sandwich {when} I resolved to shelve {old} and put all my effort into {value}."
    prompt:
      - "What are you striving for above all?"
      - "What's top of your list to achieve?"
      - "Which ambition comes first?"
      - "Where is most of your effort going?"
  plan:
    change:
      - "Why is this bill in two parts? Is it because my account went from {old} to {value} {when}?"
      - "The dashboard looks different since you put me on the {value} tier {when}."
      - "I picked a different package {when}, and I'd like to check that it went through. >> Which one should I be seeing? >> {Value}."
      - "Please ignore my question about {old} limits, as I traded that tier for {value} {when}."
    state:
      - "The invoice for my {value} package came as a blank page, could you resend it?"
      - "Does that feature come with {value}? That's the tier I pay you for."
      - "One of the menus is greyed out for me. >> That may depend on your tier. What does your account page show? >> It says {value}."
      - "As a {value} customer, how many devices am I allowed?"
    prompt:
      - "Which tier are you on?"
      - "What package does your account page show?"
      - "Which level did you sign up for?"
      - "Which of our packages do you have?"
  payment:
    state:
      - "The money goes to you by {value} each month, so does that affect refunds?"
      - "I need a receipt showing that I settle my bills with {value}, as I always do."
      - "I think I was charged twice. >> Let me look. How do you settle up with us? >> {Value}, every time."
      - "Is there a surcharge for {value}? It's what I use for all your invoices."
    change:
      - "Don't try {old} for the next invoice; I set my bills to go through {value} {when}."
      - "I hope nothing bounces. Your charges have come out via {value} since I edited my details {when}."
      - "I updated how I settle my bills {when}. >> Thanks. What should we collect through? >> {Value}, from here on."
      - "The checkout page froze twice {when}, but I did get {old} taken off and {value} put on for my bills."
    prompt:
      - "How do you settle your bills?"
      - "How does the money reach us?"
      - "What do you use at checkout?"
      - "What should we charge?"
  contact:
    state:
      - "If there's news, send it by {value}, since that's where I like to be reached."
      - "I missed your last notice because it didn't come by {value}, the one thing I check."
      - "I have to dash before this is sorted. >> How would you like us to get hold of you? >> {Value}, always."
      - "People who know me use {value}, and I'd like you to as well."
    change:
      - "Anything sent by {old} will go unseen. I decided {when} that {value} is the way to reach me."
      - "I had a clear-out of notifications {when}, and since then I want to hear from you by {value} only."
      - "I stopped checking the old place for messages {when}. >> Where should we reach you instead? >> {Value}, please."
      - "Your reminder went to {old}, although I asked {when} for everything to come by {value} from then on."
    prompt:
      - "How should we get hold of you?"
      - "Where do you like updates sent?"
      - "What's the best way to reach you?"
      - "How would you like to hear from us?"
  router:
    state:
      - "The box my wifi comes from, the {value}, gets warm enough to dry socks on."
      - "Can I put my {value} in a cupboard, or will the wifi suffer?"
      - "The wifi box is blinking amber. >> What's printed on the sticker underneath? >> {Value}."
      - "I dusted behind the {value} and knocked the whole flat off the internet for a minute."
    change:
      - "Where can I recycle the {old}? My wifi has come from the {value} since I plugged it in {when}."
      - "I'm retyping the wifi password on everything, having installed the {value} {when}."
      - "A replacement wifi box went in {when}. >> What does its label say? >> {Value}. The old one's unplugged."
      - "There's a spare cable left over from {when}, when the {value} took over from the {old} as my internet box."
    prompt:
      - "What's printed on your wifi box?"
      - "Which box gets you online?"
      - "What does the sticker on your internet hub say?"
      - "Which unit supplies your wifi?"
  bank:
    state:
      - "I spent my lunch on hold to {value}, who look after all my money."
      - "My wages land in my {value} account and are promptly eaten by bills."
      - "I need three months of statements for a form. >> You can usually download them. Who is your account with? >> {Value}."
      - "The cash machine swallowed my card, so I'm off to plead with {value}, where my account is."
    change:
      - "I've a new PIN to memorise, since all my money went from {old} to {value} {when}."
      - "How do I destroy an old card safely? I closed that account {when} and opened one with {value}."
      - "I took my money elsewhere {when}, every penny. >> Who holds your account after that? >> {Value}."
      - "Payroll needs my new details, as {value} took over my account from {old} {when}."
    prompt:
      - "Who looks after your money?"
      - "Where do your wages get paid in?"
      - "Who sends your statements?"
      - "Who is your account with?"
  carrier:
    state:
      - "I get one bar in the kitchen, which is what I pay {value} for, apparently."
      - "{Value} texted to say that I've used most of my data again."
      - "My calls keep cutting out. >> Whose SIM is in your phone? >> {Value}'s."
      - "Will my {value} SIM be all right abroad? It's the only one I have."
    change:
      - "Same number, in case you wondered. I ported it from {old} to {value} {when}."
      - "I was poking my phone with a paperclip {when}, to put in the {value} SIM that has replaced my old one."
      - "My phone contract went to a different company {when}. >> Who has it? >> {Value}."
      - "My voicemail greeting vanished when I left {old} for {value} {when}, SIM and all."
    prompt:
      - "Whose SIM is in your phone?"
      - "Who bills you for calls and data?"
      - "Who is your phone contract with?"
      - "Which name shows beside the bars on your phone?"
  dentist:
    state:
      - "I really must floss, or {value} will sigh at me at my next check-up."
      - "{Value}, who looks after my teeth, always asks questions when my mouth is full."
      - "One of my molars twinges with ice cream. >> Best have it seen. Who do you go to? >> {Value}, twice a year."
      - "I read a whole magazine waiting for {value} to do my usual scale and polish."
    change:
      - "My tooth X-rays need sending on from {old}, because I registered with {value} {when}."
      - "The new waiting room has a fish tank. {Value} took over the care of my teeth {when}."
      - "I signed on with someone else for my teeth {when}. >> Who will you be seeing? >> {Value}."
      - "No more fillings from {old}: I put my molars in the hands of {value} {when}."
    prompt:
      - "Who looks after your teeth?"
      - "Who do you see for fillings?"
      - "Who would you ring with a toothache?"
      - "Who does your scale and polish?"
  cat:
    state:
      - "Excuse any typos, my tabby {value} is purring on my wrists."
      - "I must buy litter, or {value} will miaow at me all evening."
      - "My ginger tom has brought in another mouse. >> Quite the hunter. What does he answer to? >> {Value}, when he can be bothered."
      - "Everything I own is covered in fur, thanks to {value}, my Siamese."
  car:
    state:
      - "I spent ten minutes in the multi-storey hunting for my own {value}."
      - "How often do the tyres need checking on {a value} like mine?"
      - "The garage says my clutch is going. >> Costs vary a lot. What's the badge on the bonnet? >> {Value}."
      - "Will a bookcase go in the boot of my {value} with the seats down?"
  allergy:
    state:
      - "I carry an adrenaline pen in case I run into {value}."
      - "The last time I was exposed to {value} I swelled up and came out in hives, as I always do."
      - "The clinic gave me a red wristband. >> What's it warning them about? >> {Value}. My immune system goes berserk."
      - "I'm restocking antihistamines, since the least trace of {value} brings me out in a rash."
  birthplace:
    state:
      - "The form wants the town where I came into the world, so that's {value} in block capitals."
      - "My mother still talks about the maternity ward in {value} where she had me."
      - "I need a copy of my birth certificate. >> You apply where the birth took place. Where was that? >> {Value}, which is a nuisance."
      - "I drew my first breath in {value}, not that I could find my way round it."
  instrument:
    state:
      - "The neighbours are very patient about my {value} practice."
      - "I've a lesson later and haven't had my {value} out of its case all week."
      - "Rehearsal ran over again. >> What's your part in the ensemble? >> I'm on the {value}."
      - "Can you suggest an easy carol that I could learn on my {value}?"
  degree:
    state:
      - "Three years of {value} lectures and a graduation gown, and I still can't put up a shelf."
      - "I found my old {value} dissertation in a box and couldn't follow a word."
      - "My graduation photo has turned up. >> What did you graduate in? >> {Value}, by the skin of my teeth."
      - "As {a value} graduate, I ought to have got that quiz question right."
  middle name:
    state:
      - "The ticket has to match my passport, so put {value} between my first and last."
      - "I only hear the {value} that sits between my forename and surname when I'm in trouble."
      - "People ask about the extra initial in my signature. >> What does it stand for? >> {Value}, my second forename."
      - "My parents slipped {value} in as my second forename, and I hid it all through school."
  blood type:
    state:
      - "The donor centre keeps ringing, as they're short of {value} and that's what I am."
      - "If I ever need a transfusion, the card in my wallet says {value}."
      - "I donated a pint and got a sticker. >> Did they tell you your group? >> {Value}."
      - "The nurse looked at my sample and said that I've got {value} in my veins."
  locker:
    state:
      - "I left my umbrella in {value}, my little metal cupboard in the changing room."
      - "The door on {value} sticks, so I have to thump it whenever I stow my coat and bag."
      - "I've lost the key to the cubby where I stow my things. >> Reception may have a spare. Which one is yours? >> {Value}."
      - "Of all the padlocked cubbies in the corridor, mine, {value}, is the one by the bins."
  cheese:
    state:
      - "You can have the rest of the deli counter as long as I get the {value}, which I love above all."
      - "I've bought crackers, purely as transport for {value}. Nothing else from a dairy comes close."
      - "I'm doing a board with grapes and crackers. >> Which wedge do you love best? >> {Value}, no contest."
      - "My last meal would end with a slab of {value}, the best thing ever done with milk."
  insurer:
    state:
      - "My policy with {value} is up for renewal and the small print has grown."
      - "If the ceiling comes down, at least I'm covered by {value}."
      - "I may have to put in a claim. >> Who is your policy with? >> {Value}."
      - "I've been on hold to {value} about the excess on my policy for half an hour."
  teacher:
    state:
      - "I still tie my laces the way {value} showed us in my very earliest class at school."
      - "Poster paint smells of being five, in the classroom of {value}, where school began for me."
      - "I found a photo from the year I started school. >> Who had your class? >> {Value}, in an enormous cardigan."
      - "Before anyone else taught me anything at school, there was {value} and the alphabet."
  ticket:
    state:
      - "The card you sent when I joined is so worn that I can hardly read the {value} on it."
      - "You'll find me in your list of members under {value}."
      - "The site won't let me log in. >> What's the code on your member's card? >> {Value}."
      - "I've typed my member ID, {value}, so often that I could sing it."
  tattoo:
    state:
      - "I have to put extra sun cream on the {value} inked on my shoulder."
      - "My gran has finally noticed the {value} I had inked on my wrist."
      - "The ink on my forearm needs touching up. >> What's the design? >> It shows {a value}."
      - "Three hours under the needle for the {value} on my calf, and I'd do it again."
events:
  pipe:
    tell:
      - "How do you dry out floorboards? The plumbing under my sink split open {when}."
      - "Every towel I own is sodden, since the water main in my kitchen ruptured {when}."
      - "I had an emergency plumber round {when}. >> Oh no, what for? >> A water line had split that same day and flooded the kitchen."
      - "My cookbooks are pulp, thanks to the plumbing giving way and spraying the kitchen {when}."
  ankle:
    tell:
      - "I'm sitting with frozen peas on my foot, having gone over on it and sprained it {when}."
      - "Only one of my shoes fits since I missed a step {when} and sprained the joint above my foot."
      - "I came off a kerb badly {when}. >> Are you hurt? >> A sprain, just above the foot. I'm hobbling."
      - "How long should a support bandage stay on? I rolled my foot and sprained it {when}."
  funeral:
    tell:
      - "My black coat needs cleaning; it got muddy at the graveside when we buried my great-aunt {when}."
      - "I have a hymn stuck in my head from {when}, when we laid my great-aunt to rest."
      - "I saw all my relatives {when}. >> A happy occasion? >> No, we were burying my great-aunt."
      - "I should thank whoever did the sandwiches after my great-aunt's burial, which I was at {when}."
  review:
    tell:
      - "What does \"room to grow\" mean? It came up a lot in my annual appraisal {when}."
      - "I needed a long walk after my boss went through my year and graded it {when}."
      - "I had an hour shut in with my manager {when}. >> What about? >> My yearly appraisal. It didn't go well."
      - "I'm still chewing over the scores I was given at my appraisal {when}."
  outage:
    tell:
      - "I got through half a novel {when}, since the service was down for hours."
      - "Do I get anything back for the hours that the connection was dead {when}?"
      - "I couldn't get a thing done {when}. >> What got in the way? >> The whole service went down for hours."
      - "The whole street was out comparing notes {when}, because everything had gone offline."
  fraud:
    tell:
      - "I was buying onions {when} and a text came warning of suspicious charges on my account."
      - "I'm resetting every password, after being warned {when} that a stranger was using my card."
      - "I had a nasty notification {when}. >> What did it say? >> That a scammer seemed to be spending from my account."
      - "Apparently I tried to buy six televisions abroad, or so said the scam warning on my account {when}."
