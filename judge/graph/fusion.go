package graph

const (
	// A reply or a prompt of fewer words is short.
	shortReply, shortPrompt = 12, 10
	// Logic under logicGate caps a turn's score at lowScore, and a turn under that adds no nodes.
	logicGate, lowScore = 0.60, 0.40
	// referenceShare is the part of local relevance that a reference answer decides.
	referenceShare = 0.6
)

// fuse sets a turn's score and regime from its three parts and the lengths, in words, of its texts.
func (t *Turn) fuse(promptWords, replyWords int) {
	local, consistency, logic := 0.50, 0.20, 0.30
	switch t.Regime = "general"; {
	case replyWords < shortReply:
		t.Regime, consistency, logic = "short reply", 0.10, 0.40
	case promptWords < shortPrompt:
		t.Regime, local, consistency = "short prompt", 0.65, 0.05
	}
	t.Score = local*t.Local + consistency*t.Consistency + logic*t.Logic
	if t.Logic < logicGate {
		t.Score = min(t.Score, lowScore)
	}
	bothShort := replyWords < shortReply && promptWords < shortPrompt
	if !bothShort && t.Consistency < 0.45 && t.Local < 0.50 {
		if t.Score *= 0.75; t.Local < 0.20 {
			t.Score *= 0.5
		}
	}
}
