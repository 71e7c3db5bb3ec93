package inventory_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/inventory"
	"github.com/peteca-engine/peteca/systems/ui"
)

var (
	key  = inventory.Item{Name: "Key"}
	coin = inventory.Item{Name: "Coin", StackSize: 5}
)

func Example() {
	w := ecs.NewWorld()
	player := w.Spawn(ecs.With(inventory.New(4)))
	door := w.Spawn(ecs.With(inventory.Accepts{Item: key, Consumes: true}))

	inventory.Add(w, player, key, 1)
	inventory.Toggle(w, player, 0)
	inventory.UseOn(w, player, door)
	w.EndRound() // an app does this after each tick

	for _, use := range ecs.Events[inventory.Used](w) {
		fmt.Println(use.Item.Name, use.Accepted, ecs.Get[inventory.Inventory](w, player).Count(key))
	}
	// Output: Key true 0
}

func TestStacksAreToppedUpFirstAndTheRestIsHandedBack(t *testing.T) {
	w := ecs.NewWorld()
	owner := w.Spawn(ecs.With(inventory.New(3)))
	inventory.Add(w, owner, key, 1)
	inventory.Add(w, owner, coin, 2)
	inventory.Remove(w, owner, key, 1)
	inventory.Add(w, owner, coin, 4)
	if got := ecs.Get[inventory.Inventory](w, owner).Slots; !slices.Equal(got, []inventory.Stack{{Item: coin, Count: 1}, {Item: coin, Count: 5}, {}}) {
		t.Errorf("the slots are %v", got)
	}
	if left := inventory.Add(w, owner, key, 3); left != 2 {
		t.Errorf("%d keys are left over, want 2", left)
	}
}

func TestEventsAccountForEveryItem(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		w := ecs.NewWorld()
		owner := w.Spawn(ecs.With(inventory.New(3)))
		machine := w.Spawn(ecs.With(inventory.Accepts{Item: coin, Consumes: true}))
		inv := ecs.Get[inventory.Inventory](w, owner)
		item, count := rapid.SampledFrom([]inventory.Item{key, coin}), rapid.IntRange(0, 7)
		t.Repeat(map[string]func(*rapid.T){
			"add":    func(t *rapid.T) { inventory.Add(w, owner, item.Draw(t, "item"), count.Draw(t, "count")) },
			"remove": func(t *rapid.T) { inventory.Remove(w, owner, item.Draw(t, "item"), count.Draw(t, "count")) },
			"toggle": func(t *rapid.T) { inventory.Toggle(w, owner, rapid.IntRange(-1, 3).Draw(t, "slot")) },
			"use":    func(*rapid.T) { inventory.UseOn(w, owner, machine) },
		})
		w.EndRound()
		held := map[inventory.Item]int{}
		for _, e := range ecs.Events[inventory.Added](w) {
			held[e.Item] += e.Count
		}
		for _, e := range ecs.Events[inventory.Removed](w) {
			held[e.Item] -= e.Count
		}
		var announced, selected inventory.Item
		for _, e := range ecs.Events[inventory.Selected](w) {
			announced = e.Item
		}
		if slot, ok := inv.Selection(); ok {
			selected = inv.Slots[slot].Item
		}
		overfull := slices.ContainsFunc(inv.Slots, func(s inventory.Stack) bool { return s.Count > max(s.Item.StackSize, 1) })
		if held[key] != inv.Count(key) || held[coin] != inv.Count(coin) || announced != selected || overfull {
			t.Fatalf("the events tell of %v with %v selected, and the inventory is %+v", held, announced, inv)
		}
	})
}

func TestTheWrongItemIsKept(t *testing.T) {
	w := ecs.NewWorld()
	owner := w.Spawn(ecs.With(inventory.New(1)))
	door := w.Spawn(ecs.With(inventory.Accepts{Item: key, Consumes: true}))
	inventory.Add(w, owner, coin, 1)
	if inventory.UseOn(w, owner, door) {
		t.Error("an item was tried with none selected")
	}
	inventory.Toggle(w, owner, 0)
	inventory.UseOn(w, owner, door)
	inventory.UseOn(w, owner, 0)
	w.EndRound()
	want := []inventory.Used{{Owner: owner, Target: door, Item: coin}, {Owner: owner, Item: coin}}
	if got := ecs.Events[inventory.Used](w); !slices.Equal(got, want) || ecs.Get[inventory.Inventory](w, owner).Count(coin) != 1 {
		t.Errorf("the events are %v, want %v and the coin kept", got, want)
	}
}

func TestTheBarSelectsByFingerAndByKeyboard(t *testing.T) {
	g := gametest.Start(t, func(app *peteca.App) {
		owner := app.World.Spawn(ecs.With(inventory.New(9)))
		inventory.Add(app.World, owner, key, 1)
		inventory.Add(app.World, owner, coin, 3)
		app.Use(ui.Plugin)
		app.OnUI(func(w *ecs.World) {
			ui.For(w).Screen().Do(func() { inventory.Bar(w, owner, inventory.BarLook{Label: "Bag", SlotSize: 10}) })
		})
	}, gametest.Phone())
	selected := func(label string) bool {
		n, _ := g.Find(label)
		return n.State.Has(platform.Selected)
	}
	g.WantText("3")
	g.WantTouchTargets()
	g.Press(input.KeyTab)
	g.Press(input.KeyEnter)
	if !selected("Key") {
		t.Error("Tab and Enter did not select the key")
	}
	if g.Click("Coin"); selected("Key") || !selected("Coin") {
		t.Error("a tap did not move the selection")
	}
	if g.Click("Coin"); selected("Coin") {
		t.Error("a second tap did not end the selection")
	}
}
