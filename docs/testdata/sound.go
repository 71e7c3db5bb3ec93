package docs

var hum, song, speech, crackle *audio.Sound
