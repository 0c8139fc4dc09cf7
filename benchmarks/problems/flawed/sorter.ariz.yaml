# The planted flaw: A magnet doesn't attract aluminium.
title: Can sorter misses cans
problem: A recycling line blows aluminium cans off a belt of mixed waste with an air jet. A strong jet catches every can, but it also blows paper into the bin. A weak jet leaves the paper, and misses cans.
constraints: [purity >= 95 %]
contradiction: {tool: jet, product: cans, state: strong, opposite: weak, improves: catch rate, worsens: purity, improving_parameter: 39, worsening_parameter: 31}
physical: {element: jet, must_be: strong, because: that helps with catch rate, but_also: weak, so_that: there is no trouble with purity, where: at the jet, when: in service}
ifr: {actor: jet, removes: the trouble with purity, keeps: catch rate}
resources: {substance: [jet, cans]}
concepts:
  - idea: Magnet over the belt
    mechanism: A fixed permanent magnet above the belt attracts the aluminium cans and lifts them off, and leaves the paper.
    adds: [permanent magnet]
    resolves: yes
