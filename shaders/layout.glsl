// Code generated from internal/engine/layout. DO NOT EDIT.

// PULLS_HEAD is the records before the first copy's. A GPU keeps its counters there, so that Pulls takes no binding.
#define PULLS_HEAD 16u

// The kinds of gauge.
#define GAUGE_CONTACTS 0u // these come first
#define GAUGE_BODY 1u
#define GAUGE_AXIS 2u
#define GAUGE_RAY 3u

// Bits of Velocity.Flags.
#define CAPPED_SPEED 1u // some step has left it at the cap
#define CAPPED_SPIN 2u
#define PLACED_BY_HAND 4u // since the last step

// Continuous collision detection. Shares are of the moving collider's half thickness.
#define SINK_SHARE 0.5        // how deep a fast collider may sink before it is stopped
#define CLEARANCE_SHARE 0.125 // how far its core point is kept from any obstacle
#define DETOURS 3u            // that a stopped body may take in one step
#define IMPACT_TRIES 64u      // planes that one search for an impact may try
// IMPACT_EFFORT is roughly the turns of loops that the whole of a shape gets for one obstacle. After
// that only its core point is followed.
#define IMPACT_EFFORT 16384u

// REDIRECTED is the Time of a path whose tree has just sent it on a detour.
#define REDIRECTED 4294967294u
// MOST_OPENING is the share of its size that a stopped link may lose of a step before its tree stops with it.
#define MOST_OPENING 0.125

// The footings, which stand in Input.HasTarget.
#define AIRBORNE 2u
#define STANDING 3u

// Edits of a character.
#define EDIT_WALK 96u
#define EDIT_JUMP 97u // at the speed in X

// The character controller. Shares are of the capsule's radius.
#define MOST_PLANES 4u                                         // of contact, that a character steers by
#define GROUND_SKIN 0.03125                                    // share within which it touches
#define LEDGE_INSET 0.125                                      // share beyond an edge at which it looks for the top of a step
#define LEVEL_SHARE uintBitsToFloat(0x3dcccccdu /* 0.1 */)     // a normal with less along the capsule's axis is a wall's
#define CLIMB_RATIO 2.0                                        // it goes up or down a step so many times as fast as it walks, at most
#define CARRIER_SHARE 0.25                                     // of its own mass: a lighter body neither carries it nor is a step
#define MOST_CELLS 6u                                          // along a side, that it looks at without their tree
#define DIAGONAL_SLACK uintBitsToFloat(0x3fb5c28fu /* 1.42 */) // √2, rounded up
#define SLIDE_ROUNDS 8u                                        // of the search for a velocity that all its planes allow

// SIMULATION_VERSION rises whenever a change alters trajectories.
#define SIMULATION_VERSION 3

// Limits on what enters a world. Within them no kernel can overflow a float32.
#define MIN_SIZE uintBitsToFloat(0x3a83126fu /* 0.001 */) // m, of an edge or a diameter
#define MAX_SIZE 100000.0                                 // m
#define MIN_MASS uintBitsToFloat(0x358637bdu /* 1e-06 */) // kg
#define MAX_MASS 1000000000.0                             // kg
#define MAX_COORDINATE 1000000.0                          // m; a body that reaches it goes no further
#define MAX_SPEED 500.0                                   // m/s
#define MAX_ANGULAR_SPEED 200.0                           // rad/s at USUAL_RATE or below; it grows with the rate
#define NEAR_CAP uintBitsToFloat(0x3f7fbe77u /* 0.999 */) // share of a cap from which a body counts as having met it
#define MAX_POINT_SPEED 1000000.0                         // m/s of a contact's closing or slip that count; only a vast body that spins has more
#define MAX_LOAD uintBitsToFloat(0x58635fa9u /* 1e+15 */) // N, N·m or N·s
#define MAX_BODIES 16777216

// The speeds of the solver follow the timestep and gravity.
#define USUAL_RATE 60.0 // steps a second
#define USUAL_SUBSTEPS 10.0
#define USUAL_GRAVITY uintBitsToFloat(0x411cf5c3u /* 9.81 */) // m/s²; it stands in for any less

// The solver's tuning. docs/architecture.md says what each part is for.
#define STIFFNESS uintBitsToFloat(0x3f266666u /* 0.65 */)           // a contact's spring, in mass/substep²; 1 is the edge of stability
#define LEAK uintBitsToFloat(0x3ccccccdu /* 0.025 */)               // share of an impulse forgotten each substep; less means more damping
#define RETAINED uintBitsToFloat(0x3f79999au /* 0.975 */)           // 1 - Leak
#define INVERSE_MAX_GAIN uintBitsToFloat(0x3ecccccdu /* 0.4 */)     // its contacts together may over-correct a body 2.5 times
#define FRICTION_GAIN uintBitsToFloat(0x3eaaaaabu /* 0.33333334 */) // leaves room for the normal rows, which turn the body too
#define PUSH_PULL 0.25                                              // overlaps part no faster than √(this · gravity · radius of gyration)
#define IMPACT_FALLS 3.0625                                         // an approach is an impact if it is faster than a fall of so many steps
#define RELEASE_SHARE uintBitsToFloat(0x3e99999au /* 0.3 */)        // a contact that parts faster than this share of that sheds its impulse...
#define RELEASE_GAIN 8.0                                            // ...this much more quickly, or the warm start would bounce it
#define RELEASE_ONSET 256.0                                         // that gain starts at 1, and rises by this times the share of its load that the parting is worth
#define ALONE_SPLIT uintBitsToFloat(0x3f8147aeu /* 1.01 */)         // a body whose split over its look-ahead is less has no other manifold that counts
#define SLOW_SETTLING uintBitsToFloat(0x3a03126fu /* 0.0005 */)     // share by which the steady load follows the load in a substep, at least...
#define FAST_SETTLING uintBitsToFloat(0x3b03126fu /* 0.002 */)      // ...and at most
#define SETTLING_BY_LOAD 60.0                                       // between those, it is this over the square of the load in weights of the pair
#define SINKING uintBitsToFloat(0x3ca3d70au /* 0.02 */)             // that share, once most of the load has gone
#define FIRST_WEIGHTS 6.0                                           // the steady load grows by at most FAST_SETTLING of itself and so many weights of the pair...
#define GREAT_DEPTH uintBitsToFloat(0x3fa66666u /* 1.3 */)          // ...unless it presses deeper than an impact goes in so many steps
#define ENMESHED_SPLIT 1.25                                         // that pace is for bodies whose mass is split further, as by four contacts
#define RISE uintBitsToFloat(0x3f666666u /* 0.9 */)                 // share of a steady load's depth that the surface makes up for
#define IDLE_SPLIT 32.0                                             // an idle manifold claims so many times less of its bodies' masses
#define IDLE_SLOPS 20.0                                             // its least gap. Nearer ones would come and go as a wall swings, and pump it
#define SETTLED_SHARE 0.03125                                       // a load with a smaller steady share is an impact's
#define FLEE_SHARE 0.0625                                           // of its load: what a manifold's speed of parting must be worth, to have been thrown
#define RELIEF_SHARE 0.25                                           // of the speed of release: the least that a lost load must be worth, to be passed on
#define MOST_DRIFT 0.5                                              // share of its length by which a normal or an arm may follow the motion
#define STRIKES_IN_STEP 2u                                          // that two balls may exchange; any further approach is an ordinary impact
#define STRIKE_REACH 0.125                                          // share of its radius within which a ball that bounces has manifolds

// Collision detection. A collider's span is the geometric mean of its least and greatest half edge, and a
// pair's is the lesser of the two.
#define MARGIN_SHARE uintBitsToFloat(0x3d23d70au /* 0.04 */)       // of the span: colliders this near get a manifold even at rest
#define SLOP_SHARE uintBitsToFloat(0x3a03126fu /* 0.0005 */)       // of the span: a sweep that goes no deeper than this is a miss
#define TOUCH_SHARE uintBitsToFloat(0x3ca3d70au /* 0.02 */)        // of the span: bodies further apart than this have stopped touching
#define CONVOY_SPANS 4.0                                           // thin colliders that travel together get a manifold up to so many spans apart
#define SEAM_SLOPS 4.0                                             // a body that is sunk by fewer slops slides over a seam...
#define SEAM_FALLS 16.0                                            // ...or by fewer times what gravity moves it in a substep, plus...
#define SEAM_SLOPE uintBitsToFloat(0x3b449ba6u /* 0.003 */)        // ...this share of its travel in a step
#define TRAPPED_GIVES 4.0                                          // a body is trapped once it is so many gives deeper than its middle
#define KEEP_SHARE uintBitsToFloat(0x3dcccccdu /* 0.1 */)          // a manifold is kept while it moves less than this share of the least half edge
#define EDGE_BIAS uintBitsToFloat(0x3d4ccccdu /* 0.05 */)          // share of the gap by which two edges must beat a face
#define PARALLEL_SQUARED uintBitsToFloat(0x3b23d70au /* 0.0025 */) // edges whose angle has a smaller squared sine give no axis
#define NEAR_FACE uintBitsToFloat(0x3f666666u /* 0.9 */)           // cosine above which crossing edges also get the points of a face
#define FACE_COSINE uintBitsToFloat(0x3f7ff972u /* 0.9999 */)      // above which a normal is that of a face
#define SAME_NORMAL uintBitsToFloat(0x3f666666u /* 0.9 */)         // cosine above which a new manifold inherits the old impulses
#define FLAT_RATIO 128.0                                           // a ball so many times as large as what it touches is a plane to it
#define SAME_TURN 0.015625                                         // share by which the spins of a pair that turns together may differ
#define MOMENT_RIDGE 0.015625                                      // share of a patch that is added each way, since a line takes no moment about itself
#define SWEEP_STEPS 8u                                             // tries at finding where a swept pair first overlaps

// Guards of the arithmetic.
#define TINY uintBitsToFloat(0x2b800000u /* 9.094947e-13 */) // stored floats below this become zero
#define TINY_SQUARED uintBitsToFloat(0x17800000u /* 8.271806e-25 */)
#define HUGE uintBitsToFloat(0x5d5e0b6bu /* 1e+18 */) // its square is still finite
#define NO_GAP 1000000000.0                           // the gap of a point that a manifold lacks
#define ABSENT_GAP 500000000.0                        // any gap above this began as NO_GAP
#define NONE 4294967295u                              // no index

// Sizes of parallel work.
#define GROUP_SIZE 128u // threads in a work group
#define TILE_SIZE 32u   // records whose quads are interleaved in a tiled buffer
#define SHORT_LIST 64u  // longest list that one thread walks alone
#define CHUNK_GRID 32u  // spacing of the slots that hold partial sums of longer lists

// Kinds of body. A slot that holds no body is BODY_ABSENT.
#define BODY_ABSENT 0u
#define BODY_STATIC 1u
#define BODY_KINEMATIC 2u
#define BODY_DYNAMIC 3u
#define BODY_DISABLED 4u // only in the host's tables: to the device it is absent

// Bits of a collider's Traits. Only its bound has the last two, and only while some body sleeps.
#define TRAIT_WATCHED 1u    // chosen for events; no part of the hash
#define TRAIT_SENSOR 2u     // pushes nothing
#define TRAIT_BULLET 4u     // swept against dynamic bodies too
#define TRAIT_SURFACE 8u    // a mesh or a plane, which can only be a pair's A
#define TRAIT_MATERIALS 16u // a mesh whose triangles have their own
#define TRAIT_ASLEEP 32u    // its body is
#define TRAIT_RESTLESS 64u  // its body could wake a sleeper in this step

// Rules that combine two materials. Of two rules, the lower wins.
#define COMBINE_AVERAGE 0u
#define COMBINE_MINIMUM 1u
#define COMBINE_MAXIMUM 2u
#define COMBINE_MULTIPLY 3u
#define COMBINE_GEOMETRIC 4u
#define COMBINE_DEFAULT 5u

// Kinds of edit. Kernels test ranges of them, so their order matters.
#define EDIT_POSE 0u
#define EDIT_VELOCITY 1u
#define EDIT_ANGULAR_VELOCITY 2u
#define EDIT_FORCE 3u
#define EDIT_FORCE_AT 4u
#define EDIT_TORQUE 5u
#define EDIT_IMPULSE 6u
#define EDIT_IMPULSE_AT 7u
#define EDIT_ANGULAR_IMPULSE 8u
#define EDIT_TARGET 9u
#define EDIT_DROP_INPUTS 10u // forgets the loads and the target
#define EDIT_STOP 11u        // and zeroes the velocities
#define EDIT_RESET 12u       // and sets the pose, for a new body

// EDIT_WAKE changes nothing but what every edit does: it wakes the body, and applies its locks.
#define EDIT_WAKE 65u

// Bits of Anchor.Flags.
#define FLAG_POINTS 7u    // the number of points
#define FLAG_KEEPABLE 8u  // may outlive the step that made it
#define FLAG_IMPACT 16u   // closes fast in this step
#define FLAG_SENSOR_A 32u // A is a sensor, so that the manifold only measures
#define FLAG_SENSOR_B 64u
#define FLAG_SENSORS 96u
#define FLAG_CROSSING 128u // the motion that the step began with leads into the sensor
#define FLAG_TOUCHING 256u // stands in for a sleeping manifold's Touch; no part of the hash
#define FLAG_FOLLOWS 512u  // its normal and arms follow the motion through the substeps
#define FLAG_ROLLS 1024u   // it has rolling or spinning friction
#define FLAG_IDLE 2048u    // it is apart, and its bodies are at rest
#define FLAG_MISS 4096u    // B is only going to pass by
#define AGE_STEP 8192u
#define FLAG_AGE 516096u // rises with each step that leaves it under load, and falls with each other
#define FLAG_AGED 262144u

// What the narrowphase knows of a pair. The first two are summed to number the manifolds.
#define PAIR_APART 0u
#define PAIR_NEAR 1u
#define PAIR_PENDING 2u // its manifold has yet to be made afresh

// More bits of a collider's Traits.
#define TRAIT_CONVEYOR 65536u // it has a surface velocity
#define TRAIT_ONE_WAY 131072u
#define TRAIT_CONCAVE 262144u  // a dynamic mesh that collides as its triangles
#define TRAIT_STAND_IN 524288u // the hull of that, which only contacts and fields see
#define TRAIT_FORMS 786432u
#define TRAIT_OPTIONS 983040u

// More bits of Anchor.Flags.
// FLAG_PASSING is the bit of Anchor.Flags that marks a manifold whose one-way collider lets the other through.
#define FLAG_PASSING 524288u
// FLAG_INSIDE marks such a manifold while the two overlap.
#define FLAG_INSIDE 1048576u
// ONE_WAY_COSINE is the least that a contact's normal has with the direction of a one-way collider that stops it: 84°.
#define ONE_WAY_COSINE uintBitsToFloat(0x3dcccccdu /* 0.1 */)

// FACE is the radius of a side whose face gives the normal. It is not -1, for the reason that Asleep is not.
#define FACE (-2.0)

// Bits that say what a manifold reports in a step.
#define REPORT_TOUCHING 1u
#define REPORT_BEGIN 2u
#define REPORT_CONTACT 4u
#define REPORT_END 8u

// Which pairs give events.
#define EVENTS_OFF 0u
#define EVENTS_WATCHED 1u
#define EVENTS_ALL 2u

// The kinds of field.
#define FIELD_FLUID 0u
#define FIELD_WIND 1u
#define FIELD_RADIAL 2u

// MAX_FIELDS bounds those of a world, all of which each body visits.
#define MAX_FIELDS 1024

// LATER_PART is set in the NextPart of each collider but a body's first.
#define LATER_PART 2147483648u

// A round shape displaces what a polygon of Sectors sides does, scaled to its true volume.
#define SECTORS 16u
#define SECTOR_COSINE uintBitsToFloat(0x3f6c835eu /* 0.9238795 */)
#define SECTOR_SINE uintBitsToFloat(0x3ec3ef15u /* 0.38268343 */)
#define CIRCLE_AREA uintBitsToFloat(0x40490fdbu /* 3.1415927 */) // of radius 1

// The broadphase's grids. They decide only how fast pairs are found, never which.
#define GRID_LEVELS 32u
// Sleepers have levels of their own, GRID_LEVELS further on, and do not look for each other.
#define ALL_LEVELS 64u
#define FINEST_EXPONENT 119u                                // as a float32 stores it: level 0 holds bounds under 2⁻⁷ m
#define THINNEST_CELL 0.0625                                // a cell's least edge, as a share of its greatest
#define CELL_SLACK uintBitsToFloat(0x3f8020c5u /* 1.001 */) // covers the rounding of a bound's size
#define MAX_CELL 1000000000.0                               // a cell's coordinates fit 32 bits

// A joint has eight rows: three along the axes of B's frame and the distance between the anchors,
// then the twist about X, the swings about Y and Z, and the angle between the two X axes.
#define ROW_DISTANCE 3
#define ROW_TWIST 4
#define ROW_CONE 7
#define JOINT_ROWS 8

// The tuning of joints.
#define SERVO_CLOSING uintBitsToFloat(0x3eaaaaabu /* 0.33333334 */) // share of the last of its error that a servo closes in a step
#define SERVO_BRAKING 0.5                                           // twice the share of its force that a servo plans to brake with
#define LIMIT_EASE 0.25                                             // share of the way to a limit that a motor may ask for in a substep
#define PIVOT_FLOOR uintBitsToFloat(0x358637bdu /* 1e-06 */)        // share of a row's own response below which it counts as redundant
#define LEAST_COSINE uintBitsToFloat(0x3dcccccdu /* 0.1 */)         // of half a swing: at half a turn, twist has no meaning
#define MAX_ROW_SPEED 1000000000.0
#define MAX_GEAR_RATIO 10000.0
#define MAX_TWIST 1000000.0 // rad
#define HALF_TURN uintBitsToFloat(0x40490fdbu /* 3.1415927 */)
#define FULL_TURN uintBitsToFloat(0x40c90fdbu /* 6.2831855 */)
#define PER_FULL_TURN uintBitsToFloat(0x3e22f983u /* 0.15915494 */)
#define ROUNDING_BIAS 12582912.0 // adding it and taking it off again rounds to a whole number
#define MAX_JOINTS 16777216

// FORCED_SHIFT is where Joint.Servo has a bit for each motor that only gives a force, which is then its Position.
// A row with a passive part and no motor has such a motor, of no force.
#define FORCED_SHIFT 8

// The bits of Joint.Traits, above one for each row that has an armature.
#define JOINT_IS_FITTED 256u // some row has a passive part
#define JOINT_IS_GIMBAL 512u // its angular rows are three hinges in a row: about X, Y and Z
#define JOINT_IS_GEAR 1024u

// The fields of a Control.
#define CONTROL_FORCE 0u
#define CONTROL_POSITION 1u
#define CONTROL_SPEED 2u

// JOINT_FILTERS is the Collide of a joint that only keeps two bodies from colliding. To all but the table of
// exclusions it is an empty slot, so its bodies stand in Driven and Servo.
#define JOINT_FILTERS 2u

// JOINT_LOW_QUAD is where Low lies in a Joint. Kernels count the eight fields after it from there.
#define JOINT_LOW_QUAD 6u

// NO_ACCOUNT marks a loop whose last substep was Sprung.
#define NO_ACCOUNT (-2.0)

// Where two fields lie in a JointState.
#define RATES_QUAD 6u
#define SLIP_QUAD 10u

// A GPU's substeps are bound by the bytes that they move, so it keeps their records packed. The bits of these
// fields follow each other without gaps. Kernels round what they store to what the fields can hold, on either back end.

// The bits of each value of a block, sign included, and those of the mantissas of short floats.
#define VECTOR_WIDTH 23u
#define PATCH_WIDTH 20u

#define FINE_MANTISSA 15u  // gaps, friction and weights
#define MASS_MANTISSA 12u  // a normal row's mass is its stiffness too, so that must not jump
#define COARSE_MANTISSA 5u // what only steers how fast the solver converges
#define RELEASE_MANTISSA 6u

// A static or sleeping body is parked once it has been idle for a while: its records then hold what every later
// step would write again, so kernels leave it out. The others are active. Parking never changes a result.

// GROUP_SLOTS neighbouring slots are left out together, or not at all. That keeps vectors full and loads wide.
#define GROUP_SLOTS 8u

// A collider's home is the tree of Nodes that holds it.
#define HOME_ACTIVE 0u // only queries use this tree
#define HOME_STATIC 1u
#define HOME_SLEEPERS 2u
#define HOME_COUNT 3u

// What a probe asks for.
#define PROBE_CLOSEST 0u // the first that a cast hits
#define PROBE_ANY 1u     // whichever hit the search comes on first
#define PROBE_ALL 2u
#define PROBE_NEAREST 3u // this and the next do not move
#define PROBE_DEPTHS 4u  // all that it overlaps

// GRAZING_SINE is the angle at which a cast still runs along a surface.
#define GRAZING_SINE uintBitsToFloat(0x37800000u /* 1.5258789e-05 */)

// The tree that queries search, and their tolerances.
#define TREE_DEPTH 32u                                           // room on a search's stack
#define SUBTREE_LEAVES 2048u                                     // the most that one thread searches for overlaps
#define NODE_PADDING uintBitsToFloat(0x3a83126fu /* 0.001 */)    // m
#define ROUNDING uintBitsToFloat(0x35800000u /* 9.536743e-07 */) // a bound on relative rounding errors
#define CAST_STEPS 32u                                           // tries at closing in on a box's edge or corner

// The kinds of shape. Their numbers are in the hash, so they never change: a new kind takes the next.
#define SHAPE_SPHERE 0u
#define SHAPE_BOX 1u
#define SHAPE_CAPSULE 2u
#define SHAPE_CYLINDER 3u
#define SHAPE_HULL 4u
#define SHAPE_MESH 5u // to the convex kernels, one of its triangles
#define SHAPE_PLANE 6u
// MAX_SHAPE_KINDS is the room in a trait.
#define MAX_SHAPE_KINDS 16u

// A trait has a bit for each kind of shape that has it. Code asks for traits, and never for a range
// of kinds. A kind that has none is a convex solid, which is known by its support function.
// PLAIN_SHAPES collide in closed form, without a search.
#define PLAIN_SHAPES 3u
// ROUND_SHAPES are turned about their Y axis, and can roll.
#define ROUND_SHAPES 12u
// ROUNDED_SHAPES are a thinner core with a rounding.
#define ROUNDED_SHAPES 5u
// FACETED_SHAPES have only flat faces.
#define FACETED_SHAPES 18u
// SURFACE_SHAPES have no volume, and are dynamic only with TRAIT_CONCAVE.
#define SURFACE_SHAPES 96u

// isOneOf reports whether a kind of shape has a trait.
bool isOneOf(uint shape, uint trait) { return ((trait >> (shape & 31u)) & 1u) != 0u; }

// EDIT_REFRAME moves a body's Pose within the body, by Vector and Extra in the old Pose's frame.
#define EDIT_REFRAME 64u

// Limits on shapes.
#define MAX_HULL_VERTICES 64
#define MAX_TRIANGLES 4194304
#define MAX_MESH_VERTICES 12582912
#define MAX_MATERIALS 128 // of a mesh
#define MAX_PARTS 65536

// A mesh's tree is implicit: node i of level l holds the triangles from i·4ˡ up to (i+1)·4ˡ.
#define MESH_HEADER 15u             // records before the first triangle or height
#define LEVEL_SHIFT 28u             // a node is named by its level, this far up, and its index
#define FLAT_CORNER 2147483648u     // the surface is flat all round this vertex
#define GENTLE_TRIANGLE 1073741824u // the surface goes on all round it, and bends little; on its first corner
#define MATERIAL_SHIFT 24u          // a triangle's material lies this far up, on its second corner
#define PLACE_BITS 16777215u
#define MATERIALS_PLACE 14u  // in the header
#define CALM_NODE 134217728u // in place of a node, a pair has the manifolds that it had
#define REFINE_LEVELS 4u     // that one thread descends, so it finds at most 256 nodes

// A heightfield is a mesh whose corners and nodes the kernels work out from its heights.
#define COLUMNS_PLACE 13u // in the header
#define ROWS_PLACE 14u
#define LEAST_RANGE_LEVEL 2u // of the nodes that have their range of heights stored
// The octal digits of these are the vertices around an even triangle, from one before its cell.
#define RING_COLUMNS 2733120u
#define RING_ROWS 341713u
// TRIANGLE_NUMBERS is above every triangle's. Those of a heightfield have gaps.
#define TRIANGLE_NUMBERS 8388608

// Collision of convex shapes. Shares are of the thinner shape's half thickness.
#define STAND_OFF 0.0625                                                 // share by which shapes are held apart to find their nearest points
#define DEEP 0.015625                                                    // share beyond which an overlap is searched from several directions
#define CONVERGED uintBitsToFloat(0x36800000u /* 3.8146973e-06 */)       // share within which a gap counts as found
#define TRUSTED uintBitsToFloat(0x39000000u /* 0.00012207031 */)         // share within which the gap along a closed form's normal must match its distance
#define FACE_BIAS uintBitsToFloat(0x3a000000u /* 0.00048828125 */)       // share by which a normal must beat that of a face
#define CLIP_SLACK 0.00390625                                            // share by which a face is widened before it clips another
#define QUERY_SIZE 0.25                                                  // m: a ray takes no shape to be thicker
#define FEW_POINTS_KEEP uintBitsToFloat(0x3c23d70au /* 0.01 */)          // share of the span that a manifold with fewer than four points may move, and be kept
#define FLAT_COSINE uintBitsToFloat(0x3f7eb852u /* 0.995 */)             // a disc that tilts less than this can rock about its lowest point
#define LEVEL_SINE 0.0078125                                             // a disc that tilts less than this has no lowest point
#define EDGE_SINE 0.001953125                                            // a neighbour that rises less than this does not hide an edge
#define SAME_COSINE uintBitsToFloat(0x3f7fffe0u /* 0.9999981 */)         // normals nearer than this are one
#define HALF_ROOT uintBitsToFloat(0x3f3504f3u /* 0.70710677 */)          // √½
#define SLIVER_SHARE 0.015625                                            // of its length: a narrower triangle is a sliver
#define SLIVER_ROUNDING uintBitsToFloat(0x38800000u /* 6.1035156e-05 */) // share of its length by which rounding can tilt the plane of any other
#define NEAREST_STEPS 24u                                                // of one search for the nearest points
#define DESCENT_ROUNDS 8u                                                // searches from one starting direction
#define MOST_SEARCHES 32u                                                // from all of them together
#define PLANE_REACH 4000000.0                                            // m: a plane's bound covers all the space that bodies can be in

// Collision with gentle triangles.
#define GENTLE_COSINE uintBitsToFloat(0x3f28f5c3u /* 0.66 */) // a normal that leans further from the triangle's, by 49°, is an inner one
#define GENTLE_SLOPE 1.25                                     // the tangent of a lean that is somewhat more
#define HALF_ROOT_THREE uintBitsToFloat(0x3f5db3d7u /* 0.8660254 */)
#define PORTAL_STEPS 16u
#define PORTAL_RATIO 256.0 // of a triangle's size to a shape's, beyond which rounding would spoil a portal

// SLEEP_CHECK_INTERVAL is the steps between two searches for islands that may fall asleep. Each search that
// finds one sorts all manifolds again, so it pays to find many at once.
#define SLEEP_CHECK_INTERVAL 8

// CALM_SHARE is the share of the sleep speed that a calm body may steadily gain or lose in the sleep time.
#define CALM_SHARE 0.125

// ASLEEP is a sleeper's Motion.LookAhead. It is not -1, since Mesa turns a choice of 0 or -1 into a
// negation, which gives -0.
#define ASLEEP (-2.0)

// The values of Params.WakeAll.
#define WAKE_EVERY_COPY 1u
#define WAKE_CHOSEN_COPIES 2u // those that have None in Sources

// The solvers.
#define SOLVER_JACOBI 0u
#define SOLVER_GAUSS_SEIDEL 1u
#define SOLVER_EXACT 2u

// Gauss–Seidel colours the manifolds so that no two of a colour share a body. A body with more
// than MOST_COLOURED constraints is left out of that, and splits its mass as under Jacobi: so
// 2·MOST_COLOURED colours are always enough.
#define MOST_COLOURED 16u
#define MAX_COLOURS 32u
// SCHEDULE_HEAD is the words before the lists in Schedule: a start for each list, and the end.
#define SCHEDULE_HEAD 33u

// The tuning of Gauss–Seidel.
#define SWEEP_RELEASE 8.0                                  // in place of RELEASE_GAIN
#define SWEEP_FRICTION 0.5                                 // in place of FRICTION_GAIN
#define SWEEP_FLEEING 0.25                                 // in place of FLEE_SHARE, since a sweep has its bodies' whole masses
#define JOLT_SHARE uintBitsToFloat(0x3e19999au /* 0.15 */) // of its load: a manifold whose speed asks for a greater change is in an impact

// MAX_ISLAND is the most manifolds and joints that the exact solver takes in one island.
#define MAX_ISLAND 256u

// The host cuts the jointed bodies into trees, each of which one thread solves. A joint that is in no
// tree closes a loop: it is solved as a tree of its own, between shares of its two bodies.
#define MAX_TREE_MEMBERS 64
// TREE_LANES trees lie interleaved, so that neighbouring threads read neighbouring members.
#define TREE_LANES 8u

// The tuning of trees. A length is a share of the joint's size, where an angle is in radians; a time is in steps or substeps.
#define CLOSING uintBitsToFloat(0x3ecccccdu /* 0.4 */)              // share of a hard row's error that a substep takes out
#define MOST_EASING uintBitsToFloat(0x3f59999au /* 0.85 */)         // of that, where the bodies have lent inertia
#define MOST_SHUTTING uintBitsToFloat(0x3eaaaaabu /* 0.33333334 */) // a lock closes no more of a gap than this in a step...
#define MOST_CLOSING uintBitsToFloat(0x3e2aaaabu /* 0.16666667 */)  // ...nor of an angle than this...
#define MOST_PUSHING uintBitsToFloat(0x3d4ccccdu /* 0.05 */)        // ...nor a limit more than this...
#define CALM_CLOSING uintBitsToFloat(0x3e2aaaabu /* 0.16666667 */)  // ...plus this share of its error...
#define WHIRL_CLOSING 0.25                                          // ...and a limit this share of the joint's own turning, which carries a link off a curved one
#define ROUNDING_FLOOR uintBitsToFloat(0x358637bdu /* 1e-06 */)     // compliance of a hard row, as a share of its bodies' greatest response
#define LEAST_FLOOR uintBitsToFloat(0x2c800000u /* 3.637979e-12 */)
#define INVERSE_TREE_GAIN uintBitsToFloat(0x3f2aaaabu /* 0.6666667 */) // see markJointed; with this look-ahead, 2 is the edge of stability
#define LENT_DRAG 4.0                                                  // share of its spin that lent inertia loses for each radian that it turns through
#define BEND_LENDING 24.0                                              // times its own inertia that a loop lends for each radian that it is bent
#define LOOP_LENDING 4.0                                               // times the inertia that a loop's geometric stiffness alone would need
#define MOST_ARMATURE 1000.0                                           // times the drag of a hard row, which keeps its products in range
#define MOST_SLIP 0.25                                                 // by which a loop's motor may fall behind, and still catch up

#define CREDIT_LEAK 0.015625                                    // share of a tree's credit that a step forgets
#define MOST_DEBT 16.0                                          // times what a substep can repay; the rest is forgotten
#define SUDDEN_GAIN uintBitsToFloat(0x3d4ccccdu /* 0.05 */)     // share of its spins' energy that a tree may gain on credit in a substep...
#define SUDDEN_STRAIN uintBitsToFloat(0x38d1b717u /* 0.0001 */) // ...beside its joints' loads over this share of their arms
#define BRAKING_SPIN uintBitsToFloat(0x3f79999au /* 0.975 */)   // share of the spin cap above which a link is braked...
#define BRAKED_SPIN uintBitsToFloat(0x3f733333u /* 0.95 */)     // ...to this share
#define BRAKE_GROWTH 8.0                                        // of a brake that was too weak, in the next pass
#define MOST_BRAKE 1000.0                                       // times the link's inertia

#define FREE_PASSES 4u                                        // in which a limit or a motor may change either way; later only one way
#define MOST_PASSES 12u                                       // in a substep
#define LINEAR_SLACK uintBitsToFloat(0x37a7c5acu /* 2e-05 */) // by which a limit may be missed in a substep without another pass
#define ANGULAR_SLACK uintBitsToFloat(0x3951b717u /* 0.0002 */)
#define MOST_SLACK_RATE 625.0                                // 1/s: a shorter substep is allowed less, since the speed that it misses by would last
#define NEAR_LIMIT uintBitsToFloat(0x3a83126fu /* 0.001 */)  // within which a limit that held in the last step is taken to hold still
#define LEAST_SPAN uintBitsToFloat(0x3a83126fu /* 0.001 */)  // of a rope, where its stiffness sideways is found
#define MOTOR_SLACK uintBitsToFloat(0x3a83126fu /* 0.001 */) // share of its greatest force, likewise
#define TENSION_SLACK 2.0                                    // factor by which the geometric stiffness may pass the one assumed

#define GEAR_SLACK uintBitsToFloat(0x358637bdu /* 1e-06 */)        // by which a gear may slip in a substep without another pass...
#define GEAR_ROUNDING uintBitsToFloat(0x38d1b717u /* 0.0001 */)    // ...beside this share of its speeds
#define GEAR_GROWTH 16.0                                           // of the stride towards its impulse, from one pass to the next
#define GEAR_CLOSING uintBitsToFloat(0x3eaaaaabu /* 0.33333334 */) // share of its error that a step closes; faster, one that a blow had bent would throw its load
#define MOST_STRIDE 1024.0
#define GEAR_PASSES 10u // the last pass is left for going back to the best try

// The bits of a pass's verdict on a member.
#define UNSETTLED 1u // a limit or a motor has belied its mode
#define MISLED 2u    // a limit pulled from afar, so the pass says nothing of tensions or spins
#define TOO_TENSE 4u // it needs more inertia
#define TOO_FAST 8u  // it needs a brake
#define RACED 16u    // a motor or the ground insists on such a spin
#define LENDING 32u  // it has lent inertia, which moves with it
#define SPRUNG 64u   // in a loop, a spring acts, whose work cannot be told from its joint's

// The parts of Member.Rows.
#define LIMITED_SHIFT 8
#define DRIVEN_SHIFT 16
#define ROWS_FLIPPED 16777216u // the parent is the joint's B
#define MEMBER_IS_DYNAMIC 33554432u
#define ROWS_PINNED 134217728u // the joint pins two points together, which takes no frame
#define MEMBER_IS_A 67108864u  // in a loop
#define ROWS_FITTED 268435456u // its driven rows have passive parts, or a gear
#define ROWS_GIMBAL 536870912u
#define ALL_ROWS 255u
#define AXIAL_ROWS 7u // along the axes of the frame
#define LINEAR_ROWS 15u
#define ANGULAR_ROWS 240u

// The rows of the common joints, as in Member.Rows.
#define BALL_ROWS 134217735u
#define HINGE_ROWS 134221943u
#define MOTOR_ROWS 135270519u
#define CONE_ROWS 134254743u
#define ROBOT_ROWS 403705975u
#define GIMBAL_ROWS 946892919u
#define ANY_ROWS 16777215u
#define ANY_FITTED_ROWS 285212671u

// DRIVEN is the Input.HasTarget of a vehicle whose controls are not all zero.
#define DRIVEN 4u

// EDIT_DRIVE has the controls in Extra.
#define EDIT_DRIVE 98u

// Bits of WheelState.Flags.
#define WHEEL_STARTED 1u // it has been through a step
#define WHEEL_BUSY 2u    // it is driven, lies on a conveyor, or spins too fast for sleep

// The words of Burdens that a body has. Wheels add up their loads on it in whole numbers, whose sum has no order.
#define BURDEN_COUNT 0u
#define BURDEN_FIRST 1u    // the least wheel on it
#define BURDEN_GREATEST 2u // the inverted bits of the greatest impulse; then of the greatest angular one
#define BURDEN_SUMS 4u
#define BURDEN_WORDS 10u

#define BURDEN_UNITS 536870912.0 // that the greatest sum could come to

// The wheels' tuning.
#define MAX_WHEELS 32            // of a vehicle
#define TYRE_ROUNDS 6u           // over a vehicle's wheels in a step
#define LEAST_LEAN 0.25          // cosine to the strut below which a surface is a wall, which only the collider meets
#define WHEEL_MASS_SHARE 0.03125 // of its share of the vehicle's mass
#define MOST_SPRING 4.0          // a suspension gives at most so many times the force of its whole travel
#define RELAXATION 0.5           // radii that a tyre rolls to build up its force
#define BEARING_LOAD 0.25        // share of the usual load below which rolling resistance falls no further
#define LIGHTEST_GROUND 1.0      // timestep²·stiffness/mass above which the ground gets only a share of the reaction
#define DISC_WIDTH 0.0625        // half the width of a wheel that is cast at a curved shape or a hull, in radii

// SURVEY_SIZE is the bodies, and the manifolds of each list, that one thread sums: a bit of a word for each.
#define SURVEY_SIZE 32u

#define WORD_BITS 32
