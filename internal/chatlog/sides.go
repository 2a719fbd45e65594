package chatlog

import (
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/input"
)

// FirstSpeaker is the value of --user-speaker that makes a user of whoever speaks first.
const FirstSpeaker = "first"

func (r *Reader) namesUser(name string) bool {
	i := slices.IndexFunc(r.UserSpeakers, func(user string) bool { return strings.EqualFold(user, name) })
	if i >= 0 {
		r.use("speaker " + r.UserSpeakers[i])
	}
	return i >= 0
}

const (
	userByID      Note = "users told by a name that is their id"
	userByName    Note = "users told by a name that says so"
	userByOthers  Note = "users told by the other side's name, or by its offer of help"
	userBySharing Note = "users told by the other side's speaking with other users too"
	userBySelf    Note = "users told by speaking first, and most about themselves"
	userInDoubt   Note = "users taken to be the first to speak, though nothing shows it; --user-speaker NAME settles it"
	sidesQuestion      = "nothing shows which of %s is the user; give --user-speaker NAME, or --user-speaker first"
)

var (
	nameWord    = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)
	offerOfHelp = regexp.MustCompile(`(?i)\b((can|may) (i|we) (help|assist|do for)|i['’]?( a)?m (your|an? (ai|bot|virtual))|welcome (to|back)|for (contacting|calling|reaching out))\b`)
	aboutSelf   = regexp.MustCompile(`(?i)\b(i|me|my|mine)\b`)
	// aboutOther also takes back the "I" with which one serves another, or gives one's name.
	aboutOther = regexp.MustCompile(`(?i)\b(you|your|i['’]ll|i (will|can|see|understand|apologi[sz]e)|let me|i(['’]| a)m (sorry|(?-i:\p{Lu}\p{Ll}+))|my name is)\b`)
)

// speaker is what one history shows of a name whose side is open.
type speaker struct {
	name string
	line int
	// self is how much more the speaker talks of themselves than of the other.
	self int
	// serves is set for one who is named, or talks, as a bot or an agent.
	serves, isCustomer bool
}

// Sides gives a role to each message that has only a name. The user's id may be "".
func (r *Reader) Sides(sessions [][]Said, user string) error {
	all := slices.Concat(sessions...)
	var users []speaker
	if speakers := speakersOf(all); len(speakers) > 0 && !slices.ContainsFunc(all, func(s Said) bool { return s.Role == userSide }) {
		var err error
		if users, err = r.usersAmong(speakers, sessions, user); err != nil {
			return err
		}
	}
	isUser := namesOf(users)
	for _, session := range sessions {
		for i, s := range session {
			if s.Role == "" {
				if session[i].Role = assistantSide; isUser[strings.ToLower(s.Speaker)] {
					session[i].Role = userSide
				}
			}
		}
	}
	return nil
}

func namesOf(speakers []speaker) map[string]bool {
	names := map[string]bool{}
	for _, s := range speakers {
		names[strings.ToLower(s.name)] = true
	}
	return names
}

func speakersOf(all []Said) (speakers []speaker) {
	positions := map[string]int{}
	for _, s := range all {
		if s.Role != "" {
			continue
		}
		i, met := positions[strings.ToLower(s.Speaker)]
		if !met {
			i, positions[strings.ToLower(s.Speaker)] = len(speakers), len(speakers)
			one := speaker{name: s.Speaker, line: s.Line, serves: offerOfHelp.MatchString(s.Text)}
			for _, word := range nameWord.FindAllString(s.Speaker, -1) {
				isStaff := slices.Contains([]string{"team", "service", "helpdesk", "admin", "staff"}, strings.ToLower(word))
				isBot := sideOf(word) == assistantSide && word != "Ai" // which is a given name
				one.serves = one.serves || isStaff || isBot
				one.isCustomer = one.isCustomer || sideOf(word) == userSide
			}
			speakers = append(speakers, one)
		}
		speakers[i].self += len(aboutSelf.FindAllString(s.Text, -1)) - len(aboutOther.FindAllString(s.Text, -1))
	}
	return speakers
}

func (r *Reader) usersAmong(speakers []speaker, sessions [][]Said, id string) ([]speaker, error) {
	where := func(keep func(speaker) bool) []speaker {
		return slices.DeleteFunc(slices.Clone(speakers), func(s speaker) bool { return !keep(s) })
	}
	settled := func(by Note, users ...speaker) ([]speaker, error) {
		for _, u := range users {
			r.Guess(by, r.File.At(u.line), input.Quote(u.name))
		}
		return users, nil
	}
	if named := where(func(s speaker) bool { return strings.EqualFold(s.name, id) }); len(named) > 0 {
		return settled(userByID, named...)
	}
	if slices.Contains(r.UserSpeakers, FirstSpeaker) {
		return speakers[:1], nil
	}
	if named := where(func(s speaker) bool { return s.isCustomer && !s.serves }); len(named) > 0 {
		return settled(userByName, named...)
	}
	people := where(func(s speaker) bool { return !s.serves })
	isServed := len(people) < len(speakers) || slices.ContainsFunc(slices.Concat(sessions...), func(s Said) bool { return s.Role == assistantSide })
	isPerson := namesOf(people)
	eachAlone := id == "" && !slices.ContainsFunc(sessions, func(session []Said) bool {
		return len(slices.DeleteFunc(speakersOf(session), func(s speaker) bool { return !isPerson[strings.ToLower(s.name)] })) > 1
	})
	apart := len(people) == 1 || len(people) > 1 && eachAlone
	own := where(func(s speaker) bool { return !r.shared[strings.ToLower(s.name)] })
	firstStandsOut := len(people) > 0 && people[0].standsOut(people[1:])
	switch {
	case isServed && apart:
		return settled(userByOthers, people...)
	case len(speakers) == 1:
		return speakers, nil
	case len(own) == 1 && !firstStandsOut:
		return settled(userBySharing, own...)
	case firstStandsOut && (len(own) != 1 || own[0] == people[0]):
		return settled(userBySelf, people[0])
	case r.Lenient:
		r.Slip(userInDoubt, r.File.At(speakers[0].line), input.Quote(speakers[0].name))
		return speakers[:1], nil
	}
	var names []string
	for _, s := range speakers[:min(len(speakers), 5)] {
		names = append(names, input.Quote(s.name))
	}
	return nil, r.File.At(speakers[0].line).Errorf(sidesQuestion, strings.Join(names, ", "))
}

// standsOut reports whether a speaker talks of themselves more than the other one does. Among more,
// a second who does so at all may be another customer.
func (s speaker) standsOut(others []speaker) bool {
	most := s.self
	if len(others) > 1 {
		most = 1
	}
	return s.self > 0 && !slices.ContainsFunc(others, func(o speaker) bool { return o.self >= most })
}
