package ptbr

import "github.com/peteca-engine/peteca/games/mafia/internal/rules"

// Clauses returns the ways to cite a fact about somebody: verb phrases that fit after a name or "você".
// The news are whole sentences.
func Clauses(f rules.Fact) []string { return clauses[f] }

// ClausesAboutMe replaces Clauses when the other player in the fact is the speaker.
func ClausesAboutMe(f rules.Fact) []string { return clausesAboutMe[f] }

// Merits returns the ways to cite a fact in one's own defence, in the first person.
func Merits(f rules.Fact) []string { return merits[f] }

// GoodFeelings returns the ways to speak for somebody without a fact.
func GoodFeelings() []string {
	return []string{
		"não me parece gente da Máfia", "não tem cara de quem mata na calada da noite",
		"merece o benefício da dúvida", "está servindo de bode expiatório", "me passa sinceridade",
		"virou alvo fácil demais", "não fez nada que eu não faria", "tem o mesmo medo que eu", "não é quem eu procuro",
	}
}

var clauses = [rules.FactCount][]string{
	rules.Hunch: {
		"está {alvo:calmo|calma} demais para uma hora destas", "não sustenta o olhar de ninguém",
		"tem jeito de quem esconde alguma coisa", "não me inspira a menor confiança",
		"parece à vontade demais nesta sala", "tem cara de quem passa a noite em claro",
		"olha demais para a porta", "parece saber mais do que deveria",
		"mede cada palavra como quem decorou um álibi", "sorri nas horas erradas", "não tira a mão do bolso do casaco",
		"me dá um frio na espinha",
	},
	rules.KeptQuiet:      {"ainda não abriu a boca hoje", "está assistindo a tudo {alvo:calado|calada} hoje", "não disse uma palavra desde que o dia nasceu"},
	rules.ChoseSilence:   {"preferiu o silêncio {quando}, na hora de se posicionar", "teve a palavra {quando} e não quis usar"},
	rules.AccusedBlindly: {"acusou {quem} {quando} sem prova nenhuma", "foi para cima de {quem} {quando} só com palpite", "jogou o nome de {quem} na roda {quando}, sem um fato sequer"},
	rules.AccusedMe:      {"tentou me incriminar {quando}", "apontou o dedo para mim {quando}", "quis jogar a culpa em mim {quando}"},
	rules.VotedMe:        {"votou em mim {quando}", "tentou me tirar da mesa no voto {quando}"},
	rules.VotedInnocent: {
		"ajudou a condenar {quem} {quando}, e {quem:ele|ela} era inocente", "votou {quando} contra {quem}, que não era da Máfia",
		"tem nas mãos o sangue de {quem}, {quem:condenado|condenada} {quando} sem dever nada",
		"deu {quando} um dos votos que mandaram {quem}, inocente, para a cova",
	},
	rules.LedBandwagon: {
		"puxou o coro contra {quem} {quando}, e {quem:ele|ela} era inocente", "foi {alvo:o primeiro|a primeira} a acusar {quem} {quando}, e deu no que deu",
		"começou {quando} a onda que condenou {quem} sem culpa",
	},
	rules.DefendedMafia: {"defendeu {quem} {quando}, e {quem:ele|ela} era da Máfia", "pôs a mão no fogo {quando} por {quem}, {quem:um mafioso|uma mafiosa}"},
	rules.SparedMafia: {
		"não votou em {quem} {quando}, e {quem:ele|ela} era da Máfia", "poupou {quem}, {quem:um mafioso|uma mafiosa}, na votação que {quem:o|a} condenou",
		"desviou o voto {quando}, bem na hora de pegar {quem}", "olhou para o outro lado {quando}, enquanto a mesa derrubava {quem}",
		"teve {quando} a chance de votar em {quem} e deixou passar",
	},
	rules.ShieldedByMafia: {"foi {alvo:defendido|defendida} {quando} por {quem}, que era da Máfia", "ganhou {quando} a proteção de {quem}, e a Máfia não faz caridade"},
	rules.VotedWithMafia:  {"votou {quando} no mesmo nome que {quem}, que era da Máfia", "fez dobradinha {quando} com {quem}, {quem:um mafioso|uma mafiosa}, na hora do voto"},
	rules.Wavered:         {"acusou {quem} {quando} e votou em outra pessoa", "falou de {quem} {quando} e, na hora do voto, trocou de alvo", "pediu a cabeça de {quem} {quando}, mas deu o voto a outro nome"},
	rules.Betrayed:        {"defendeu {quem} {quando} e depois votou {quem:nele|nela}", "estendeu a mão a {quem} {quando} e {quem:o|a} apunhalou no voto"},
	rules.VictimAccused:   {"foi {alvo:acusado|acusada} por {quem} {quando}, e {quem:ele|ela} não viu o sol nascer", "estava na mira de {quem} quando a Máfia {quem:o|a} calou"},
	rules.FedVigilante:    {"acusou {quem} {quando}, e o Vigilante acabou matando {quem:um|uma} inocente", "ajudou a pintar o alvo nas costas de {quem}, {quem:morto|morta} por engano pelo Vigilante"},
	rules.Denounced:       {"deu Máfia na investigação de {quem}", "foi {alvo:desmascarado|desmascarada} pela investigação de {quem}"},
	rules.FalseClaim:      {"se disse Detetive, e a carta de {quem} provou a mentira", "bancou {alvo:o|a} Detetive até a morte de {quem} desmentir tudo"},
	rules.RivalClaim:      {"se diz Detetive, assim como {quem}, e só existe um distintivo", "disputa com {quem} o mesmo distintivo de Detetive"},

	rules.VotedMafia:       {"votou {quando} em {quem}, que era da Máfia", "acertou o voto em {quem} {quando}"},
	rules.AccusedMafia:     {"acusou {quem} {quando}, e {quem:ele|ela} era mesmo da Máfia", "enfrentou {quem} {quando}, antes de a máscara cair"},
	rules.DefendedInnocent: {"defendeu {quem} {quando}, e tinha razão", "ficou {quando} do lado de {quem}, que era inocente"},
	rules.HuntedByMafia:    {"levou {quando} o voto de {quem}, que era da Máfia", "esteve na mira de {quem}, {quem:um mafioso|uma mafiosa}, na hora do voto"},
	rules.Vouched:          {"saiu {alvo:limpo|limpa} da investigação de {quem}", "tem o aval da investigação de {quem}"},
	rules.DefendedMe:       {"ficou do meu lado {quando}", "me defendeu {quando} sem ganhar nada com isso"},

	rules.FirstMorning:    {""},
	rules.Murder:          {"A Máfia levou {quem} esta noite.", "A cadeira de {quem} amanheceu vazia.", "Mataram {quem} enquanto a cidade dormia.", "{quem} não volta mais."},
	rules.VigilanteErred:  {"O Vigilante atirou em {quem}, e {quem:ele|ela} era inocente.", "{quem} levou uma bala do Vigilante sem dever nada."},
	rules.VigilanteScored: {"O Vigilante acertou: {quem} era da Máfia.", "{quem} era da Máfia, e o Vigilante chegou antes de nós."},
	rules.QuietNight:      {"Ninguém morreu esta noite.", "A Máfia atacou e, desta vez, o Médico chegou a tempo."},
}

var clausesAboutMe = [rules.FactCount][]string{
	rules.AccusedBlindly: {"me acusou {quando} sem prova nenhuma"},
	rules.Wavered:        {"me acusou {quando} e votou em outra pessoa", "pediu a minha cabeça {quando} e nem teve coragem de votar em mim"},
	rules.Betrayed:       {"me defendeu {quando} e depois votou em mim"},
	rules.Denounced:      {"deu Máfia na minha investigação"},
	rules.RivalClaim:     {"se diz Detetive, sendo que o distintivo é meu"},
	rules.Vouched:        {"saiu {alvo:limpo|limpa} da minha investigação"},
}

var merits = [rules.FactCount][]string{
	rules.Hunch: {
		"não tenho nada a esconder", "não devo nada a ninguém nesta mesa", "quero a Máfia fora daqui tanto quanto qualquer um",
		"estou do lado da cidade", "durmo de consciência limpa", "nunca recebi um centavo da Máfia",
		"tenho tanto a perder quanto você", "não vou pagar pelo crime dos outros",
	},
	rules.VotedMafia:       {"votei {quando} em {quem}, que era da Máfia", "acertei o voto em {quem} {quando}"},
	rules.AccusedMafia:     {"acusei {quem} {quando}, e {quem:ele|ela} era mesmo da Máfia", "enfrentei {quem} {quando}, antes de a máscara cair"},
	rules.DefendedInnocent: {"defendi {quem} {quando}, e {quem:ele|ela} era inocente"},
	rules.HuntedByMafia:    {"levei {quando} o voto de {quem}, que era da Máfia"},
	rules.Vouched:          {"saí {eu:limpo|limpa} da investigação de {quem}"},
}

// Narration returns the ways to tell an event that is not a speech. {dia} is its day and {lista} its seats.
func Narration(k rules.Kind) []string { return narration[k] }

var narration = [...][]string{
	rules.DayBegan:   {"Amanhece o dia {dia}."},
	rules.Voted:      {"{eu} votou em {alvo}."},
	rules.Tied:       {"Empate entre {lista}. Haverá segundo turno."},
	rules.Deadlocked: {"O empate persistiu. Ninguém é eliminado."},
	rules.Lynched:    {"{alvo} foi {alvo:eliminado|eliminada} pela cidade. Era {papel}."},
	rules.LastStand:  {"A Máfia igualou a cidade, mas o Vigilante ainda tem uma bala. Haverá mais uma noite."},
	rules.NightFell:  {"Cai a noite {dia}."},
	rules.Blackout:   {"Apagão no hospital: depois de três ciclos sem mortes, o Médico não age esta noite."},
	rules.Murdered: {
		"{alvo} foi {alvo:encontrado|encontrada} num beco, sob a chuva. Obra da Máfia. Era {papel}.",
		"Um carro preto parou diante da casa de {alvo}. A Máfia não erra o endereço. Era {papel}.",
		"O rio devolveu o corpo de {alvo} ao amanhecer, com a marca da Máfia. Era {papel}.",
		"A Máfia bateu à porta de {alvo} de madrugada. Os vizinhos juram que nada ouviram. Era {papel}.",
		"{alvo} recebeu uma rosa vermelha da Máfia e não viu o sol nascer. Era {papel}.",
	},
	rules.Shot:          {"O Vigilante puxou o gatilho contra {alvo} e matou {alvo:um|uma} inocente. A cidade não vai esquecer. Era {papel}."},
	rules.Crossfire:     {"{alvo} caiu no fogo cruzado entre a Máfia e o Vigilante, que matou {alvo:um|uma} inocente. Era {papel}."},
	rules.Saved:         {"A Máfia atacou, mas o Médico chegou a tempo. A vítima sobreviveu.", "Houve tiros da Máfia e uma sirene na madrugada. O Médico salvou a vítima."},
	rules.Ended:         {"A partida terminou."},
	rules.Suggested:     {"{eu} sugere {alvo}."},
	rules.Marked:        {"{eu} marcou {alvo}."},
	rules.Ordered:       {"A família escolheu {alvo}."},
	rules.Protected:     {"{eu} protegeu {alvo}."},
	rules.Investigating: {"{eu} seguiu os passos de {alvo}."},
	rules.Investigated:  {"Investigação de {alvo}: Não Máfia."},
	rules.Aimed:         {"{eu} atirou em {alvo}."},
	rules.HeldFire:      {"{eu} poupou a bala."},
}

// The events whose telling depends on more than their kind.
const (
	ShotMafioso   = "Um tiro seco na madrugada: o Vigilante acertou {alvo}. Era {papel}."
	FoundGuilty   = "Investigação de {alvo}: Máfia."
	VotedInRunoff = "{eu} votou em {alvo} no segundo turno."
	ProtectedSelf = "{eu} protegeu a si {eu:mesmo|mesma}."
)
