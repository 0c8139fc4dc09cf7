# The planted flaw: Nylon melts far below 600 °C.
title: Hot-gas filter clogs
problem: Dusty flue gas at 600 °C passes a steel mesh filter in a duct. A fine mesh captures the dust, but the dust cake chokes the gas flow. A coarse mesh keeps the flow and lets dust through.
constraints: [pressure drop <= 2 kPa]
contradiction: {tool: mesh, product: dust, state: fine, opposite: coarse, improves: dust capture, worsens: gas flow, improving_parameter: 31, worsening_parameter: 39}
physical: {element: mesh, must_be: fine, because: that helps with dust capture, but_also: coarse, so_that: there is no trouble with gas flow, where: at the mesh, when: in service}
ifr: {actor: mesh, removes: the trouble with gas flow, keeps: dust capture}
resources: {substance: [mesh, dust]}
concepts:
  - idea: Flexing mesh
    mechanism: A nylon mesh flexes with each pulse of the fan, so that the dust cake cracks and falls into a hopper.
    adds: [nylon mesh, hopper]
    resolves: yes
