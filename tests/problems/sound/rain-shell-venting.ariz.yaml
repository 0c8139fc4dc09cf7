ariz: 1
title: Runners get soaked inside our rain jacket
method: ariz

problem: |
  The shell fabric of our trail jacket is a laminate with a waterproof membrane.
  A closed shell keeps the rain off, but a runner climbing a hill makes about a litre of sweat
  an hour and it condenses inside. An open, airy shell lets the vapour out and lets the rain in.
  Wear testers describe both as "it leaks".

components:
  - shell fabric
  - taped seams
  - front zip
  - hood
  - cuffs

environment:
  - rain
  - sweat vapour
  - runner
  - wind

constraints:
  - "Garment weight: 180 g or less"
  - "Hydrostatic head: at least 10,000 mm"
  - "Moisture removed: at least 400 g/h"
  - PFAS-free
  - No batteries
  - Keep the hood

tried:
  - idea: Underarm zips
    outcome: Added 28 g, and testers forgot to open them until they were already wet.

terms:
  replace:
    shell: cover
    membrane: thin barrier
    laminate: layered cloth
  text: |
    A cover surrounds a moving person. When it is closed, drops from outside cannot get in and
    damp air from inside cannot get out. When it is open, both pass.

contradiction:
  tool: shell
  product: [rain, sweat vapour]
  state: closed
  opposite: open
  improves: protection from rain
  worsens: escape of sweat vapour
  improving_parameter: 30 Object-affected harmful factors
  worsening_parameter: 31 Object-generated harmful factors

physical:
  element: shell fabric
  must_be: impermeable
  because: rain has to stay outside
  but_also: permeable
  so_that: damp air leaves before it condenses
  where: upper back and under the arms
  when: on climbs in steady rain
  same_place: yes
  same_time: yes
  same_condition: no

ifr:
  actor: the runner's own movement
  removes: trapped sweat vapour
  keeps: full rain protection

resources:
  substance: [shell fabric, fabric offcuts, air inside the jacket, rain]
  field: [runner's movement, body heat, head wind, gravity, surface tension of water]
  time: [each stride, the descents]
  space: [hollow between the shoulder blades, inside of the sleeves]

little_people:
  conflict: The gatekeepers shut the gate on the big rain people, and the tiny steam people pile up behind it.
  resolved: The gate stays open but faces the ground. Rain people can only fall, so they miss it; steam people duck under and leave.

concepts:
  - idea: Shingled back, pumped by the stride
    mechanism: >
      Three overlapping panels leave slots that open downwards. Rain runs over them as on a tiled
      roof, while arm swing and head wind push air in at the cuffs and out through the slots.
    operator: principle 17
    uses: [runner's movement, gravity, head wind, offcuts]
    adds: [spacer mesh strips]
    changes: [shell fabric, cuffs]
    resolves: yes
    values:
      garment weight: 172 g (calculated)
      hydrostatic head: 20 m (data sheet)
      moisture removed: 0.5 kg/h (estimated)

  - idea: Air-permeable nanofibre layer
    mechanism: >
      An electrospun polyurethane web with a silicone finish has pores under a micrometre.
      Surface tension holds liquid water out, while vapour and a little air pass straight through.
    operator: [principle 31 Porous materials, separation on condition]
    uses: [surface tension, body heat]
    adds: [polyurethane nanofibre web, silicone finish]
    resolves: partly
    values:
      garment weight: 5.6 oz
      hydrostatic head: 12000 mm (data sheet)
      moisture removed: 420 g/h
