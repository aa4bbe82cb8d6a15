# A game of single keys that has no clock.
title: Steps
parser: exact
off: all
keys: {s: step}
verbs: {step: step}
objects: {player: {location: road}, road: {}}
rules:
  - {on: step, do: pass}
  - on: reply
    do: say("%d steps" % turn)
