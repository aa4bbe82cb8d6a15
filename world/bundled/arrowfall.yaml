# Arrowfall, after the tutorial game of the Flecha language.
#
# A board game on an adventure engine. It shows how to switch the stock verbs
# off, read single letters, give objects coordinates, and draw with text.

title: Arrowfall
id: arrowfall
prompt: "command> "
parser: exact
off: all

# Shown only at a terminal, so a transcript starts with the board.
instructions: |-
  ARROWFALL

  You are @. Reach the exit > before the goblin g catches you.
  Type one letter, then Enter:

    W A S D   move up, left, down, right
    I J K L   shoot up, left, down, right
    H         show the keys
    Q         leave

messages:
  welcome: ""
  unknown_verb: Unknown command. No turn spent.

attributes: {x: 0, y: 0, arrows: 0}

objects:
  dungeon: {description: the dungeon}
  player:  {description: yourself, location: dungeon, x: 1, y: 1, health: 3, arrows: 3}
  goblin:  {description: a goblin, kind: person, location: dungeon, x: 7, y: 3}

vars:
  threatened: false  # the goblin was next to the player when the command was typed

verbs:
  step_up: w
  step_left: a
  step_down: s
  step_right: d
  shoot_up: i
  shoot_left: j
  shoot_down: k
  shoot_right: l
  keys: h
  quit: q

rules:
  - {on: step_up,     do: "step(0, -1)"}
  - {on: step_left,   do: "step(-1, 0)"}
  - {on: step_down,   do: "step(0, 1)"}
  - {on: step_right,  do: "step(1, 0)"}
  - {on: shoot_up,    do: "shoot(0, -1)"}
  - {on: shoot_left,  do: "shoot(-1, 0)"}
  - {on: shoot_down,  do: "shoot(0, 1)"}
  - {on: shoot_right, do: "shoot(1, 0)"}

  - on: keys
    refuse: W A S D move. I J K L shoot up, left, down and right. H shows the keys. Q leaves.

  # The goblin does one thing after each turn that is spent.
  - on: turn
    when: in_play(goblin)
    do: |
      if goblin_is_near() and threatened:
          say("The goblin attacks: -1 HP.")
          player.health -= 1
          if player.health == 0:
              lose("The goblin caught you.")
      elif goblin_is_near():
          say(WARNING)
      elif goblin_steps(sign(player.x - goblin.x), 0) or goblin_steps(0, sign(player.y - goblin.y)):
          say(WARNING if goblin_is_near() else "The goblin moves closer.")

  - on: [start, turn]
    do: threatened = goblin_is_near()

  # Every reply ends with the board.
  - on: reply
    do: |
      for y in range(len(BOARD)):
          for x in range(len(BOARD[y])):
              if is_at(player, x, y):
                  write("@")
              elif is_at(goblin, x, y):
                  write("g")
              else:
                  write(BOARD[y][x])
          say()
      say("HP: %d Arrows: %d Turn: %d" % (player.health, player.arrows, turn))

code: |
  BOARD = (
      "#########",
      "#.......#",
      "#..###..#",
      "#.......#",
      "#..###..#",
      "#>......#",
      "#########",
  )
  WALL = "#"
  FLOOR = "."
  EXIT = ">"
  WARNING = "The goblin closes in! Move before its next turn."

  def sign(n):
      return max(-1, min(n, 1))

  def is_at(who, x, y):
      return who.location == dungeon and who.x == x and who.y == y

  def goblin_is_near():
      return in_play(goblin) and abs(goblin.x - player.x) + abs(goblin.y - player.y) == 1

  # A wasted command costs a turn only with the goblin at your elbow.
  def fumble(message, if_free):
      if threatened:
          say(message)
      else:
          refuse(message + if_free)

  def step(dx, dy):
      x, y = player.x + dx, player.y + dy
      if BOARD[y][x] == WALL:
          fumble("A wall blocks your way.", " No turn spent.")
      elif is_at(goblin, x, y):
          fumble("The goblin blocks that tile.", "")
      else:
          player.x, player.y = x, y
          if BOARD[y][x] == EXIT:
              say("You reach the exit.")
              win("You escaped Arrowfall!")
          say("You move.")

  def shoot(dx, dy):
      if player.arrows == 0:
          fumble("Your quiver is empty.", "")
          return
      player.arrows -= 1
      x, y = player.x + dx, player.y + dy
      while BOARD[y][x] != WALL:
          if is_at(goblin, x, y):
              say("Your arrow hits! The goblin falls.")
              goblin.location = nowhere
              return
          x, y = x + dx, y + dy
      say("Your arrow misses; a wall stops it.")

  # Moves the goblin if it can go that way, and tells whether it did.
  def goblin_steps(dx, dy):
      x, y = goblin.x + dx, goblin.y + dy
      if (dx == 0 and dy == 0) or BOARD[y][x] != FLOOR:
          return False
      goblin.x, goblin.y = x, y
      return True
