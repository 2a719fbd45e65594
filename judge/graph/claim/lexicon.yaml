# Everyday English that the extractor and the detectors rely on. Words match by their stems.

# The words of a line are one word.
same:
  - have own possess contain include got
  - like love enjoy adore
  - hate dislike detest loathe despise
  - live reside
  - name call
  - cost price charge
  - start begin commence
  - end finish
  - leave depart
  - buy purchase
  - need require
  - allow permit
  - see watch
  - locate situate base headquarter
  - store keep
  - child kid
  - mother mom mum
  - father dad
  - dog puppy doggy pup
  - cat kitten kitty
  - film movie
  - big large huge
  - small tiny
  - tv television
  - job occupation profession

# Each word on the left is the opposite of each on the right. Opposites by prefix need no line.
opposite:
  - like / hate
  - open / closed shut
  - win / lose
  - approve accept grant confirm / reject deny decline refuse cancel
  - allow legal / forbid ban prohibit
  - support favour endorse back / oppose
  - increase rise raise grow climb boost gain / decrease fall drop lower reduce shrink decline lose
  - improve strengthen help / worsen weaken harm hurt damage
  - pass succeed success successful / fail failure reject
  - enable activate / disable deactivate
  - include / exclude lack omit
  - add / remove subtract delete
  - buy / sell
  - start / end stop
  - remember / forget
  - attract / repel
  - expand / contract
  - import / export
  - ascend / descend
  - accelerate speed / slow decelerate
  - encourage recommend / discourage avoid
  - cause / prevent
  - profit profitable surplus / loss deficit
  - mandatory compulsory obligatory need essential / optional voluntary
  - tall long / short brief
  - big spacious wide broad / small narrow cramped
  - high / low
  - deep / shallow
  - thick / thin
  - heavy / light lightweight
  - hot warm boiling / cold cool chilly freezing
  - wet moist damp humid rainy / dry arid
  - sunny / cloudy rainy overcast
  - fast quick rapid / slow sluggish
  - early punctual / late delayed
  - old elderly ancient / young new modern
  - older elder oldest eldest / younger youngest
  - cheap inexpensive affordable / expensive costly pricey
  - free / paid
  - rich wealthy / poor broke
  - easy simple straightforward / hard difficult tough complex complicated
  - soft tender / hard firm tough
  - smooth / rough bumpy
  - flat level gentle / steep hilly
  - safe harmless secure / dangerous harmful toxic poisonous risky hazardous
  - quiet silent peaceful calm / noisy loud
  - shy timid introvert introverted reserved / outgoing extrovert extroverted sociable bold
  - happy glad cheerful / sad miserable depressed
  - good great excellent brilliant wonderful best / bad terrible awful poor horrible worst
  - better / worse
  - strong sturdy / weak fragile flimsy
  - clean tidy neat / dirty messy filthy
  - bright / dark dim
  - full crowded busy / empty deserted
  - alive / dead extinct
  - awake / asleep
  - healthy / sick ill
  - married / single divorced
  - present / absent
  - available vacant / occupied booked
  - true right correct / false wrong
  - real genuine / fake artificial
  - natural / synthetic artificial
  - positive optimistic optimist / negative pessimistic pessimist
  - guilty / innocent
  - public / private
  - permanent / temporary
  - common frequent / rare
  - same identical similar / different
  - sweet / sour bitter savoury
  - mild bland / spicy severe
  - fresh / stale frozen
  - raw / cooked
  - sharp / blunt dull
  - tight / loose
  - near close nearby / far distant remote
  - inside indoor indoors / outside outdoor outdoors
  - upstairs / downstairs
  - online / offline
  - above / below
  - before / after
  - ahead / behind
  - more / less fewer
  - higher / lower
  - bigger larger / smaller
  - faster / slower
  - cheaper / dearer pricier
  - north northern / south southern
  - east eastern / west western
  - left / right
  - maximum / minimum
  - acidic / alkaline
  - benign / malignant
  - nocturnal / diurnal
  - automatic / manual
  - generous / stingy mean
  - polite friendly kind / rude hostile cruel
  - brave / cowardly
  - lazy / diligent hardworking
  - interesting exciting fun / boring dull tedious
  - beautiful / ugly

negating_prefixes: [un non non- dis in im il ir]
# These only look like a prefix and another word.
not_negated: [inflammable invaluable infamous indifferent income inform inside insight input import impress improve display discover discount dismiss disease dissolve disclose intend intake inland install unless until]

# The first word of a line covers the others. A word after "@" is a class of internal/english.
covers:
  - pet @animal @dog @cat
  - animal @animal @dog @cat pet
  - dog @dog
  - sibling brother sister twin
  - child son daughter baby toddler
  - parent mother father
  - partner @partner
  - spouse wife husband
  - car sedan suv truck hatchback convertible minivan
  - sport @sport
  - instrument @instrument
  - meat beef pork chicken lamb bacon ham steak sausage turkey veal burger salami pepperoni chorizo mutton duck brisket meatball
  - seafood fish shrimp prawn crab lobster salmon tuna oyster sushi
  - dairy milk cheese butter cream yoghurt yogurt
  - nut almond walnut peanut cashew pecan hazelnut pistachio
  - gluten wheat barley rye
  - alcohol beer wine whisky vodka gin rum cider cocktail
  - housemate flatmate roommate lodger
  - stopover layover
  - cable cord wire

# Classes of which a thing has one member at a time, beside those of internal/english.
classes:
  - weekday monday tuesday wednesday thursday friday saturday sunday
  - month january february march april june july august september october november december
  - season spring summer autumn winter
  - material wood wooden oak pine walnut bamboo glass steel iron aluminium aluminum copper brass silver plastic leather cotton wool silk linen polyester nylon ceramic marble granite stone brick concrete rubber paper titanium
  - shape round square rectangular oval triangular circular
  - dwelling flat apartment house studio cottage bungalow farmhouse cabin condo mansion dorm
  - faith christian catholic protestant muslim jewish hindu buddhist sikh atheist
  - taxon mammal reptile amphibian insect

# A class, and the other words by which one asks for a different member of it.
naming:
  - weekday day date weekend
  - month date
  - colour color shade
  - name rename place venue somewhere someone

# A relation of these verbs has one object at a time.
exclusive: [live name locate born marry cause originate weigh cost major belong head found invent write compose direct paint build discover establish schedule hold manufacture]
# An event of these verbs happens once, and so has one date and one place.
once: [born die found invent build discover establish graduate marry publish release launch start end open close expire arrive leave schedule hold meet ship due sign write happen occur]
# These take any number of objects, even of one class.
additive: [come have like hate speak play eat drink see read visit go know use offer support accept serve sell cover provide feature try want need make produce show help allow add recommend suggest meet travel learn study teach collect grow wear listen talk work run take get give find mention explore enjoy love]
# A noun that names a property with one value.
properties: [name capital favourite colour color address birthday hometown nationality currency language author director ceo president manager lead leader owner founder winner captain password username code answer title deadline venue location destination job major breed brand model version status cause goal focus purpose priority topic theme problem issue reason plan solution aim objective recommendation diagnosis source mission]
# These nouns give a cause, a purpose or a subject matter.
aims: [cause reason goal aim objective purpose focus priority mission topic theme subject problem issue culprit specialty speciality business]
# Clauses of these verbs frame what is said, and state nothing themselves.
framing: [think guess mean hope bet suppose agree understand say tell thank sound seem look let apologize apologise appreciate wonder mind feel hear note remember imagine wish]
# So do these after "I am".
attitudes: [sure glad sorry afraid certain curious]
# These verbs say nothing without an object.
light: [be do have get go make take give know want try care see like hate put come keep need use find check believe complain wait miss]
filler: [really actually currently now right lot bit kind sort thing stuff definitely certainly absolutely totally truly pretty well moment today still also too though anymore already yet indeed simply personally honestly unfortunately sadly exactly approximately roughly total entirely fully completely strictly one ones lol haha please]
# After one of these, a trade is no job: "a keen gardener".
pastime: [keen avid amateur good bad terrible]
# With one of these, a denial leaves room for the thing itself: "I don't read much".
partial: [always often much many every only just other more enough necessarily exactly usually all most any_more as]

# What being something says of what one has or does: state, relation, object. "!" denies it.
implies:
  - single !have partner
  - married have spouse
  - childless !have child
  - mother have child
  - father have child
  - parent have child
  - unemployed !have job
  - jobless !have job
  - retired !have job
  - divorced !have spouse
  - homemaker !have job
  - housewife !have job
  - vegetarian !eat meat
  - vegan !eat meat
  - vegan !eat dairy
  - vegan !eat seafood
  - teetotal !drink alcohol
