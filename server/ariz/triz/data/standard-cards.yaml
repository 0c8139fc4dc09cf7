# Model-written. A card for each of Altshuller's 76 standard solutions in standards.csv, put in everyday words.
# A question's slots are listed in cards.py. Nouns may be singular or plural, and states follow a verb such as "be".
"1.1.1":
  meaning: Any action needs a thing to work on, a thing that acts on it and energy between them. If one of the three is missing, supply it.
  moves: [Name the workpiece and the tool and the energy, Add whichever is missing, Try mechanical and thermal and chemical and electrical energy in turn]
  examples:
    - A centrifuge supplies the force that separates blood cells from plasma in minutes.
    - A dentist's blue lamp supplies the energy that hardens a resin filling.
  question: What force, heat, chemistry or electricity is missing between the {tool} and the {product}?
"1.1.2":
  meaning: If a material responds poorly, mix in something that responds well, for good or just for a while.
  moves: [Name the response that is missing, Mix an additive into the tool or the workpiece]
  examples:
    - Sulphur is added to free-cutting steel so that its chips break easily.
    - Carbon black in a plastic part absorbs the laser light that welds it.
  question: What could be mixed into the {product} to get a better response to the {tool}?
"1.1.3":
  meaning: If nothing may be mixed in, attach the helpful substance to the outside of the tool or the workpiece.
  moves: [Coat or wrap one of the two, Take the addition off afterwards if it must not stay]
  examples:
    - Gymnasts chalk their hands for grip.
    - A steel disc bonded under an aluminium pan lets it work on an induction hob.
  question: What could be put on the outside of the {tool} or the {product}, perhaps only briefly, to help the action?
"1.1.4":
  meaning: If nothing may be mixed in or attached, let the air, water or ground that is already there be the helper.
  moves: [List what surrounds the system, Shape a part so that the surroundings work on it]
  examples:
    - A submarine takes in seawater as ballast.
    - A racing car's wings use the passing air to press the tyres onto the track.
  question: How could the air, liquid or other matter around the {product} do part of the work of the {tool}?
"1.1.5":
  meaning: If the surroundings lack the helper that you need, replace them, break them down or add something to them.
  moves: [Add something to the surrounding medium, Make the helper out of that medium, Swap the medium for another]
  examples:
    - Greenhouse growers add carbon dioxide to the air to speed up growth.
    - Steel is carburised by heating it in a carbon-rich atmosphere.
  question: What could you add to the surroundings of the {product}, or make from them, to help the {tool}?
"1.1.6":
  meaning: When a small, exact dose is hard to deliver, apply plenty and remove the excess. Remove excess material with a force, and excess energy with a material.
  moves: [Flood it, Spin or blow or drain off the surplus, Soak up surplus energy with a material]
  examples:
    - Spin coating floods a wafer with resist and throws off all but a thin, even film.
    - In continuous galvanising, air knives blow surplus zinc off the steel strip.
  question: Could you give the {product} far more than is needed, and let something simple take off the excess?
"1.1.7":
  meaning: When full force or heat is needed but the workpiece cannot bear it, apply it to something connected to the workpiece.
  moves: [Keep the action at full strength, Aim it at a linked part that can bear it]
  examples:
    - A pile driver strikes a cushioned helmet instead of the concrete pile's head.
    - A double boiler takes the flame on its water pan instead of on the sauce.
  question: What, linked to the {product}, could take the full action of the {tool} and pass on only what is wanted?
"1.1.8":
  meaning: When the action must be strong in some places and weak in others, either apply it strongly and shield some places, or apply it weakly and boost it in others.
  moves: [Shield the zones that need little, Put a booster in the zones that need much]
  examples:
    - Resist protects the tracks of a circuit board while the rest of the copper is etched away.
    - A susceptor in a microwave pizza box gets hot enough to crisp only the base.
  question: Which zones of the {product} could you shield from the {tool}, and which could carry a booster?
"1.2.1":
  meaning: When two things both help and harm each other and need not touch, put a cheap third material between them.
  moves: [Find the surface where the harm passes, Insert a layer that stops only the harm]
  examples:
    - Baking paper keeps biscuits from sticking to the tray.
    - Plastic washers keep steel bolts from corroding aluminium panels.
  question: What cheap layer between the {tool} and the {product} would stop the trouble with {worsens}?
"1.2.2":
  meaning: When two things harm each other and no foreign material is allowed, make the layer between them from one of the two, in a changed form.
  moves: [Freeze or vaporise or foam or oxidise one of them, Hold that layer where the harm occurs, Let the process renew it]
  examples:
    - In skull melting, a cooled crust of the charge itself contains the molten zirconia.
    - Anodising protects aluminium with a layer of its own oxide.
  question: Could a frozen, foamed, vaporised or otherwise changed form of the {tool} or the {product} make a layer between the two?
"1.2.3":
  meaning: When a force, heat or current does harm, add something that draws it off.
  moves: [Offer the energy an easier path, Add a part that absorbs it or is sacrificed]
  examples:
    - A lightning conductor leads the strike past the building.
    - A car's crumple zone absorbs the energy of a crash ahead of the cabin.
  question: What could draw off the force, heat or charge that causes the trouble with {worsens}?
"1.2.4":
  meaning: When two things must stay in contact, keep the useful action and add a second force or signal that cancels the harmful one.
  moves: [Name the energy that does the harm, Oppose it with a second one in the same place]
  examples:
    - Noise-cancelling headphones play the inverse of the sound outside.
    - An impressed current stops a buried pipeline from corroding.
  question: With the {tool} still touching the {product}, what opposing force, heat flow or current could cancel the harm?
"1.2.5":
  meaning: When magnetism causes an unwanted link, switch the magnetism off by heating, shock or a demagnetising field.
  moves: [Heat it past its Curie point, Demagnetise it with a fading alternating field or a shock]
  examples:
    - Machinists demagnetise ground parts so that swarf stops clinging to them.
    - Steel pipe ends are demagnetised before welding so that they do not deflect the arc.
  question: If magnetism plays a part in the trouble with {worsens}, where could heat or a reversing field switch it off?
"2.1.1":
  meaning: Turn one part of the system into a small system of its own, with its own drive, so that you can control it separately.
  moves: [Pick the part that is hardest to control, Give it its own actuator and source of energy]
  examples:
    - A pilot-operated valve uses a small valve to control the pressure that moves the main one.
    - A hard disk's arm carries a tiny second actuator that positions the head finely.
  question: Which piece of the {tool} could get a small drive of its own, controlled apart from the rest?
"2.1.2":
  meaning: When an action is weak or hard to control and the parts must stay, add a second kind of energy that is easy to control.
  moves: [Keep the present action, Add heat or vibration or current on top of it, Control the result with the added one]
  examples:
    - Thermosonic bonding adds ultrasound to heat and pressure to attach fine wires to chips.
    - Heat-assisted magnetic recording warms a spot on the disk with a laser so that the head can write to it.
  question: What second kind of energy could act on the {product} along with the {tool}, so that the first could be gentler?
"2.2.1":
  meaning: Replace energy that is hard to control with a kind that is easier. The usual path runs from gravity to mechanical, and on to electrical, magnetic and light.
  moves: [Name the energy that does the work now, Try a kind that can be switched and aimed more finely]
  examples:
    - An induction hob replaces a flame with a magnetic field that responds at once.
    - Electronic fuel injection replaced the carburettor's suction with timed electrical pulses.
  question: What could act on the {product} in place of the {tool} and be switched on and off in an instant?
"2.2.2":
  meaning: Divide the working part ever more finely, from one solid piece to many pieces, then to powder, liquid or gas.
  moves: [Replace one edge or face with many small ones, Go on to grains or drops or a jet]
  examples:
    - Grit blasting cleans shapes that a scraper cannot reach.
    - Water mist fights a fire with far less water than a sprinkler's large drops.
  question: What if the {tool} met the {product} as a brush, a powder or a mist?
"2.2.3":
  meaning: Go from a solid part to one with a cavity, then many holes, then fine pores that can hold or move a liquid.
  moves: [Hollow or perforate it, Make the pores fine enough to wick, Fill them with something useful]
  examples:
    - A felt-tip pen feeds its ink through a porous nib.
    - Porous asphalt drains rain through the road surface.
  question: What could pores or fine channels in the {tool} bring to the {product}, or carry away?
"2.2.4":
  meaning: Make a rigid, constant system flexible and changing. Parts gain joints, and steady actions become pulses.
  moves: [Add one joint and then several, Make the whole part flexible, Pulse the action]
  examples:
    - A flexible endoscope follows bends that a rigid tube cannot.
    - Pulsed welding current controls each drop of metal with less heat overall.
  question: Where could the {tool} hinge, flex or pulse to follow the {product}?
"2.2.5":
  meaning: Replace evenly spread or random energy with a deliberate pattern in space or time.
  moves: [Focus the energy where it is needed, Use a standing wave or a gradient, Move the pattern as the work proceeds]
  examples:
    - Radiotherapy crosses shaped beams so that the dose peaks in the tumour.
    - A phased-array antenna steers its beam by timing many small emitters.
  question: What pattern of strong and weak spots could the {tool} apply to the {product} in place of an even action?
"2.2.6":
  meaning: Replace a uniform or random material with one that has a deliberate structure, fixed or changing.
  moves: [Grade or layer or align the material, Place active material where the action should be strong]
  examples:
    - Carbon fibres in a bicycle frame are laid along the directions of load.
    - The refractive index of a graded-index fibre falls from its centre outwards, which keeps pulses sharp.
  question: What stripes, layers or grain would let the {element} be {state} in some places and {opposite} in others?
"2.3.1":
  meaning: Match the rhythm of the action to a natural frequency of the workpiece or tool, or deliberately keep away from it.
  moves: [Find the natural frequencies, Drive at one to get more effect, Stay clear of one to avoid harm]
  examples:
    - An ultrasonic welding horn is cut to resonate at its generator's frequency.
    - Soldiers break step on a footbridge so as not to excite it.
  question: At what rhythm would the {product} respond most, or least, to the {tool}?
"2.3.2":
  meaning: When several actions work together, bring their rhythms into step, or deliberately out of step.
  moves: [List everything that repeats, Lock the rhythms together or offset them]
  examples:
    - A stroboscope flashing once per turn makes a spinning shaft seem still.
    - Network clients add random delay to their retries so that they do not all hit the server together.
  question: Which two rhythms around the {tool} could be brought into step, or out of step, to ease the trouble with {worsens}?
"2.3.3":
  meaning: When two actions cannot happen together, do one in the pauses of the other.
  moves: [Find or make short pauses in one action, Fit the other action into them]
  examples:
    - A pulse radar listens for echoes between its own transmissions.
    - An operating system runs one program while another waits for the disk.
  question: What could be done about the trouble with {worsens} during short pauses in the work of the {tool}?
"2.4.1":
  meaning: Make one part from iron or another magnetic material, and hold or move it with a magnetic field.
  moves: [Find or add a magnetic part, Act on it with a magnet or a coil]
  examples:
    - A magnetic chuck holds steel parts for grinding without clamps.
    - A magnetic stirrer spins a bar inside a closed flask.
  question: If part of the {tool} or the {product} were iron, what could a magnet outside make it do?
"2.4.2":
  meaning: Replace a solid part with magnetic grains or powder, which a field can shape, stiffen and move. Finer particles give finer control.
  moves: [Replace the part with magnetic particles, Shape or stiffen them with a field]
  examples:
    - A magnetic powder clutch sets its torque by the current in a coil.
    - Many copiers carry toner to the drum on a brush of magnetic particles.
  question: What if the {tool} were a mass of iron grains, held in shape by a magnet?
"2.4.3":
  meaning: Use a liquid with very fine magnetic particles in it, which a magnet can hold in place or move.
  moves: [Replace a solid or an ordinary liquid with a magnetic one, Position it with a magnet]
  examples:
    - Ferrofluid rings seal rotating shafts that enter vacuum chambers.
    - Ferrofluid in a loudspeaker's gap cools and damps the voice coil.
  question: What could a liquid that stays wherever a magnet holds it do between the {tool} and the {product}?
"2.4.4":
  meaning: Give the magnetic material pores or fine channels, so that it can also hold or pass a fluid.
  moves: [Use magnetic wool or foam or porous beads, Load and release it by switching the field]
  examples:
    - Magnetised steel wool takes iron-bearing impurities out of kaolin slurry.
    - Porous magnetic beads bind a protein and are then pulled out of the solution with a magnet.
  question: Could the {element} be a magnetic sponge that holds and releases something on command?
"2.4.5":
  meaning: When a part cannot be replaced by magnetic material, mix some into it or attach some to it.
  moves: [Mix in magnetic powder, Attach a magnetic coat or insert, Steer it with a field]
  examples:
    - Cells tagged with magnetic beads are sorted from a blood sample with a magnet.
    - Iron-filled paint lets an ordinary wall hold magnets.
  question: What could a magnet do to the {product} if a little iron were mixed in or stuck on?
"2.4.6":
  meaning: When nothing magnetic may go into or onto the object, put magnetic particles in the medium around it and control that medium.
  moves: [Surround the object with a magnetic liquid or powder, Change its stiffness or buoyancy with a field]
  examples:
    - Experimental fixtures hold a thin, non-magnetic part for milling in a bath of fluid that a magnet stiffens.
    - Sink-float separators sort non-magnetic scrap in a ferrofluid whose apparent density is set by a magnet.
  question: Could the {product} sit in a magnetic liquid or powder that grips, lifts or lets go on command?
"2.4.7":
  meaning: Control a magnetic system through a physical effect, such as the loss of magnetism on heating or a change of length in a field.
  moves: [Choose an alloy whose Curie point is the wanted temperature, Use strain or heating caused by the field]
  examples:
    - Some soldering irons hold their temperature because the tip's alloy stops being magnetic at that point.
    - Magnetostrictive sonar transducers change length in a field to make sound.
  question: Could a material that loses its magnetism when hot, or stretches in a field, regulate the {tool}?
"2.4.8":
  meaning: Make a magnetic system flexible and adjustable, so that its shape or strength follows the work.
  moves: [Replace a fixed magnet with a controlled one, Let the magnetic parts flex or move]
  examples:
    - Magnetorheological dampers change a car's ride from moment to moment.
    - Active magnetic bearings keep adjusting their coils to centre a rotor.
  question: How could a magnetic field that varies during the work make the {element} now {state} and now {opposite}?
"2.4.9":
  meaning: Give the magnetic field a pattern, and use it to concentrate force or to arrange magnetic material.
  moves: [Alternate or shape the poles, Align the particles in a field and then fix them]
  examples:
    - A Halbach array concentrates its field on one side of a row of magnets.
    - Magnetic pigment flakes in banknote ink are aligned by a field to form a shifting image.
  question: What pattern of magnetic poles would put force or structure just where you need it in the {element}?
"2.4.10":
  meaning: Match the rhythm of a magnetic field to the rhythm or natural frequency of what it acts on.
  moves: [Alternate or pulse the field, Tune it to the motion of the parts]
  examples:
    - An electromagnetic bowl feeder has springs tuned close to the frequency of its coil.
    - A brushless motor switches its coils in step with the rotor's magnets.
  question: At what frequency could a pulsing magnet move the {tool} or the {product} with the least effort?
"2.4.11":
  meaning: When magnetic material cannot be used, get force from electric currents, supplied or induced, acting on a magnetic field or on each other.
  moves: [Pass a current through the part in a field, Induce a current in it without contact]
  examples:
    - An eddy-current separator throws aluminium cans out of a waste stream.
    - Electromagnetic pumps move liquid sodium with no moving parts.
  question: Could a current, fed in or induced, push or brake the {product} without contact?
"2.4.12":
  meaning: Where a magnetic liquid will not do, use a suspension that stiffens in an electric field and flows again when the field is off.
  moves: [Put the fluid between two electrodes, Set its resistance to flow with a few kilovolts per millimetre of gap]
  examples:
    - Experimental vehicle dampers vary their force with a voltage across an electrorheological fluid.
    - Prototype rehabilitation knee braces use an electrorheological brake to set their resistance.
  question: Could a liquid that stiffens under a voltage let the {element} switch between being {state} and being {opposite}?
"3.1.1":
  meaning: Join two or more systems, alike or different. Together they can do what none does alone.
  moves: [Double it, Use many together, Treat a stack of workpieces as one]
  examples:
    - A catamaran's two slim hulls are stable where one would capsize.
    - A server cluster keeps running when one machine fails.
  question: What would become possible if the {tool} worked in pairs or rows, or handled the {product} in a stack?
"3.1.2":
  meaning: Improve joined systems by changing the links between them. Make loose links firm, or rigid links flexible.
  moves: [Connect units that now work separately, Make a rigid link flexible or adjustable]
  examples:
    - A differential lets two driven wheels turn at different speeds.
    - Lifts under one group controller share calls and shorten the wait.
  question: Which link between the parts of the {tool} should be firmer, and which should give?
"3.1.3":
  meaning: Make joined units more different from one another. Go from identical to slightly shifted, then to unlike, then to opposite.
  moves: [Give the copies different sizes or settings, Pair unlike units, Pair a function with its opposite]
  examples:
    - A pencil with an eraser both makes and removes marks.
    - A phone's processor pairs fast cores with frugal ones.
  question: What if the {element} came in two versions working together, one built to be {state} and one to be {opposite}?
"3.1.4":
  meaning: Once systems are joined, drop the parts that they duplicate, until they become one compact system again.
  moves: [Share one housing or drive or control, Merge the working parts themselves]
  examples:
    - In an all-in-one office machine, the printer and the scanner share one housing, power supply and controller.
    - Containers share one operating system kernel instead of each carrying its own.
  question: Which supports, drives or controls could the {tool} share with a neighbouring system?
"3.1.5":
  meaning: Give one property to the whole and the opposite property to its parts.
  moves: [Decide which demand belongs to the whole, Build it from parts that meet the other]
  examples:
    - A metal watch bracelet is supple although its links are rigid.
    - TCP builds a reliable stream out of packets that may be lost.
  question: How could many pieces, each of them {opposite}, make the {element} {state} as a whole?
"3.2.1":
  meaning: Replace a mechanism with a material whose molecules, crystals or electrons do the job.
  moves: [Name what the mechanism does, Find a material that does it under heat or light or a voltage]
  examples:
    - A piezoelectric stack positions a microscope stage without gears.
    - Electrochromic aircraft windows dim without a blind.
  question: What material could do the job of the {tool} by changing inside, with no moving parts?
"4.1.1":
  meaning: Before you work out how to measure something, change the system so that the measurement is not needed.
  moves: [Ask what the reading is used for, Make that quantity regulate itself]
  examples:
    - An overflow weir holds a tank's level with no level sensor.
    - Self-regulating heating cable cuts its own power as it warms.
  question: How could the {element} stay right unaided, so that nobody has to measure anything?
"4.1.2":
  meaning: When the thing itself is hard to measure, measure an image, an imprint or a copy of it.
  moves: [Take a picture or a cast, Lay it over a reference to see the difference]
  examples:
    - A dentist measures an impression instead of the teeth.
    - An optical comparator checks a part's enlarged shadow against a drawing.
  question: What picture, shadow or imprint of the {product} would be easier to measure than the real thing?
"4.1.3":
  meaning: Replace a continuous measurement with a series of yes-or-no detections.
  moves: [Decide which thresholds matter, Detect or count each crossing]
  examples:
    - A go/no-go gauge accepts a hole without giving its diameter.
    - An incremental encoder finds an angle by counting passing lines.
  question: Which two or three yes-or-no checks on the {product} would tell you all that you need?
"4.2.1":
  meaning: When something is hard to detect, send energy through the system so that an easily read signal comes out.
  moves: [Send in light or sound or current, Read how it has changed on the way out]
  examples:
    - A pulse oximeter shines light through a finger to read the oxygen in the blood.
    - An ultrasonic gauge times an echo to find a pipe's wall thickness.
  question: What light, sound or current could you send through the {product} that would come out changed?
"4.2.2":
  meaning: Add a little of something easy to detect to the object, and follow that instead.
  moves: [Mix in or attach a marker, Detect the marker]
  examples:
    - An odorant is added to natural gas so that people notice leaks.
    - A trace ID attached to a request lets engineers follow it through many services.
  question: What dye, smell or tag could travel with the {product} and show what is happening?
"4.2.3":
  meaning: When the object must not be marked, put the marker in its surroundings and watch how the object disturbs it.
  moves: [Seed the surrounding gas or liquid, Read the object from the marker's behaviour]
  examples:
    - Smoke in a wind tunnel shows the flow around a model.
    - Soapy water on a pipe joint shows a gas leak as bubbles.
  question: What could you put around the {product} that would visibly react to a change there?
"4.2.4":
  meaning: When no marker may be brought in, make one from the surroundings by boiling, splitting or ionising them.
  moves: [Make bubbles or mist or ions from the medium, Follow them as the marker]
  examples:
    - Hydrogen bubbles made by electrolysis on a fine wire show the flow in a water channel.
    - A bubble chamber shows a particle's path as a trail of boiled liquid.
  question: Could bubbles, mist or ions made from what surrounds the {product} serve as a marker?
"4.3.1":
  meaning: Use a physical effect that turns the quantity you want into one that is easy to read, ideally in a material that is already there.
  moves: [List what else changes along with the quantity, Use an existing part as the sensor]
  examples:
    - A motor winding's temperature is found from its own resistance.
    - Polarised light shows the stress in glass as coloured fringes.
  question: Which property of the {element}, such as resistance, colour or length, changes along with what you want to know?
"4.3.2":
  meaning: Make the object vibrate, and read its condition from the change in its natural frequency.
  moves: [Tap it or drive it, Compare its frequency with that of a good one]
  examples:
    - A drive belt's tension is set by plucking it and measuring the note.
    - Resonance testing rejects cracked castings because their natural frequencies have shifted.
  question: If you tapped the {element}, how would the note differ between a good state and a bad one?
"4.3.3":
  meaning: When the object cannot be made to resonate, couple it to something that can, and read the change in that.
  moves: [Attach a resonator or use the surrounding space, Track its frequency or damping]
  examples:
    - A tuning-fork level switch changes frequency when liquid covers it.
    - The frequency of a quartz crystal in a coating chamber falls as the film on it thickens.
  question: What fork, wire or air cavity in touch with the {product} would change its note along with what you want to know?
"4.4.1":
  meaning: Use a magnetic part and a magnetic sensor. The signal passes through dirt and through non-magnetic walls.
  moves: [Use or add a magnet or an iron part, Sense it from outside]
  examples:
    - A reed switch senses the magnet on a piston through the cylinder's wall.
    - A car's wheel-speed sensor counts the teeth of a steel ring.
  question: What could a magnet or a piece of iron on the {tool} tell a sensor outside?
"4.4.2":
  meaning: Make one of the materials from magnetic particles, and read it by its magnetic field.
  moves: [Replace a material with a magnetic powder or ink, Read it with a magnetic sensor]
  examples:
    - The numbers on a cheque are printed in magnetic ink for machine reading.
    - A hotel key card's stripe holds its code in magnetic particles.
  question: Which part of the {element} could be made of magnetic particles and then be read without being seen?
"4.4.3":
  meaning: When the material cannot be replaced, add a little magnetic material to it so that it can be found or measured.
  moves: [Mix in or attach a magnetic marker, Find it with a magnetic probe]
  examples:
    - Food factories use plastic tools with an iron-bearing filler so that detectors find broken pieces.
    - Surgeons find sentinel lymph nodes with an injected iron oxide tracer and a magnetic probe.
  question: What could you track if the {product} carried a trace of iron?
"4.4.4":
  meaning: When nothing may be added to the object, put magnetic particles around it and read how they arrange themselves.
  moves: [Spread magnetic particles on or around it, Apply a field and look at the pattern]
  examples:
    - In magnetic particle inspection, iron powder gathers at the cracks in a magnetised weld.
    - Magnetic viewing film shows the hidden poles of a motor's magnets.
  question: What would iron powder around the {element} reveal in a magnetic field?
"4.4.5":
  meaning: Measure through the way that magnetism changes with temperature, stress or structure.
  moves: [Find a magnetic property that follows the quantity, Read it with a coil]
  examples:
    - Barkhausen noise reveals grinding burn in hardened gears.
    - A blacksmith judges that steel is nearing hardening heat when a magnet stops sticking to it.
  question: Would heat, stress or wear change the magnetism of the {element} enough for a coil to notice?
"4.5.1":
  meaning: Use two or more sensors or measurements together, to cancel errors or learn what one alone cannot show.
  moves: [Add a reference sensor and take the difference, Combine sensors of different kinds]
  examples:
    - Wet and dry thermometers together give the humidity.
    - A satellite receiver combines signals from four or more satellites to fix its position.
  question: What would the difference between two readings on the {product} show that one reading hides?
"4.5.2":
  meaning: Measure how fast a quantity changes, or how fast that rate changes, instead of the quantity itself.
  moves: [Watch the slope, Watch for a change in the slope]
  examples:
    - A rate-of-rise heat detector gives the alarm when a room warms unusually fast.
    - Server monitoring warns from the rate at which a disk is filling, long before it is full.
  question: Which rate of change would warn of the trouble with {worsens} before the value itself does?
"5.1.1":
  meaning: When you need to add a material but may not, get its effect indirectly, from a void, from energy, or from a tiny, local or temporary dose.
  moves: [Use a void or energy in place of the material, Add a tiny dose or add it only at one spot or for a while, Add it to the outside or to a copy, Release it on the spot from something that is allowed]
  examples:
    - Fruit is marked by laser, with no ink or sticker.
    - A salt-water swimming pool makes its chlorine on the spot by electrolysis.
  question: Could a void, a beam of energy or the {resource} do the job of the material that you may not add?
"5.1.2":
  meaning: When the tool cannot be changed and nothing may be added, divide the workpiece into parts that act on each other.
  moves: [Split the stream or the batch, Give the parts different speeds or temperatures or charges, Bring them together again]
  examples:
    - An opposed-jet mill grinds powder by firing two streams of it at each other.
    - A milk pasteuriser warms the incoming milk with the hot milk that is leaving.
  question: Could one part of the {product} act on another part, and so do the work of the {tool}?
"5.1.3":
  meaning: Choose an additive that vanishes after its job, or becomes the same as what is already there.
  moves: [Use something that evaporates or dissolves or burns away, Use something that turns into the product]
  examples:
    - Dry-ice blasting leaves no grit because the pellets turn to gas.
    - Soluble supports wash away from a 3D print.
  question: What could help the {tool} for a moment and then evaporate, dissolve or become part of the {product}?
"5.1.4":
  meaning: When you need a lot of volume but may add little material, use an inflatable or a foam.
  moves: [Inflate a thin shell, Fill the space with foam]
  examples:
    - Rescue crews lift vehicles with inflatable bags.
    - High-expansion foam fills a burning hangar using little water.
  question: Where could a foam or an inflated bag give the {element} bulk with almost no material?
"5.2.1":
  meaning: Before you bring in new energy, use the heat, motion or pressure that the system already has.
  moves: [List the energy that each part carries or wastes, Route some of it to the new job]
  examples:
    - A combined heat and power plant warms homes with the heat left over from making electricity.
    - A brake servo draws on the vacuum in a petrol engine's intake.
  question: Which heat, motion or pressure already in the {tool} could be turned against the trouble with {worsens}?
"5.2.2":
  meaning: When the system has no energy to spare, take it from the surroundings, such as gravity, sunlight, wind or outside pressure.
  moves: [List the forces and differences around the system, Let one of them drive the action]
  examples:
    - Data centres in cold climates cool their servers with outside air.
    - A suction cup is held on by the pressure of the atmosphere.
  question: Could gravity, air pressure, daylight or the outside temperature do part of the work on the {product}?
"5.2.3":
  meaning: When the energy that you need is not there, let a material in or near the system produce or carry it as a second job.
  moves: [Look for materials that can make a voltage or heat or a magnetic field, Use an existing pair as the source]
  examples:
    - A cutting tool and its workpiece form a thermocouple that reports the temperature of the cut.
    - In oxy-fuel cutting, the steel being cut burns and supplies much of the heat itself.
  question: Could the material of the {tool} or the {product} produce the heat, voltage or signal that you need?
"5.3.1":
  meaning: Get more from a material by using it as a solid, liquid or gas other than the one it is now, with nothing added.
  moves: [Freeze or melt or vaporise or condense it, Change it back when that suits]
  examples:
    - Hospitals store their oxygen as a liquid to save space.
    - Tunnellers freeze wet ground so that it stands while they dig.
  question: What would get easier if the {product} or the {tool} were frozen, molten or vaporised for this step?
"5.3.2":
  meaning: Get two opposite properties from one material that changes phase as the working conditions change.
  moves: [Find the condition that differs between the two demands, Choose a material that changes phase between them]
  examples:
    - Phase-change thermal pads are solid for assembly and soften to fill gaps when the chip warms up.
    - A nitinol stent is easily compressed when chilled and springs open at body temperature.
  question: What material would make the {element} {state} in one phase and {opposite} in another, and switch unaided?
"5.3.3":
  meaning: Use what comes with a change of phase, such as heat taken in or given out, or a change of volume.
  moves: [Use the heat of melting or evaporation, Use the swelling or shrinking]
  examples:
    - A reusable hand warmer gives off heat as its sodium acetate crystallises.
    - Melting wax expands and opens the thermostat in a car's cooling system.
  question: Could the heat or the swelling of something that melts or boils at the {element} ease the trouble with {worsens}?
"5.3.4":
  meaning: Get two properties at once from a mixture of two phases, such as a foam, a mist or a slush.
  moves: [Put bubbles in the liquid or solid, Put drops or crystals in the fluid]
  examples:
    - Ice slurry can be pumped like water and chills fish like ice.
    - A curtain of air bubbles in the sea muffles the noise of pile driving.
  question: Could a foam, a mist or a slush let the {element} be {state} and {opposite} at once?
"5.3.5":
  meaning: In a system with two phases, make them act on each other, physically or chemically, to get more from them.
  moves: [Let one phase absorb and release the other, Let them react reversibly]
  examples:
    - An absorption refrigerator dissolves ammonia vapour in water and boils it out again.
    - A metal hydride tank takes hydrogen gas into a solid and gives it back when warmed.
  question: Could a solid or liquid at the {element} soak up a gas or liquid and give it back when needed?
"5.4.1":
  meaning: When something must alternate between two states, let it switch itself through a reversible physical change.
  moves: [Find what differs when each state is needed, Choose a material that responds to that and recovers]
  examples:
    - Photochromic lenses darken in sunlight and clear indoors.
    - A resettable polymer fuse blocks current when hot and conducts again when it cools.
  question: What change of heat, light or load could make the {element} switch unaided between being {state} and being {opposite}?
"5.4.2":
  meaning: To get a large effect from a small input, store energy in something close to its tipping point and use the input as a trigger.
  moves: [Store the energy in advance, Hold it just short of switching, Release it with a small signal]
  examples:
    - A mousetrap releases a loaded spring at a light touch.
    - A Geiger tube turns one ionising particle into an avalanche of charge.
  question: Could the {element} be held so near a tipping point that a tiny nudge does the whole job?
"5.5.1":
  meaning: When you need particles such as ions or atoms and cannot supply them directly, get them by breaking down something larger.
  moves: [Find a compound that contains them, Split it on the spot with current or heat or light]
  examples:
    - Submarines make oxygen by electrolysing water.
    - A blowing agent breaks down in hot plastic and releases the gas that foams it.
  question: What in or near the {product} could be split to release the substance that you need?
"5.5.2":
  meaning: When you need particles and cannot get them by breaking something down, build them from smaller ones.
  moves: [Find the building blocks nearby, Join them where the result is needed]
  examples:
    - An ozone generator builds ozone from the oxygen in air.
    - Polyurethane insulation is built from two liquids of small molecules inside the cavity that it fills.
  question: What small molecules or grains around the {element} could be joined into the substance that you need?
"5.5.3":
  meaning: When you make particles by splitting or joining, start from the nearest thing. Split the next larger whole, or complete the next smaller piece.
  moves: [List sources by how many steps away they are, Choose the one that needs a single step]
  examples:
    - School laboratories get oxygen from hydrogen peroxide, which splits far more readily than water.
    - Cyanoacrylate glue comes as a monomer that needs only surface moisture to link into a solid.
  question: What in or near the {element} would be just one step of splitting or joining away from the substance that you need?
