- id: fencing-tactics-cyclic-beats
  family: rule
  source: model-written
  text: |
    Warm-up (not assessed). In a simplified fencing bout, Nadia and Oscar each choose Lunge, Parry or Feint at the same instant. Parry beats Lunge, Lunge beats Feint, and Feint beats Parry. The winner gains a point and the loser drops one; if they choose the same move, nobody scores. Write out Nadia's matrix. Without calculation, what is the value of the game? Extension: what if a winning Lunge counted double?
  players: [Nadia, Oscar]
  strategies:
  - [Lunge, Parry, Feint]
  - [Lunge, Parry, Feint]
  payoffs:
  - [0, -1, 1]
  - [1, 0, -1]
  - [-1, 1, 0]
