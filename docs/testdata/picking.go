package docs

var marker ecs.Entity
