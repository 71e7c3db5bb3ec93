// Package ui is an immediate-mode toolkit for menus, HUDs and whole screens.
// A system builds the interface again in every tick, and reads like it:
//
//	func showMenu(w *ecs.World) {
//		u := ui.For(w)
//		u.Anchor(ui.Middle).Do(func() {
//			u.Panel().Width(320).Do(func() {
//				u.Heading("Paused")
//				u.Toggle("Music", &ecs.Resource[Settings](w).Music)
//				if u.Button("Resume").Primary().AutoFocus().Clicked() {
//					peteca.SetState(w, Playing)
//				}
//			})
//		})
//	}
//
// Add [Plugin] to the app, and the system with app.OnUI. All that the interface
// remembers is local: no hash or saved world has it, and a snapshot does.
//
// By task:
//   - Place things: [UI.Screen], [UI.Anchor], [UI.Place], [UI.Within], [UI.Row], [UI.Column],
//     [UI.Wrap], [UI.Grid], [UI.Panel], [UI.Scroll], [UI.List].
//   - Follow the window: [UI.Breakpoint], [UI.FitText].
//   - Show things: [UI.Label], [UI.Heading], [UI.Badge], [UI.Icon], [UI.Image],
//     [UI.Progress], [UI.BarChart], [Node.Paint].
//   - Ask things: [UI.Button], [Node.Clickable], [UI.Toggle], [UI.Slider],
//     [UI.Segmented], [UI.Tabs], [UI.TextField], [UI.MuteButton].
//   - Interrupt: [UI.Modal], [UI.Dialog], [UI.Drawer], [UI.Confirm], [UI.Toast],
//     [Node.Tooltip], [UI.Announce].
//   - Play by touch: [UI.TouchButton], [UI.Joystick].
//   - Style: [Theme], [Style], [Node.Fill], [Node.WhenHovered], [Node.Enter], [Node.Show].
package ui
