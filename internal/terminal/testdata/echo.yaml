# A world that repeats what it is told, so that a test can see the edited line.
title: Echo
verbs: {echo: [echo <words>]}
objects:
  player: {location: hall}
  hall:
    description: a hall
    details: Its walls give back every word that is spoken between them.
    exits: {north: vault}
  vault: {description: a vault}
  lamp: {description: a lamp, location: hall}
  ladder: {description: a ladder, location: hall}
  lapis: {description: some lapis, location: vault}
  box: {description: a box, location: hall, capacity: 1, open: false}
  lace: {description: some lace, location: box}
rules:
  - on: echo
    do: say("<%s>" % typed)
