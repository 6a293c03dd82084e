package scene

import "github.com/gpusim/gpusim"

// patch holds the fields of a body that one object of the file gives. The rest are defaults.
type patch struct {
	values bodyDef
	given  fieldSet
}

var (
	defaultBody = gpusim.DefaultBody(nil)
	poseKeys    = []string{"position", "rotation"}
	bodyKeys    = func() (keys []string) {
		for _, f := range bodyFields {
			keys = append(keys, f.key)
		}
		return keys
	}()
)

// has tells whether any of the fields is given.
func (p *patch) has(fields fieldSet) bool { return p.given&fields != 0 }

func (p *patch) applyTo(d *bodyDef) {
	for i, f := range bodyFields {
		if p.has(1 << i) {
			f.copy(d, &p.values)
		}
	}
	if p.has(massField) {
		d.Density = 0
	}
}

func (r *reader) readPatch(n *node, keys []string) (*patch, error) {
	o, err := readObject(n, keys)
	if err != nil {
		return nil, err
	}
	p := &patch{values: defaultBody}
	for i, f := range bodyFields {
		if value := o.get(f.key); value != nil {
			if 1<<i == shapeField {
				p.values.Shape, err = r.readShape(value)
			} else {
				err = f.read(value, &p.values)
			}
			if err != nil {
				return nil, err
			}
			p.given |= 1 << i
		}
	}
	if p.has(massField) && p.has(densityField) {
		return nil, faultf(o.get("density"), `give "mass" or "density", not both`)
	}
	return p, nil
}

func (r *reader) readBody(n *node) (bodyDef, error) {
	p, err := r.readPatch(n, bodyKeys)
	if err != nil {
		return bodyDef{}, err
	}
	if !p.has(shapeField) {
		return bodyDef{}, faultf(n, `missing key "shape"`)
	}
	return p.values, nil
}

func appendFields(out []byte, d *bodyDef, fields fieldSet) []byte {
	out = append(out, '{')
	for i, f := range bodyFields {
		if fields&(1<<i) != 0 {
			out = f.write(appendKey(out, f.key), d)
		}
	}
	return append(out, '}')
}

// appendBody leaves out the defaults.
func appendBody(out []byte, d *bodyDef) []byte {
	var fields fieldSet
	for i, f := range bodyFields {
		if !f.equal(d, &defaultBody) {
			fields |= 1 << i
		}
	}
	if d.Density != 0 {
		fields &^= massField
	}
	return appendFields(out, d, fields)
}
