package docs

var story string
