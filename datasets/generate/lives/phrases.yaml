# Model-written. Wording that every world shares.

# What an attribute says wherever it has no wording of its own.
generic:
  name: generic
  values: []
  event: the change to {value}
  state: ["My {label} is {value}[|, by the way|, for the record].", "In case you need it, my {label} is {value}.", "{Value} is my {label}."]
  prompt: ["What is your {label}?", "Could you tell me your {label}?"]
  change:
    - "I [changed|switched] my {label} to {value} {when}."
    - "{When} I [went|switched] from {old} to {value} as my {label}."
    - "My {label} is {value} now; it changed {when}."
    - "I dropped {old} {when}, so my new {label} is {value}."
  correct:
    - "[Sorry|Oops|My mistake], I said {old} [earlier|before] but I meant {value}."
    - "I need to correct something: [it's|it is] {value}, not {old}. I [mistyped|misspoke]."
    - "When I told you {old}, that was a slip. It should have been {value}."
  recall: ["My {label} used to be {value}, [a while back|as you may remember].", "Back when my {label} was {value}, things were different."]
  plan: ["I [sometimes wonder|have wondered] what it would be like if my {label} were {value}."]
  other: ["My {other}'s {label} is {value}.", "Apparently {value} is my {other}'s {label}."]
  ask: ["What is {my} {label}[| now]?", "Can you tell me {my} [current |]{label}?"]
  ask_past: ["What was {my} {label} on {date}?"]
  ask_when: ["When did {my} {label} change to {value}?"]
  ask_why: ["Why did {my} {label} change to {value}?"]
  ask_still: ["Is {value} {my} current {label}?"]
ask_fixed: ["What is {my} {label}?", "Do you know {my} {label}?"]
ask_order: ["Which came first: {one} or {another}?", "What happened earlier, {one} or {another}?"]
ask_gap: ["How many days passed between {one} and {another}?"]
ask_latest: Count only the most recent time.

names: [Noor, Teodor, Ayaka, Bertil, Chiara, Dayo, Eilidh, Fintan, Greta, Hamid, Ilse, Joaquim, Keziah, Lasse, Mirela, Nikolai]
# None of these shares the user's home or street, or their news would be the user's too.
others: [sister, brother, cousin, aunt, colleague, uncle, niece, best friend, nephew]
introduce: ["[Hi|Hello], I'm {name}.", "My name is {name}[|, nice to meet you]."]
answer: ["{Value}[| at the moment|, for now].", "That would be {value}.", "[Oh, |]{value}."]
because: ["It was because of {cause}.", "That was [down to|due to] {cause}.", "The reason was {cause}.", "I blame {cause}."]
lead_in: ["", "", "", "Anyway.", "One more thing.", "Before I forget.", "Oh, and this.", "Changing the subject.", "Not sure this matters."]
lead_out: ["", "", "", "So there you go.", "Thought you should know.", "Make of that what you will.", "Anyway, where were we?", "Long story."]
acknowledge:
  - "[Thanks|Thank you] for [telling me|letting me know|mentioning it].[| Is there more you'd like to say about it?]"
  - "[I see|Understood|Got it|Noted].[| I'll bear that in mind.| That helps me follow along.]"
  - "That's [good|useful] to know.[| Carry on whenever you're ready.]"
greet: ["[Hi|Hello|Hey][| again| there].[| Got a minute?| Me again.]", "[Morning|Evening|Afternoon].[| Just checking in.]"]
welcome: ["[Hello|Hi|Welcome back]. [What's on your mind?|What would you like to talk about?|Where shall we start?]"]

# Small talk states nothing about the user's life, so it cannot touch a gold.
small_talk:
  - ["[Any idea|Do you know] how long [an egg|a duck egg] should boil for a [soft|runny] yolk?", "About six minutes from a rolling boil, a little more for a large one. Then cool it in cold water so that it stops cooking and peels cleanly."]
  - ["Why does the sky turn [red|orange] at [sunset|dusk]?", "Low sunlight crosses more air, which scatters the short wavelengths away and leaves the long ones. Dust and smoke make the effect stronger."]
  - ["The [forecast|radio] says [hail|fog|sleet|gales] for [the coast|the hills|the whole region]. Do they ever get it right?", "More often than people think. A three-day forecast today is about as good as a one-day forecast was a generation ago."]
  - ["How do you get a [wine|coffee|beetroot|grass] stain out of [cotton|linen|a tablecloth]?", "Rinse it from the back with cold water, rub in a little liquid detergent, and wash it. Keep it away from heat until the mark has gone."]
  - ["Is it true that [octopuses have three hearts|an octopus has three hearts]?", "It is. Two push blood through the gills and the third serves the rest of the body, and that one slows right down when the animal jets along."]
  - ["What's a good way to keep [basil|parsley|coriander|mint] from wilting?", "Trim the stems and stand them in a glass of water like cut flowers, loosely covered. Change the water every couple of days."]
  - ["There was a documentary on about [volcanoes|glaciers|deep caves|coral reefs]. [Amazing|Extraordinary] footage.", "Those crews can wait for months to get a single sequence. The making-of segments are sometimes as gripping as the programme itself."]
  - ["Can you explain [compound interest|inflation] in one breath?", "It is growth on top of growth: each period's change applies to the total so far, so small rates add up to a lot over long stretches."]
  - ["Settle an argument: is a [tomato|cucumber|pumpkin] a fruit?", "To a botanist, yes, since it grows from the flower and holds the seeds. To a cook it is a vegetable, so both sides can claim the point."]
  - ["[Tell me|Give me] a [riddle|puzzle], an easy one.", "What has many keys and opens no door? Take your time. If you want a hint, think of something you might find in a concert hall."]
  - ["Why do [onions|shallots] make people cry?", "Cutting them releases a sulphur compound that irritates the eyes. A sharp knife and a chilled bulb both cut down how much escapes."]
  - ["What is the difference between [a frog and a toad|toads and frogs]?", "Roughly, frogs have smooth damp skin and long legs for leaping, while toads are dry, warty and prefer to walk. Biologists find the line blurry."]
  - ["The [crossword|quiz] had a clue about the [longest river|tallest waterfall|deepest lake]. Those always stump people.", "Geography clues are often disputed, because so much depends on how the thing is measured. Counting the letters usually settles it."]
  - ["How often should a [cactus|succulent] be watered?", "Only when the soil is completely dry, which may be every few weeks in the growing season and hardly at all in the cold months."]
  - ["Is there a trick to folding a fitted sheet?", "Tuck each corner into the next until all four sit on one hand, lay it down as a rough square, and fold it in thirds. It takes a few tries."]
  - ["Why are there [leap years|leap days] anyway?", "An orbit takes about a quarter of a day longer than the calendar year. An extra day every fourth year keeps the seasons from drifting."]
  - ["Roadworks on the [ring road|high street|bridge] again. They never seem to end.", "Different utilities often dig up the same stretch one after another. Some councils now try to make them share a single trench."]
  - ["What makes [bread|dough] rise?", "Yeast feeds on sugars and gives off gas, and the stretchy gluten traps it in bubbles. Warmth speeds that up, and salt slows it down."]
  - ["How do [bees|honeybees] tell each other where the flowers are?", "They dance. The angle of the run gives the direction relative to the sun, and its length tells the others roughly how far to fly."]
  - ["Could you suggest a [word|synonym] that's less dull than '[nice|good|fine]'?", "Pleasant, agreeable or delightful might do, depending on how warm you want to sound. A concrete detail often beats any adjective."]
  - ["Why does [the sea|the ocean] taste salty when rivers don't?", "Rivers carry tiny amounts of dissolved minerals downstream. The water evaporates and the salts stay behind, building up over ages."]
  - ["A squeaky [door|hinge|gate]: oil or something else?", "A drop of light oil or silicone spray on the pin is usually enough. Swing it a few times, then wipe off the excess so it doesn't gather dust."]
  - ["What are the rules of [draughts|dominoes|backgammon], roughly?", "Players take turns and race to clear or capture pieces, with a few forced moves along the way. One practice round teaches more than the rule book."]
  - ["The [moon|full moon] looked [enormous|huge] over the rooftops.", "That is an illusion. Near the horizon the brain compares it with buildings and trees, but a photograph shows the same size as overhead."]
  - ["How long do [leftovers|cooked rice and pasta] keep?", "Cooled quickly and kept in the fridge, a day or two is a safe rule. Reheat them only once, until they are steaming all the way through."]
  - ["Who invented the [zip|zipper]?", "Several people had a go, but the interlocking design in use today is credited to an engineer who patented it in the early twentieth century."]
  - ["Why do [leaves|trees] change colour before they [drop|go bare]?", "The green pigment is broken down and reabsorbed, which uncovers the yellows that were there all along. The reds are made fresh."]
  - ["What's the quickest way to ripen [an avocado|a pear|a mango]?", "Put it in a paper bag with a banana. The gas that the banana gives off speeds things up, and a day or two is usually enough."]
  - ["Do [goldfish|fish] really forget everything after a few seconds?", "No, that is a myth. They can be trained to push levers and find their way through mazes, and they keep the knack for months."]
  - ["Any tips for [wrapping an awkward present|wrapping something round]?", "Put it in a box first, or gather tissue paper up around it and tie the top with ribbon. Pleats hide a multitude of sins."]
