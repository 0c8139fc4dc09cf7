# 48 V -> 12 V buck, rev B
ariz: 1
title: Buck converter fails EMC with fast edges, runs hot with slow ones
method: ariz
problem: >
  300 W synchronous buck at 400 kHz in a sealed box. With a strong gate drive the high-side
  MOSFET switches in 5 ns and efficiency is fine, but the switch node rings at 140 MHz and we
  are 9 dB over the radiated limit. With a weak drive the ringing is gone, but switching
  loss rises by 6 W and the FET overheats.
components: [gate driver, high-side MOSFET, low-side MOSFET, input capacitors, inductor, PCB]
environment: [enclosure, wiring harness, radio receiver]
constraints:
  - efficiency >= 96 %
  - junction temperature < 125 °C
  - switch node overshoot <= 8 V
  - added cost max 0.60 EUR (should)
  - no fan
  - don't change the enclosure
tried:
  - {idea: RC snubber on the switch node, outcome: "Gained 5 dB, burned 2 W."}
  - {idea: Spread-spectrum clock, outcome: Helped below 30 MHz and did next to nothing at the ringing frequency.}

terms:
  replace:
    MOSFET: switch
    gate driver: thing that works the switch
    ringing: electrical shaking
    EMC: not disturbing the neighbours
  text: >
    Something opens and closes a switch very often. Worked quickly, the switch wastes little
    energy but sets off electrical shaking that disturbs a radio. Worked slowly, it is quiet
    and gets hot.

contradiction:
  tool: driver
  product: high-side MOSFET
  state: strong drive
  opposite: weak drive
  improves: switching loss
  worsens: radiated emissions
  improving_parameter: 22
  worsening_parameter: 31

physical:
  element: gate driver output current
  must_be: high
  because: the FET dissipates for as long as the drain voltage is falling
  but_also: low
  so_that: the current step doesn't excite the loop inductance
  where: gate of the high-side FET and the hot loop through the input caps
  when: the 5 to 20 ns of each turn-on
  same_place: yes
  same_time: no
  same_condition: unknown

ifr:
  actor: PCB
  removes: ringing and the emissions it causes
  keeps: low switching loss

resources:
  substance: [inner copper layers of the PCB, input caps, FET source lead]
  field: [magnetic field of the return current, Miller plateau voltage, source inductance voltage]
  time: [current-rise interval, voltage-fall interval, dead time]
  space: [layer 2 under the FETs, free board area beside the driver]

little_people:
  conflict: The doorman flings the door open, the crowd piles in, hits the far wall and sloshes back and forth. If he opens it slowly they get hot squeezing through the gap.
  resolved: He eases it open until the crowd is walking, then throws it wide.

concepts:
  - idea: Two-step gate current
    mechanism: Drive 0.4 A while drain current rises, then 2 A once the Miller plateau is detected. di/dt stays low and the voltage transition stays short.
    operator: [separation in time, principle 15]
    uses: [Miller plateau, current-rise interval]
    adds: [plateau comparator, second drive stage]
    changes: [gate driver]
    resolves: yes
    values: {efficiency: 96.3 % (calculated), junction temperature: 112 °C, switch node overshoot: 6 V (calculated), added cost: 0.45 EUR}
  - idea: Fold the hot loop vertically
    mechanism: Return the loop current on layer 2, 0.1 mm under the FETs. The opposed fields cancel and loop inductance falls from 4 nH to about 0.7 nH, so the fast edge can stay.
    operator: Another dimension
    uses: [inner copper layers, magnetic field of the return current, layer 2]
    adds: [vias, two 0402 capacitors]
    changes: [PCB]
    resolves: yes
    values:
      efficiency: 96.8 % (measured)
      junction temperature: 377 K (calculated)
      switch node overshoot: 5.5 V (measured)
      added cost: 0.08 EUR
