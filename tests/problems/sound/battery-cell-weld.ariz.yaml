ariz: 1
title: Busbar welds overheat the cells
method: engineering
confidential: false
problem: >
  On the module line a laser welds copper busbars to the steel cans of cylindrical cells. A
  high-energy pulse gives a large, low-resistance joint, but heat passes through the 0.3 mm can
  and damages the cell's seal. A low-energy pulse leaves the seal intact, but most of the light
  is reflected and one joint in fifty is cold.
components:
  - laser beam
  - {name: scanner head}
  - {name: busbar, material: copper}
  - {name: clamp, material: tool steel}
  - {name: nickel tab, material: nickel}
  - {name: cell can, material: nickel-plated steel, level: supersystem}
  - {name: cell seal, material: polypropylene, level: supersystem}
environment: [shielding gas, shop air]
constraints:
  - joint resistance <= 0.2 mΩ
  - seal temperature must not exceed 80 °C
  - pull strength 60 N min
  - weld time <= 150 ms (should)
  - no solder or flux
  - keep the cell can
  - Joints can be inspected in line
current:
  joint resistance: 0.18 mΩ (measured)
  seal temperature: 115 °C (measured)
  pull strength: 75 N (measured)
  weld time: 120 ms
risk: {complexity: 3, reversibility: 3, stakes: 5, novelty: 2, frequency: 5}
tried:
  - idea: Blackening the copper with a marker
    outcome: Coupling improved, but the welds were porous.

windows:
  supersystem: {past: Hand-built tool packs, present: Modules on an automated line, future: Cells bonded straight into the pack}
  system: {past: Resistance spot welding, present: Pulsed infrared laser welding, future: Welding with closed-loop depth control}
  subsystem: {past: Copper electrodes, present: Multimode spot and fixed clamp, future: Shaped beams of shorter wavelength}
  threats: [Wire bonding, Larger cells with fewer joints]
  still_viable: yes
  because: No other process reaches our takt time at this current rating.
  out_of_scope: [cell chemistry, module housing]

functions:
  - {subject: laser beam, action: melts, object: busbar, kind: primary, field: optical}
  - {subject: scanner head, action: steers, object: laser beam, kind: auxiliary, field: optical}
  - {subject: clamp, action: presses, object: busbar, kind: insufficient, field: mechanical, load: 20 N}
  - {subject: nickel tab, action: joins busbar to, object: cell can, kind: auxiliary, field: mechanical}
  - {subject: shielding gas, action: protects, object: busbar, kind: auxiliary, field: chemical}
  - {subject: laser beam, action: heats, object: cell can, kind: excessive, field: thermal}
  - {subject: cell can, action: overheats, object: cell seal, kind: harmful, field: thermal}

causes:
  - function: cell can overheats cell seal
    conflict: The pulse that is needed to start melting the copper is far more than is needed once it has melted, and the surplus heats the can.
    chain:
      - {effect: The seal relaxes and leaks, physics: Creep of a hot polymer under compression}
      - {effect: The rim of the can gets hot, physics: Conduction from an oversized melt pool}
      - {effect: Absorbed power jumps during the pulse, physics: Solid copper absorbs about 5 % at 1070 nm and a keyhole most of it}
  - function: clamp presses busbar
    conflict: A rigid clamp plate leaves gaps over the shorter cells.
    chain:
      - {effect: The joint stays cold, physics: An air gap blocks conduction}
      - {effect: The plate rests on the tallest cells, physics: Rigid contact on parts of unequal height}

terms:
  replace: {laser beam: narrow source of heat, busbar: shiny strip, cell can: thin wall, seal: plastic ring}
  text: A narrow source of heat melts a shiny strip onto a thin wall. Much heat joins them well and spoils a plastic ring nearby. Little heat spares the ring and joins them badly.

contradiction:
  function: join the busbar to the cell
  tool: the beam
  product: busbar
  state: high energy
  opposite: low energy
  improves: joint strength and conductance
  worsens: heating of the seal
  improving_parameter: 14 Strength
  worsening_parameter: 17 Temperature
  intensified: The pulse is so strong that every joint fuses completely and every seal melts.

physical:
  element: laser beam
  must_be: intense
  because: it has to open a keyhole in reflective copper
  but_also: weak
  so_that: little heat reaches the seal
  where: the weld spot on the rim of the can
  when: intense for the first fraction of a millisecond, weak after that
  micro: The surface atoms must take up energy and must not pass it on to those below.
  same_place: yes
  same_time: no
  same_condition: unknown

ifr:
  actor: the busbar
  removes: overheating of the seal
  keeps: a strong, conductive joint
  uses: [thermal conductivity of the busbar]

resources:
  substance: [busbar, clamp, nickel plating on the can, {name: shielding gas, origin: environment, cost: low}]
  field: [thermal conductivity of the busbar, {name: back-reflected light, origin: waste}, spare speed of the scanner]
  time: [the jump between cells, start of the pulse]
  space: [unused arc of the can rim]
  information: [back-reflection as a sign that the keyhole has opened]

trimming:
  - {component: nickel tab, rule: C, to: busbar, note: "Coined down to 0.2 mm, the busbar reaches the can directly."}
  - {component: clamp, rule: none, note: The gap has to be closed from outside.}
  - {component: scanner head, rule: none, note: Moving the module instead is too slow.}
  - {component: laser beam, rule: none, note: It is the only heat source.}
  - {component: busbar, rule: none, note: It carries the module current.}

operators:
  add: [principle 23, principle 21]
  exclude: [principle 27]

concepts:
  - idea: Fine, fast stitch on a coined busbar
    conflict: cell can overheats cell seal
    mechanism: A 30 µm single-mode spot opens a keyhole at once and is swept along a long, narrow spiral. The bonded area is the same with a third of the heat.
    operator: [principle 21 Skipping, trimming C nickel tab]
    uses: [spare scanner speed, unused arc of the rim]
    adds: [single-mode laser source]
    removes: [nickel tab]
    changes: [busbar, laser beam]
    resolves: yes
    values:
      joint resistance: 140 µΩ (measured)
      seal temperature: 62 °C (measured)
      pull strength: 82 N (measured)
      weld time: 0.06 s
    judged:
      Joints can be inspected in line: yes (the camera sees the whole spiral)
    risks: [Depth of focus is small compared with the spread of cell heights]
    next_test: Weld 500 cells across the height tolerance, section twenty and leak-test the rest.
    status: approved
  - idea: Cut the power when the reflection drops
    conflict: cell can overheats cell seal
    mechanism: A photodiode watches the reflected light. When it collapses the keyhole is open, and the controller halves the power within 50 µs.
    operator: [principle 23, separation in time]
    uses: [back-reflected light]
    adds: [photodiode, fast power controller]
    resolves: yes
    values: {joint resistance: 0.18 mΩ, seal temperature: 76 °C, pull strength: 70 N, weld time: 120 ms}
    judged:
      Joints can be inspected in line: yes (each weld leaves a trace)
    risks: [Spatter on the cover glass weakens the signal]
    next_test: Log the reflection of 200 welds and compare it with their sections.

evolution:
  concept: Fine, fast stitch on a coined busbar
  trends:
    - {trend: ideality, before: 2, after: 4, why: One part and one interface fewer}
    - {trend: dynamicity, before: 2, after: 4, why: A programmable path replaces a fixed spot}
    - {trend: micro level, before: 3, after: 3, why: The metal is still joined by melting}
