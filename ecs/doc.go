// Package ecs is an entity-component-system with archetype storage.
//
// Any Go type is a component, a resource or an event, with no registration; an
// empty struct is a tag. A world whose types hold only numbers, bools, strings,
// arrays and slices can also be hashed, copied and saved.
//
// By task:
//
//   - Make and remove entities: [World.Spawn], [World.SpawnMany], [Bundle], [World.Clone], [World.Despawn], [Commands].
//   - Use one entity: [Get], [Lookup], [Has], [Set], [Add], [Remove]; in hot loops, [Access].
//   - Visit many: [Each], [First], [Single], [Count], [Query], [Filter], [Chunk].
//   - Change many: [AddAll], [SetAll], [RemoveAll], [Query.Despawn], [DespawnAll].
//   - Point at another entity: [Relate], [Target], [Sources].
//   - Parents and children: [World.SetParent], [World.Children].
//   - State that is no entity's: [Resource]; beside the world, [Attach] and [Asset].
//   - React: [Publish] and [Events], [OnAdd] and [OnRemove], [Track] and [Changed].
//   - Run systems: [Schedule].
//   - Compare, roll back, save: [World.Hash], [World.Snapshot], [World.Save].
//   - Say what a type needs, or that it is no part of the rules: [About], [Class], [LocalEntity].
//
// A pointer to a component is valid until the next structural change: a spawn,
// a despawn, or a component added or removed. Inside a query loop these wait
// until the outermost loop ends, so a loop may make them freely.
package ecs
