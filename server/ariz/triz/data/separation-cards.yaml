# Model-written. A card for each way of meeting two opposite demands without a compromise.
space:
  meaning: The two demands apply in different places. Meet each in full where it applies.
  moves: [Mark where each demand really holds, Give each zone its own property, Move the zones apart if they touch]
  examples:
    - A saucepan has a base that conducts heat and a handle that does not.
    - A flyover lets two roads cross without their traffic meeting.
  question: Where exactly must the {element} be {state}, where {opposite}, and what could divide the two zones?
time:
  meaning: The two demands apply at different moments. Meet one, then switch to the other.
  moves: [Draw a timeline of both demands, Find what could trigger the switch, Do one part of the job beforehand]
  examples:
    - An aircraft's landing gear is out for the runway and stowed for flight.
    - Concrete is fluid while it is poured and solid when it carries load.
  question: When exactly must the {element} be {state}, when {opposite}, and what could trigger the switch?
condition:
  meaning: The two demands apply to different things or under different conditions. Find a design that responds differently to each.
  moves: [Name what each demand is for, Find a property in which those cases differ, Use a material or rule that responds to that property]
  examples:
    - A seat belt pays out when pulled slowly and locks when jerked.
    - A firewall is open to permitted traffic and closed to the rest.
  question: For what, or under what load, speed or temperature, must the {element} be {state}, and for what {opposite}?
system level:
  meaning: The whole can have one property while its parts have the opposite. Meet one demand at each level.
  moves: [Build the whole from parts with the opposite property, Join it with others into a larger whole, Hand one demand to the surrounding system]
  examples:
    - Chain mail is flexible although each ring is rigid.
    - A mirrored disk array is reliable although any one of its disks may fail.
  question: Could the {element} be {state} as a whole but made of parts that are {opposite}, or the other way round?
