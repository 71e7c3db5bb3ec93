package bots

import "github.com/peteca-engine/peteca/games/mafia/internal/rules"

// Prey is the kind of player that a bot turns on first.
type Prey uint8

// The target preferences.
const (
	TheQuiet   Prey = iota // who speaks least
	TheLoud                // who accuses most
	TheHostile             // who has crossed the bot
	TheShifty              // who contradicts themselves
	TheHunted              // whom the table already suspects
)

// Profile is a temperament. Its numbers run from 0 to 1.
type Profile struct {
	Aggression float32 // accuses and provokes, and takes offence
	Conformity float32 // follows the table; a low one defies it
	Confidence float32 // sticks to an opinion
	Empathy    float32 // defends others, and returns a kindness
	Chatter    float32 // takes the floor
	Prey       Prey
}

// ProfileOf returns the temperament of a seat. The human's is that of the stand-in who plays for them.
func ProfileOf(s rules.Seat) Profile {
	return [rules.Seats]Profile{
		{.5, .5, .5, .5, .5, TheShifty},
		{.5, .3, .9, .2, .6, TheShifty},  // the lawyer
		{.2, .6, .4, .9, .6, TheLoud},    // the nurse
		{.9, .6, .6, .3, .8, TheHostile}, // the mechanic
		{.6, .2, .7, .4, .9, TheShifty},  // the journalist
		{.8, .1, .9, .1, .7, TheHostile}, // the businessman
		{.2, .9, .1, .6, .4, TheHunted},  // the student
		{.6, .4, .8, .4, .6, TheQuiet},   // the retired policeman
		{.3, .3, .6, .5, .4, TheQuiet},   // the bartender
		{.7, .7, .4, .6, .8, TheLoud},    // the singer
		{.4, .2, .7, .2, .5, TheShifty},  // the programmer
		{.1, .6, .5, .9, .5, TheLoud},    // the priest
	}[s]
}

// Level is a difficulty.
type Level uint8

// The difficulties, from Recruta to Don.
const (
	Recruit Level = iota
	Sleuth
	Boss
	LevelCount
)

// skill is what a level changes in the making of a decision.
type skill struct {
	noise     float32 // points of suspicion by which a judgement may stray
	insight   float32 // weight of hard evidence
	temper    float32 // weight of personal offence
	retention float32 // share of an opinion that survives a night
	recall    int     // days of the log that are read again when a card is shown
	faith     float32 // weight of a Detective's claim
	cunning   float32 // chance that a mafioso makes the careful move
	trigger   float32 // suspicion at which the Vigilante fires
}

func (l Level) skill() skill {
	return [LevelCount]skill{
		{noise: 30, insight: .45, temper: 1.4, retention: .6, recall: 1, faith: .35, cunning: 0, trigger: 58},
		{noise: 24, insight: .6, temper: 1, retention: .75, recall: 2, faith: .45, cunning: .55, trigger: 60},
		{noise: 5, insight: 1, temper: .3, retention: .9, recall: 99, faith: 1.1, cunning: 1, trigger: 58},
	}[l]
}
