package ptbr

import "github.com/peteca-engine/peteca/games/mafia/internal/rules"

// Topic is a titled paragraph.
type Topic struct{ Title, Text string }

// SideName names a side, as a card prints it.
func SideName(s rules.Side) string { return [...]string{"", "CIDADE", "MÁFIA", "INDEPENDENTE"}[s] }

// GoalOf says how a role wins.
func GoalOf(r rules.Role) string {
	return [...]string{
		rules.Town:  "Eliminar os três membros da Máfia.",
		rules.Mafia: "Igualar em número o resto da mesa, sem que descubram a família.",
		rules.Lone:  "Cair na votação do dia. Morrer à noite não vale.",
	}[r.Side()]
}

// AbilityOf says what a role can do.
func AbilityOf(r rules.Role) string {
	return [rules.RoleCount]string{
		rules.Citizen:   "Sem ação noturna. Suas armas são a palavra e o voto.",
		rules.Mafioso:   "Conhece a família e, a cada noite, vota com ela em uma vítima.",
		rules.Don:       "Vota na vítima da Máfia e desempata. Tem 35% de chance, sorteada uma vez por partida, de aparecer como “Não Máfia”.",
		rules.Detective: "Investiga uma pessoa por noite e descobre: “Máfia” ou “Não Máfia”.",
		rules.Doctor:    "Protege uma pessoa do ataque da Máfia, nunca a mesma em noites seguidas.",
		rules.Vigilante: "À noite, atira ou poupa. São só 2 tiros, e eles matam inocentes também.",
		rules.Jester:    "Sem ação noturna. Levante suspeitas sem dar na vista.",
	}[r]
}

// The headings of the rules.
const (
	TheCycle   = "O ciclo"
	TheRoles   = "As funções"
	FinePrint  = "As letras miúdas"
	TheSymbols = "Legenda dos símbolos"
	TheKeys    = "Teclado"
	Keys       = "Tab e as setas movem o foco. Enter ou Espaço aciona. Esc fecha janelas. M silencia. R abre as regras."
	RoleCopies = "%s ×%d"
)

// Cycle explains the four parts of a cycle.
func Cycle() [4]Topic {
	return [...]Topic{
		{"Dia", "A mesa discute. Você tem até três respostas, e elas mudam o que os outros pensam."},
		{"Julgamento", "Cada vivo vota em outro vivo. Quem tem mais votos é eliminado e mostra a função."},
		{"Noite", "Máfia, Médico, Detetive e Vigilante agem em segredo."},
		{"Resultado da noite", "A cidade descobre quem morreu, pela mão de quem, e o que era."},
	}
}

// Details returns the rules that settle every conflict.
func Details() []Topic {
	return []Topic{
		{"Vitória", "Conferida nesta ordem: o Bobo eliminado no voto vence sozinho e encerra a partida; a Cidade vence se não resta Máfia; a Máfia vence se iguala ou supera os demais."},
		{"Última bala", "Se uma votação leva à paridade, mas um tiro do Vigilante ainda pode desfazê-la, joga-se mais uma noite. A paridade ao amanhecer é definitiva."},
		{"Votos e empates", "Os votos são lacrados e depois lidos um a um. Ninguém vota em si. Um empate leva a segundo turno só entre os empatados; se persistir, ninguém é eliminado."},
		{"Ordem da noite", "Todas as escolhas são travadas. O Médico protege, o Detetive investiga e as mortes acontecem juntas: quem morre ainda age, e o tiro é sempre gasto."},
		{"Proteção", "O Médico barra só o ataque da Máfia, nunca o tiro do Vigilante. Pode proteger a si mesmo. O nome de quem foi salvo não é anunciado."},
		{"A vítima da Máfia", "Decide a maioria da família, que nunca ataca os seus. O Don desempata; sem ele, o mafioso mais antigo, que é o primeiro na lista de jogadores."},
		{"Impasse", "Após três ciclos sem mortes, um apagão anunciado tira o Médico de ação por uma noite."},
		{"Depois da morte", "Você vira espectador: a partida segue sozinha, pode ser acelerada e não revela segredos até o fim. Se o seu lado vencer, você vence."},
	}
}

// The tutorial's controls.
const (
	Tutorial     = "Tutorial"
	TutorialStep = "Passo %d de %d"
	SkipTutorial = "Pular tutorial"
	Next         = "Próximo"
	Understood   = "Entendi"
)

// Lessons returns the steps of the tutorial.
func Lessons() [4]Topic {
	return [...]Topic{
		{"Ouça a mesa", "Cada fala se apoia no que aconteceu nesta partida. Três vezes por dia, a palavra é sua: acuse, defenda, peça provas ou fique em silêncio."},
		{"Monte os dossiês", "Abra o cartão de alguém em Jogadores para rever votos e acusações, fazer anotações e marcar a sua suspeita."},
		{"Vote com cuidado", "Quem tem mais votos cai e mostra a função. Mas atenção: se a mesa eliminar o Bobo, ele vence sozinho."},
		{"Sobreviva à noite", "No escuro, a Máfia mata e cada função age. Ao amanhecer, veja quem caiu e pergunte-se quem ganhou com isso."},
	}
}
