//go:build cgo

package desktop

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/peteca-engine/peteca/platform/input"
)

// keyAt translates GLFW's key codes, which also name positions on a US layout.
func keyAt(code glfw.Key) input.Key {
	switch {
	case code >= glfw.KeyA && code <= glfw.KeyZ:
		return input.KeyA + input.Key(code-glfw.KeyA)
	case code >= glfw.Key0 && code <= glfw.Key9:
		return input.Key0 + input.Key(code-glfw.Key0)
	case code >= glfw.KeyF1 && code <= glfw.KeyF12:
		return input.KeyF1 + input.Key(code-glfw.KeyF1)
	case code >= glfw.KeyKP0 && code <= glfw.KeyKP9:
		return input.KeyNumpad0 + input.Key(code-glfw.KeyKP0)
	case code >= 0 && code <= glfw.KeyLast:
		return otherKeys[code]
	}
	return input.NoKey
}

var otherKeys = [glfw.KeyLast + 1]input.Key{
	glfw.KeySpace:        input.KeySpace,
	glfw.KeyEnter:        input.KeyEnter,
	glfw.KeyEscape:       input.KeyEscape,
	glfw.KeyTab:          input.KeyTab,
	glfw.KeyBackspace:    input.KeyBackspace,
	glfw.KeyDelete:       input.KeyDelete,
	glfw.KeyInsert:       input.KeyInsert,
	glfw.KeyLeft:         input.KeyLeft,
	glfw.KeyRight:        input.KeyRight,
	glfw.KeyUp:           input.KeyUp,
	glfw.KeyDown:         input.KeyDown,
	glfw.KeyHome:         input.KeyHome,
	glfw.KeyEnd:          input.KeyEnd,
	glfw.KeyPageUp:       input.KeyPageUp,
	glfw.KeyPageDown:     input.KeyPageDown,
	glfw.KeyLeftShift:    input.KeyShiftLeft,
	glfw.KeyRightShift:   input.KeyShiftRight,
	glfw.KeyLeftControl:  input.KeyControlLeft,
	glfw.KeyRightControl: input.KeyControlRight,
	glfw.KeyLeftAlt:      input.KeyAltLeft,
	glfw.KeyRightAlt:     input.KeyAltRight,
	glfw.KeyLeftSuper:    input.KeyMetaLeft,
	glfw.KeyRightSuper:   input.KeyMetaRight,
	glfw.KeyCapsLock:     input.KeyCapsLock,
	glfw.KeyMinus:        input.KeyMinus,
	glfw.KeyEqual:        input.KeyEqual,
	glfw.KeyLeftBracket:  input.KeyBracketLeft,
	glfw.KeyRightBracket: input.KeyBracketRight,
	glfw.KeyBackslash:    input.KeyBackslash,
	glfw.KeySemicolon:    input.KeySemicolon,
	glfw.KeyApostrophe:   input.KeyQuote,
	glfw.KeyGraveAccent:  input.KeyBackquote,
	glfw.KeyComma:        input.KeyComma,
	glfw.KeyPeriod:       input.KeyPeriod,
	glfw.KeySlash:        input.KeySlash,
	glfw.KeyKPEnter:      input.KeyNumpadEnter,
	glfw.KeyKPAdd:        input.KeyNumpadAdd,
	glfw.KeyKPSubtract:   input.KeyNumpadSubtract,
	glfw.KeyKPMultiply:   input.KeyNumpadMultiply,
	glfw.KeyKPDivide:     input.KeyNumpadDivide,
	glfw.KeyKPDecimal:    input.KeyNumpadDecimal,
}
