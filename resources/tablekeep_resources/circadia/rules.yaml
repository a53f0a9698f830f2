circadia_rules:
  first_hand: 5
  hand_limit: 8
  display: 5        # creature cards face up
  row: 3            # cards face up of each habitat
  sets: 3           # the most that a player holds
  goal: 15          # balance points that begin the last round
  quiet_rounds: 20  # house ruling: so many rounds without a claim end the game
