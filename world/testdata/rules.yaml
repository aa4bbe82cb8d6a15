vars: {count_of_bells: 0}
objects:
  player: {location: den}
  den: {}
  bell: {location: den, condition: chance(50)}
#                                  ^ chance depends on the command or the dice, which only a rule may; keep the result in a variable
  word: {location: den}
win: bell.location = player
#                  ^ a condition cannot assign; write == to compare
lose: say("x")
#     ^ say changes the game or prints, which a condition may not; move it to a rule's do
#     ^ this gives no value
rules:
  - {on: take bell, say: Hm.}
#        ^ unknown verb "take"; rules call it "get"
  - {on: get blel, in: bell, say: Hm.}
#        ^ no object or class is called "blel"; did you mean "bell"?
#                      ^ bell is not a location, nor a class of them
  - {on: timer fuse, say: Hm.}
#        ^ unknown timer "fuse"; declare it under timers
  - {on: jump bell, before: undo, say: Hm.}
#   ^ a rule has exactly one of before, on and after
#        ^ jump has no place for "bell"; to name several actions, write a list such as [get lamp, drop lamp]
#                           ^ rules cannot act on undo
  - {on: jump, do: player.location = bell}
#                  ^ player cannot be moved to bell: locations stay put, and the player and passages go only in locations
  - {on: jump, do: die()}
#                  ^ unknown function "die"; Adit's word for that is "lose"
  - {on: jump}
#   ^ this rule does nothing; give it a say, a do or a refuse
  - on: jump
    when: held(bell) and bell.opne
#                             ^ unknown attribute "opne"; did you mean "open"?
    do: |
      if held(bell):

          count_of_bell = 1
#         ^ "count_of_bell" is set but never read; did you mean "count_of_bells"?
      say("é" + 1)
#               ^ this is a number where text is needed
  - on: jump
    when: >
      held(bell) and
      nearr(bell)
#     ^ unknown function "nearr"; did you mean "near"?
    do: "say(\"a\")\nsay(\"%d\" % bell)"
#                                 ^ this is an object where a number is needed
  - on: jump
    when: 'the(bell) == ''a'' or blel'
#                                ^ unknown name "blel"; did you mean "bell"?
    do: say(word)
#           ^ rules reserve the word "word", so they cannot name the object with that id; give it another id
  - on: jump
    when: held(bell)
      or 1 / 2
#          ^ numbers are whole; write // to divide
    do: >-
      turn = 1
#     ^ this cannot be changed; only variables and attributes can
  - {on: jump, when: held(bell) && lit(), do: break}
#                                ^ got '&', want primary expression; write and, or and not as words
#                                             ^ break belongs inside a loop; use return to leave a rule
  - {on: jump, do: "for i in 3: held(i, 2)"}
#                            ^ a for loop goes over a class, a tuple, range(...) or contents(...)
#                               ^ held takes 1 argument(s), not 2
  - {on: jump, do: "perform('fly')"}
#                           ^ unknown verb "fly"; declare it under verbs
  - {on: jump, do: "load('os', 'open')"}
#                   ^ a world cannot load other files
  - {on: jump, do: "say(\"\\n\\n\\n\" + n)"}
#                                       ^ unknown name "n"; declare it under vars, or put text in quotes
code: |
  LIMIT = turn
#         ^ a constant is a plain value, a tuple of them, or arithmetic on numbers; work anything else out in a function
  def loop(n): return loop(n)
#                     ^ loop calls itself; use a loop
  def half(n):
#     ^ half does not always return a value; end it with a return
      if n: return 1
