export const FIGHTS = 1000
export const MOST_ROUNDS = 50
/** How many members of a crew that cannot act as one attack in a round. */
export const MOST_ALONE = 10

export const TACTICS = [
  'Fastest first, each crew attacks once a round with its usual weapon, at the first enemy to have joined that still stands.',
  `When a crew cannot act as one, up to ${MOST_ALONE} of its members attack alone.`,
  'Everyone dodges, a heavy hit is split evenly, and a routed crew flees. One that flees or dissolves is out of the fight.',
  'Nobody takes cover, heals or spends FP on a technique. Neutral crews stand by.',
]
