# The planted flaw: Water freezes at -30 °C.
title: Cold-store door sticks
problem: The rubber seal of a cold-store door works at -30 °C. A tight seal keeps the cold in, but the door is hard to open. A loose seal opens easily, and lets the cold out.
constraints: [opening force <= 100 N]
contradiction: {tool: seal, product: door, state: tight, opposite: loose, improves: insulation, worsens: opening force, improving_parameter: 22, worsening_parameter: 10}
physical: {element: seal, must_be: tight, because: that helps with insulation, but_also: loose, so_that: there is no trouble with opening force, where: at the seal, when: in service}
ifr: {actor: seal, removes: the trouble with opening force, keeps: insulation}
resources: {substance: [seal, door]}
concepts:
  - idea: Inflating seal
    mechanism: The seal is a hose that is pumped full of plain water when the door shuts, and drained just before it opens.
    adds: [hose of plain water, pump]
    resolves: yes
