# A game is a table of objects, and rules for what the table cannot say.
# Text after a # is a comment. Indent with spaces, and put quotes round text
# that starts with punctuation or has ": " in it.

title: $TITLE
id: $ID  # saves know the game by this, so keep it when the title changes
intro: Your aunt has hidden her ruby somewhere in the house.
win: held(ruby)

objects:
  # Each row starts with its id. One must be called player.
  player: {description: yourself, location: porch}

  # A row with no location is a place. Exits run one way, so write both.
  porch:
    description: a draughty porch
    exits: {north: {to: hall, door: front_door}}
  hall:
    description: a panelled hall
    details: Steps lead down into the dark.
    exits: {south: {to: porch, door: front_door}, down: cellar}
  cellar:
    description: a wine cellar
    dark: true
    exits: {up: hall}

  front_door: {description: a front door, kind: door, locked: true, key: key}

  # A row with a location is a thing. The player can call it by its tags, or
  # by the words of its description.
  mat:
    description: a doormat
    tags: [mat, rug]
    details: There is a lump in the middle.
    location: porch
    fixed: true
  key: {description: a brass key, location: nowhere}  # until the rule below
  lamp: {description: an oil lamp, location: hall, light: true, on: false}
  chest: {description: an oak chest, location: cellar, fixed: true, capacity: 10, open: false}
  ruby: {description: a ruby, location: chest, weight: 1, points: 10}

rules:
  # This runs instead of the stock verb while its "when" holds.
  # "Look under" is one way to type search.
  - on: [search mat, get mat]
    when: key.location == nowhere
    say: You lift a corner of the mat, and find a brass key.
    do: key.location = porch
