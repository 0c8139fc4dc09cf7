# Model-written. A card for each of the 40 inventive principles in principles.csv.
# A question's slots are listed in cards.py. Nouns may be singular or plural, and states follow a verb such as "be".
"1":
  meaning: Divide one thing into parts that can act, move, fail or be replaced on their own.
  moves: [Split it into independent parts, Make it easy to take apart, Divide it further into fibres or grains or drops]
  examples:
    - Watertight bulkheads divide a ship's hull so that one leak does not flood all of it.
    - A sharded database spreads one large table over many servers.
  question: If you split the {element} into many small pieces, which would have to be {state}, and which could be {opposite}?
"2":
  meaning: Move the troublesome part or property away, or take out the one part you need and leave the rest behind.
  moves: [Move the harmful part somewhere else, Keep only the part that does the work]
  examples:
    - A split air conditioner puts its noisy compressor outdoors.
    - Airports scare birds with recorded distress calls, which need no live bird.
  question: Which part or property of the {tool} causes the trouble with {worsens}, and where else could it go?
"3":
  meaning: Stop making a thing the same all over. Give each spot the property that its own job needs.
  moves: [Vary the material or shape from place to place, Vary the conditions around it, Give each zone its own job]
  examples:
    - Case-hardened gears have a hard skin against wear and a tough core against shock.
    - Bifocal lenses have one zone for distance and another for reading.
  question: On which exact spot must the {element} be {state}, and could all the rest be {opposite}?
"4":
  meaning: Loads and flows are rarely symmetric, so the shape need not be. Make it lopsided to suit them.
  moves: [Make one side differ from the other, Move it off centre or space it unevenly, Increase an asymmetry that is already there]
  examples:
    - Car tyres use tread blocks of uneven length so that road noise has no single loud tone.
    - A keyed electrical connector fits only the right way round.
  question: What if the {element} were {state} on one side or in one direction, and {opposite} in the other?
"5":
  meaning: Bring similar or related things together, so that they share parts or work at the same moment.
  moves: [Join like parts into one unit, Run neighbouring steps at the same time, Handle many items as one batch]
  examples:
    - A combine harvester reaps, threshes and cleans grain in one pass.
    - A database's group commit saves many transactions with one flush to disk.
  question: Which step just before or after could share a place or a moment with the work of the {tool} on the {product}?
"6":
  meaning: Let one part do several jobs, so that other parts are no longer needed.
  moves: [Give an existing part a second job, Remove the part that used to do that job]
  examples:
    - An airliner's wing is also its fuel tank.
    - An electric car's motor also brakes the car and recharges the battery.
  question: What second job could the {tool} take on that would end the trouble with {worsens}?
"7":
  meaning: Put one thing inside another, or let it pass through a hollow in another.
  moves: [Use the empty space inside a part, Make parts telescope or stack, Retract a part when it is idle]
  examples:
    - A mobile crane's boom slides into itself for the road.
    - A VPN carries private packets inside ordinary public ones.
  question: What could sit inside the {element}, so that one layer is {state} and the other is {opposite}?
"8":
  meaning: Offset a weight with something that lifts it, instead of building stronger to carry it.
  moves: [Add a counterweight or a spring, Let a liquid or a gas buoy it up, Get lift from a flow that is already there]
  examples:
    - A lift's counterweight leaves the motor to raise only the imbalance.
    - Hydrofoils raise a boat's hull out of the water as it gathers speed.
  question: What could float, lift or counterbalance the {tool} or the {product}, so that the load almost vanishes?
"9":
  meaning: When you know that a harm is coming, apply its opposite first, so that the two cancel.
  moves: [Pre-stress it against the working load, Pre-distort it against the expected error]
  examples:
    - Prestressed concrete is squeezed by steel tendons before service loads try to stretch it.
    - A radio transmitter predistorts its signal so that the amplifier's own distortion straightens it.
  question: What opposite stress, shape or temperature could you give the {product} first, to cancel the trouble with {worsens}?
"10":
  meaning: Do all or part of the job earlier, when it is easy, or put things in place before they are needed.
  moves: [Make the change in advance, Do the slow part during idle time, Place things where they will be used]
  examples:
    - The perforations in a sheet of stamps do most of the tearing in advance.
    - A database builds an index beforehand so that queries need not scan the table.
  question: What could be done to the {product} beforehand, so that the {element} could be {opposite} and still do the job?
"11":
  meaning: Accept that it will sometimes fail, and prepare something that makes the failure harmless.
  moves: [Keep a backup ready, Build in a safe place to fail, Store the remedy where the harm will strike]
  examples:
    - A skydiver carries a reserve parachute.
    - A journaling file system logs changes first, so that it can recover after a crash.
  question: If the trouble with {worsens} must come, what could already be in place to make it harmless?
"12":
  meaning: Arrange the work so that nothing has to be raised or lowered. More widely, avoid working across a difference in voltage or pressure.
  moves: [Bring both ends to the same level, Move the surroundings instead of lifting the load, Remove the difference that drives the harm]
  examples:
    - A loading dock at the height of a lorry's bed lets goods roll straight in.
    - Live-line workers bond themselves to the high-voltage wire, so that no dangerous voltage lies across them.
  question: Which difference in height, voltage or pressure between the {tool} and the {product} could you level out?
"13":
  meaning: Do the opposite of what is done now. Swap what moves and what stands still, or turn the thing or the sequence around.
  moves: [Move the fixed part and fix the moving one, Turn it upside down or inside out, Reverse the action or the order of steps]
  examples:
    - A wind tunnel moves the air and holds the aircraft still.
    - A webhook has the server call the client, instead of the client polling the server.
  question: What if the {tool} and the {product} swapped roles, directions or sides?
"14":
  meaning: Replace straight lines and flat faces with curves, and back-and-forth motion with rotation.
  moves: [Round the corners or curve the face, Use rollers or balls or spirals, Spin it and use the centrifugal force]
  examples:
    - An arch carries its load in compression, so that stone can span a river.
    - A washing machine spins its drum to throw water out of the clothes.
  question: What would change if the {tool} were curved, or could roll or spin against the {product}?
"15":
  meaning: Let a fixed thing move or adjust, so that it suits each stage of the work.
  moves: [Add a joint or make it flexible, Turn a fixed setting into a variable one, Let it adapt to the load]
  examples:
    - Wing flaps extend for landing and retract for cruise.
    - A cloud service adds and removes servers as its traffic changes.
  question: How could the {element} change from being {state} to being {opposite} as the work goes on?
"16":
  meaning: If exactly the right amount is hard to achieve, do too much or too little and deal with the difference afterwards.
  moves: [Overdo it and remove the surplus, Do the easy bulk first and finish separately]
  examples:
    - Castings are made oversize and then machined to their final dimensions.
    - A Bloom filter lets through a few false matches, which a slower exact check then removes.
  question: What if the {tool} did far too much to the {product}, or only nine tenths of the job, and an easy second step put it right?
"17":
  meaning: Use a direction that you have ignored. Go from a line to a surface, or from a surface to a volume.
  moves: [Stack it in layers, Tilt it or lay it on its side, Use the back or the edge]
  examples:
    - 3D NAND flash stacks its memory cells in many layers.
    - A multi-storey car park fits more cars on the same plot.
  question: Could the {tool} meet the {product} at an angle, from behind or in several layers?
"18":
  meaning: Make something vibrate. Small, quick movements can loosen, mix, cut or convey where a steady force struggles.
  moves: [Shake the tool or the work, Raise the frequency as far as ultrasound, Tune it to a resonance]
  examples:
    - A poker vibrator makes stiff concrete flow and give up its trapped air.
    - A dentist's ultrasonic scaler breaks tartar off teeth.
  question: What would happen between the {tool} and the {product} if one of them vibrated, and what nearby could drive it?
"19":
  meaning: Replace a steady action with pulses, and put the pauses to use.
  moves: [Pulse it, Change the rate or length of the pulses, Do something else in the pauses]
  examples:
    - An impact wrench frees a tight nut with repeated blows.
    - An LED is dimmed by switching it on and off faster than the eye can follow.
  question: Could the {element} be {state} only in short bursts, and {opposite} in between?
"20":
  meaning: Keep every part doing useful work all the time, with no waiting and no empty return strokes.
  moves: [Work on the return stroke too, Overlap the steps, Turn a batch into a continuous flow]
  examples:
    - Continuous casting turns out steel as one long strand instead of separate ingots.
    - A pipelined processor fetches the next instruction while it executes the current one.
  question: When in the cycle would you find the {tool} idle, and how could that time be spent on the {product}?
"21":
  meaning: Go through the harmful stage so quickly that the harm has no time to develop.
  moves: [Make it much shorter and more intense, Pass quickly through the dangerous range]
  examples:
    - UHT milk is held at about 140 °C for a few seconds, which kills microbes with little cooking.
    - A steam turbine is run up quickly through its critical speeds, before vibration can build.
  question: Could the {element} be {state} so briefly that the trouble with {worsens} has no time to start?
"22":
  meaning: Put the harmful thing to work, cancel it with another harm, or increase it until it stops being harmful.
  moves: [Find a job for the waste or side effect, Set one harm against another, Amplify it until it behaves differently]
  examples:
    - A turbocharger uses the energy of the exhaust to force more air into the engine.
    - On weathering steel, the rust itself forms a layer that slows further rusting.
  question: How could the very thing behind the trouble with {worsens} be put to work for {improves}?
"23":
  meaning: Sense the result and let it correct the action. If there is feedback already, change what it senses or how strongly it acts.
  moves: [Measure the result instead of the setting, Let the result adjust the input, Make the loop faster or more sensitive]
  examples:
    - Anti-lock brakes ease the pressure when a wheel starts to lock.
    - TCP slows its sending when lost packets show that the network is congested.
  question: What is the earliest sign of the trouble with {worsens}, and how could that sign adjust the {tool}?
"24":
  meaning: Put a go-between into the action, to carry what you want and hold back what you don't. It may be there only for a while.
  moves: [Pass the action through a carrier, Attach a temporary helper that is easy to remove]
  examples:
    - A bain-marie heats chocolate through water so that it cannot scorch.
    - A message queue lets a fast service hand work to a slow one without waiting.
  question: What could go between the {tool} and the {product} to pass on the useful action and hold back the harm?
"25":
  meaning: Let the thing clean, adjust, repair or power itself, using its own motion or waste.
  moves: [Let normal use do the maintenance, Drive it with energy that is now wasted]
  examples:
    - An automatic watch is wound by the movement of the wrist.
    - The pressure in a tubeless tyre pushes sealant into a puncture and plugs it.
  question: How could the {resource} keep the {tool} clean, renewed or adjusted with nobody's help?
"26":
  meaning: Work with a cheap copy, image or model when the real thing is costly, fragile or out of reach.
  moves: [Use a model or a simulation, Work on an image of it, Look at it in infrared or ultraviolet]
  examples:
    - Pilots practise engine failures in a flight simulator.
    - Heavy reports run on a read replica so that they do not slow the main database.
  question: Which part of the job could be done on an image, model or stand-in of the {product}?
"27":
  meaning: Replace one costly, lasting thing with a supply of cheap ones that are used up.
  moves: [Make the part that suffers disposable, Feed in a fresh piece for each use]
  examples:
    - A snap-off knife gets a new edge when the blunt segment is broken away.
    - Racing drivers peel a dirty tear-off film from the visor to uncover a clean one.
  question: What if the working part of the {tool} had to last for only one use, and a fresh one always followed?
"28":
  meaning: Do with light, sound, electricity or magnetism what is now done by mechanical contact.
  moves: [Replace contact with a field, Make the field move or give it a pattern, Add something that responds to the field]
  examples:
    - A maglev train is carried by magnetic forces instead of wheels.
    - An optical mouse tracks the desk with a tiny camera instead of a rolling ball.
  question: Could magnetism, electric charge, light or sound act on the {product} in place of the {tool}?
"29":
  meaning: Use a gas or a liquid in place of a solid part. Fluids take any shape, spread force evenly and can be switched off.
  moves: [Inflate it or fill it with liquid, Carry the load on a fluid cushion, Use a jet or suction]
  examples:
    - A hovercraft rides on a cushion of air.
    - A water jet cuts stone and metal with no blade to go blunt.
  question: Which solid part of the {tool} could become a jet, a cushion or a pocket of gas or liquid?
"30":
  meaning: Replace a bulky or rigid structure with a thin, flexible skin, or use such a skin to keep things apart.
  moves: [Replace the solid body with a membrane, Isolate it with a thin film]
  examples:
    - A polytunnel shelters crops with plastic film instead of glass.
    - A diaphragm pump moves corrosive liquid with a flexing membrane and needs no sliding seal.
  question: What if only a thin, flexible skin of the {element} were {state}, and what lies behind it were {opposite}?
"31":
  meaning: Give it holes or pores. They save weight, let chosen things through, and can store something useful.
  moves: [Perforate it or foam it, Add a porous insert or coating, Fill the pores with something useful]
  examples:
    - A sintered bronze bearing holds its own oil in its pores.
    - A breathable rain jacket has pores that pass water vapour but stop drops.
  question: What could pores in the {element} hold, release or let through to ease the trouble with {worsens}?
"32":
  meaning: Change colour or transparency, to make something visible or to control where light and radiant heat are absorbed.
  moves: [Make it transparent, Darken it or make it reflect, Add a dye or a glowing marker]
  examples:
    - A white roof reflects sunlight and keeps the building cooler.
    - Fluorescent dye in a refrigerant shows leaks under an ultraviolet lamp.
  question: What could you see, or heat selectively, if part of the {tool} or the {product} were clear, dark or dyed?
"33":
  meaning: Make things that touch from the same material, or from closely matched ones, so that they do not react, contaminate or pull apart.
  moves: [Make the tool from the material it works on, Match the properties of parts in contact]
  examples:
    - Aluminium sheets are joined with aluminium rivets to avoid galvanic corrosion.
    - Ice cubes made of coffee chill iced coffee without diluting it.
  question: What if the working face of the {tool} were made of the same stuff as the {product}?
"34":
  meaning: Let a part vanish once it has done its job, or restore a part while it is being used up.
  moves: [Drop or dissolve or melt the spent part, Renew the worn part during operation]
  examples:
    - A rocket drops each stage when its fuel is spent.
    - Absorbable stitches break down in the body as the wound heals.
  question: Which part of the {tool} could disappear once the job is done, or be renewed as fast as it is spoiled?
"35":
  meaning: Change the state of a material, or its concentration, flexibility or temperature, far enough that it behaves differently.
  moves: [Make it a solid or gel or liquid or gas, Concentrate or dilute it, Make it softer or stiffer, Heat or cool it]
  examples:
    - Natural gas is liquefied for shipping, which shrinks it to about a six-hundredth of its volume.
    - Scrap rubber is chilled with liquid nitrogen until it is brittle enough to grind.
  question: At what temperature, concentration or softness of the {product} would the trouble with {worsens} stop?
"36":
  meaning: Use what happens during melting, freezing, boiling or condensing, such as a change of volume or heat taken in at a steady temperature.
  moves: [Absorb or release heat through a change of phase, Use the change in volume, Let it set to hold and melt to let go]
  examples:
    - A heat pipe cools a laptop by evaporating liquid at the hot end and condensing it at the cool end.
    - Plumbers freeze a plug of ice in a pipe to work on it without draining the system.
  question: What could melt, freeze, boil or condense at the {element} just when the trouble with {worsens} begins?
"37":
  meaning: Use the way materials grow when heated to get force or fine movement without a mechanism.
  moves: [Heat or cool a part to change its fit, Pair materials that expand differently]
  examples:
    - A bearing is heated so that it slips onto its shaft and grips as it cools.
    - A bimetal disc snaps over and switches off a kettle.
  question: Where could a change of temperature make the {element} bend, grip or let go?
"38":
  meaning: Speed up a reaction by giving it more oxygen or a more active oxidant. More widely, make the surroundings more active.
  moves: [Enrich the air with oxygen, Use pure oxygen, Use ozone or peroxide or a plasma]
  examples:
    - Steelmakers blow pure oxygen onto molten iron to burn out its carbon.
    - Waterworks disinfect drinking water with ozone.
  question: Could oxygen, ozone or a plasma prepare the {product}, or burn off whatever hinders the {tool}?
"39":
  meaning: Surround the process with something that does not react, or with nothing at all.
  moves: [Replace the air with an inert gas, Work in a vacuum, Add a neutral filler]
  examples:
    - Argon shields a TIG weld from the air.
    - Nitrogen above the solvent in a storage tank keeps its vapour from igniting.
  question: What in the surroundings of the {product} feeds the trouble with {worsens}, and what neutral thing could replace it?
"40":
  meaning: Combine materials so that each supplies a property that the others lack.
  moves: [Build it in layers, Embed fibres or particles, Put a light core between strong skins]
  examples:
    - In reinforced concrete, steel takes the tension and concrete takes the compression.
    - A laminated windscreen has a plastic layer that holds the broken glass together.
  question: Which two materials, one to be {state} and one to be {opposite}, could be layered or mixed in the {element}?
