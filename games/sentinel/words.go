package sentinel

// Everything that the player reads.
const (
	title           = "Sentinela da Onda Top Down"
	titleHeading    = "SENTINELA DA ONDA"
	instructions    = "WASD / setas para mover · Shift para correr · Espaço para saltar"
	badgeText       = "Soldado original · zona de contenção"
	fireLabel       = "DISPARAR"
	fullscreenLabel = "TELA CHEIA"
	joystickLabel   = "Analógico de movimento" // for screen readers
	muteLabel       = "Desligar o som (M)"
	unmuteLabel     = "Ligar o som (M)"
	uprightLabel    = "Não virou? Jogar na vertical"
	rotateNotice    = "Vire o celular de lado para jogar em tela cheia horizontal."

	hintStatus   = "Use o analógico esquerdo para mover"
	movingStatus = "Movendo-se"
	readyStatus  = "Pronto — F ou DISPARAR para atirar"
	shotStatus   = "Disparo efetuado — avance e sobreviva à próxima onda"
	loadedStatus = "Progresso carregado"
)
