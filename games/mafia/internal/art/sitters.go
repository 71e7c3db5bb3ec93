package art

import "slices"

const (
	linen = 0xe9e4da
	gold  = 0xe2b24f
	jet   = 0x14121a
)

func sitters() [Faces]sitter {
	return [Faces]sitter{
		lawyer(), nurse(), mechanic(), journalist(), businessman(), student(), policeman(), bartender(),
		singer(), programmer(), priest(), drifter(), heiress(), boxer(), photographer(), pianist(), driver(),
	}
}

// suit is a shirt, a tie and lapels.
func suit(shirt, tie, lapel uint32) []mark {
	return []mark{
		patch(shirt, "M39 75L50 82L61 75L60 100H40Z"),
		patch(tie, "M47 82H53L52 87L55 100H45L48 87Z"),
		patch(shirt, "M40 73L50 81L44 87L38 78Z").both(),
		line(jet, .5, "M50 81L44 87").both().faint(.4),
		patch(lapel, "M38 75L47 100H36L27 89L32 87L28 81Z").both(),
	}
}

// upturned is the collar of a coat, turned up against the rain.
func upturned(collar, under uint32) []mark {
	return []mark{
		patch(under, "M40 78L50 84L60 78L58 100H42Z"),
		patch(collar, "M30 66L41 76L49 100H38L24 86L29 83L23 79Z").both(),
		line(jet, .7, "M29 83L38 86").both().faint(.4),
	}
}

func lawyer() sitter {
	return sitter{
		wall: 0x3f6180, skin: 0xe2bb9f, coat: 0x232a3a, brow: 0x24222a, cheek: 15, jaw: 9, chin: 69, lid: 1.2, frown: 1.4, smile: -.6,
		clothes: suit(linen, 0x7f93ad, 0x323b50),
		front: []mark{
			patch(0x1d1c24, "M34 44Q30 19 50 17Q70 19 66 44L63 34Q62 28 57 28L50 31L43 28Q38 28 37 34Z"),
			patch(0xa9adb8, "M34 44L33.5 34L37.3 33L36.3 43Z").both(),
			line(0x59607a, .8, "M41 25Q43 20 49 19.5M47 27Q48 22 53 20"),
			line(0xcfd6e2, .8, "M37 41.5H48V47Q42 49 37.5 47ZM48 43H50M37 42.5L34.5 42").both(),
			line(0x7a5847, .6, "M40 53Q41 58 43 61").both().faint(.6),
		},
	}
}

func nurse() sitter {
	return sitter{
		wall: 0x3d8c86, skin: 0xa9714d, coat: 0x78b5b0, brow: 0x21130f, lips: 0x8a3a3c, cheek: 16, jaw: 10, chin: 67, lid: 2.1, frown: -1, smile: 1.2,
		behind: []mark{dot(0x20130f, 35, 36, 10).both(), dot(0x20130f, 33, 48, 8).both(), dot(0x20130f, 36, 57, 6).both(), dot(0x20130f, 50, 29, 15)},
		clothes: []mark{
			line(linen, 2.4, "M39 77L50 90L61 77"),
			line(0x20242e, 1.8, "M36 78Q30 90 34 97M64 78Q70 86 67 92"), dot(0xd5dbe2, 66.5, 94.5, 3.2),
		},
		front: []mark{
			patch(0x20130f, "M33 44Q30 20 50 19Q70 20 67 44Q64 32 52 28Q38 31 33 44Z"),
			patch(0xf4f1ea, "M36 26L34 15Q50 9 66 15L64 26Q50 20 36 26Z"),
			patch(0xb9c3c6, "M58 12.5Q63 13.5 66 15L64 26L58 23.8Z"),
			line(0x2f9a86, 1.8, "M50 14.5V20M47.2 17.2H52.8"), dot(linen, 33.6, 51, 1.2).both(),
		},
	}
}

func mechanic() sitter {
	return sitter{
		wall: 0xa65f2b, skin: 0xbf8458, coat: 0x9a9488, brow: 0x1c130e, cheek: 17.5, jaw: 14.5, chin: 69, lid: 1.5, frown: 2.6, smile: -1.4,
		clothes: []mark{patch(0x2e4d74, "M27 80L34 78L37 92H63L66 78L73 80L70 100H30Z"), dot(gold, 34, 94, 1.8).both(), line(0xb9362f, 4, "M39 77Q50 88 61 77")},
		front: []mark{
			patch(0x1c130e, "M33 48Q35 58 42 56Q50 53 58 56Q65 58 67 48Q68 68 50 69.5Q32 68 33 48Z").faint(.36),
			patch(0x1c130e, "M32.5 33H36V50L33 47Z").both(),
			patch(0x1c130e, "M42 62Q42 55 50 56Q58 55 58 62L55 59H45Z"),
			patch(0x2e4d74, "M32 34Q31 15 50 15Q69 15 68 34Z"),
			patch(0x1b2f4b, "M27 37Q32 28 50 29Q64 29 68 35Q50 32 27 37Z"),
			patch(linen, "M44 20H55V26H44Z"), line(0xb9362f, 1.2, "M46.5 23H52.5"),
			line(jet, 1.6, "M37 51L42 49.5").faint(.45),
		},
	}
}

func journalist() sitter {
	return sitter{
		wall: 0x8b7a3c, skin: 0xf0c8a8, coat: 0x9a7b52, brow: 0x6b2a15, lips: 0xc0392f, cheek: 15, jaw: 8.5, chin: 67, lid: 2, frown: .9, smile: .8, gaze: -.9,
		behind:  []mark{patch(0x7e2d14, "M29 42Q28 17 50 17Q72 17 71 42Q76 58 68 65L50 60L32 65Q24 58 29 42Z")},
		clothes: append(upturned(0xb9996a, 0x22303c), patch(linen, "M68 89L79 88L80 96L69 97Z"), line(0xb9362f, 1.5, "M70.5 91.2L77 90.6")),
		front: []mark{
			patch(0xb2481f, "M32 56Q26 20 50 18Q72 19 68 54Q65 38 58 28Q50 37 37 37Q34 45 36 58Z"),
			line(0xe07c3e, .9, "M36 31Q44 22 55 22M35 35Q47 32 54 26"),
			line(gold, 1.7, "M63 44L74 34"), line(0xe58f8f, 1.7, "M73 35L74.5 33.6"),
			dot(0xa8603e, 40, 51, .4).both(), dot(0xa8603e, 43, 50, .4).both(), dot(0xa8603e, 42, 52.5, .4).both(),
		},
	}
}

func businessman() sitter {
	return sitter{
		wall: 0x3f6e4c, skin: 0xe6ae8e, coat: 0xcfc6b2, brow: 0x77716c, cheek: 18, jaw: 15, chin: 69, lid: 1, frown: .3, smile: 1.8, gaze: .7,
		clothes: append(suit(0x23222b, gold, 0xe6decb), patch(0x8c1f31, "M70 93L74 88L78 93Z")),
		front: []mark{
			patch(0xc9c8cc, "M31.5 44Q28 26 36 21Q42 12 57 15Q72 19 68.5 44L65 33Q58 25 44 28Q37 28 35 35Z"),
			line(0x85848f, .8, "M39 25Q48 17 62 21M46 25Q56 21 65 28"),
			line(0x8a5a48, .7, "M42 66Q50 69.5 58 66").faint(.7),
			line(0x5b5551, 1.2, "M44 57.3Q47 56 49 56.4").both(),
			line(0x5a3320, 3, "M54 60.5L67 64"), line(gold, 3, "M58.5 61.7L59 61.85"), dot(0xff7a3c, 67.6, 64.2, 1.4),
			line(0xffffff, 1.2, "M70 61Q76 56 72 51T76 40").faint(.35),
		},
	}
}

func student() sitter {
	return sitter{
		wall: 0x5a69a8, skin: 0xdcae86, coat: 0xb5892f, brow: 0x3a2416, cheek: 15, jaw: 8, chin: 66, lid: 2.9, frown: -2.2, smile: -1.8, gaze: 1,
		clothes: []mark{patch(0x8f6a20, "M27 80Q28 70 39 70Q42 83 50 85V91Q34 90 27 80Z").both(), line(linen, 1.1, "M44 89L43 99").both(), line(0x2b2f3c, 4, "M22 85L24 99").both()},
		front: []mark{
			patch(0x3a2416, "M34 43L30 34L32 31L28 26L35 24L35 17L42 19L47 12L52 17L60 13L61 20L69 20L67 27L71 32L66 43L63 32L58 35L55 29L49 35L46 29L40 35L38 32Z"),
			line(0x6b4429, .9, "M38 25L43 23M48 22L51 20M56 23L60 24"),
			line(jet, 1.1, circle(42.3, 45, 5.6)+"M48 44H50").both(),
			patch(0xbfe6f5, "M36.5 50Q33.5 55 36.5 55.6Q39 55 36.5 50Z"),
		},
	}
}

func policeman() sitter {
	return sitter{
		wall: 0x5d6670, skin: 0x8c5a3c, coat: 0x3d4234, brow: 0xd4d2cc, cheek: 17, jaw: 14, chin: 69, lid: 1.1, frown: 1.6, smile: -1,
		clothes: append(suit(0xaab6c4, 0x1f2633, 0x505741), patch(gold, "M73 87L77 89V94L73 97.5L69 94V89Z")),
		front: []mark{
			patch(0xc9c7c2, "M32.5 33H36.5L35.5 47L32.5 45Z").both(),
			patch(0xdcdad4, "M40.5 61.5Q41 54 50 55.4Q59 54 59.5 61.5Q55 59.5 50 59.5Q45 59.5 40.5 61.5Z"),
			line(0x3c2418, .6, "M39 48.5Q42 50.3 46 48.5M38 54Q38 59 40 63").both().faint(.7),
			patch(0x57503f, "M30 34Q27 20 46 17Q70 15 71 30L68 35Z"),
			line(0x7b725b, .6, "M36 23L40 31M43 20L46 30M51 19L53 29M59 19L60 30M34 26Q50 21 68 25"),
			patch(0x353024, "M30 35Q48 26 69 34L67 36.5Q50 32.5 32 37.5Z"),
		},
	}
}

func bartender() sitter {
	return sitter{
		wall: 0x8a3f77, skin: 0xe3b491, coat: 0xd9d4cb, brow: jet, lips: 0x5f1a38, cheek: 15, jaw: 8.5, chin: 67, lid: 1.2, frown: .6, smile: 1.3, gaze: -1.2,
		behind: []mark{dot(jet, 52, 17, 7.5)},
		clothes: []mark{
			patch(linen, "M40 74L50 80L60 74L60 100H40Z"), patch(0x1e1a24, "M37 77L49 100H24L26 81Z").both(),
			patch(0x9c1f3a, "M50 82L42 78V87Z").both(), dot(0x6e1428, 50, 82.3, 1.8),
		},
		front: []mark{
			patch(jet, "M34 45Q29 19 50 19Q71 19 66 45L63 34Q52 37 37 34Z"),
			line(0xc4324d, 2.6, "M35 28Q50 17 65 28"), patch(0xc4324d, "M40 22L32 16L33 24ZM40 22L41 13L46 19Z"),
			line(gold, 1, circle(33.4, 54, 3.4)).both(), line(jet, 1.1, "M38.8 44.4L36.6 42.8").both(), dot(0x3a2018, 43, 55.5, .55),
		},
	}
}

func singer() sitter {
	var boa []mark
	for i, x := range []float32{16, 21, 27, 33, 38} {
		boa = append(boa, dot(0xb81f45+uint32(i%2)*0x1c1410, x, []float32{93, 86, 82, 87, 94}[i], 6.5).both())
	}
	return sitter{
		wall: 0x6d3f9c, skin: 0x7d4b31, coat: 0x6a3f29, brow: jet, lips: 0xd8264a, cheek: 15.5, jaw: 9, chin: 67, lid: 1.5, frown: -.6, smile: 1.6,
		behind:  []mark{patch(0xcdb98f, "M50 15Q74 15 72 40Q80 50 73 57Q75 68 62 67H38Q25 68 27 57Q20 50 28 40Q26 15 50 15Z")},
		clothes: slices.Concat([]mark{patch(gold, "M32 100L36 92Q45 91 50 97Q55 91 64 92L68 100Z"), line(linen, 1.8, "M41 78Q50 88 59 78")}, boa),
		front: []mark{
			line(0x58c7d6, 1.3, "M38.6 42.6Q42.4 40 46 42.6").both().faint(.8),
			patch(0xf0e1bb, "M32 52Q25 20 48 17Q73 15 68 50Q62 42 64 34Q58 33 56 26Q50 35 42 33Q35 36 36 43Q32 46 32 52Z"),
			line(0xbfa570, .9, "M33 34Q37 27 44 28Q50 27 53 21M60 22Q62 29 67 31"),
			dot(0xd8264a, 66, 26, 5), line(0x7d0f28, .8, "M64 26Q66 23 68 26Q67 29 64.5 28"), line(linen, 1.4, "M34 52V58").both(),
		},
	}
}

func programmer() sitter {
	return sitter{
		wall: 0x2a7f9e, skin: 0xefcfae, coat: 0x1f222b, brow: jet, lips: 0xc07a72, cheek: 15.5, jaw: 8.5, chin: 66, lid: 1.3, frown: .2,
		behind:  []mark{patch(0x101019, "M30 42Q29 17 50 17Q71 17 70 42L71 63H29Z")},
		clothes: []mark{patch(0x2b2f3b, "M40 72Q50 77 60 72L62 82Q50 88 38 82Z"), line(0x57e0d0, 1.2, "M45 91L42 94L45 97M55 91L58 94L55 97M51.5 90L48.5 98")},
		front: []mark{
			patch(0x171724, "M31 63Q27 18 50 18Q73 18 69 63L64.5 62V37.5H35.5V62Z"),
			patch(0x37c9c0, "M32.3 62.8Q30.5 40 36 27L38.5 37.5H35.5V62Z"),
			line(0x4a4f70, 1, "M42 24Q50 21 58 24"),
			line(0x343947, 2.6, "M29.5 42Q28 15 50 15Q72 15 70.5 42"),
			patch(0xe4e2de, "M31 38Q25 38 25 45.5Q25 53 31 53Z").both(), line(0x57e0d0, 1, "M28 42.5V48.5").both(),
		},
	}
}

func priest() sitter {
	return sitter{
		wall: 0x94744a, skin: 0xd9a887, coat: 0x17161d, brow: 0xe3e0da, cheek: 16, jaw: 11, chin: 68, lid: 1.1, frown: -1.4, smile: .8,
		clothes: []mark{
			patch(0x22212a, "M38 74H62L63 84Q50 89 37 84Z"), patch(0xffffff, "M46 81H54V86.5H46Z"),
			patch(0x5b3585, "M28 80L35 77.5L38 100H29Z").both(), line(gold, 1.4, "M50 90V99M46.8 93H53.2"),
		},
		front: []mark{
			patch(0xdedbd4, "M33 47Q30 35 37 29L36.5 46Z").both(),
			patch(0xe9e6df, "M34 48Q37 57 43 56Q50 53.5 57 56Q63 57 66 48Q68 66 50 74Q32 66 34 48Z"),
			patch(0xa9a39b, "M66 48Q68 66 50 74Q60 66 59 56Q64 55 66 48Z"),
			line(0x7a4a3c, 1.3, "M46 60Q50 61.8 54 60"),
			line(0x8d6048, .6, "M42 31Q50 29 57 31M43 34Q50 32.5 56 34").faint(.7), line(0xffffff, 1.6, "M41 26Q44 23.5 48 23.5").faint(.35),
		},
	}
}

func drifter() sitter {
	return sitter{
		wall: 0x9c2f3c, skin: 0xd7a47f, coat: 0x4a4c55, brow: 0x201915, cheek: 16, jaw: 12, chin: 69, lid: 1.3, frown: 1.6, smile: .4,
		clothes: upturned(0x656875, 0x1a1a21),
		front: []mark{
			patch(0x201915, "M34 50Q37 58 43 56Q50 54 57 56Q63 58 66 50Q65 68 50 69.5Q35 68 34 50Z").faint(.25),
			patch(jet, "M34 34H66V43Q50 40 34 46Z").faint(.35),
			patch(0x2c2d36, "M34 32L37 15Q43 10 50 14Q57 10 63 15L66 30Z"), patch(0xa81c33, "M34.7 27L65.2 25.5L66 31L34 33Z"),
			patch(0x1c1d24, "M20 38Q30 30 50 30Q70 27 80 31Q72 37 50 37Q30 42 20 38Z"), line(0xf08a94, .7, "M63 15.5L65 25M68 29.2Q75 29 79 31"),
		},
	}
}

func heiress() sitter {
	return sitter{
		wall: 0x2f7563, skin: 0xf1d2bb, coat: 0x1b1a22, brow: 0x2a1a16, lips: 0xb3122e, cheek: 14.5, jaw: 8, chin: 67, lid: 1.5, frown: .7, smile: .6, gaze: 1,
		behind:  []mark{patch(0x2a1a16, "M32 34H68Q74 52 69 60Q76 70 64 74H36Q24 70 31 60Q26 52 32 34Z")},
		clothes: []mark{patch(0xd9d2c6, "M12 100Q10 80 34 76Q38 92 49 100Z").both(), line(0x9d958a, .7, "M22 88L25 93M29 84L32 90M33 93L36 97").both(), line(gold, .9, "M42 77L50 85L58 77"), dot(0x2fc493, 50, 86.5, 2.2)},
		front: []mark{
			patch(0x38221c, "M34 54Q30 30 50 28Q68 30 66 50Q62 38 56 34Q40 36 34 54Z"),
			patch(0x191820, "M35 28Q34 12 50 12Q65 11 66 25Z"), patch(0x22212b, "M15 39Q22 25 50 23Q76 19 86 27Q76 35 50 33Q28 35 15 39Z"),
			line(linen, 1.6, "M36 24.5Q50 20 65 21.5"), patch(0xb3122e, "M62 22Q68 10 79 11Q75 21 62 22Z"),
		},
	}
}

func boxer() sitter {
	return sitter{
		wall: 0xb08a2e, skin: 0x6f4430, coat: 0x9a1f2e, brow: 0x120c0a, cheek: 17, jaw: 14.5, chin: 69, lid: 1.5, frown: 2, smile: .5,
		clothes: []mark{patch(0x5c3827, "M38 76H62L50 100Z"), patch(linen, "M37 73L50 97V100H43L29 79Z").both(), line(gold, 1.1, "M42 79Q50 90 58 79")},
		front: []mark{
			patch(0x120c0a, "M33 41L33.5 18Q50 13 66.5 18L67 41L64 30H36Z"), line(0x6f4430, .7, "M34 28L36 26M34 31.5L35.5 30"),
			patch(0xe9d8bd, "M44.5 47.5L55 46.5L55.3 49.7L44.8 50.7Z"), line(0xc79a7e, .9, "M59 36L60.5 41.5"),
			patch(0x120c0a, "M45 65Q50 63.5 55 65L54 69H46Z"),
		},
	}
}

func photographer() sitter {
	return sitter{
		wall: 0xb5593f, skin: 0x96603f, coat: 0x2e5a52, brow: 0x180f0d, lips: 0x7c2a3a, cheek: 15.5, jaw: 9, chin: 67, lid: 2.2, frown: 0, smile: 1.5,
		behind: []mark{dot(0x180f0d, 50, 33, 22), dot(0x180f0d, 32, 30, 9).both(), dot(0x180f0d, 30, 43, 9).both(), dot(0x180f0d, 34, 53, 7).both(), dot(0x180f0d, 41, 19, 9).both()},
		clothes: []mark{
			line(0x3a2618, 2, "M36 77L39 90").both(), patch(0x1a1a20, "M35 89H43L45 86H55L57 89H65V100H35Z"), patch(0xc5c8cf, "M35 89H65V92H35Z"),
			dot(0xc5c8cf, 50, 94, 5.6), dot(0x1c3d55, 50, 94, 4), dot(0xffffff, 48.6, 92.6, .9),
		},
		front: []mark{
			patch(0x180f0d, "M33 42Q31 19 50 19Q69 19 67 42Q63 30 50 30Q37 30 33 42Z"), line(0xe9b455, 3.4, "M34.5 35Q37 26 50 26Q63 26 65.5 35"),
			patch(gold, "M33.5 50L36.5 57L33.5 60L30.5 57Z").both(),
		},
	}
}

func pianist() sitter {
	return sitter{
		wall: 0x39489c, skin: 0xe8c19f, coat: 0x191922, brow: 0x8a6a30, cheek: 15, jaw: 9.5, chin: 68, lid: 1.5, frown: -.3, smile: 1.5, gaze: -.8,
		clothes: []mark{
			patch(linen, "M39 74L50 80L61 74L58 100H42Z"), patch(0x30303f, "M38 75L47 100H38L28 82Z").both(),
			patch(jet, "M50 82L42 78V87Z").both(), dot(jet, 50, 91, .9), dot(jet, 50, 97, .9), dot(0xd8264a, 71, 89, 3),
		},
		front: []mark{
			patch(0xd2a851, "M34 44Q29 27 35 21Q38 10 54 13Q71 15 66 44L63 31Q55 27 49 29Q46 37 39 38Q42 33 40 30Q36 35 34 44Z"),
			line(0xf5dc95, .9, "M38 24Q44 15 56 17M43 28Q47 20 60 22"), patch(0x8f6d2e, "M63 22Q68 30 66 44L63 31L58 28.6Z"),
		},
	}
}

func driver() sitter {
	return sitter{
		wall: 0x4f8a45, skin: 0xcf9a70, coat: 0x3b2620, brow: jet, lips: 0x9a3f38, cheek: 15, jaw: 9, chin: 67, lid: 1.6, frown: 1.4, smile: 1.2,
		behind:  []mark{patch(jet, "M32 34H68L67 60H33Z")},
		clothes: append(upturned(0x553830, 0xc9c2b4), line(jet, 6, "M66 62Q71 76 66 92"), line(0x3a3547, .8, "M66 70L71 73M66.5 77L71 80M65.5 84L69.5 87"), line(0x46c08a, 2.4, "M64 93H68")),
		front: []mark{
			patch(jet, "M33.5 50L33 32H48Q40 37 36.5 42Z").both(),
			patch(0x262832, "M28 24Q34 13 50 13Q66 13 72 24L66 32H34Z"), line(gold, 1.2, "M34.5 29.5H65.5"),
			patch(0x0d0d12, "M33 32H67Q62 38 50 38Q38 38 33 32Z"), line(0xffffff, .8, "M39 34Q44 36 49 36").faint(.4), patch(gold, "M43 20L50 22L57 20L50 26Z"),
		},
	}
}
