package reader

// The settings of the match by words, on a scale where a sentence that holds the whole question
// scores 1. They are chosen and not fitted: on the first five LoCoMo conversations the results are
// flat around them.
const (
	absentTerm     = 0.7  // the weight of a term that the context lacks
	priorWeight    = 0.5  // the search's opinion of the turn
	nextSentence   = 0.65 // credit for a term of the sentence before
	sameTurn       = 0.5  // … of another sentence of the turn
	questionBefore = 0.8  // … of a question in the turn before
	turnBefore     = 0.4  // … of anything else in the turn before
	classMember    = 0.6  // … of "pet", for a sentence that says "dog"
	otherSpeaker   = 0.45 // against a turn of someone who is not asked about
	isQuestion     = 0.45 // against a sentence that asks
	isAside        = 0.15 // against a caption or a remark in passing
	inPeriod       = 0.25 // for a session near the question's date
	saysMore       = 0.3  // for words beyond the question's
	rightType      = 0.35 // for a phrase of the type asked for
	exactType      = 0.5  // the same, for a number or a name
	sameVerb       = 0.12 // for a clause with the question's verb
	namesNothing   = 0.3  // against a phrase with no new noun
)
