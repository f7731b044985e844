package levelfile

import "maps"

// schema is the JSON Schema of one value. A test writes the level's to docs/level.schema.json.
type schema map[string]any

func ofType(name string) func() schema { return func() schema { return schema{"type": name} } }

func objectSchema(fields []field) schema {
	properties, required := schema{}, []string{}
	for _, f := range fields {
		property := f.schema()
		property["description"], properties[f.key] = f.about, property
		if f.required {
			required = append(required, f.key)
		}
	}
	object := schema{"type": "object", "properties": properties, "additionalProperties": false}
	if len(required) > 0 {
		object["required"] = required
	}
	return object
}

// narrowed adds to a value's schema a rule that is checked elsewhere.
func (v value) narrowed(rule schema) value {
	wider := v.schema
	v.schema = func() schema {
		narrow := wider()
		maps.Copy(narrow, rule)
		return narrow
	}
	return v
}
