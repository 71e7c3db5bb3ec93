package docs

var distance, reach float32
