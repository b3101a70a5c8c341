import type { Id } from '../../core/fields'
import { sum } from '../../core/lists'
import type { Fate, Trial } from './trials'

export interface Share {
  chance: number
  /** The true chance is within this of it, 19 times in 20. */
  margin: number
}

/** A figure's median, and the range that 8 fights in 10 fall within. */
export interface Spread {
  likely: number
  low: number
  high: number
}

export interface Losses {
  crewId: Id
  hp: Spread
  /** Heads who are put out of action or killed. */
  down: Spread
  /** The chances that it flees, dissolves or falls, and that anyone in it goes down. */
  broken: number
  casualties: number
}

export interface Estimate {
  fights: number
  shares: Record<'friendly' | 'hostile' | 'undecided', Share>
  rounds: Spread
  losses: Losses[]
}

const Z = 1.96

/** The wider arm of Wilson's interval, which unlike the usual formula claims no certainty at 0 or 100%. */
export function shareOf(hits: number, fights: number): Share {
  const chance = hits / fights
  const pull = (Z * Z) / fights
  const center = (chance + pull / 2) / (1 + pull)
  const half = (Z * Math.sqrt((chance * (1 - chance) + pull / 4) / fights)) / (1 + pull)
  return { chance, margin: Math.abs(center - chance) + half }
}

function spreadOf(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b)
  const at = (fraction: number): number => sorted[Math.floor(sorted.length * fraction)] ?? 0
  return { likely: at(0.5), low: at(0.1), high: at(0.9) }
}

/** Losses count from `start`, so that those of a running fight are the ones still to come. */
export function estimateOf(start: readonly Fate[], trials: readonly Trial[]): Estimate {
  const fights = trials.length
  const won = (side: Trial['winner']): Share =>
    shareOf(
      sum(trials, ({ winner }) => Number(winner === side)),
      fights,
    )
  const losses = start.map((was, index) => {
    const fates = trials.map((trial) => trial.fates[index] as Fate)
    return {
      crewId: was.crewId,
      hp: spreadOf(fates.map(({ hp }) => was.hp - hp)),
      down: spreadOf(fates.map(({ standing }) => was.standing - standing)),
      broken: sum(fates, ({ fighting }) => Number(!fighting)) / fights,
      casualties: sum(fates, ({ standing }) => Number(standing < was.standing)) / fights,
    }
  })
  return {
    fights,
    shares: { friendly: won('friendly'), hostile: won('hostile'), undecided: won(null) },
    rounds: spreadOf(trials.map(({ rounds }) => rounds)),
    losses,
  }
}
