package crosstest

import "slices"

// features are added to every scene of their kind or a later one, in this order.
var features = []struct {
	kind kind
	add  func(*generator)
}{
	{passive, addSettings},
	{passive, addLevel},
	{passive, addPebbles},
	{passive, addLooseBodies},
	{passive, addCompounds},
	{passive, addSensors},
	{passive, addBullet},
	{passive, addChains},
	{passive, addGears},
	{passive, addGimbal},
	{passive, addShoulder},
	{passive, addOneWays},
	{passive, addDisabled},
	{passive, addVehicle},
	{passive, addCups},
	{driven, addConveyors},
	{driven, addEmitter},
	{driven, addPlatform},
	{driven, addCharacters},
	{driven, addFields},
	{driven, addLoads},
	{driven, addEdits},
	{driven, addBlast},
	{driven, addChanges},
	{lone, addDrain},
}

func addSettings(g *generator) {
	g.settings = object{
		"timestep": oneOf(g, 1.0/60, 1.0/60, 1.0/50, 1.0/90), "substeps": oneOf(g, 4, 6, 10), "solver": oneOf(g, "jacobi", "jacobi", "gauss-seidel"),
		"sleep": !g.chance(4), "sleep_speed": oneOf(g, 0.3, 2), "sleep_time": 0.05, "bounce_speed": oneOf(g, 0, 0.2),
		"events": object{"enabled": !g.chance(4), "watched_only": g.chance(3), "min_impulse": oneOf(g, 0, 0.1)},
	}
	if g.exact {
		g.settings["solver"], g.settings["substeps"] = "exact", 2
	}
}

// terrain is the name of the level's heightfield.
const terrain = "terrain"

// addLevel makes a walled floor of a plane, a heightfield, a mesh and a step, none of which is over 0.4 m high.
func addLevel(g *generator) {
	static := object{"type": "static", "rolling_friction": 0.1, "spinning_friction": 0.1}
	g.add(static, g.material(), object{"shape": object{"type": "plane"}})
	heights := make([][]float64, 7)
	for row := range heights {
		for range 4 {
			heights[row] = append(heights[row], g.between(0.02, 0.4))
		}
	}
	g.add(static, object{"name": terrain, "shape": object{"type": "heightfield", "heights": heights, "cell": 1}, "position": vec{-1.5, 0, 0}})
	g.add(static, object{"shape": object{
		"type": "mesh", "vertices": []vec{{0, 0, 0}, {3, 0.1, 0}, {3, 0.3, 3}, {0, 0, 3}, {1.5, g.between(0, 0.4), 1.5}},
		"triangles": [][3]int{{0, 1, 4}, {1, 2, 4}, {2, 3, 4}, {3, 0, 4}}, "materials": []object{g.material(), g.material()}, "triangle_materials": []int{0, 1, 1, 0},
	}})
	g.add(static, object{"shape": box(1, 0.2, 2), "position": vec{2, 0.1, -1.5}})
	var walls []object
	for _, side := range []float64{-arenaSize / 2, arenaSize / 2} {
		walls = append(walls,
			object{"shape": box(0.1, 4, arenaSize), "position": vec{side, 2, 0}},
			object{"shape": box(arenaSize, 4, 0.1), "position": vec{0, 2, side}})
	}
	g.add(static, object{"shape": object{"type": "compound", "parts": walls}})
}

// addPebbles makes enough static colliders for some to be parked.
func addPebbles(g *generator) {
	for range oneOf(g, 0, 20, 20) {
		g.add(object{"type": "static", "shape": g.convex(0.2), "position": vec{g.between(-2.8, 2.8), 0.1, g.between(-2.8, 2.8)}})
	}
}

func addLooseBodies(g *generator) {
	for _, keys := range []object{
		{}, {}, {}, {}, {},
		{"shape": sphere(0.3), "rolling_friction": g.between(0, 0.5), "spinning_friction": g.between(0, 0.5)},
		{"center_of_mass": g.vector(0.08)},
		{"linear_damping": g.between(0, 2), "angular_damping": g.between(0, 2), "gravity_scale": g.between(0.2, 2)},
		{"locks": oneOf(g, []string{"rotation_x", "rotation_y", "rotation_z"}, []string{"z", "rotation_x", "rotation_y"})},
		{"layer": 2, "mask": 1, "stay_awake": g.chance(3)},
		{"layer": 2, "mask": 1},
	} {
		g.loose = append(g.loose, g.drop(keys))
	}
	g.ignored = append(g.ignored, g.loose[0:2:2], g.loose[2:4:4])
	g.loose = append([]string{}, g.loose...)
}

func (g *generator) compound() object {
	own := oneOf(g, nil, object{"one_way": vec{0, 1, 0}}, object{"filter": object{"layer": 2, "mask": 1}})
	if g.kind >= driven && g.chance(3) {
		own = object{"surface_velocity": g.vector(1)}
	}
	return object{"type": "compound", "parts": []object{
		with(object{"shape": g.convex(0.3), "position": vec{0.25, 0, 0}, "rotation": g.rotation()}, own),
		{"shape": g.convex(0.3), "position": vec{-0.25, 0, 0}, "material": g.material()},
		{"shape": g.convex(0.3), "position": vec{0, 0.25, 0}, "sensor": g.chance(2)},
	}}
}

func addCompounds(g *generator) {
	g.loose = append(g.loose, g.drop(object{"shape": g.compound()}))
	edited := g.offer(g.drop(object{"shape": g.compound()}))
	if g.kind >= driven {
		g.input(object{"body": edited, "remove_part": 0})
		g.input(object{"body": edited, "add_part": object{"shape": g.convex(0.3), "position": vec{0, -0.25, 0}}})
	}
}

func addSensors(g *generator) {
	g.add(object{"type": "static", "sensor": true, "shape": g.convex(2), "position": vec{0, 1, 0}})
	g.drop(object{"sensor": true})
}

func addBullet(g *generator) {
	// In a passive scene a faster one would hide the gains of all the rest.
	mass, speed := 0.01, 60.0
	if g.kind >= driven {
		mass, speed = 0.05, 200
	}
	g.drop(object{"shape": g.convex(0.1), "mass": mass, "bullet": true, "velocity": plus(g.vector(speed/4), vec{0, -speed, 0})})
}

// link adds a small body, of which a cell holds three in a row.
func (g *generator) link(position vec) string {
	name := g.add(g.material(), object{"shape": g.convex(0.18), "position": position, "mass": g.between(0.3, 5)})
	g.links = append(g.links, name)
	return name
}

// axis has limits, passive parts and a motor that does work only in a scene that may.
func (g *generator) axis() object {
	motors := []any{false, object{"speed": 0, "max_force": 2}, object{"stiffness": 50, "damping": 1}, object{"position": 0, "max_force": 20}}
	if g.kind >= driven {
		motors = append(motors, object{"speed": g.between(-5, 5), "max_force": 30}, object{"force": 2}, object{"position": 0.2, "speed": 1, "max_force": 80})
	}
	return with(
		oneOf(g, object{}, object{"min": -0.3, "max": 0.4}, object{"min": -0.1, "max": 0.1, "stiffness": 400, "damping": 2}),
		oneOf(g, object{}, object{"passive": object{"armature": g.between(0, 0.05), "friction": g.between(0, 0.5), "stiffness": oneOf(g, 0, 10), "damping": 0.1}}),
		object{"motor": oneOf(g, motors...)},
	)
}

func addChains(g *generator) {
	for range 3 {
		centre, side := g.cell(), func(x float64) vec { return vec{x, 0, 0} }
		links := []string{g.link(plus(centre, side(-0.4))), g.link(centre), g.link(plus(centre, side(0.4)))}
		for i, x := range []float64{-0.2, 0.2} {
			anchor, direction := object{"anchor": plus(centre, side(x))}, object{"axis": plus(g.vector(1), vec{0, 0, 1.5})}
			g.join(object{"a": links[i+1], "b": links[i], "collide": g.chance(4)}, oneOf(g, object{}, object{}, object{"break_force": g.between(20, 300)}, object{"break_torque": g.between(1, 20)}), oneOf(g,
				with(anchor, object{"type": "ball", "cone": g.between(0.3, 2)}),
				with(anchor, direction, g.axis(), object{"type": "hinge"}),
				with(anchor, direction, g.axis(), object{"type": "slider", "min": -0.2, "max": 0.2}),
				object{"type": "fixed"},
			))
		}
		g.offer(oneOf(g, links...))
		switch g.IntN(4) {
		case 0: // a loop
			g.join(object{"type": "distance", "a": links[0], "b": links[2], "min": oneOf(g, 0, 0.6)})
		case 1:
			g.join(object{"type": "distance", "a": links[0], "anchor_b": plus(centre, vec{0, 1, 0}), "min": 0})
		}
	}
}

func addGears(g *generator) {
	if g.exact { // which takes none
		return
	}
	centre := g.cell()
	palm := g.link(centre)
	var fingers, hinges []string
	for _, x := range []float64{-0.4, 0.4} {
		finger := g.link(plus(centre, vec{x, 0, 0}))
		hinge := object{"type": "hinge", "a": finger, "b": palm, "anchor": plus(centre, vec{x / 2, 0, 0}), "axis": vec{0, 0, 1}}
		fingers, hinges = append(fingers, finger), append(hinges, g.join(hinge, g.axis(), object{"passive": object{"damping": 0.05}}, oneOf(g, nil, nil, object{"break_force": 100})))
	}
	g.join(object{"type": "gear", "a": fingers[0], "b": fingers[1], "follower": hinges[0], "leader": hinges[1], "ratio": oneOf(g, -1, 0.5, 2)})
	g.offer(oneOf(g, palm, fingers[0], fingers[1]))
}

func addGimbal(g *generator) {
	centre := g.cell()
	g.join(object{
		"type": "six_axis", "a": g.link(plus(centre, vec{0.4, 0, 0})), "b": g.link(centre), "anchor": plus(centre, vec{0.2, 0, 0}), "gimbal": true,
		"x": "locked", "y": "locked", "z": "locked", "twist": g.axis(), "swing_y": object{"min": -1, "max": 1}, "swing_z": g.axis(),
	})
}

// addShoulder hangs a body from the world, and starts the joint in motion.
func addShoulder(g *generator) {
	centre := g.cell()
	g.join(object{
		"type": "six_axis", "a": g.offer(g.link(centre)), "anchor": plus(centre, vec{0.3, 0, 0}), "axis": vec{1, 0, 0}, "across": vec{0, 0, 1},
		"x": g.axis(), "y": "locked", "z": "locked", "twist": oneOf[any](g, "free", "locked"), "swing": object{"max": 1}, "start_angular_rate": vec{0, g.between(-2, 2), 0},
	})
}

func addOneWays(g *generator) {
	g.add(object{"type": "static", "shape": box(2, 0.05, 2), "position": vec{1, 1.85, 1}, "one_way": oneOf(g, vec{0, 1, 0}, vec{0, -1, 0})})
	g.drop(object{"one_way": plus(g.vector(1), vec{0, 1.5, 0})})
}

// addDisabled also takes any jointed link out of the world for a while.
func addDisabled(g *generator) {
	late := g.drop(object{"enabled": false})
	if g.kind >= driven {
		link, step := oneOf(g, g.links...), g.IntN(lastInput-10)
		g.input(object{"body": late, "set": object{"enabled": true}})
		g.input(object{"body": link, "step": step, "set": object{"enabled": false}})
		g.input(object{"body": link, "step": step + 1 + g.IntN(9), "set": object{"enabled": true}})
	}
}

// addVehicle adds one high up, and one on the level that tows a body. They only coast in a passive scene.
func addVehicle(g *generator) {
	g.vehicle(g.cell())
	low := vec{g.between(-2, 2), 0.72, 2.5}
	g.join(object{"type": "distance", "a": g.vehicle(low), "b": g.link(plus(low, vec{0.65, 0, 0})), "min": 0, "break_force": g.between(10, 300)})
}

func (g *generator) vehicle(position vec) string {
	parts := []object{{"shape": box(0.7, 0.15, 0.3)}}
	tyre := oneOf(g, sphere(0.1), object{"type": "cylinder", "radius": 0.1, "height": 0.06})
	for _, place := range []vec{{0.3, -0.05, -0.22}, {0.3, -0.05, 0.22}, {-0.3, -0.05, -0.22}, {-0.3, -0.05, 0.22}} {
		wheel := object{"travel": 0.08, "torque": 2, "top_speed": 4, "brake_torque": 4, "handbrake_torque": 4, "inertia": oneOf(g, 0, 0.002), "max_steer": max(2*place[0], 0)}
		parts = append(parts, object{"shape": tyre, "position": place, "rotation": [4]float64{-1, 0, 0, 1}, "wheel": wheel})
	}
	car := g.drop(object{"shape": object{"type": "compound", "parts": parts}, "position": position, "rotation": [4]float64{0, g.between(-0.1, 0.1), 0, 1}, "angular_velocity": g.vector(0.3)})
	if g.kind >= driven {
		g.input(object{"body": car, "step": g.IntN(firstChange), "drive": object{
			"throttle": g.between(-1, 1), "steering": g.between(-1, 1), oneOf(g, "brake", "handbrake"): oneOf(g, 0, 0, 0.5),
		}})
		if g.chance(3) {
			g.input(object{"body": car, "remove_part": 1 + g.IntN(4)})
		}
	}
	return g.offer(car, "sensor")
}

// addCups adds open pyramids, which collide as their triangles.
func addCups(g *generator) {
	count := 3
	if g.exact { // their triangles would make an island too large for it
		count = 1
	}
	for range count {
		r := g.between(0.25, 0.3)
		g.offer(g.drop(object{"shape": object{
			"type": "mesh", "concave": true, "vertices": []vec{{0, -r, 0}, {-r, r, -r}, {r, r, -r}, {r, r, r}, {-r, r, r}},
			"triangles": [][3]int{{0, 1, 2}, {0, 2, 3}, {0, 3, 4}, {0, 4, 1}},
		}}))
	}
}

func addConveyors(g *generator) {
	belt := g.add(object{"type": "static", "shape": box(3, 0.1, 1), "position": vec{0, 0.5, 1.3}, "surface_velocity": g.vector(2)})
	g.input(object{"body": belt, "set": object{"surface_velocity": oneOf(g, vec{}, g.vector(2))}})
	g.drop(object{"surface_velocity": g.vector(1)})
}

func addEmitter(g *generator) {
	g.input(object{
		"step": 3, "until": lastInput, "every": 17, "count": 2, "add": object{"shape": g.convex(0.25), "position": vec{0, 2.5, 0}},
		"scatter": object{"seed": g.Uint32(), "position": vec{2, 0, 2}, "velocity": vec{1, 1, 1}, "rotation": true},
	})
}

func addDrain(g *generator) {
	drain := g.add(object{"type": "static", "sensor": true, "shape": box(1.5, 0.5, 1.5), "position": vec{g.between(-1, 1), 0.3, g.between(-1, 1)}})
	g.input(object{"body": drain, "remove_inside": true})
}

func addPlatform(g *generator) {
	platform := g.add(object{"type": "kinematic", "shape": box(2, 0.2, 0.6), "position": vec{0, 0.5, -1}, "angular_velocity": vec{0, g.between(-2, 2), 0}})
	g.input(object{"body": platform, "target": object{"position": vec{0.1, 0.45, -1}}})
}

func addCharacters(g *generator) {
	for _, position := range []vec{g.cell(), {g.between(-2, 2), 1, -2.5}} {
		hero := g.add(object{
			"shape": object{"type": "capsule", "radius": 0.25, "height": 0.6}, "position": position, "mass": 40,
			"character": object{"step_height": g.between(0.1, 0.4), "max_slope": g.between(0.3, 1.2), "air_acceleration": oneOf(g, 0, 10)},
		})
		if g.chance(3) {
			g.join(object{"type": "distance", "a": hero, "b": g.claim(), "min": 0, "break_force": g.between(50, 3000)})
		}
		g.offer(hero, "type", "sensor", "one_way", "center_of_mass")
		g.input(object{"body": hero, "walk": g.vector(3)})
		g.input(object{"body": hero, "step": lastInput - 1, "jump": 3})
		if g.kind == lone {
			g.input(object{"body": hero, "height": oneOf(g, 0.2, 0.9)})
		}
	}
}

func addFields(g *generator) {
	g.fields = append(g.fields,
		object{"type": "fluid", "level": g.between(0.3, 1.5), "density": 60, "drag": 2, "region": object{"min": vec{-3, -1, -3}, "max": vec{0, 2, 3}}},
		object{"type": "wind", "velocity": g.vector(8), "mask": oneOf(g, 0, 2)},
	)
}

func addBlast(g *generator) {
	step := g.IntN(steps)
	g.fields = append(g.fields, object{"type": "radial", "center": g.vector(1), "radius": 3, "force": 300, "step": step, "until": step + 2})
}

func addLoads(g *generator) {
	g.input(object{"body": g.claim(), "until": lastInput, "force": g.vector(20), "torque": g.vector(1)})
	g.input(object{"body": g.claim(), "impulse": g.vector(10), "angular_impulse": g.vector(0.3), "point": vec{0, 1, 0}})
	g.input(object{"gravity": plus(g.vector(2), vec{0, -10, 0})})
}

func addEdits(g *generator) {
	g.input(object{"body": g.claim(), "remove": true})
	g.input(object{"body": g.claim(), "set": oneOf(g, object{"shape": g.convex(0.5)}, object{"type": "static"}, object{"sensor": true}, object{"mass": 30})})
	g.input(object{"add": object{"shape": g.convex(0.5), "position": vec{0, 3, 0}}})
	g.input(object{"add_joint": object{"type": "ball", "a": g.claim(), "b": g.claim()}})
	g.input(object{"joint": "joint 0", "remove": true})
	g.input(object{"body": terrain, "set_heights": object{"column": 1, "row": g.IntN(6), "heights": [][]float64{{0.5, 0.1}, {0.3, 0.45}}}})
}

// addChanges gives each body with a feature another one for a while, and removes one of them in the end.
func addChanges(g *generator) {
	for _, body := range g.special {
		change := oneOf(g, []struct {
			key     string
			to, end any
		}{
			{"enabled", false, true}, {"type", "static", "dynamic"}, {"type", "kinematic", "dynamic"}, {"sensor", true, false}, {"bullet", true, false},
			{"mask", 0, 3}, {"mass", 50, 2}, {"one_way", vec{0, 1, 0}, vec{}}, {"surface_velocity", g.vector(2), vec{}},
			{"locks", []string{"y", "rotation_x"}, []string{}}, {"center_of_mass", g.vector(0.1), vec{}}, {"velocity", g.vector(10), vec{}},
			{"position", plus(g.vector(1), vec{0, 2, 0}), plus(g.vector(1), vec{0, 2, 0})},
		}...)
		if slices.Contains(body.refuses, change.key) {
			continue
		}
		step := firstChange + g.IntN(lastInput-firstChange-1)
		g.input(object{"body": body.name, "step": step, "set": object{change.key: change.to}})
		g.input(object{"body": body.name, "step": step + g.IntN(lastInput-step), "set": object{change.key: change.end}})
	}
	g.input(object{"body": oneOf(g, g.special...).name, "step": lastInput, "remove": true})
}
