# The bots' weights, found by self-play. `python -m training.clans.fit` writes this file.
present: 2.0
size: -0.17
settled_size: 0.45
clans: 0.22
spare_huts: 0.97
alone_of_three: -0.08
alone_of_four: -0.2
alone_of_five: -0.45
lost_to_strife: -0.45
hostile: 0.11
settled_hostile: -0.19
bonus: -0.11
settled_bonus: 1.22
