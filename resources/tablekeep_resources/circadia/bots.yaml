# The bots' weights, found by self-play. `python -m training.circadia.tune` writes this file.
sets:
  sets: -0.443
  laid: 0.522
  laid_squared: 0.081
  open: 0.379
  laid_open: 0.064
  spare: 0.382
  spare_open: 0.513
  fitting: 0.259
  fresh: 0.242
  fitting_open: -0.345
  steps: -0.012
  twins: 0.114
  reach_squared: 0.075
  reach_open: -0.08
prizes:
  next_turn: 0.183
  from_hand: 0.101
  one_short: -0.046
  two_short: 0.077
  other_time: 0.04
  other_next_turn: -0.007
  wasted: -0.064
hand:
  ones: 0.6
  twos: 0.497
  threes: 0.384
  fours: 0.277
  fives: 0.123
  any_one: -0.172
  any_two: -0.164
  any_three: -0.07
  any_four: -0.012
  any_five: 0.046
  largest_group: -0.006
  size_squared: -0.082
  scarce: 0.095
  best_draw: 0.194
  best_turn: 0.094
race:
  points: 0.52
  promise: 0.768
  on_table: 0.043
  threat: -0.124
  wait: -1.206
  late_points: 0.092
  late_promise: -0.027
  late_on_table: -0.258
  late_threat: 0.329
  late_wait: -0.552
  can_finish: -0.042
  beyond_goal: 0.437
  waits_to_finish: 0.154
  far_promise: -0.091
