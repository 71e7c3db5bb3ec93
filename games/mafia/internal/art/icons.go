package art

import (
	"github.com/peteca-engine/peteca/games/mafia/internal/rules"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

// The game's icons, in the toolkit's line style.
const (
	IconHat      ui.Icon = "M2.5 15.5Q12 20.5 21.5 15.5Q20 14 18 14M6 14Q4 14 2.5 15.5M6 14.5L7.5 6.5Q9.5 5 12 6.8Q14.5 5 16.5 6.5L18 14.5M6.6 12Q12 14.5 17.4 12"
	IconCrown    ui.Icon = "M4.5 16.5L3 7L8.5 11L12 4.5L15.5 11L21 7L19.5 16.5ZM5 20H19"
	IconCross    ui.Icon = "M9 3.5H15V9H20.5V15H15V20.5H9V15H3.5V9H9Z"
	IconSight    ui.Icon = "M5 12A7 7 0 1 0 19 12A7 7 0 1 0 5 12M12 2.5V8M12 16V21.5M2.5 12H8M16 12H21.5M12 11.9V12.1"
	IconMask     ui.Icon = "M4.5 4Q12 7 19.5 4V12Q19 19 12 21Q5 19 4.5 12ZM8 10.5H9.5M14.5 10.5H16M8.5 14.5Q12 18 15.5 14.5"
	IconHouse    ui.Icon = "M3 20.5H21M5 20.5V9H11M11 20.5V3.5H19V20.5M14.5 8H15.5M14.5 12H15.5M14.5 16H15.5M7.8 13H8.2M7.8 16.5H8.2"
	IconSun      ui.Icon = "M8 12A4 4 0 1 0 16 12A4 4 0 1 0 8 12M12 2.5V4.5M12 19.5V21.5M2.5 12H4.5M19.5 12H21.5M5.3 5.3L6.7 6.7M17.3 17.3L18.7 18.7M5.3 18.7L6.7 17.3M17.3 6.7L18.7 5.3"
	IconMoon     ui.Icon = "M20 14.5A8.5 8.5 0 1 1 9.5 4A7 7 0 0 0 20 14.5Z"
	IconDawn     ui.Icon = "M2.5 17H21.5M7 17A5 5 0 0 1 17 17M12 5.5V8.5M4.5 9.5L6.3 11.3M19.5 9.5L17.7 11.3M8 21H16"
	IconScales   ui.Icon = "M12 3.5V20.5M7.5 20.5H16.5M5.5 6.5H18.5M5.5 6.5L2.5 14Q5.5 17 8.5 14ZM18.5 6.5L15.5 14Q18.5 17 21.5 14Z"
	IconSkull    ui.Icon = "M8 20.5V17Q4 15.5 4 11A8 7.5 0 0 1 20 11Q20 15.5 16 17V20.5ZM12 18V20.5|M7 11.5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M13 11.5a2 2 0 1 0 4 0a2 2 0 1 0-4 0"
	IconShield   ui.Icon = "M12 3L19.5 6V12Q19 18 12 21Q5 18 4.5 12V6Z"
	IconEye      ui.Icon = "M2.5 12Q12 0.5 21.5 12Q12 23.5 2.5 12ZM9.5 12A2.5 2.5 0 1 0 14.5 12A2.5 2.5 0 1 0 9.5 12"
	IconTalk     ui.Icon = "M4 5H20V16H11L6.5 20V16H4Z"
	IconQuiet    ui.Icon = "M4 5H20V16H11L6.5 20V16H4ZM9 10.5H15"
	IconReply    ui.Icon = "M9 5L3.5 10.5L9 16M4 10.5H14Q20.5 11 20.5 19"
	IconSwap     ui.Icon = "M4 8H19M15.5 4L19.5 8L15.5 12M20 16H5M8.5 12L4.5 16L8.5 20"
	IconBolt     ui.Icon = "M13.5 3L5 13.5H11.5L10.5 21L19 10.5H12.5Z"
	IconBallot   ui.Icon = "M3.5 14H20.5V20.5H3.5ZM7.5 14V3.5H16.5V14M10 8.5L11.5 10L14 7"
	IconBook     ui.Icon = "M12 6.5Q8 3.5 3 5V18.5Q8 17 12 20Q16 17 21 18.5V5Q16 3.5 12 6.5V20"
	IconNote     ui.Icon = "M4 20L5 15.5L16.5 4L20 7.5L8.5 19ZM14 6.5L17.5 10"
	IconPeople   ui.Icon = "M5.5 8.5A3.5 3.5 0 1 0 12.5 8.5A3.5 3.5 0 1 0 5.5 8.5M2.5 20Q3 15 9 15Q15 15 15.5 20M16 5.3Q20.5 8.5 16 11.7M18 15.3Q21 16.5 21.5 20"
	IconCard     ui.Icon = "M5.5 3H18.5V21H5.5ZM12 8L15 12L12 16L9 12Z"
	IconTrophy   ui.Icon = "M7 4H17V10A5 5 0 0 1 7 10ZM7 6H3.5Q3.5 11 7.3 11.5M17 6H20.5Q20.5 11 16.7 11.5M12 15V20M8 20H16"
	IconDice     ui.Icon = "M4 4H20V20H4ZM8.5 8.4V8.6M15.5 8.4V8.6M12 11.9V12.1M8.5 15.4V15.6M15.5 15.4V15.6"
	IconTerminal ui.Icon = "M3 4.5H21V19.5H3ZM7 9L10 12L7 15M13 15H17"
	IconDoor     ui.Icon = "M10 4H4.5V20H10M9.5 12H20.5M16.5 8L20.5 12L16.5 16"
)

// RoleIcon returns the emblem of a role.
func RoleIcon(r rules.Role) ui.Icon {
	return [rules.RoleCount]ui.Icon{
		rules.Unknown: ui.IconHelp, rules.Citizen: IconHouse, rules.Mafioso: IconHat, rules.Don: IconCrown,
		rules.Detective: ui.IconSearch, rules.Doctor: IconCross, rules.Vigilante: IconSight, rules.Jester: IconMask,
	}[r]
}

// RoleColor returns the colour of a role.
func RoleColor(r rules.Role) render.Color {
	return [rules.RoleCount]render.Color{
		rules.Unknown: Smoke, rules.Citizen: render.Hex(0xc9c3b6), rules.Mafioso: Blood, rules.Don: Blood,
		rules.Detective: Cyan, rules.Doctor: Green, rules.Vigilante: Amber, rules.Jester: Violet,
	}[r]
}
