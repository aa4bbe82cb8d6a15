# A game in real time whose picture does not depend on how fast a test runs.
title: Reflex
parser: exact
off: all
keys: {space: grab, left: kick}
clock: {milliseconds: 10, command: wait}
vars: {grabs: 0, kicks: 0}
verbs: {grab: grab, kick: kick, wait: wait}
objects: {player: {location: pond}, pond: {}}
win: grabs == 2
rules:
  - {on: wait, do: pass}
  - {on: grab, do: grabs += 1}
  - {on: kick, do: kicks += 1}
  - on: reply
    do: say("%s, %d grabs, %d kicks" % ("late" if turn > 3 else "early", grabs, kicks))
