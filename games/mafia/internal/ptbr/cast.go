// Package ptbr holds everything that a player of Mafia reads, in Brazilian Portuguese.
//
// A template has slots in braces. {eu} is the speaker or actor, {alvo} the target, {outro} the other
// party, and {quem} the player in the cited fact; {alvo:o|a} picks a form by that person's gender.
// {motivo} is the cited fact as a verb phrase, {quando} its day, and {papel} the target's role.
package ptbr

import "github.com/peteca-engine/peteca/games/mafia/internal/rules"

// Character is somebody who can sit at the table.
type Character struct {
	Name, Trade, Temperament string
	Feminine                 bool
}

// Bot returns the character in a seat other than the human's.
func Bot(s rules.Seat) Character {
	return [...]Character{
		{"Otávio", "Advogado", "Frio e metódico. Coleciona contradições.", false},
		{"Helena", "Enfermeira", "Empática. Defende quem está por baixo.", true},
		{"Tião", "Mecânico", "Impulsivo. Não leva desaforo para casa.", false},
		{"Marina", "Jornalista", "Inquisitiva. Desconfia de todo consenso.", true},
		{"Augusto", "Empresário", "Arrogante. Nunca segue a maioria.", false},
		{"Caio", "Estudante", "Nervoso. Vai com a mesa e volta atrás.", false},
		{"Peixoto", "Policial aposentado", "Calejado. Suspeita de quem se cala.", false},
		{"Lola", "Bartender", "Observadora. Fala pouco e vê tudo.", true},
		{"Dalva", "Cantora de boate", "Dramática. Adora um escândalo.", true},
		{"Yumi", "Programadora", "Lógica. Só acredita em padrões.", true},
		{"Bento", "Padre", "Sereno. Custa a condenar alguém.", false},
	}[s-1]
}

// Avatars is how many looks the human can choose from.
const Avatars = 6

// Avatar returns one of the human's looks, with the name used when they type none.
func Avatar(i int) Character {
	const you = "Acaba de chegar à cidade."
	return [Avatars]Character{
		{"Dante", "Forasteiro", you, false},
		{"Vera", "Herdeira", you, true},
		{"Rocco", "Pugilista", you, false},
		{"Íris", "Fotógrafa", you, true},
		{"Nico", "Pianista", you, false},
		{"Jade", "Motorista", you, true},
	}[i]
}

// RoleName returns the name of a role for a man or a woman.
func RoleName(r rules.Role, feminine bool) string {
	names := [rules.RoleCount][2]string{
		rules.Unknown:   {"Função secreta", "Função secreta"},
		rules.Citizen:   {"Cidadão", "Cidadã"},
		rules.Mafioso:   {"Mafioso", "Mafiosa"},
		rules.Don:       {"Don", "Don"},
		rules.Detective: {"Detetive", "Detetive"},
		rules.Doctor:    {"Médico", "Médica"},
		rules.Vigilante: {"Vigilante", "Vigilante"},
		rules.Jester:    {"Bobo", "Boba"},
	}[r]
	if feminine {
		return names[1]
	}
	return names[0]
}

// When names a day as seen from today.
const (
	WhenToday     = "hoje"
	WhenYesterday = "ontem"
	WhenDay       = "no dia %d"
	ListAnd       = " e "
)
