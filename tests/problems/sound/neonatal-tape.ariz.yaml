ariz: 1
title: Tube fixation tape strips the skin of preterm infants
method: ariz
problem: >
  In the neonatal unit a feeding tube is secured to the infant's cheek with tape, which is
  changed every three days. A high-tack adhesive holds the tube reliably in the humid
  incubator, but on removal it takes the outer layer of the skin with it. A low-tack adhesive
  comes off without injury, but lifts within a day and the tube is dislodged.
components:
  - Adhesive layer
  - Tape backing
  - Feeding tube
environment:
  - Infant's skin
  - Incubator air
  - Nurse
constraints:
  - Wear time of at least 72 h
  - Removal force no more than 0.5 N
  - Holding force >= 4 N
  - Latex-free
  - No alcohol or acetone
  - Keep the feeding tube
tried:
  - idea: Soft silicone tape
    outcome: Gentle, but the edges lifted overnight at 80 % relative humidity.
  - idea: Soaking the tape off with mineral oil
    outcome: Took ten minutes, and the next tape would not stick.

terms:
  replace:
    adhesive: sticky layer
    tape: strip
    incubator: warm, damp box
    preterm infant: very small baby
  text: >
    A strip with a sticky layer holds a tube on a very small baby in a warm, damp box. If the
    layer grips hard the tube stays put, but the skin tears when the strip is taken off. If it
    grips lightly the skin is safe and the tube falls out.

contradiction:
  tool: adhesive
  product: the skin
  state: strongly adherent
  opposite: weakly adherent
  improves: security of the tube
  worsens: skin injury on removal
  improving_parameter: Reliability
  worsening_parameter: Object-generated harmful factors

physical:
  element: the adhesive
  must_be: strongly bonded
  because: the tube must not move when the infant pulls at it
  but_also: weakly bonded
  so_that: the epidermis stays intact when the tape is changed
  where: the contact patch on the cheek, about 10 by 30 mm
  when: three days of wear, then a few seconds of removal
  same_place: yes
  same_time: no
  same_condition: no

ifr:
  actor: The adhesive layer itself
  removes: injury to the skin at removal
  keeps: secure fixation of the tube

resources:
  substance: [adhesive, backing film, sterile saline at the cot, skin cells that are shed naturally]
  field: [body heat, the pull of the nurse's hand, light]
  time: [the moment before peeling, the days after the tape change]
  space: [the interface between backing and adhesive, the outer face of the tape]

little_people:
  conflict: >
    A row of little people hold the backing with one hand and the skin with the other. When the
    backing is lifted they let go of neither, and the skin comes up with them.
  resolved: >
    At a signal they let go of the backing and stay sitting on the skin, then wander off one by one.

concepts:
  - idea: Quick-release backing
    mechanism: >
      A patterned release coat between backing and adhesive is strong in shear and weak in peel.
      The backing peels away from the adhesive, which stays on the skin, is dusted to kill its
      tack and is shed with the skin over the following days.
    operator: Principle 24 Intermediary
    uses: [interface between backing and adhesive, the nurse's pull, shed skin cells]
    adds: [Patterned release coat, Dusting powder]
    resolves: yes
    values:
      wear time: 4 days (estimated)
      removal force: 0.3 N (measured)
      holding force: 9 N (measured)
  - idea: Adhesive that lets go when cooled
    mechanism: >
      Side chains in the polymer crystallise below about 25 °C and the tack collapses. Body heat
      keeps it sticky in wear; a swab of cool saline, held on for a few seconds, releases it.
    operator: Principle 36
    uses: [body heat, saline]
    adds: [Side-chain crystallisable acrylate]
    resolves: yes
    values:
      wear time: 80 h
      removal force: 400 mN
      holding force: 6 N
  - idea: Dissolve the adhesive
    mechanism: The backing is perforated so that a solvent wipe reaches the whole bond at once.
    operator: Principle 31
    uses: [backing film]
    adds: [Isopropyl alcohol]
    resolves: partly
    status: rejected (alcohol is absorbed through preterm skin and can burn it)
