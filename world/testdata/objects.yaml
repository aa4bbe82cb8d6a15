titel: Mistakes in the table
#^ unknown key "titel"; did you mean "title"?
objects:
  player: {location: lamp}
#                    ^ the player must start in a location; write location: and the id of one
  hall: {exits: {nroth: hall, south: cellra, s: hall, up: {door: gate}, east: lamp}}
#                ^ "nroth" is not a direction; did you mean "north"?
#                             ^ there is already an exit south from here; delete one
#                                                     ^ this exit leads nowhere; write to: and the id of a location
#                                                                             ^ a passage must lead to a location, which is a row with no location of its own
  cellar: {description: room #3
#                       ^ YAML reads "#3" as a comment; put the whole text in quotes, or a space after the #
    }
  lamp: {description: a lamp, very old, location: hall}
#                             ^ "very old" has no value; if it belongs to the text before the comma, put that whole text in quotes
  lamp: {location: hall}
# ^ duplicate "lamp": it is already on line 7; rename or delete one
  rope: {loaction: hall}
#        ^ unknown column "loaction"; did you mean "location"?
  vase: {location: hlal, weight: heavy, fixed: maybe, capacity: -1}
#                  ^ no object has the id "hlal"; did you mean "hall"?
#                                ^ weight must be a whole number below two thousand million, not "heavy"
#                                              ^ fixed must be true or false, not "maybe"
#                                                               ^ capacity cannot be below 0
  box: {location: bag, open: true, locked: true}
#                 ^ containment loop: box is inside itself (box in bag in box); put one of them somewhere else
#                                          ^ box is both open and locked; make one of them false
  bag: {location: box, kind: itme, class: luggage, colour: red}
#                            ^ unknown kind "itme"; did you mean "item"?
#                                         ^ unknown class "luggage"; declare it under classes
#                                                  ^ unknown column "colour"; if it is your own, declare it under attributes
  shed: {location: hall, exits: {out: hall}}
#                        ^ only a location has exits, and shed is an item; delete its location or its exits
  gate: {location: hall, kind: item}
  path: {location: hall, destination: cellar, door: gate}
#                                                   ^ gate is an item; add kind: door to its row
  slide: {destination: cellar}
# ^ a passage lies in the location that it starts from; write location: and the id of one
  attic: {kind: location, location: hall}
#                                   ^ a location cannot be inside anything; join it to others with exits
  cook: {location: hall, kind: person, pronoun: her, details: [fat], talk: }
#                                               ^ unknown pronoun "her"; did you mean "he"?
#                                                             ^ details must be a single value; put quotes round text that starts with a bracket or has ": " in it
#                                                                          ^ talk has no value; give it one or delete it
  pit:
    description: pit #3
#                ^ YAML reads "#3" as a comment; put the whole text in quotes, or a space after the #
    condition: !open
#              ^ YAML reads !open as a tag and drops it; write not for !, or put the value in quotes
    <<: {dark: true}
#   ^ merge keys are not read; use classes to share columns
