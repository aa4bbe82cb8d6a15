# Depth Charge, after the 1977 arcade game as XMLGameEngine describes it.
#
# An arcade game on an adventure engine, with no verb made for it. It shows how
# to bind keys, run by a clock, and keep a crowd of moving things in one number.
# On a terminal it runs in real time. Through a pipe each line is one tick.

title: Depth Charge
id: depth-charge
prompt: "> "
parser: exact
off: all
max_score: 9

keys: {a: left, left: left, d: right, right: right, space: drop}
clock: {milliseconds: 120, command: wait}

messages:
  welcome: ""
  unknown_verb: Type left, right, drop or wait. Sonar and score take no time.
  # The picture keeps the count, and a line above it would make it jump.
  scored: ""
  final_score: ""
  start_screen: |-
    DEPTH CHARGE

    Sink all nine submarines. A charge falls slowly, so aim ahead of them.
    Only one falls at a time, and the eighth that you waste loses the game.

      A or Left arrow    sail left
      D or Right arrow   sail right
      Space              drop a charge
      P or Escape        pause
      Q                  leave

    Press Enter to start.

attributes:
  x: 0        # the column of the ship's centre, or of the charge
  depth: 0    # rows below the surface
  start: 0    # the column of a submarine's left end when the game begins
  course: 0   # 1 for right, -1 for left
  slowness: 1 # ticks to a column

# A lane is a class, so its submarines share a depth, a direction and a speed.
classes:
  submarines: {description: a submarine, location: sea}
  shallow: {depth: 3, course: 1, slowness: 3}
  middle: {depth: 6, course: -1, slowness: 2}
  deep: {depth: 9, course: 1, slowness: 1}

objects:
  sea:    {description: the sea}
  player: {description: your ship, location: sea, x: 20}
  charge: {description: a depth charge, location: nowhere}
  sub1:   {class: [submarines, shallow], start: 1}
  sub2:   {class: [submarines, shallow], start: 13}
  sub3:   {class: [submarines, shallow], start: 28}
  sub4:   {class: [submarines, middle], start: 7}
  sub5:   {class: [submarines, middle], start: 22}
  sub6:   {class: [submarines, middle], start: 34}
  sub7:   {class: [submarines, deep], start: 3}
  sub8:   {class: [submarines, deep], start: 17}
  sub9:   {class: [submarines, deep], start: 29}

vars:
  sunk: 0
  wasted: 0
  # Where every submarine is follows from this. It goes round, unlike the turn
  # count, so a solver can tell when it has seen a position before.
  tide: 0

verbs: {left: left, right: right, drop: drop, wait: wait, sonar: sonar, score: score}

rules:
  # A refusal takes no turn, and would stop the sea for a tick. So these four
  # never refuse: at the side, or with a charge in the water, they do nothing.
  - on: left
    do: player.x = max(player.x - 1, HALF_SHIP)
  - on: right
    do: player.x = min(player.x + 1, WIDTH - 1 - HALF_SHIP)
  - on: drop
    do: |
      if not in_play(charge):
          charge.location, charge.x = sea, player.x
  - on: wait
    do: pass

  - on: score
    do: refuse(tally())

  # The picture in words, for a player with a screen reader.
  - on: sonar
    do: |
      free()
      say("Your ship is at column %d." % player.x)
      if in_play(charge):
          say("Your charge is at column %d, depth %d." % (charge.x, charge.depth))
      for sub in submarines:
          if in_play(sub):
              centre = (left_end(sub) + SUB_LENGTH // 2) % WIDTH
              way = "right" if sub.course > 0 else "left"
              say("Submarine at column %d, depth %d, going %s." % (centre, sub.depth, way))

  # The submarines move, and then the charge. Nothing goes more than one cell,
  # and a hit is looked for after each move, so they cannot slip past each other.
  - on: turn
    do: |
      tide = (tide + 1) % TIDE_LENGTH
      look_for_hit()
      if in_play(charge):
          charge.depth += 1
          look_for_hit()
      if charge.depth == FLOOR:
          wasted += 1
          use_up_charge()

      if count(submarines) == 0:
          win("The sea is clear. You win! " + tally())
      if wasted == MOST_WASTED:
          lose("That was your last charge. You lose. " + tally())

  # Every reply ends with the picture.
  - on: reply
    do: |
      say("Sunk: %d   Wasted: %d of %d" % (sunk, wasted, MOST_WASTED))
      for row in SHIP:
          say(" " * (1 + player.x - HALF_SHIP) + row)
      say("~" * (WIDTH + 2))
      for depth in range(1, FLOOR):
          say("|" + water(depth) + "|")
      say("#" * (WIDTH + 2))
      say("A: left   D: right   Space: drop   P: pause")

code: |
  WIDTH = 40
  FLOOR = 11
  MOST_WASTED = 8
  TIDE_LENGTH = WIDTH * 6  # every slowness divides 6, so all lanes are back at their start
  SHIP = (
      " _|_",
      "\\___/",
  )
  HALF_SHIP = 2
  SUB_GOING_RIGHT = "}=n=>"
  SUB_GOING_LEFT = "<=n={"
  SUB_LENGTH = 5

  def tally():
      return "You sank %d of %d submarines." % (sunk, len(submarines))

  def left_end(sub):
      return (sub.start + sub.course * (tide // sub.slowness)) % WIDTH

  # A remainder is never negative, so this holds for a hull that is half round the edge.
  def covers(sub, x):
      return (x - left_end(sub)) % WIDTH < SUB_LENGTH

  # Forgetting where the charge was leaves a solver fewer positions to try.
  def use_up_charge():
      charge.location, charge.x, charge.depth = nowhere, 0, 0

  def look_for_hit():
      for sub in submarines:
          if sub.depth == charge.depth and in_play(sub) and covers(sub, charge.x):
              sub.location = nowhere
              sunk += 1
              score = sunk
              use_up_charge()

  def put(row, x, character):
      return row[:x] + character + row[x + 1:]

  # One row of the picture.
  def water(depth):
      row = " " * WIDTH
      for sub in submarines:
          if sub.depth == depth and in_play(sub):
              hull = SUB_GOING_RIGHT if sub.course > 0 else SUB_GOING_LEFT
              for i in range(SUB_LENGTH):
                  row = put(row, (left_end(sub) + i) % WIDTH, hull[i])
      return put(row, charge.x, "o") if charge.depth == depth else row
