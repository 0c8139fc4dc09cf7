# Model-written. Physical, chemical and geometric effects, by the function that they can perform.
# They are leads to follow up, not design data.

# The words that point to each function. One sign is enough; hints add weight. Word endings don't matter, and the
# words of a phrase may come in any order within a clause.
functions:
  heat an interface:
    signs: [weld, solder, braze, scorch, heat seal, hot seal, dwell, preheat, sear]
    hints: [heat, hot, hotter, melt, temperature, seal, burn, shrink, fuse, cure]
  heat right through:
    signs: [undercooked, thaw, defrost, reheat, bake, cook, oven, furnace, kiln, heat evenly, heat slowly, warm up]
    hints: [heat, heater, core, centre, raw, burn, temperature, cold, warm, crust]
  remove heat:
    signs: [overheat, coolant, cooling fan, heat sink, heatsink, too hot, runs hot, gets hot, chill, refrigerate,
      dissipate, cooling time, cooling rate, thermal throttling]
    hints: [cool, hot, heat, temperature, thermal, fan, radiator, airflow]
  hold a temperature:
    signs: [thermostat, temperature swing, temperature drift, temperature fluctuates, constant temperature,
      temperature control, stay cold, keep cold, keep warm, stay warm, cold chain]
    hints: [temperature, overshoot, overheat, thermal, hot, cold, warm, freeze]
  block heat:
    signs: [insulate, heat loss, loses heat, heat leak, fireproof, heat shield, scald, stay cold, keep cold, keep warm,
      stay warm, heat gain]
    hints: [heat, fire, flame, burn, hot, cold, thermal, radiant]
  release a bond:
    signs: [peel, debond, unstick, demould, demold, detach, adhesive, adhesion, disassemble, seize, hard to remove]
    hints: [removal, release, glue, tear, stick, stuck, residue, bond, label, tape]
  join parts:
    signs: [weld, glue, adhesive, adhesion, solder, braze, rivet, delaminate, bond strength, seal strength, fasten]
    hints: [join, joint, bond, seam, seal, attach, tape, bolt]
  hold an object:
    signs: [grip, gripper, clamp, chuck, slip, fixture, falls off, stay attached, works loose, bruise]
    hints: [hold, drop, pick, lift, fragile, delicate, loosen, adhesion, slide, crush]
  prevent sticking:
    signs: [stick, sticky, cling, adhere, nonstick, smear, biofouling, barnacle, foul]
    hints: [stuck, build up, buildup, residue, mould, mold, dough, tacky, deposit]
  separate particles from a gas:
    signs: [dust, dusty, soot, smoke, aerosol, fume, particulate, fly ash, pollen, air filter, flue]
    hints: [filter, particle, gas, air, mesh, exhaust, mist, capture]
  separate things in a liquid:
    signs: [sediment, sludge, turbid, filtrate, wastewater, silt, strainer, suspended solids, water filter, oil filter,
      separate oil]
    hints: [filter, slurry, settle, separate, particle, membrane, liquid, water, sand]
  remove an impurity:
    signs: [impurity, purify, purity, odour, odor, smell, pollutant, desalinate, contaminant, toxic]
    hints: [emission, salt, dissolved, solvent, membrane, exhaust, fume, taste]
  clear a clog or deposit:
    signs: [clog, foul, blockage, choke, limescale, descale, encrust, deposit, buildup, build up]
    hints: [clean, block, plug, cake, scale, dirt, residue, nozzle, filter, jam]
  reduce friction:
    signs: [friction, lubricant, lubricate, grease, stiction, rub, seize, galling]
    hints: [bearing, slide, oil, drag, shaft, torque, joint, squeak]
  resist wear:
    signs: [wear, worn, abrade, abrasion, abrasive, erode, erosion, blunt, scratch, scuff, galling, grit]
    hints: [grind, life, sand, rub, hardness, liner, dull, durability]
  prevent corrosion:
    signs: [corrode, corrosion, rust, rusty, oxidise, oxidize, oxidation, tarnish, galvanic, rancid]
    hints: [salt, seawater, acid, pitting, moisture, steel, chloride, marine]
  seal a gap:
    signs: [leak, leakage, leaker, leaky, seal, gasket, ingress, airtight, watertight, waterproof, seep]
    hints: [gap, tight, tightness, drip, escape, pressure, shaft, lip]
  damp vibration:
    signs: [vibrate, resonance, chatter, shake, wobble, rattle, flutter, sway, judder, damper]
    hints: [oscillate, unbalance, imbalance, mount, frequency, rpm, ringing]
  reduce noise:
    signs: [noise, noisy, loud, louder, quiet, quieter, whine, hum, squeal, decibel, acoustic, soundproof]
    hints: [sound, db, dba, rattle, tone, silencer, fan]
  absorb an impact:
    signs: [crash, collision, shock, cushion, impact energy, impact protection, drop test, helmet, dent, bruise]
    hints: [impact, drop, fall, hit, strike, blow, hammer, padding, fragile, shatter]
  stiffen without weight:
    signs: [stiff, stiffer, sag, deflect, buckle, lightweight, too heavy, heavier, rigidity, flimsy]
    hints: [weight, mass, heavy, lighter, bend, strength, rigid, thick, thicker, thin, span]
  resist cracking:
    signs: [crack, fatigue, fracture, brittle, shatter, rupture, snap, stress concentration]
    hints: [break, stress, tear, strength, tough, notch, split, chip]
  change stiffness or shape:
    signs: [foldable, collapsible, stow, pliable, floppy, rigid flexible, stiff flexible, stiff soft, rigid soft,
      hard soft, solid liquid, change shape]
    hints: [flexible, rigid, stiff, soft, fold, conform, compact, shape, viscosity, bulky]
  make a small movement:
    signs: [actuator, backlash, solenoid, fine adjustment, precise movement, micropositioning]
    hints: [stroke, motor, latch, tiny, miniature, micron, servo, valve]
  move a liquid or gas:
    signs: [pump, siphon, wick, irrigate, ventilate, suction, microfluidic]
    hints: [flow, liquid, fluid, circulate, drain, dose, pipe, tube, fan]
  control a flow:
    signs: [valve, backflow, flow rate, water hammer, splash, drip, overflow]
    hints: [flow, throttle, nozzle, surge, jet, pressure, leak]
  reduce drag:
    signs: [drag, aerodynamic, hydrodynamic, pressure drop, pressure loss, head loss, wind resistance, turbulence]
    hints: [hull, wing, wake, fuel, flow, wind, pipe, duct]
  move solids:
    signs: [convey, conveyor, hopper, chute, silo, feeder, powder flow]
    hints: [powder, granule, pellet, grain, bulk, feed, jam, bridge]
  mix or disperse:
    signs: [mixer, stir, blend, emulsion, emulsify, agitate, lump, clump, segregate, homogenise, homogenize, impeller]
    hints: [mix, disperse, uniform, dissolve, settle, shear, paste, powder]
  remove bubbles:
    signs: [bubble, foam, froth, degas, trapped air, air pocket, porosity]
    hints: [void, resin, casting, pour, fill, vacuum]
  dry a material:
    signs: [dryer, drying time, drying rate, dry slowly, dry faster, moisture, humidity, dewater, dehydrate, soggy,
      dampness]
    hints: [dry, wet, water, evaporate, sweat, steam, mould]
  shed water or ice:
    signs: [ice, frost, fog, condensation, mist up, deice, repel water, raindrop]
    hints: [freeze, rain, wet, snow, dew, droplet, water, shower, lens]
  apply a coating:
    signs: [paint, coating, varnish, lacquer, overspray, electroplate, ink, wettability]
    hints: [spray, coverage, layer, film, print, drip, even, thickness]
  cut or break:
    signs: [cutter, blade, knife, drill, slice, burr, kerf, machining, shred, milling]
    hints: [cut, grind, crush, chip, sharp, edge, tool, saw]
  kill microbes:
    signs: [bacteria, bacterial, microbe, microbial, germ, sterile, sterilise, sterilize, disinfect, biofilm, pathogen,
      pasteurise, pasteurize, spoilage, infection]
    hints: [hygiene, shelf life, spoil, mould, algae, virus, contaminate]
  store or recover energy:
    signs: [battery life, battery drain, waste heat, energy consumption, energy use, power consumption, recharge,
      harvest energy, peak power]
    hints: [battery, energy, power, fuel, charge, efficiency, brake]
  detect a position:
    signs: [misalign, proximity, encoder, detect position, measure position, position sensor, position accuracy,
      measure distance, displacement]
    hints: [position, align, distance, sensor, detect, locate, gap, angle]
  measure a temperature:
    signs: [thermometer, thermocouple, pyrometer, measure temperature, temperature sensor, temperature reading,
      temperature probe]
    hints: [temperature, sensor, probe, measure]
  measure a force:
    signs: [load cell, strain gauge, weigh, measure force, measure torque, measure pressure, measure tension,
      pressure sensor, force sensor]
    hints: [force, torque, tension, strain, sensor, measure, gauge]
  measure a flow or level:
    signs: [flowmeter, flow meter, measure flow, measure level, level sensor, flow sensor, fill level, tank level,
      level gauge]
    hints: [level, tank, sensor, measure, float, gauge]
  find a flaw or leak:
    signs: [inspect, flaw, pinhole, detect crack, detect leak, find leak, find crack, leak test, nondestructive,
      hidden damage]
    hints: [defect, crack, leak, detect, hidden, void, scan]
  control light:
    signs: [glare, dazzle, daylight, sunlight, tint, opaque, illuminate, brightness, reflection]
    hints: [light, transparent, optical, lens, window, lamp, glass, shade, dark]

# Software and business borrow physical words (a memory leak, a sticky session, friction at the checkout). A text
# with more abstract words than concrete ones is taken to mean them that way.
abstract: [software, database, server, cache, query, api, latency, memory, app, login, password, codebase, compiler,
  deploy, microservice, session, browser, website, queue, email, spam, dashboard, algorithm, bug, endpoint, backend,
  frontend, cloud, checkout, signup, onboarding, employee, morale, invoice, revenue, subscription, heap, hash, retry,
  timeout, runtime, sql, http, fraud, workflow, kubernetes]
concrete: [steel, metal, aluminium, aluminum, copper, plastic, rubber, glass, ceramic, wood, concrete, fabric, paper,
  resin, water, oil, air, gas, liquid, steam, dust, powder, ice, skin, food, motor, fan, pump, valve, shaft, bearing,
  blade, nozzle, tank, hose, duct, wheel, gasket, lid, hinge, adhesive, battery, sensor, lens, coolant, heatsink,
  temperature, thermal, overheat, vibration, corrosion, mm, kg, kw, rpm, db]

effects:
  - name: Induction heating
    kind: physical
    functions: [heat an interface, heat right through, release a bond]
    does: An alternating magnetic field heats a conductor without contact, and can reach one buried in an insulator.
    needs: A conductive or magnetic part, a nearby coil and a high-frequency supply.
    limits: Other metal near the coil heats too; copper and aluminium heat less readily than steel.
  - name: Resistance heating
    kind: physical
    functions: [heat an interface, heat right through, shed water or ice]
    does: Current heats a wire, a foil or the work itself; a thin element heats and cools very quickly.
    needs: A conducting path and electrical contacts.
    limits: Uneven contact or thickness makes hot spots.
  - name: Ultrasonic welding
    kind: physical
    functions: [heat an interface, join parts]
    does: Vibration under pressure joins parts at their contact while the tool stays fairly cool.
    needs: A tuned horn, an anvil and thermoplastic or thin metal parts.
    limits: Joint area is limited, and the vibration can damage delicate parts.
  - name: Friction heating
    kind: physical
    functions: [heat an interface, join parts]
    does: Rubbing two faces together heats just those faces, enough to weld them.
    needs: Relative motion and a clamping force.
    limits: Leaves flash or debris, and the parts must bear the load.
  - name: Selective absorption of light
    kind: physical
    functions: [heat an interface, join parts]
    does: Laser or infrared light passes through a clear layer and heats an absorbing one behind it.
    needs: A layer that transmits the wavelength and one that absorbs it, in close contact.
    limits: Pigments and fillers change the result; lasers need guarding.
  - name: Dielectric heating
    kind: physical
    functions: [heat right through, heat an interface, dry a material]
    does: Microwaves or radio waves heat a lossy material from within.
    needs: A material that absorbs them, such as water or PVC, and shielding.
    limits: Polyethylene and polypropylene barely heat; heating can be uneven, and metal edges may arc.
  - name: Condensation heating
    kind: physical
    functions: [heat an interface, hold a temperature]
    does: Vapour condenses on the coldest spots and heats them quickly, up to the liquid's boiling point at that pressure.
    needs: The saturated vapour of a liquid that boils at the wanted temperature.
    limits: Wets the surface, and trapped air slows it sharply.
  - name: Exothermic reaction
    kind: chemical
    functions: [heat right through, heat an interface]
    does: A reaction such as iron oxidising or quicklime slaking gives heat on the spot with no power supply.
    needs: Reactants that are kept apart until needed.
    limits: Usually works once, and is hard to stop.
  - name: Jet impingement
    kind: physical
    functions: [remove heat, heat an interface, dry a material]
    does: A fast jet thins the still layer on a surface and greatly raises heat transfer there.
    needs: Pressurised gas or liquid and nozzles close to the surface.
    limits: Uneven between jets, and costs pumping power.
  - name: Evaporative cooling
    kind: physical
    functions: [remove heat]
    does: A liquid takes in much heat as it evaporates or boils.
    needs: A supply of liquid and a way out for the vapour.
    limits: In open air it cannot cool below the wet-bulb temperature; it leaves dissolved solids behind.
  - name: Heat pipe
    kind: physical
    functions: [remove heat, hold a temperature]
    does: Liquid evaporates at the hot end and condenses at the cool end, carrying heat with little temperature drop.
    needs: A sealed tube, a suitable fluid and a wick or gravity to return it.
    limits: Dries out above a certain power, and works only in its fluid's temperature range.
  - name: Peltier effect
    kind: physical
    functions: [remove heat, hold a temperature]
    does: Current pumps heat from one face of a solid module to the other, in either direction.
    needs: Direct current and a heat sink on the hot face.
    limits: Efficiency is low and falls as the temperature difference grows.
  - name: Expansion cooling
    kind: physical
    functions: [remove heat]
    does: A compressed gas cools as it expands through a nozzle or a turbine.
    needs: A supply of dry compressed gas.
    limits: Costly in energy; moisture freezes; throttled air cools by only about 0.2 K for each bar, and throttled hydrogen and helium warm at room temperature.
  - name: Vortex tube
    kind: physical
    functions: [remove heat]
    does: A swirl splits compressed air into a cold stream and a hot one, with no moving parts.
    needs: Clean, dry compressed air.
    limits: Noisy and inefficient, so it suits spot cooling only.
  - name: Radiative cooling
    kind: physical
    functions: [remove heat]
    does: A surface of high emissivity sheds heat as infrared, even in a vacuum.
    needs: A view of something colder, such as a clear sky.
    limits: Weak near room temperature, and blocked by anything warm in view.
  - name: Fins and fine channels
    kind: geometric
    functions: [remove heat, heat right through]
    does: Dividing a surface into fins or channels multiplies the area that exchanges heat.
    needs: A conductive material and a flow over it.
    limits: Fine passages foul and raise the pressure drop.
  - name: Chimney effect
    kind: physical
    functions: [remove heat, move a liquid or gas]
    does: Warm fluid rises and draws cooler fluid in behind it, with no fan or pump.
    needs: Height, gravity and a temperature difference.
    limits: The driving pressure is small.
  - name: Latent heat storage
    kind: physical
    functions: [hold a temperature, remove heat, store or recover energy]
    does: A wax or salt absorbs heat at a nearly steady temperature as it melts, and returns it as it freezes.
    needs: A material that melts at the wanted temperature, and time to reset.
    limits: Stops working once melted; most such materials conduct heat poorly.
  - name: Self-limiting heater
    kind: physical
    functions: [hold a temperature, heat an interface]
    does: Certain ceramics and filled polymers rise steeply in resistance at a set temperature, and so regulate themselves.
    needs: A PTC material chosen for that temperature.
    limits: The set point is fixed by the material, and the starting current can be high.
  - name: Curie point
    kind: physical
    functions: [hold a temperature, measure a temperature, release a bond]
    does: A ferromagnetic material stops being attracted above a set temperature, about 770 °C for iron.
    needs: An alloy or ferrite with the right Curie point, and a magnet or coil.
    limits: One fixed temperature for each material.
  - name: Vacuum insulation
    kind: physical
    functions: [block heat]
    does: An evacuated gap stops heat from crossing by gas conduction and convection.
    needs: A gas-tight envelope that withstands the atmosphere.
    limits: One puncture ruins it, and heat still passes at the edges and by radiation.
  - name: Trapped gas in fine pores
    kind: physical
    functions: [block heat]
    does: Foams, fibres and aerogels hold gas still, so that little heat crosses.
    needs: A light, porous layer that stays dry.
    limits: Takes thickness, and loses its effect when wet or crushed.
  - name: Low-emissivity surface
    kind: physical
    functions: [block heat, control light]
    does: A bright metal film reflects radiant heat and emits little.
    needs: A clean surface that faces a gap.
    limits: Does nothing against conduction; dust and tarnish spoil it.
  - name: Ablation
    kind: chemical
    functions: [block heat]
    does: A surface layer chars or vaporises and carries the heat away with it.
    needs: A sacrificial layer thick enough for the exposure.
    limits: Is used up, and gives off gas and debris.
  - name: Intumescence
    kind: chemical
    functions: [block heat, seal a gap]
    does: A coating or strip swells into an insulating char when heated.
    needs: An intumescent material and room to swell.
    limits: Works once, and the char is weak.
  - name: Leidenfrost effect
    kind: physical
    functions: [block heat, prevent sticking, reduce friction]
    does: A liquid floats on its own vapour over a very hot surface and does not wet it.
    needs: A surface far above the liquid's boiling point.
    limits: Collapses suddenly as the surface cools.
  - name: Differential thermal expansion
    kind: physical
    functions: [release a bond, hold an object, make a small movement]
    does: Materials that grow by different amounts when heated tighten, loosen or shear apart.
    needs: Unlike materials or a temperature difference between the parts.
    limits: Movement is small, and repeated cycles cause fatigue.
  - name: Bimetal bending
    kind: physical
    functions: [make a small movement, hold a temperature, measure a temperature]
    does: Two bonded metals bend as the temperature changes, and can snap a switch or a valve.
    needs: A bonded strip or disc in good thermal contact.
    limits: Slow, with little force; a snap disc switches back at a different temperature.
  - name: Peeling
    kind: geometric
    functions: [release a bond]
    does: Pulling from an edge puts all the load on one line, so a bond that is strong in shear parts with little force.
    needs: One flexible side and an edge to start from.
    limits: An edge can lift by accident, and a soft surface is pulled up with it.
  - name: Stretch release
    kind: physical
    functions: [release a bond]
    does: Stretching an elastic adhesive along its plane thins it and frees it with little pull on the surface.
    needs: A very extensible adhesive and backing, and a tab.
    limits: The strip can snap, and it is used once.
  - name: Light-triggered release
    kind: chemical
    functions: [release a bond]
    does: Ultraviolet light cross-links a tacky adhesive so that it loses its grip, as in wafer dicing tape.
    needs: A light-sensitive adhesive and a backing that passes the light.
    limits: Irreversible, and it must be shielded from stray light until then.
  - name: Heat-switched adhesion
    kind: physical
    functions: [release a bond, join parts]
    does: An adhesive melts, crystallises or foams at a set temperature and loses its hold.
    needs: A suitable adhesive and a way to heat or cool the joint.
    limits: Service temperatures must stay clear of the switching point.
  - name: Electrical debonding
    kind: chemical
    functions: [release a bond]
    does: A small voltage weakens an ion-conducting adhesive at one of its faces.
    needs: A special adhesive between two conducting surfaces.
    limits: Insulating parts need an added conductive layer.
  - name: Dissolving a sacrificial layer
    kind: chemical
    functions: [release a bond, clear a clog or deposit]
    does: A soluble layer holds or protects until a liquid washes it away.
    needs: A liquid that attacks only that layer and can reach it.
    limits: Slow in narrow gaps, and accidental wetting sets it off.
  - name: Cold embrittlement
    kind: physical
    functions: [cut or break, release a bond, clear a clog or deposit]
    does: Rubbers, adhesives and many plastics turn brittle when chilled, and crack away cleanly.
    needs: Dry ice, liquid nitrogen or another source of deep cold.
    limits: Causes frost, and can crack neighbouring parts.
  - name: Light curing
    kind: chemical
    functions: [join parts, apply a coating, change stiffness or shape]
    does: A liquid resin sets within seconds where light reaches it.
    needs: A resin with a photoinitiator, and a lamp.
    limits: Shadowed or thick regions stay uncured, and the resin shrinks.
  - name: Surface activation
    kind: chemical
    functions: [join parts, apply a coating]
    does: A plasma, corona or flame oxidises a plastic's surface so that glue and ink wet it.
    needs: A treatment step shortly before bonding.
    limits: The effect fades with time and handling.
  - name: Diffusion bonding
    kind: physical
    functions: [join parts]
    does: Clean faces pressed together while hot grow into one piece without melting.
    needs: Smooth faces, pressure, time and usually a vacuum.
    limits: Slow, and oxide films hinder it.
  - name: Cohesive cold seal
    kind: physical
    functions: [join parts, seal a gap]
    does: Two coated faces bond to each other under pressure alone, yet hardly stick to anything else.
    needs: A cohesive coating on both faces.
    limits: Weaker than a weld, and many such coatings contain natural latex.
  - name: Mechanical interlock
    kind: geometric
    functions: [join parts, hold an object]
    does: Hooks, dovetails or snap fits hold by shape, and can let go when moved another way.
    needs: Undercuts and some flexibility or a path for assembly.
    limits: Concentrates stress and is not tight against fluids.
  - name: Fibrillar dry adhesion
    kind: physical
    functions: [hold an object, release a bond]
    does: Many fine, soft hairs grip by molecular attraction under shear and release when tilted, as a gecko's do.
    needs: A microstructured pad and a fairly clean surface.
    limits: Dust, water and roughness reduce the grip.
  - name: Suction
    kind: physical
    functions: [hold an object, move solids]
    does: Outside air presses an object against a cup or porous plate with lower pressure behind it.
    needs: A fair seal and a source of vacuum.
    limits: At most about 10 N for each square centimetre at sea level; porous objects leak.
  - name: Magnetic attraction
    kind: physical
    functions: [hold an object, move solids, separate things in a liquid]
    does: A magnet holds or pulls iron and similar materials, even through a non-magnetic wall.
    needs: A ferromagnetic object or additive.
    limits: Force falls steeply with distance, and heat weakens permanent magnets.
  - name: Electrostatic attraction
    kind: physical
    functions: [hold an object, apply a coating]
    does: Charge pulls films, wafers or droplets onto a surface.
    needs: High voltage and an insulating layer or gap.
    limits: The force is small, it attracts dust, and sparks can ignite vapours.
  - name: Bernoulli grip
    kind: physical
    functions: [hold an object, move solids]
    does: Air flowing fast through a thin gap lowers the pressure and holds a flat object with little or no contact.
    needs: A steady supply of compressed air.
    limits: Light objects only, and they can drift sideways.
  - name: Freezing in place
    kind: physical
    functions: [hold an object, seal a gap, change stiffness or shape]
    does: A liquid flows around any shape and freezes to grip, support or plug it, then melts to let go.
    needs: Water, wax or a low-melting alloy, and cooling.
    limits: Takes time, and the change of volume can do damage.
  - name: Capstan effect
    kind: geometric
    functions: [hold an object]
    does: The grip of a rope or belt grows exponentially with the angle through which it wraps.
    needs: A flexible line, a drum and a little tension on the tail.
    limits: Varies strongly with the friction of the surfaces.
  - name: Wedge action
    kind: geometric
    functions: [hold an object, cut or break, seal a gap]
    does: A shallow taper turns a small push into a large sideways force, and can lock itself.
    needs: Hard mating faces at a small angle.
    limits: Travel is short, and it can jam.
  - name: Granular jamming
    kind: physical
    functions: [change stiffness or shape, hold an object]
    does: A bag of grains is soft until the air is sucked out, then rigid in whatever shape it has.
    needs: An airtight skin, grains and a vacuum.
    limits: A puncture disables it, and stiffness is limited by the pressure.
  - name: Low surface energy
    kind: chemical
    functions: [prevent sticking, reduce friction, shed water or ice]
    does: Fluoropolymer and silicone surfaces give other materials little to bond to.
    needs: A coating or liner that is anchored to its base.
    limits: Soft and easily worn; silicone can contaminate later bonding.
  - name: Reduced contact area
    kind: geometric
    functions: [prevent sticking, block heat]
    does: Ribs, dimples or points let two things touch over only a small part of their faces.
    needs: A textured surface and a partner stiff enough to bridge it.
    limits: Soft or molten material flows into the texture, and local pressure rises.
  - name: Liquid-infused surface
    kind: physical
    functions: [prevent sticking, shed water or ice]
    does: A lubricant held in a fine texture makes a surface from which liquids, pastes and ice slide.
    needs: A porous surface and a lubricant that does not mix with the product.
    limits: The lubricant is slowly lost.
  - name: Gas cushion
    kind: physical
    functions: [reduce friction, prevent sticking, resist wear, move solids]
    does: Gas fed through pores or holes carries a load on a thin film, with no contact.
    needs: Clean compressed gas and closely matching surfaces.
    limits: Carries modest loads, and touches down if the supply fails.
  - name: Lotus effect
    kind: physical
    functions: [shed water or ice, prevent sticking]
    does: On a finely rough, water-repellent surface, drops bead up and roll off with the dirt.
    needs: Microscopic texture with a low surface energy.
    limits: Easily abraded; oil, detergent and condensation defeat it.
  - name: Water-spreading surface
    kind: chemical
    functions: [shed water or ice]
    does: A hydrophilic coating spreads condensation into a clear film instead of a fog of drops.
    needs: A hydrophilic or surfactant layer.
    limits: Grease spoils it, and the film can still freeze.
  - name: Freezing-point depression
    kind: chemical
    functions: [shed water or ice]
    does: Dissolved salt or glycol keeps water liquid below 0 °C.
    needs: A supply of the solute.
    limits: Washes away, and salts corrode.
  - name: Flexing a surface
    kind: geometric
    functions: [clear a clog or deposit, shed water or ice, release a bond]
    does: A surface that bends or inflates cracks off a brittle layer that cannot follow it.
    needs: A flexible wall and something to move it.
    limits: Soft or very thin deposits bend with it, and the wall fatigues.
  - name: Cyclone separation
    kind: physical
    functions: [separate particles from a gas, separate things in a liquid]
    does: A swirling flow throws dense particles to the wall, with no barrier to clog.
    needs: Flow speed and a difference in density.
    limits: Poor for particles of a few micrometres and below, and abrasive ones wear the wall.
  - name: Inertial impaction
    kind: physical
    functions: [separate particles from a gas]
    does: The gas turns sharply at a baffle while heavier particles or drops carry straight on.
    needs: A fast flow and somewhere for the catch to go.
    limits: Misses fine particles, and dry ones may bounce off.
  - name: Electrostatic precipitation
    kind: physical
    functions: [separate particles from a gas]
    does: A corona charges particles and a field pulls them to plates, with very little pressure drop.
    needs: High voltage and a way to clean the plates.
    limits: Sensitive to the dust's resistivity and to temperature; unsafe in explosive mixtures.
  - name: Thermophoresis
    kind: physical
    functions: [separate particles from a gas, prevent sticking]
    does: Fine particles drift from hot gas towards a cold surface, and away from a hot one.
    needs: A steep temperature gradient.
    limits: Slow, so it suits narrow gaps and very fine particles.
  - name: Acoustic agglomeration
    kind: physical
    functions: [separate particles from a gas]
    does: Intense sound makes fine particles collide and form clumps that are easier to catch.
    needs: A powerful sound source and a collector downstream.
    limits: Uses much energy, and works poorly on dilute dust.
  - name: Wet scrubbing
    kind: physical
    functions: [separate particles from a gas, remove an impurity]
    does: Droplets catch particles and soluble gases.
    needs: A spray of liquid and a mist separator.
    limits: Cools and wets the gas, and makes dirty liquid.
  - name: Granular bed filtration
    kind: physical
    functions: [separate particles from a gas, separate things in a liquid]
    does: A bed of loose grains catches particles through its depth, and can be moved or washed to renew it.
    needs: Grains that withstand the fluid, and a way to clean them.
    limits: Bulky, and moving the bed releases some of the catch.
  - name: Cross-flow
    kind: geometric
    functions: [separate things in a liquid, clear a clog or deposit]
    does: Flow along a filter's face sweeps away what would otherwise build up on it.
    needs: A fast sideways flow and an outlet for the concentrate.
    limits: Costs pumping power, and does not stop fouling inside the pores.
  - name: Pleating and honeycomb channels
    kind: geometric
    functions: [separate particles from a gas, separate things in a liquid]
    does: Folding packs more filter area into a space, so the flow through each part is slower.
    needs: A medium that can be folded or extruded.
    limits: Tight folds bridge with dirt and are hard to clean.
  - name: Centrifugal settling
    kind: physical
    functions: [separate things in a liquid, remove bubbles, dry a material]
    does: Spinning multiplies the effect of a difference in density.
    needs: A balanced rotor.
    limits: Fails when the densities are alike, and stresses fragile material.
  - name: Flocculation
    kind: chemical
    functions: [separate things in a liquid]
    does: An additive makes fine suspended particles clump so that they settle or filter easily.
    needs: The right dose and gentle stirring.
    limits: Makes sludge, and strong shear breaks the clumps.
  - name: Froth flotation
    kind: physical
    functions: [separate things in a liquid]
    does: Bubbles attach to water-repellent particles or oil and lift them to the surface.
    needs: Fine bubbles and often a surfactant.
    limits: Coarse, heavy particles drop off.
  - name: Inclined plate settling
    kind: geometric
    functions: [separate things in a liquid]
    does: Closely spaced sloping plates shorten the distance that particles must sink.
    needs: Calm flow and a slope steep enough to shed the sludge.
    limits: Sticky solids block the gaps.
  - name: Selective membrane
    kind: physical
    functions: [remove an impurity, separate things in a liquid, dry a material]
    does: A thin layer passes some molecules and holds back others.
    needs: A difference in pressure or concentration.
    limits: Fouls, and higher selectivity usually means less flow.
  - name: Adsorption
    kind: physical
    functions: [remove an impurity, dry a material]
    does: Activated carbon, zeolite or silica gel holds molecules on a very large inner surface.
    needs: Contact time, and heat or low pressure to regenerate it.
    limits: Saturates, and holds less when hot.
  - name: Ion exchange
    kind: chemical
    functions: [remove an impurity, clear a clog or deposit]
    does: A resin swaps unwanted ions, such as those that form scale, for harmless ones.
    needs: A resin bed and periodic regeneration.
    limits: Makes waste brine, and does not remove uncharged substances.
  - name: Catalysis
    kind: chemical
    functions: [remove an impurity]
    does: A catalyst makes a reaction run at a lower temperature, such as the burning of fumes or soot.
    needs: A suitable catalyst in contact with the reactants.
    limits: Can be poisoned, coated or overheated.
  - name: Photocatalysis
    kind: chemical
    functions: [remove an impurity, kill microbes, clear a clog or deposit]
    does: Titanium dioxide under ultraviolet light breaks down organic matter on its surface.
    needs: Ultraviolet light, oxygen and some moisture.
    limits: Slow, and useless against thick or mineral dirt.
  - name: Reverse pulse
    kind: physical
    functions: [clear a clog or deposit]
    does: A short burst of backward flow throws the deposit off a filter or out of a passage.
    needs: A pressure store and a fast valve.
    limits: Fine dust may settle straight back, and sticky deposits stay.
  - name: Ultrasonic cavitation
    kind: physical
    functions: [clear a clog or deposit, mix or disperse]
    does: Bubbles made by sound collapse and scour surfaces or break up clumps.
    needs: A liquid and an ultrasonic transducer.
    limits: Erodes soft surfaces, and reaches only a limited volume.
  - name: Dry-ice blasting
    kind: physical
    functions: [clear a clog or deposit]
    does: Pellets of solid carbon dioxide chill and knock off a deposit, then turn to gas.
    needs: Pellets, compressed air and ventilation.
    limits: Noisy, and needs a line of sight.
  - name: Vibratory loosening
    kind: physical
    functions: [clear a clog or deposit, move solids, reduce friction, remove bubbles]
    does: Vibration breaks static contacts, so that powders flow, layers slide and trapped air rises.
    needs: A vibration source and flexible mounts.
    limits: Can compact or segregate a powder, and fatigues the structure.
  - name: Chelation
    kind: chemical
    functions: [clear a clog or deposit]
    does: Agents such as citrate or EDTA bind metal ions and dissolve scale or rust.
    needs: A water-based solution and time.
    limits: May attack the base metal, and the spent liquid needs disposal.
  - name: Rolling contact
    kind: geometric
    functions: [reduce friction, resist wear]
    does: Balls or rollers replace sliding with rolling.
    needs: Hard, smooth and clean tracks.
    limits: High contact stress leads to fatigue, and grit dents the tracks.
  - name: Hydrodynamic film
    kind: physical
    functions: [reduce friction, resist wear]
    does: Motion drags fluid into a narrowing gap and lifts the surfaces apart.
    needs: Enough speed and viscosity.
    limits: The surfaces touch at starts, stops and reversals.
  - name: Solid lubrication
    kind: physical
    functions: [reduce friction, resist wear, prevent sticking]
    does: Graphite, molybdenum disulphide or wax shears easily and leaves no wet film to hold dirt.
    needs: A film or filler at the sliding face.
    limits: Wears away; graphite needs moisture, while moisture harms molybdenum disulphide.
  - name: Magnetic levitation
    kind: physical
    functions: [reduce friction, resist wear]
    does: Magnetic forces carry a load with no contact.
    needs: Active control, induced currents or a superconductor.
    limits: Permanent magnets alone cannot hold a stable position; it needs a backup bearing.
  - name: Flexure
    kind: geometric
    functions: [reduce friction, make a small movement, resist wear]
    does: A thin elastic section bends in place of a sliding joint, with no rubbing or backlash.
    needs: A springy material kept below its fatigue limit.
    limits: Travel is short, and it pushes back.
  - name: Surface dimples
    kind: geometric
    functions: [reduce friction, resist wear]
    does: Tiny pockets hold lubricant and trap wear debris.
    needs: A textured face, often made by laser.
    limits: The wrong pattern or load can increase friction.
  - name: Hard surface layer
    kind: chemical
    functions: [resist wear]
    does: Nitriding, carburising or a ceramic coating gives a hard skin on a tough core.
    needs: A base strong enough to support the layer.
    limits: Thin, and brittle layers chip under impact.
  - name: Self-lining
    kind: geometric
    functions: [resist wear, block heat]
    does: A ledge or pocket holds some of the passing material, which then takes the wear in place of the wall.
    needs: A shape or force that keeps the layer in place.
    limits: Retains old material and narrows the passage.
  - name: Elastic lining
    kind: physical
    functions: [resist wear, absorb an impact, reduce noise]
    does: A rubbery layer gives way under a particle and springs back instead of being chipped.
    needs: An elastomer thick enough for the impact.
    limits: Heat and sharp, glancing particles destroy it.
  - name: Work hardening
    kind: physical
    functions: [resist wear]
    does: Some alloys, such as high-manganese steel, harden at the surface under repeated blows.
    needs: Impact heavy enough to deform the surface.
    limits: Gives little against gentle scratching.
  - name: Cathodic protection
    kind: chemical
    functions: [prevent corrosion]
    does: A less noble metal or an applied current stops the protected metal from dissolving.
    needs: An electrical connection and a shared electrolyte.
    limits: Anodes are used up, and too much current can embrittle strong steel.
  - name: Passivation
    kind: chemical
    functions: [prevent corrosion]
    does: Stainless steel, aluminium and titanium grow a thin oxide that heals itself.
    needs: A suitable alloy and some oxygen.
    limits: Chlorides and tight crevices can cause pitting.
  - name: Corrosion inhibitor
    kind: chemical
    functions: [prevent corrosion]
    does: A small dose in a liquid or vapour forms a protective film on the metal.
    needs: A closed circuit or package.
    limits: Must be kept topped up, and some are toxic.
  - name: Oxygen exclusion
    kind: chemical
    functions: [prevent corrosion, kill microbes]
    does: An inert gas or an oxygen scavenger stops oxidation and the growth of moulds.
    needs: A tight enclosure.
    limits: Halts moulds rather than killing them, does not stop anaerobic bacteria, and can suffocate people.
  - name: Labyrinth
    kind: geometric
    functions: [seal a gap, control a flow]
    does: A winding series of narrow gaps slows leakage and keeps out dirt without rubbing.
    needs: Close clearances and some length.
    limits: Always leaks a little.
  - name: Pressure-energised seal
    kind: geometric
    functions: [seal a gap]
    does: The pressure being held pushes a lip or ring harder against its seat.
    needs: A flexible seal with some initial contact.
    limits: Friction rises with pressure, and the seal may be squeezed into the gap.
  - name: Swelling
    kind: chemical
    functions: [seal a gap, make a small movement, control a flow]
    does: A gel or rubber swells when a liquid reaches it and closes the gap.
    needs: A material matched to that liquid.
    limits: Slow, and salt or drying reduces the swelling of gels.
  - name: Ferrofluid seal
    kind: physical
    functions: [seal a gap, reduce friction]
    does: A magnet holds a ring of liquid around a shaft as a gas-tight seal that does not rub.
    needs: A magnet, pole pieces and a magnetic shaft or sleeve.
    limits: Each ring holds only a small pressure; heat and liquids degrade it.
  - name: Gas purge
    kind: physical
    functions: [seal a gap, prevent sticking]
    does: A gentle outward flow of clean gas keeps dust and vapour out of an opening.
    needs: A steady supply of clean gas.
    limits: Consumes gas and dilutes the process.
  - name: Capillary barrier
    kind: physical
    functions: [seal a gap, shed water or ice]
    does: Small water-repellent pores pass gas and vapour but hold back liquid water.
    needs: A hydrophobic porous membrane.
    limits: High pressure, oil or detergent forces liquid through.
  - name: Self-healing capsules
    kind: chemical
    functions: [resist cracking, seal a gap, prevent corrosion]
    does: A crack breaks embedded capsules, whose contents fill it and harden.
    needs: A healing agent that stays active in the material.
    limits: Heals small cracks only, and usually once at each spot.
  - name: Tuned mass damper
    kind: physical
    functions: [damp vibration]
    does: A small sprung mass moves against the structure and takes energy from one resonance.
    needs: Tuning to that frequency, and room to move.
    limits: Covers a narrow band and adds mass.
  - name: Viscoelastic damping
    kind: physical
    functions: [damp vibration, reduce noise, absorb an impact]
    does: A lossy polymer, best sheared between stiff layers, turns vibration into heat.
    needs: A layer placed where the structure bends most.
    limits: Depends strongly on temperature and frequency.
  - name: Soft mounting
    kind: physical
    functions: [damp vibration, reduce noise]
    does: Springs pass on little of the vibration that is well above their natural frequency.
    needs: A natural frequency far below the disturbance.
    limits: Amplifies motion at resonance, and sags under load.
  - name: Eddy-current braking
    kind: physical
    functions: [damp vibration, absorb an impact]
    does: A conductor moving past a magnet meets a drag, with no contact or wear.
    needs: Copper or aluminium and a strong magnet.
    limits: Gives no holding force at rest, and heats the conductor.
  - name: Particle damping
    kind: physical
    functions: [damp vibration]
    does: Loose grains in a cavity take energy from vibration by collision and friction.
    needs: A partly filled cavity where the motion is large.
    limits: Depends on amplitude and is hard to predict.
  - name: Active cancellation
    kind: physical
    functions: [reduce noise, damp vibration]
    does: A second wave in opposite phase cancels the first.
    needs: Sensors, actuators and a fast controller.
    limits: Works best at low frequencies and in small zones or ducts.
  - name: Helmholtz resonance
    kind: physical
    functions: [reduce noise, measure a flow or level]
    does: A cavity with a neck absorbs sound near one frequency, which depends on its volume.
    needs: A cavity of the right size.
    limits: Narrow band, and large for low notes.
  - name: Porous sound absorption
    kind: physical
    functions: [reduce noise]
    does: Air moving in open pores loses sound energy as heat.
    needs: An open-celled or fibrous layer.
    limits: Low notes need thick layers, and it does little to block sound passing through.
  - name: Uneven spacing and serration
    kind: geometric
    functions: [reduce noise, damp vibration]
    does: Irregular blade spacing or toothed edges break up the regular pulses and eddies that make a tone.
    needs: Freedom to change the shape.
    limits: May only spread the noise, and rotors still need balancing.
  - name: Progressive crushing
    kind: geometric
    functions: [absorb an impact]
    does: A foam, honeycomb or tube collapses at a nearly steady force and limits the shock.
    needs: Enough distance to crush.
    limits: Usually works once, and turns hard when fully crushed.
  - name: Shear thickening
    kind: physical
    functions: [absorb an impact, change stiffness or shape]
    does: A dense suspension flows when moved slowly and stiffens when struck.
    needs: Concentrated fine particles held in a fabric or a cell.
    limits: Heavy, and it can settle or dry out.
  - name: Throttled fluid
    kind: physical
    functions: [absorb an impact, damp vibration]
    does: Fluid forced through a small opening resists fast motion far more than slow motion.
    needs: A sealed cylinder or bladder.
    limits: Seals leak, and viscosity changes with temperature.
  - name: Sandwich and hollow sections
    kind: geometric
    functions: [stiffen without weight]
    does: Moving material away from the middle greatly raises bending stiffness for the same mass.
    needs: Depth, and a core or web that carries shear.
    limits: Thin skins dent, buckle or come unstuck.
  - name: Corrugation and curvature
    kind: geometric
    functions: [stiffen without weight]
    does: Folds, ribs and domes make a thin sheet stiff.
    needs: A sheet that can be formed.
    limits: Corrugations stiffen one direction only, and shells can buckle suddenly.
  - name: Triangulation
    kind: geometric
    functions: [stiffen without weight]
    does: Triangles carry load by tension and compression instead of bending.
    needs: Space for a truss or lattice.
    limits: Many joints, and slender members buckle.
  - name: Pressure stiffening
    kind: physical
    functions: [stiffen without weight, change stiffness or shape]
    does: Internal pressure keeps a thin skin taut so that it carries load, and lets it fold when empty.
    needs: A tight skin and a source of pressure.
    limits: Collapses when punctured.
  - name: Fibre reinforcement
    kind: physical
    functions: [stiffen without weight, resist cracking]
    does: Strong fibres carry the load along their length and bridge cracks.
    needs: Fibres aligned with the load and bonded to a matrix.
    limits: Weak across the fibres, and damage can be hidden.
  - name: Compressive prestress
    kind: physical
    functions: [resist cracking]
    does: Shot peening, the toughening of glass or tensioned tendons put a material in compression, so that cracks do not open.
    needs: A process that locks in the stress.
    limits: Tension is stored elsewhere, and heat can relax the stress.
  - name: Rounding and tapering
    kind: geometric
    functions: [resist cracking]
    does: Generous radii and gradual changes of stiffness spread a load that would peak at a corner or edge.
    needs: A little room to reshape the part.
    limits: Does not lower the average stress.
  - name: Shape memory
    kind: physical
    functions: [change stiffness or shape, make a small movement, release a bond]
    does: A deformed alloy or polymer returns to its set shape when warmed.
    needs: A material such as nitinol, and a change of temperature.
    limits: Cooling limits its speed; nitinol recovers up to about 8 % strain, and much less over many cycles.
  - name: Magnetorheological effect
    kind: physical
    functions: [change stiffness or shape, damp vibration, control a flow]
    does: A suspension of iron particles stiffens within milliseconds in a magnetic field.
    needs: The fluid, a narrow gap and a coil.
    limits: The particles settle and abrade seals.
  - name: Shear thinning
    kind: physical
    functions: [change stiffness or shape, apply a coating]
    does: Some gels and pastes flow while they are sheared and hold their place at rest.
    needs: A thickener that forms a weak network.
    limits: May take time to recover, and traps bubbles.
  - name: Snap-through
    kind: geometric
    functions: [change stiffness or shape, make a small movement]
    does: A curved strip or dome jumps between two stable shapes and holds either without power.
    needs: A thin, springy, curved part.
    limits: Has no positions in between, and can fatigue.
  - name: Folding and cut patterns
    kind: geometric
    functions: [change stiffness or shape]
    does: Creases or slits let a stiff sheet pack small, stretch or follow a curved surface.
    needs: A pattern designed for the motion.
    limits: Stress gathers at folds and at the ends of slits.
  - name: Piezoelectric effect
    kind: physical
    functions: [make a small movement, measure a force, store or recover energy]
    does: Certain crystals and ceramics move under a voltage and make charge under a load.
    needs: A piezoelectric element and electronics.
    limits: Strain is about a thousandth; it cannot measure a steady load for long.
  - name: Magnetostriction
    kind: physical
    functions: [make a small movement, measure a force]
    does: Some alloys change length in a magnetic field, and change their magnetism under stress.
    needs: A suitable alloy and a coil.
    limits: Movement is very small, and the coil makes heat.
  - name: Wax expansion
    kind: physical
    functions: [make a small movement, hold a temperature, control a flow]
    does: Wax swells as it melts and drives a piston with great force.
    needs: A sealed capsule and a change of temperature.
    limits: Slow, and needs a spring to return.
  - name: Capillary action
    kind: physical
    functions: [move a liquid or gas, dry a material, apply a coating]
    does: A liquid draws itself into narrow gaps and wicks that it wets.
    needs: Fine, wettable passages.
    limits: Finer pores lift higher but flow more slowly.
  - name: Venturi effect
    kind: physical
    functions: [move a liquid or gas, mix or disperse, measure a flow or level]
    does: Pressure falls where a flow speeds up in a throat, which can suck in another fluid or show the flow rate.
    needs: A driving flow.
    limits: Inefficient as a pump, and liquids may cavitate.
  - name: Peristalsis
    kind: geometric
    functions: [move a liquid or gas, move solids]
    does: A travelling squeeze pushes the contents along a tube, and nothing else touches them.
    needs: A flexible tube and rollers.
    limits: The flow pulses and the tube wears out.
  - name: Gas lift
    kind: physical
    functions: [move a liquid or gas, mix or disperse]
    does: Bubbles lighten a column of liquid so that it rises.
    needs: Compressed gas and a submerged pipe.
    limits: Low lift and low efficiency.
  - name: Electro-osmosis
    kind: physical
    functions: [move a liquid or gas, dry a material]
    does: An electric field drags water through fine pores.
    needs: Electrodes and pores with charged walls.
    limits: Flow is small, and electrolysis makes gas.
  - name: Coanda effect
    kind: physical
    functions: [control a flow, reduce drag]
    does: A jet clings to a nearby curved surface and follows it.
    needs: A smooth, gently curved wall next to the jet.
    limits: The jet breaks away if the curve is too tight.
  - name: Fluidic diode
    kind: geometric
    functions: [control a flow]
    does: A shaped passage resists flow more in one direction than the other, with no moving parts.
    needs: Flow fast enough for inertia to matter.
    limits: Never shuts off completely.
  - name: Choked flow
    kind: physical
    functions: [control a flow]
    does: Once gas reaches the speed of sound in a nozzle, its flow no longer depends on the pressure downstream.
    needs: For air, an absolute pressure upstream about twice that downstream or more.
    limits: Noisy, and wastes pressure.
  - name: Streamlining
    kind: geometric
    functions: [reduce drag]
    does: A gradual taper or guide vanes keep the flow attached and shrink the wake.
    needs: Length, and a known direction of flow.
    limits: Adds surface friction, and suits one direction.
  - name: Boundary-layer tripping
    kind: geometric
    functions: [reduce drag, control a flow]
    does: Dimples or small vanes stir the flow near a surface so that it stays attached for longer.
    needs: Features placed ahead of where the flow breaks away.
    limits: Adds drag outside a certain range of speeds.
  - name: Polymer drag reduction
    kind: chemical
    functions: [reduce drag]
    does: A trace of long-chain polymer lowers turbulent friction in a pipe.
    needs: A soluble polymer and turbulent flow.
    limits: Pumps break the chains, and the liquid is no longer pure.
  - name: Air lubrication
    kind: physical
    functions: [reduce drag]
    does: A layer of air or bubbles lowers the friction between a wall and water.
    needs: A supply of air and a surface that retains it.
    limits: Compressing the air costs part of the saving.
  - name: Fluidisation
    kind: physical
    functions: [move solids, mix or disperse, dry a material, heat right through]
    does: Gas rising through a powder makes it flow like a liquid and exchange heat quickly.
    needs: An even flow of gas through a porous floor.
    limits: Very fine or sticky powders form channels, and dust is carried off.
  - name: Screw conveying
    kind: geometric
    functions: [move solids, mix or disperse]
    does: A turning helix moves a measured amount along its axis.
    needs: A screw in a tube or trough.
    limits: Wears, and can crush fragile material.
  - name: Static mixing
    kind: geometric
    functions: [mix or disperse]
    does: Fixed vanes in a pipe split and recombine the flow again and again.
    needs: Flow and some length of pipe.
    limits: Costs pressure and is hard to clean.
  - name: Surfactant action
    kind: chemical
    functions: [mix or disperse, apply a coating, clear a clog or deposit]
    does: Molecules that gather at surfaces help a liquid to wet, and keep drops or dirt dispersed.
    needs: A small dose suited to the liquids.
    limits: Foams and leaves a residue.
  - name: Ultrasonic atomisation
    kind: physical
    functions: [apply a coating, mix or disperse]
    does: A vibrating surface breaks a liquid into a fine, slow mist without high pressure.
    needs: A transducer and a thin liquid.
    limits: Throughput is low, and viscous liquids resist it.
  - name: Electrodeposition
    kind: chemical
    functions: [apply a coating, prevent corrosion]
    does: Current lays metal or paint from a bath onto a part.
    needs: A conductive part and a bath.
    limits: Metal builds up at edges, and the bath needs waste treatment.
  - name: Vacuum degassing
    kind: physical
    functions: [remove bubbles, dry a material]
    does: Low pressure makes bubbles swell and escape, and lets liquids boil while cool.
    needs: A tight chamber and a vacuum pump.
    limits: The liquid may froth over or lose volatile ingredients.
  - name: Antifoam
    kind: chemical
    functions: [remove bubbles]
    does: Droplets of an insoluble oil break the thin films between bubbles.
    needs: A very small dose.
    limits: Can foul membranes and spoil later coating.
  - name: Pressure dissolving
    kind: physical
    functions: [remove bubbles]
    does: Raised pressure shrinks bubbles and drives their gas into solution.
    needs: A pressure vessel, held until the material sets.
    limits: In a liquid the bubbles return when the pressure falls.
  - name: Freeze drying
    kind: physical
    functions: [dry a material]
    does: Ice turns straight to vapour at low pressure and leaves a delicate structure intact.
    needs: Freezing, a vacuum and a cold trap.
    limits: Slow and costly.
  - name: Abrasive water jet
    kind: physical
    functions: [cut or break]
    does: A fast jet carrying grit cuts most materials with very little heating.
    needs: A high-pressure pump and abrasive.
    limits: Wets the work, and the cut tapers.
  - name: Laser ablation
    kind: physical
    functions: [cut or break, clear a clog or deposit]
    does: Short pulses vaporise a thin layer before much heat can spread.
    needs: A pulsed laser that the material absorbs, and fume extraction.
    limits: Slow for large volumes, and needs a line of sight.
  - name: Ultrasonic cutting
    kind: physical
    functions: [cut or break, prevent sticking]
    does: A blade vibrating at ultrasonic frequency cuts soft or sticky material with little force.
    needs: A tuned blade and a generator.
    limits: The blade's size and shape are limited, and it warms the cut.
  - name: Scoring
    kind: geometric
    functions: [cut or break, release a bond]
    does: A notch or a row of holes concentrates stress, so that the break runs where you want it.
    needs: A material that cracks or tears.
    limits: Weakens the part beforehand.
  - name: Spark erosion
    kind: physical
    functions: [cut or break]
    does: Small sparks remove metal, however hard, with almost no force.
    needs: A conductive workpiece and an insulating liquid.
    limits: Slow, and leaves a thin remelted layer.
  - name: Germicidal ultraviolet
    kind: physical
    functions: [kill microbes]
    does: UV-C light damages the genetic material of microbes.
    needs: A sufficient dose on every surface.
    limits: Shadows and cloudy liquids protect them; it harms eyes, skin and plastics.
  - name: Ozone and peroxide oxidation
    kind: chemical
    functions: [kill microbes, remove an impurity]
    does: Strong oxidants destroy microbes and odours, then decay to oxygen or water.
    needs: A generator or supply, and contact time.
    limits: Toxic while active, and they attack rubber and some metals.
  - name: High-pressure processing
    kind: physical
    functions: [kill microbes]
    does: A pressure of several thousand bar inactivates most microbes with little heat.
    needs: A pressure vessel and a moist product in a flexible pack.
    limits: Spores survive, and it works in batches.
  - name: Antimicrobial metals
    kind: chemical
    functions: [kill microbes]
    does: Copper and silver release ions that kill microbes on a surface.
    needs: An exposed metal surface or additive.
    limits: Takes minutes to hours, and dirt shields the microbes.
  - name: Seebeck effect
    kind: physical
    functions: [measure a temperature, store or recover energy]
    does: Two unlike conductors give a voltage that follows a temperature difference.
    needs: A hot junction and a cold one.
    limits: The voltage is small, and as a generator it converts only a few per cent of the heat.
  - name: Flywheel
    kind: physical
    functions: [store or recover energy]
    does: A spinning mass takes in energy and gives it back in bursts.
    needs: A balanced rotor, good bearings and containment.
    limits: Runs down through friction.
  - name: Elastic storage
    kind: physical
    functions: [store or recover energy, absorb an impact]
    does: A spring or compressed gas is charged slowly and can be released quickly.
    needs: A spring or an accumulator.
    limits: Stores little energy for its mass.
  - name: Counterflow exchange
    kind: geometric
    functions: [store or recover energy, remove heat]
    does: Streams flowing in opposite directions can hand over most of their heat.
    needs: Two streams and a large shared wall.
    limits: Fouls, and costs pressure.
  - name: Electromagnetic induction
    kind: physical
    functions: [store or recover energy, detect a position, measure a flow or level]
    does: A changing magnetic field, or motion through one, makes a voltage without contact.
    needs: A coil or a conducting liquid, and a magnetic field.
    limits: Falls quickly with distance, and gives nothing when nothing changes.
  - name: Hall effect
    kind: physical
    functions: [detect a position]
    does: A small chip senses a magnet's field, even through a non-magnetic wall.
    needs: A magnet on the moving part.
    limits: Short range, and stray fields disturb it.
  - name: Capacitance change
    kind: physical
    functions: [detect a position, measure a flow or level, measure a force]
    does: The capacitance between electrodes follows the gap and whatever fills it.
    needs: Electrodes near the target.
    limits: Moisture and deposits shift the reading.
  - name: Echo timing
    kind: physical
    functions: [detect a position, measure a flow or level, find a flaw or leak]
    does: The delay of a sound, light or radar echo gives the distance to a surface or a flaw.
    needs: A reflecting target and a known wave speed.
    limits: Has a blind zone close up; the speed of sound varies with temperature.
  - name: Moiré and interference fringes
    kind: geometric
    functions: [detect a position, measure a force]
    does: Two overlaid gratings or light waves turn a tiny shift into a large moving pattern.
    needs: Fine gratings or coherent light.
    limits: Sensitive to dirt and vibration, and the fringes must be counted.
  - name: Doppler effect
    kind: physical
    functions: [measure a flow or level]
    does: Waves reflected from something moving shift in frequency with its speed.
    needs: Particles, bubbles or a surface to reflect them.
    limits: Shows only the speed along the beam, not the distance.
  - name: Coriolis effect
    kind: physical
    functions: [measure a flow or level]
    does: A vibrating tube twists in proportion to the mass flowing through it.
    needs: A driven tube and motion sensors.
    limits: Costly in large sizes, and gas bubbles disturb it.
  - name: Thermal radiation
    kind: physical
    functions: [measure a temperature, find a flaw or leak]
    does: The infrared that a surface gives off shows its temperature without contact.
    needs: A line of sight and a known emissivity.
    limits: Shiny metals mislead, and it sees only the surface.
  - name: Thermochromism
    kind: chemical
    functions: [measure a temperature, control light]
    does: A dye or liquid crystal changes colour at a set temperature.
    needs: A label or coating in view.
    limits: Dyes switch over several degrees, liquid crystals cover a narrow range, and both degrade in sunlight.
  - name: Resistance change
    kind: physical
    functions: [measure a force, measure a temperature]
    does: A conductor's resistance follows its strain and its temperature.
    needs: A bonded gauge or the part's own conductor.
    limits: The two causes must be told apart.
  - name: Resonance shift
    kind: physical
    functions: [measure a force, find a flaw or leak, measure a flow or level]
    does: A natural frequency changes with tension, added mass or damage.
    needs: A way to excite the part and listen.
    limits: Temperature and mounting shift it too.
  - name: Photoelasticity
    kind: physical
    functions: [measure a force]
    does: Stress in a clear material shows as fringes in polarised light.
    needs: A transparent part or coating, and polarisers.
    limits: Needs optical access and interpretation.
  - name: Acoustic emission
    kind: physical
    functions: [find a flaw or leak]
    does: Growing cracks, rubbing and leaks give off high-frequency sound.
    needs: A sensor and a part under load.
    limits: Misses flaws that are not active, and machinery can mask it.
  - name: Eddy-current sensing
    kind: physical
    functions: [find a flaw or leak, detect a position]
    does: A coil senses gaps and cracks through the currents that it induces in metal.
    needs: A conductive target close to the coil.
    limits: Sees only near the surface.
  - name: Tracer and penetrant
    kind: chemical
    functions: [find a flaw or leak]
    does: A dye or a gas such as helium passes into a tiny opening and shows where it is.
    needs: A clean part and a lamp or detector.
    limits: Finds only flaws that reach the surface.
  - name: Photochromism
    kind: chemical
    functions: [control light]
    does: A material darkens in ultraviolet light and clears without it.
    needs: A photochromic dye or glass.
    limits: Clears slowly, and darkens less when hot or behind a windscreen.
  - name: Electrochromism
    kind: chemical
    functions: [control light, block heat]
    does: A small voltage changes how much light a coating lets through.
    needs: Transparent electrodes and a controller.
    limits: Large panes take minutes to switch.
  - name: Polarisation
    kind: physical
    functions: [control light]
    does: A filter blocks light that vibrates in one direction, such as glare from water or glass.
    needs: A polariser at the right angle.
    limits: Loses at least half of unpolarised light.
  - name: Thin-film interference
    kind: physical
    functions: [control light, block heat]
    does: Very thin layers reflect chosen wavelengths and pass others, or suppress reflection.
    needs: Coatings of closely controlled thickness.
    limits: The effect shifts with the angle of view.
  - name: Total internal reflection
    kind: physical
    functions: [control light, measure a flow or level]
    does: Light stays inside a clear guide and follows it, unless something of similar or higher refractive index touches the surface.
    needs: A guide of higher refractive index than its surroundings.
    limits: Tight bends, scratches and dirt let light escape.
