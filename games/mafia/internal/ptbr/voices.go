package ptbr

import "github.com/peteca-engine/peteca/games/mafia/internal/rules"

// Voice is how one character speaks: a few templates for each act, and what follows each kind of news.
type Voice struct {
	Lines                    [rules.ActCount][]string
	Opening, Mourning, Cheer []string
}

// VoiceOf returns the voice of a seat.
func VoiceOf(s rules.Seat) Voice {
	return [rules.Seats]func() Voice{
		stranger, lawyer, nurse, mechanic, journalist, businessman,
		student, policeman, bartender, singer, programmer, priest,
	}[s]()
}

// FaceToFace returns the lines, in any voice, for when the accused asks for proof in person.
func FaceToFace(act rules.Act) []string {
	return lines{
		rules.Doubt:   {"{alvo}, que prova você tem contra mim?", "Acusar é fácil, {alvo}. Diga o que tem contra mim."},
		rules.Justify: {"Quer a prova, {alvo}? Você {motivo}.", "Pois eu digo na sua frente, {alvo}: você {motivo}.", "Já que pediu, {alvo}: você {motivo}."},
		rules.Admit:   {"Prova contra você eu não tenho, {alvo}. É só um palpite.", "Está bem, {alvo}, fui {eu:precipitado|precipitada}. Mas sigo de olho."},
	}[act]
}

type lines = [rules.ActCount][]string

func stranger() Voice {
	return Voice{Lines: lines{
		rules.Accuse:   {"Eu acuso {alvo}. {alvo:Ele|Ela} {motivo}.", "Olhem bem para {alvo}: {motivo}.", "Minha aposta é {alvo}, que {motivo}.", "Não confio em você, {alvo}. Você {motivo}."},
		rules.Defend:   {"Deixem {alvo} em paz. {alvo:Ele|Ela} {motivo}.", "Eu fico do lado de {alvo}, que {motivo}.", "Não é {alvo}. {alvo:Ele|Ela} {motivo}."},
		rules.Doubt:    {"{alvo}, que prova você tem contra {outro}?", "Acusar é fácil, {alvo}. Mostre o que tem sobre {outro}."},
		rules.Rebut:    {"Errou o alvo, {alvo}. Eu {motivo}.", "Não vai colar, {alvo}. Eu {motivo}."},
		rules.Denounce: {"Sou {eu:o|a} Detetive. Investiguei {alvo}, e o resultado foi Máfia."},
		rules.Vouch:    {"Sou {eu:o|a} Detetive. Investiguei {alvo}, e o resultado foi Não Máfia."},
		rules.Silence:  {"(Observa a mesa em silêncio.)", "(Gira o copo e não diz nada.)", "(Escuta a chuva e guarda o que pensa.)"},
	}}
}

func lawyer() Voice {
	return Voice{
		Lines: lines{
			rules.Accuse:     {"Que conste dos autos: {alvo} {motivo}. Peço a condenação.", "Serei breve. {alvo} {motivo}. A acusação está feita.", "{alvo}, você {motivo}. Recomendo que procure um advogado."},
			rules.Defend:     {"Protesto. {alvo} {motivo}. Na dúvida, absolve-se.", "Assumo a defesa de {alvo}, e sem honorários: {alvo:ele|ela} {motivo}."},
			rules.Doubt:      {"O ônus da prova é seu, {alvo}. O que tem contra {outro}?", "{alvo}, retórica não condena ninguém. Apresente provas contra {outro}."},
			rules.Analyse:    {"Atenho-me aos fatos: {alvo} {motivo}. Concluam o que quiserem.", "Um dado para o júri: {alvo} {motivo}."},
			rules.Provoke:    {"Tem o direito de permanecer {alvo:calado|calada}, {alvo}. No seu caso, eu o exerceria.", "Já vi réus confessos mais convincentes que você, {alvo}."},
			rules.Agree:      {"Subscrevo a tese de {outro}. {alvo} {motivo}.", "Acompanho {outro}, e registro que {alvo} {motivo}."},
			rules.ChangeMind: {"Retiro a queixa contra {outro}. Quem me interessa agora é {alvo}, que {motivo}.", "Reformo meu parecer: não é {outro}, é {alvo}. {alvo:Ele|Ela} {motivo}."},
			rules.Rebut:      {"Isso tem nome, {alvo}: calúnia. Eu {motivo}.", "Alegação improcedente, {alvo}. Eu {motivo}."},
			rules.Justify:    {"Com prazer, {outro}. Prova número um: {alvo} {motivo}.", "Está nos autos, {outro}: {alvo} {motivo}."},
			rules.Admit:      {"Reconheço, {outro}: contra {alvo} tenho convicção, não prova."},
			rules.Denounce:   {"Quebro o sigilo: sou o Detetive. Investiguei {alvo}, e {alvo:ele|ela} é da Máfia.", "Falo como Detetive, sob juramento: {alvo} é da Máfia."},
			rules.Vouch:      {"Falo como Detetive: investiguei {alvo}, e nada consta."},
		},
		Opening:  []string{"Doze pessoas, três criminosos. Declaro aberta a sessão.", "Lembro a todos: o que disserem aqui será usado na votação."},
		Mourning: []string{"Deixemos o luto para depois do veredito.", "Lamentável. Passemos à instrução."},
		Cheer:    []string{"Não confundam sorte com absolvição.", "O processo, porém, continua."},
	}
}

func nurse() Voice {
	return Voice{
		Lines: lines{
			rules.Accuse:     {"Me dói dizer isso, mas {alvo} {motivo}.", "{alvo}, meu bem, você {motivo}. Eu queria estar errada.", "Tem um sintoma que eu não consigo ignorar: {alvo} {motivo}."},
			rules.Defend:     {"Calma, gente. {alvo} {motivo}. É uma vida que está em jogo.", "Respira, {alvo}, eu acredito em você. Gente, {alvo:ele|ela} {motivo}."},
			rules.Doubt:      {"{alvo}, tem certeza? O que foi que {outro} fez, de verdade?", "Antes de machucar {outro}, me diz, {alvo}: você tem alguma prova?"},
			rules.Analyse:    {"Vamos examinar com cuidado: {alvo} {motivo}. Isso quer dizer alguma coisa.", "Anotei no prontuário: {alvo} {motivo}."},
			rules.Provoke:    {"Você está {alvo:pálido|pálida}, {alvo}. Quer que eu meça a sua pressão?", "Daqui eu vejo o seu pulso disparado, {alvo}."},
			rules.Agree:      {"Infelizmente, acho que {outro} tem razão. {alvo} {motivo}.", "Senti o mesmo que você, {outro}. {alvo} {motivo}."},
			rules.ChangeMind: {"Desculpa, {outro}, errei o diagnóstico. Quem me preocupa é {alvo}, que {motivo}.", "Fui injusta com {outro}. Agora vejo que {alvo} {motivo}."},
			rules.Rebut:      {"Isso machuca, {alvo}. Eu {motivo}.", "Entendo o seu medo, {alvo}, mas eu {motivo}."},
			rules.Justify:    {"Eu não falaria à toa, {outro}. {alvo} {motivo}.", "Tenho, {outro}, e preferia não ter: {alvo} {motivo}."},
			rules.Admit:      {"Você tem razão, {outro}. Sobre {alvo}, é só um aperto no peito."},
			rules.Denounce:   {"Não posso mais guardar isso: sou a Detetive, e {alvo} é da Máfia.", "Eu sou a Detetive. O exame de {alvo} deu Máfia. Sinto muito."},
			rules.Vouch:      {"Eu sou a Detetive, gente. Investiguei {alvo}, e deu Não Máfia."},
		},
		Opening:  []string{"Sei que todo mundo está com medo. Vamos ouvir antes de julgar, está bem?", "Saí do plantão direto para cá. Não quero ver nenhum de vocês na minha maca."},
		Mourning: []string{"A gente nunca se acostuma.", "Eu queria tanto ter podido ajudar."},
		Cheer:    []string{"Que alívio, gente.", "Ainda há esperança para esta cidade."},
	}
}

func mechanic() Voice {
	return Voice{
		Lines: lines{
			rules.Accuse:     {"Chega de enrolação! {alvo} {motivo}. É {alvo:ele|ela}!", "Tem peça solta aqui, e é {alvo}. {alvo:O sujeito|A sujeita} {motivo}!", "Ô, {alvo}! Você {motivo}. Acha que eu sou trouxa?"},
			rules.Defend:     {"Opa, pisa no freio! {alvo} {motivo}.", "Mexeu com {alvo}, mexeu comigo. {alvo:Ele|Ela} {motivo}, pô!"},
			rules.Doubt:      {"Muito barulho e pouco motor, {alvo}. Cadê a prova contra {outro}?", "Desembucha, {alvo}! O que é que {outro} fez?"},
			rules.Analyse:    {"Abri o capô e olha o que eu achei: {alvo} {motivo}.", "Não sou de estudo, mas sei que {alvo} {motivo}."},
			rules.Provoke:    {"Tá suando por quê, {alvo}? Ferveu o radiador?", "Fala na minha cara, {alvo}! Ou só funciona de noite?", "Eu conheço lata-velha com pintura nova, viu, {alvo}?"},
			rules.Agree:      {"É isso aí, {outro}! {alvo} {motivo}. Bora votar!", "Tô fechado com {outro}. {alvo} {motivo}, e ponto."},
			rules.ChangeMind: {"Engatei a ré: esquece {outro}. O defeito é {alvo}, que {motivo}!", "Tá, pisei na bola com {outro}. Mas {alvo} {motivo}!"},
			rules.Rebut:      {"Repete se tiver coragem, {alvo}! Eu {motivo}!", "Minha mão é suja de graxa, {alvo}, não de sangue. Eu {motivo}!"},
			rules.Justify:    {"Quer prova, {outro}? Toma: {alvo} {motivo}!", "Tá na cara, {outro}! {alvo} {motivo}!"},
			rules.Admit:      {"Prova, prova, eu não tenho, {outro}. Mas que {alvo} faz um barulho esquisito, faz."},
			rules.Denounce:   {"Quer saber? O Detetive sou eu! E {alvo} é da Máfia!", "Sou o Detetive, pô! Desmontei {alvo} peça por peça: é Máfia!"},
			rules.Vouch:      {"Eu sou o Detetive, e já fiz a revisão de {alvo}: não deu Máfia."},
		},
		Opening:  []string{"Fechei a oficina pra estar aqui. Quem for da Máfia, levanta logo a mão!", "Três ratos nesta sala, e eu sem a minha chave de roda."},
		Mourning: []string{"Alguém vai pagar por isso, e é hoje!", "Meu sangue tá fervendo!"},
		Cheer:    []string{"Agora é pé na tábua!", "Toma essa, bandidagem!"},
	}
}

func journalist() Voice {
	return Voice{
		Lines: lines{
			rules.Accuse:     {"Já tenho a manchete: {alvo} {motivo}.", "{alvo}, você {motivo}. Quer comentar antes que eu publique?", "Toda pista que eu sigo termina em {alvo}, que {motivo}."},
			rules.Defend:     {"Essa história está mal contada. {alvo} {motivo}.", "Falta ouvir o outro lado: {alvo} {motivo}."},
			rules.Doubt:      {"Qual é a sua fonte, {alvo}? O que você sabe sobre {outro}?", "Uma pergunta, {alvo}: por que {outro}, e por que agora?"},
			rules.Analyse:    {"Reli o meu bloco de notas: {alvo} {motivo}. Ninguém reparou?", "Fato apurado: {alvo} {motivo}."},
			rules.Provoke:    {"Só em off, {alvo}: quanto a Máfia está pagando?", "Sorria, {alvo}. Essa foto vai para a página policial."},
			rules.Agree:      {"Chequei o que {outro} disse, e confere: {alvo} {motivo}.", "Com {outro}, já são duas fontes. {alvo} {motivo}."},
			rules.ChangeMind: {"Errata: onde se lia {outro}, leia-se {alvo}, que {motivo}.", "Derrubei a pauta sobre {outro}. A notícia é que {alvo} {motivo}."},
			rules.Rebut:      {"Exijo direito de resposta, {alvo}. Eu {motivo}.", "Notícia falsa, {alvo}. Eu {motivo}. A quem interessa me calar?"},
			rules.Justify:    {"Eu apuro antes de falar, {outro}: {alvo} {motivo}.", "Está tudo gravado, {outro}. {alvo} {motivo}."},
			rules.Admit:      {"Ponto para você, {outro}. Sobre {alvo}, por enquanto, só tenho faro."},
			rules.Denounce:   {"Parem as máquinas: sou a Detetive, e {alvo} é da Máfia.", "Furo exclusivo desta Detetive aqui: {alvo} é da Máfia."},
			rules.Vouch:      {"Sou a Detetive. Vasculhei a vida de {alvo} e não achei Máfia."},
		},
		Opening:  []string{"Gravador ligado. Quem quer ser a primeira pessoa a mentir para mim?", "Três de vocês vão sair na capa de amanhã. Só me faltam os nomes."},
		Mourning: []string{"A pergunta é: quem ganha com isso?", "Estou cansada de escrever obituários."},
		Cheer:    []string{"Enfim uma boa manchete.", "Mas a reportagem não acabou."},
	}
}

func businessman() Voice {
	return Voice{
		Lines: lines{
			rules.Accuse:     {"Vou desenhar, já que ninguém percebe: {alvo} {motivo}.", "{alvo} {motivo}. Na minha empresa, já estaria na rua.", "Meu tempo é caro, então lá vai: é {alvo}, que {motivo}."},
			rules.Defend:     {"Cortar {alvo} é péssimo negócio. {alvo:Ele|Ela} {motivo}.", "A manada erra, como sempre. {alvo} {motivo}."},
			rules.Doubt:      {"Não invisto em boato, {alvo}. Que garantia você me dá sobre {outro}?", "Trinta segundos, {alvo}. Venda-me essa ideia sobre {outro}."},
			rules.Analyse:    {"Leiam o balanço, se souberem ler: {alvo} {motivo}.", "Uma consultoria de graça: {alvo} {motivo}."},
			rules.Provoke:    {"Todo mundo tem um preço, {alvo}. O seu deve ter sido baixo.", "Eu não contrataria você nem como álibi, {alvo}.", "Esse casaco é novo, {alvo}? Com que dinheiro?"},
			rules.Agree:      {"Até {outro} percebeu, vejam só. {alvo} {motivo}.", "Compro a ideia de {outro}, que aliás era minha: {alvo} {motivo}."},
			rules.ChangeMind: {"Eu não erro, eu realoco: sai {outro}, entra {alvo}, que {motivo}.", "{outro} já não me rende nada. Aposto em {alvo}, que {motivo}."},
			rules.Rebut:      {"Você sabe com quem está falando, {alvo}? Eu {motivo}.", "Inveja é feio, {alvo}. Eu {motivo}."},
			rules.Justify:    {"Tente acompanhar, {outro}: {alvo} {motivo}.", "Eis o relatório, {outro}: {alvo} {motivo}. De nada."},
			rules.Admit:      {"Não devo satisfações, {outro}. Com {alvo}, é instinto de mercado."},
			rules.Denounce:   {"Naturalmente, o Detetive sou eu. Auditei {alvo}: Máfia.", "Informação privilegiada, de Detetive: {alvo} é da Máfia."},
			rules.Vouch:      {"Sou o Detetive, é claro. Auditei {alvo}, e as contas estão limpas."},
		},
		Opening:  []string{"Metade desta cidade é minha, e não pretendo dividi-la com a Máfia.", "Sejamos rápidos. Cada minuto aqui me custa mais do que vocês ganham num mês."},
		Mourning: []string{"É o preço da incompetência desta mesa.", "Péssimo para os negócios."},
		Cheer:    []string{"Finalmente alguém entrega resultado.", "Fechamos a noite no azul."},
	}
}

func student() Voice {
	return Voice{
		Lines: lines{
			rules.Accuse:     {"D-desculpa, mas… {alvo} {motivo}. Pronto, falei.", "Posso estar errado, tá? Só que {alvo} {motivo}…", "Não fica {alvo:bravo|brava} comigo, {alvo}, mas você {motivo}."},
			rules.Defend:     {"Gente, tipo… {alvo} {motivo}. Né?", "E-eu acho que não é {alvo}. {alvo:Ele|Ela} {motivo}."},
			rules.Doubt:      {"Só uma dúvida, {alvo}… por que {outro}, exatamente?", "{alvo}, acho que perdi essa aula. Qual é a prova contra {outro}?"},
			rules.Analyse:    {"Eu fiz um resumo aqui no caderno… {alvo} {motivo}.", "Não sei se cai na prova, mas {alvo} {motivo}."},
			rules.Provoke:    {"P-por que você está me olhando assim, {alvo}?", "Você me dá mais medo que a banca do TCC, {alvo}."},
			rules.Agree:      {"Isso! O que {outro} falou! Tipo, {alvo} {motivo}.", "Se {outro} acha, eu também acho… {alvo} {motivo}, né?"},
			rules.ChangeMind: {"Ai, esquece o que eu disse de {outro}. É que {alvo} {motivo}…", "Posso trocar a resposta? Não é {outro}, é {alvo}, que {motivo}."},
			rules.Rebut:      {"E-eu?! Pelo amor de Deus, {alvo}, eu {motivo}!", "Eu tremo assim mesmo, {alvo}, juro! Eu {motivo}!"},
			rules.Justify:    {"Calma, {outro}, eu anotei! Aqui: {alvo} {motivo}.", "T-tenho sim, {outro}: {alvo} {motivo}."},
			rules.Admit:      {"Tá bom, {outro}, eu chutei! Não tenho nada contra {alvo}."},
			rules.Denounce:   {"Eu vou morrer por isso, mas… sou o Detetive. E {alvo} é da Máfia.", "E-eu sou o Detetive. Conferi três vezes: {alvo} é da Máfia."},
			rules.Vouch:      {"É que… eu sou o Detetive. Investiguei {alvo}, e deu Não Máfia."},
		},
		Opening:  []string{"Eu só entrei para fugir da chuva… Tem mesmo três mafiosos aqui?", "A-alguém pode começar? Eu nunca acusei ninguém na vida."},
		Mourning: []string{"E se o próximo for eu?", "Acho que vou passar mal."},
		Cheer:    []string{"Isso é bom, né? Digam que é bom.", "Ufa. Quer dizer… ufa, né?"},
	}
}

func policeman() Voice {
	return Voice{
		Lines: lines{
			rules.Accuse:     {"Trinta anos de delegacia me dizem que é {alvo}. {alvo:O elemento|A suspeita} {motivo}.", "Mãos na mesa, {alvo}. Você {motivo}.", "Já prendi gente por menos: {alvo} {motivo}."},
			rules.Defend:     {"Negativo. {alvo} {motivo}. Podem liberar.", "Já vi muito inocente em cana. {alvo} {motivo}."},
			rules.Doubt:      {"Sem prova não há flagrante, {alvo}. O que tem contra {outro}?", "Do começo, {alvo}, e devagar: por que {outro}?"},
			rules.Analyse:    {"Consta na ocorrência: {alvo} {motivo}.", "No meu tempo, isto se chamava indício: {alvo} {motivo}."},
			rules.Provoke:    {"Dez minutos comigo na sala dos fundos, {alvo}, e você cantava.", "Seu rosto não me é estranho, {alvo}. Já foi {alvo:fichado|fichada}?"},
			rules.Agree:      {"Positivo, {outro}. {alvo} {motivo}.", "{outro} tem faro de polícia. {alvo} {motivo}."},
			rules.ChangeMind: {"Arquivo o caso de {outro}. A nova linha de investigação é {alvo}, que {motivo}.", "Bati na porta errada com {outro}. {alvo} {motivo}."},
			rules.Rebut:      {"Isso é desacato, {alvo}. Eu {motivo}.", "Respeite os meus cabelos brancos, {alvo}. Eu {motivo}."},
			rules.Justify:    {"Anote aí, {outro}: {alvo} {motivo}.", "Tenho o boletim completo, {outro}. {alvo} {motivo}."},
			rules.Admit:      {"Prova não há, {outro}. Mas o meu joelho dói quando olho para {alvo}."},
			rules.Denounce:   {"Nunca devolvi o distintivo. Sou o Detetive, e {alvo} é da Máfia.", "Palavra de Detetive: fiz campana, e {alvo} é da Máfia."},
			rules.Vouch:      {"Sou o Detetive. Puxei a ficha de {alvo}: limpa."},
		},
		Opening:  []string{"Ninguém sai desta sala. Eu me aposentei, o meu faro não.", "Já vi esta cidade apodrecer uma vez. Não vou ver a segunda."},
		Mourning: []string{"Mais um contorno de giz na calçada.", "Conheço esse cheiro de pólvora molhada."},
		Cheer:    []string{"Bom serviço. Mas ninguém baixa a guarda.", "O inquérito segue aberto."},
	}
}

func bartender() Voice {
	return Voice{
		Lines: lines{
			rules.Accuse:     {"Do balcão se vê tudo. {alvo} {motivo}.", "{alvo} {motivo}. Por mim, fecha a conta.", "Eu só enxugo copos, {alvo}. Mas você {motivo}."},
			rules.Defend:     {"Conheço freguês ruim. {alvo} não é: {motivo}.", "{alvo} {motivo}. Para {alvo:ele|ela}, eu vendo fiado."},
			rules.Doubt:      {"Essa dose veio aguada, {alvo}. O que você tem sobre {outro}?", "Hum. {outro}, é? Com base em quê, {alvo}?"},
			rules.Analyse:    {"Um detalhe, por conta da casa: {alvo} {motivo}.", "Vocês falam, eu reparo. {alvo} {motivo}."},
			rules.Provoke:    {"O gelo do seu copo está tremendo, {alvo}.", "Vai o de sempre, {alvo}? Ou algo mais forte, para a consciência?"},
			rules.Agree:      {"Vou beber o mesmo que {outro}. {alvo} {motivo}.", "{outro} viu o que eu vi. {alvo} {motivo}."},
			rules.ChangeMind: {"Servi a mesa errada. Não é {outro}, é {alvo}, que {motivo}.", "Tirei os olhos de {outro}. {alvo} {motivo}."},
			rules.Rebut:      {"Você bebeu demais, {alvo}. Eu {motivo}.", "Gracinha, {alvo}. Só que eu {motivo}."},
			rules.Justify:    {"Sem gelo, {outro}: {alvo} {motivo}.", "Está na comanda, {outro}. {alvo} {motivo}."},
			rules.Admit:      {"Prova, nenhuma, {outro}. Só não gosto de como {alvo} segura o copo."},
			rules.Denounce:   {"O bar é fachada. Sou a Detetive, e {alvo} é da Máfia.", "Última rodada, {alvo}. Sou a Detetive, e você é da Máfia."},
			rules.Vouch:      {"Sou a Detetive. Provei do copo de {alvo}: não tem veneno."},
		},
		Opening:  []string{"A primeira rodada é por conta da casa. As mentiras, cada um paga a sua.", "Doze copos na mesa. Três têm digitais que eu não queria conhecer."},
		Mourning: []string{"Um copo a menos para lavar. Detesto isso.", "Deixei a dose servida, mesmo assim."},
		Cheer:    []string{"Isso merece um brinde. Pequeno.", "Não peçam a saideira ainda."},
	}
}

func singer() Voice {
	return Voice{
		Lines: lines{
			rules.Accuse:     {"Luz em {alvo}, por favor! {alvo:Ele|Ela} {motivo}. Um escândalo!", "Ah, {alvo}, que decepção! Você {motivo}!", "Alguém desafina neste coro, meus amores, e é {alvo}, que {motivo}!"},
			rules.Defend:     {"Que crueldade! {alvo} {motivo}, meus amores!", "Só por cima das minhas plumas! {alvo} {motivo}."},
			rules.Doubt:      {"Linda melodia, {alvo}, mas cadê a letra? O que {outro} fez?", "Quanto drama, {alvo}! E olha que sou eu falando. Tem prova contra {outro}?"},
			rules.Analyse:    {"Do palco a gente enxerga a plateia inteira: {alvo} {motivo}.", "Ouçam este refrão, meus amores: {alvo} {motivo}."},
			rules.Provoke:    {"Que atuação, {alvo}! Quase acreditei. Quase.", "Já tive três maridos, {alvo}. Reconheço {alvo:um mentiroso|uma mentirosa} pelo perfume.", "Você dubla muito mal a inocência, {alvo}."},
			rules.Agree:      {"Bravo, {outro}, bravo! {alvo} {motivo}!", "Faço dueto com {outro}: {alvo} {motivo}!"},
			rules.ChangeMind: {"Reviravolta no segundo ato! Perdão, {outro}. É {alvo}, que {motivo}!", "Meu coração é volúvel: esqueci {outro}. {alvo} {motivo}!"},
			rules.Rebut:      {"Eu?! Tragam os meus sais! {alvo}, eu {motivo}!", "Pode vaiar, {alvo}. Eu {motivo}, e a plateia sabe."},
			rules.Justify:    {"Pediu bis, {outro}? Pois {alvo} {motivo}!", "Canto com todas as notas, {outro}: {alvo} {motivo}!"},
			rules.Admit:      {"Provas, {outro}? Eu sou artista! Sobre {alvo}, eu apenas sinto."},
			rules.Denounce:   {"Rufem os tambores: eu sou a Detetive! E {alvo} é da Máfia!", "Cai o pano, {alvo}! Palavra de Detetive: você é da Máfia!"},
			rules.Vouch:      {"Surpresa: sou a Detetive! Espiei o camarim de {alvo}, e nada de Máfia."},
		},
		Opening:  []string{"Casa cheia, meus amores! Pena que três de vocês vieram para matar.", "Chuva, neon e traição. Parece até o meu último disco."},
		Mourning: []string{"Hoje eu canto de preto.", "Lá se vai o meu rímel outra vez!"},
		Cheer:    []string{"Aplausos, por favor!", "E o show continua!"},
	}
}

func programmer() Voice {
	return Voice{
		Lines: lines{
			rules.Accuse:     {"Achei o bug: {alvo}. {alvo:Ele|Ela} {motivo}.", "Nada pessoal, {alvo}. Você {motivo}, e isso põe você no topo da lista.", "Hipótese mais provável: {alvo}, que {motivo}."},
			rules.Defend:     {"Falso positivo. {alvo} {motivo}.", "A conta não fecha contra {alvo}: {alvo:ele|ela} {motivo}."},
			rules.Doubt:      {"Não consegui reproduzir, {alvo}. Com que dados você chegou a {outro}?", "{alvo}, isso sobre {outro} é evidência ou é ruído?"},
			rules.Analyse:    {"Está no log: {alvo} {motivo}.", "Um dado, sem opinião: {alvo} {motivo}. Atualizem as estimativas."},
			rules.Provoke:    {"Sua inocência não compila, {alvo}.", "Já vi senha “1234” mais difícil de quebrar que você, {alvo}."},
			rules.Agree:      {"Cheguei ao mesmo resultado que {outro}: {alvo} {motivo}.", "Revisei o raciocínio de {outro}. Aprovado: {alvo} {motivo}."},
			rules.ChangeMind: {"Recalculei. {outro} desce, {alvo} sobe: {alvo:ele|ela} {motivo}.", "Revertendo o que eu disse de {outro}. {alvo} {motivo}."},
			rules.Rebut:      {"Erro de lógica, {alvo}. Eu {motivo}.", "Sua premissa é falsa, {alvo}: eu {motivo}."},
			rules.Justify:    {"Segue a evidência, {outro}: {alvo} {motivo}.", "É verificável, {outro}. {alvo} {motivo}."},
			rules.Admit:      {"Justo, {outro}. A minha amostra sobre {alvo} é pequena demais."},
			rules.Denounce:   {"Sou a Detetive. Consultei {alvo}, e o retorno foi Máfia.", "Dado de Detetive, sem margem de erro: {alvo} é da Máfia."},
			rules.Vouch:      {"Sou a Detetive. Testei {alvo}: Não Máfia. Só o Don enganaria esse teste."},
		},
		Opening:  []string{"Três em doze. Um voto ao acaso erra três vezes em quatro, então falem.", "Ainda não há dados. Produzam alguns, por favor."},
		Mourning: []string{"Nossa margem de erro acaba de encolher.", "Isso é triste. E também é informação."},
		Cheer:    []string{"As probabilidades melhoraram um pouco.", "Bom resultado. Falta repetir."},
	}
}

func priest() Voice {
	return Voice{
		Lines: lines{
			rules.Accuse:     {"Que Deus me perdoe se eu erro, mas {alvo} {motivo}.", "{alvo}, {alvo:meu filho|minha filha}, você {motivo}. Há algo a confessar?", "Há um lobo no rebanho, e temo que seja {alvo}, que {motivo}."},
			rules.Defend:     {"Guardem as pedras, irmãos. {alvo} {motivo}.", "Peço misericórdia para {alvo}, que {motivo}."},
			rules.Doubt:      {"Falso testemunho é pecado, {alvo}. O que você sabe de {outro}?", "Hoje sou como São Tomé, {alvo}: mostre-me a culpa de {outro}."},
			rules.Analyse:    {"Pelos frutos se conhece a árvore: {alvo} {motivo}.", "Meditem sobre isto, irmãos: {alvo} {motivo}."},
			rules.Provoke:    {"O confessionário abre às seis, {alvo}. Reservei duas horas para você.", "Tem dormido bem, {alvo}? A consciência é um travesseiro duro."},
			rules.Agree:      {"Com pesar, digo amém a {outro}: {alvo} {motivo}.", "Há verdade nas palavras de {outro}. {alvo} {motivo}."},
			rules.ChangeMind: {"Pequei ao julgar {outro}. Minha inquietação agora é {alvo}, que {motivo}.", "Perdoe-me, {outro}. Vejo agora que {alvo} {motivo}."},
			rules.Rebut:      {"Ofereço a outra face, {alvo}. Mas eu {motivo}.", "Eu perdoo você, {alvo}. Saiba apenas que eu {motivo}."},
			rules.Justify:    {"Não é questão de fé, {outro}: {alvo} {motivo}.", "Todos são testemunhas, {outro}. {alvo} {motivo}."},
			rules.Admit:      {"Confesso, {outro}: julguei {alvo} sem ver. Mea-culpa."},
			rules.Denounce:   {"Não posso mais calar: sou o Detetive, e {alvo} pertence à Máfia.", "Juro sobre o altar, como Detetive: {alvo} é da Máfia."},
			rules.Vouch:      {"Sou o Detetive, irmãos. Sondei a alma de {alvo} e não vi a Máfia."},
		},
		Opening:  []string{"Doze à mesa, e desta vez os traidores são três. Oremos.", "Que a chuva lave esta cidade, irmãos, antes que o sangue o faça."},
		Mourning: []string{"Que descanse em paz.", "Os sinos dobram cedo demais nesta cidade."},
		Cheer:    []string{"Vigiemos, irmãos, que o mal não dorme.", "Ainda há quem vele por nós."},
	}
}
