# Regular expressions, matched without regard to case. The lines of a list are alternatives.

# The user asks for something to be different.
request:
  - \b(instead|rather|change[ds]?|swap|switch|replace|substitute|update|revise|redo|rewrite|rename|reschedule|rebook|postpone|adjust|modify|edit|amend|alter|tweak|fix|correct that|scratch that)\b
  - \b(make (it|that|this|them|those|him|her|the|my)|take \w+( \w+)? (out|off))\b
  - \b(prefer|suits? me|works? better|would be better|second thoughts?|changed my mind|actually|i meant|turns out|no longer)\b
  - \b(too (much|many|few|little|\w+(ive|y|ng|ig|ate|all|ort|igh|ow|ar|rk|ot|old|oon))|not (keen|feeling|sure about|a fan)|(don'?t|do not) (like|want|need)|(can'?t|cannot|won'?t) (make|do|afford|eat|work)|doesn'?t (work|suit|fit)|clash(es)?)\b
  - \b(another|different|any other|something (else|more|less|\w+er)|alternative|cheaper|sooner|earlier|later|bigger|smaller|shorter|longer|faster|fewer)\b
  - \b(let's|how about|allergic)\b
  - \b((i|we)( (really|only|just|would|will))? (need|want)|(i|we) would like|(i|we)'d like|no way|ugh|boring|dull|bland|(somewhere|someone|something|anything|anywhere|a bit|a little) (less|more|else|\w+er)|(\d+|one|two|three|four|five) (more|extra|less))\b
# So do these, unless they are part of an inquiry.
command:
  - \b(upgrade|downgrade|increase|decrease|reduce|raise|lower|halve|double|triple|extend|shorten|scale|round it|bump|cut)\b
  - (^|[.!?,;]\s*|\b(please|you|we|just|and|now|then|let's|to)\s+)(remove|drop|delete|cancel|skip|lose|ditch|omit|exclude|include|add|avoid|move|push|shift|bring|put|set|use|try|pick|choose|go with|go for|turn|enable|disable|leave out|take out|get rid|forget|stop|unlock|lock|reopen|close)\b
  - \b(can|could|shall) (we|you|it|i) (do|be|have|make|go|start|meet)\b
inquiry:
  - ^\W*((and|so|but|ok|okay)\W+)?(what|when|where|who|why|which|how|do|does|did|is|are|should|have|has|was|were)\b[^.!?]*\?\s*$
# The user asks to be offered something else, and the speaker offers something.
search:
  - \b((any|some|what|which|an|the|there|me|for|of|have) ?others?|another|different|alternatives?|(some|any)(thing|where|one) else|what else (is there|is available|do you have|have you)|more (options|choices|results))\b
  - \b(find|search|look (for|up)|looking for|check again)\b
offer:
  - \b(found|for you|match\w*|available|suit\w*|fits?|options?)\b
# The user orders a piece of work: "Plan a …", "Set up the …".
order:
  - ^\W*(please )?[a-z]+( up| out| me| us)? (a|an|the|my|our|some)\b[^?]*$
# The user is content, or wants to be told what is so.
assent:
  - ^\W*(ok|okay|yes|yeah|sure|thanks|thank you|great|good|perfect|nice|lovely|fine|cool|brilliant|sounds|looks|that('s| is| sounds| looks| works)|love)\b
recall:
  - \b(tell me|remind me|explain|describe|show me|go on|read (it|that|them)|confirm|list)\b
# The user asks for another time.
retime:
  - \b(later|earlier|postpone|reschedule)\b
# The user asks for other words, and not for other facts.
restyle:
  - \b(reword|rephrase|word (it|that|this)|formal(ly)?|casual(ly)?|polite(ly)?|friendl(y|ier)|tone|translate|summari[sz]e|summary|recap|repeat|remind me|proofread|cheerful|concise|punchier|warmer|simpler|funnier|grammar|typos?|bullets?|say (it|that) again)\b
# The user says that time has passed.
elapsed:
  - \b(it'?s been|it has been|the next (day|week|month)|(days?|weeks?|months?|years?|hours?) (later|on)|long time no|any (news|updates?)|since (we|then|last)|i'?m back|i('ve| have) (just|now))\b
# The user turns to another case, asks for more on the same, or asks to narrow a place.
another_case: ['^\W*((and|but|ok|okay|so)\W+)?((what|how) about|what if|and)\b']
more: ['\b(else|more|other|also|besides|such as|example|details?|exactly|precisely|specifically|whereabouts|is that (it|all)|go on)\b']
parts: ['\b(break(down| (it|that|this) down)|steps|stages|itemi[sz]e|split|walk me through|involve[ds]?|made up)\b']
narrow: ['^\W*(\w+\W+)?(which \w+|what (kind|sort|type|part)( of \w+)?|where(''s| is) that|whereabouts|where)\W*$']
where_exactly: ['\b(exactly|precisely|specifically|whereabouts|which part|where in)\b']
# The speaker owns up to a mistake.
correction:
  - \b(correction|i was (wrong|mistaken)|my (mistake|error|bad)|i misspoke|i meant|i made (a|an) (mistake|error)|i stand corrected|(sorry|apolog\w+) for (the|my|that|any) (\w+ )?(mistake|error|confusion|mix-?up|oversight))\b

# A rule is meant for every reply.
standing:
  - \b(from now on|from here on|going forward|moving forward|in (the )?future|always|never|throughout|rest of (this|the|our)|whenever|every time|stop|any ?more|again)\b
  - \b(all|every|each|any|your|future) (of )?(your |future |the )?(responses?|answers?|repl(y|ies)|messages?)\b|\b(responses|answers|replies)\b
# A sentence that speaks of nothing but how to reply.
manner:
  - ^\W*((and|also|oh|ok|okay|but|please|just|one rule|remember)\W+)*(no|don'?t (use|include|add|say)|do not (use|include|add|say)|avoid|answer|reply|respond|keep it|stay|under|use|only|max(imum)?|at most)\b
ban:
  - \b(no|not|never|without|avoid|stop|skip|drop|hate|dislike|refrain from|\w+n't|dont)\b
allow:
  - \b(you (can|may)|feel free|(is|are|'s|'re) (now )?(fine|ok|okay|allowed|welcome)|go ahead|(don'?t|do not) mind|never ?mind|no longer|no need|(don'?t|do not) (need|have) to|forget|ignore|disregard|scrap|lift|withdraw|take back|(drop|remove) (the|that|my) .{0,25}(rule|limit|ban|restriction))\b
all_rules:
  - \b(rules|restrictions|instructions|constraints|(that|the|my)( last| earlier| previous)? (rule|restriction|instruction|constraint)|however you (like|want))\b
at_length:
  - \b((word|length|sentence|paragraph) (limit|count|cap)|the limit|as long as you|(in|more) detail|longer|at length)\b

# The marks of timeline/contract, by what people call them.
bullets: ['\bbullet(s|ed| ?-?points?)?\b']
numbered_list: ['\bnumbered (lists?|steps|points)\b']
heading: ['\b(headings?|headers)\b']
bold: ['\b(bold(ing|ed)? (text|words|type|font|formatting)|(use|using|no|in|without|any) bold)\b']
table: ['\b(use|using|no|without|any|in|as|avoid) (a )?tables?\b|^\W*tables\b']
emoji: ['\b(emojis?|emoticons?)\b']
exclamation: ['\bexclamation (marks?|points?)\b']
question: ['\b(ask(ing)?( me)?( any)?( more)?|no|follow-up) questions\b']
json: ['\b(in|as|with|only|valid) json\b']
lower_case: ['\b(in|all|only) lower[ -]?case\b']
