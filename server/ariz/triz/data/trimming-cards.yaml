# Model-written. A card for each rule that lets a component be removed while its useful job is still covered.
A:
  meaning: A component can go if the thing that it serves goes too, because its job then no longer exists.
  moves: [Name what the component acts on, Ask whether that thing is needed, Remove both]
  examples:
    - An electric car has no exhaust gas, so it needs no silencer.
    - A digital camera has no film, so it needs no winder.
  question: What would have to disappear for the {component} to have nothing left to do?
B:
  meaning: A component can go if the thing that it serves does the job for itself.
  moves: [Name the job and what receives it, Change the receiver so that it does the job, Remove the component]
  examples:
    - Self-compacting concrete settles under its own weight, so it needs no vibrator.
    - Snap-fit housings hold themselves together without screws.
  question: How could the thing served by the {component} do that job for itself?
C:
  meaning: A component can go if something else, in the system or around it, takes over its job.
  moves: [Look for a part that does a similar job, Look for a part that already touches the same thing, Hand the job over and remove the component]
  examples:
    - On many motorcycles the engine carries structural loads in place of part of the frame.
    - A smartphone's screen does the job of a keypad.
  question: Which part that is already there, in the system or around it, could take over the job of the {component}?
