package source

import (
	"reflect"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

func (d *decoder) scalar(n *yaml.Node, v reflect.Value, f *Field) {
	switch {
	case n.Kind != yaml.ScalarNode:
		d.fail(n, `%s must be a single value; put quotes round text that starts with a bracket or has ": " in it`, f.Key)
	case isNull(n):
		d.fail(n, "%s has no value; give it one or delete it", f.Key)
	case v.Kind() == reflect.Bool:
		value, ok := ParseBool(n.Value)
		if v.SetBool(value); !ok {
			d.fail(n, "%s must be true or false, not %q", f.Key, n.Value)
		}
	case v.Kind() == reflect.Int:
		value, err := strconv.ParseInt(n.Value, 10, 32)
		if err != nil {
			d.fail(n, "%s must be a whole number below two thousand million, not %q", f.Key, n.Value)
			return
		}
		v.SetInt(value)
	case f.Is("literal") && n.Style != 0:
		v.SetString(`"` + n.Value + `"`)
	case f.Is("prose") && n.Style == 0 && len(n.LineComment) > 1 && !strings.ContainsAny(n.LineComment[1:2], " #"):
		d.fail(n, "YAML reads %q as a comment; put the whole text in quotes, or a space after the #", n.LineComment)
	default:
		v.SetString(n.Value)
	}
}

// ParseBool reads true, false, yes, no, on or off, in any letter case.
func ParseBool(s string) (value, ok bool) {
	switch strings.ToLower(s) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}
