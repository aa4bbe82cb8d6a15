parser: twoword
#       ^ unknown parser "twoword"; did you mean "two-word"?
letters: 3
#        ^ letters is a number above 0, and goes with parser: two-word
prompt: "# "
#       ^ a prompt must be visible and not start with #, so that transcripts can be read
off: [jmup, undo]
#     ^ unknown stock verb "jmup"; did you mean "jump"?
#           ^ undo cannot be switched off
messages: {takne: Taken., dropped: <thign> falls.}
#          ^ unknown message "takne"; did you mean "taken"?
#                                  ^ unknown placeholder <thign>; did you mean "<thing>"?
keys: {enter: jump, a: jump, A: wait}
#      ^ unknown key "enter"; write one character, or left, right, up, down, space or tab
#                   ^ the key "a" is bound twice; letter case does not count
clock: {milliseconds: 1}
#^ a clock needs a command, and at least 10 milliseconds
attributes: {weight: 1, heat: 0}
#            ^ weight is a stock column; use it as it is, or choose another name
vars: {turn: 0, if: 1, ratio: 0.5, den: 0}
#      ^ the name "turn" is taken by an object, a variable or a class; choose another
#               ^ rules cannot use the name "if"; use letters, digits and _, and no reserved word
#                             ^ numbers are whole and below two thousand million; put text in quotes
#                                  ^ the name "den" is taken by an object, a variable or a class; choose another
words: {gold: [loot], silver: [loot]}
#                     ^ "loot" cannot be told from a word for "gold"; delete one
classes: {pets: {class: pets}}
#                       ^ a class cannot have a class; list both on the object
verbs:
  ring: [<thing> ring, "ring {thing}", ring <thing:near>, tie <second>]
#        ^ a pattern starts with a word, as in ring <thing>
#                      ^ unknown slot {thing}; write <thing>, <things>, <second> or <words>
#                                      ^ <thing:near>: after the colon comes seen, touched or held
#                                                         ^ a pattern with <second> needs a <thing> too
  get: [grab]
#       ^ the stock verb get needs a <thing>; give this pattern a verb of its own, or list get under off
  hum: []
# ^ a verb has a name of one word and at least one pattern, as in ring: [ring <thing>]
objects:
  player: {location: den, heat: warm}
#                               ^ heat must be a number, like its default, not "warm"
  den: {}
