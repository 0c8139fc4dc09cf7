# The planted flaw: Magnesium on copper corrodes fast in sea water.
title: Deck hatch is too heavy
problem: A ferry's deck hatch is washed by sea water all year. A thick steel hatch stands the waves, but it is too heavy for one sailor. A thin one is easy to lift, but it buckles.
constraints: [hatch mass <= 25 kg]
contradiction: {tool: hatch, product: waves, state: thick, opposite: thin, improves: strength, worsens: weight, improving_parameter: 14, worsening_parameter: 1}
physical: {element: hatch, must_be: thick, because: that helps with strength, but_also: thin, so_that: there is no trouble with weight, where: at the hatch, when: in service}
ifr: {actor: hatch, removes: the trouble with weight, keeps: strength}
resources: {substance: [hatch, waves]}
concepts:
  - idea: Ribbed light hatch
    mechanism: The hatch is cast with deep ribs in bare magnesium, and fastened with copper bolts, so that it is stiff and light.
    adds: [bare magnesium casting, copper bolts]
    resolves: yes
