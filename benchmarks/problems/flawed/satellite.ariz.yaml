# The planted flaw: A fan moves nothing in a vacuum.
title: Satellite radio overheats
problem: The radio of a small satellite works in the vacuum of space. A large radiator keeps the radio cool, but it is too heavy to launch. A small radiator is light, and the radio overheats.
constraints: [radiator mass <= 1 kg]
contradiction: {tool: radiator, product: radio, state: large, opposite: small, improves: cooling, worsens: mass, improving_parameter: 17, worsening_parameter: 1}
physical: {element: radiator, must_be: large, because: that helps with cooling, but_also: small, so_that: there is no trouble with mass, where: at the radiator, when: in service}
ifr: {actor: radiator, removes: the trouble with mass, keeps: cooling}
resources: {substance: [radiator, radio]}
concepts:
  - idea: Fan-cooled fins
    mechanism: A small fan on the outside of the satellite blows across the fins of a small radiator, and carries the heat away.
    adds: [fan]
    resolves: yes
